"""One seat's briefing, behind its lock."""

from flask import abort, g, request

from moderator_app.games.betrayal import briefings
from moderator_app.games.betrayal.briefings import Access
from moderator_app.games.betrayal.game import Betrayal
from moderator_app.games.betrayal.state import Haunt, Step
from moderator_app.games.betrayal.taps import Unlocked
from moderator_app.games.game import Tap
from moderator_app.refusal import Refusal
from moderator_app.tables import codes, pins
from moderator_app.text import _
from moderator_app.web.core.caller import Caller
from moderator_app.web.core.rendering import go_to
from moderator_app.web.core.routing import Screen, path_of
from moderator_app.web.pages.betrayal_pages import shared_seats


class Door:
    """Turns away every phone but the reader's. A PIN opens it for one page, until that is closed."""

    def __init__(self, caller: Caller, seat: str) -> None:
        seats = {str(index): index for index in range(len(caller.table.players))}
        if caller.game.id != Betrayal.id or seat not in seats:
            abort(404)
        state = caller.live.state
        if state is None or state.step is not Step.HAUNT:
            abort(go_to(path_of(caller, "")))
        self.caller, self.seat = caller, seats[seat]
        shared = caller.leads and self.seat in shared_seats(caller.table)
        if not (shared or caller.viewer.seat == self.seat):
            abort(403)
        self.access = briefings.access(self.haunt, self.seat, caller.phone, shared)
        self.may_reset = briefings.may_reset(self.haunt, self.seat, caller.phone)
        shown = g.get("briefing_key") or request.form.get("key", "")
        self.has_key = self.access is Access.ASK_PIN and codes.same(shown, self.key)
        self.is_open = self.access is Access.OPEN or self.has_key

    @property
    def haunt(self) -> Haunt:
        haunt: Haunt = self.caller.live.state.haunt
        return haunt

    @property
    def key(self) -> str:
        """Kept in the opened page's forms in the PIN's place, and so gone when the page is."""
        return codes.sign("briefing", self.caller.phone, str(self.seat), self.haunt.locks[self.seat].pin)

    def take(self, tap: Tap) -> None:
        table, typed = self.caller.table, tap.fields.get("pin", "")
        match tap.verb:
            case "pin" if self.is_open:
                self._act(Unlocked("lock", seat=self.seat, pin=pins.digest(table, typed)))
            case "pin" if self.access is Access.ASK_PIN:
                pins.check(table, typed, self.haunt.locks[self.seat].pin, lock=str(self.seat))
            case "pin" | "reset" if self.may_reset:
                self._act(Unlocked("reset", seat=self.seat, pin=pins.digest(table, typed)))
            case "goal" | "note" | "strike" | "unmask" if self.is_open:
                self._act(Unlocked(tap.verb, tap.args, tap.fields, self.seat))
            case _verb:
                raise Refusal(_("This briefing is locked."))
        # For the page that answers this tap.
        g.briefing_key = self.key

    def draw(self) -> Screen:
        return Screen(
            "betrayal/briefing.html",
            {
                "seat": self.seat,
                "access": self.access,
                "may_reset": self.may_reset,
                "mine": briefings.briefing(self.caller.live.state, self.seat) if self.is_open else None,
                "key": self.key if self.has_key else "",
            },
        )

    def _act(self, tap: Unlocked) -> None:
        self.caller.live.act(self.caller.viewer, tap)
