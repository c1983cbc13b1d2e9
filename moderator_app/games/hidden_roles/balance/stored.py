"""The files of simulated decks: a row for each, with the games that each side won."""

import csv
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from moderator_app.games.hidden_roles.balance.choices import Choice
from moderator_app.games.hidden_roles.balance.tally import Tally
from moderator_app.games.hidden_roles.rules.role_set import RoleSet

FOLDER = Path(__file__).with_name("data")
# Every Bugfix deck of these sizes is rated. Other sets and sizes have the decks that the search came by.
IN_FULL = {"bugfix": range(7, 21)}


def path_of(role_set: RoleSet, players: int) -> Path:
    return FOLDER / f"{role_set.id}{'-in-full' if players in IN_FULL.get(role_set.id, ()) else ''}.csv"


@cache
def stored_tallies(role_set: RoleSet, players: int) -> Mapping[Choice, Tally]:
    header, *rows = path_of(role_set, players).read_text(encoding="utf-8").splitlines()
    return from_csv(role_set, [header, *(row for row in rows if row.startswith(f"{players},"))])


def from_csv(role_set: RoleSet, lines: Iterable[str]) -> dict[Choice, Tally]:
    header, *rows = csv.reader(lines)
    sides = [title.removeprefix("wins_") for title in header[3:-1]]
    tallies = {}
    for players, pack_cards, specials, *wins, _fair in rows:
        choice = Choice(role_set, int(players), int(pack_cards), tuple(specials.split()))
        tallies[choice] = Tally(dict(zip(sides, map(int, wins), strict=True)), role_set.town, role_set.pack)
    return tallies


def to_csv(tallies: Mapping[Choice, Tally]) -> str:
    first = next(iter(tallies.values()))
    rows = [("players", first.pack, "specials", *(f"wins_{side}" for side in first.wins), "fair")]
    for choice, tally in tallies.items():
        deck = str(choice.players), str(choice.pack_cards), " ".join(choice.specials)
        rows.append((*deck, *map(str, tally.wins.values()), "yes" if tally.is_fair else "no"))
    return "".join(",".join(row) + "\n" for row in rows)
