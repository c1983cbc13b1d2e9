"""What a leader does with the host gone."""

import io
import json
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from moderator_app.games.shelf import GAMES
from tests.browser.room import at, button, peek, seat
from tests.cast import NAMES
from tests.pocket.leader import START, advance, app_in, go, play_until, press, start_table

WATCH_STATUS = """new MutationObserver(() => (window.said ??= new Set()).add(
  document.getElementById("status")?.textContent)).observe(document, { subtree: true, childList: true })"""


def scan(picture):
    return next((code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))), None)


def downloaded(leader, link):
    with leader.page.expect_download() as arrival:
        link.click()
    return arrival.value


def test_a_whole_game_with_a_restart_in_the_night(leader, host, browser):
    leader.context.add_init_script(WATCH_STATUS)
    app = leader.open()
    said = leader.page.evaluate("[...said].join('|')")
    assert re.search(r"only this once: \d\.\d of \d+\.\d MB", said)
    expect(leader.page.locator("#bar")).to_contain_text("Ready for use offline")
    host.stop()
    manifest = leader.context.new_cdp_session(leader.page).send("Page.getAppManifest")["manifest"]
    assert (manifest["startUrl"], manifest["scope"], manifest["id"]) == (host.url,) * 3

    button(start_table(app), "Deal").click()
    at(app, "dealt")
    seat(app, "Cleo").click()
    app.locator("[data-qr]").evaluate("image => image.decode()")
    link = scan(leader.page.screenshot())
    button(app, "Scanned").click()
    expect(seat(app, "Cleo")).to_contain_class("lit")

    play_until(app, "pick")
    advance(app)
    night = app.inner_text("main")
    app = leader.kill().open()
    expect(app.locator("main")).to_have_text(night, use_inner_text=True)
    play_until(app, "over")
    record = json.loads(
        downloaded(leader, app.get_by_role("link", name="Download the record")).path().read_text()
    )

    host.start().asked.clear()
    with browser.new_context() as player:
        card = player.new_page()
        card.goto(link)
        assert peek(card)[0] == record["players"][NAMES.index("Cleo")]["role"]
        expect(card.locator("h1")).to_contain_text("Cleo")
        assert card.url == f"{host.url}card.html"
    assert not any(link.partition("#")[2][:12] in path for path in host.asked)


def test_every_game_and_page_opens_in_russian_and_a_backup_comes_back(leader, host, pocket):
    app = leader.open()
    host.stop()
    app.locator("#languages > summary").click()
    app.get_by_role("link", name="Русский").click()
    expect(app.locator("html")).to_have_attribute("lang", "ru")
    pages = [rule.rule for rule in pocket.bridge.app.url_map.iter_rules() if "GET" in rule.methods]
    for game in GAMES:
        table = start_table(go(app, f"/new/{game}"), NAMES[:5]).url.rpartition("/")[2]
        paths = [path for page in pages if "<" not in (path := page.replace("<code>", table))]
        script = """(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status < 500 || url))"""
        assert set(app.evaluate(script, [f"{host.url}app{path}" for path in paths])) == {True}

    backup = downloaded(leader, go(app, "/backup").get_by_role("link", name="Сохранить копию"))
    assert re.fullmatch(r"moderator-[\d-]+\.db", backup.suggested_filename)
    start_table(go(app, "/"), ["Zed", "Yan"])
    go(app, "/backup").locator("main summary").click()
    app.locator("#backup").set_input_files(backup.path())
    button(app, "Восстановить").click()
    expect(app.locator("main")).to_contain_text("Копия восстановлена")

    leader.page.reload()
    app = go(app_in(leader.page), "/")
    expect(app.get_by_text("Ada, Ben")).to_have_count(len(GAMES))
    expect(app.get_by_text("Zed")).to_have_count(1)
    at(go(app, f"/t/{table}"), "lobby")


def test_an_own_role_is_rated_saved_dealt_and_scanned(leader, host):
    title, words = "<b>Рыцарь", "Каждую ночь заслоняйте щитом одного жителя. Себя защищать нельзя."
    app = start_table(go(leader.open(), "/new/werewolf"))
    host.stop()
    app.locator("#edit-deck > summary").click()
    app.get_by_role("link", name="Add a role").click()
    app.locator("#own-role > summary").click()
    app.get_by_label("Role’s name").fill(title)
    app.get_by_label("Protects a player").check()
    app.locator("#finer summary").click()
    app.get_by_label("On the card").fill(words)
    button(app, "Add it").click()
    expect(app.locator("#odds")).to_contain_text("±", timeout=START)
    app.locator("#edit-deck > summary").click()
    app.locator("#decks summary").click()
    deck = downloaded(leader, app.get_by_role("link", name="Save it as a file")).path()

    start_table(go(app, "/new/werewolf"))
    table = app.url.partition("/app")[2]
    app.locator("#edit-deck > summary").click()
    app.locator("#decks summary").click()
    app.get_by_label("Deck file").set_input_files(deck)
    press(app, "[value=load]")
    advance(app)
    record = app.evaluate("async (url) => (await fetch(url)).json()", f"{app.url}/record.json")
    own = next(
        each["name"] for each in record["players"] if each["role"] not in GAMES["werewolf"].role_titles
    )
    seat(app, own).click()
    app.locator("[data-qr]").evaluate("image => image.decode()")
    link = scan(leader.page.screenshot())
    play_until(go(app, table), "over")
    expect(app.locator("#story")).to_contain_text(title)

    host.start()
    leader.page.goto(link)
    assert peek(leader.page)[1].split("\n")[:3] == [title, "", words]
    expect(leader.page.locator("[data-hold]")).to_have_css("background-color", "rgb(24, 27, 58)")


def test_the_reason_is_given_where_it_cannot_run(browser, host):
    with browser.new_context(locale="ru") as context:
        page = context.new_page()
        page.goto(host.url.replace("localhost", "table.test"))
        expect(page.locator("#status")).to_contain_text("https://")
        page.add_init_script("delete window.WebAssembly")
        page.goto(host.url)
        expect(page.locator("#status")).to_contain_text("в нём нет WebAssembly")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url)
        expect(page.get_by_text("JavaScript is off")).to_be_visible()


def test_a_deal_is_resumed_offline_in_other_engines(new_phone, host):
    def use(selector, act="found.click()"):
        """From the shell, since WebKit's driver loses a frame that navigates."""
        script = f"""const page = document.querySelector("#page[hidden] ~ iframe").contentDocument;
          const found = page.readyState === "complete" && page.querySelector(arguments[0]);
          return Boolean(found) && ({act}) !== false"""
        phone.until(lambda: phone.run(script, selector), selector)

    phone = new_phone(host.url)
    use("textarea[name=names]", f"found.value = '{', '.join(NAMES)}'")
    host.stop()
    use("form[action$='/tables'] .primary")
    use("#deal")
    use("[data-step=dealt]", "true")
    phone.open("about:blank").open(host.url)
    use("[data-step=dealt] [data-seat=Ben]")
    use("[data-qr]", "found.naturalWidth > 0")
    link = phone.until(lambda: scan(phone.driver.get_screenshot_as_png()), "a painted code")

    host.start()
    phone.open(link).sees("h1", "Ben").click("[data-toggle]").find("[data-role] h2")


def test_practice_and_the_lesson_run_offline(leader, host):
    app = leader.open()
    host.stop()
    app.locator("#practice").click()
    at(app, "dealt")
    app.wait_for_load_state()
    button(app, "Teach the table").click()
    expect(app.locator("main")).to_contain_text("You win")
    play_until(app, "over")
    expect(app.get_by_role("link", name="Lead a real table")).to_be_visible()


def test_an_iphone_is_asked_to_keep_the_games_after_one_and_led_to_a_backup_if_it_will_not(leader):
    leader.context.add_init_script("""navigator.standalone = false; window.asked = 0;
        if (navigator.storage) navigator.storage.persist = async () => asked++ < 0;""")
    app = start_table(leader.open())
    advance(app)
    assert app.evaluate("asked") == 0
    play_until(app, "over")
    if app.locator("#report").count():
        press(app, "#report")
    expect(app.locator("#at-risk")).to_contain_text("Add to Home Screen", use_inner_text=True)
    assert app.evaluate("asked") == 1
    expect(go(app, "/").locator("#at-risk")).to_be_visible()
    assert downloaded(leader, app.locator("#at-risk a")).suggested_filename.endswith(".db")


def test_a_code_scans_under_forced_dark_colours_and_a_double_tap_on_scanned_presses_nothing_else(leader):
    app = start_table(leader.open())
    advance(app)
    leader.page.emulate_media(forced_colors="active", color_scheme="dark")
    leader.context.new_cdp_session(leader.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    seat(app, "Cleo").click()
    app.locator("[data-qr]").evaluate("image => image.decode()")
    assert "card.html#" in scan(leader.page.screenshot())

    leader.page.emulate_media(forced_colors="none")
    # The second tap comes at the worst moment: as soon as the next page has its button.
    leader.context.add_init_script("""new MutationObserver((_changes, observer) => {
        const box = document.querySelector(".dock .primary")?.getBoundingClientRect();
        if (!box || !document.styleSheets.length) return;
        window.hit = document.elementFromPoint(box.x + box.width / 2, box.y + 20)?.closest("button, a");
        observer.disconnect();
    }).observe(document, { subtree: true, childList: true })""")
    button(app, "Scanned").click()
    expect(seat(app, "Cleo")).to_contain_class("lit")
    assert app.evaluate("hit === null")
