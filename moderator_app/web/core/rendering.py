"""Drawing a page, whole or as the fragment that htmx swaps in."""

import re
from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, Response, current_app, g, redirect, request
from flask.templating import Environment
from jinja2 import StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.shelf import BLURBS, FOLDERS, GAMES, TITLES
from moderator_app.text import (
    LANGUAGES,
    Text,
    comma,
    full_stop,
    joined,
    listed,
    ngettext,
    run_on,
    speaking,
    translate,
)
from moderator_app.web.core.abilities import Abilities
from moderator_app.web.core.assets import asset, build, scripts, styles, url
from moderator_app.web.core.origin import public_origin
from moderator_app.web.core.shared import once
from moderator_app.web.core.visitor import choose_language, csrf_token


class _Unindent(Extension):
    """Templates are indented for their readers. Phones need not download that."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which every import in a template walks. Ours are fixed at the start."""
        return {**self.globals, **(d or {})}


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


def icon(name: str, sprite: str = "ui") -> Markup:
    return _symbol(asset(f"icons/{sprite}.svg"), name)


@lru_cache(maxsize=256)
def _symbol(href: str, name: str) -> Markup:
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


def _aloud(*sentences: object) -> str:
    with speaking(g.aloud):
        return run_on(sentences)


def _here() -> str:
    """The page that the phone is on. A fragment's own address is that of a tap or a poll."""
    if is_htmx():
        return "/" + request.headers.get("HX-Current-URL", "").split("/", 3)[-1]
    return url(request.full_path.rstrip("?") if request.method == "GET" else "/")


def init_app(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
        # Keeps every template, and so needs no lock at each include.
        "cache_size": -1,
        "extensions": [_Unindent],
    }
    app.jinja_env.filters.update(listed=listed, run_on=run_on, joined=joined, aloud=_aloud)
    app.jinja_env.tests["long"] = _is_long
    app.jinja_env.globals.update(
        _=translate,
        ngettext=ngettext,
        zip=zip,
        comma=comma,
        full_stop=full_stop,
        table_language=lambda: g.aloud,
        url=url,
        can=Abilities.of(app.config["MODERATOR"]),
        asset=asset,
        scripts=scripts,
        styles=styles,
        build=build,
        icon=icon,
        once=once,
        post=post,
        csrf=csrf,
        public_origin=public_origin,
        LANGUAGES=LANGUAGES,
        GAMES=GAMES,
        TITLES=TITLES,
        BLURBS=BLURBS,
        FOLDERS=FOLDERS,
    )
