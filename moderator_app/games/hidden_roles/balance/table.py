"""A set's recommended decks as a Markdown table for docs/balance.md."""

from moderator_app.games.hidden_roles.balance.choices import TABLE_SIZES, best_of, special_roles
from moderator_app.games.hidden_roles.balance.stored import stored_tallies
from moderator_app.games.hidden_roles.balance.tally import FAIR_GAP
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.sides import Side

_ALL = {4: "all four", 5: "all five"}


def headings(role_set: RoleSet) -> tuple[str, ...]:
    town, pack, *loners = (role_set.words.sides[side].title for side in _sides(role_set))
    wins = f"{town} wins", f"{pack} win", *(f"{loner} wins" for loner in loners)
    return (
        "Players",
        str(pack),
        "Special roles",
        *wins,
        f"{town}’s lead, points",
        f"Within {100 * FAIR_GAP:.0f}",
    )


def markdown_table(role_set: RoleSet) -> str:
    titles = headings(role_set)
    rows = [titles, ("---",) * len(titles), *(_row(role_set, players) for players in TABLE_SIZES)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _sides(role_set: RoleSet) -> tuple[str, ...]:
    return role_set.town, role_set.pack, *(role.id for role in role_set.roles if role.side is Side.ALONE)


def _row(role_set: RoleSet, players: int) -> tuple[str, ...]:
    rated = stored_tallies(role_set, players)
    choice = best_of(rated)
    tally, deck = rated[choice], choice.deck
    dealt = ((role.title, count) for role, count in deck.counts if role.id in choice.specials)
    specials = (
        ", ".join(f"{title} × {count}" if count > 1 else str(title) for title, count in dealt) or "none"
    )
    if choice.specials == tuple(role.id for role in special_roles(role_set)):
        specials = _ALL.get(len(choice.specials), "all")
    return (
        str(players),
        str(deck.pack_size),
        specials,
        *(f"{tally.odds[side]:.1%}" for side in _sides(role_set)),
        f"{100 * tally.lead:+.1f} ± {100 * tally.lead_error:.1f}",
        "yes" if tally.is_fair else "**no**",
    )
