"""Logs that are safe to paste into a bug report."""

import logging
import traceback

from flask import has_request_context, request


def without_secrets(record: logging.LogRecord) -> bool:
    """Leaves of an exception its type and its frames.

    Its message may quote a role, and Flask names the URL beside it, which may be a ticket.
    """
    error = record.exc_info and record.exc_info[1]
    if error:
        place = request.endpoint if has_request_context() else record.name
        frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
        record.msg, record.args = "%s in %s\n%s", (type(error).__name__, place, frames)
        record.exc_info = record.exc_text = None
    return True


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(without_secrets)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    # Otherwise a failed write, as on a full disk, prints the exception being handled in full.
    logging.raiseExceptions = False
