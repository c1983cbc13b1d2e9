"""Announcements. They are given names and a public notice, so they have no secret to tell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from zlib import crc32

from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.events import Event, Kind
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase, Shot
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.rules.roles import Power
from moderator_app.games.hidden_roles.rules.words import fill
from moderator_app.games.hidden_roles.views.wording import side_words
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class Announcer:
    """All that the wording may depend on, beside the notice."""

    names: tuple[str, ...]
    deck: Deck
    voice: int | None = None
    notices: tuple[Notice, ...] = ()

    @classmethod
    def of(cls, position: Position) -> "Announcer":
        return cls(position.names, position.deck, position.voice, position.notices)

    def announce(self, notice: Notice) -> tuple[Text, ...]:
        """The lines to read out. Shown roles follow the news of their holders, a line each."""
        first = notice.left_before_shots
        return (*self._news(notice), *self._details(notice, first), *self.shots(notice, notice.shots))

    def shots(self, notice: Notice, shots: Iterable[Shot]) -> Iterator[Text]:
        for shot in shots:
            shooter, target = self.names[shot.shooter], self.names[shot.target]
            yield _("{shooter} fires one last shot. {name} leaves.", shooter=shooter, name=target)
            yield from self._too(seat for seat in shot.left if seat != shot.target)
            yield from self._details(notice, shot.left)

    def _news(self, notice: Notice) -> Iterator[Text]:
        lines, left = self.deck.role_set.words.announcements, notice.left_before_shots
        turn = crc32("\n".join(self.names).encode()) + notice.number

        def vary(choices: Sequence[Text], seats: Iterable[int] = ()) -> Text:
            return fill(choices[turn % len(choices)], names=tuple(self.names[seat] for seat in seats))

        match notice.phase:
            case Phase.NIGHT:
                yield vary(lines.openings)
                yield vary(lines.losses if left else lines.quiet_nights, left)
            case Phase.DAY if left:
                yield vary(lines.verdicts, notice.voted_out)
                yield from self._too(seat for seat in left if seat not in notice.voted_out)
            case Phase.DAY:
                yield lines.tied if any(ballot.counts for ballot in notice.ballots) else lines.no_votes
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

    def _details(self, notice: Notice, seats: Sequence[int]) -> Iterator[Text]:
        for seat, cause in notice.causes.items():
            if seat in seats:
                yield fill(_cause(cause), name=self.names[seat])
        for seat, role in notice.shown.items():
            if seat in seats:
                yield _("{name} shows the card: {role}.", name=self.names[seat], role=role.title)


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
