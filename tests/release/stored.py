"""The tables that release 13df43a stored, and the facts about them that no later version may change."""

import gzip
import json
from pathlib import Path

from moderator_app.app import create_app
from moderator_app.config import Config
from moderator_app.games.betrayal.briefings import briefing
from moderator_app.refusal import Refusal
from tests.cast import NAMES
from tests.fixtures.make import phone_of

FOLDER = Path(__file__).parents[1] / "fixtures" / "release-13df43a"
DUMP, FACTS = FOLDER / "tables.sql.gz", FOLDER / "facts.json.gz"
PIN = "2468"


def unpacked(path):
    return gzip.decompress(path.read_bytes()).decode()


def app_in(folder):
    """PINs are hashed with the data folder's key."""
    (folder / "secret_key").write_text("the key of the release's fixtures\n")
    return create_app(Config.load({"MODERATOR_DATA_DIR": str(folder)}))


def position_of(game, state, players):
    """Plain data with no wording in it, so that texts are free to change."""
    scores = game.scores(state)
    facts = {
        "scores": scores and [[score.role, score.won] for score in scores],
        "blind": game.leader_is_blind(state),
        "wait": game.wait(state),
        "stand_in": game.stand_in(state),
        "record": _record(game, state),
    }
    own = {"bugfix": _bugfix, "betrayal": _betrayal, "doctor_lucky": _doctor_lucky}[game.id]
    return json.loads(json.dumps(facts | own(game, state, range(players))))


def screens_of(app, code):
    """The step and the card on the phones of the host, two players and a stranger."""
    phones = {who: phone_of(app, who).open(f"/t/{code}") for who in ("leader", "Ben", "Cleo", "stranger")}
    return {who: [phone.status, phone.step, phone.role] for who, phone in phones.items()}


def as_released(found, released):
    """`found`, less the keys that the release did not have."""
    if isinstance(found, dict) and isinstance(released, dict):
        return {key: as_released(found[key], released[key]) for key in released if key in found}
    if isinstance(found, list) and isinstance(released, list) and len(found) == len(released):
        return list(map(as_released, found, released))
    return found


def _record(game, state):
    try:
        return game.export(state)
    except Refusal:
        return None


def _bugfix(game, state, seats):
    public, guide = game.public_view(state), game.leader_view(state)
    cards = [game.seat_view(state, seat) for seat in seats]
    return {
        "step": guide.step,
        "public": [public.step, public.day, public.winner],
        "alive": sorted(public.alive),
        "shown": dict(public.shown),
        "voted": sorted(public.voted),
        "candidates": public.candidates if public.step in ("vote", "tie") else sorted(public.alive),
        "call": [
            getattr(guide, "call", None),
            sorted(getattr(guide, "awake", ())),
            {"nod": True, "shake": False}.get(guide.answer.gesture) if guide.template == "answer" else None,
        ],
        "leader_knows": sorted((seat, role.id) for seat, role in guide.desk.faces.items()),
        "cards": [[card.role, card.pointed, card.vote, card.may_show, card.may_take_over] for card in cards],
        "named_on_cards": [[n for n in NAMES if n in " ".join(map(str, card.notes))] for card in cards],
    }


def _betrayal(_game, state, seats):
    briefings = [briefing(state, seat) for seat in seats if state.haunt]
    return {
        "step": state.step,
        "turn": [state.turn, state.round, state.omens, state.revealer],
        "explorers": [[each.dead, dict(each.clips)] for each in state.explorers],
        "monsters": [[number, each.name, each.stunned] for number, each in state.monsters.items()],
        "counters": [[each.name, each.value] for each in state.counters.values()],
        "wounds": [[each.seat, each.points] for each in state.wounds.values()],
        "briefings": [[b.traitor, b.masked, b.has_pin, b.page.goal, b.page.notes] for b in briefings],
    }


def _doctor_lucky(_game, state, _seats):
    position = state.position
    fields = ("actor", "turn", "doctor", "beside", "pawns", "spite", "has_dog", "dog", "dog_spite")
    return {"step": position.stage} | {field: getattr(position, field) for field in fields}


def less_stale_votes(released):
    """The release kept the votes and picks of a step that the game's end cut short, though unshown."""
    if "voted" not in released or released["step"] != "over":
        return released
    return released | {
        "voted": [],
        "candidates": released["alive"],
        "cards": [[card[0], False, None, *card[3:]] for card in released["cards"]],
    }
