"""Turns, plain rolls, and the omens that lead to the haunt."""

from dataclasses import replace

from moderator_app.games.betrayal.characters import read_character
from moderator_app.games.betrayal.dice import MAX_DICE, Written, read_roll
from moderator_app.games.betrayal.odds import MAX_OMENS
from moderator_app.games.betrayal.reading import one_of, within
from moderator_app.games.betrayal.state import MONSTERS, State, Step
from moderator_app.games.betrayal.traits import HIGHEST, LOWEST, TRAIT_TITLES, Trait
from moderator_app.refusal import Refusal
from moderator_app.text import _


def turn_order(state: State) -> tuple[int, ...]:
    return state.haunt.order if state.haunt else state.seats_from(0)


def takes_turns(state: State, place: int) -> bool:
    return bool(state.monsters) if place == MONSTERS else not state.explorers[place].dead


def pass_turn(state: State) -> State:
    order = turn_order(state)
    now = order.index(state.turn)
    ahead = (i for i in range(now + 1, now + len(order) + 1) if takes_turns(state, order[i % len(order)]))
    index = next(ahead, None)
    if index is None:
        raise Refusal(_("Nobody is left to take a turn."))
    laps, index = divmod(index, len(order))
    turn = order[index]
    # A stunned monster sits out one whole turn of the monsters, and is up again after it.
    awake = {n: replace(m, stunned=m.stunned and not m.resting) for n, m in state.monsters.items()}
    monsters = {n: replace(m, resting=m.stunned and turn == MONSTERS) for n, m in awake.items()}
    state = replace(state, turn=turn, turns=state.turns + 1, round=state.round + laps, monsters=monsters)
    name = _("Monsters") if turn == MONSTERS else state.explorers[turn].name
    return state.telling("candle", _("Turn: {name}", name=name))


def roll_dice(state: State, seat: int, dice: int, roll: Written, trait: str | None) -> State:
    name = state.explorer(seat).name
    rolled = read_roll(roll, within(dice, 1, MAX_DICE, _("Dice")))
    if trait is None:
        return state.telling("die", _("{name} rolls {total}.", name=name, total=rolled.total), rolled)
    title = TRAIT_TITLES[one_of(Trait, trait)]
    text = _("{name} rolls {total} for {trait}.", name=name, total=rolled.total, trait=title)
    return state.telling(trait, text, rolled)


def draw_omen(state: State, seat: int, roll: Written | None) -> State:
    state.require(Step.EXPLORE)
    name, omens = state.living(seat).name, state.omens + 1
    if omens > MAX_OMENS:
        raise Refusal(_("All {count} omens are drawn. Start the haunt from the menu.", count=MAX_OMENS))
    state = replace(state, omens=omens)
    if roll is None:
        text = _("{name} draws omen {count}, with no haunt roll.", name=name, count=omens)
        return state.telling("omen", text, milestone=True)
    rolled = read_roll(roll, state.edition.dice(omens))
    facts = {"name": name, "count": omens, "total": rolled.total}
    if state.edition.starts_haunt(omens, rolled.total):
        state = replace(state, revealer=seat)
        text = _("{name} draws omen {count} and rolls {total}. The house wakes.", **facts)
    else:
        text = _("{name} draws omen {count} and rolls {total}. The house sleeps on.", **facts)
    return state.telling("omen", text, rolled, milestone=True)


def put_omen_back(state: State) -> State:
    state.require(Step.EXPLORE)
    omens = within(state.omens - 1, 0, MAX_OMENS, _("Omens"))
    text = _("An omen is put back, which leaves {count}.", count=omens)
    return replace(state, omens=omens).telling("omen", text, milestone=True)


def wake_house(state: State, seat: int) -> State:
    """For a haunt that a card, or a roll made without the app, has started."""
    state.require(Step.EXPLORE)
    text = _("{name} wakes the house.", name=state.living(seat).name)
    return replace(state, revealer=seat).telling("house", text, milestone=True)


def take_character(state: State, seat: int, character: object) -> State:
    """A character that was typed late. Each clip keeps what it has gained or lost so far."""
    state.require(Step.EXPLORE)
    explorer, card = state.explorer(seat), read_character(character)
    moved = {trait: clip - explorer.character.tracks[trait].start for trait, clip in explorer.clips.items()}
    clips = {trait: min(max(card.tracks[trait].start + by, LOWEST), HIGHEST) for trait, by in moved.items()}
    text = _("{name} now plays {character}.", name=explorer.name, character=card.name)
    return state.seating(seat, replace(explorer, character=card, clips=clips)).telling("hero", text)
