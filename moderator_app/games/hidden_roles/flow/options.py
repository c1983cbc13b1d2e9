"""How a table plays, as opposed to the rules that it plays by. None of this is in a game's record."""

from dataclasses import dataclass, replace

from moderator_app.games.hidden_roles.flow.leading import HOSTS, Lead

PACES = {"steady": 1, "brisk": 0.75, "slow": 1.5}
CHOICES: dict[str, tuple[str, ...]] = {
    "host": tuple(HOSTS),
    "cards": ("phones", "paper"),
    "voting": ("count", "roll", "phones"),
    "pace": tuple(PACES),
    "picks": ("leader", "phones"),
}
PRESETS = {
    "call": {"host": "leads", "cards": "phones", "voting": "phones", "picks": "phones"},
    "table": {"voting": "count", "picks": "leader"},
}


@dataclass(frozen=True, slots=True)
class Options:
    host: str = "leads"
    cards: str = "phones"
    voting: str = "count"
    pace: str = "steady"
    picks: str = "leader"

    @property
    def lead(self) -> Lead:
        """Who leads at the deal."""
        return HOSTS[self.host]

    def on_one_phone(self) -> "Options":
        """The nearest way to play that needs no phone but the leader's."""
        return replace(self, host="leads", picks="leader", voting=self.voting.replace("phones", "roll"))

    @property
    def narrated(self) -> bool:
        return self.lead.narrates

    @property
    def paper(self) -> bool:
        return self.cards == "paper" and self.lead.sees_all

    @property
    def phones_pick(self) -> bool:
        """Whether players send their night picks to a leader from their phones."""
        return self.picks == "phones" and self.lead.sees_all and not self.paper

    @property
    def phones_vote(self) -> bool:
        return self.voting == "phones" or self.narrated

    @property
    def votes_by_name(self) -> bool:
        return self.voting != "count" or self.narrated
