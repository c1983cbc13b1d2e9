"""The shapes that a pasted list of players comes in. `name_list.py` is the way in."""
