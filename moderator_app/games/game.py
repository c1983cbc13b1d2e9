"""What a table asks of a game. A game is pure: no Flask, SQL, clock or global randomness."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random

from moderator_app.games.capabilities import Lobby, Records, Secrets, Timing, Undoing
from moderator_app.games.terms import (
    Entry,
    Record,
    S,
    Score,
    Settings,
    Tap,
    Undo,
    Viewer,
    not_now,
    whole_number,
)
from moderator_app.text import Text, _

__all__ = ["Entry", "Game", "Record", "Score", "Settings", "Tap", "Undo", "Viewer", "not_now", "whole_number"]


class Game(Lobby[S], Secrets[S], Undoing[S], Timing[S], Records[S], ABC):
    """The core that every game writes. Its bases are optional capabilities.

    `S` is the immutable state that a log replays to. Seats are indexes into the names dealt to.
    """

    id: str
    title: Text
    blurb: Text
    start_label: Text = _("Start the game")
    restart_label: Text = _("Start again")
    role_titles: Mapping[str, Text]

    @abstractmethod
    def start(self, settings: Settings, names: Sequence[str], rng: Random) -> Entry:
        """The log's first entry, or a Refusal."""

    @abstractmethod
    def begin(self, entry: Entry) -> S: ...

    @abstractmethod
    def decide(self, state: S, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
        """The entry that a tap makes, with any chance outcome in it, or a Refusal."""

    @abstractmethod
    def apply(self, state: S, entry: Entry) -> S: ...

    @abstractmethod
    def moment(self, state: S) -> str:
        """A public name for the present step. A tap drawn at another moment is stale."""

    @abstractmethod
    def public_view(self, state: S) -> object: ...

    @abstractmethod
    def scores(self, state: S) -> Sequence[Score] | None:
        """One for each seat once the game is over, and None until then."""

    @abstractmethod
    def story(self, state: S) -> object:
        """The view of a finished game, which holds no secret any more."""
