"""Walks through the hidden-role screens. It names buttons by value, so it works in any language."""

from itertools import product
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.room import at, choose, seat, step, tap, wake
from tests.browser.steps import follow, roles_of, until
from tests.web.phone import Phone

UNFOLD = "document.querySelectorAll('main details:not(.names *)').forEach(section => section.open = true)"


def seat_guests(room, table, names):
    """Players who only fill a seat need no browser."""
    for name in names:
        assert Phone(room.server).open(urlsplit(table).path).tap("Join", name=name).status == 200


def public_pages(room, names, **options):
    page = room.phone(**options)
    yield "home", page
    for path in ("rules", "cards", "code", "offline", "nowhere"):
        page.goto(f"{room.origin}/{path}")
        yield path, page
    page.goto(room.origin)
    rows = (f"{name}\t{other}" for name, other in zip(names[:4], names[4:], strict=False))
    page.locator("textarea[name=names]").fill("\n".join(rows))
    tap(page, "form[action='/tables'] button")
    at(page, "names")
    yield "review", page


def led_game(room, names, **options):
    """Yields (screen, page) pairs."""
    leader = room.leader(names, **options)
    table = leader.url
    player = room.phone(table, **options)
    tv = room.phone(f"{table}/tv", **(options | {"width": 1280, "height": 720}))
    yield "join", player
    tap(player, seat(player, names[0]))
    player.locator("#not-me summary").click()
    yield "joined", player
    player.locator("#new-name").fill(names[1][:-1])
    tap(player, "#not-me [data-save]")
    at(player, "name")
    yield "whose-name", player
    player.goto(table)
    choose(leader, "rule:reveal:choice")
    leader.locator("#ways summary").click()
    leader.locator(".names summary").first.click()
    yield "lobby", leader
    yield "tv-lobby", tv

    tap(leader, "#deal")
    roles = roles_of(leader)
    bugs, developers = roles["bug"], roles["developer"]
    yield "dealt", leader
    follow(player, "dealt")
    yield "card-down", player
    player.locator("[data-toggle]").click()
    yield "card-up", player
    yield from _ways_in(room, leader, names, options)
    choose(leader, "teach:0")
    yield "teach", leader
    choose(leader, "teach:stop")

    tap(leader, "#next")
    yield "meet", leader
    while step(leader) == "meet":
        tap(leader, "#next")
    yield "discuss", leader
    choose(leader, "speakers:30")
    yield "timer", leader
    leader.locator("#open-roster").click()
    leader.locator("#roles summary").click()
    yield "roster", leader
    leader.locator("#roster [data-close]").click()
    yield from _nominating(leader, bugs[0])

    tap(leader, "#next")
    for name in (bugs[0], developers[0]) * 2:
        seat(leader, name).click()
    yield "vote", leader
    tap(leader, "#next")
    yield "tie", leader
    tap(leader, "#next")
    for name in (bugs[0], bugs[0], developers[0]):
        seat(leader, name).click()
    tap(leader, "#next")
    yield "verdict", leader
    leader.locator("[data-open=undo-sheet]").click()
    yield "undo", leader
    leader.locator("#undo-sheet [data-close]").first.click()

    tap(leader, "#next")
    yield "pick", leader
    follow(player, "night")
    yield "player-night", player
    for name in (developers[0], developers[1], developers[1], bugs[1]):
        tap(leader, seat(leader, name))
    yield "answer", leader
    tap(leader, "#next")
    yield "pick-last", leader
    tap(leader, seat(leader, bugs[1]))
    leader.locator("#why summary").click()
    yield "dawn", leader
    for sheet in ("corrections", "rulings"):
        leader.locator(f"[data-open={sheet}]").click()
        yield sheet, leader
        leader.locator(f"#{sheet} [data-close]").click()
    tap(leader, "#next")
    yield "morning", leader
    tap(leader, "#next")
    follow(player, "discuss")
    yield "player-day", player
    player.locator("#open-more").click()
    yield "history", player
    choose(leader, "start:180")
    wake(tv)
    expect(tv.locator("#timer")).to_be_visible()
    yield "tv-day", tv

    leader.goto(f"{table}/menu")
    for section in ("remove", "lost", "more"):
        leader.locator(f"#{section} > summary").click()
    yield "menu", leader
    for name in bugs[1:] + roles["travel_manager"]:
        leader.goto(f"{table}/menu")
        leader.locator("#remove summary").click()
        leader.locator("#leaver").select_option(label=name)
        choose(leader, "remove")
    yield from _afterwards(leader, player, tv)


def _nominating(leader, name):
    """Leaves the day as it was, but for a note."""
    seat(leader, name).click()
    leader.locator("#note").fill("?")
    yield "name-sheet", leader
    tap(leader, "[data-verb=nominate]:visible")
    expect(leader.locator(".seat.lit")).to_have_count(1)
    tap(leader, "#next")
    yield "walk", leader
    tap(leader, "#undo")
    tap(leader, "#undo")


def _ways_in(room, leader, names, options):
    table = leader.url
    tap(leader, seat(leader, names[1]))
    yield "invite", leader
    code = leader.locator("[data-ticket]").inner_text().replace("-", "")
    yield "ticket", room.phone(f"/k/{code}", **options)
    leader.goto(f"{table}/pass/all")
    yield "pin", leader
    leader.locator("#pin").fill("1234")
    choose(leader, "lock:all")
    yield "pass-on", leader
    choose(leader, "open")
    yield "pass-card", leader
    choose(leader, "next")
    leader.locator("#unlock summary").click()
    leader.locator("#pin").fill("4321")
    choose(leader, "unlock")
    yield "wrong-pin", leader
    leader.locator("#pin").fill("1234")
    choose(leader, "unlock")


def _afterwards(leader, player, tv):
    at(leader, "over")
    yield "last-line", leader
    tap(leader, "#beat")
    yield "unmasking", leader
    tap(leader, "#report")
    for name, page in (("over", leader), ("player-over", player), ("tv-over", tv)):
        follow(page, "over")
        expect(page.locator("#story")).to_be_attached()
        yield name, page
    table = leader.url
    leader.locator("[data-share]").click()
    expect(leader.locator("#poll")).to_have_count(0)
    yield "story", leader
    leader.goto(f"{table}/group")
    yield "group", leader
    leader.goto(table.partition("/t/")[0])
    yield "home-again", leader


def other_ways(room, names, **options):
    """Paper cards with a roll call, then both forms in which the host plays."""
    leader = room.leader(names, **options)
    table = leader.url
    choose(leader, "option:cards:paper")
    choose(leader, "option:voting:roll")
    tap(leader, "#deal")
    yield "paper-dealt", leader
    tap(leader, "#next")
    yield "paper-meet", leader
    for name in names:
        if seat(leader, name).count() and seat(leader, name).is_enabled():
            tap(leader, seat(leader, name))
    until(leader, "vote")
    tap(leader, seat(leader, names[2]))
    yield "roll-call", leader

    leader = room.leader([], **options)
    table = leader.url
    choose(leader, "option:host:relay")
    yield "lobby-host-plays", leader
    leader.locator("#own-name").fill(names[0])
    tap(leader, "form:has(#own-name) button")
    player = room.player(table, names[1], **options)
    seat_guests(room, table, names[2:7])
    leader.reload()
    choose(leader, "cards:bug:2")
    tap(leader, "#deal")
    tap(leader, "#next")
    yield "blind-meet", leader
    while step(leader) != "vote":
        tap(leader, "#next")
    seat(leader, names[1]).click()
    tap(leader, "#next")
    tap(leader, "#next")
    yield "succession", leader
    follow(player, "succession")
    yield "successor", player

    leader.goto(f"{table}/menu")
    leader.locator("#more > summary").click()
    leader.locator("[data-open=abandon]").click()
    tap(leader, "#abandon .primary")
    follow(player, "lobby")
    yield "stopped", player
    choose(leader, "option:host:narrator")
    tap(leader, "#deal")
    yield "narrator-dealt", leader
    for _talk in ("dealt", "discuss"):
        tap(leader, "#next")
        if step(leader) == "meet":
            room.run_out_the_clock()
            follow(leader, "discuss")
    follow(player, "vote")
    tap(player, seat(player, names[3]))
    yield "phone-vote", player
    choose(player, "vote:nobody")
    room.run_out_the_clock()
    follow(leader, "verdict")
    tap(leader, "#next")
    yield "narrator-night", leader
    follow(player, "night")
    tap(player, seat(player, names[3]))
    yield "phone-night", player
    player.locator("[data-toggle]").click()
    yield "phone-night-card", player


def other_sets(room, names, **options):
    """Werewolf with every role at the largest table, then Mafia and the deck editor."""
    crowd = [f"{name[:38]} {initial}" for initial, name in product("KLMN", names)][:30]
    leader = room.leader(crowd, "/new/werewolf", **options)
    yield from _first_days("werewolf", leader, "hunter")

    for path in ("new/mafia", "rules/mafia", "rules/werewolf", "cards/werewolf"):
        leader.goto(f"{room.origin}/{path}")
        yield path, leader
    leader = room.leader(crowd[:13], "/new/mafia", **options)
    table = leader.url
    for screen, path in {"sets": "set", "role": f"role/{b'sheriff'.hex()}", "new-role": "role/new"}.items():
        leader.goto(f"{table}/{path}")
        leader.evaluate(UNFOLD)
        yield screen, leader
    leader.locator("#role-form [name=title]").fill(names[0][:12])
    tap(leader, "#role-form .primary")
    yield from _first_days("mafia", leader, "don")


def _first_days(game, leader, suspect):
    """From the lobby to the first morning after a vote, stopping once at each call and kind of step."""
    at(leader, "lobby")
    leader.locator("#edit-deck > summary").click()
    for role in leader.locator(".deck .absent").evaluate_all("rows => rows.map(row => row.id)"):
        tap(leader, f"#{role.replace('role', 'more', 1)}")
    choose(leader, "keep")
    expect(leader.locator("#deck .pending")).to_have_count(0)
    leader.evaluate(UNFOLD)
    yield f"{game}-lobby", leader
    tap(leader, "#deal")
    (loser,) = roles_of(leader)[suspect]
    seen = set()
    while True:
        now = step(leader)
        screen = f"{game}-{now}-{leader.locator('h1').text_content().strip() if now == 'pick' else ''}"
        if screen not in seen:
            seen.add(screen)
            yield screen.rstrip("-"), leader
        if now == "morning" and f"{game}-verdict-" in seen:
            break
        if now == "vote":
            seat(leader, loser).click()
        others = f'main button[data-seat]:enabled:not(.lit, [data-seat="{loser}"])'
        ways_on = (leader.locator(way) for way in ("#next:enabled", others, '[value$=":nobody"]'))
        tap(leader, next(way for way in ways_on if way.count()).first)
    leader.locator("[data-open=rulings]").click()
    yield f"{game}-rulings", leader
    _end_in_a_draw(leader)
    yield f"{game}-over", leader


def club_and_one_phone(room, names, **options):
    """A club's first day and night, then a night on one phone."""
    ten = [f"{name[:38]} {initial}" for initial, name in product("KL", names)][:10]
    judge = room.leader(ten, "/new/sport", **options)
    tap(judge, "#deal")
    for _speaker in range(2):
        tap(until(judge, "discuss"), judge.locator("main button[data-seat]:enabled:not(.lit)").first)
        tap(judge, "#next")
    yield "speech", judge
    judge.locator(".fouls").click()
    yield "fouls", judge
    choose(judge, "foul:3")
    yield "hands", until(judge, "vote")
    choose(judge, judge.locator("[value^='hands:']").last.get_attribute("value"))
    tap(until(judge, "pick"), judge.locator("main button[data-seat]:enabled").first)
    yield "best-move", until(judge, "best_move")
    _end_in_a_draw(judge)
    yield "score-sheet", judge
    table = judge.url
    judge.locator("a[href$='/protocol']").click()
    expect(judge.locator(".protocol")).to_be_visible()
    yield "protocol", judge
    judge.goto(f"{table}/group")
    yield "season", judge

    phone = room.leader(names[:7], "/new/werewolf", **options)
    choose(phone, "option:host:shared")
    tap(phone, "#deal")
    yield "ready", phone
    tap(phone, "#next")
    yield "cover", phone
    tap(phone, "#open-turn")
    phone.evaluate("document.getAnimations().forEach(animation => animation.finish())")
    yield "turn", phone


def _end_in_a_draw(leader):
    leader.goto(f"{leader.url}/menu")
    leader.locator("#more > summary").click()
    leader.locator("[data-open=draw]").click()
    tap(leader, "#draw .primary")
    expect(leader.locator("[data-share]")).to_be_attached()


TOURS = (public_pages, led_game, other_ways, other_sets, club_and_one_phone)
