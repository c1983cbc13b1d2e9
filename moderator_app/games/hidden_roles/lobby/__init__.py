"""Choosing the deck, the house rules and the way to play."""
