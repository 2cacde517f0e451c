"""Blackjack and Mastermind in a browser. docs/architecture.md lists the public names."""
