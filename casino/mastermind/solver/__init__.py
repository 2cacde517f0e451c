"""What a history leaves possible, and the best guess to make next.

space     every code that can be guessed, each known by its number
position  the numbers of the codes still possible, in rising order
answer    a guess's pegs as one small number
part      the codes of a position that give a guess the same answer
rows      how many guesses the board still has room for
total     the guesses spent on each code of a position, added up, and MISS for each one not found
floor     a number that a total is known not to go below
"""

from casino.mastermind.solver.advice import Advice, advise, is_exact
from casino.mastermind.solver.space import possible_codes, remaining_counts

__all__ = ["Advice", "advise", "is_exact", "possible_codes", "remaining_counts"]
