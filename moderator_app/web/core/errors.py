"""Errors in words that a guest can act on, and logged without a secret."""

from functools import lru_cache

from flask import Flask, Response, current_app
from sqlalchemy.exc import DatabaseError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from werkzeug.exceptions import HTTPException

from moderator_app.logs import without_secrets
from moderator_app.refusal import Refusal
from moderator_app.storage.health import DatabaseDamaged, DatabaseGone, cause_of, is_damage
from moderator_app.tables import clock
from moderator_app.tables.rate_limits import TooMany
from moderator_app.text import Text, _
from moderator_app.web.core.rendering import is_htmx, render
from moderator_app.web.core.visitor import ForeignForm, choose_language, csrf_token

_MESSAGES = {
    403: _("This page is for another phone. If you lead this table, use your recovery code."),
    404: _("There is nothing here. Check the code or the link; the table may have been deleted."),
    413: _("That is too much to send at once. Send a shorter list or a smaller file."),
}
# InternalError is what a PostgreSQL that has turned read-only raises.
_OUTAGES = (OperationalError, InterfaceError, InternalError, PoolTimeout)


def status_of(refusal: Refusal) -> int:
    return 429 if isinstance(refusal, TooMany) else 422


def _page(status: int, message: Text) -> Response:
    if is_htmx() and (status >= 500 or status == 413):
        # The page stays as it is, with all that was typed, and shows this in its banner.
        choose_language()
        return Response(str(message), status, {"X-Reason": "1"}, mimetype="text/plain")
    return render("error.html", status, message=message)


def _refused(refusal: Refusal) -> Response:
    return _page(status_of(refusal), refusal.reason)


def _foreign_form(_error: ForeignForm) -> Response:
    response = _page(403, _("That form was out of date, or this browser blocks cookies. Go back and reload."))
    # Only our own pages can read this. They send the tap again with it.
    response.headers["X-CSRF"] = csrf_token()
    return response


def _http_error(error: HTTPException) -> Response:
    status = error.code or 400
    return _page(status, _MESSAGES.get(status, _("That request made no sense here. Go back and try again.")))


@lru_cache(maxsize=8)
def _log_fault(message: str, cause: str, _minute: float) -> None:
    """Once a minute, though every phone keeps asking."""
    current_app.logger.error(message, cause)


def _storage_error(error: Exception) -> Response:
    """With 503 a page keeps its tap, and sends it again until the fault is mended."""
    if isinstance(error, DatabaseGone):
        logged = "The database is gone: %s. Put it back, or restart the server."
        shown = _("The server cannot save: its data was deleted or replaced. Tell whoever runs it.")
    elif is_damage(error):
        logged = "The database is damaged: %s. Stop the server and restore a backup."
        shown = _("The server’s database is damaged. Whoever runs it needs to restore a backup.")
    elif isinstance(error, _OUTAGES):
        logged = "The database is unavailable: %s"
        shown = _("The server cannot save: its disk is full or its database is away. Nothing is lost.")
    else:
        return _crash(error)
    _log_fault(logged, cause_of(error), clock.now() // 60)
    return _page(503, shown)


def _crash(error: Exception) -> Response:
    if current_app.testing:
        raise error
    current_app.logger.error("Unhandled error", exc_info=error)
    return _page(500, _("Something broke on our side. Your game is saved up to the last step."))


def init_app(app: Flask) -> None:
    app.logger.addFilter(without_secrets)
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(ForeignForm, _foreign_form)
    app.register_error_handler(HTTPException, _http_error)
    for kind in (*_OUTAGES, DatabaseError, DatabaseGone, DatabaseDamaged):
        app.register_error_handler(kind, _storage_error)
    app.register_error_handler(Exception, _crash)
