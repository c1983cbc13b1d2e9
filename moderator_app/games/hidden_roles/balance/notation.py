"""A deck written as `bug=2,tester=1,developer=6`."""

import re

from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.sets.catalogue import find_role

EXAMPLE = "bug=2,tester=1,developer=6"
_PAIR = re.compile(r"([\w -]+?)\s*=\s*([^\s=]+)")


def write_deck(deck: Deck) -> str:
    return ",".join(f"{role.id}={count}" for role, count in deck.counts)


def read_deck(role_set: RoleSet, text: str) -> Deck:
    """Raises `ValueError` for text that is not a deck, and `Refusal` for a deck that breaks a rule."""
    counts: dict[Role, int] = {}
    for part in text.split(","):
        pair = _PAIR.fullmatch(part.strip())
        if not pair:
            raise ValueError(f"Write role=count with commas between, such as {EXAMPLE}.")
        role = find_role(role_set, {}, pair[1].lower())
        if role in counts:
            raise ValueError(f"The role {role.id} is given twice.")
        # Checked before any cards are made, since a count could be in the billions.
        if not re.fullmatch("[0-9]{1,2}", pair[2]) or int(pair[2]) > MAX_PLAYERS:
            raise ValueError(f"The count for {role.id} must be a whole number from 0 to {MAX_PLAYERS}.")
        counts[role] = int(pair[2])
    deck = Deck.of(role_set, counts.items())
    deck.check()
    return deck
