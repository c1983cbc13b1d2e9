"""The facts of a game between phases, and what follows from them. `position.py` moves them on."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from moderator_app.games.hidden_roles.rules import winning
from moderator_app.games.hidden_roles.rules.day import ACCUSATION, Ballot, Day
from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.power import Aim
from moderator_app.games.hidden_roles.rules.powers import CONVERT
from moderator_app.games.hidden_roles.rules.resolution import NightPicks, Picks
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS, RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

QUIET_PHASES_FOR_A_DRAW = 6

# Each a day's number and a seat, in the order in which they were made.
Marks = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    dealt: Role
    role: Role
    # These two outlast a turning, which they would otherwise give away.
    votes: int
    open_card: Role | None
    lives_spent: int = 0
    pardons_spent: int = 0
    lost_vote: bool = False

    @classmethod
    def holding(cls, name: str, role: Role) -> "Player":
        return cls(name, role, role, role.votes, role if role.votes != 1 else None)


@dataclass(frozen=True, slots=True)
class Chapter:
    """A phase: what the table knows of it, what really happened, and the moves that made it."""

    notice: Notice
    events: tuple[Event, ...] = ()
    # For `become`, the roles that the leader gave.
    moves: Day | NightPicks | Mapping[int, Role] | None = None


@dataclass(frozen=True)
class Facts:
    players: tuple[Player, ...]
    # As dealt, and with a card for each role that the leader has given since. Only the first is public.
    deck: Deck
    in_play: Deck
    rules: HouseRules
    alive: frozenset[int]
    # Chooses the announcements' wording.
    voice: int | None = None
    # Whether a loner who was dealt wins an empty table, as in Bugfix and in every game of format 1 or 2.
    loner_outlasts: bool = False

    # The leavers whose cards are face up.
    shown: frozenset[int] = frozenset()
    lovers: tuple[int, ...] = ()
    model: int | None = None
    used: Mapping[str, int] = field(default_factory=dict)
    chapters: tuple[Chapter, ...] = ()
    nights: tuple[NightPicks, ...] = ()
    # Leavers who have yet to shoot or pass. The last phase is not complete until they have.
    shooters: tuple[int, ...] = ()
    # Those who will join the pack once it is.
    turning: frozenset[int] = frozenset()
    # The last player to be given the Captain's badge, and whether the table has ever settled who wears it.
    badge: int | None = None
    elected: bool = False
    # A winner who does not follow from who is left.
    declared: str | None = None

    # No rule follows from these: they are kept for the history and the record.
    growls: Mapping[int, bool] = field(default_factory=dict)
    nominations: Marks = ()
    fouls: Marks = ()
    reminders: tuple[tuple[int, int, str], ...] = ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @cached_property
    def roles(self) -> tuple[Role, ...]:
        return tuple(player.role for player in self.players)

    @cached_property
    def notices(self) -> tuple[Notice, ...]:
        """Those that the table is told."""
        return tuple(each.notice for each in self.chapters if each.notice.phase is not Phase.BECOME)

    @property
    def role_set(self) -> RoleSet:
        return self.deck.role_set

    @property
    def day(self) -> int:
        """A night has the number of the day before it."""
        return len(self.nights) + (self.rules.first_night == "meet")

    @cached_property
    def last_turn(self) -> Notice | None:
        """The latest day or night."""
        return next((each.notice for each in reversed(self.chapters) if each.notice.phase.is_turn), None)

    @cached_property
    def since_dusk(self) -> Sequence[Chapter]:
        """The last night, and all that came after it."""
        nights = (
            at for at in reversed(range(len(self.chapters))) if self.chapters[at].notice.phase is Phase.NIGHT
        )
        return self.chapters[next(nights, 0) :]

    @cached_property
    def winner(self) -> str | None:
        return self.declared if self.declared or self.shooters else winning.winner(self)

    @property
    def last_standing(self) -> Sequence[Role]:
        if self.loner_outlasts:
            return [player.dealt for player in self.players]
        return [self.roles[seat] for seat in self.chapters[-1].notice.left]

    @property
    def winners(self) -> tuple[int, ...]:
        if self.winner == LOVERS:
            return self.lovers
        return tuple(s for s, role in enumerate(self.roles) if self.role_set.side_of(role) == self.winner)

    @property
    def possible_winners(self) -> tuple[str, ...]:
        sides = dict.fromkeys((self.role_set.town, *map(self.role_set.side_of, self.in_play.roles.values())))
        return (*sides, *([LOVERS] if self.lovers else []), DRAW)

    @property
    def stalled(self) -> bool:
        recent = [
            each for each in self.notices[-3 * QUIET_PHASES_FOR_A_DRAW :] if each.phase is not Phase.CAPTAIN
        ]
        recent = recent[-QUIET_PHASES_FOR_A_DRAW:]
        return len(recent) == QUIET_PHASES_FOR_A_DRAW and not any(notice.left for notice in recent)

    @cached_property
    def face_down(self) -> frozenset[str]:
        """The roles that somebody may hold, or come to hold, for all that the shown cards tell."""
        deck = self.in_play
        hidden = Counter({role.id: count for role, count in deck.counts})
        hidden.subtract(self.roles[seat].id for seat in self.shown)
        for role in deck.roles.values() if deck.can_change else ():
            if heir := deck.heir_to(role):
                hidden[heir.id] += hidden[role.id]
        if deck.has(CONVERT):
            hidden[deck.pack_role.id] = 1
        return frozenset(+hidden)

    def may_be_held(self, trait: Trait) -> bool:
        deck = self.in_play
        return deck.has(trait) and any(deck.cast[role_id].has(trait) for role_id in self.face_down)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """A role is called until every card of it is face up, so the calls tell the table nothing new."""
        return tuple(
            call
            for call in self.in_play.calls
            if call.held_by & self.face_down and (not call.is_second or self._may_be_avenging)
        )

    @cached_property
    def _just_gone(self) -> list[int]:
        return [seat for each in self.since_dusk if each.notice.phase.is_turn for seat in each.notice.left]

    @property
    def _may_be_avenging(self) -> bool:
        hidden = self.may_be_held(Trait.AVENGED)
        return any(self.roles[s].has(Trait.AVENGED) if s in self.shown else hidden for s in self._just_gone)

    @cached_property
    def _living(self) -> dict[str, list[int]]:
        seats: dict[str, list[int]] = {}
        for seat in sorted(self.alive):
            seats.setdefault(self.roles[seat].id, []).append(seat)
        return seats

    def holders(self, role_ids: Collection[str]) -> tuple[int, ...]:
        """The living ones. A call without any is idle."""
        return tuple(sorted(seat for role_id in role_ids for seat in self._living.get(role_id, ())))

    def holder_of(self, trait: Trait) -> int | None:
        held = self.in_play.has(trait)
        return (
            next((seat for seat in sorted(self.alive) if self.roles[seat].has(trait)), None) if held else None
        )

    def names_of(self, seats: Collection[int]) -> tuple[str, ...]:
        return tuple(self.names[seat] for seat in sorted(seats))

    def uses_left(self, call: Call) -> int | None:
        """None for a power with no limit."""
        used = self.used.get(call.key, 0)
        if call.is_second:
            return None if any(self.roles[seat].has(Trait.AVENGED) for seat in self._just_gone) else 0
        if used < 0:
            return 0
        return None if call.ability.uses is None else call.ability.uses - used

    def victims(self, tonight: Picks) -> list[int]:
        """Whom the pack has picked."""
        keys = (call.key for call in self.in_play.calls if call.ability.shared)
        return [tonight[key] for key in keys if key in tonight]

    def objection(self, call: Call, seat: int, tonight: Picks) -> Text | None:
        """Why `call` may not point at `seat`, given tonight's other picks."""
        if seat not in self.alive:
            return self._absent(seat)
        if not call.power.points:
            return _("{role}: this power picks nobody.", role=call.title)
        if self.uses_left(call) == 0:
            spent = _("{role}: this power is spent.", role=call.title)
            return _("There is no second pick tonight.") if call.is_second else spent
        if call.ability.shared and self.roles[seat].side is Side.PACK and not self.rules.friendly_fire:
            return self.deck.words.pack.not_a_mate
        if call.is_second and seat == tonight.get(self.role_set.pack):
            return _("The second pick is of another player.")
        last = self.nights[-1].picks.get(call.key) if self.nights else None
        holders = (seat,) if self.roles[seat].id in call.held_by else ()
        victims = self.victims(tonight) if call.power.follows_pack else ()
        return call.power.objection(Aim(seat, holders, self.rules, call.ability.words, last, victims))

    @property
    def captain(self) -> int | None:
        return self.badge if self.badge in self.alive else None

    @property
    def badge_is_loose(self) -> bool:
        """Whether the table has a Captain to elect, or one who has left has an heir to name."""
        return self.rules.captain and (not self.elected or self.badge != self.captain)

    @cached_property
    def _morning(self) -> Notice:
        last = self.last_turn
        return last if last and last.phase is Phase.NIGHT else Notice(Phase.NIGHT, 0)

    @property
    def silenced(self) -> tuple[int, ...]:
        return tuple(seat for seat in self._morning.silenced if seat in self.alive)

    @property
    def accused(self) -> tuple[int, ...]:
        return tuple(seat for seat in self._morning.accused if seat in self.alive)

    def votes_of(self, seat: int) -> int:
        player = self.players[seat]
        return 0 if player.lost_vote else player.votes + (seat == self.badge)

    def votes_today(self, seat: int) -> int:
        return 0 if seat in self._morning.silenced else self.votes_of(seat)

    def most_votes(self, earlier: Sequence[Ballot]) -> int:
        return sum(map(self.votes_today, self.alive)) + (0 if earlier else ACCUSATION * len(self.accused))

    def weigh(self, earlier: Sequence[Ballot], ballot: Ballot) -> Ballot:
        return ballot.weighed(self.votes_today, () if earlier else self.accused)

    def candidates(self, ballots: Sequence[Ballot]) -> frozenset[int]:
        """Who can be voted for after today's `ballots`."""
        return frozenset(ballots[-1].top) if ballots else self.alive

    def check_alive(self, seat: int) -> None:
        if seat not in self.alive:
            raise Refusal(self._absent(seat))

    def check_held(self, call: Call) -> None:
        if not self.holders(call.held_by):
            raise Refusal(_("No living player has this role: {role}.", role=call.role.title))

    def _absent(self, seat: int) -> Text:
        if seat < len(self.names):
            return _("{name} is no longer in the game.", name=self.names[seat])
        return _("There is no such seat.")
