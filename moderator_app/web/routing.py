"""The two kinds of route at a table: a screen, which stays live, and an action, which is a tap.

Both name their audience. An action runs under the table's lock and is committed before it is answered.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from flask import Blueprint, Response, abort, request
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.game import Tap
from moderator_app.refusal import Refusal
from moderator_app.tables.models import db
from moderator_app.text import Text, _
from moderator_app.web.errors import status_of
from moderator_app.web.pages import go_to, is_htmx, render
from moderator_app.web.table_page import TablePage
from moderator_app.web.visit import Audience, Visit, note_presence, open_visit
from moderator_app.web.visitor import reachable


@dataclass(frozen=True, slots=True)
class Drawing:
    template: str
    context: dict[str, object] = field(default_factory=dict)


# A screen is named by its path below the table, such as "menu" or "invite/7". The table's own is "".
Screen = Callable[[Visit, str], Drawing]
# Returns the screen to show next, or None to stay on this one.
Action = Callable[[Visit, Tap], str | None]

_screens: dict[str, tuple[Audience, Screen]] = {}


def screen(
    blueprint: Blueprint, name: str, audience: Audience, detail: bool | str = False
) -> Callable[[Screen], Screen]:
    """With `detail` the path has one more part. A string gives that part's own rule."""

    def register(draw: Screen) -> Screen:
        _screens[name] = audience, draw

        @reachable
        def view(code: str, **parts: object) -> BaseResponse:
            if code != code.upper():
                return go_to(f"/t/{code.upper()}") if code.isascii() and code.isalpha() else abort(404)
            visit = open_visit(code, as_tv=name == "tv")
            if visit.passing and name:
                return go_to(path_of(visit, ""))
            if not visit.is_among(audience):
                abort(403)
            return draw_screen(visit, "/".join([name, *map(str, parts.values())]))

        rule = f"/t/<code>/{name}/{'<detail>' if detail is True else detail or ''}".rstrip("/")
        blueprint.add_url_rule(rule, draw.__name__, view)
        return draw

    return register


def action(
    blueprint: Blueprint, name: str, audience: Audience, repeatable: bool = False, redirects: bool = True
) -> Callable[[Action], Action]:
    """An action that is not `repeatable` is taken only from a form drawn at the present step.

    Without `redirects` even a plain form gets its page in the reply: one that a PIN opened has no address.
    """

    def register(act: Action) -> Action:
        @reachable
        def view(code: str, **_parts: object) -> BaseResponse:
            visit = open_visit(code, writing=True)
            on = request.form.get("on", "")
            if not visit.is_among(audience):
                return redraw(visit, on, 403, _("This phone cannot do that at this table."))
            if not repeatable and request.form.get("at") != visit.at:
                return _stale(visit, on)
            try:
                following = act(visit, _tap())
            except Refusal as refusal:
                db.session.rollback()
                return redraw(open_visit(code), on, status_of(refusal), refusal.reason)
            if not repeatable:
                visit.count_tap()
            note_presence(visit.table)
            visit.sitting.commit()
            visit.look_again()
            if (is_htmx() or not redirects) and following in (None, on):
                return redraw(visit, on)
            return go_to(path_of(visit, on if following is None else following))

        blueprint.add_url_rule(f"/t/<code>/{name}", act.__name__, view, methods=["POST"])
        return act

    return register


def path_of(visit: Visit, name: str) -> str:
    return f"/t/{visit.table.code}/{name}".rstrip("/") if _may_see(visit, name) else f"/t/{visit.table.code}"


def redraw(visit: Visit, name: str, status: int = 200, notice: Text | None = None) -> BaseResponse:
    """The screen that the phone is on or, if it has lost the right to that, the table's own."""
    if _may_see(visit, name):
        return draw_screen(visit, name, status, notice)
    return go_to(path_of(visit, "")) if status == 200 else draw_screen(visit, "", status, notice)


def draw_screen(visit: Visit, name: str, status: int = 200, notice: Text | None = None) -> Response:
    kind, _slash, detail = name.partition("/")
    drawing = _screens[kind][1](visit, detail)
    return render(drawing.template, status, notice, page=TablePage(visit, name), **drawing.context)


def _may_see(visit: Visit, name: str) -> bool:
    kind, _slash, detail = name.partition("/")
    plain = detail.isascii() and (detail.isalnum() or not detail)
    return plain and kind in _screens and visit.is_among(_screens[kind][0])


def _stale(visit: Visit, on: str) -> BaseResponse:
    counted = request.form.get("at", "").rpartition(".")[2] != visit.at.rpartition(".")[2]
    if counted and "X-Retry" in request.headers:
        # The tap did land, and only its reply was lost.
        return redraw(visit, on)
    return redraw(visit, on, 409, _("The table had moved on, so that tap changed nothing."))


def _tap() -> Tap:
    uploads = {name: file.read() for name, file in request.files.items() if file}
    return Tap.of(request.form.get("do", ""), request.form.to_dict(), uploads)
