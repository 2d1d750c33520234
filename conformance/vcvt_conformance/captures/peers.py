"""Compares the captures of one kind of chip with each other, which needs no model."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from vcvt.errors import VcvtError
from vcvt_conformance.captures.reading import Capture
from vcvt_conformance.comparing import DiffOptions, Side, compare_captures
from vcvt_conformance.findings import Finding

_MOST_TRIES = 3  # at a majority, which keeps the work linear where every card is different

_Compare = Callable[[Capture, Capture], list[Finding] | None]


class PeerDifference(NamedTuple):
    other: Capture
    findings: list[Finding]


@dataclass(frozen=True)
class Peers:
    """A member that shares no input with those that agree is in neither list."""

    members: list[Capture]
    agreeing: list[Capture]
    differing: dict[Capture, PeerDifference]

    @property
    def has_majority(self) -> bool:
        return len(self.agreeing) > len(self.differing)

    @property
    def model_decides(self) -> bool:
        return all(each.mismatches for each in self.differing) and not any(
            each.mismatches for each in self.agreeing
        )

    @property
    def model_is_suspect(self) -> bool:
        """A majority of several agrees, and the model fails every one of them."""
        return self.has_majority and len(self.agreeing) > 1 and all(each.mismatches for each in self.agreeing)

    @property
    def oddly_unstable(self) -> list[Capture]:
        """The unstable members, if there are stable ones too."""
        unstable = [each for each in self.members if each.is_unstable]
        return unstable if len(unstable) < len(self.members) else []

    @property
    def copies(self) -> list[Capture]:
        """Members that are one capture, and not separate cards."""
        ids = Counter(each.manifest.id for each in self.members if each.manifest)
        return [each for each in self.members if each.manifest and ids[each.manifest.id] > 1]


def find_peers(captures: Sequence[Capture]) -> list[Peers]:
    """A simulator is no peer of a GPU, so that it can never outvote one."""
    alike = defaultdict(list)
    for capture in captures:
        if capture.files and capture.kinds in (("silicon",), ("simulator",)):
            alike[capture.arch, capture.kinds].append(capture)
    return [_largest_party(members) for members in alike.values() if len(members) > 1]


def _largest_party(members: list[Capture]) -> Peers:
    votes, compare = Counter(each.original for each in members), cache(_findings)
    order = sorted(votes, key=lambda each: (-votes[each], bool(each.gaps), each.mismatches))
    parties = []
    for first in order[:_MOST_TRIES]:
        parties.append(_party(members, [first, *(each for each in order if each is not first)], compare))
        if 2 * len(parties[-1].agreeing) > len(members):
            break
    return max(parties, key=lambda each: (len(each.agreeing) + len(each.differing) > 1, len(each.agreeing)))


def _party(members: list[Capture], distinct: list[Capture], compare: _Compare) -> Peers:
    """A capture joins only if it agrees with all before it, since they may cover different inputs."""
    agreeing, differing = distinct[:1], {}
    for capture in distinct[1:]:
        found = {other: findings for other in agreeing if (findings := compare(capture, other)) is not None}
        if other := next((each for each in found if found[each]), None):
            differing[capture] = PeerDifference(other, found[other])
        elif found:
            agreeing.append(capture)
    return Peers(
        members,
        [each for each in members if each.original in agreeing],
        {each: differing[each.original] for each in members if each.original in differing},
    )


def _findings(*captures: Capture) -> list[Finding] | None:
    """None where they share no stable input."""
    a, b = (Side(each.folder, each.files, each.gaps) for each in captures)
    try:
        return compare_captures(a, b, DiffOptions(ranges=1)).diagnosis
    except VcvtError:
        return None
