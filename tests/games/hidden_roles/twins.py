"""Two games that differ in their secrets and look the same from the table."""

from random import Random

from moderator_app.games.hidden_roles.flow.knowledge import roles_on_cards
from moderator_app.games.hidden_roles.rules.resolution import NightPicks
from moderator_app.games.hidden_roles.rules.roles import Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.steps.gallery import watchers
from moderator_app.games.hidden_roles.steps.night_on_one_phone import NightOnOnePhone, agreed
from moderator_app.refusal import Refusal
from tests.games.hidden_roles.play import Play, random_game

SECRET_VERBS = ("pick", "point", "record", "link", "aim")


def twins(seed, **fixed):
    """The second game goes on for as long as the public facts stay those of the first."""
    first = random_game(seed, **fixed)
    rng = Random(seed)
    return first, max((_twin(first, rng) for _attempt in range(8)), key=lambda play: len(play.moves))


def unentitled_seats(first, second):
    """For each state of the twin, the seats that have no right to tell it from the first game."""
    changed = set()
    for index, other in enumerate(second.states):
        one = first.states[index]
        if index and first.moves[index - 1] != second.moves[index - 1]:
            who, button, _fields = first.moves[index - 1]
            changed.add(one.step.holder(one) if button.startswith("aim") else who)
        roles, others = roles_on_cards(one), roles_on_cards(other)
        seats = range(len(roles))
        changed |= {seat for seat in seats if roles[seat].id != others[seat].id}
        known = changed | {other.stand_in, *watchers(other)}
        # Those who wake together know each other and each other's picks.
        for each in (
            roles,
            others,
            [p.dealt for p in one.position.players],
            [p.dealt for p in other.position.players],
        ):
            known |= {s for s in seats for c in changed & set(seats) if _knows(each[s], each[c])}
        if one.position.lovers != other.position.lovers:
            known |= {*one.position.lovers, *other.position.lovers}
        known |= {seat for seat in seats if _told(one, seat) != _told(other, seat)}
        yield [seat for seat in seats if seat not in known]


def _knows(role, other):
    together = role.id == other.id and (role.abilities or role.has(Trait.MEETS))
    return together or (other.side is Side.PACK and (role.side is Side.PACK or role.has(Trait.KNOWS_PACK)))


def _told(state, seat):
    """What the rules tell a seat of others' secrets and of its own power's use, when that is on phones."""
    position, role = state.position, state.position.roles[seat]
    tonight, answers = state.step.picks(state), [(e.seat, e.answer) for e in state.findings if seat in e.by]
    if state.lead.sees_all and state.options.picks == "leader":
        # A stand-in's game may have had its first night on phones.
        return state.stand_in is not None and answers, role.first_pick and position.model
    calls = [call for call in position.in_play.calls if role.id in call.held_by]
    if isinstance(state.step, NightOnOnePhone):
        tonight = agreed(position, state.step.taking(state, state.step.holder(state)).points)
        events = position.resolve(NightPicks(tonight))
        answers += [(e.seat, e.answer) for e in events if seat in e.by]
    shown_victim = any(call.power.follows_pack or call.is_second for call in calls)
    return (
        answers,
        shown_victim and position.victims(tonight),
        [
            (position.uses_left(call), [night.picks.get(call.key) for night in position.nights[-1:]])
            for call in calls
        ],
        role.first_pick and position.model,
    )


def _twin(first, rng):
    roles = list(first.roles)
    hidden = [seat for seat, player in enumerate(first.states[0].position.players) if not player.open_card]
    one = rng.choice(hidden)
    other = rng.choice([seat for seat in hidden if roles[seat] != roles[one]] or hidden)
    roles[one], roles[other] = roles[other], roles[one]
    second = Play(first.game.id, roles, first.written, **first.chosen)
    for (who, button, fields), state in zip(first.moves, first.states[1:], strict=True):
        verb = button.partition(":")[0]
        buttons = [button]
        if verb in SECRET_VERBS:
            buttons.insert(rng.random() < 0.8, f"{verb}:{rng.choice(sorted(second.state.position.alive))}")
        if not any(_takes(second, who, each, fields) for each in buttons):
            break
        if state.step.name == "over" or _facts(state) != _facts(second.state):
            del second.states[-1], second.moves[-1], second.entries[-1]
            break
    return second


def _takes(play, *move):
    try:
        return play.move(*move)
    except Refusal:
        return None


def _facts(state):
    """What the rules make public. It is not taken from the views, which are what is being tested."""
    position, led = state.position, state.lead.sees_all
    told = [
        (
            each.left,
            each.shots,
            each.voted_out,
            list(each.pardoned),
            each.settled_by,
            each.silenced,
            each.accused,
        )
        for each in position.notices
    ]
    causes = [notice.causes for notice in position.notices] if position.rules.causes == "told" else None
    # A leader calls for a shot in the open. On phones a shot that is not taken must stay secret.
    shooter = position.shooters[:1] if state.step.name == "shot" and led else ()
    # That the game is decided shows at the next step, when every card is turned.
    decided = position.winner is not None
    shown = {seat: position.roles[seat].id for seat in position.shown}
    open_cards = [player.open_card for player in position.players]
    # On a call, the table hears each turn that the leader calls.
    turn = state.step.part(state) if state.options.picks == "phones" else None
    return led and state.step.name, turn, told, shown, open_cards, position.growls, causes, shooter, decided
