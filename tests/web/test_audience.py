"""What the TV and the players' phones draw as the leader tells the story."""

from tests.cast import NAMES
from tests.web.leading import team_wins, until, vote_out
from tests.web.phone import Phone


def cards(phone):
    """Each large card's name, and its role if it is face up."""
    return [(card.bdi.text, card.b and card.b.text) for card in phone.open().page.select(".big-card")]


def test_a_morning_reaches_the_tv_and_the_phones_beat_by_beat(app, leader, players):
    watchers = Phone(app).open(f"{leader.table}/tv"), players["Dev"]
    until(vote_out(leader, "Hana"), "pick").tap("Ivo")
    until(leader, "morning")
    seen = []
    for tap in ("next", "beat", "beat"):
        leader.send("tap", tap)
        seen.append([cards(watcher) for watcher in watchers])
    assert seen == [[[]] * 2, [[("Ivo", None)]] * 2, [[("Ivo", "Developer")]] * 2]


def test_only_the_player_who_is_voted_out_gets_a_farewell(leader, players):
    vote_out(leader, "Ivo")
    assert [name for name, phone in players.items() if phone.open().page.select(".farewell")] == ["Ivo"]
    assert "The vote went against you" in players["Ivo"].text
    until(leader, "pick")
    assert "You are out" in players["Ivo"].open().text


def test_the_unmasking_turns_one_card_at_a_time_before_the_report(app, leader, players):
    watchers = Phone(app).open(f"{leader.table}/tv"), players["Dev"]
    team_wins(leader)
    face_down = len(NAMES) - 3
    for tap, masked, report in (("unmask", face_down - 1, False), ("report", 0, True)):
        leader.send("tap", tap)
        for page in (watcher.open().page for watcher in watchers):
            assert (len(page.select(".masked")), bool(page.select("#story"))) == (masked, report)


def test_a_players_phone_follows_the_lesson_and_keeps_its_card(app, leader, players):
    until(leader, "dealt").send("tap", "teach:0")
    tv, player = Phone(app).open(f"{leader.table}/tv"), players["Dev"].open()
    assert player.page.select_one(".say").text.split() == tv.page.select_one(".say").text.split()
    assert player.role == "team_lead"
