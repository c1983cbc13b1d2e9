"""The office."""

from moderator_app.games.hidden_roles.rules.words import Voice
from moderator_app.text import _

VOICE = Voice(
    openings=(
        _("Good morning. Open your eyes; your session has expired, please log in again."),
        _("Eyes open, team. Somebody deployed last night, and will not say who."),
        _("Wake up, everyone. The dashboard is red, but it is a calm sort of red."),
        _("Morning. Open your eyes, and tell me you can all see my screen."),
        _("Everyone, wake up. The office plant has survived another night. Not all of us are plants."),
        _("Eyes open. The night shift has left one sticky note, and it says “sorry”."),
        _("Wake up, team. It is a beautiful morning, according to the weather widget."),
        _("Good morning. Open your eyes slowly: someone has switched on the light theme."),
    ),
    quiet_nights=(
        _("Nobody left. Management is already taking the credit."),
        _("Nobody left. Somebody turned the night off and on again."),
        _("Nobody left. It works on our machine."),
        _("Nobody left. The disaster has been moved to the next sprint."),
        _("Nobody left. The sign now reads “one day without an incident”."),
        _("Nobody left. For once, the backup was real."),
        _("Nobody left. The attack is still waiting for two approvals."),
    ),
    third_quiet_night=(
        _("Nobody left, for the third time. Somebody check that the monitoring is plugged in."),
        _("A third night without a loss. Sales is now promising it to customers."),
        _("Nobody left, and that makes three quiet nights. We may have to call it stable."),
    ),
    losses=(
        _("The calendar shows {names} as out of office. There is no return date."),
        _("We have lost {names}. The chair is still turning."),
        _("The night has deprecated {names}. There is no migration guide."),
        _("Mail for {names} has begun to bounce. The yoghurt in the fridge is anyone’s."),
        _("The connection to {names} has timed out. Retrying will not help."),
        _("We stand up today without {names}. Nobody else knows how the billing works."),
    ),
    first_loss=(
        _("Our first night-time incident has a name: {names}. Severity: permanent."),
        _("So it is not a drill. The first desk to empty overnight belongs to {names}."),
        _("It has begun. The night’s first ticket is closed, and with it {names}."),
    ),
    double_loss=(
        _("A cascading failure: we lose {names} in a single night."),
        _("Someone has learnt to work in batches. Gone together: {names}."),
        _("One night, several empty desks: {names}. Finance calls it a saving."),
    ),
    first_verdict=(
        _("The first vote is in, on no data at all: {names}. We call this being agile."),
        _("Every project needs a first person to blame. Ours: {names}."),
        _("We open with an experiment, and the experiment is {names}."),
    ),
    verdicts=(
        _("The team has found the root cause, and it is {names}. Probably."),
        _("This is a blameless review, and the blame goes to {names}."),
        _("The team uninstalls {names}. Some files may remain."),
        _("Changes requested: remove {names}. Looks good to everyone else."),
        _("We wish {names} every success in new challenges, starting now."),
        _("The team comments out {names}, just to see if it helps."),
        _("After careful estimation, we cut {names} from the scope."),
        _("The vote moves {names} to the column marked “Done”."),
        _("Are you sure you want to delete {names}? Too late: the team clicked Yes."),
        _("The team has a quick word with {names}. There is a cardboard box involved."),
        _("The badge reader no longer knows {names}. That was fast, for our IT."),
    ),
    stalemates=(
        _("Let us take this offline."),
        _("We have agreed to schedule another meeting."),
        _("The question goes to the bottom of the backlog."),
        _("The minutes will say that we are aligned."),
        _("Somewhere, a Bug marks this as a good day."),
        _("That is what we call a stable release."),
    ),
    last_three=(
        _("Three are left. The whole company now fits in the lift."),
        _("Three are left. We are a start-up again."),
        _("Three are left, and at last there are enough meeting rooms."),
    ),
    town_cards=(
        _("We check {name}’s badge: {role}. One of ours."),
        _("The logs clear {name}, a little late: {role}."),
        _("{name} was working as intended: {role}."),
        _("No defects found in {name}. The card says: {role}."),
        _("{name} really did work here: {role}."),
    ),
    pack_cards=(
        _("We turn over {name}’s card, and it has legs: {role}!"),
        _("Reproduced at last. {name}: {role}!"),
        _("So {name} was not a feature after all: {role}!"),
    ),
    town_wins=(
        _("Zero open Bugs. Take a screenshot: nobody will believe it."),
        _("The release is out, the pager is silent, and the survivors get a slice of pizza each."),
    ),
    pack_wins=(
        _("The Bugs now have a majority, and have closed the team as a duplicate."),
        _("Customers have come to rely on the Bugs. It is the team that had to go."),
    ),
    farewells=(
        _("Your access has been revoked. Your legend, and your unfinished branch, live on."),
        _("No more stand-ups for you. Lean back, and watch the others estimate."),
        _("Thank you for your contribution. It will be remembered in every blame."),
    ),
)
