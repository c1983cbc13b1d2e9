"""Every role from outside Bugfix, as a software team would know it."""

from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.words import Lines
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class Job:
    title: Text
    # Without one, the card is written from the power.
    text: Text | None = None
    # For each of its abilities.
    calls: Lines = ()


OFFICE = {
    "bodyguard": Job(
        _("On-call engineer"),
        _("Each night, take one player’s pager. If they are attacked, it falls on you."),
        (_("On-call engineer, wake up. Whose pager do you take?"),),
    ),
    "jailer": Job(
        _("Sysadmin"),
        _("Each night, sandbox another player. They are safe, and their power does nothing."),
        (_("Sysadmin, wake up. Who goes into the sandbox?"),),
    ),
    "vigilante": Job(
        _("Refactorer"),
        _("Twice in a game, delete one player at night. Be sure that nothing needs them."),
        (_("Refactorer, wake up. Whom do you delete?"),),
    ),
    "raven": Job(
        _("Linter"),
        _("Each night, flag one player. They start the next vote with two against them."),
        (_("Linter, wake up. Whom do you flag?"),),
    ),
    "oracle": Job(
        _("Architect"),
        _("Each night, read one player’s source, and learn their true role."),
        (_("Architect, wake up. Whose source do you read?"),),
    ),
    "tracker": Job(
        _("Profiler"),
        _("Each night, trace one player, and learn whom they visited."),
        (_("Profiler, wake up. Whom do you trace?"),),
    ),
    "watcher": Job(
        _("Auditor"),
        _("Each night, read one player’s access log, and learn who visited them."),
        (_("Auditor, wake up. Whose log do you read?"),),
    ),
    "fox": Job(
        _("Fuzzer"),
        _("Test a player and both neighbours: is any a Bug? A “no” ends your power."),
        (_("Fuzzer, wake up. Who is in the middle of your three?"),),
    ),
    "medium": Job(
        _("Analyst"),
        _("Each night, learn whether the day’s vote removed a real Bug."),
        (_("Analyst, wake up. Was the day’s vote right?"),),
    ),
    "mason": Job(
        _("Pair programmer"), _("On the first night you meet the others with this card. You can trust them.")
    ),
    "miller": Job(_("Legacy coder"), _("You are no Bug, but every test says that you are.")),
    "little_girl": Job(_("Lurker"), _("You may peek while the Bugs are awake. Do not let them catch you.")),
    "bear_tamer": Job(
        _("Monitoring engineer"), _("Each morning your alarm rings if a living neighbour of yours is a Bug.")
    ),
    "elder": Job(_("Senior"), _("You have a backup: you survive the first attack on you.")),
    "prince": Job(_("Founder"), _("The first time that the vote falls on you, you show this card and stay.")),
    "idiot": Job(
        _("Boss’s nephew"), _("The first time that the vote falls on you, you stay, but never vote again.")
    ),
    "mayor": Job(_("Product owner"), _("Everyone knows who you are, and your vote counts twice.")),
    "scapegoat": Job(_("Contractor"), _("If a day’s first vote is tied, it falls on you instead.")),
    "cursed": Job(_("Copy-paster"), _("If the Bugs attack you, you do not leave: you become a Bug.")),
    "wild_child": Job(
        _("Junior"),
        _("On the first night, pick a mentor. If they leave, you become a Bug."),
        (_("Junior, wake up. Who is your mentor?"),),
    ),
    "apprentice": Job(_("Intern")),
    "nurse": Job(_("Deputy lead")),
    "minion": Job(_("Insider"), _("You are shown the Bugs on the first night. They do not know you.")),
    "madman": Job(
        _("Cowboy coder"), _("You help the Bugs, but you do not know them, and they do not know you.")
    ),
    "sorcerer": Job(_("Headhunter")),
    "traitor": Job(_("Tech debt"), _("You pass every test. When the last Bug is gone, you become one.")),
    "godfather": Job(_("Heisenbug"), _("Pick a victim with the Bugs. Every test says that you are no Bug.")),
    "framer": Job(
        _("Flaky test"),
        _("Pick a victim with the Bugs. Then make one player look like a Bug for the night."),
        (_("Flaky test, wake up. Who fails tonight?"),),
    ),
    "silencer": Job(
        _("Mute button"),
        _("Pick a victim with the Bugs. Then pick who may not speak or vote next day."),
        (_("Mute button, wake up. Who is on mute tomorrow?"),),
    ),
    "consort": Job(
        _("Deadlock"),
        _("Freeze one player’s power for the night. Then pick a victim with the Bugs."),
        (_("Deadlock, wake up. Whom do you freeze?"),),
    ),
    "infector": Job(
        _("Virus"),
        _("Pick a victim with the Bugs. Once in a game, make that victim a Bug."),
        (_("Virus, wake up. I point at tonight’s victim. Do you infect them?"),),
    ),
    "wolf_king": Job(_("Logic bomb"), _("Pick a victim with the Bugs. When you leave, take a player along.")),
    "cub": Job(
        _("Regression"), _("Pick a victim with the Bugs. If you leave, they take two on the next night.")
    ),
    "escort": Job(
        _("Scrum master"),
        _("Each night, keep one player in a meeting. Their power does nothing that night."),
        (_("Scrum master, wake up. Who has a meeting tonight?"),),
    ),
    "maniac": Job(_("Recruiter")),
    "doctor": Job(_("Reviewer")),
    "sheriff": Job(_("QA engineer")),
    "citizen": Job(_("Designer")),
    "cupid": Job(
        _("Team builder"), _("On the first night, start an office romance. If one leaves, the other follows.")
    ),
    "guard": Job(_("Security engineer")),
    "witch": Job(
        _("DevOps"),
        _("Once each: roll back the night’s victim, or wipe anyone. Nothing stops a wipe."),
        (
            _("DevOps, wake up. I point at tonight’s victim. Do you roll them back?"),
            _("DevOps, do you wipe anyone tonight?"),
        ),
    ),
    "seer": Job(_("Beta tester")),
    "hunter": Job(_("Rock star"), _("When you leave, by day or by night, you take one colleague along.")),
    "jester": Job(
        _("Quiet quitter"), _("You want the severance pay. By day, look just guilty enough to lose the vote.")
    ),
    "villager": Job(_("Tech writer")),
}
