"""The programmes on offer. The games alternate, and events of luck fall between those of skill.

Each event is given as the fields of the form that would start it. With its briefing and podium,
and guests who use about half of their time, each takes from three to five minutes.
"""

from casino.night.state import Planned

_RACE = Planned("mastermind", {"seconds": "150"})
_HARDER_RACE = Planned("mastermind", {"seconds": "210", "variant": "standard"})
_QUIZ = Planned("quiz", {})
_HARDER_QUIZ = Planned("quiz", {"table": "vegas"})
_SPRINT = Planned("puzzles", {"rounds": "4"})
_SHORT_SPRINT = Planned("puzzles", {"rounds": "3"})
_BLACKJACK = Planned("blackjack", {"rounds": "6"})
_FINALE = Planned("blackjack", {"rounds": "8"})

WITH_BETTING = {
    15: (_RACE, _QUIZ, _SHORT_SPRINT, _BLACKJACK),
    30: (_QUIZ, _RACE, _BLACKJACK, _SPRINT, _QUIZ, _HARDER_RACE, _FINALE),
    45: (
        *(_RACE, _QUIZ, _SHORT_SPRINT, _BLACKJACK, _RACE, _QUIZ),
        *(_SPRINT, _HARDER_QUIZ, _HARDER_RACE, _FINALE),
    ),
}
WITHOUT_BETTING = {
    15: (_QUIZ, _RACE, _QUIZ, _SPRINT),
    30: (_RACE, _QUIZ, _SPRINT, _QUIZ, _RACE, _QUIZ, _SPRINT, _QUIZ),
    45: (
        *(_QUIZ, _RACE, _QUIZ, _SPRINT, _QUIZ, _RACE),
        *(_QUIZ, _SPRINT, _QUIZ, _HARDER_RACE, _QUIZ, _SPRINT),
    ),
}
