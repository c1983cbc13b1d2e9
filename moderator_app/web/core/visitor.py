"""Who is asking: the phone's cookie, its language and its proof that a form is ours."""

import secrets
from collections.abc import Callable
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TypeVar

from flask import Flask, Request, Response, abort, current_app, g, request
from flask.sessions import SessionInterface

from moderator_app.network import is_local
from moderator_app.tables import codes
from moderator_app.text import LANGUAGES, language

PHONE_COOKIE = "phone"
LANGUAGE_COOKIE = "language"
# The longest that browsers keep a cookie.
_COOKIE_SECONDS = 400 * 86400

F = TypeVar("F", bound=Callable[..., object])

_reachable: set[Callable[..., object]] = set()


class ForeignForm(Exception):
    """A POST without this phone's token: forged, or sent from a page older than the cookie."""


class _NoSession(SessionInterface):
    """The phone's cookie is all that is kept. Flask would set up a signed session for every request."""

    def open_session(self, app: Flask, request: Request) -> None:
        return None


def reachable(view: F) -> F:
    """Marks a view that is public or checks its own audience. Any other view is refused."""
    _reachable.add(view)
    return view


def phone_id(cookie: str) -> str:
    """A hash, so the database holds nothing to sign in with."""
    return sha256(cookie.encode(errors="replace")).hexdigest()[:32]


def phone() -> str:
    if "phone" not in g:
        key = request.cookies.get(PHONE_COOKIE, "")
        if len(key) < 22:
            key = g.new_phone_key = secrets.token_urlsafe(16)
        g.phone = phone_id(key)
    return str(g.phone)


def csrf_token() -> str:
    if "csrf" not in g:
        g.csrf = codes.sign("csrf", phone())
    return str(g.csrf)


def client_address() -> str:
    """One IPv6 customer has a whole /64."""
    client, proxy = request.remote_addr or "", current_app.config["MODERATOR"].trusted_proxy
    # Only the last entry is the proxy's own word.
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    if forwarded and (proxy in ("*", client) if proxy else is_local(client)):
        client = _without_port(forwarded)
    try:
        address = ip_address(client)
    except ValueError:
        return client
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return str(address)


def _without_port(address: str) -> str:
    if address.startswith("["):
        return address[1:].partition("]")[0]
    return address.partition(":")[0] if address.count(":") == 1 else address


def choose_language() -> str:
    if "language" not in g:
        g.language = _wanted_language()
    language.set(g.language)
    return language.get()


def _wanted_language() -> str:
    chosen = request.args.get("lang") or request.cookies.get(LANGUAGE_COOKIE)
    if chosen not in LANGUAGES:
        # Werkzeug's best_match would prefer an exact "en" far down the list to a leading "ru-RU".
        wanted = (
            tag.replace("_", "-").partition("-")[0].lower()
            for tag, quality in request.accept_languages
            if quality
        )
        chosen = next((code for code in wanted if code in LANGUAGES), "en")
    return chosen


def set_cookie(response: Response, name: str, value: str) -> None:
    secure = request.is_secure or (current_app.config["MODERATOR"].public_url or "").startswith("https:")
    response.set_cookie(name, value, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure)


def init_app(app: Flask) -> None:
    app.session_interface = _NoSession()

    @app.before_request
    def guard() -> None:
        endpoint = request.endpoint
        if endpoint is None:
            return
        if app.view_functions[endpoint] not in _reachable:
            abort(403)
        if request.method == "POST":
            choose_language()
            if not codes.same(request.form.get("csrf", ""), csrf_token()):
                raise ForeignForm

    @app.after_request
    def keep_phone(response: Response) -> Response:
        # Home renews the cookie, so a group that keeps meeting is never forgotten.
        renewed = request.endpoint == "home.home" and request.cookies.get(PHONE_COOKIE)
        if key := g.get("new_phone_key") or renewed:
            set_cookie(response, PHONE_COOKIE, key)
        return response
