"""Matches the groups that one file of a capture has recorded with those that its plan asks for.

They are matched by what was run, and not by their place, so a capture outlives the plan that it began with.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace

from vcvt_vectors.format import Case, Group, VectorFile, group_document, seal


class Ledger:
    def __init__(self, planned: Sequence[Group], is_refinement: bool) -> None:
        self.planned, self._is_refinement = planned, is_refinement
        # By the index in the plan; those that it lacks come after its end. Each group has its origin.
        self.recorded: dict[int, list[Group]] = {}
        self.size = len(planned)
        self.is_relabelled = False
        self._free: dict[str, deque[int]] = defaultdict(deque)
        for index, group in enumerate(planned):
            self._free[_request([group])].append(index)

    @property
    def pending(self) -> list[int]:
        return [index for index in range(len(self.planned)) if index not in self.recorded]

    @property
    def groups(self) -> list[Group]:
        return [group for _, groups in sorted(self.recorded.items()) for group in groups]

    def take(self, file: VectorFile) -> None:
        """What an earlier run recorded. It takes the plan's labels, which are no result."""
        groups = [replace(group, origin=file.origin_of(group)) for group in file.groups]
        # A refined block may have become two groups.
        for piece in [groups] if self._is_refinement else [[group] for group in groups]:
            if free := self._free[_request(piece)]:
                index = free.popleft()
                wanted = self.planned[index]
                self.recorded[index] = [replace(each, probe=wanted.probe, note=wanted.note) for each in piece]
                self.is_relabelled |= piece[0].probe != wanted.probe
            else:
                self.recorded[self.size] = piece
                self.size += 1


def _request(piece: Sequence[Group]) -> str:
    """Equal for groups that run the same program on the same inputs."""
    group, end = piece[0], piece[-1].sweep
    sweep = group.sweep and end and replace(group.sweep, last=end.last, runs=(), digests=None, unstable=())
    asked = Group(
        group.listing.text,
        group.listing,
        mode=group.mode,
        exec_mask=group.exec_mask,
        inputs=group.inputs,
        cases=tuple(Case(case.inputs) for case in group.cases),
        sweep=sweep and replace(sweep, note=None),
    )
    return seal(group_document(asked))
