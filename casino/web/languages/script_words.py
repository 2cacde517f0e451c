"""The script's messages. A page carries their translations, and `words.js` looks them up."""

from functools import cache

from babel.messages.extract import extract_from_dir
from flask import current_app

from casino.web import formats
from casino.web.words import gettext


def script_words() -> dict[str, str]:
    if formats.is_english():
        return {}
    return {message: gettext(message) for message in _messages_in(current_app.static_folder)}


@cache
def _messages_in(static_folder: str) -> tuple[str, ...]:
    found = extract_from_dir(static_folder, [("js/**.js", "javascript")])
    return tuple(str(message) for _file, _line, message, _comments, _context in found)
