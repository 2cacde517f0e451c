"""The web side of each kind of event that casino/night/events lists."""

from importlib import import_module

from casino.night.events import BY_FOLDER
from casino.web.nights.event_pages import EventPages

PAGES: dict[str, EventPages] = {
    kind.name: import_module(f"{__name__}.{folder}").Pages(folder)
    for folder, kind in BY_FOLDER.items()
}
