"""Twin games are played at one table. Whoever may not tell them apart is sent the very same bytes."""

import re
from itertools import count
from random import Random

import pytest
from sqlalchemy import select, update

from moderator_app.storage.models import Seat, Table, db
from tests.cast import ROLES
from tests.games.hidden_roles.play import CLOCK, LEADER
from tests.games.hidden_roles.twins import twins, unentitled_seats
from tests.web.leading import until
from tests.web.phone import Phone, join, start_table


class Room:
    def __init__(self, app, play, frozen):
        self.app, self.frozen = app, frozen
        self.host = start_table(app, play.names, play.game.id)
        self.url = self.host.table
        with app.app_context():
            db.session.get_one(Table, self.url[3:]).settings = play.settings | {"voice": 0}
            db.session.commit()
        self.host.open()
        hosting = play.leading_seat is not None
        self.seats = [self.host.send("join", name=play.names[0])] if hosting else []
        self.seats += join(app, self.host, play.names[hosting:]).values()
        self.tv = Phone(app).open(f"{self.url}/tv")
        self.lobby, self.start = self._rows(), frozen.time

    def transcript(self, play, watchers):
        """What each watcher is sent at each step. It starts from the lobby, with every counter set back."""
        self.frozen.time = self.start
        with self.app.app_context():
            for model, rows in self.lobby.items():
                db.session.execute(update(model), rows)
            db.session.commit()
        self._send(self.host, "deal")
        for index, (move, state, seats) in enumerate(zip(play.moves, play.states, watchers, strict=False)):
            # Asking every phone at every step would be slow, so they take turns.
            phones = [self.tv, *(self.seats[seat] for seat in seats if self.seats[seat] is not self.host)]
            asked = Random(index).sample(phones, min(3, len(phones)))
            yield [self.tv.get(f"{self.url}/tv").data, *(phone.get(self.url).data for phone in asked)]
            if not state.lead.sees_all and 0 in seats:
                yield [self.host.get(self.url + path).data for path in ("", "/menu")]
            self._make(move, self.host if state.stand_in is None else self.seats[state.stand_in])

    def _make(self, move, leader):
        who, button, fields = move
        if who == CLOCK:
            self.frozen.advance(1000)
            self.tv.get(self.url)
        else:
            self._send(leader if who == LEADER else self.seats[who], "tap", do=button, **fields)

    def _send(self, phone, action, **fields):
        stamp = dict(re.findall(r'name="(csrf|at)" value="(.*?)"', phone.get(self.url).text))
        reply = phone.client.post(f"{self.url}/{action}", data=stamp | fields, **phone.options)
        assert reply.status_code == 303, (fields, reply.text)

    def _rows(self):
        with self.app.app_context():
            found = {m: select(m.__table__).where(m.code == self.url[3:]) for m in (Table, Seat)}
            return {m: [dict(row) for row in db.session.execute(q).mappings()] for m, q in found.items()}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["bugfix", "mafia", "werewolf"])
@pytest.mark.parametrize("host", ["leads", "relay", "narrator"])
def test_changing_secrets_changes_no_byte_sent_to_the_unentitled(app, rig, frozen, game, host):
    """The decks have random own and borrowed roles."""
    pairs = (twins(f"{game} {n}", game=game, host=host, most=9, cards="phones") for n in count())
    first, second = next(pair for pair in pairs if pair[1].state.position.nights)
    room = Room(app, first, frozen)
    watchers = list(unentitled_seats(first, second))[:-1]
    transcripts = []
    for play in (first, second):
        rig(play.roles)
        transcripts.append(list(room.transcript(play, watchers)))
    assert transcripts[0] == transcripts[1]


def test_no_poll_tells_of_a_pick_at_night(app, leader, players):
    until(leader, "pick")
    watchers = [Phone(app).open(f"{leader.table}/tv"), *(phone.open() for phone in players.values())]
    while leader.step != "morning":
        leader.tap("Gus" if leader.step == "pick" else "Next")
        assert not any(phone.poll() for phone in watchers)


def test_in_a_narrated_night_only_the_bugs_hear_of_a_bugs_pick(leader, players, frozen):
    leader.tap("option:host:narrator").tap("Deal").tap("Next")
    while leader.open().step != "night":
        frozen.advance(1000)
    phones = {name: phone.open() for name, phone in players.items()} | {"host": leader}
    players["Ada"].tap("Gus")
    players["Eli"].tap("Ada")
    assert [name for name, phone in phones.items() if phone.poll()] == ["Ben"]


def test_the_rules_and_cards_pages_are_the_same_for_a_player_as_for_anyone(app, leader, players):
    until(leader, "pick")
    for path in (
        "/rules",
        "/cards",
        f"/rules?table={leader.table[3:]}",
        f"{leader.table}/qr.svg",
        f"{leader.table}/poll?v=old",
    ):
        assert players["Ada"].get(path).data == Phone(app).get(path).data


def test_every_phone_fetches_the_same_files_whoever_holds_a_borrowed_role(leader, players, rig):
    rig([*ROLES[:-1], "witch"])
    leader.send("setup", "cards:witch:1").tap("Deal")
    files = {frozenset(re.findall(r'/static/[^"#]+', phone.open().html)) for phone in players.values()}
    assert (players["Ivo"].role, len(files)) == ("witch", 1)
