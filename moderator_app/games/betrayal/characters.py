"""A character as its owner types it from the card, and as settings and records keep it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from moderator_app.games.betrayal.reading import plain, read_number, within
from moderator_app.games.betrayal.traits import (
    HIGHEST,
    LOWEST,
    MAX_VALUE,
    TRAIT_TITLES,
    Character,
    Track,
    Trait,
)
from moderator_app.games.keys import only_keys
from moderator_app.games.records import expect, located
from moderator_app.names import clean_name, stored_name
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

_START = _("Starting position")
_MARK = re.compile(r"[\[(]\s*(\d+)\s*[\])]|\*(\d+)\*?|(\d+)\*")


def typed_character(fields: Mapping[str, str]) -> Character:
    name = clean_name(fields.get("character", ""))
    tracks = {}
    for trait in Trait:
        with located(TRAIT_TITLES[trait]):
            tracks[trait] = typed_track(fields.get(trait, ""), fields.get(f"{trait}_start", ""))
    return Character(name, tracks)


def typed_track(typed: str, start: str = "") -> Track:
    """Any separators or none, from either end. The start may be marked instead, as in [4] or 4*."""
    line = _MARK.sub(lambda mark: f" *{mark[1] or mark[2] or mark[3]} ", plain(typed))
    words = re.findall(r"\*?\d+", line)
    if len(words) < HIGHEST and any(int(word.lstrip("*")) > MAX_VALUE for word in words):
        words = re.findall(r"\*?\d", line)
    numbers = [int(word.lstrip("*")) for word in words]
    if numbers == sorted(numbers, reverse=True) and len(set(numbers)) > 1:
        words.reverse()
        numbers.reverse()
    if len(numbers) > HIGHEST and numbers[0] == 0:
        # The skull, typed as a zero.
        words, numbers = words[1:], numbers[1:]
    _check_values(numbers)
    if numbers != sorted(numbers):
        raise Refusal(
            _("The values are out of order: {values}. Check the card.", values=" ".join(map(str, numbers)))
        )

    starts = {position for position, word in enumerate(words, 1) if word.startswith("*")}
    if start.strip():
        starts.add(read_number(start, _START))
    if not starts:
        raise Refusal(_("Choose the starting position, counted from the skull."))
    if len(starts) > 1:
        raise Refusal(_("Two different starting positions are given. Keep one."))
    return Track(tuple(numbers), within(starts.pop(), LOWEST, HIGHEST, _START))


def write_character(character: Character) -> dict[str, Any]:
    return {"name": character.name} | {
        trait.value: {"values": list(track.values), "start": track.start}
        for trait, track in character.tracks.items()
    }


def read_character(written: object) -> Character:
    card = only_keys(expect(written, dict, "character"), ("name", *Trait))
    name = expect(card.get("name"), str, "name")
    tracks = {}
    for trait in Trait:
        track = only_keys(expect(card.get(trait), dict, trait), ("values", "start"))
        with located(TRAIT_TITLES[trait]):
            values = [expect(value, int, "values") for value in expect(track.get("values"), list, "values")]
            _check_values(values)
            start = within(expect(track.get("start"), int, "start"), LOWEST, HIGHEST, _START)
        tracks[trait] = Track(tuple(values), start)
    return Character(name and stored_name(name), tracks)


def _check_values(values: Sequence[int]) -> None:
    if len(values) != HIGHEST:
        raise Malformed(_("A track has eight values, and this one has {count}.", count=len(values)))
    if not all(1 <= value <= MAX_VALUE for value in values):
        raise Refusal(_("A track’s values are from 1 to {high}.", high=MAX_VALUE))
