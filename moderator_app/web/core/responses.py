"""What every reply gets: security headers, no caching, compression."""

import gzip

from flask import Flask, Response, request

CSP = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_SMALLEST_TO_COMPRESS = 400


def accepts_gzip() -> bool:
    return bool(request.accept_encodings["gzip"])


def init_app(app: Flask) -> None:
    @app.after_request
    def finish(response: Response) -> Response:
        headers = response.headers
        # By this a page tells the app's replies from those of a proxy, a tunnel or a hotel's Wi-Fi.
        if request.endpoint != "assets.static":
            headers["X-Moderator"] = "1"
        if "Cache-Control" in headers:
            return response
        headers["Cache-Control"] = "no-store"
        if response.status_code == 204:
            return response
        headers["Content-Security-Policy"] = CSP
        headers["X-Content-Type-Options"] = "nosniff"
        # Not no-referrer, which turns Origin into null on form posts.
        headers["Referrer-Policy"] = "same-origin"
        body = response.get_data()
        if len(body) >= _SMALLEST_TO_COMPRESS and accepts_gzip():
            response.set_data(gzip.compress(body, compresslevel=5, mtime=0))
            headers["Content-Encoding"] = "gzip"
        return response
