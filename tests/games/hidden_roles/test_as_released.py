"""The engine gives Bugfix games the results, and the words, that release 13df43a gave them.

released_games.json.gz holds 300 random games as that release played and told them.
"""

import gzip
import json
from functools import cache, reduce
from pathlib import Path

import pytest

from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.story.explanation import explain
from moderator_app.games.hidden_roles.story.replay import as_json
from moderator_app.games.shelf import GAMES

each_batch = pytest.mark.parametrize("batch", range(5))


@cache
def released():
    return json.loads(gzip.decompress(Path(__file__).with_name("released_games.json.gz").read_bytes()))


@each_batch
def test_a_record_has_the_same_leavers_announcements_reasons_and_winner(batch):
    for game in released()[batch::5]:
        positions = read_record(game["record"])
        last = positions[-1]
        nights = (chapter.events for chapter in last.chapters if chapter.notice.phase == "night")
        assert as_json(positions, record_format=1) == game["replay"]
        assert [list(map(str, explain(last.names, events))) for events in nights] == game["reasons"]


def test_an_imported_record_is_exported_as_it_came():
    game = GAMES["bugfix"]
    for record in (each["record"] for each in released()[::10]):
        deal, *entries = game.restore(record)[2]
        assert game.export(reduce(game.apply, entries, game.begin(deal))) == record
