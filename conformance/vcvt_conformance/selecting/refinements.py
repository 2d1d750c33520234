"""Lets a capture's refinements stand in for the blocks that they record again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from vcvt.text import counted
from vcvt_vectors.format import Group, Sweep, VectorFile, digest_of
from vcvt_vectors.store import Gap, GapKind, Manifest, capture_id


def apply_refinements(
    files: list[VectorFile], manifests: Iterable[Manifest], gaps: list[Gap]
) -> list[VectorFile]:
    """Refinements come first in the result. One that does not give its block's digest again adds a gap.

    An unfinished refinement replaces nothing, so that a new check leads to the same one, which then resumes.
    """
    roots = {each.id: each.refines for each in manifests if each.refines and each.is_whole}
    refinements = [file for file in files if capture_id(file) in roots]
    result = []
    for file in sorted(files, key=lambda file: capture_id(file) not in roots):
        root = roots.get(capture_id(file) or "", capture_id(file))
        finer = [each for each in refinements if each is not file and roots[capture_id(each) or ""] == root]
        groups, changed = [], 0
        for group in file.groups:
            if (sweep := group.sweep) and sweep.digests:
                sums = dict(_refined_sums(group, sweep, sweep.digests.block, finer))
                changed += sum(total != sweep.digests.sums[index] for index, total in sums.items())
                group = replace(
                    group, sweep=replace(sweep, digests=replace(sweep.digests, refined=frozenset(sums)))
                )
            groups.append(group)
        if changed:
            reason = f"unstable: a refinement gave other results in {counted(changed, 'block')}"
            gaps.append(Gap(str(file.path), reason, GapKind.UNSTABLE))
        result.append(replace(file, groups=tuple(groups)))
    return result


def _refined_sums(
    group: Group, sweep: Sweep, block: int, files: list[VectorFile]
) -> Iterator[tuple[int, int]]:
    """The index of each block that one file covers, and the digest of that file's results for it."""
    identity = group.sweep_identity(sweep)
    for file in files:
        pieces: dict[int, list[Sweep]] = defaultdict(list)
        for other in file.groups:
            if (piece := other.sweep) and other.sweep_identity(piece) == identity:
                low, high = ((end - sweep.first) // block for end in (piece.first, piece.last))
                if low == high and sweep.first <= piece.first <= piece.last <= sweep.last:
                    pieces[low].append(piece)
        for index, found in pieces.items():
            if sum(piece.size for piece in found) == min(block, sweep.size - index * block):
                yield index, sum(map(digest_of, found)) % (1 << 32)
