"""How fair a deck is."""
