"""Sorts the named paths into captures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from vcvt.isa import TARGETS, Target
from vcvt_conformance.results import CheckResult, ProbeAnswers
from vcvt_conformance.selecting import Selection, apply_refinements
from vcvt_vectors.format import KINDS, Origin, VectorFile, group_document, read_file, seal
from vcvt_vectors.store import Gap, GapKind, Manifest, home, survey


@dataclass(eq=False)
class Capture:
    """A capture with its refinements, or the other files of one chip in one folder."""

    folder: Path
    arch: str
    manifest: Manifest | None
    files: list[VectorFile]  # without the refinements
    selection: Selection
    report: CheckResult = field(default_factory=lambda: CheckResult([], [], False, {}, {}, 0))
    same_as: "Capture | None" = None  # an earlier one with the same results, whose report it shares

    @property
    def name(self) -> str:
        is_lone = self.manifest is None and len(self.files) == 1
        return str(self.files[0].path if is_lone else self.folder)

    @property
    def gaps(self) -> list[Gap]:
        return self.selection.gaps

    @cached_property
    def origins(self) -> list[Origin]:
        found = (origin for file in self.files for _, _, origin in file.results())
        return list({id(origin): origin for origin in found}.values())

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        found = {origin.kind for origin in self.origins} | ({self.manifest.kind} if self.manifest else set())
        return tuple(kind for kind in KINDS if kind in found)

    @property
    def noun(self) -> str:
        """What gave the results. Only silicon is called a chip."""
        return {"silicon": "the chip", "simulator": "the simulator"}.get(" ".join(self.kinds), "the file")

    @cached_property
    def target(self) -> Target | None:
        """Whose model it is compared with."""
        return next((file.model for file in self.files if file.model), None)

    @cached_property
    def followed(self) -> Target | None:
        """Whose plan it followed."""
        name = (self.manifest and self.manifest.like) or self.arch
        return next((target for target in TARGETS if target.name == name), None)

    @property
    def has_own_model(self) -> bool:
        return self.target is not None and self.target.name == self.arch

    @property
    def answers(self) -> ProbeAnswers | None:
        """To its own probes, and not to those of a refinement or of another chip's file."""
        own = str(self.folder), self.arch
        return next((each for each in self.report.probe_answers if (each.folder, each.arch) == own), None)

    @property
    def is_unstable(self) -> bool:
        return any(gap.kind is GapKind.UNSTABLE for gap in self.gaps)

    @property
    def is_incomplete(self) -> bool:
        return any(gap.kind is not GapKind.UNSTABLE for gap in self.gaps)

    @property
    def original(self) -> "Capture":
        """The first capture with these results."""
        return self.same_as or self

    @property
    def inputs(self) -> int:
        """Those that were compared with a model."""
        return self.report.total().inputs

    @property
    def mismatches(self) -> int:
        return self.report.total().mismatches

    @cached_property
    def signature(self) -> str:
        """Equal for two cards that gave the same results."""
        files = self.selection.files or self.files
        groups = [group_document(replace(group, origin=None)) for file in files for group in file.groups]
        scope = self.manifest and (self.manifest.plan, self.manifest.absent)
        model, gaps = self.target and self.target.name, [gap.reason for gap in self.gaps]
        return seal([self.arch, self.kinds, model, scope, gaps, groups])


def read_captures(paths: Sequence[Path], like: Target | None) -> list[Capture]:
    """Every file is read before any is evaluated."""
    found = survey(paths)
    roots = {folder: _root(folder, found.manifests) for folder in found.manifests}
    members: dict[tuple[Path, str], list[VectorFile]] = {
        (root, found.manifests[root].arch): [] for root in roots.values()
    }
    for path in found.paths:
        file, root = read_file(path, like), roots.get(home(path))
        key = (root, found.manifests[root].arch) if root else (home(path), file.arch)
        members.setdefault(key, []).append(file)
    captures = []
    for (folder, arch), files in members.items():
        manifests = {each: found.manifests[each] for each, root in roots.items() if root == folder}
        gaps = found.gaps(files, manifests)
        modelled = apply_refinements([file for file in files if file.model], manifests.values(), gaps)
        own = [file for file in files if home(file.path) == folder]
        selection = Selection(modelled, like=like, gaps=gaps, captures=manifests)
        captures.append(Capture(folder, arch, manifests.get(folder), own, selection))
    return captures


def _root(folder: Path, manifests: Mapping[Path, Manifest]) -> Path:
    """The capture that a refinement refines. Of copies of that, the one that it lies in."""
    refined = [each for each in manifests if manifests[each].id == manifests[folder].refines]
    return max(refined, key=lambda each: each == folder.parent, default=folder)
