"""What belongs to a leader and not to one table, such as own roles and saved decks.

A library holds lists, under the keys of the settings that a game names in `library_keys`. A table keeps its
own copy of each item, so that a change at one table never alters the deck of another.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import select

from moderator_app.games.game import Game, Settings
from moderator_app.games.shelf import GAMES
from moderator_app.storage.models import Library, Table, db

Content = dict[str, list[Any]]


def with_library(game: Game[Any], table: Table) -> Settings:
    """The table's settings, with whatever its host has that they lack."""
    if not game.library_keys or table.practice:
        return table.settings
    return table.settings | _joined(table.settings, _content(table.host), game.library_keys)


def take_changes(game: Game[Any], table: Table, before: Settings, after: Settings) -> None:
    """Only what changed is taken, so an older table's copies undo nothing."""
    changed = [key for key in game.library_keys if before.get(key) != after.get(key)]
    if not changed or table.practice:
        return
    content = _content(table.host)
    for key in changed:
        old, new, kept = (_by_id(each.get(key, [])) for each in (before, after, content))
        fresh = {name: item for name, item in new.items() if old.get(name) != item}
        others = {name: item for name, item in kept.items() if name in new or name not in old}
        order = dict.fromkeys([*(name for name in new if name in fresh or name in others), *others])
        content[key] = [(others | fresh)[name] for name in order]
    db.session.merge(Library(phone=table.host, content=content))


def merge_in(phone: str, content: Mapping[str, Any]) -> None:
    """Adds what the phone's library lacks."""
    own = _content(phone)
    db.session.merge(Library(phone=phone, content=_joined(own, content, {*own, *content})))


def hand_over(old: str, new: str) -> None:
    """For a leader whose groups move to another phone. Call it before they move."""
    merge_in(new, _content(old))


def _content(phone: str) -> Content:
    if library := db.session.get(Library, phone):
        return dict(library.content)
    # Until its first change, a library is whatever the phone's tables hold.
    content: Content = {}
    newest_first = (
        select(Table.game, Table.settings).where(Table.host == phone).order_by(Table.touched.desc())
    )
    for game, settings in db.session.execute(newest_first):
        if settings and game in GAMES:
            content |= _joined(content, settings, GAMES[game].library_keys)
    return content


def _joined(first: Mapping[str, Any], second: Mapping[str, Any], keys: Iterable[str]) -> Content:
    lists = {key: _by_id([*first.get(key, []), *second.get(key, [])]) for key in keys}
    return {key: list(items.values()) for key, items in lists.items() if items}


def _by_id(items: Iterable[Any]) -> dict[str, Any]:
    """The first of each. An item with no `id` is known by all that it holds."""
    found: dict[str, Any] = {}
    for item in items:
        found.setdefault(item.get("id") or json.dumps(item, sort_keys=True), item)
    return found
