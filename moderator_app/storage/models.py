"""What is stored. A phone appears only as the hash of its cookie."""

from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, BigInteger, Double, ForeignKey, Index, MetaData, String, UniqueConstraint, false
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map = {dict[str, Any]: JSON(none_as_null=True), float: Double}  # noqa: RUF012


# A reply is drawn from the objects that its tap has just committed, without reading them again.
db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})


class Table(Base):
    """A group of people, kept from game to game and from evening to evening."""

    __tablename__ = "tables"

    code: Mapped[str] = mapped_column(String(8), primary_key=True)
    # Names the form that opened this table, so that sending it again opens no second one.
    opening: Mapped[str] = mapped_column(String(32), unique=True)
    game: Mapped[str] = mapped_column(String(32))
    title: Mapped[str] = mapped_column(default="")
    # A table of pretend players, which is no group and keeps no scores.
    practice: Mapped[bool] = mapped_column(default=False, server_default=false())
    settings: Mapped[dict[str, Any]]
    host: Mapped[str] = mapped_column(String(32), index=True)
    # The phone that leads the present game in the host's place.
    stand_in: Mapped[str | None] = mapped_column(String(32), index=True)
    # The game on the table, with the length of its log; None in the lobby.
    play_id: Mapped[str | None] = mapped_column(String(32))
    length: Mapped[int] = mapped_column(default=0)
    deals: Mapped[int] = mapped_column(default=0)
    # Set while the leader's phone goes round: the PIN's hash, whose turn it is, and whether they hold it.
    passing: Mapped[dict[str, Any] | None]
    timer: Mapped[dict[str, Any] | None]
    # See `timers.Lengths`.
    timer_lengths: Mapped[dict[str, Any] | None]
    # When the game moves on by itself. A column, so that a poll sees it without reading the timer.
    due: Mapped[float | None]
    # Which of the server's addresses the QR codes carry, if the leader chose one.
    address: Mapped[str | None] = mapped_column(String(64))
    # By phone: see `notes.py`.
    notes: Mapped[dict[str, Any] | None]
    # The number of the last deal in which the lead, with the secrets, went to another phone.
    lead_moved: Mapped[int] = mapped_column(default=0, server_default="0")
    # The game during which the passed phone was unlocked without its PIN.
    forced_in: Mapped[str | None] = mapped_column(String(32))
    # The season that the next deal belongs to. None until a game has had points.
    season_id: Mapped[str | None] = mapped_column(String(32))
    # When a TV last drew this table, to within some minutes.
    tv_seen: Mapped[float | None]
    # The host name under which the host's browser keeps its cookie.
    site: Mapped[str | None] = mapped_column(String(255))
    # Hashes of the addresses from which the table's phones have tapped, the latest last.
    networks: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    # For what is read aloud: the language that the leader chose, and that of the host's phone at the deal.
    language: Mapped[str | None] = mapped_column(String(8))
    host_language: Mapped[str | None] = mapped_column(String(8))
    taps: Mapped[int] = mapped_column(default=0)
    # Each moves only on a change that its audience can see.
    public_version: Mapped[int] = mapped_column(default=0)
    leader_version: Mapped[int] = mapped_column(default=0)
    touched: Mapped[float]

    seats: Mapped[list["Seat"]] = relationship(
        order_by="Seat.order", cascade="all, delete-orphan", passive_deletes=True
    )

    @property
    def leader(self) -> str:
        return self.stand_in or self.host

    @property
    def players(self) -> list["Seat"]:
        """Tonight's seats. A game knows each by its index here, so they change in the lobby only."""
        return [seat for seat in self.seats if seat.present]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.players]


class Seat(Base):
    __tablename__ = "seats"
    # Ids are never reused: past scores refer to them.
    __table_args__ = (UniqueConstraint("code", "phone"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(ForeignKey("tables.code", ondelete="CASCADE"))
    order: Mapped[int]
    name: Mapped[str]
    present: Mapped[bool] = mapped_column(default=True)
    phone: Mapped[str | None] = mapped_column(String(32), index=True)
    # True for a seat that a player typed in and has not yet finished a game in. It goes when they do.
    self_made: Mapped[bool] = mapped_column(default=False, server_default=false())
    # True if only its phone's claim has ticked this seat.
    was_away: Mapped[bool] = mapped_column(default=False, server_default=false())
    # True once its phone has finished a game in it, and so is no stranger who tapped the wrong name.
    settled: Mapped[bool] = mapped_column(default=False, server_default=false())
    # True for a newcomer who will be ticked when the finished game leaves the table.
    waiting: Mapped[bool] = mapped_column(default=False, server_default=false())
    # A phone that has asked the leader for this seat.
    asked_by: Mapped[str | None] = mapped_column(String(32))
    # The numbers of the last deals in which this seat looked at its card, changed phones, and took the lead.
    looked: Mapped[int] = mapped_column(default=0)
    moved: Mapped[int] = mapped_column(default=0)
    led: Mapped[int] = mapped_column(default=0, server_default="0")
    # How often the card was turned in the deal `looked`.
    turns: Mapped[int] = mapped_column(default=0, server_default="0")
    taps: Mapped[int] = mapped_column(default=0)
    version: Mapped[int] = mapped_column(default=0)


class Play(Base):
    """One game at a table. Its random id is also the key of its read-only link."""

    __tablename__ = "plays"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    code: Mapped[str] = mapped_column(ForeignKey("tables.code", ondelete="CASCADE"), index=True)
    # The game to which undoing this deal returns.
    replaces: Mapped[str | None] = mapped_column(String(32))
    started: Mapped[float]
    season_id: Mapped[str | None] = mapped_column(String(32))
    # Set while the game is over: {"players": [{"seat", "name", "role", "won"}]}. An own role
    # has a "title". Once the table has changed to another set, "game" says which this was.
    # In a game with points, each player also has "points" and "extra", in hundredths.
    result: Mapped[dict[str, Any] | None]


class Season(Base):
    """A run of a group's games with points. Its id is also the key of its read-only link."""

    __tablename__ = "seasons"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    code: Mapped[str] = mapped_column(ForeignKey("tables.code", ondelete="CASCADE"), index=True)
    number: Mapped[int]
    name: Mapped[str]


class LogEntry(Base):
    __tablename__ = "entries"
    __table_args__ = ({"sqlite_with_rowid": False},)

    play_id: Mapped[str] = mapped_column(ForeignKey("plays.id", ondelete="CASCADE"), primary_key=True)
    sequence: Mapped[int] = mapped_column(primary_key=True)
    format: Mapped[int]
    body: Mapped[dict[str, Any]]


class Ticket(Base):
    """A one-time way into a seat or, without a seat, into the lead."""

    __tablename__ = "tickets"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    code: Mapped[str] = mapped_column(ForeignKey("tables.code", ondelete="CASCADE"), index=True)
    seat_id: Mapped[int | None] = mapped_column(ForeignKey("seats.id", ondelete="CASCADE"), index=True)
    # With the server's key this gives the ticket's code, which is therefore not stored.
    salt: Mapped[str] = mapped_column(String(32))
    expires: Mapped[float]
    used_by: Mapped[str | None] = mapped_column(String(32))


class FormerHost(Base):
    """A phone from which a group has moved, perhaps only for an evening. Later ones have higher ids."""

    __tablename__ = "former_hosts"

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(ForeignKey("tables.code", ondelete="CASCADE"), index=True)
    phone: Mapped[str] = mapped_column(String(32), index=True)


class TerminalKey(Base):
    """The one-time key in a QR code that `moderator serve` printed."""

    __tablename__ = "terminal_keys"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    expires: Mapped[float]
    used_by: Mapped[str | None] = mapped_column(String(32), index=True)


class Library(Base):
    """A leader's own roles and saved decks, which every table of theirs offers."""

    __tablename__ = "libraries"

    phone: Mapped[str] = mapped_column(String(32), primary_key=True)
    content: Mapped[dict[str, Any]]


class RateCount(Base):
    """How much of a limit a client or a table has used in one window of time."""

    __tablename__ = "allowances"
    __table_args__ = (Index("ix_allowances_until", "until"),)

    key: Mapped[str] = mapped_column(String(64), primary_key=True)
    until: Mapped[int] = mapped_column(BigInteger)
    used: Mapped[int]


class SharedKey(Base):
    """See `shared_key.py`."""

    __tablename__ = "shared_key"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    key: Mapped[str] = mapped_column(String(64))
