"""What the pages of one piece of news have in common, so that it is read and drawn once for the whole table.

The server hands one `Shared` to the polls that it answers together. Any other request has its own.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from flask import request

from moderator_app.tables.live_table import LiveTable
from moderator_app.text import language
from moderator_app.web.core.visitor import csrf_token

# A key of the WSGI environ.
SHARED = "moderator.shared"

T = TypeVar("T")


@dataclass(slots=True)
class Shared:
    live: LiveTable | None = None
    # Each result is kept with its arguments, so that no other object can come to have one of their ids.
    results: dict[tuple[object, ...], tuple[Any, object]] = field(default_factory=dict)


def shared() -> Shared | None:
    return request.environ.get(SHARED)


def once(draw: Callable[..., T], *arguments: object) -> T:
    """`draw(*arguments)`, remembered for the next phone that passes the same strings and objects.

    An imported macro sees only its arguments, so a phone gets nothing that it would not have drawn itself.
    """
    if (common := shared()) is None:
        return draw(*arguments)
    key = (draw, language.get(), *(each if isinstance(each, str) else id(each) for each in arguments))
    result: T
    if key in common.results:
        result, _arguments = common.results[key]
        return result
    result = draw(*arguments)
    # The one thing of a phone's own that a macro can reach without being given it.
    if not (isinstance(result, str) and csrf_token() in result):
        common.results[key] = result, arguments
    return result
