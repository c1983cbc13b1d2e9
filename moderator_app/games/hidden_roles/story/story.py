"""The story of a finished game: each phase with its secrets, and the awards that were earned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.club import Earned
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.facts import Chapter as Played
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.outcomes import SHOT
from moderator_app.games.hidden_roles.rules.pointing import Miss
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.story.announcements import Announcer, heading
from moderator_app.games.hidden_roles.story.awards import Award, awards
from moderator_app.games.hidden_roles.story.explanation import explain, lines_for, marks_of
from moderator_app.games.hidden_roles.story.wording import Ending, answer_line, ending, label
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class Arrow:
    """Who pointed at whom, and what came of it."""

    role: Role
    title: Wording
    players: tuple[int, ...]
    target: int | None
    result: Text | None
    mattered: bool


@dataclass(frozen=True, slots=True)
class Chapter:
    notice: Notice
    heading: Text
    arrows: tuple[Arrow, ...]
    why: tuple[Text, ...]
    # Nominations, fouls, reminders and whatever else was said on the side.
    remarks: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Line:
    fouls: int
    earned: Earned
    note: str

    @property
    def points(self) -> int:
        return sum(self.earned)


@dataclass(frozen=True, slots=True)
class Sheet:
    """A club game's score sheet, with a line for each seat."""

    lines: tuple[Line, ...]
    best_mover: int | None
    suspects: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Story:
    role_set: RoleSet
    names: tuple[str, ...]
    roles: Mapping[int, Role]
    # Of those who ended in another role.
    dealt: Mapping[int, Role]
    alive: frozenset[int]
    lovers: tuple[int, ...]
    # What else was settled before the first phase.
    prologue: tuple[Text, ...]
    ending: Ending | None
    chapters: tuple[Chapter, ...]
    awards: tuple[Award, ...]
    # Those that leavers made at the pack.
    guesses: tuple[Text, ...]
    sheet: Sheet | None = None


def story(
    position: Position,
    misses: Sequence[Miss] = (),
    said: Sequence[tuple[int, Text]] = (),
    guesses: tuple[Text, ...] = (),
) -> Story:
    """`said` holds more remarks, each with the number of its night."""
    model = () if position.model is None else (_("The model: {name}", name=position.names[position.model]),)
    return Story(
        role_set=position.role_set,
        names=position.names,
        roles=dict(enumerate(position.roles)),
        dealt={
            seat: each.dealt for seat, each in enumerate(position.players) if each.dealt.id != each.role.id
        },
        alive=position.alive,
        lovers=position.lovers,
        prologue=model,
        ending=ending(position.in_play, position.winner) if position.winner else None,
        chapters=tuple(_chapters(position, misses, said)),
        awards=awards(position),
        guesses=guesses,
    )


def day_remarks(position: Position, day: int) -> Iterator[Text]:
    yield from Announcer.of(position).growl(position.growls.get(day))
    yield from marks_of(position.names, day, position.nominations, position.fouls)
    for when, seat, text in position.reminders:
        if max(when, 1) == day and text:
            yield _("The leader’s reminder on {name}: {text}", name=position.names[seat], text=text)


def _chapters(
    position: Position, misses: Sequence[Miss], said: Sequence[tuple[int, Text]]
) -> Iterator[Chapter]:
    announcer = Announcer(position.names, position.in_play, position.voice, position.notices)
    # A day that the game ended in has no phase of its own.
    days = {each.number for each in position.notices if each.phase is Phase.DAY}
    unfinished = () if max(position.day, 1) in days else tuple(day_remarks(position, max(position.day, 1)))
    for played in position.chapters:
        notice, events = played.notice, played.events
        arrows = [_arrow(position, event) for event in events if event.call or event.kind is SHOT]
        remarks = tuple(day_remarks(position, notice.number)) if notice.phase is Phase.DAY else ()
        if notice.phase is Phase.NIGHT:
            void = [miss for miss in misses if miss.night == notice.number]
            arrows = [*(arrow for miss in void for arrow in _void_arrows(miss)), *arrows]
            why = (*(miss.reason for miss in void), *explain(position.names, events))
            remarks = tuple(line for night, line in said if night == notice.number)
        else:
            why = (*_outline(announcer, played), *lines_for(position.names, events))
        last = played is position.chapters[-1]
        yield Chapter(notice, heading(notice), tuple(arrows), why, remarks + unfinished if last else remarks)


def _outline(announcer: Announcer, played: Played) -> list[Text]:
    notice = played.notice
    lines = max(1, bool(notice.settled_by) + bool(notice.voted_out) + len(notice.pardoned))
    return [] if notice.phase is Phase.BECOME else list(announcer.news(notice))[:lines]


def _arrow(position: Position, event: Event) -> Arrow:
    call, result = event.call, event.kind.result
    if call is None:
        shooter = position.roles[event.by[0]]
        return Arrow(shooter, shooter.title, event.by, event.seat, result, mattered=True)
    if event.answer is not None:
        result = answer_line(position.deck, position.names, event, "in_story")
    elif event.kind.leaves:
        result = call.ability.words.fell or result
    return Arrow(call.role, label(call), event.by, event.seat, result, event.kind.mattered)


def _void_arrows(miss: Miss) -> Iterator[Arrow]:
    for player, seats in miss.points.items():
        yield Arrow(
            miss.call.role, label(miss.call), (player,), min(seats, default=None), _("did not count"), False
        )
