"""Mafia: a town, and the family that runs it after dark."""

from moderator_app.games.hidden_roles.rules.powers import ATTACK, BLOCK, INSPECT, PROTECT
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
from moderator_app.games.hidden_roles.sets.voices.mafia import VOICE
from moderator_app.text import _

_ROLES = (
    Role(
        "escort",
        Side.TOWN,
        _("Escort"),
        _("Each night, keep one player out till dawn. Their power does nothing that night."),
        (Ability(BLOCK, words=AbilityWords(wake=_("Escort, wake up. Whom do you keep busy tonight?"))),),
    ),
    Role(
        "mafioso",
        Side.PACK,
        _("Mafioso"),
        _("Each night, agree with the family on one victim. By day, be a model citizen."),
        (
            Ability(
                ATTACK,
                key="mafia",
                shared=True,
                words=AbilityWords(
                    wake=_("Mafia, wake up. Who gets a visit tonight?"),
                    told=_("{name}: a visit from the Mafia."),
                    left=_("{name} was the Mafia’s victim."),
                ),
            ),
        ),
        plural=_("Mafia"),
    ),
    Role(
        "don",
        Side.PACK,
        _("Don"),
        _("Pick a victim with the Mafia. Then check one player: is that the Sheriff?"),
        (
            Ability(
                INSPECT,
                seeks="sheriff",
                words=AbilityWords(wake=_("Don, wake up. Who do you think is the Sheriff?")),
            ),
        ),
        unique=True,
    ),
    Role(
        "maniac",
        Side.ALONE,
        _("Maniac"),
        _("Each night, take one player out. You have no friends here, and need none."),
        (
            Ability(
                ATTACK,
                words=AbilityWords(
                    wake=_("Maniac, wake up. Whom do you follow home?"),
                    told=_("{name}: met the Maniac."),
                    left=_("{name} was the Maniac’s victim."),
                ),
            ),
        ),
    ),
    Role(
        "doctor",
        Side.TOWN,
        _("Doctor"),
        _("Each night, call on one player. That player is safe from attack until morning."),
        (
            Ability(
                PROTECT,
                words=AbilityWords(
                    wake=_("Doctor, wake up. Who gets a house call?"),
                    saved=_("{name} was attacked, and saved by the Doctor."),
                ),
            ),
        ),
    ),
    Role(
        "sheriff",
        Side.TOWN,
        _("Sheriff"),
        _("Each night, check one player’s papers and learn whether they are Mafia."),
        (Ability(INSPECT, words=AbilityWords(wake=_("Sheriff, wake up. Whose papers do you check?"))),),
    ),
    Role(
        "citizen",
        Side.TOWN,
        _("Citizen"),
        _("You sleep with the door locked. By day, listen, argue and vote the Mafia out."),
    ),
)

_WORDS = Words(
    title=_("Mafia"),
    blurb=_("The classic: a town against the family"),
    premise=_(
        "A few of you are secretly the Mafia. Each night they take someone out. "
        "Each day the town votes out a suspect."
    ),
    story=_("Case file"),
    sides={
        "town": SideWords(
            _("Town"),
            _("You win when no Mafia or Maniac is left."),
            _("The town wins"),
            _("The last of the family is behind bars. Tonight nobody locks the door."),
        ),
        "mafia": SideWords(
            _("Mafia"),
            _("You win when the Mafia is half of those left."),
            _("The Mafia wins"),
            _("The town has a new mayor, a new judge and no further questions."),
        ),
        "maniac": SideWords(
            _("Maniac"),
            _("You win alone, when everyone else has left."),
            _("The Maniac wins"),
            _("One window is still lit in the whole town. Somebody there is whistling."),
        ),
    },
    goal_without_loners=_("You win when no Mafia is left."),
    goal_with_loners=_("You win when no Mafia is left, and nobody who plays alone."),
    draw=_("The case is closed for lack of evidence. The rain goes on."),
    pack=PackWords(
        meet=_("Mafia, wake up and meet the family."),
        meet_on_a_count=_(
            "I count to ten. On three the Mafia open their eyes and meet, and on eight they close them again."
        ),
        meet_on_cards=_("The first night. Everyone, look at your card again: the Mafia now see each other."),
        mates=_("Also Mafia: {names}"),
        no_mates=_("You are the whole Mafia."),
        not_a_mate=_("The Mafia cannot pick one of its own."),
        answers=Answers(
            to_leader=(_("This is Mafia. Say nothing."), _("This is not Mafia. Say nothing.")),
            on_card=(_("Mafia: {names}"), _("Not Mafia: {names}")),
            in_story=(_("found Mafia"), _("not Mafia")),
        ),
        inspector=_("At night, check one player and learn whether they are Mafia or not."),
        too_few=_("The deck needs at least one of the Mafia."),
        too_many=_("The Mafia must be fewer than half the players: at most {limit} here."),
        only_one=_("With a Mafia of one, the first vote can end this game."),
    ),
    day=DayWords(
        title=_("Town meeting"),
        next=_("Next: town meeting"),
        first=_("Everyone, wake up. The Mafia has come to town, and it is sitting at this table. Discuss."),
        vote=_("Time to vote, one vote each. Who goes to jail?"),
        vote_on_phones=_("Time to vote, on your phones. Who goes to jail?"),
    ),
    announcements=Announcements(
        openings=(
            _("The town wakes up. Open your eyes: the morning paper is here."),
            _("Eyes open, everyone. The rain has stopped, and the streets look almost clean."),
            _("Wake up, town. The milk is on the step, and so is a detective."),
            _("Good morning. Open your eyes; the last jazz club has just closed."),
            _("Everyone, wake up. A black car is pulling away from the square."),
            _("Morning comes to the docks. Open your eyes and count your neighbours."),
            _("Wake up, everyone. As usual, nobody heard a thing."),
        ),
        quiet_nights=(
            _("Nobody left. The front page is about the weather."),
            _("Nobody left. The undertaker is thinking of another trade."),
            _("Nobody left. That bang was a car backfiring, they say."),
            _("Nobody left. The florist has a wreath going cheap."),
            _("Nobody left. The night watch finished the crossword."),
        ),
        losses=(
            _("The town has lost {names}. A hat was found on the pier."),
            _("We go on without {names}. The witnesses were all tying their shoes."),
            _("Say goodbye to {names}. The flowers arrived a day early."),
            _("The front page belongs to {names}, in a black frame."),
            _("There is no answer from {names}. The gramophone is still playing."),
            _("The police have drawn a chalk line round {names}, and gone to lunch."),
        ),
        verdicts=(
            _("The town finds against {names}. The van is waiting outside."),
            _("The vote goes against {names}. The lawyer has already left."),
            _("The town locks up {names}, and loses the key."),
            _("The jury has picked {names}. There will be no appeal."),
        ),
        tied=_("The jury is hung. Nobody leaves today."),
        no_votes=_("No votes. Nobody saw anything, and nobody leaves today."),
        removed=_("{name} has skipped town."),
    ),
    voice=VOICE,
    self_review=_("The Doctor may protect themselves"),
    repeat_review=_("The Doctor may protect one player two nights running"),
    house_rules=_("Ties, showing cards, the Doctor"),
    awards={
        "finder": _("A nose for trouble"),
        "saviour": _("In the nick of time"),
        "voter": _("Star witness"),
        "unsuspected": _("Pillar of society"),
        "target": _("Bulletproof"),
        "wronged": _("Framed"),
        "rival": _("Turf war"),
    },
    reasons={},
)

MAFIA = RoleSet(
    "mafia", town="town", pack="mafia", roles=_ROLES, words=_WORDS, house_rules={"ending": "helpless"}
)
