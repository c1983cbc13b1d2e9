"""What `moderator replay` prints."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.power import Question
from moderator_app.games.hidden_roles.sets import BUGFIX
from moderator_app.games.hidden_roles.story.announcements import Announcer, heading
from moderator_app.games.hidden_roles.story.explanation import explain, lines_for
from moderator_app.games.hidden_roles.story.story import day_remarks, story
from moderator_app.games.hidden_roles.story.wording import arrow, ending, label
from moderator_app.text import _


def as_json(positions: Sequence[Position], record_format: int) -> dict[str, object]:
    last, phases = positions[-1], []
    announcer = Announcer(last.names, last.in_play, last.voice, last.notices)
    for before, after in pairwise(positions):
        notice, events = after.chapters[-1].notice, after.chapters[-1].events
        # A growl opens the day, which is the end of a morning, but for a first day that has none before it.
        opens = notice.phase is Phase.NIGHT or (notice.phase is Phase.DAY and not after.nights)
        growl = announcer.growl(after.opening_the_day().growls.get(after.day)) if opens else ()
        lines = announcer.announce(notice)
        phase: dict[str, object] = {
            "left": list(after.names_of(notice.left)),
            "announcement": "\n".join(
                map(str, (*growl, *lines) if notice.phase is Phase.DAY else (*lines, *growl))
            ),
        }
        if notice.phase is Phase.NIGHT:
            answers = {
                event.call.key: _answer(last.names, event)
                for event in events
                if event.call and isinstance(event.call.power, Question)
            }
            phase["called"] = [call.key for call in before.calls]
            if last.role_set is BUGFIX:
                phase["tester_saw_bug"] = answers.get("tester")
            if record_format > 1:
                phase["answers"] = answers
        if record_format > 2:
            changes = sorted((event for event in events if event.change), key=lambda event: event.seat)
            phase["became"] = {last.names[event.seat]: after.roles[event.seat].id for event in changes}
        phases.append(phase)
    return {"phases": phases, "alive": list(last.names_of(last.alive)), "winner": last.winner}


def as_text(position: Position) -> Iterator[str]:
    names = position.names
    announcer = Announcer(names, position.in_play, position.voice, position.notices)
    yield ", ".join(f"{player.name} ({player.dealt.title})" for player in position.players)
    if position.lovers:
        yield str(_("Lovers: {names}", names=position.names_of(position.lovers)))
    yield from map(str, story(position).prologue)
    for chapter in position.chapters:
        notice, events = chapter.notice, chapter.events
        yield f"\n{heading(notice)}"
        if notice.phase is Phase.DAY:
            yield from (f"  {line}" for line in day_remarks(position, notice.number))
        yield from _ballots(names, notice)
        yield from (f"  {arrow(label(event.call), names[event.seat])}" for event in events if event.call)
        changes = lines_for(names, [event for event in events if event.change])
        yield from (
            f"  ({line})" for line in (explain(names, events) if notice.phase is Phase.NIGHT else changes)
        )
        yield from (f"  {line}" for line in announcer.announce(notice))
    if position.winner:
        end = ending(position.in_play, position.winner)
        yield f"\n{end.title}. {end.epilogue}\n"
    else:
        yield "\n{}\n".format(
            _("Nobody has won yet. Still in: {names}.", names=position.names_of(position.alive))
        )


def _answer(names: Sequence[str], event: Event) -> object:
    answer = event.answer
    return [names[seat] for seat in answer] if isinstance(answer, tuple) else getattr(answer, "id", answer)


def _ballots(names: Sequence[str], notice: Notice) -> Iterator[str]:
    for number, ballot in enumerate(notice.ballots):
        if ballot.named and number:
            yield "  {}: {}".format(
                _("Revote"), _("{name}, named without a count", name=names[ballot.top[0]])
            )
        elif ballot.counts and not ballot.named:
            yield "  " + ", ".join(f"{names[seat]} {count}" for seat, count in ballot.counts.items())
