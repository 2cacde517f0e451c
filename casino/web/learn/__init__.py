"""Learning blackjack: lessons, flashcards, the test, counting drills and the trip planner."""
