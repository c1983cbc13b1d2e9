"""Drawing a page, whole or as the fragment that htmx swaps in."""

import re
from contextlib import suppress
from urllib.parse import SplitResult, urlsplit

from flask import Flask, Response, current_app, redirect, request
from jinja2 import StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.shelf import GAMES
from moderator_app.network import is_local, lan_addresses
from moderator_app.text import LANGUAGES, Text, listed, ngettext, translate
from moderator_app.web.assets import asset, build, url
from moderator_app.web.visitor import choose_language, csrf_token

# As in DNS. A far longer one would not fit in a QR code.
_LONGEST_HOST = 253


class _Unindent(Extension):
    """Templates are indented for their readers. Phones need not download that."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


def is_htmx() -> bool:
    return "HX-Request" in request.headers


def render(template: str, status: int = 200, notice: Text | None = None, **context: object) -> Response:
    fragment = is_htmx()
    # A swapped page keeps what was typed by itself; a whole new page has to be given it back.
    typed = request.form if status >= 400 and not fragment and status != 413 else {}
    html = current_app.jinja_env.get_template(template).render(
        context, lang=choose_language(), fragment=fragment, notice=notice, typed=typed, here=_here
    )
    return Response(html, status)


def go_to(path: str) -> BaseResponse:
    there = url(path)
    return Response(status=204, headers={"HX-Redirect": there}) if is_htmx() else redirect(there, 303)


def public_origin() -> str:
    """The start of every link that another phone must be able to open."""
    config = current_app.config["MODERATOR"]
    if config.public_url:
        return str(config.public_url).rstrip("/")
    asked = _asked_origin()
    if config.on_lan and is_local(asked.hostname or "") and (addresses := lan_addresses()):
        return f"{asked.scheme}://{addresses[0]}" + (f":{asked.port}" if asked.port else "")
    return f"{asked.scheme}://{asked.netloc}"


def _asked_origin() -> SplitResult:
    """A Host header that cannot go into a link counts as this machine."""
    with suppress(ValueError):
        asked = urlsplit(f"{request.scheme}://{request.host}")
        if asked.hostname and asked.port != 0 and len(asked.hostname) <= _LONGEST_HOST:
            return asked
    return urlsplit(f"{request.scheme}://localhost:{request.environ['SERVER_PORT']}")


def icon(name: str, sprite: str = "ui") -> Markup:
    href = asset(f"icons/{sprite}.svg")
    return Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>').format(href, name)


def _is_long(name: str) -> bool:
    """Whether a name needs smaller type to fit its button without breaking a word."""
    return len(name) > 14 or any(len(word) > 9 for word in name.split())


def post(path: str) -> Markup:
    """A form's attributes. It works without JavaScript too."""
    there = escape(url(path))
    return Markup(f'method="post" action="{there}" hx-post="{there}"')


def csrf() -> Markup:
    return Markup('<input type="hidden" name="csrf" value="{}">').format(csrf_token())


def _here() -> str:
    """The page that the phone is on. A fragment's own address is that of a tap or a poll."""
    if is_htmx():
        return "/" + request.headers.get("HX-Current-URL", "").split("/", 3)[-1]
    return url(request.full_path.rstrip("?") if request.method == "GET" else "/")


def init_app(app: Flask) -> None:
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
        "extensions": [_Unindent],
    }
    app.jinja_env.filters["listed"] = listed
    app.jinja_env.tests["long"] = _is_long
    app.jinja_env.globals.update(
        _=translate,
        ngettext=ngettext,
        zip=zip,
        url=url,
        pocket=app.config["MODERATOR"].pocket,
        asset=asset,
        build=build,
        icon=icon,
        post=post,
        csrf=csrf,
        public_origin=public_origin,
        LANGUAGES=LANGUAGES,
        GAMES=GAMES,
    )
