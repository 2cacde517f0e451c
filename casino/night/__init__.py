"""A games night: its hosts, many guests who all play at once, and one event after another.

The night names no game: each kind of event, in `events`, fills in the interface of `kind`.
A guest's move takes only the night and that guest, so it costs the same in any size of crowd. The
steps that touch everyone, such as closing a window, are in `flow` and take all the guests.
"""
