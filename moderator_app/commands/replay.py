"""`moderator replay`: a record of Bugfix, Mafia or Werewolf as a story, or as JSON."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.story.replay import as_json as json_of
from moderator_app.games.hidden_roles.story.replay import as_text
from moderator_app.games.records import MAX_RECORD_BYTES, load_record
from moderator_app.refusal import Refusal
from moderator_app.text import LANGUAGES, speaking


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
def replay(files: Sequence[Path], as_json: bool, language: str) -> None:
    """Tell the story of each record of Bugfix, Mafia or Werewolf."""
    failed = False
    with speaking(language):
        for path in files:
            try:
                with click.open_file(str(path), "rb") as file:
                    record = load_record(file.read(MAX_RECORD_BYTES + 1))
                positions = read_record(record)
            except (Refusal, OSError) as error:
                message = f"{path}: {error.strerror if isinstance(error, OSError) else error}"
                click.echo(_harmless(message), err=True)
                failed = True
            else:
                summary = json.dumps(json_of(positions, record["format"])) if as_json else None
                click.echo(summary or "\n".join(as_text(positions[-1])))
    if failed:
        raise SystemExit(1)


def _harmless(message: str) -> str:
    """An error quotes the record, whose control characters a terminal would obey."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in message)
