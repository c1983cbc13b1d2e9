"""Werewolf: a village at the edge of the forest."""

from moderator_app.games.hidden_roles.rules.powers import ATTACK, HEAL, INSPECT, LINK, POISON, PROTECT, SHOT
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Ability, Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import (
    AbilityWords,
    Announcements,
    Answers,
    DayWords,
    PackWords,
    SideWords,
    Words,
)
from moderator_app.games.hidden_roles.sets.voices.werewolf import VOICE
from moderator_app.text import _

_ROLES = (
    Role(
        "cupid",
        Side.TOWN,
        _("Cupid"),
        _("On the first night, make two players lovers. If one leaves, the other follows."),
        (Ability(LINK, words=AbilityWords(wake=_("Cupid, wake up. Which two do your arrows find?"))),),
        unique=True,
    ),
    Role(
        "guard",
        Side.TOWN,
        _("Guard"),
        _("Each night, stand at one player’s door. That player is safe from attack."),
        (
            Ability(
                PROTECT,
                words=AbilityWords(
                    wake=_("Guard, wake up. At whose door do you stand?"),
                    saved=_("{name} was attacked, and saved by the Guard."),
                ),
            ),
        ),
    ),
    Role(
        "werewolf",
        Side.PACK,
        _("Werewolf"),
        _("Each night, agree with the pack on one victim. By day, keep your teeth hidden."),
        (
            Ability(
                ATTACK,
                key="werewolves",
                shared=True,
                words=AbilityWords(
                    wake=_("Werewolves, wake up. Whom do you hunt tonight?"),
                    told=_("{name}: taken by the Werewolves."),
                    left=_("{name} was the Werewolves’ victim."),
                ),
            ),
        ),
        plural=_("Werewolves"),
    ),
    Role(
        "witch",
        Side.TOWN,
        _("Witch"),
        _("You have two potions, one use each: heal the night’s victim, or poison anyone."),
        (
            Ability(
                HEAL,
                key="heal",
                uses=1,
                words=AbilityWords(
                    wake=_("Witch, wake up. I point at tonight’s victim. Do you heal them?"),
                    saved=_("{name} was attacked, and healed by the Witch."),
                ),
            ),
            Ability(
                POISON,
                key="poison",
                uses=1,
                words=AbilityWords(
                    wake=_("Witch, do you poison anyone tonight?"), left=_("{name} drank the Witch’s poison.")
                ),
            ),
        ),
        unique=True,
    ),
    Role(
        "seer",
        Side.TOWN,
        _("Seer"),
        _("Each night, look into one player and learn whether they are a Werewolf."),
        (Ability(INSPECT, words=AbilityWords(wake=_("Seer, wake up. Whose true face do you seek?"))),),
    ),
    Role(
        "hunter",
        Side.TOWN,
        _("Hunter"),
        _("When you leave, by day or by night, fire one last shot and take a player along."),
        (Ability(SHOT),),
    ),
    Role(
        "jester",
        Side.JESTER,
        _("Jester"),
        _("You sleep at night. By day, look just guilty enough to lose the vote."),
    ),
    Role(
        "villager",
        Side.TOWN,
        _("Villager"),
        _("You sleep with one ear open. By day, listen, argue and vote the Werewolves out."),
    ),
)

_WORDS = Words(
    title=_("Werewolf"),
    blurb=_("A village, a full moon and a Witch"),
    premise=_(
        "A few of you are secretly Werewolves. Each night they take a neighbour. "
        "Each day the village votes out a suspect."
    ),
    story=_("Chronicle"),
    sides={
        "village": SideWords(
            _("Village"),
            _("You win when no Werewolf is left."),
            _("The village wins"),
            _("The moon rises, and nothing howls. The village sleeps until noon."),
        ),
        "werewolves": SideWords(
            _("Werewolves"),
            _("You win when Werewolves are half of those left."),
            _("The Werewolves win"),
            _("No smoke rises from the chimneys. The forest has moved into the village."),
        ),
        "jester": SideWords(
            _("Jester"),
            _("You win alone, if the vote goes against you."),
            _("The Jester wins"),
            _("Bells jingle down the road. The whole village was the joke."),
        ),
    },
    goal_without_loners=_("You win when no Werewolf is left."),
    goal_with_loners=_("You win when no Werewolf is left, and nobody who plays alone."),
    draw=_("The moon wanes with nothing settled. Everyone buys a stronger bolt."),
    pack=PackWords(
        meet=_("Werewolves, wake up and know your pack."),
        meet_on_a_count=_(
            "I count to ten. On three the Werewolves open their eyes and meet, "
            "and on eight they close them again."
        ),
        meet_on_cards=_(
            "The first night. Everyone, look at your card again: the Werewolves now see each other."
        ),
        mates=_("Also a Werewolf: {names}"),
        no_mates=_("You are the only Werewolf."),
        not_a_mate=_("The Werewolves cannot pick a Werewolf."),
        answers=Answers(
            to_leader=(_("This is a Werewolf. Say nothing."), _("This is not a Werewolf. Say nothing.")),
            on_card=(_("Werewolf: {names}"), _("Not a Werewolf: {names}")),
            in_story=(_("found a Werewolf"), _("no Werewolf")),
        ),
        inspector=_("At night, check one player and learn whether they are a Werewolf or not."),
        too_few=_("The deck needs at least one Werewolf."),
        too_many=_("Werewolves must be fewer than half the players: at most {limit} here."),
        only_one=_("With a single Werewolf, the first vote can end this game."),
    ),
    day=DayWords(
        title=_("Village council"),
        next=_("Next: the council"),
        first=_("Everyone, wake up. There are wolf tracks in the village, and none lead out. Discuss."),
        vote=_("Time to vote, one vote each. Who is driven from the village?"),
        vote_on_phones=_("Time to vote, on your phones. Who is driven from the village?"),
    ),
    announcements=Announcements(
        openings=(
            _("The cock crows, a little nervously. Everyone, open your eyes."),
            _("Wake up, village. The moon has set, and the mist is lifting."),
            _("Eyes open, everyone. The dogs have come out from under the porch."),
            _("The chapel bell rings for morning. Wake up and unbar your doors."),
            _("Everyone, wake up. There are fresh tracks by the well."),
            _("The sun clears the pines. Open your eyes, and see who else does."),
            _("Good morning, village. Wake up; the howling has stopped."),
        ),
        quiet_nights=(
            _("Nobody left. Even the sheep are all there; we counted twice."),
            _("Nobody left. Something scratched at a door, and thought better of it."),
            _("Nobody left. The gravedigger goes fishing."),
            _("Nobody left. Somewhere a stomach is growling."),
            _("Nobody left. Every chimney is smoking."),
        ),
        losses=(
            _("The village has lost {names}. The door hangs by one hinge."),
            _("We go on without {names}. A lantern lies in the wet grass."),
            _("The bell tolls for {names}. The crows knew first."),
            _("Say goodbye to {names}. The porridge is still on the stove."),
            _("We called for {names}, and only the forest answered."),
            _("The night has taken {names}. Somebody will have to feed the goat."),
        ),
        verdicts=(
            _("The village drives out {names}. The gate is barred behind."),
            _("The vote goes against {names}. The pitchforks point to the road."),
            _("The council banishes {names}. It is a long walk, and getting dark."),
            _("The village turns its back on {names}, and hopes that it was right."),
        ),
        tied=_("The council argues until dusk. Nobody leaves today."),
        no_votes=_("No votes. There is hay to bring in, and nobody leaves today."),
        removed=_("{name} has left the village."),
    ),
    voice=VOICE,
    self_review=_("The Guard may protect themselves"),
    repeat_review=_("The Guard may protect one player two nights running"),
    house_rules=_("Ties, showing cards, the first night"),
    awards={
        "finder": _("Second sight"),
        "saviour": _("Lantern in the dark"),
        "voter": _("Sharpest pitchfork"),
        "unsuspected": _("Sheep’s clothing"),
        "target": _("Tough to chew"),
        "wronged": _("Scapegoat"),
        "rival": _("The bigger beast"),
    },
    reasons={},
)

WEREWOLF = RoleSet(
    "werewolf",
    town="village",
    pack="werewolves",
    roles=_ROLES,
    words=_WORDS,
    house_rules={"first_night": "full", "repeat_review": False, "ending": "helpless"},
)
