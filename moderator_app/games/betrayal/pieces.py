"""What a haunt puts on the table: monsters and named counters."""

from collections.abc import Iterable
from dataclasses import replace

from moderator_app.games.betrayal.reading import within
from moderator_app.games.betrayal.state import Counter, Monster, State, Step, present, without
from moderator_app.games.betrayal.traits import MAX_VALUE, TRAIT_TITLES, Trait
from moderator_app.names import stored_key, stored_name
from moderator_app.refusal import Refusal
from moderator_app.text import _

MAX_MONSTERS = 20
MAX_COUNTERS = 12
MAX_COUNT = 999


def add_monster(state: State, name: str, might: int, speed: int, sanity: int, knowledge: int) -> State:
    """A trait of 0 is one that the monster lacks, or that the heroes have yet to learn."""
    state.require(Step.HAUNT)
    if len(state.monsters) >= MAX_MONSTERS:
        raise Refusal(_("A haunt has at most {limit} monsters at once.", limit=MAX_MONSTERS))
    values = zip(Trait, (might, speed, sanity, knowledge), strict=True)
    traits = {trait: within(value, 0, MAX_VALUE, TRAIT_TITLES[trait]) for trait, value in values}
    monster = Monster(_numbered(name, (m.name for m in state.monsters.values())), traits)
    state = replace(state, monsters={**state.monsters, state.next_id: monster}, next_id=state.next_id + 1)
    return state.telling("monster", _("A monster appears: {name}.", name=monster.name))


def stun(state: State, monster: int, stunned: bool) -> State:
    changed = replace(present(state.monsters, monster), stunned=stunned, resting=False)
    name = changed.name
    text = _("{name} is stunned.", name=name) if stunned else _("{name} recovers.", name=name)
    return replace(state, monsters={**state.monsters, monster: changed}).telling("monster", text)


def remove_monster(state: State, monster: int) -> State:
    text = _("A monster is gone: {name}.", name=present(state.monsters, monster).name)
    return replace(state, monsters=without(state.monsters, monster)).telling("monster", text, milestone=True)


def add_counter(state: State, name: str, value: int) -> State:
    state.require(Step.HAUNT)
    if len(state.counters) >= MAX_COUNTERS:
        raise Refusal(_("A haunt has at most {limit} counters at once.", limit=MAX_COUNTERS))
    counter = Counter(_numbered(name, (c.name for c in state.counters.values())), value)
    return _counting(replace(state, next_id=state.next_id + 1), state.next_id, counter)


def count(state: State, counter: int, by: int) -> State:
    """Relative, so that two phones which add one at the same moment add two."""
    old = present(state.counters, counter)
    return _counting(state, counter, replace(old, value=old.value + by))


def remove_counter(state: State, counter: int) -> State:
    text = _("A counter is put away: {name}.", name=present(state.counters, counter).name)
    return replace(state, counters=without(state.counters, counter)).telling("counter", text)


def _counting(state: State, number: int, counter: Counter) -> State:
    within(counter.value, 0, MAX_COUNT, _("Counter"))
    text = _("{name}: now {value}.", name=counter.name, value=counter.value)
    return replace(state, counters={**state.counters, number: counter}).telling("counter", text)


def _numbered(typed: str, others: Iterable[str]) -> str:
    """A second Bat is "Bat 2"."""
    name, taken = stored_name(typed), set(map(stored_key, others))
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if stored_key(each) not in taken)
