"""Chooses the line for a phase from the game's voice and the public story so far."""

from dataclasses import dataclass, replace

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
class Past:
    """What the lines need to know of the phases before one."""

    quiet_nights: int = 0
    losses: int = 0
    # The losses that were told as the first one, or as the first double.
    special_losses: int = 0
    had_double: bool = False
    verdicts: int = 0
    stalemates: int = 0
    gone: int = 0

    def after(self, notice: Notice) -> "Past":
        past, lost = replace(self, gone=self.gone + len(notice.left)), len(notice.left_before_shots)
        match notice.phase:
            case Phase.NIGHT if lost:
                special = not self.losses or (lost > 1 and not self.had_double)
                past = replace(past, losses=self.losses + 1, special_losses=self.special_losses + special)
                return replace(past, had_double=self.had_double or lost > 1)
            case Phase.NIGHT:
                return replace(past, quiet_nights=self.quiet_nights + 1)
            case Phase.DAY if lost:
                return replace(past, verdicts=self.verdicts + 1)
            case Phase.DAY:
                return replace(past, stalemates=self.stalemates + 1)
        return past


@dataclass(frozen=True, slots=True)
class Teller:
    plain: Announcements
    lines: Voice
    voice: int
    past: Past

    def opening(self) -> Text:
        nights = self.past.quiet_nights + self.past.losses
        return take(self.plain.openings + self.lines.openings, self.voice, nights)

    def quiet_night(self) -> Text:
        before = self.past.quiet_nights
        if before == 2:
            return take(self.lines.third_quiet_night, self.voice)
        return take(self.plain.quiet_nights + self.lines.quiet_nights, self.voice, before - (before > 2))

    def loss(self, count: int) -> Text:
        past = self.past
        if count > 1 and not past.had_double:
            return take(self.lines.double_loss, self.voice)
        if not past.losses:
            return take(self.lines.first_loss, self.voice)
        return take(self.plain.losses + self.lines.losses, self.voice, past.losses - past.special_losses)

    def verdict(self) -> Text:
        if not self.past.verdicts:
            return take(self.lines.first_verdict, self.voice)
        return take(self.plain.verdicts + self.lines.verdicts, self.voice, self.past.verdicts - 1)

    def stalemate(self, tied: bool) -> Text:
        news = take(_TIES if tied else _NO_VOTES, self.voice)
        remark = take(self.lines.stalemates, self.voice, self.past.stalemates)
        return _("{first} {second}", first=news, second=remark)

    def card(self, seat: int, role: Role) -> Text:
        """By the seat, so that a player who draws the same card next game hears another line."""
        cards = {Side.TOWN: self.lines.town_cards, Side.PACK: self.lines.pack_cards}.get(
            role.side, _LONER_CARDS
        )
        return cards[(self.voice + seat) % len(cards)]
