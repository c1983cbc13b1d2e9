import pytest

from moderator_app.tables.timers import MOST_UNATTENDED
from tests.cast import NAMES
from tests.web.leading import until
from tests.web.phone import Phone, start_table


def reading(phone):
    return phone.open().page.select_one("[role=timer]").text


def test_every_phone_reads_the_servers_deadline(app, leader, frozen):
    until(leader, "discuss").tap("start:180")
    frozen.advance(60)
    assert reading(leader) == reading(Phone(app).open(f"{leader.table}/tv")) == "2:00"


def test_a_timer_pauses_gains_thirty_seconds_and_resumes(leader, frozen):
    until(leader, "discuss").tap("start:180").tap("Pause")
    frozen.advance(600)
    leader.tap("+30 s").tap("Resume")
    frozen.advance(10)
    assert reading(leader) == "3:20"


def test_a_timer_never_advances_the_game(leader, frozen):
    until(leader, "discuss").tap("speakers:30")
    frozen.advance(3600)
    assert (leader.poll(), reading(leader), leader.step) == (False, "0:00", "discuss")
    assert "Speaking: Ada" in leader.text
    assert "Speaking: Ben" in leader.tap("Pass the floor").text
    assert reading(leader) == "0:30"


def test_any_phones_poll_moves_a_narrated_game_on_unless_it_is_paused(leader, players, frozen):
    leader.tap("option:host:narrator").tap("Deal").tap("Next").tap("Pause")
    player = players["Gus"].open()
    frozen.advance(600)
    assert not player.poll()
    leader.tap("Resume")
    frozen.advance(21)
    assert player.poll()
    assert player.step == "discuss"


@pytest.mark.parametrize(("leaver", "order"), [(3, "Ben Cleo Eli"), (0, "Ben Cleo Dev"), (1, "Cleo Dev Eli")])
def test_a_removal_during_speeches_skips_nobody(app, rig, leaver, order):
    rig(["developer"] * 6 + ["bug", "bug", "travel_manager"])
    leader = until(start_table(app, NAMES), "discuss").tap("speakers:30").tap("Pass the floor")
    leader.send("tap", "remove", seat=leaver)
    for name in order.split():
        assert f"Speaking: {name}" in leader.text
        leader.tap("Pass the floor")


def test_a_clock_set_back_an_hour_stalls_no_narrated_step(leader, players, frozen):
    leader.tap("option:host:narrator").tap("Deal").tap("Next")
    player = players["Gus"].open()
    frozen.advance(-3600)
    assert reading(player) == "0:20"
    frozen.advance(21)
    assert player.poll()
    assert player.step == "discuss"


def test_a_narrated_game_that_nobody_taps_in_pauses_itself(leader, players, frozen):
    leader.tap("option:host:narrator").tap("Deal").tap("Next")
    moments = set()
    for _step in range(2 * MOST_UNATTENDED):
        frozen.advance(1000)
        moments.add(leader.open().page.main["data-screen"])
    assert len(moments) == MOST_UNATTENDED
    assert "nobody has tapped" in leader.text
    leader.tap("Resume")
    frozen.advance(1000)
    assert leader.open().page.main["data-screen"] not in moments
    assert "Paused" not in leader.text


def test_a_timer_takes_any_length_and_the_hosts_next_table_remembers_it(leader, frozen):
    until(leader, "discuss").tap("Start for the whole table", minutes=" 7", seconds="15")
    assert reading(leader) == "7:15"
    leader.tap("Stop").tap("Start for each speaker", seconds="90").tap("Stop")
    assert "one second to one hour" in leader.tap("Start for each speaker", minutes="61").notice
    until(leader.open("/").tap("Start table", names=", ".join(NAMES)), "discuss")
    assert [button["value"] for button in leader.page.select("#timers [value][name=do]")] == [
        "start:180",
        "start:435",
        "speakers:90",
    ]


def test_the_floor_is_given_to_anyone_who_is_in_and_passes_on_from_there(app, leader, frozen):
    until(leader, "discuss").send("timer", "floor:4")
    assert "Speaking: Eli" in Phone(app).open(f"{leader.table}/tv").text
    assert "Speaking: Fay" in leader.tap("Pass the floor").text
    assert leader.send("timer", "floor:9").status == 422


@pytest.mark.parametrize("slip", [("tap", "next"), ("deal", "")])
def test_undo_puts_a_running_timer_back(leader, frozen, slip):
    until(leader, "discuss").tap("speakers:30").tap("Pass the floor")
    frozen.advance(10)
    leader.send(*slip)
    frozen.advance(5)
    leader.undo()
    frozen.advance(1)
    assert (leader.step, reading(leader)) == ("discuss", "0:19")
    assert "Speaking: Ben" in leader.text
