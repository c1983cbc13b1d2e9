"""Plays any game by chance, with the taps that release 13df43a took."""

from contextlib import suppress
from string import Formatter

from moderator_app.games.betrayal.taps import Unlocked, Witnessed
from moderator_app.games.game import Tap, Viewer
from moderator_app.refusal import Refusal

CLOCK = Tap("clock")
ROLES = ["bug", "travel_manager", "team_lead", "tester", "hr", "developer"]
TRAITS = ["might", "speed", "sanity", "knowledge"]

# Each tap with its weight. After "?" come the fields of its form.
BUGFIX = {
    "next": 20,
    "record:{seat}": 20,
    "count?votes={hands}": 20,
    "ask:{seat}:{target}": 20,
    "confirm{top}": 5,
    "waive": 10,
    "pick:{target}": 20,
    "show:{seat}": 60,
    "vote:{target}": 30,
    "point:{target}": 30,
    "show_mine": 60,
    "take_over": 40,
    "remove?seat={seat}&shown={tick}&role={role}": 0.6,
    "draw": 0.03,
    "clock": 3,
}
BETRAYAL = {
    "next:{turns}": 4,
    "roll:{seat}:{trait}": 1,
    "roll:{seat}:2?total=3": 1,
    "omen:{seat}:{omens}": 3,
    "omen:{seat}:{omens}:unrolled": 1,
    "put_back:{omens}": 1,
    "wake:{seat}": 0.6,
    "clip:{seat}:{trait}:{digit}:sure": 4,
    "hurt:{seat}:physical:2:sure": 1,
    "soften:{piece}": 9,
    "take:{piece}:{few}:sure": 40,
    "die:{seat}:sure": 1,
    "revive:{seat}": 4,
    "haunt:{traitor}?number=7": 3,
    "attack:sure?attacker={seat}&defender={other}&trait=might&ranged={tick}": 3,
    "monster?monster=Moth&might=3&speed=2": 1,
    "stun:{piece}": 9,
    "recover:{piece}": 9,
    "remove_monster:{piece}": 3,
    "counter?counter=Candles&value=3": 1,
    "more:{piece}": 9,
    "remove_counter:{piece}": 3,
    "goal?goal=Reach door {digit}": 2,
    "note?note=Key {digit} is cold": 2,
    "unmask": 3,
    "end:{winner}": 0.2,
}
DOCTOR_LUCKY = {
    "doctor:{digit}?beside={tick}": 1,
    "turn:{seat}": 0.5,
    "follow:{few}": 0.3,
    "move:{seat}:{digit}": 3,
    "end": 5,
    "end:{seat}": 2,
    "dog:{digit}": 2,
    "take:{seat}:{few}": 3,
    "heel": 1,
    "attempt:{seat}": 8,
    "aim:{few}": 2,
    "unseen": 4,
    "arm:2:1:{few}": 2,
    "strike:1:0:{digit}": 9,
    "offer:{few}": 2,
    "fail:{few}:{few}": 2,
    "fail:{digit}:0": 2,
    "cancel": 0.3,
    "next": 1,
    "spite:{seat}:{few}": 0.3,
    "quit": 0.02,
}
TAPS = {"bugfix": BUGFIX, "betrayal": BETRAYAL, "doctor_lucky": DOCTOR_LUCKY}


def any_move(game, state, phones, rng):
    """A viewer, a tap that the game takes from them, and its entry. `phones` has each seat's hash."""
    taps = TAPS[game.id]
    for written in rng.choices(list(taps), taps.values(), k=3000):
        words = {key: _word(key, game, state, len(phones), rng) for key in _blanks(written)}
        button, _, form = written.format_map(words).partition("?")
        tap = Tap.of(button, dict(field.split("=") for field in form.split("&") if field))
        seat = rng.randrange(len(phones))
        by_player = tap.verb in ("vote", "point", "show_mine", "take_over")
        viewer = Viewer(seat=seat) if by_player else Viewer(leads=True)
        if tap == CLOCK and game.wait(state):
            return viewer, tap, game.expire(state)
        if tap.verb == "haunt":
            tap = Witnessed(tap.verb, tap.args, tap.fields, phones)
        elif tap.verb in ("goal", "note", "unmask"):
            tap = Unlocked(tap.verb, tap.args, tap.fields, seat)
        with suppress(Refusal):
            return viewer, tap, game.decide(state, viewer, tap, rng)
    raise AssertionError(f"no tap is taken at {game.moment(state)}")


def _blanks(written):
    return [key for _text, key, _spec, _conversion in Formatter().parse(written) if key]


def _word(key, game, state, players, rng):
    seats = range(players)
    match key:
        case "hands":
            return " ".join(map(str, rng.choices(rng.sample(seats, 2), k=rng.randint(0, 4))))
        case "top":
            ballot = getattr(game.leader_view(state), "ballot", None)
            return "".join(f":{seat}" for seat in ballot.top) if ballot else ""
        case "turns" | "omens":
            return getattr(state, key)
    choices = {
        "seat": seats,
        "other": seats,
        "target": [*seats, "nobody"],
        "digit": range(10),
        "few": range(3),
        "piece": range(10, 22),
        "tick": ["", "on"],
        "role": ROLES,
        "trait": TRAITS,
        "traitor": ["none", "hidden", "revealer", "highest:might"],
        "winner": ["heroes", "traitor", "nobody"],
    }
    return rng.choice(choices[key])
