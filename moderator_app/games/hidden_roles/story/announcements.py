"""Announcements. They are given names and a public notice, so they have no secret to tell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from moderator_app.games.hidden_roles.rules import outcomes
from moderator_app.games.hidden_roles.rules.day import ACCUSATION
from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase, Shot
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Wording, fill
from moderator_app.games.hidden_roles.story.telling import Past, Teller, take
from moderator_app.games.hidden_roles.story.wording import side_words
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
    _("Nothing to hide here. {name}: {role}."),
    _("You could have trusted {name}: {role}."),
)
_WRONGED = (_("Somebody owes {name} an apology: {role}."), _("The vote was wrong about {name}: {role}."))
_UNMASKED_OTHER = (
    _("{name} looked you straight in the eye: {role}!"),
    _("And dear, helpful {name}… {role}!"),
    _("{name}, take a bow: {role}!"),
)
_CAUSES = {
    outcomes.FOLLOWED_LOVER: _("{name}: a broken heart."),
    outcomes.TOOK_THE_BLOW: _("{name}: stood in the way of an attack."),
}
_HEADINGS = {Phase.REMOVE: _("Removed"), Phase.CAPTAIN: _("Captain"), Phase.BECOME: _("The leader’s word")}


@dataclass(frozen=True, slots=True)
class Farewell:
    title: Text
    text: Text
    advice: Text


@dataclass(frozen=True)
class Announcer:
    """All that the wording may depend on, beside the notice."""

    # As they are said.
    names: Sequence[Wording]
    deck: Deck
    # Without one, a game is told in the few lines that it was first released with.
    voice: int | None = None
    # The public story. A phase is told from those before it.
    notices: tuple[Notice, ...] = ()

    @classmethod
    def of(cls, position: Position, names: Sequence[Wording] = ()) -> "Announcer":
        return cls(names or position.names, position.deck, position.voice, position.notices)

    def announce(self, notice: Notice) -> tuple[Text, ...]:
        """The lines to read out: a night's opening, the news, a line for each shown card, and any shots."""
        cards = self.cards(notice, notice.left_before_shots).values()
        shots = (
            line
            for shot in notice.shots
            for line in (*self.shot(notice, shot), *self.cards(notice, shot.left).values())
        )
        return (*self.opening(notice), *self.news(notice), *cards, *shots)

    def opening(self, notice: Notice) -> Iterator[Text]:
        """It is said before the news, and so owes nothing to it."""
        if notice.phase is Phase.NIGHT:
            teller = self._teller(notice)
            yield (
                teller.opening() if teller else self._in_turn(notice, self.deck.words.announcements.openings)
            )

    def news(self, notice: Notice) -> Iterator[Text]:
        teller, left = self._teller(notice), notice.left_before_shots
        yield from self._outcome(notice, teller)
        yield from self._causes(notice, left)
        if teller and notice.phase.is_turn and left and len(self.names) - teller.past.gone - len(left) == 3:
            yield take(self.deck.words.voice.last_three, teller.voice)
        yield from self.marked(notice.silenced, notice.accused)

    def marked(self, silenced: Sequence[int], accused: Sequence[int]) -> Iterator[Text]:
        for seat in silenced:
            yield _("{name} may not speak or vote today.", name=self.names[seat])
        for seat in dict.fromkeys(accused):
            votes = ACCUSATION * accused.count(seat)
            yield _(
                "Votes against {name} before anyone has spoken: {count}.", name=self.names[seat], count=votes
            )

    def growl(self, growls: bool | None) -> tuple[Text, ...]:
        return () if growls is None else (self.deck.words.growl[not growls],)

    def shot(self, notice: Notice, shot: Shot) -> Iterator[Text]:
        shooter, target = self.names[shot.shooter], self.names[shot.target]
        yield _("{shooter} fires one last shot. {name} leaves.", shooter=shooter, name=target)
        yield from self._too(seat for seat in shot.left if seat != shot.target)
        yield from self._causes(notice, shot.left)

    def cards(self, notice: Notice, seats: Sequence[int]) -> dict[int, Text]:
        """A line for each of these seats whose card is shown."""
        order = [*notice.left_before_shots, *(seat for shot in notice.shots for seat in shot.left)]
        shown, teller, lines = [seat for seat in order if seat in notice.shown], self._teller(notice), {}
        for place, seat in enumerate(shown):
            if seat in seats:
                role, earlier = notice.shown[seat], [notice.shown[each] for each in shown[:place]]
                line = teller.card(role, earlier) if teller else _("{name} shows the card: {role}.")
                lines[seat] = fill(line, name=self.names[seat], role=role.title)
        return lines

    def closing(self, winner: str, epilogue: Wording) -> Wording:
        """What is said when the game ends."""
        role_set, lines = self.deck.role_set, self.deck.words.voice
        if self.voice is None or winner not in (role_set.town, role_set.pack) or isinstance(epilogue, str):
            return epilogue
        return take(
            (epilogue, *(lines.town_wins if winner == role_set.town else lines.pack_wins)), self.voice
        )

    def unmasking_opens(self) -> Text:
        return take(_UNMASKING, self.voice or 0)

    def unmasked(self, turned: Sequence[tuple[int, Role]]) -> Text:
        """For the last of the cards that have been turned at the end."""
        voted_out = {seat for each in self.notices for seat in each.voted_out}
        kinds = [
            _UNMASKED_OTHER
            if role.side is not Side.TOWN
            else _WRONGED
            if seat in voted_out
            else _UNMASKED_TOWN
            for seat, role in turned
        ]
        lines, (seat, role) = kinds[-1], turned[-1]
        line = lines[((self.voice or 0) + kinds.count(lines) - 1) % len(lines)]
        return fill(line, name=self.names[seat], role=role.title)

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
        text = take(self.deck.words.voice.farewells, (self.voice or 0) + seat)
        return Farewell(
            title, text, _("Keep a straight face, and give no hints. You still win if your side does.")
        )

    def _teller(self, notice: Notice) -> Teller | None:
        if self.voice is None:
            return None
        before, whole = self._pasts
        return Teller(self.deck.words, self.voice, before.get(_key(notice), whole))

    @cached_property
    def _pasts(self) -> tuple[dict[object, Past], Past]:
        """The story before each phase, and all of it, for a phase that is not public yet."""
        before, past = {}, Past()
        for notice in self.notices:
            before[_key(notice)], past = past, past.after(notice)
        return before, past

    def _in_turn(self, notice: Notice, lines: Sequence[Text]) -> Text:
        return lines[(crc32("\n".join(map(str, self.names)).encode()) + notice.number) % len(lines)]

    def _naming(self, line: Text, seats: Iterable[int]) -> Text:
        return fill(line, names=tuple(self.names[seat] for seat in seats))

    def _outcome(self, notice: Notice, teller: Teller | None) -> Iterator[Text]:
        lines, left = self.deck.words.announcements, notice.left_before_shots
        match notice.phase:
            case Phase.NIGHT if left:
                yield self._naming(
                    teller.loss(len(left)) if teller else self._in_turn(notice, lines.losses), left
                )
            case Phase.NIGHT:
                yield self._naming(
                    teller.quiet_night() if teller else self._in_turn(notice, lines.quiet_nights), ()
                )
            case Phase.DAY:
                yield from self._verdict(notice, teller)
            case Phase.REMOVE:
                yield fill(lines.removed, name=self.names[left[0]])
            case Phase.CAPTAIN if notice.captain is not None:
                yield _("{name} is Captain, and has one more vote.", name=self.names[notice.captain])
            case Phase.CAPTAIN:
                yield _("Nobody is Captain.")
            case Phase.BECOME:
                yield _("The game goes on.")
            case Phase.END if notice.winner == DRAW:
                yield _("The game is called a draw.")
            case Phase.END if notice.winner:
                yield _(
                    "The leader ends the game. {result}.", result=side_words(self.deck, notice.winner).wins
                )

    def _verdict(self, notice: Notice, teller: Teller | None) -> Iterator[Text]:
        lines, fell = self.deck.words.announcements, (*notice.voted_out, *notice.pardoned, *notice.spared)
        others = [seat for seat in notice.left_before_shots if seat not in notice.voted_out]
        if notice.settled_by == "lot":
            yield self._naming(_("The vote is tied, and the lot falls on {names}."), fell)
        elif notice.settled_by:
            yield self._naming(_("The vote is tied, and the blame falls on {names}."), fell)
        if notice.voted_out:
            yield self._naming(
                teller.verdict() if teller else self._in_turn(notice, lines.verdicts), notice.voted_out
            )
        elif others and not fell:
            yield _("The vote removes nobody.")
        elif not fell:
            tied = any(ballot.counts for ballot in notice.ballots)
            yield teller.stalemate(tied) if teller else lines.tied if tied else lines.no_votes
        for seat, role in notice.pardoned.items():
            yield _(
                "The vote goes against {name}, who shows a card and stays: {role}.",
                name=self.names[seat],
                role=role.title,
            )
            if role.has(Trait.LOSES_VOTE_BY_PARDON):
                yield _("{name} has no vote from now on.", name=self.names[seat])
        if notice.spared:
            yield self._naming(_("The vote goes against {names}, but the leader spares them."), notice.spared)
        yield from (
            self._too(others)
            if notice.voted_out
            else (self._naming(_("Leaving all the same: {names}."), others),)[: len(others)]
        )

    def _too(self, seats: Iterable[int]) -> Iterator[Text]:
        return (_("{name} leaves too.", name=self.names[seat]) for seat in seats)

    def _causes(self, notice: Notice, seats: Sequence[int]) -> Iterator[Text]:
        for seat, (outcome, call) in notice.causes.items():
            if seat in seats:
                yield fill(_cause(outcome, call), name=self.names[seat])


def heading(notice: Notice) -> Text:
    if notice.phase is Phase.DAY:
        return _("Day {number}", number=notice.number)
    return (
        night_title(notice.number)
        if notice.phase is Phase.NIGHT
        else _HEADINGS.get(notice.phase, _("The end"))
    )


def night_title(number: int) -> Text:
    """Every game opens with a night, in which the roles meet, so the night after day 1 is the second."""
    return _("Night {number}", number=number + 1) if number else _("First night")


def _key(notice: Notice) -> object:
    return notice.phase, notice.number, () if notice.phase.is_turn else notice.left


def _cause(outcome: outcomes.Outcome, call: Call | None) -> Text:
    if call is None:
        return _CAUSES.get(outcome, _("{name}: a house rule."))
    return call.ability.words.told or fill(call.power.told, role=call.title)
