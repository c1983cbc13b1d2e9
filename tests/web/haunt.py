"""Betrayal tables, as far as a test needs them played."""

from tests.web.phone import Phone, join, start_table

NAMES = ["Ada", "Ben", "Cleo", "Dev"]


def in_the_house(app):
    """Ada hosts and plays. Dev has no phone."""
    host = start_table(app, NAMES, "betrayal").tap("Join", name="Ada")
    ben, cleo = join(app, host, ["Ben", "Cleo"]).values()
    return host.tap("Enter the house"), ben.open(), cleo.open()


def haunted(app, selector="explorer:1"):
    host, ben, cleo = in_the_house(app)
    host.send("tap", "wake:0").tap("pin:0", pin="1111").tap("pin:3", pin="4711")
    host.tap(f"haunt:{selector}", number="#12")
    return host, ben.open(), cleo.open()


def briefing(phone, seat):
    return phone.open(f"{phone.table}/briefing/{seat}")


def take_seat(app, host, seat_id):
    ticket = host.open(host.table).send("invite", f"seat:{seat_id}").page.select_one("[data-ticket]").text
    phone = Phone(app).open(f"/k/{ticket.replace('-', '')}")
    return phone.post(phone.path, {"csrf": phone.page.select_one("[name=csrf]")["value"]})
