"""Ballots and seats, written with the players' names."""

from collections.abc import Sequence

from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.records import expect
from moderator_app.names import stored_key
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _


def write_ballot(names: Sequence[str], ballot: Ballot) -> object:
    if ballot.named:
        return names[ballot.top[0]]
    return {
        names[seat]: [names[voter] for voter in ballot.voters[seat]] if seat in ballot.voters else count
        for seat, count in ballot.counts.items()
    }


def read_ballot(names: Sequence[str], written: object) -> Ballot:
    if isinstance(written, str):
        return Ballot.naming(read_seat(names, written))
    counts: dict[int, int] = {}
    voters: dict[int, tuple[int, ...]] = {}
    for name, votes in expect(written, dict, "day").items():
        seat = read_seat(names, name)
        if seat in counts:
            raise Malformed(_("The ballot lists {name} twice.", name=names[seat]))
        if isinstance(votes, list):
            counts[seat] = len(votes)
            voters[seat] = tuple(sorted(read_seat(names, voter) for voter in votes))
        elif type(votes) is int and votes >= 0:
            counts[seat] = votes
        else:
            raise Malformed(_("Votes for {name} must be a count or a list of voters.", name=names[seat]))
    seen: set[int] = set()
    for voter in (voter for group in voters.values() for voter in group):
        if voter in seen:
            raise Refusal(_("{name} votes more than once.", name=names[voter]))
        seen.add(voter)
    return Ballot(
        Ballot.counted(counts).counts, {seat: voters[seat] for seat in sorted(voters) if voters[seat]}
    )


def read_seat(names: Sequence[str], written: object) -> int:
    name = expect(written, str, "name")
    if name in names:
        return names.index(name)
    for seat, known in enumerate(names):
        if stored_key(known) == stored_key(name):
            return seat
    raise Malformed(_("No player is called “{name}”.", name=name[:40]))
