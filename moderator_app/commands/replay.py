"""`moderator replay`: a Bugfix record as a story, or as JSON."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import click

from moderator_app.games.bugfix.explanation import explain
from moderator_app.games.bugfix.narration import announce, heading
from moderator_app.games.bugfix.notice import Phase
from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.record import CALL_KEYS, read_record
from moderator_app.games.bugfix.roles import Role
from moderator_app.games.bugfix.wording import CALL_TITLES, ENDINGS, EPILOGUES, ROLE_TITLES
from moderator_app.games.records import MAX_RECORD_BYTES, load_record
from moderator_app.refusal import Refusal
from moderator_app.text import LANGUAGES, _, speaking


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
def replay(files: Sequence[Path], as_json: bool, language: str) -> None:
    """Tell the story of each Bugfix record."""
    failed = False
    with speaking(language):
        for path in files:
            try:
                positions = _read(path)
            except (Refusal, OSError) as error:
                message = f"{path}: {error.strerror if isinstance(error, OSError) else error}"
                click.echo(_harmless(message), err=True)
                failed = True
            else:
                click.echo(json.dumps(summary(positions)) if as_json else "\n".join(_story(positions)))
    if failed:
        raise SystemExit(1)


def summary(positions: Sequence[Position]) -> dict[str, object]:
    phases = []
    for before, after in pairwise(positions):
        notice = after.notices[-1]
        phase: dict[str, object] = {
            "left": list(after.names_of(notice.left)),
            "announcement": "\n".join(map(str, announce(after.names, notice))),
        }
        if notice.phase is Phase.NIGHT:
            tested = after.nights[-1].get(Role.TESTER)
            phase["called"] = [CALL_KEYS[role] for role in before.calls]
            phase["tester_saw_bug"] = None if tested is None else after.roles[tested] is Role.BUG
        phases.append(phase)
    last = positions[-1]
    return {"phases": phases, "alive": list(last.names_of(last.alive)), "winner": last.winner}


def _harmless(message: str) -> str:
    """An error quotes the record, whose control characters a terminal would obey."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in message)


def _read(path: Path) -> list[Position]:
    with click.open_file(str(path), "rb") as file:
        record = load_record(file.read(MAX_RECORD_BYTES + 1))
    if record["game"] != "bugfix":
        raise Refusal(_("This is not a record of Bugfix."))
    return read_record(record)


def _story(positions: Sequence[Position]) -> Iterator[str]:
    last = positions[-1]
    names = last.names
    yield ", ".join(f"{name} ({ROLE_TITLES[role]})" for name, role in zip(names, last.roles, strict=True))
    for notice in last.notices:
        yield f"\n{heading(notice)}"
        for number, ballot in enumerate(notice.ballots):
            if ballot.named and number:
                yield f"  {_('Revote')}: {_('{name}, named without a count', name=names[ballot.top[0]])}"
            elif ballot.counts and not ballot.named:
                yield "  " + ", ".join(f"{names[seat]} {count}" for seat, count in ballot.counts.items())
        if notice.phase is Phase.NIGHT:
            picks = last.nights[notice.number - 1]
            yield from (f"  {CALL_TITLES[role]} → {names[seat]}" for role, seat in picks.items())
            yield from (f"  ({line})" for line in explain(last, picks))
        yield from (f"  {line}" for line in announce(names, notice))
    if last.winner:
        yield f"\n{ENDINGS[last.winner]}. {EPILOGUES[last.winner]}\n"
    else:
        yield "\n{}\n".format(_("Nobody has won yet. Still in: {names}.", names=last.names_of(last.alive)))
