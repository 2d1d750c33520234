"""Chooses and reads what a check covers. Every file is read before any is evaluated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from vcvt.arguments import PathName, as_paths, one_or_several
from vcvt.errors import UnmodelledTargetError, VcvtError, warn_caller
from vcvt.isa import Target, find_target
from vcvt.text import counted, option
from vcvt_conformance.hashes import PUBLISHED_HASHES, PublishedHash
from vcvt_conformance.results import Skipped
from vcvt_vectors.format import Group, Sweep, VectorFile, VectorFileError, digest_of, read_file
from vcvt_vectors.store import (
    Gap,
    GapKind,
    Manifest,
    capture_id,
    modelled_shipped_files,
    shipped_files,
    survey,
)


@dataclass
class Selection:
    files: list[VectorFile] = field(default_factory=list)
    hashes: list[PublishedHash] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    like: Target | None = None
    gaps: list[Gap] = field(default_factory=list)
    captures: dict[Path, Manifest] = field(default_factory=dict)
    archs: list[str] = field(default_factory=list)  # those that the caller named, and that have files

    @property
    def targets(self) -> set[Target]:
        """Those whose models it is compared with."""
        of_hashes = {self.like or find_target(each.arch) for each in self.hashes}
        return {file.target for file in self.files} | of_hashes

    @property
    def compared_with(self) -> dict[str, str]:
        """The model's target, by each arch that is not its own."""
        return {file.arch: file.target.name for file in self.files if file.arch != file.target.name}


def select(
    paths: PathName | Iterable[PathName] | None = None,
    arch: str | Iterable[str] | None = None,
    like: str | None = None,
    all_published: bool = False,
    for_device: bool = False,
) -> Selection:
    """With no paths, the shipped files and hashes. `all_published` exempts published ones from `arch`.

    A device may never have heard of the later targets, so it gets them only where the caller names them.
    """
    named = named_paths(paths)
    chosen = [target.name for target in chosen_targets(arch)]
    if all_published and not chosen:
        warn_caller(
            [f"{option('all_published')} has no effect, since no {option('arch')} leaves a target out"]
        )
    must_name = for_device and like is None
    selection = _read(named, chosen, None if like is None else find_target(like), all_published, must_name)
    if must_name:
        _without_later_targets(selection, named, chosen)
    warn_caller(warning for file in selection.files for warning in file.warnings)
    for name in chosen:
        if any(file.arch == name for file in selection.files):
            selection.archs.append(name)
        else:
            selection.skipped.append(Skipped(name, "no file is about it"))
            warn_caller([f"{option('arch')} names {name}, but no file is about it"])
    return selection


def named_paths(paths: object) -> list[Path]:
    """Empty only where `paths` is None, which stands for the shipped vectors."""
    named = as_paths(paths, "paths")
    if paths is not None and not named:  # such as a glob that matched nothing
        raise VcvtError(f"{option('paths')} is empty; for the shipped vectors, leave it out")
    return named


def _without_later_targets(selection: Selection, paths: list[Path], chosen: list[str]) -> None:
    """In a folder of the caller's, unless it holds nothing else. A file's own path names its target."""

    def is_sent(file: VectorFile) -> bool:
        return file.target.dut_default or file.arch in chosen or file.path in paths

    if sent := list(filter(is_sent, selection.files)):
        unnamed = dict.fromkeys(file.arch for file in selection.files if not is_sent(file))
        selection.files, selection.skipped = sent, selection.skipped + list(map(_unsent, unnamed))


def _unsent(arch: str) -> Skipped:
    return Skipped(arch, f"your program is tested on this GPU only if {option('arch')} names it")


def chosen_targets(arch: str | Iterable[str] | None) -> list[Target]:
    """Each once. Empty where `arch` leaves none out: it is not given, or is `all`."""
    given = one_or_several(arch)
    if arch is not None and not given:  # such as a filter that left nothing
        raise VcvtError(f"{option('arch')} is empty; for every GPU, leave it out")
    names = [name for name in given if str(name).strip().lower() != "all"]
    targets = list(dict.fromkeys(map(find_target, names)))
    return targets if len(names) == len(given) else []


def _read(
    paths: list[Path], chosen: list[str], like: Target | None, all_published: bool, must_name: bool
) -> Selection:
    selection, found = Selection(like=like), survey(paths)

    def wanted(name: str, published: bool = False) -> bool:
        return not chosen or name in chosen or (all_published and published)

    unmodelled = []
    for path in found.paths:
        try:
            file = read_file(path, like)
        except VectorFileError as error:
            if not chosen or not isinstance(error.__cause__, UnmodelledTargetError):
                raise
            selection.skipped.append(Skipped(str(path), "it is about another chip, which was not chosen"))
            continue
        if not wanted(file.arch, file.origin.kind == "published"):
            selection.skipped.append(Skipped(str(path), f"it is about {file.arch}, which was not chosen"))
        elif file.model is None:
            unmodelled.append(file)
            selection.skipped.append(Skipped(str(path), f"{file.arch} is not modelled"))
        else:
            selection.files.append(file)
    selection.captures = {folder: each for folder, each in found.manifests.items() if wanted(each.arch)}
    selection.gaps = found.gaps([*selection.files, *unmodelled], selection.captures)
    selection.files = apply_refinements(selection.files, selection.captures.values(), selection.gaps)
    if not paths:
        modelled = modelled_shipped_files()
        for path in shipped_files():
            if not wanted(name := path.parent.name, path.parent.parent.name == "published"):
                continue
            if path not in modelled:
                selection.skipped.append(Skipped(str(path), f"{name} is not modelled"))
            elif not must_name or name in chosen or find_target(name).dut_default:
                selection.files.append(read_file(path, like))
            elif _unsent(name) not in selection.skipped:  # and its files, which take seconds, are not read
                selection.skipped.append(_unsent(name))
        hashes = [each for each in PUBLISHED_HASHES if wanted(each.arch, published=True)]
        selection.hashes = [each for each in hashes if like is None or each.runs_on(like)]
        selection.skipped += [
            Skipped(each.name, "the chosen model lacks its instructions")
            for each in hashes
            if each not in selection.hashes
        ]
    if not selection.files and not selection.gaps:
        if unmodelled:
            raise VcvtError(
                f"nothing to check: {unmodelled[0].arch} is not modelled; "
                "`vcvt vectors validate` on the same paths says whether its capture is whole"
            )
        raise VcvtError(f"nothing to check: no file is about {' or '.join(chosen) or 'a modelled target'}")
    return selection


def apply_refinements(
    files: list[VectorFile], manifests: Iterable[Manifest], gaps: list[Gap]
) -> list[VectorFile]:
    """Lets a capture's refinements stand in for the blocks that they record again.

    Refinements come first in the result. One that does not give its block's digest again adds a gap.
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
