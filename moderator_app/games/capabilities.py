"""What a game may add to the core in `game.py`. Each default is what a game without that capability does."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Generic

from moderator_app.games.faces import CardBook, Face
from moderator_app.games.terms import Entry, Record, S, Settings, Tap, Undo, Viewer, not_now
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _


class Lobby(Generic[S]):
    """Settings, which start as `{}`. Everyone at the table may know them."""

    # The games, this one among them, between which a table can change. Each replays the others' logs.
    sets: Sequence[str] = ()
    # Lists in the settings that belong to the leader, and so follow them to every table.
    library_keys: Sequence[str] = ()

    def configure(self, settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
        """New settings after a lobby edit."""
        raise Refusal(not_now())

    def lobby_view(self, settings: Settings, names: Sequence[str]) -> object:
        return None

    def with_unsent(self, settings: Settings, fields: Mapping[str, str]) -> Settings:
        """Settings with what was typed into `[data-unsent]` fields and left there at the start."""
        return settings

    def before_deal(self, settings: Settings, rng: Random) -> Settings:
        """Settings for this deal and the next ones, where something moves on from game to game."""
        return settings

    def seating(self, settings: Settings, players: int, rng: Random) -> Sequence[int] | None:
        """A new order for the seats at this deal, if the game draws one."""
        return None

    def after_game(self, settings: Settings, state: S) -> Settings:
        """Settings once the game on the table has been put away, finished or not."""
        return settings

    def remembered(self, settings: Settings) -> Settings:
        """What a phone's new table takes over from its last table of this game."""
        return {}

    def imported(self, remembered: Settings, restored: Settings) -> Settings:
        """Settings for a table that opens with a record, from what the phone had and what the record has."""
        return remembered | restored

    def for_another_set(self, settings: Settings) -> Settings:
        """What a table takes along when it changes to another of `sets`."""
        return {}

    def for_one_phone(self, settings: Settings) -> Settings:
        """Settings for a table that has moved to where no other phone can join."""
        return settings

    def renamed(self, settings: Settings, old: str, new: str) -> Settings:
        """Settings after a player's name has changed."""
        return settings

    def needs_phones(self, settings: Settings) -> bool:
        """Whether every seat must be claimed before the start."""
        return False

    def leader_sees_all(self, settings: Settings) -> bool:
        """Whether the leader will be shown every secret, and so cannot also play."""
        return False


class Secrets(Generic[S]):
    """Views for one phone. They compare by value: a phone hears of a change only if its views differ."""

    # Whether a seat has a secret card, which the leader's phone can go round to show.
    has_cards = False

    def seat_view(self, state: S, seat: int) -> object:
        return None

    def card_face(self, state: S, seat: int) -> Face | None:
        """For a link to that seat's card. None while the card is on paper."""
        return None

    def card_book(self) -> CardBook:
        return CardBook()

    def leader_view(self, state: S) -> object:
        return None

    def leader_is_blind(self, state: S) -> bool:
        """True while the leader may know no more than a player: no export, no handing the phone round."""
        return False

    def entry_for_one_phone(self, state: S) -> Entry | None:
        """What lets a game go on where no other phone can join, if it needs anything."""
        return None

    def stand_in(self, state: S) -> int | None:
        """The seat that leads in the host's place."""
        return None

    def is_out(self, state: S, seat: int) -> bool:
        """Whether this seat has left the game, so that secrets can no longer help it."""
        return False


class Undoing(Generic[S]):
    def undo(self, before: S, state: S) -> Undo:
        """Whether the leader may go back from `state` to `before`."""
        return Undo.QUIET

    def undone(self, before: S, state: S, entry: Entry) -> Text | None:
        """What going back over `entry` takes back, in a few words that anyone may read: "Ada’s vote"."""
        return None


class Timing(Generic[S]):
    def wait(self, state: S) -> int | None:
        """Seconds after which this moment ends by itself, through `expire`."""
        return None

    def clock(self, state: S) -> int | None:
        """The seconds of a timer that starts with this moment, and only rings."""
        return None

    def expire(self, state: S) -> Entry:
        raise NotImplementedError

    def speakers(self, state: S) -> Sequence[str]:
        """Who speaks in turn, if this moment is a discussion that can be timed."""
        return ()


class Records(Generic[S]):
    def is_closing(self, state: S, entry: Entry) -> bool:
        """Whether `entry` only brings a decided game nearer to its last screen. A full log still takes it."""
        return False

    def export(self, state: S) -> Record:
        raise Refusal(_("This game keeps no record."))

    def restore(self, record: Record) -> tuple[list[str], Settings, list[Entry]]:
        """Names, settings and a log for an exported record, or a Refusal."""
        raise Refusal(_("This game keeps no record."))
