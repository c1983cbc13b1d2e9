import pytest

from moderator_app.games.hidden_roles.rules.deck import Deck
from tests.cast import NAMES, ROLES
from tests.web.phone import join, start_table


@pytest.fixture
def rig(monkeypatch):
    """Fixes the next deals."""
    return lambda roles: monkeypatch.setattr(
        Deck, "deal", lambda deck, _rng: tuple(deck.roles[role] for role in roles)
    )


@pytest.fixture
def leader(app, rig):
    """In the lobby of the cast's table, whose deal will be the cast's roles."""
    rig(ROLES)
    return start_table(app, NAMES)


@pytest.fixture
def players(app, leader):
    return join(app, leader, NAMES)
