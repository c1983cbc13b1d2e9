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
from moderator_app.web.betrayal_pages import shared_seats
from moderator_app.web.pages import go_to
from moderator_app.web.routing import Drawing, path_of
from moderator_app.web.visit import Visit


class Door:
    """Turns away every phone but the reader's. A PIN opens it for one page, until that is closed."""

    def __init__(self, visit: Visit, seat: str) -> None:
        seats = {str(index): index for index in range(len(visit.table.players))}
        if visit.game.id != Betrayal.id or seat not in seats:
            abort(404)
        state = visit.sitting.state
        if state is None or state.step is not Step.HAUNT:
            abort(go_to(path_of(visit, "")))
        self.visit, self.seat = visit, seats[seat]
        shared = visit.leads and self.seat in shared_seats(visit.table)
        if not (shared or visit.viewer.seat == self.seat):
            abort(403)
        self.access = briefings.access(self.haunt, self.seat, visit.phone, shared)
        self.may_reset = briefings.may_reset(self.haunt, self.seat, visit.phone)
        shown = g.get("briefing_key") or request.form.get("key", "")
        self.has_key = self.access is Access.ASK_PIN and codes.same(shown, self.key)
        self.is_open = self.access is Access.OPEN or self.has_key

    @property
    def haunt(self) -> Haunt:
        haunt: Haunt = self.visit.sitting.state.haunt
        return haunt

    @property
    def key(self) -> str:
        """Kept in the opened page's forms in the PIN's place, and so gone when the page is."""
        return codes.sign("briefing", self.visit.phone, str(self.seat), self.haunt.locks[self.seat].pin)

    def take(self, tap: Tap) -> None:
        table, typed = self.visit.table, tap.fields.get("pin", "")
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

    def draw(self) -> Drawing:
        return Drawing(
            "betrayal/briefing.html",
            {
                "seat": self.seat,
                "access": self.access,
                "may_reset": self.may_reset,
                "mine": briefings.briefing(self.visit.sitting.state, self.seat) if self.is_open else None,
                "key": self.key if self.has_key else "",
            },
        )

    def _act(self, tap: Unlocked) -> None:
        self.visit.sitting.act(self.visit.viewer, tap)
