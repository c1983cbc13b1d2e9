"""Bugfix: Mafia in a software team."""

from moderator_app.games.hidden_roles.rules.powers import ATTACK, INSPECT, PROTECT, SHELTER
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
from moderator_app.games.hidden_roles.sets.voices.bugfix import VOICE
from moderator_app.text import _, ngettext

# The cards' texts are of about one length, so that none looks fuller than another.
_ROLES = (
    Role(
        "bug",
        Side.PACK,
        _("Bug"),
        _("Each night, agree with the other Bugs on one victim. By day, pass for a feature."),
        (
            Ability(
                ATTACK,
                key="bugs",
                shared=True,
                words=AbilityWords(
                    wake=_("Bugs, wake up. Whose work breaks tonight?"),
                    told=_("{name}: brought down by the Bugs."),
                    left=_("{name} was the Bugs’ victim."),
                ),
            ),
        ),
        plural=_("Bugs"),
    ),
    Role(
        "travel_manager",
        Side.ALONE,
        _("Travel manager"),
        _("Each night, send one player on a business trip with no return ticket."),
        (
            Ability(
                ATTACK,
                words=AbilityWords(
                    wake=_("Travel manager, wake up. Who goes on a trip?"),
                    told=_("{name}: sent on an endless business trip."),
                    left=_("{name} was sent away by the Travel manager."),
                ),
            ),
        ),
    ),
    Role(
        "team_lead",
        Side.TOWN,
        _("Team lead"),
        _("Each night, review one player’s code. That player is safe from attack."),
        (
            Ability(
                PROTECT,
                words=AbilityWords(
                    wake=_("Team lead, wake up. Whose code do you review?"),
                    saved=_("{name} was attacked, and saved by code review."),
                    not_self=_("House rule: the Team lead may not review themselves."),
                    not_again=_("House rule: no review of the same player two nights running."),
                ),
            ),
        ),
    ),
    Role(
        "tester",
        Side.TOWN,
        _("Tester"),
        _("Each night, test one player and learn whether they are a Bug or not."),
        (Ability(INSPECT, words=AbilityWords(wake=_("Tester, wake up. Whom do you test?"))),),
    ),
    Role(
        "hr",
        Side.TOWN,
        _("HR"),
        _("Each night, interview one player. They are safe, but if you fall, so do they."),
        (
            Ability(
                SHELTER,
                words=AbilityWords(
                    wake=_("HR, wake up. Whom do you interview?"),
                    told=_("{name}: never came back from an interview."),
                    left=_("{name} was at the interview when HR fell."),
                    saved=_("{name} was attacked, and saved by the interview."),
                    fell=_("fell with HR"),
                ),
            ),
        ),
        unique=True,
    ),
    Role(
        "developer",
        Side.TOWN,
        _("Developer"),
        _("You sleep at night, for once. By day, listen, argue and vote the Bugs out."),
    ),
)

_WORDS = Words(
    title=_("Bugfix"),
    blurb=_("Mafia in a software team"),
    premise=_(
        "A few of you are secretly Bugs. Each night they take a colleague out. "
        "Each day the team votes out a suspect."
    ),
    story=_("Post-mortem"),
    sides={
        "team": SideWords(
            _("Team"),
            _("You win when no Bug or Travel manager is left."),
            _("The team wins"),
            _("The build is green, the tracker is empty, and the release ships on a Friday."),
        ),
        "bugs": SideWords(
            _("Bugs"),
            _("You win when Bugs are half of those left."),
            _("The Bugs win"),
            _("The Bugs have reached production. From today they are called features."),
        ),
        "travel_manager": SideWords(
            _("Travel manager"),
            _("You win alone, when everyone else has left."),
            _("The Travel manager wins"),
            _("The office is empty, and the travel budget has never been better spent."),
        ),
    },
    goal_without_loners=_("You win when no Bug is left."),
    goal_with_loners=_("You win when no Bug is left, and nobody who plays alone."),
    draw=_("The project is frozen until further notice. Nobody ships, nobody is blamed."),
    pack=PackWords(
        meet=_("Bugs, wake up and get to know each other."),
        meet_on_a_count=_(
            "I count to ten. On three the Bugs open their eyes and meet, and on eight they close them again."
        ),
        meet_on_cards=_("The first night. Everyone, look at your card again: the Bugs now see each other."),
        mates=_("Also a Bug: {names}"),
        no_mates=_("You are the only Bug."),
        not_a_mate=_("The Bugs cannot pick a Bug."),
        answers=Answers(
            to_leader=(_("This is a Bug. Say nothing."), _("This is not a Bug. Say nothing.")),
            on_card=(_("Bug found: {names}"), _("Not a Bug: {names}")),
            in_story=(_("found a Bug"), _("no Bug")),
        ),
        inspector=_("At night, check one player and learn whether they are a Bug or not."),
        too_few=_("The deck needs at least one Bug."),
        too_many=_("Bugs must be fewer than half the players: at most {limit} here."),
        only_one=_("With a single Bug, the first vote can end this game."),
    ),
    day=DayWords(
        title=_("Stand-up"),
        next=_("Next: stand-up"),
        first=_("Everyone, wake up. There are Bugs on this project, and they look like us. Discuss."),
        vote=_("Time to vote, one vote each. Who leaves the project?"),
        vote_on_phones=_("Time to vote, on your phones. Who leaves the project?"),
    ),
    # The lists differ in length, so their lines meet in new pairs from day to day.
    announcements=Announcements(
        openings=(
            _("Good morning, team. Eyes open: it is time for the stand-up."),
            _("Wake up, everyone. The nightly build has finished, and it has opinions."),
            _("Morning, all. Open your eyes; the coffee machine is installing updates."),
            _("Rise and shine. This stand-up will take five minutes, as it always does."),
            _("Eyes open, everyone. You have three hundred unread alerts."),
            _("Good morning. Wake up and unmute yourselves."),
            _("Everyone, wake up. The sprint goes on, and the deadline has not moved."),
        ),
        quiet_nights=(
            _("Nobody left. All checks passed, which is suspicious in itself."),
            _("Nobody left. The incident was closed as “cannot reproduce”."),
            _("Nobody left. The pager slept through the night for the first time this year."),
            _("Nobody left. Please do not touch anything: we do not know why it works."),
            _("Nobody left. The logs are clean, or someone has cleaned them."),
        ),
        losses=(
            _("We go on without {names}. The handover notes say only “good luck”."),
            _("The project has lost {names}. Access was revoked at 3:07 in the morning."),
            _("There will be no update from {names}, today or ever. The tickets go back to the backlog."),
            _("Say goodbye to {names}. The last commit message reads “small fix”."),
            _("We looked for {names} and got a 404. The coffee is still warm."),
            _("The team chat no longer includes {names}. The good monitors are up for grabs."),
        ),
        verdicts=(
            _("The team has voted out {names}. Please leave the laptop at reception."),
            _("The vote goes against {names}. Resolution: won’t fix."),
            _("The team reverts {names}. No hard feelings; it is only process."),
            _("Motion approved and merged: we part with {names}."),
        ),
        tied=_("The vote ends in a merge conflict. Nobody leaves today."),
        no_votes=_("No votes. This meeting could have been an email. Nobody leaves today."),
        removed=_("{name} is off the project."),
    ),
    voice=VOICE,
    self_review=_("The Team lead may review themselves"),
    repeat_review=_("The Team lead may review one player two nights running"),
    house_rules=_("Ties, showing cards, code review"),
    awards={
        "finder": _("Steps to reproduce"),
        "saviour": _("Hotfix hero"),
        "voter": _("Static analyser"),
        "unsuspected": _("It’s a feature"),
        "target": _("High availability"),
        "wronged": _("False positive"),
        "rival": _("Outsourced"),
    },
    reasons={
        "finder": ngettext("Found {n} Bug in testing.", "Found {n} Bugs in testing.", 0),
        "voter": ngettext("Cast {n} vote against Bugs.", "Cast {n} votes against Bugs.", 0),
        "unsuspected": _("A Bug to the end, without one vote against."),
        "wronged": _("The first innocent whom the team voted out."),
        "rival": _("Booked a trip for a Bug."),
    },
    growl=(_("The monitoring alarm is ringing this morning."), _("The monitoring is quiet this morning.")),
)

BUGFIX = RoleSet("bugfix", town="team", pack="bugs", roles=_ROLES, words=_WORDS, published=range(7, 14))
