from tests.support.player import Player


def tries(app, path, name, *guesses, **fields):
    """A new player takes up the challenge or daily code at `path`."""
    friend = Player(app)
    friend.move(f"{path}/play", name=name, **fields)
    if guesses:
        friend.guess(*guesses)
    return friend
