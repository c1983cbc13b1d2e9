"""What makes the app installable: its manifest, its service worker and its page for no network."""

import json

from flask import Blueprint, Response

from moderator_app.text import _
from moderator_app.web.core.assets import asset, url
from moderator_app.web.core.rendering import render
from moderator_app.web.core.visitor import choose_language, reachable

blueprint = Blueprint("install", __name__)

INK = "#14161f"


@blueprint.get("/manifest.webmanifest")
@reachable
def manifest() -> Response:
    icons = [("192", "192", "any"), ("512", "512", "any"), ("maskable", "512", "maskable")]
    body = {
        "id": url("/"),
        "lang": choose_language(),
        "name": "Moderator",
        "short_name": "Moderator",
        "description": str(_("Lead a hidden-role game from your phone.")),
        "start_url": url("/"),
        "scope": url("/"),
        "display": "standalone",
        "background_color": INK,
        "theme_color": INK,
        "icons": [
            {
                "src": asset(f"icons/app-{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": use,
            }
            for name, size, use in icons
        ],
    }
    return Response(json.dumps(body), mimetype="application/manifest+json")


@blueprint.get("/sw.js")
@reachable
def service_worker() -> Response:
    """At the root, so that its scope is the whole app. Its text changes with the build and the language."""
    response = render("sw.js")
    response.mimetype = "text/javascript"
    return response


@blueprint.get("/offline")
@reachable
def offline() -> Response:
    return render("home/offline.html")
