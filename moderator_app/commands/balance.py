"""`moderator balance`: recommend a deck, or rate one."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import click

from moderator_app.games.hidden_roles.balance import named
from moderator_app.games.hidden_roles.balance.blind import exact_odds, has_exact_odds
from moderator_app.games.hidden_roles.balance.choices import TABLE_SIZES, Choice, legal_choices
from moderator_app.games.hidden_roles.balance.estimates import recommended, stored
from moderator_app.games.hidden_roles.balance.informed import BlindGame
from moderator_app.games.hidden_roles.balance.notation import EXAMPLE, read_deck, write_deck
from moderator_app.games.hidden_roles.balance.plot import svg_plot
from moderator_app.games.hidden_roles.balance.search import search
from moderator_app.games.hidden_roles.balance.simulation import simulate
from moderator_app.games.hidden_roles.balance.stored import IN_FULL, to_csv
from moderator_app.games.hidden_roles.balance.table import markdown_table
from moderator_app.games.hidden_roles.balance.tally import FAIR_GAP, Tally, is_within_gap
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, MIN_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.sets import BUGFIX, SETS
from moderator_app.refusal import Refusal

OUTPUT = click.Path(dir_okay=False, path_type=Path)
AIM = f"{100 * FAIR_GAP:.0f} points"


@click.command()
@click.option(
    "--game",
    type=click.Choice(list(SETS), case_sensitive=False),
    default=BUGFIX.id,
    show_default=True,
    help="The set of roles.",
)
@click.option("--players", type=int, metavar="N", help=f"Recommend a deck, {MIN_PLAYERS} to {MAX_PLAYERS}.")
@click.option("--roles", metavar="DECK", help=f"Rate a deck, such as {EXAMPLE}.")
@click.option(
    "--model",
    type=click.Choice(["informed", "blind"]),
    default="informed",
    show_default=True,
    help="Rate with an investigator who speaks up, or with one who never does.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the deck and its odds as JSON.")
@click.option("--table", is_flag=True, help="Print every recommended deck as a Markdown table.")
@click.option("--plot", type=OUTPUT, help="Draw every rated deck in an SVG file.")
@click.option("--search", "found", type=OUTPUT, help="Search for the decks to recommend, into a CSV file.")
@click.option("--precompute", type=OUTPUT, help="Simulate every Bugfix deck for 7 to 20 into a CSV file.")
@click.option("--named", "themed", type=OUTPUT, help="Search for the named decks, into a CSV file.")
def balance(
    game: str,
    players: int | None,
    roles: str | None,
    model: str,
    as_json: bool,
    table: bool,
    plot: Path | None,
    found: Path | None,
    precompute: Path | None,
    themed: Path | None,
) -> None:
    """Recommend a deck, or rate one."""
    role_set, one_deck = SETS[game], players is not None or roles is not None
    if one_deck + bool(table or plot) + bool(found) + bool(precompute) + bool(themed) != 1:
        raise click.UsageError(
            "Ask for one thing: --players or --roles, --table or --plot, --search, --named, or --precompute."
        )
    if not one_deck and (as_json or model != "informed"):
        raise click.UsageError("--json and --model go with --players or --roles.")
    if precompute and game not in IN_FULL:
        raise click.UsageError(f"--precompute is for Bugfix. Use --search with --game {game}.")
    if one_deck:
        _rate(_deck(role_set, players, roles), model, as_json)
    if found:
        sizes = [size for size in TABLE_SIZES if size not in IN_FULL.get(game, ())]
        _write(found, lambda: _rate_sizes(role_set, sizes, search))
    if precompute:
        _write(precompute, lambda: _rate_sizes(role_set, IN_FULL[game], _every_deck))
    if themed:
        rows = (row for size in TABLE_SIZES for row in named.rows(role_set, size))
        _write(themed, lambda: "players,name,cards,wins\n" + "".join(rows))
    if plot:
        _write(plot, lambda: svg_plot(role_set))
    if table:
        click.echo(markdown_table(role_set))


def _deck(role_set: RoleSet, players: int | None, roles: str | None) -> Deck:
    try:
        deck = _recommend(role_set, players or 0) if roles is None else read_deck(role_set, roles)
    except (Refusal, ValueError) as error:
        raise click.ClickException(str(error)) from None
    if players not in (None, deck.players):
        raise click.ClickException(f"These roles add up to {deck.players} players, not {players}.")
    return deck


def _recommend(role_set: RoleSet, players: int) -> Deck:
    deck = recommended(role_set, players)
    if not _informed(deck).is_fair:
        town, pack = _sides(role_set)
        warning = f"No deck for {players} players keeps the {town} and the {pack} within {AIM}."
        click.echo(f"{warning} This is the closest.", err=True)
    return deck


def _sides(role_set: RoleSet) -> tuple[str, str]:
    sides = role_set.words.sides
    return str(sides[role_set.town].title).lower(), str(sides[role_set.pack].title)


def _informed(deck: Deck) -> Tally:
    rules = deck.role_set.usual_rules
    return stored(deck, rules) or simulate(deck, rules)


def _rate(deck: Deck, model: str, as_json: bool) -> None:
    rules, tally = deck.role_set.usual_rules, None
    if model == "blind" and has_exact_odds(deck):
        odds = {side: float(share) for side, share in exact_odds(deck, rules).items()}
    else:
        tally = _informed(deck) if model == "informed" else simulate(deck, rules, BlindGame)
        odds = tally.odds
    if as_json:
        click.echo(json.dumps({"roles": {role.id: count for role, count in deck.counts}, "odds": odds}))
    else:
        click.echo("\n".join(_report(deck, model, odds, tally)))


def _report(deck: Deck, model: str, odds: Mapping[str, float], tally: Tally | None) -> Iterator[str]:
    role_set = deck.role_set
    titles = {role.id: role.title for role in deck.roles.values()}
    titles |= {side: words.title for side, words in role_set.words.sides.items()}
    yield f"{deck.players} players: {write_deck(deck)}\n"
    for side, share in odds.items():
        if share or side in (role_set.town, role_set.pack):
            yield f"  {titles.get(side, side.capitalize())!s:<15}{share:>8.{1 if tally else 2}%}"
    town, pack = _sides(role_set)
    lead = odds[role_set.town] - odds[role_set.pack]
    ahead = f"The {town} leads" if lead >= 0 else f"The {pack} lead"
    verdict = f"fair (within {AIM})" if is_within_gap(lead) else f"lopsided (over {AIM})"
    yield f"\n{ahead} by {100 * abs(lead):.1f} points: {verdict}."
    if tally:
        yield (
            f"{model.capitalize()} model, {tally.games:,} simulated games. Standard error in points: "
            f"at most {100 * tally.error:.1f} on a share, {100 * tally.lead_error:.1f} on the lead."
        )
    else:
        yield "Blind model, exact: every vote and every pick is random."
    yield "These are estimates from a model, not results of real games."
    if role_set.published and deck.players > role_set.published[-1]:
        yield f"The published game stops at {role_set.published[-1]} players."


def _every_deck(role_set: RoleSet, players: int) -> dict[Choice, Tally]:
    return {each: simulate(each.deck, role_set.usual_rules) for each in legal_choices(role_set, players)}


def _rate_sizes(
    role_set: RoleSet, sizes: Sequence[int], rate: Callable[[RoleSet, int], dict[Choice, Tally]]
) -> str:
    tallies: dict[Choice, Tally] = {}
    for done, players in enumerate(sizes):
        # Lines rather than a bar, so that progress shows in a log too.
        click.echo(f"Simulating {players} players; {done} of {len(sizes)} sizes done", err=True)
        tallies |= rate(role_set, players)
    return to_csv(tallies)


def _write(path: Path, make: Callable[[], str]) -> None:
    try:
        # A bad path fails before the long run, and an interrupted run leaves the old contents.
        path.open("a").close()
        path.write_text(make(), encoding="utf-8", newline="\n")
    except OSError as error:
        raise click.ClickException(f"{path}: {error.strerror}") from None
