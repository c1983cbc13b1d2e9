"""Taking a pasted list of names: at once if it is plain, and otherwise through the review screen.

The screen is the reply to a form, and carries the paste in its own form. Nothing is stored until it is left.
"""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NoReturn

from flask import Blueprint, abort, request
from werkzeug.exceptions import HTTPException

from moderator_app.games.game import Tap
from moderator_app.names.pasted import MAX_LIST, checked, read_list
from moderator_app.names.pastes.reading import Reading
from moderator_app.names.review import review_of, unseated
from moderator_app.refusal import Refusal
from moderator_app.storage.models import db
from moderator_app.tables import seats
from moderator_app.text import _
from moderator_app.web.core.caller import Audience, Caller
from moderator_app.web.core.errors import status_of
from moderator_app.web.core.rendering import render
from moderator_app.web.core.routing import action

blueprint = Blueprint("review", __name__)


@dataclass(frozen=True, slots=True)
class Place:
    """Where a list was pasted."""

    action: str
    back: str
    hidden: Mapping[str, str]
    # None before there is a table.
    seated: Sequence[str] | None = None

    def read(self, typed: str, column: int | None) -> Reading:
        return read_list(typed, column, adding=self.seated is not None)


@contextmanager
def reviewing(place: Place) -> Iterator[list[str]]:
    """Gives the names of this request's form, or ends the request with the review screen.

    A refusal inside the block is shown on that screen too, if the form came from it.
    """
    form, seated = request.form, place.seated or ()
    reviewed = "read" in form
    column = form.get("column", form.get("read_column", type=int), type=int)
    shown = place.read(form.get("read", ""), form.get("read_column", type=int))
    changes = review_of(shown, seated, {}).changes(set(form.getlist("ticked")))
    reading = shown
    try:
        reading = place.read(form.get("names", ""), column)
        if reviewed and reading == shown and form.get("do") == "next":
            names = checked(unseated(form.getlist("ticked"), seated))
            if not form.getlist("ticked"):
                raise Refusal(_("Tick at least one name, or change the text."))
        elif reviewed or not reading.sure:
            _show(place, reading, changes, column)
        else:
            names = checked(reading.names)
            if len(names) > 1 and unseated(names, seated) != names:
                _show(place, reading, changes, column)
    except Refusal as refusal:
        if not reviewed and len(reading.names) < 2:
            raise
        _show(place, reading, changes, column, refusal)
    try:
        yield names
    except Refusal as refusal:
        if not reviewed:
            raise
        db.session.rollback()
        _show(place, reading, changes, column, refusal)


def _show(
    place: Place,
    reading: Reading,
    changes: dict[str, bool],
    column: int | None,
    refusal: Refusal | None = None,
) -> NoReturn:
    pasted = request.form.get("names", "")
    page = render(
        "names/review.html",
        status_of(refusal) if refusal else 200,
        refusal.reason if refusal else None,
        place=place,
        reading=reading,
        review=review_of(reading, place.seated or (), changes),
        pasted=pasted,
        read=pasted if len(pasted) <= MAX_LIST else request.form.get("read", ""),
        column=column,
        drawn=secrets.token_hex(4),
    )
    abort(page)


def add_typed(caller: Caller, required: bool = False) -> None:
    """Seats the names in the lobby's box. What the tap has done so far is kept if they need a review."""
    table = f"/t/{caller.table.code}"
    place = Place(f"{table}/names", table, {"on": ""}, caller.table.names)
    try:
        with reviewing(place) as names:
            if required and not names:
                raise Refusal(_("A name cannot be blank."))
            seats.add(caller.table, names)
    except HTTPException:
        caller.live.commit()
        raise


@action(blueprint, "names", Audience.LEADER, repeatable=True)
def add_reviewed(caller: Caller, _tap: Tap) -> str:
    """Safe to send twice: those who are seated already are passed over."""
    caller.live.require_lobby()
    add_typed(caller)
    return ""
