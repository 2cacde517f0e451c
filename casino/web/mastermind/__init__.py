"""Mastermind: the board, the code breaker, reviews, challenges and daily codes."""
