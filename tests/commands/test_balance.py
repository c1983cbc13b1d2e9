import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from moderator_app.cli import main
from moderator_app.commands import balance as command
from moderator_app.games.hidden_roles.balance import estimates
from moderator_app.games.hidden_roles.balance.choices import Choice
from moderator_app.games.hidden_roles.balance.stored import path_of
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.sets import BUGFIX

DOCS = Path(__file__).parents[2] / "docs"
DATA = path_of(BUGFIX, 7)


def run(*args):
    return CliRunner().invoke(main, ["balance", *map(str, args)], catch_exceptions=False)


def test_players_recommends_a_deck_with_its_odds():
    deck = estimates.recommended(BUGFIX, 9)
    assert json.loads(run("--players", 9, "--json").stdout) == {
        "roles": {role.id: count for role, count in deck.counts},
        "odds": estimates.estimate(deck, BUGFIX.usual_rules).odds,
    }


def test_roles_rates_a_deck_under_the_blind_model():
    assert json.loads(run("--roles", "bug=1,developer=6", "--model", "blind", "--json").stdout) == {
        "roles": {"bug": 1, "developer": 6},
        "odds": {"team": 19 / 35, "bugs": 16 / 35, "travel_manager": 0, "draw": 0},
    }


def test_the_report_states_its_error_and_warns_of_a_lopsided_deck():
    report = run("--roles", "bug=4,tester=1,developer=4").stdout
    for words in ("The Bugs lead", "lopsided", "Standard error", "estimates from a model"):
        assert words in report


def test_spaces_around_commas_and_zero_counts_are_fine():
    loose = run("--roles", " bug = 2, hr=0, Developer=7", "--players", 9)
    assert loose.stdout == run("--roles", "bug=2,developer=7").stdout != ""


def test_it_says_so_when_no_deck_is_fair(monkeypatch):
    monkeypatch.setattr(command, "recommended", lambda role_set, size: Deck.filled(role_set, size, bug=4))
    result = run("--players", 9, "--json")
    assert "No deck for 9 players keeps the team and the Bugs within 15 points" in result.stderr
    assert json.loads(result.stdout)["roles"] == {"bug": 4, "developer": 5}


@pytest.mark.parametrize(
    ("game", "role", "sides"),
    [
        ("mafia", "sheriff", ["town", "mafia", "maniac", "draw"]),
        ("werewolf", "seer", ["village", "werewolves", "jester", "lovers", "draw"]),
    ],
)
def test_each_game_has_its_own_roles_and_sides(game, role, sides):
    answer = json.loads(run("--game", game, "--players", 30, "--json").stdout)
    assert (answer["roles"][role], sum(answer["roles"].values()), list(answer["odds"])) == (1, 30, sides)


def test_a_deck_that_borrows_a_role_is_simulated_in_either_model():
    report = run("--game", "mafia", "--roles", "mafioso=2,jester=1,citizen=2", "--model", "blind").stdout
    assert "Jester" in report
    assert "Blind model, " in report
    assert "simulated games" in report


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "Ask for one thing"),
        (["--players", 9, "--table"], "Ask for one thing"),
        (["--table", "--json"], "go with --players or --roles"),
        (["--players", 0], "at least 5 players"),
        (["--players", 31], "at most 30 players"),
        (["--players", 8, "--roles", "bug=2,developer=7"], "add up to 9 players, not 8"),
        (["--game", "poker", "--players", 9], "'bugfix', 'mafia', 'werewolf'"),
        (["--game", "mafia", "--roles", "bug=2,citizen=7"], "cannot be borrowed"),
        (["--game", "mafia", "--precompute", "x.csv"], "Use --search"),
        (["--roles", ""], "Write role=count"),
        (["--roles", "bug=2 developer=7"], "with commas between"),
        (["--roles", "bug=2,boss=1"], "There is no role “boss”. The roles are: bug,"),
        (["--roles", "bug=1,bug=1,developer=7"], "given twice"),
        (["--roles", "bug=-1,developer=9"], "whole number from 0 to 30"),
        (["--roles", "bug=²,developer=9"], "whole number from 0 to 30"),
        (["--roles", "bug=2,developer=" + "9" * 5000], "whole number from 0 to 30"),
        (["--roles", "developer=9"], "at least one Bug"),
        (["--roles", "bug=4,developer=4"], "fewer than half"),
        (["--roles", "bug=2,hr=2,developer=5"], "at most one card"),
    ],
)
def test_bad_input_gets_a_plain_message(args, message):
    result = run(*args)
    assert result.exit_code != 0
    assert message in result.stderr
    assert not result.stdout


def test_precompute_writes_the_stored_rows_and_shows_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "IN_FULL", {"bugfix": [7]})
    monkeypatch.setattr(command, "legal_choices", lambda role_set, size: [Choice(role_set, size, 3, ("hr",))])
    result = run("--precompute", tmp_path / "odds.csv")
    written = (tmp_path / "odds.csv").read_text().splitlines()
    assert len(written) == 2
    assert set(written) <= set(DATA.read_text().splitlines())
    assert "0 of 1 sizes done" in result.stderr


def test_search_writes_the_stored_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "TABLE_SIZES", [5, 7])
    run("--search", tmp_path / "found.csv")
    written = (tmp_path / "found.csv").read_text()
    assert "\n5," in written
    assert DATA.with_name("bugfix.csv").read_text().startswith(written)


def test_precompute_refuses_a_bad_path_before_it_starts(tmp_path):
    result = run("--precompute", tmp_path / "missing" / "odds.csv")
    assert result.exit_code == 1
    assert "Simulating" not in result.stderr


def test_the_docs_have_the_current_plot(tmp_path):
    run("--plot", tmp_path / "plot.svg")
    assert (tmp_path / "plot.svg").read_bytes() == (DOCS / "images" / "balance.svg").read_bytes()


@pytest.mark.parametrize("game", ["bugfix", "mafia", "werewolf"])
def test_the_table_has_a_fair_deck_for_every_size(game):
    assert run("--game", game, "--table").stdout.count("| yes |") == 26
