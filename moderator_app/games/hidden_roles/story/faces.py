"""A role's card as data, and all the cards that a set offers."""

from collections.abc import Sequence
from dataclasses import replace

from moderator_app.games.faces import CardBook, Design, Face
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import CHOICES
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.sets.catalogue import offered
from moderator_app.games.hidden_roles.story.wording import goal
from moderator_app.text import Text, _

# Every card has a note, so that none is fuller than the rest.
_NO_NOTES = _("Keep this card to yourself.")


def face_of(role: Role, to_win: Wording, notes: Sequence[Text]) -> Face:
    return Face(_design(role), to_win, notes or (_NO_NOTES,))


def card_book(role_set: RoleSet) -> CardBook:
    """A goal depends on the role, on whether the deck has loners, and on the house rule for the ending."""
    roles = list(offered(role_set).values())
    plain = [role_set.pack_role, role_set.filler]
    decks = [Deck.of(role_set, [(role, 1) for role in cast]) for cast in (plain, role_set.roles, roles)]
    endings = [replace(role_set.usual_rules, ending=str(ending)) for ending in CHOICES["ending"]]
    lines = [goal(decks[-1], endings[0], role) for role in roles]
    lines += [goal(deck, rules, role) for deck in decks for rules in endings for role in plain]
    return CardBook([_design(role) for role in roles], [*lines, _NO_NOTES])


def _design(role: Role) -> Design:
    return Design(role.id, role.emblem, role.title, role.text)
