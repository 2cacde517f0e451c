"""Blackjack and Mastermind in a browser. docs/architecture.md lists the public names."""

import gc

# By default one page sets off several collections, and the imports at a start hundreds.
gc.set_threshold(10_000)
