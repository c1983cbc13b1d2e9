"""The two kinds of route at a table: a screen, which stays live, and an action, which is a tap.

Both name their audience. An action runs under the table's lock and is committed before it is answered.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from flask import Blueprint, Response, abort, g, request
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.game import Tap
from moderator_app.refusal import Refusal
from moderator_app.storage.models import db
from moderator_app.text import Text, _
from moderator_app.web.core.caller import Audience, Caller, find_caller, note_presence
from moderator_app.web.core.errors import status_of
from moderator_app.web.core.rendering import go_to, is_htmx, render
from moderator_app.web.core.table_page import TablePage
from moderator_app.web.core.visitor import reachable


@dataclass(frozen=True, slots=True)
class Screen:
    template: str
    context: dict[str, object] = field(default_factory=dict)


# A screen is named by its path below the table, such as "menu" or "invite/7". The table's own is "".
DrawScreen = Callable[[Caller, str], Screen]
# Returns the screen to show next, or None to stay on this one.
Action = Callable[[Caller, Tap], str | None]

_screens: dict[str, tuple[Audience, DrawScreen]] = {}


def screen(
    blueprint: Blueprint, name: str, audience: Audience, detail: bool | str = False
) -> Callable[[DrawScreen], DrawScreen]:
    """With `detail` the path has one more part. A string gives that part's own rule."""

    def register(draw: DrawScreen) -> DrawScreen:
        _screens[name] = audience, draw

        @reachable
        def view(code: str, **parts: object) -> BaseResponse:
            if code != code.upper():
                return go_to(f"/t/{code.upper()}") if code.isascii() and code.isalpha() else abort(404)
            caller = find_caller(code, as_tv=name == "tv")
            if caller.passing and name:
                return go_to(path_of(caller, ""))
            if not caller.is_among(audience):
                abort(403)
            return draw_screen(caller, "/".join([name, *map(str, parts.values())]))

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
            caller = find_caller(code, writing=True)
            on = request.form.get("on", "")
            if not caller.is_among(audience):
                return redraw(caller, on, 403, _("This phone cannot do that at this table."))
            if not repeatable and request.form.get("at") != caller.at:
                return _stale(caller, on)
            try:
                following = act(caller, _tap())
            except Refusal as refusal:
                db.session.rollback()
                return redraw(find_caller(code), on, status_of(refusal), refusal.reason)
            if not repeatable:
                caller.count_tap()
            note_presence(caller.table)
            caller.live.commit()
            caller.look_again()
            if (is_htmx() or not redirects) and following in (None, on):
                return redraw(caller, on)
            return go_to(path_of(caller, on if following is None else following))

        blueprint.add_url_rule(f"/t/<code>/{name}", act.__name__, view, methods=["POST"])
        return act

    return register


def path_of(caller: Caller, name: str) -> str:
    return (
        f"/t/{caller.table.code}/{name}".rstrip("/") if _may_see(caller, name) else f"/t/{caller.table.code}"
    )


def redraw(caller: Caller, name: str, status: int = 200, notice: Text | None = None) -> BaseResponse:
    """The screen that the phone is on or, if it has lost the right to that, the table's own."""
    if _may_see(caller, name):
        return draw_screen(caller, name, status, notice)
    return go_to(path_of(caller, "")) if status == 200 else draw_screen(caller, "", status, notice)


def draw_screen(caller: Caller, name: str, status: int = 200, notice: Text | None = None) -> Response:
    kind, _slash, detail = name.partition("/")
    drawn = _screens[kind][1](caller, detail)
    page = TablePage(caller, name, tapped=request.method == "POST" and status == 200)
    g.aloud = page.language
    return render(drawn.template, status, notice, page=page, **drawn.context)


def _may_see(caller: Caller, name: str) -> bool:
    kind, _slash, detail = name.partition("/")
    plain = detail.isascii() and (detail.isalnum() or not detail)
    return plain and kind in _screens and caller.is_among(_screens[kind][0])


def _stale(caller: Caller, on: str) -> BaseResponse:
    counted = request.form.get("at", "").rpartition(".")[2] != caller.at.rpartition(".")[2]
    if counted and "X-Retry" in request.headers:
        # The tap did land, and only its reply was lost.
        return redraw(caller, on)
    return redraw(caller, on, 409, _("The table had moved on, so that tap changed nothing."))


def _tap() -> Tap:
    uploads = {name: file.read() for name, file in request.files.items() if file}
    return Tap.of(request.form.get("do", ""), request.form.to_dict(), uploads)
