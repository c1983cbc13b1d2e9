"""The secret key of workers that were given none and have only the database in common."""

import secrets

from sqlalchemy import text

from moderator_app.storage.database import begin_writing
from moderator_app.storage.models import SharedKey, db

_OFFER = text("INSERT INTO shared_key (id, key) VALUES (1, :key) ON CONFLICT (id) DO NOTHING")


def shared_key() -> str:
    """Every worker offers one, and the first stays."""
    begin_writing()
    db.session.execute(_OFFER, {"key": secrets.token_hex(32)})
    key = db.session.get_one(SharedKey, 1).key
    db.session.commit()
    return key
