"""Announcements. They are given names and a public notice, so they have no secret to tell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.events import Event, Kind
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase, Shot
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import Announcements, Wording, fill
from moderator_app.games.hidden_roles.views.wording import side_words
from moderator_app.games.hidden_roles.voices import VOICES
from moderator_app.games.hidden_roles.voices.telling import Past, Teller
from moderator_app.games.hidden_roles.voices.voice import take
from moderator_app.text import Text, _

_UNMASKING = (
    _("And now, the truth. Hands on your cards; we turn them over one by one."),
    _("Before anyone says “I knew it”, let us see who you really were."),
    _("The lying is over. Look at your neighbours one last time, and let us turn the cards."),
)
_UNMASKED_TOWN = (
    _("{name} was telling the truth: {role}."),
    _("{name}, for all those looks, was only this: {role}."),
    _("{name}, honest all along: {role}."),
)
_WRONGED = _("Somebody owes {name} an apology: {role}.")
_UNMASKED_OTHER = (
    _("{name} looked you straight in the eye: {role}!"),
    _("And dear, helpful {name}… {role}!"),
    _("{name}, take a bow: {role}!"),
)


@dataclass(frozen=True, slots=True)
class Farewell:
    title: Text
    text: Text
    advice: Text


@dataclass(frozen=True)
class Announcer:
    """All that the wording may depend on, beside the notice."""

    names: tuple[str, ...]
    deck: Deck
    # Without one, a game is told in the few lines that it was first released with.
    voice: int | None = None
    # The public story. A phase is told from those before it.
    notices: tuple[Notice, ...] = ()

    @classmethod
    def of(cls, position: Position) -> "Announcer":
        return cls(position.names, position.deck, position.voice, position.notices)

    def announce(self, notice: Notice) -> tuple[Text, ...]:
        """The lines to read out: a night's opening, the news, a line for each shown card, and any shots."""
        left, teller = notice.left_before_shots, self._teller(notice)
        return (
            *self._opening(notice, teller),
            *self._news(notice, teller),
            *self._causes(notice, left),
            *self._last_three(notice, teller),
            *self._cards(notice, left),
            *self.shots(notice, notice.shots),
        )

    def closing(self, winner: str) -> tuple[Wording, ...]:
        """What is said when the game ends."""
        role_set, words = self.deck.role_set, side_words(self.deck, winner)
        lines = VOICES.get(role_set.id)
        if self.voice is None or lines is None or winner not in (role_set.town, role_set.pack):
            return (words.epilogue,)
        return (
            take(
                (words.epilogue, *(lines.town_wins if winner == role_set.town else lines.pack_wins)),
                self.voice,
            ),
        )

    def unmasking_opens(self) -> Text:
        return take(_UNMASKING, self.voice or 0)

    def unmasked(self, seat: int, role: Role) -> Text:
        lines: Sequence[Text] = _UNMASKED_OTHER
        if role.side is Side.TOWN:
            lines = (_WRONGED,) if any(seat in each.voted_out for each in self.notices) else _UNMASKED_TOWN
        return fill(lines[((self.voice or 0) + seat) % len(lines)], name=self.names[seat], role=role.title)

    def farewell(self, seat: int) -> Farewell | None:
        """For the phone of a player who has left. It owes nothing to their role."""
        notice = next((notice for notice in self.notices if seat in notice.left), None)
        if notice is None:
            return None
        if seat in notice.voted_out:
            title = _("The vote went against you")
        elif notice.phase is Phase.NIGHT and seat in notice.left_before_shots:
            title = _("You did not see the morning")
        else:
            title = _("Your game ends here")
        lines = VOICES.get(self.deck.role_set.id)
        text = take(lines.farewells, (self.voice or 0) + seat) if lines else _("Thank you for playing.")
        return Farewell(
            title, text, _("Keep a straight face, and give no hints. You still win if your side does.")
        )

    def shots(self, notice: Notice, shots: Iterable[Shot]) -> Iterator[Text]:
        for shot in shots:
            shooter, target = self.names[shot.shooter], self.names[shot.target]
            yield _("{shooter} fires one last shot. {name} leaves.", shooter=shooter, name=target)
            yield from self._too(seat for seat in shot.left if seat != shot.target)
            yield from self._causes(notice, shot.left)
            yield from self._cards(notice, shot.left)

    @property
    def _plain(self) -> Announcements:
        return self.deck.role_set.words.announcements

    def _teller(self, notice: Notice) -> Teller | None:
        lines = VOICES.get(self.deck.role_set.id)
        if self.voice is None or lines is None:
            return None
        before, whole = self._pasts
        return Teller(self._plain, lines, self.voice, before.get((notice.phase, notice.number), whole))

    @cached_property
    def _pasts(self) -> tuple[dict[tuple[Phase, int], Past], Past]:
        """The story before each phase, and all of it, for a phase that is not public yet."""
        before, past = {}, Past()
        for notice in self.notices:
            before[notice.phase, notice.number], past = past, past.after(notice)
        return before, past

    def _in_turn(self, notice: Notice, lines: Sequence[Text]) -> Text:
        return lines[(crc32("\n".join(self.names).encode()) + notice.number) % len(lines)]

    def _naming(self, line: Text, seats: Iterable[int]) -> Text:
        return fill(line, names=tuple(self.names[seat] for seat in seats))

    def _opening(self, notice: Notice, teller: Teller | None) -> Iterator[Text]:
        """It is said before the news, and so owes nothing to it."""
        if notice.phase is Phase.NIGHT:
            yield teller.opening() if teller else self._in_turn(notice, self._plain.openings)

    def _news(self, notice: Notice, teller: Teller | None) -> Iterator[Text]:
        lines, left = self._plain, notice.left_before_shots
        match notice.phase:
            case Phase.NIGHT if left:
                yield self._naming(
                    teller.loss(len(left)) if teller else self._in_turn(notice, lines.losses), left
                )
            case Phase.NIGHT:
                line = teller.quiet_night() if teller else self._in_turn(notice, lines.quiet_nights)
                yield self._naming(line, ())
            case Phase.DAY if left:
                line = teller.verdict() if teller else self._in_turn(notice, lines.verdicts)
                yield self._naming(line, notice.voted_out)
                yield from self._too(seat for seat in left if seat not in notice.voted_out)
            case Phase.DAY:
                tied = any(ballot.counts for ballot in notice.ballots)
                yield teller.stalemate(tied) if teller else lines.tied if tied else lines.no_votes
            case Phase.REMOVE:
                yield fill(lines.removed, name=self.names[left[0]])
            case Phase.END if notice.winner and notice.winner != DRAW:
                yield _(
                    "The leader ends the game. {result}.", result=side_words(self.deck, notice.winner).wins
                )
            case Phase.END:
                yield _("The game is called a draw.")

    def _too(self, seats: Iterable[int]) -> Iterator[Text]:
        return (_("{name} leaves too.", name=self.names[seat]) for seat in seats)

    def _last_three(self, notice: Notice, teller: Teller | None) -> Iterator[Text]:
        if teller and notice.phase in (Phase.DAY, Phase.NIGHT) and (left := notice.left_before_shots):
            gone = teller.past.gone + len(left)
            if len(self.names) - gone == 3:
                yield take(teller.lines.last_three, teller.voice)

    def _causes(self, notice: Notice, seats: Sequence[int]) -> Iterator[Text]:
        for seat, cause in notice.causes.items():
            if seat in seats:
                yield fill(_cause(cause), name=self.names[seat])

    def _cards(self, notice: Notice, seats: Sequence[int]) -> Iterator[Text]:
        teller = self._teller(notice)
        for seat, role in notice.shown.items():
            if seat in seats:
                line = teller.card(seat, role) if teller else _("{name} shows the card: {role}.")
                yield fill(line, name=self.names[seat], role=role.title)


def heading(notice: Notice) -> Text:
    match notice.phase:
        case Phase.DAY:
            return _("Day {number}", number=notice.number)
        case Phase.NIGHT:
            return night_title(notice.number)
    return _("Removed") if notice.phase is Phase.REMOVE else _("The end")


def night_title(number: int) -> Text:
    return _("Night {number}", number=number) if number else _("First night")


def _cause(event: Event) -> Text:
    call = event.call
    if call is None:
        return (
            _("{name}: a broken heart.") if event.kind is Kind.FOLLOWED_LOVER else _("{name}: a house rule.")
        )
    if call.ability.words.told:
        return call.ability.words.told
    if call.power is Power.POISON:
        return _("{name}: poisoned.")
    if call.power is Power.SHELTER:
        return _("{name}: a guest in the wrong house.")
    return _("{name}: attacked. The hand behind it: {role}.", role=call.title)
