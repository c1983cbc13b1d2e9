"""Ballots and seats, written with the players' names."""

from collections.abc import Sequence
from contextlib import suppress

from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.records import expect
from moderator_app.names import stored_key
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _


def write_ballot(names: Sequence[str], ballot: Ballot) -> object:
    if ballot.named:
        return names[ballot.top[0]]
    return {
        names[seat]: ballot.hands.get(seat) or [names[voter] for voter in ballot.voters[seat]]
        for seat in sorted({*ballot.hands, *ballot.voters})
    }


def read_ballot(names: Sequence[str], written: object) -> Ballot:
    if isinstance(written, str):
        return Ballot.naming(read_seat(names, written))
    hands: dict[int, int] = {}
    voters: dict[int, tuple[int, ...]] = {}
    for name, votes in expect(written, dict, "day").items():
        seat = read_seat(names, name)
        if seat in hands or seat in voters:
            raise Malformed(_("The ballot lists {name} twice.", name=names[seat]))
        if isinstance(votes, list):
            voters[seat] = tuple(sorted(read_seat(names, voter) for voter in votes))
        else:
            hands[seat] = _count(votes, names[seat])
    seen: set[int] = set()
    for voter in (voter for group in voters.values() for voter in group):
        if voter in seen:
            raise Refusal(_("{name} votes more than once.", name=names[voter]))
        seen.add(voter)
    listed = {seat: voters[seat] for seat in sorted(voters) if voters[seat]}
    return Ballot(hands=Ballot.counted(hands).hands, voters=listed).weighed()


def read_seat(names: Sequence[str], written: object) -> int:
    name = expect(written, str, "name")
    if name in names:
        return names.index(name)
    for seat, known in enumerate(names):
        if stored_key(known) == stored_key(name):
            return seat
    raise Malformed(_("No player is called “{name}”.", name=name[:40]))


def _count(written: object, name: str) -> int:
    with suppress(Malformed):
        if (count := expect(written, int, name)) >= 0:
            return count
    raise Malformed(_("Votes for {name} must be a count or a list of voters.", name=name))
