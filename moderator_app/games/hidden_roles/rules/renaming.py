"""A set's words at a table that has renamed roles. A line with an old name gives way to a plain one."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from moderator_app.games.hidden_roles.rules.powers import INSPECT
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Answers, PackWords, SideWords, Wording, Words
from moderator_app.text import Text, _

SLEEPS = _("You have no power of your own. By day, listen, argue and vote.")
ATTACKS_TOGETHER = _("Each night, agree with your side on one victim. By day, look innocent.")


def old_names(role_set: RoleSet, roles: Iterable[Role]) -> list[str]:
    """Those that `roles` no longer go by, as the English lines have them."""
    renamed = {role.id for role in roles if isinstance(role.title, str)}
    usual = (name for role in role_set.roles if role.id in renamed for name in (role.title, role.plural))
    return [name.message for name in usual if isinstance(name, Text)]


def mentions(line: object, names: Collection[str]) -> bool:
    if not isinstance(line, Text):
        return False
    named = any(re.search(rf"\b{re.escape(name)}s?\b", line.message) for name in names)
    return named or any(mentions(value, names) for value in line.values.values())


def reworded(role_set: RoleSet, roles: Collection[Role]) -> Words:
    words, names = role_set.words, old_names(role_set, roles)
    if not names:
        return words
    pack = next((role.title for role in roles if role.id == role_set.pack_role.id), None)
    plain = _plain(role_set, pack if isinstance(pack, str) else words.sides[role_set.pack].title)
    kept: Words = _without(words, plain, names)
    return replace(kept, title=words.title, blurb=words.blurb)


def _without(words: Any, plain: Any, names: Collection[str]) -> Any:
    if isinstance(words, Text):
        return plain if mentions(words, names) else words
    if isinstance(words, Mapping):
        kept = {key: _without(each, plain.get(key), names) for key, each in words.items()}
        return {key: each for key, each in kept.items() if each is not None}
    if isinstance(words, tuple):
        # A list of lines keeps its length, which decides who says which.
        others = [line for line in words if not mentions(line, names)] if plain is words else []
        return tuple(
            (others[place % len(others)] if others else plain[place]) if mentions(line, names) else line
            for place, line in enumerate(words)
        )
    if is_dataclass(words) and not isinstance(words, type):
        parts = {each.name: getattr(words, each.name) for each in fields(words)}
        return replace(words, **{key: _without(parts[key], getattr(plain, key), names) for key in parts})
    return words


def _plain(role_set: RoleSet, pack: Wording) -> Words:
    words = role_set.words
    town_goal = _("You win when nobody guilty is left, and nobody who plays alone.")
    closing = _("That is the end of the story.")
    sides = {
        side: SideWords(
            pack,
            town_goal if side == role_set.town else _("You win when your side is half of those left."),
            _("{role} wins", role=pack),
            closing,
        )
        for side in words.sides
    }
    return replace(
        words,
        premise=_(
            "A few of you have a secret: {role}. Each night they take someone out. "
            "Each day everyone votes out a suspect.",
            role=pack,
        ),
        sides=sides,
        goal_without_loners=_("You win when nobody guilty is left."),
        goal_with_loners=town_goal,
        pack=PackWords(
            meet=_("{role}, wake up with all your side and get to know each other.", role=pack),
            meet_on_a_count=_(
                "I count to ten. On three the guilty open their eyes and meet, "
                "and on eight they close them again."
            ),
            meet_on_cards=_(
                "The first night. Everyone, look at your card again: the guilty now see each other."
            ),
            mates=_("On your side: {names}"),
            no_mates=_("You are alone on your side."),
            not_a_mate=_("You cannot pick one of your own side."),
            answers=Answers(
                to_leader=(_("This player is guilty. Say nothing."), _("This player is not. Say nothing.")),
                on_card=(_("Guilty: {names}"), _("Not guilty: {names}")),
                in_story=(_("found guilt"), _("not guilty")),
            ),
            inspector=INSPECT.text,
            too_few=_("The deck needs at least one of the guilty."),
            too_many=_("The guilty must be fewer than half the players: at most {limit} here."),
            only_one=_("With one guilty player, the first vote can end this game."),
        ),
        day=replace(words.day, first=_("Everyone, wake up. Some of you are not what they seem. Discuss.")),
        voice=replace(words.voice, town_wins=(closing, closing), pack_wins=(closing, closing)),
        self_review=_("A protector may protect themselves"),
        repeat_review=_("A protector may protect one player two nights running"),
        house_rules=_("Ties, showing cards, the first night"),
        reasons={},
    )
