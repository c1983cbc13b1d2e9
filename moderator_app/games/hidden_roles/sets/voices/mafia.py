"""A town in the rain."""

from moderator_app.games.hidden_roles.rules.words import Voice
from moderator_app.text import _

VOICE = Voice(
    openings=(
        _("Eyes open, town. The first tram is late, and the driver is not talking."),
        _("Wake up, everyone. The fog is lifting off the river, which is seldom good news."),
        _("Good morning. Open your eyes; the barber already knows everything."),
        _("Everyone, wake up. The laundry has been working all night again."),
        _("Morning, town. Eyes open: someone has left a violin case at the station."),
        _("Wake up, all of you, and get your alibis straight."),
        _("The street lamps go out one by one. Everyone, open your eyes."),
        _("Eyes open. The coffee is black, the sky is grey, and the telephone is ringing."),
    ),
    quiet_nights=(
        _("Nobody left. The getaway car got a parking ticket."),
        _("Nobody left. The cement has set with nothing in it."),
        _("Nobody left. The violin case had a violin in it."),
        _("Nobody left. The coroner has gone to the pictures."),
        _("Nobody left. The fishes slept alone."),
        _("Nobody left. The commissioner is writing himself a medal."),
        _("Nobody left. Somebody, somewhere, has some explaining to do."),
    ),
    third_quiet_night=(
        _("Nobody left, for the third time. House prices are going up."),
        _("A third night without a loss. The crime reporter has been moved to gardening."),
        _("Nobody left, and that makes three quiet nights. Too quiet, says the piano player."),
    ),
    losses=(
        _("Somebody made an offer to {names}. It was refused."),
        _("The usual table is laid for {names}. The soup is going cold."),
        _("A car stopped for {names} last night. It was not a taxi."),
        _("We have lost {names}. The police suspect the weather."),
        _("The tailor has a last order for {names}. It is in pine."),
        _("The band plays a slow one for {names}. It was booked last week."),
    ),
    first_loss=(
        _("This used to be a quiet town. The first to be taken in the night: {names}."),
        _("The detective opens a new notebook, and writes on page one: {names}."),
        _("So the rumours were true. The night’s first message is addressed to {names}."),
    ),
    double_loss=(
        _("A busy night. The police have run out of chalk: {names}."),
        _("The paper has printed an extra page, to fit in {names}."),
        _("The undertaker is offering a group rate. It applies to {names}."),
    ),
    first_verdict=(
        _("The town makes its first arrest: {names}. The evidence will be found later."),
        _("Somebody had to try out the new cell. The honour goes to {names}."),
        _("We begin with the usual suspects. Today that means {names}."),
    ),
    verdicts=(
        _("The judge wakes up long enough to sentence {names}."),
        _("The town has heard enough from {names}. Face the camera; now the profile."),
        _("The alibi of {names} was perfect. That is what did it."),
        _("The gavel falls on {names}. The court adjourns for lunch."),
        _("The town books a room for {names}. It has a striped view."),
        _("All fingers point at {names}. Some of them are even clean."),
        _("It is the night train for {names}, one way, in handcuffs."),
        _("The town hands {names} over to the law. The law seems surprised."),
        _("One telephone call for {names}. Nobody picks up."),
        _("The case against {names} is thin, but the cell door is thick."),
        _("The town closes the file on {names}, and sits on it."),
    ),
    stalemates=(
        _("The jury goes home with heavier pockets."),
        _("The jailer takes the afternoon off."),
        _("The evidence has been mislaid again."),
        _("In a back room, somebody lights a cigar."),
        _("The mayor calls it a triumph of due process."),
        _("The lawyers send their bill all the same."),
    ),
    last_three=(
        _("Three are left, and none of them will sit with their back to the door."),
        _("Three are left. The whole town fits in one cab."),
        _("Three are left. The barman stops pretending to polish the glass."),
    ),
    town_cards=(
        _("We go through {name}’s pockets: {role}. Clean."),
        _("{name} had nothing to hide: {role}."),
        _("{name}’s papers were in order after all: {role}."),
        _("{name} even paid taxes. The card says: {role}."),
        _("The town had a friend in {name}: {role}."),
    ),
    pack_cards=(
        _("We lift {name}’s hat, and there it is: {role}!"),
        _("That was no olive oil business. {name}: {role}!"),
        _("The family sends flowers for {name}: {role}!"),
    ),
    town_wins=(
        _("The rain stops. The pizzeria, to everyone’s surprise, starts selling pizza."),
        _("The case is closed. The town is smaller than it was, but it is honest."),
    ),
    pack_wins=(
        _("There is no Mafia in this town. There never was. Everyone left agrees."),
        _("The family thanks the town for its votes. It was nothing personal."),
    ),
    farewells=(
        _("You knew too much, or too little. The saxophone plays one for you."),
        _("Your part in this case is over. Turn up your collar, and enjoy the rest."),
        _("The town will talk about you for years, in a low voice."),
    ),
)
