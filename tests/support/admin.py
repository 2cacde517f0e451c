"""The admin's way in."""

from casino.store.admin import make_link_key
from casino.web.core.services import services_of


def admin_link(app):
    """A new link without its host, as the `admin` command makes one, but by the app's clock."""
    services = services_of(app)
    with services.database.writing() as transaction:
        return f"/admin?key={make_link_key(transaction, services.clock())}"
