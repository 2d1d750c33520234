"""The parts of what a check found."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from vcvt.document import Faint, Text
from vcvt.isa import Rules
from vcvt.text import on_one_line
from vcvt_vectors.format import GRADES, KINDS, Case, Group, Origin, Span, Sweep, VectorFile

MAX_RANGES = 1000  # listed for one group; its count of mismatches is exact whatever this is

_MEANINGS = {
    "silicon": "recorded on a GPU by vcvt capture, according to the files themselves",
    "published": "what other people have published about a chip, of these kinds",
    "simulator": "a simulator's output, which says nothing about hardware",
    "model": "a model's output, which says nothing about hardware",
}
_GRADE_MEANINGS = {
    "captured": "output that someone recorded on that chip",
    "vendor-test": "what a test expects on that chip, not captured output",
    "claim": "a statement about that chip, without the output behind it",
}


@dataclass(frozen=True)
class Mismatch:
    """One lane of a case, or consecutive inputs of a sweep with the same expected and actual registers."""

    group: Group
    rules: Rules
    origin: Origin
    line: int
    mode: int
    inputs: Mapping[str, int]  # of the first input
    expected: Mapping[str, int]
    got: Mapping[str, int] | None  # None where the rules give no result
    case: Case | None = None
    lane: int | None = None
    first: int = 0
    last: int = 0
    only_model: str | None = None  # set where vcvt's other model does match, which is a fault in vcvt

    @property
    def count(self) -> int:
        return self.last - self.first + 1


@dataclass(frozen=True)
class WrongBlock:
    """Inputs of a sweep whose digest differs. It counts as one mismatch, though it may hold many."""

    file: VectorFile
    group: Group
    sweep: Sweep
    rules: Rules
    mode: int
    span: Span
    expected: int
    got: int | None


class PublishedFigure(NamedTuple):
    """A published hash or count, beside the model's."""

    name: str
    published: int | str
    computed: int | str


class Label(NamedTuple):
    """What results are counted under. No two kinds of origin share one."""

    arch: str
    kind: str
    grade: str | None

    @classmethod
    def of(cls, arch: str, origin: Origin) -> "Label":
        return cls(arch, origin.kind, origin.grade if origin.kind == "published" else None)

    @property
    def text(self) -> str:
        return f"{self.kind}, {self.grade}" if self.grade else self.kind


def origin_notes(labels: Collection[Label]) -> Iterator[Text]:
    """What each kind of origin among them is worth."""
    for kind in KINDS:
        if grades := {label.grade for label in labels if label.kind == kind}:
            yield Faint(f"{kind}: {_MEANINGS[kind]}")
            yield from (Faint(f"  {grade}: {_GRADE_MEANINGS[grade]}") for grade in GRADES if grade in grades)


@dataclass
class Tally:
    cases: int = 0
    sweeps: int = 0
    figures: int = 0
    inputs: int = 0
    mismatches: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)  # of the inputs put to a device under test

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: count + getattr(other, name) for name, count in vars(self).items()})


@dataclass
class GroupResult:
    """On one group of a file, or on one published hash."""

    suite: str
    name: str
    tallies: dict[Label, Tally] = field(default_factory=dict)
    mismatches: list[Mismatch] = field(default_factory=list)
    figures: list[PublishedFigure] = field(default_factory=list)
    source: str | None = None
    blocks: list[WrongBlock] = field(default_factory=list)

    @classmethod
    def of(cls, file: VectorFile, group: Group) -> Self:
        return cls(str(file.path), f"line {group.line}: {on_one_line(group.program.text)}")

    def count(self, label: Label, tally: Tally) -> None:
        self.tallies[label] = self.tallies.get(label, Tally()) + tally

    @property
    def total(self) -> Tally:
        return sum(self.tallies.values(), Tally())

    @property
    def wrong(self) -> int:
        return sum(tally.mismatches for tally in self.tallies.values())

    @property
    def wrong_figures(self) -> list[PublishedFigure]:
        return [figure for figure in self.figures if figure.published != figure.computed]


class Skipped(NamedTuple):
    name: str
    reason: str


class Remedy(NamedTuple):
    rules: Mapping[str, str]  # the choices to change
    left: int  # the mismatches of a quick check with them
