"""What `moderator replay` prints."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from moderator_app.games.hidden_roles.rules.events import Kind
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.roles import Power
from moderator_app.games.hidden_roles.sets import BUGFIX
from moderator_app.games.hidden_roles.views.announcements import Announcer, heading
from moderator_app.games.hidden_roles.views.explanation import explain, marks_of
from moderator_app.games.hidden_roles.views.wording import ending, label
from moderator_app.text import _

_ANSWERS = {Kind.FOUND: True, Kind.CLEARED: False}


def as_json(positions: Sequence[Position], record_format: int) -> dict[str, object]:
    last, phases = positions[-1], []
    announcer = Announcer.of(last)
    for before, after in pairwise(positions):
        notice = after.notices[-1]
        phase: dict[str, object] = {
            "left": list(after.names_of(notice.left)),
            "announcement": "\n".join(map(str, announcer.announce(notice))),
        }
        if notice.phase is Phase.NIGHT:
            answers = {
                event.call.key: _ANSWERS.get(event.kind)
                for event in after.events[-1]
                if event.call and event.call.power is Power.INSPECT
            }
            phase["called"] = [call.key for call in before.calls]
            if last.role_set is BUGFIX:
                phase["tester_saw_bug"] = answers.get("tester")
            if record_format > 1:
                phase["answers"] = answers
        phases.append(phase)
    return {"phases": phases, "alive": list(last.names_of(last.alive)), "winner": last.winner}


def as_text(position: Position) -> Iterator[str]:
    names, announcer = position.names, Announcer.of(position)
    yield ", ".join(f"{name} ({role.title})" for name, role in zip(names, position.roles, strict=True))
    if position.lovers:
        yield str(_("Lovers: {names}", names=position.names_of(position.lovers)))
    for notice, events in zip(position.notices, position.events, strict=True):
        yield f"\n{heading(notice)}"
        yield from (f"  {line}" for line in marks_of(names, notice, position.nominations, position.fouls))
        yield from _ballots(names, notice)
        if notice.phase is Phase.NIGHT:
            yield from (f"  {label(event.call)} → {names[event.seat]}" for event in events if event.call)
            yield from (f"  ({line})" for line in explain(names, events))
        yield from (f"  {line}" for line in announcer.announce(notice))
    if position.winner:
        end = ending(position.deck, position.winner)
        yield f"\n{end.title}. {end.epilogue}\n"
    else:
        yield "\n{}\n".format(
            _("Nobody has won yet. Still in: {names}.", names=position.names_of(position.alive))
        )


def _ballots(names: Sequence[str], notice: Notice) -> Iterator[str]:
    for number, ballot in enumerate(notice.ballots):
        if ballot.named and number:
            yield "  {}: {}".format(
                _("Revote"), _("{name}, named without a count", name=names[ballot.top[0]])
            )
        elif ballot.counts and not ballot.named:
            yield "  " + ", ".join(f"{names[seat]} {count}" for seat, count in ballot.counts.items())
