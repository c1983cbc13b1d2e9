"""The bridge on this machine's Python, for what needs no browser. A `Phone` takes it for an app."""

import json

from werkzeug import Client, Request, Response

from moderator_app.pocket.bridge import Bridge
from moderator_app.storage.models import db


class Pocket:
    def __init__(self, folder):
        folder.mkdir()
        self.bridge = Bridge(str(folder / "moderator.db"), "http://table.test", "{}")

    def test_client(self):
        @Request.application
        def forward(request):
            headers = json.dumps(
                [pair for pair in request.headers if pair[0] not in ("Host", "Content-Length")]
            )
            status, replied, body = self.bridge.answer(
                request.method, request.url, headers, request.get_data()
            )
            return Response(body, status, replied)

        return Client(forward)

    def close(self):
        with self.bridge.app.app_context():
            db.engine.dispose()
