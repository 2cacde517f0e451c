"""Blackjack: the solo table, shared tables, house rules, the calculator and the chart."""
