"""A village by the forest."""

from moderator_app.games.hidden_roles.rules.words import Voice
from moderator_app.text import _

VOICE = Voice(
    openings=(
        _("Wake up, village. The owls have gone to bed, and they look shaken."),
        _("Eyes open, everyone. There is frost on the grass, and something has walked through it."),
        _("Good morning. Open your eyes; the baker has made the usual number of loaves, hopefully."),
        _("Everyone, wake up. The forest is a little closer than it was yesterday."),
        _("The last candle gutters out. Wake up, and look at your neighbour’s boots."),
        _("Morning, village. Eyes open: the cows have been staring at the same spot for hours."),
        _("Wake up, all. Somebody has been washing a shirt in the stream."),
        _("Grey light creeps under the shutters. Everyone, open your eyes."),
    ),
    quiet_nights=(
        _("Nobody left. The howling turns out to have been the miller’s singing."),
        _("Nobody left. The crows have gone off in a huff."),
        _("Nobody left. The old bolt held, and is being very modest about it."),
        _("Nobody left. Grandmother puts it down to the garlic."),
        _("Nobody left. The tracks go three times round the village, and give up."),
        _("Nobody left. Somebody is going to want a very large breakfast."),
        _("Nobody left. The bell-ringer has a lie-in."),
    ),
    third_quiet_night=(
        _("Nobody left, for the third time. The wolves are said to be trying turnips."),
        _("A third night without a loss. The children have started leaving scraps out."),
        _("Nobody left, and that makes three quiet nights. The moon is getting embarrassed."),
    ),
    losses=(
        _("Of {names} we have found one clog. It is a good clog."),
        _("The hens of {names} are unfed, and they know why."),
        _("Something knocked for {names} last night, very politely."),
        _("We have lost {names}. The cat saw everything, and does not care."),
        _("A red hood hangs on the gate. It was lent to {names}."),
        _("No smoke this morning from the house of {names}."),
    ),
    first_loss=(
        _("So the old tales are true. The first to be taken in the night: {names}."),
        _("The village had never locked its doors. It starts today, too late for {names}."),
        _("The chronicle gets its first dark page, and on it stands {names}."),
    ),
    double_loss=(
        _("The bell tolls, stops, and tolls again: {names}."),
        _("It was a hungry night. Gone together: {names}."),
        _("The gravedigger asks for an apprentice, on account of {names}."),
    ),
    first_verdict=(
        _("The village has never banished anyone. It practises on {names}."),
        _("The first torch is lit, and it is lit for {names}."),
        _("With no proof and great confidence, the village begins with {names}."),
    ),
    verdicts=(
        _("What big eyes you have, {names}. That is enough for the council."),
        _("The village packs bread and cheese for {names}, and points at the hills."),
        _("The dogs never did like {names}. The council defers to the dogs."),
        _("The elders shake their heads at {names}. One was only nodding off, but it counts."),
        _("The short straw goes to {names}. It was cut specially."),
        _("The village rows {names} across the river, and keeps the boat."),
        _("The council finds the eyebrows of {names} too close together."),
        _("It is the forest path for {names}. Do write."),
        _("The village chalks a cross on the door of {names}."),
        _("The innkeeper wipes {names} off the slate. There is no harsher sentence."),
        _("The village has spoken, all at once, and the loudest word was {names}."),
    ),
    stalemates=(
        _("The pitchforks go back to the hay."),
        _("The torches burn down for nothing."),
        _("The sun is already behind the pines."),
        _("Somebody yawns, and shows rather a lot of teeth."),
        _("The council moves to the inn."),
        _("The moon can hardly believe its luck."),
    ),
    last_three=(
        _("Three are left. They sit round one fire, and nobody blinks."),
        _("Three are left. The village now has more goats than people."),
        _("Three are left, and three candles in all the valley."),
    ),
    town_cards=(
        _("No fur, no fangs. {name}: {role}."),
        _("{name} was a good neighbour to the end: {role}."),
        _("We hold a candle to {name}’s card: {role}. One of us."),
        _("The village will miss {name}. The card says: {role}."),
        _("{name} only ever howled at weddings: {role}."),
    ),
    pack_cards=(
        _("Under {name}’s coat there is a tail: {role}!"),
        _("Silver does not lie. {name}: {role}!"),
        _("The forest howls for {name}: {role}!"),
    ),
    town_wins=(
        _("The forest is only trees again. There will be a dance, and several warm new rugs."),
        _("The village is saved. By winter, everyone will have known all along."),
    ),
    pack_wins=(
        _("Travellers speak well of the village. The locals are so keen to have them for dinner."),
        _("The moon is full, and so are the Werewolves."),
    ),
    farewells=(
        _("Your candle is out. From the dark you can see everything much better."),
        _("The village will sing of you, and get most of it wrong."),
        _("You are a ghost now. Haunt them kindly."),
    ),
)
