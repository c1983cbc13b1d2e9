"""The games that a table can play. Each is imported when it is first opened."""

from collections.abc import Iterator, MutableMapping
from pkgutil import resolve_name
from typing import Any

from moderator_app.games.game import Game
from moderator_app.text import Text, _

_LISTED = {
    "bugfix": ("hidden_roles.game:bugfix", _("Bugfix"), _("Mafia in a software team")),
    "mafia": ("hidden_roles.game:mafia", _("Mafia"), _("The classic: a town against the family")),
    "werewolf": ("hidden_roles.game:werewolf", _("Werewolf"), _("A village, a full moon and a Witch")),
    "betrayal": (
        "betrayal.game:Betrayal",
        _("Betrayal at House on the Hill"),
        _("Trait tracks, haunt odds and secret briefings"),
    ),
    "doctor_lucky": (
        "doctor_lucky.game:DoctorLucky",
        _("Kill Doctor Lucky"),
        _("Turns, attempts, spite and the dog"),
    ),
}
# For listing games without importing them.
TITLES: dict[str, Text] = {game: title for game, (_class, title, _blurb) in _LISTED.items()}
BLURBS: dict[str, Text] = {game: blurb for game, (_class, _title, blurb) in _LISTED.items()}
# Where each game's templates are. Games that share a package share them too.
FOLDERS: dict[str, str] = {game: name.partition(".")[0] for game, (name, _title, _blurb) in _LISTED.items()}


class _Shelf(MutableMapping[str, Game[Any]]):
    def __init__(self) -> None:
        self._opened: dict[str, Game[Any]] = {}

    def __getitem__(self, key: str) -> Game[Any]:
        if key not in self._opened:
            self._opened[key] = resolve_name(f"moderator_app.games.{_LISTED[key][0]}")()
        return self._opened[key]

    def __setitem__(self, key: str, game: Game[Any]) -> None:
        self._opened[key], TITLES[key], BLURBS[key] = game, game.title, game.blurb
        FOLDERS.setdefault(key, key)

    def __delitem__(self, key: str) -> None:
        del TITLES[key], BLURBS[key], FOLDERS[key]
        self._opened.pop(key, None)

    def __contains__(self, key: object) -> bool:
        return key in TITLES

    def __iter__(self) -> Iterator[str]:
        return iter(TITLES)

    def __len__(self) -> int:
        return len(TITLES)


GAMES = _Shelf()

# More front pages. Each opens a table of a game, and makes one tap in its lobby.
PRESETS = {
    "sport": (
        "mafia",
        "preset:sport",
        _("Sport Mafia"),
        _("The club game: ten seats, a judge, fouls and points"),
    )
}
