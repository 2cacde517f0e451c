"""The ids in the addresses of tables, challenges and nights."""

import secrets

from werkzeug.routing import BaseConverter


class IdConverter(BaseConverter):
    """`<id:name>` in a route. It keeps NUL bytes and the like away from the database."""

    regex = "[0-9a-f]{12}"


def new_id() -> str:
    return secrets.token_hex(6)
