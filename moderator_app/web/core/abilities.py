"""What a table can do where it runs. Templates ask this, as `can`, and never which edition they are in."""

from dataclasses import dataclass

from moderator_app.config import Config


@dataclass(frozen=True, slots=True)
class Abilities:
    # Other phones can reach the table: to take a seat, to follow the game, or to take over the lead.
    join: bool
    show_on_tv: bool
    # A card goes to a player's phone as a link that holds it.
    link_cards: bool
    # The games lie in this browser, and leave it as a file.
    back_up: bool

    @classmethod
    def of(cls, config: Config) -> "Abilities":
        served = not config.pocket
        return cls(join=served, show_on_tv=served, link_cards=not served, back_up=not served)
