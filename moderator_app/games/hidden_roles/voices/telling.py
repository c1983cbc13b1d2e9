"""Chooses the line for a phase from the game's voice and the public story so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.roles import Role, Side
from moderator_app.games.hidden_roles.rules.words import Announcements
from moderator_app.games.hidden_roles.voices.voice import Voice, take
from moderator_app.text import Text, _

_TIES = (
    _("The vote is tied, and nobody leaves."),
    _("A dead heat: nobody leaves today."),
    _("The votes cancel out, so everyone stays."),
)
_NO_VOTES = (
    _("No votes, and nobody leaves."),
    _("Not one hand goes up: nobody leaves today."),
    _("Nobody is accused, so everyone stays."),
)
_LONER_CARDS = (
    _("{name} was on nobody’s side: {role}!"),
    _("Neither one of us nor one of them. {name}: {role}!"),
    _("{name} was playing a different game all along: {role}!"),
)


@dataclass(frozen=True, slots=True)
class Teller:
    plain: Announcements
    lines: Voice
    voice: int
    # The phases before the one that is being told.
    earlier: Sequence[Notice]

    def opening(self) -> Text:
        return take(self.plain.openings + self.lines.openings, self.voice, len(self._past(Phase.NIGHT)))

    def quiet_night(self) -> Text:
        before = sum(not night.left for night in self._past(Phase.NIGHT))
        if before == 2:
            return take(self.lines.third_quiet_night, self.voice)
        return take(self.plain.quiet_nights + self.lines.quiet_nights, self.voice, before - (before > 2))

    def loss(self, count: int) -> Text:
        before = [len(night.left_before_shots) for night in self._past(Phase.NIGHT) if night.left]
        if count > 1 and max(before, default=0) < 2:
            return take(self.lines.double_loss, self.voice)
        if not before:
            return take(self.lines.first_loss, self.voice)
        special = 1 + (before[0] == 1 and max(before) > 1)
        return take(self.plain.losses + self.lines.losses, self.voice, len(before) - special)

    def verdict(self) -> Text:
        before = sum(bool(day.voted_out) for day in self._past(Phase.DAY))
        if not before:
            return take(self.lines.first_verdict, self.voice)
        return take(self.plain.verdicts + self.lines.verdicts, self.voice, before - 1)

    def stalemate(self, tied: bool) -> Text:
        before = sum(not day.voted_out for day in self._past(Phase.DAY))
        news = take(_TIES if tied else _NO_VOTES, self.voice)
        return _("{first} {second}", first=news, second=take(self.lines.stalemates, self.voice, before))

    def card(self, seat: int, role: Role) -> Text:
        """By the seat, so that a player who draws the same card next game hears another line."""
        cards = {Side.TOWN: self.lines.town_cards, Side.PACK: self.lines.pack_cards}.get(
            role.side, _LONER_CARDS
        )
        return cards[(self.voice + seat) % len(cards)]

    def _past(self, phase: Phase) -> list[Notice]:
        return [notice for notice in self.earlier if notice.phase is phase]
