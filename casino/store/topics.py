"""What a commit can say that it changed, and a live page can listen to."""

EVERYTHING = "everything"  # Every live page listens to this.
ROOM = "room"  # its tables, its players and its boards
NAMES = "names"


def table(table_id: str) -> str:
    return f"table.{table_id}"


def challenge(challenge_id: str) -> str:
    return f"challenge.{challenge_id}"


def device_code(player: int) -> str:
    return f"device-code.{player}"


def night(night_id: str) -> str:
    """Whatever every guest's page shows."""
    return f"night.{night_id}"


def night_moves(night_id: str) -> str:
    """Any change at all, for the big screen and the host."""
    return f"night-moves.{night_id}"


def guest(night_id: str, player: int) -> str:
    return f"guest.{night_id}.{player}"
