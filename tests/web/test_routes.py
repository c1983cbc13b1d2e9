"""Every route, with every kind of viewer. A new route needs one line in ROUTES."""

import re

import pytest

from moderator_app.storage.models import Base, Table, db
from moderator_app.tables import seasons
from moderator_app.web.core.assets import asset
from moderator_app.web.core.caller import find_caller
from tests.cast import NAMES
from tests.hosting.play import code_of, connected, dealt_table, everything, move_on, position, storage_of
from tests.web.leading import personal_link
from tests.web.phone import Phone, join, start_table

LEADER = {"host", "stand-in"}
MEMBER = LEADER | {"player", "absent regular"}
# "passing" is the leader's phone going round, and "former leader" has handed over the lead.
VIEWERS = MEMBER | {"passing", "former leader", "other table's leader", "stranger", "no cookie"}
ANYONE = VIEWERS
# Only a Betrayal table has it. test_betrayal.py tries it there, with each kind of viewer.
NO_SUCH_PAGE = frozenset()

# Who gets in while a game of Bugfix is in progress.
ROUTES = {
    "GET /": ANYONE,
    "GET /betrayal/odds": ANYONE,
    "GET /cards": ANYONE,
    "GET /cards/<game>": ANYONE,
    "GET /cards/sheet.css": ANYONE,
    "GET /code": ANYONE,
    "GET /doctor_lucky/board.toml": ANYONE,
    "GET /healthz": ANYONE,
    "GET /k/<code>": ANYONE,
    "GET /language/<code>": ANYONE,
    "GET /manifest.webmanifest": ANYONE,
    "GET /new/<game>": ANYONE,
    "GET /now": ANYONE,
    "GET /offline": ANYONE,
    "GET /rules": ANYONE,
    "GET /rules/<game>": ANYONE,
    "GET /season/<season_id>": ANYONE,
    "GET /season/<season_id>/table.csv": ANYONE,
    "GET /static/<path:name>": ANYONE,
    "GET /story/<play_id>": ANYONE,
    # Only a club's game has one.
    "GET /story/<play_id>/protocol": NO_SUCH_PAGE,
    "GET /story/<play_id>/record.json": ANYONE,
    "GET /sw.js": ANYONE,
    "GET /tv": ANYONE,
    "GET /t/<code>": ANYONE,
    "GET /t/<code>/arrange/<detail>": LEADER,
    "GET /t/<code>/briefing/<int:seat>": NO_SUCH_PAGE,
    "GET /t/<code>/deck.json": LEADER,
    "GET /t/<code>/explorer/<detail>": MEMBER,
    "GET /t/<code>/group": MEMBER,
    "GET /t/<code>/invite/<detail>": LEADER,
    "GET /t/<code>/invite/<place>/qr.svg": LEADER,
    "GET /t/<code>/menu": LEADER,
    "GET /t/<code>/name/<detail>": MEMBER,
    "GET /t/<code>/odds": LEADER,
    "GET /t/<code>/pass/<detail>": LEADER,
    "GET /t/<code>/poll": ANYONE,
    "GET /t/<code>/qr.svg": ANYONE,
    "GET /t/<code>/record.json": LEADER,
    "GET /t/<code>/role/<detail>": LEADER,
    "GET /t/<code>/scores.csv": MEMBER,
    "GET /t/<code>/season/<detail>": MEMBER,
    "GET /t/<code>/set": LEADER,
    "GET /t/<code>/taken/<detail>": ANYONE,
    "GET /t/<code>/tv": ANYONE,
    "POST /arrive": ANYONE,
    "POST /code": ANYONE,
    "POST /import": ANYONE,
    "POST /practice": ANYONE,
    "POST /k/<code>": ANYONE,
    "POST /tables": ANYONE,
    "POST /tv": ANYONE,
    "POST /t/<code>/address": LEADER,
    "POST /t/<code>/aloud": LEADER,
    "POST /t/<code>/admit": LEADER,
    "POST /t/<code>/arrange": LEADER,
    "POST /t/<code>/briefing/<int:seat>": NO_SUCH_PAGE,
    "POST /t/<code>/deal": LEADER,
    "POST /t/<code>/delete": {"host"},
    "POST /t/<code>/forget": {"host"},
    "POST /t/<code>/invite": LEADER,
    "POST /t/<code>/join": ANYONE,
    "POST /t/<code>/keep": {"host"},
    "POST /t/<code>/lobby": LEADER,
    "POST /t/<code>/looked": {"player", "absent regular", "passing"},
    "POST /t/<code>/move": MEMBER,
    "POST /t/<code>/names": LEADER,
    "POST /t/<code>/noted": ANYONE,
    "POST /t/<code>/pass": LEADER,
    "POST /t/<code>/passing": {"passing"},
    # It refuses a phone that was never the host: see test_moving_groups.py.
    "POST /t/<code>/regroup": ANYONE,
    "POST /t/<code>/role": LEADER,
    "POST /t/<code>/season": {"host"},
    "POST /t/<code>/seats": LEADER,
    "POST /t/<code>/set": LEADER,
    "POST /t/<code>/setup": MEMBER,
    "POST /t/<code>/tap": MEMBER,
    "POST /t/<code>/timer": LEADER,
    "POST /t/<code>/title": {"host"},
    "POST /t/<code>/undo": LEADER,
    "POST /t/<code>/unlock": {"passing"},
}


class Scene:
    """A table in its second game, with a TV, a personal code open, and one viewer's phone on its page."""

    def __init__(self, app, viewer):
        self.storage = storage_of(app)
        leader = start_table(app, [*NAMES, "Jo"])
        players = join(app, leader, ["Ada", "Jo"])
        leader.send("seats", leader.page.select("[value^='tick:']")[-1]["value"])
        # A TV's arrival is the one thing that a GET stores.
        Phone(app).open(f"{leader.table}/tv")
        move_on(leader).send("tap", "draw")
        story = leader.page.select_one("#story a[data-share]")["href"]
        ticket = personal_link(move_on(leader), "Ben").removeprefix("/k/")
        invitation = leader.path
        leader.open(leader.table)
        with app.app_context():
            table = db.session.get_one(Table, code_of(leader))
            seasons.start(table)
            db.session.commit()
        self.examples = {
            "<season_id>": table.season_id,
            "/season/<detail>": f"/season/{table.season_id}",
            "/k/<code>": f"/k/{ticket}",
            "/language/<code>": "/language/en",
            "<game>": "mafia",
            "/role/<detail>": "/role/new",
            "/static/<path:name>": asset("css/base.css"),
            "/story/<play_id>": story,
            "<int:seat>": "0",
            "/arrange/<detail>": "/arrange/seats",
            "/name/<detail>": f"/name/{b'Zoe'.hex()}",
            "/taken/<detail>": "/taken/1",
            "/explorer/<detail>": "/explorer/0",
            "/t/<code>/invite/<detail>": invitation,
            "/t/<code>/invite/<place>": invitation,
            "/t/<code>/pass/<detail>": f"{leader.table}/pass/all",
            "/t/<code>/poll": f"{leader.page.select_one('#poll')['hx-get'].partition('&')[0]}0&on=menu",
            "/t/<code>": leader.table,
        }
        self.secrets = [ticket, leader.open(f"{leader.table}/menu").page.select_one("[data-recovery]").text]
        self.phone = self._cast(app, viewer, leader.open(leader.table), players).open(leader.table)
        self.stamp = {"csrf": token_of(self.phone), "at": stamp_of(app, self.phone)}
        if viewer == "no cookie":
            self.phone.client = app.test_client(use_cookies=False)
        self.saved = everything(self.storage)

    def _cast(self, app, viewer, leader, players):
        match viewer:
            case "player" | "absent regular":
                return players["Ada" if viewer == "player" else "Jo"]
            case "passing":
                return leader.send("pass", "pass:all", pin="1234")
            case "stand-in" | "former leader":
                with app.app_context():
                    table = db.session.get_one(Table, code_of(leader))
                    table.stand_in, table.host = table.host if viewer == "stand-in" else None, "another"
                    db.session.commit()
                return leader
            case "other table's leader":
                return dealt_table(app)
        return leader if viewer == "host" else Phone(app)

    def ask(self, route, **fields):
        method, path = route.split()
        for pattern, value in self.examples.items():
            path = path.replace(pattern, value)
        assert "<" not in path, f"Scene needs a value for {route}"
        data = self.stamp | {"do": "seat:lead"} | fields if method == "POST" else None
        return self.phone.client.open(path, method=method, data=data, **self.phone.options)

    def undo_changes(self):
        """True if there were any."""
        if everything(self.storage) == self.saved:
            return False
        with connected(self.storage) as connection:
            for table in reversed(Base.metadata.sorted_tables):
                connection.execute(table.delete())
            for table in Base.metadata.sorted_tables:
                if rows := self.saved[table.name]:
                    connection.execute(table.insert(), [row._asdict() for row in rows])
        return True


def test_the_list_has_every_route(app):
    served = {f"{method} {rule}" for rule in app.url_map.iter_rules() for method in rule.methods}
    assert {route for route in served if route.split()[0] not in ("HEAD", "OPTIONS")} == set(ROUTES)


def test_a_route_that_names_no_audience_is_refused(app):
    app.add_url_rule("/forgotten", view_func=lambda: "secret")
    assert Phone(app).get("/forgotten").status_code == 403


@pytest.mark.parametrize("viewer", sorted(VIEWERS))
def test_each_viewer_gets_in_where_the_list_says_and_nowhere_else(app, viewer):
    scene = Scene(app, viewer)
    for route, audience in ROUTES.items():
        reply, posts = scene.ask(route), route.startswith("POST")
        changed = scene.undo_changes()
        if viewer in audience and not (posts and viewer == "no cookie"):
            # These forms are blank, so some are refused for what they say, but none for who sent it.
            assert reply.status_code in ((200, 204, 303, 422) if posts else (200, 204, 303)), route
        elif viewer == "passing" and reply.status_code == 303:
            assert (posts, reply.location) == (False, scene.phone.table), route
        else:
            missing = audience is NO_SUCH_PAGE and not (posts and viewer == "no cookie")
            assert (reply.status_code, changed) == (404 if missing else 403, False), route
        assert posts or not changed, route
        if viewer not in LEADER:
            assert not any(secret in reply.text for secret in scene.secrets if "/k/" not in route), route
            assert viewer == "player" or "data-role" not in reply.text or "/t/" not in route, route
        if "/static/" not in route:
            assert reply.headers["Cache-Control"] == "no-store", route


@pytest.mark.parametrize("viewer", ["host", "player", "passing"])
def test_no_form_is_taken_with_another_phones_token(app, viewer):
    scene = Scene(app, viewer)
    foreign = token_of(Phone(app))
    for route in (route for route in ROUTES if route.startswith("POST")):
        assert [scene.ask(route, csrf=token).status_code for token in ("", foreign)] == [403, 403], route
    assert not scene.undo_changes()


@pytest.mark.parametrize(
    "junk", ["%00", "%ff%ed%a0%80", "9" * 5000, "-1", "BCDFGH", "Ω"], ids=lambda j: j[:9]
)
def test_junk_in_any_part_of_a_url_is_answered_without_an_error(app, junk):
    leader = dealt_table(app)
    fields = {"csrf": token_of(leader), "at": position(leader)}
    asked = "?" + "&".join(f"{key}={junk}" for key in ("v", "on", "lang", "next", "players", "bugs", "size"))
    for route in ROUTES:
        method, rule = route.split()
        rule = rule.replace("/t/<code>", leader.table) if rule.count("<") > 1 else rule
        path = re.sub("<.*?>", junk, rule) + asked
        reply = leader.client.open(path, method=method, data=fields, **leader.options)
        assert reply.status_code < 500, route


def token_of(phone):
    reply = phone.get("/code")
    return re.search('name="csrf" value="(.*?)"', reply.text)[1]


def stamp_of(app, phone):
    """What a form drawn for this phone would carry, whether or not its page has one."""
    cookie = f"phone={phone.client.get_cookie('phone', 'table.test').value}"
    with app.test_request_context(headers={"Cookie": cookie}):
        return find_caller(code_of(phone)).at
