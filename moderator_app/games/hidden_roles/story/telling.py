"""Chooses the line for a phase from the game's voice and the public story so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Words
from moderator_app.text import Text, _

# This many games in a row share no line.
GAMES_APART = 3

_TIES = (
    _("The vote is tied, and nobody leaves."),
    _("A dead heat: nobody leaves today."),
    _("The votes cancel out, so everyone stays."),
    _("Level again at the top, so nobody leaves."),
    _("The table is split, and nobody leaves."),
    _("No one name is ahead, so everyone stays."),
)
_NO_VOTES = (
    _("No votes, and nobody leaves."),
    _("Not one hand goes up: nobody leaves today."),
    _("Nobody is accused, so everyone stays."),
    _("The day ends without a vote, and nobody leaves."),
    _("All hands stay down, so everyone stays."),
    _("The table keeps its votes to itself: nobody leaves."),
)
_LONER_CARDS = (
    _("{name} was on nobody’s side: {role}!"),
    _("Neither one of us nor one of them. {name}: {role}!"),
    _("{name} was playing a different game all along: {role}!"),
)
_ALLY_CARDS = (
    _("{name} was helping the other side: {role}!"),
    _("Not one of them, but no friend of ours. {name}: {role}!"),
)
# After a side's own lines have been used.
_ANY_CARDS = (
    _("{name} shows the card: {role}."),
    _("Now we know about {name}: {role}."),
    _("One more card is face up. {name}: {role}."),
    _("And the card that {name} held: {role}."),
)


def take(lines: Sequence[Text], voice: int, used: int = 0) -> Text:
    """A game's next line. It has a third of them to itself, and only a long game runs out of those."""
    share = len(lines) // GAMES_APART
    laps, place = divmod(used, share)
    # A game that meets this third again starts at another place in it.
    return lines[(voice + laps) % GAMES_APART * share + (place + voice // GAMES_APART) % share]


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
    # The sides of the cards that were shown.
    cards: tuple[Side, ...] = ()

    def after(self, notice: Notice) -> "Past":
        past, lost = self, len(notice.left_before_shots)
        if notice.left:
            cards = (*self.cards, *(role.side for role in notice.shown.values()))
            past = replace(self, gone=self.gone + len(notice.left), cards=cards)
        match notice.phase:
            case Phase.NIGHT if lost:
                special = not self.losses or (lost > 1 and not self.had_double)
                past = replace(past, losses=self.losses + 1, special_losses=self.special_losses + special)
                return replace(past, had_double=self.had_double or lost > 1)
            case Phase.NIGHT:
                return replace(past, quiet_nights=self.quiet_nights + 1)
            case Phase.DAY if notice.voted_out:
                return replace(past, verdicts=self.verdicts + 1)
            case Phase.DAY:
                return replace(past, stalemates=self.stalemates + 1)
        return past


@dataclass(frozen=True, slots=True)
class Teller:
    words: Words
    voice: int
    past: Past

    def opening(self) -> Text:
        nights = self.past.quiet_nights + self.past.losses
        return take(self.words.announcements.openings + self.words.voice.openings, self.voice, nights)

    def quiet_night(self) -> Text:
        before, lines = self.past.quiet_nights, self.words.voice
        if before == 2:
            return take(lines.third_quiet_night, self.voice)
        return take(
            self.words.announcements.quiet_nights + lines.quiet_nights, self.voice, before - (before > 2)
        )

    def loss(self, count: int) -> Text:
        past, lines = self.past, self.words.voice
        if count > 1 and not past.had_double:
            return take(lines.double_loss, self.voice)
        if not past.losses:
            return take(lines.first_loss, self.voice)
        return take(
            self.words.announcements.losses + lines.losses, self.voice, past.losses - past.special_losses
        )

    def verdict(self) -> Text:
        lines = self.words.voice
        if not self.past.verdicts:
            return take(lines.first_verdict, self.voice)
        return take(self.words.announcements.verdicts + lines.verdicts, self.voice, self.past.verdicts - 1)

    def stalemate(self, tied: bool) -> Text:
        # Games start at places that never pair a line with the remark that it had in the last two.
        news = (_TIES if tied else _NO_VOTES)[(self.past.stalemates - 2 * self.voice) % len(_TIES)]
        remark = take(self.words.voice.stalemates, self.voice, self.past.stalemates)
        return _("{first} {second}", first=news, second=remark)

    def card(self, role: Role, earlier: Sequence[Role]) -> Text:
        """`earlier` are the cards shown before it in this phase. No line repeats while another is left."""
        voice = self.words.voice
        lines = {Side.TOWN: voice.town_cards, Side.PACK: voice.pack_cards, Side.ALLY: _ALLY_CARDS}
        own = lines.get(role.side, _LONER_CARDS)
        sides = [*self.past.cards, *(each.side for each in earlier)]
        used = sum(lines.get(side, _LONER_CARDS) is own for side in sides)
        if used < len(own):
            return own[(2 * self.voice + used) % len(own)]
        return _ANY_CARDS[(self.voice + len(sides)) % len(_ANY_CARDS)]
