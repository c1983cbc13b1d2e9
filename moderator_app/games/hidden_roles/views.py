"""Builds the three views of a game, each up from what its viewer may know."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.knowledge import knowledge, roles_on_cards
from moderator_app.games.hidden_roles.flow.peek import Peek
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.views import Button, Card, Desk, PublicView, Screen
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.steps import gallery
from moderator_app.games.hidden_roles.steps.last_word import Noted, nameable_winners, roles_to_give
from moderator_app.games.hidden_roles.steps.over import Over
from moderator_app.games.hidden_roles.story.announcements import night_title
from moderator_app.games.hidden_roles.story.wording import ending, goal, side_words
from moderator_app.text import Text, _


def moment(state: State) -> str:
    return f"{state.step.name}-{state.position.day}-{state.step.part(state)}"


# Every phone at a table asks for the same one.
@lru_cache(maxsize=512)
def public_view(state: State) -> PublicView:
    step, position, scene = state.step, state.told, state.step.scene(state)
    winner = position.winner if isinstance(step, Over) else None
    removals = [
        each for each in position.notices[-state.removed :] if state.removed and each.phase is Phase.REMOVE
    ]
    said = tuple(line for each in removals for line in state.announcer.announce(each))
    return PublicView(
        **vars(replace(scene, lines=(*said, *scene.lines)) if said and state.lead.narrates else scene),
        step=step.name,
        moment=moment(state),
        names=position.names,
        when=_when(state),
        theme=step.theme,
        day=position.day,
        alive=position.alive,
        faces=dict(enumerate(position.roles)) if winner else dict(_face_up(state, position)),
        badges={} if winner else dict(_badges(state, position)),
        rules=position.rules,
        options=state.options,
        announcer=state.announcer,
        nominations=position.nominations,
        fouls_by_day=position.fouls,
        removals=said,
        watchers=() if winner else gallery.watchers(state),
        stalled=position.stalled,
        ending=ending(position.in_play, winner) if winner else None,
        winners=position.winners if winner else (),
    )


def card_view(state: State, seat: int) -> Card:
    # A paper card appears on every phone at once, when the first night is over.
    if state.options.paper and state.step.before_play:
        return Card(face=None, goal=None, notes=())
    position, role = state.position, roles_on_cards(state)[seat]
    card = Card(
        face=role,
        goal=goal(position.deck, position.rules, role),
        notes=tuple(knowledge(state, seat)),
        gallery=None if isinstance(state.step, Over) else gallery.view(state, seat),
    )
    return state.step.card(state, seat, card)


def leader_view(state: State) -> Screen:
    public = public_view(state)
    screen = state.lead.screen(state, public)
    news = () if state.lead.narrates or not state.step.tells_removals() else public.removals
    return replace(
        screen,
        step=screen.step or public.step,
        title=screen.title or public.title,
        say=(*news, *screen.say),
        desk=_desk(state),
    )


def _when(state: State) -> Text:
    step, position = state.step, state.position
    if step.theme == "night":
        return night_title(0 if step.before_play else position.day)
    if step.theme == "day":
        return _("Day {number}", number=position.day)
    return position.deck.words.title if step.before_play else position.deck.words.story


def _face_up(state: State, position: Position) -> Iterator[tuple[int, Role]]:
    """Until paper cards are recorded, the app cannot know who holds an open one."""
    unknown = state.options.paper and state.step.before_play
    for seat, player in enumerate(position.players):
        if seat in position.shown:
            yield seat, player.role
        elif player.open_card and not unknown:
            yield seat, player.open_card


def _badges(state: State, position: Position) -> Iterator[tuple[int, Text]]:
    if position.captain is not None:
        yield position.captain, _("Captain")
    if state.step.theme == "day":
        yield from ((seat, _("silenced")) for seat in position.silenced)


def _desk(state: State) -> Desk:
    position, lead, playing = state.position, state.lead, not isinstance(state.step, Over)
    sides = (side for side in nameable_winners(state) if side != DRAW)
    desk = Desk(
        living=tuple(sorted(state.living)),
        endings=tuple(Button(f"end:{side}", side_words(position.in_play, side).wins) for side in sides),
        night_order=tuple({call.role.id: call.title for call in position.calls}.values()),
        may_foul=playing and lead.takes(Tap("foul")),
        shows_fouls=playing and lead.keeps_fouls,
        narrates=lead.narrates,
        shared=lead.shares_phone,
    )
    if not lead.sees_all:
        return desk
    return replace(
        desk,
        faces={seat: position.roles[seat] for seat in sorted(state.recorded)},
        unrecorded=tuple(role for role in position.deck.roles.values() if role in state.unrecorded),
        peek=Peek(position, state.recorded, state.step.picks(state)) if playing else None,
        notes={each.seat: each.text for each in state.received(Noted)},
        reminders={
            seat: text
            for seat, text in {seat: text for _day, seat, text in position.reminders}.items()
            if text
        },
        roles_to_give=() if state.step.before_play else tuple(roles_to_give(position).values()),
    )
