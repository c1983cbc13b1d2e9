"""Two games that differ in their secrets and look the same from the table."""

from random import Random

from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.roles import Power, Side
from moderator_app.refusal import Refusal
from tests.games.hidden_roles.play import Play, random_game

SECRET_VERBS = ("pick", "point", "record", "link")


def twins(seed, **fixed):
    """The second game goes on for as long as the public facts stay those of the first."""
    first = random_game(seed, **fixed)
    rng = Random(seed)
    return first, max((_twin(first, rng) for _attempt in range(8)), key=lambda play: len(play.moves))


def unentitled_seats(first, second):
    """For each state of the twin, the seats that have no right to tell it from the first game."""
    movers = set()
    for index, other in enumerate(second.states):
        if index and first.moves[index - 1] != second.moves[index - 1]:
            movers.add(first.moves[index - 1][0])
        one = first.states[index]
        roles, others = one.position.roles, other.position.roles
        seats = range(len(roles))
        changed = movers | {seat for seat in seats if roles[seat].id != others[seat].id}
        known = changed | {other.stand_in}
        # Those who wake together know each other and each other's picks.
        for each in (roles, others):
            known |= {s for s in seats for c in changed & set(seats) if _wake_together(each[s], each[c])}
        if one.position.lovers != other.position.lovers:
            known |= {*one.position.lovers, *other.position.lovers}
        known |= {seat for seat in seats if _told(one, seat) != _told(other, seat)}
        yield [seat for seat in seats if seat not in known]


def _wake_together(role, other):
    return (role.id == other.id and role.abilities) or role.side is other.side is Side.PACK


def _told(state, seat):
    """What the rules tell a seat of others' secrets and of its own power's use, when that is on phones."""
    role, position = state.position.roles[seat], state.position
    answers = [(event.seat, event.kind) for event in state.findings if event.call.role.id == role.id]
    healing = role.has(Power.HEAL) and (state.blind or state.on_a_call)
    victim = healing and state.standing_picks.get(position.role_set.pack)
    # A heal is spent only if it met the victim.
    spent = healing and ["heal" in night.picks for night in position.nights]
    return answers, victim, spent, state.on_a_call and _own_calls(state, role)


def _own_calls(state, role):
    """On a call, a player learns what the leader has entered for them, and an inspector the answer."""
    position, picks = state.position, state.tonight.picks
    calls = [call for call in position.calls if role.id in call.held_by]
    events = position.resolve(state.night) if role.has(Power.INSPECT) else ()
    return (
        [(call.key in picks, picks.get(call.key), position.uses_left(call)) for call in calls],
        [night.picks.get(call.key) for call in calls for night in position.nights[-1:]],
        [event.kind for event in events if event.call in calls],
        role.has(Power.HEAL) and position.role_set.pack in picks,
    )


def _twin(first, rng):
    roles = list(first.roles)
    one = rng.randrange(len(roles))
    other = rng.choice([seat for seat, role in enumerate(roles) if role != roles[one]])
    roles[one], roles[other] = roles[other], roles[one]
    second = Play(first.game.id, roles, first.written, **first.chosen)
    for (who, button, fields), state in zip(first.moves, first.states[1:], strict=True):
        verb = button.partition(":")[0]
        buttons = [button]
        if verb in SECRET_VERBS:
            buttons.insert(rng.random() < 0.8, f"{verb}:{rng.choice(sorted(second.state.position.alive))}")
        if not any(_takes(second, who, each, fields) for each in buttons):
            break
        if state.stage is Step.OVER or _facts(state) != _facts(second.state):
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
    position = state.position
    causes = [notice.causes for notice in position.notices] if position.rules.causes == "told" else None
    shots = [notice.shots for notice in position.notices]
    # A leader calls for a shot in the open. On phones a shot that is not taken must stay secret.
    shooter = position.shooters[:1] if state.stage is Step.SHOT and not state.blind else ()
    # That the game is decided shows at the next step, when every card is turned.
    decided = position.winner is not None
    shown = {seat: position.roles[seat].id for seat in position.shown}
    return state.stage if not state.blind else None, position.alive, shown, causes, shots, shooter, decided
