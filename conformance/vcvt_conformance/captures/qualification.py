"""Checks captures against the model and each other, and says how far the conclusion reaches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from vcvt.result import Status
from vcvt_conformance.captures.peers import Peers, find_peers
from vcvt_conformance.captures.reading import Capture
from vcvt_conformance.checking import check_selection
from vcvt_conformance.execution import Execution, Progress
from vcvt_conformance.results import ProbeAnswers


class Limit(StrEnum):
    """How a capture falls short of a GPU's full and whole one, checked on every input by its own model."""

    # These three are kinds of origin, by the same names.
    PUBLISHED = auto()
    SIMULATOR = auto()
    MODEL = auto()
    UNSTABLE = auto()
    INCOMPLETE = auto()
    NO_MODEL = auto()
    OTHER_MODEL = auto()
    NO_MANIFEST = auto()
    QUICK_CAPTURE = auto()
    REFINEMENT_ALONE = auto()
    SOME_INSTRUCTIONS = auto()
    ABSENT_FORMS = auto()
    QUICK_CHECK = auto()
    CHOSEN_RULES = auto()


@dataclass(frozen=True)
class Qualification:
    captures: Sequence[Capture]
    quick: bool
    rules: Mapping[str, str]

    @cached_property
    def peers(self) -> list[Peers]:
        return find_peers(self.captures)

    def is_disputed(self, capture: Capture) -> bool:
        """It is the odd one among cards that differ, or nothing shows which of them is."""
        return any(
            capture in each.differing
            or (capture in each.agreeing and not (each.has_majority or each.model_decides))
            for each in self.peers
        )

    def answers_of(self, capture: Capture) -> ProbeAnswers | None:
        answers = capture.answers
        return answers.disputed() if answers and self.is_disputed(capture) else answers

    def status_of(self, capture: Capture) -> Status:
        if capture.mismatches or self.is_disputed(capture):
            return Status.FAIL
        if capture.gaps:
            return Status.INCOMPLETE
        return Status.PASS if capture.inputs else Status.NO_VERDICT

    def limits_of(self, capture: Capture) -> list[Limit]:
        manifest, target = capture.manifest, capture.target
        applies = {
            Limit.UNSTABLE: capture.is_unstable,
            Limit.INCOMPLETE: capture.is_incomplete,
            Limit.NO_MODEL: capture.files and target is None,
            Limit.OTHER_MODEL: target and not capture.has_own_model,
            Limit.NO_MANIFEST: manifest is None and {"silicon", "simulator"} & set(capture.kinds),
            Limit.QUICK_CAPTURE: manifest and manifest.scope == "quick",
            Limit.REFINEMENT_ALONE: manifest and manifest.scope == "refine",
            Limit.SOME_INSTRUCTIONS: manifest and manifest.only,
            Limit.ABSENT_FORMS: manifest and manifest.absent,
            Limit.QUICK_CHECK: self.quick and target,
            Limit.CHOSEN_RULES: self.rules and target,
        }
        origins = [Limit(kind) for kind in capture.kinds if kind != "silicon"]
        return origins + [limit for limit, condition in applies.items() if condition]

    def judged_kinds(self, captures: Sequence[Capture]) -> set[str]:
        """The kinds of origin that a verdict on these captures is about."""
        judged = [each for each in captures if self.status_of(each) is not Status.NO_VERDICT]
        return {kind for each in judged or captures for kind in each.kinds}

    @cached_property
    def worst_first(self) -> list[Capture]:
        return sorted(
            self.captures,
            key=lambda each: (
                not self.is_disputed(each),
                list(Status).index(self.status_of(each)),
                -each.mismatches,
            ),
        )

    @property
    def status(self) -> Status:
        return self.status_of(self.worst_first[0])

    @property
    def judges_a_gpu(self) -> bool:
        return any("silicon" in each.kinds and each.target for each in self.captures)


def qualify(
    captures: Sequence[Capture],
    rules: Mapping[str, str],
    quick: bool,
    execution: Execution,
    progress: Progress | None = None,
) -> Qualification:
    """The sound cards of a node give the same results, so those are evaluated once."""
    firsts: dict[str, Capture] = {}
    for capture in captures:
        if (first := firsts.setdefault(capture.signature, capture)) is not capture:
            capture.same_as, capture.report = first, first.report
        elif capture.selection.files:
            capture.report = check_selection(capture.selection, rules, quick, execution, progress)
    return Qualification(captures, quick, rules)
