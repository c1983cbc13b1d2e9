"""The story of a finished game: each phase with its secrets, and the awards that were earned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from moderator_app.games.hidden_roles.flow.pointing import Miss
from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.events import Event, Kind
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.views.announcements import Announcer, heading
from moderator_app.games.hidden_roles.views.awards import Award, awards
from moderator_app.games.hidden_roles.views.explanation import explain, lines_for, marks_of
from moderator_app.games.hidden_roles.views.wording import Ending, answers, ending, label
from moderator_app.text import Text, _

_RESULTS = {
    Kind.HIT: _("hit"),
    Kind.FOILED: _("blocked"),
    Kind.SAVED: _("saved"),
    Kind.FELL_WITH_HOST: _("fell with the host"),
    Kind.HELD: _("stopped a pick"),
    Kind.BLOCKED: _("stopped by a block"),
    Kind.NOTED: _("noted"),
    Kind.NO_EFFECT: _("no effect"),
}
_MATTERED = (Kind.HIT, Kind.SAVED, Kind.FELL_WITH_HOST, Kind.FOUND, Kind.HELD)


@dataclass(frozen=True, slots=True)
class Arrow:
    """Who pointed at whom, and what came of it."""

    role: Role
    title: Wording
    players: tuple[int, ...]
    target: int | None
    result: Text
    mattered: bool


@dataclass(frozen=True, slots=True)
class Chapter:
    notice: Notice
    heading: Text
    arrows: tuple[Arrow, ...]
    why: tuple[Text, ...]
    # The day's nominations and fouls.
    asides: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Story:
    role_set: RoleSet
    names: tuple[str, ...]
    roles: Mapping[int, Role]
    alive: frozenset[int]
    lovers: tuple[int, ...]
    ending: Ending | None
    chapters: tuple[Chapter, ...]
    awards: tuple[Award, ...]


def story(position: Position, misses: Sequence[Miss] = ()) -> Story:
    return Story(
        role_set=position.role_set,
        names=position.names,
        roles=dict(enumerate(position.roles)),
        alive=position.alive,
        lovers=position.lovers,
        ending=ending(position.deck, position.winner) if position.winner else None,
        chapters=tuple(_chapters(position, misses)),
        awards=awards(position),
    )


def _chapters(position: Position, misses: Sequence[Miss]) -> Iterator[Chapter]:
    missed: dict[int, list[Miss]] = {}
    for miss in misses:
        missed.setdefault(miss.night, []).append(miss)
    announcer = Announcer.of(position)
    for notice, deeds in position.deeds():
        events = [event for event, _players in deeds]
        arrows = [_arrow(position, event, players) for event, players in deeds if players]
        if notice.phase is Phase.NIGHT:
            void = missed.get(notice.number, [])
            arrows = [*(arrow for miss in void for arrow in _void_arrows(miss)), *arrows]
            why = (*(miss.reason for miss in void), *explain(position.names, events))
        else:
            why = (announcer.announce(notice)[0], *lines_for(position.names, events))
        asides = marks_of(position.names, notice, position.nominations, position.fouls)
        yield Chapter(notice, heading(notice), tuple(arrows), why, tuple(asides))


def _arrow(position: Position, event: Event, players: tuple[int, ...]) -> Arrow:
    if call := event.call:
        result = _result(position.deck, call, event.kind)
        return Arrow(call.role, label(call), players, event.seat, result, event.kind in _MATTERED)
    shooter = position.roles[players[0]]
    return Arrow(shooter, shooter.title, players, event.seat, _("last shot"), mattered=True)


def _result(deck: Deck, call: Call, kind: Kind) -> Text:
    if kind in (Kind.FOUND, Kind.CLEARED):
        return answers(deck, call).in_story[kind is Kind.CLEARED]
    return (call.ability.words.fell if kind is Kind.FELL_WITH_HOST else None) or _RESULTS[kind]


def _void_arrows(miss: Miss) -> Iterator[Arrow]:
    for player, seats in miss.points.items():
        yield Arrow(
            miss.call.role, label(miss.call), (player,), min(seats, default=None), _("did not count"), False
        )
