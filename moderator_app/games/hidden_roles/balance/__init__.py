"""Each side's chance with a deck, under a model of how people choose. See docs/balance.md."""
