"""Parts of a check's summary."""

from collections.abc import Collection, Iterator

from vcvt.document import Faint, Lines, Strong, Text
from vcvt_conformance.results.model import Label
from vcvt_vectors.format import GRADES, KINDS
from vcvt_vectors.store import Manifest

_MEANINGS = {
    "silicon": "recorded on a GPU by vcvt's runner, by the files' own account",
    "published": "what other people have published about a chip, by grade",
    "simulator": "a simulator's output, which says nothing about hardware",
    "model": "a model's output, which says nothing about hardware",
}
_GRADE_MEANINGS = {
    "captured": "output that someone recorded on that chip",
    "vendor-test": "what a test expects on that chip, not captured output",
    "claim": "a statement about that chip, without the output behind it",
}


def titled(lines: list[str]) -> Lines:
    return Lines([Strong(lines[0]), *lines[1:]])


def origin_notes(labels: Collection[Label]) -> Iterator[Text]:
    """What each kind of origin among them is worth."""
    for kind in KINDS:
        if grades := {label.grade for label in labels if label.kind == kind}:
            yield Faint(f"{kind}: {_MEANINGS[kind]}")
            yield from (Faint(f"  {grade}: {_GRADE_MEANINGS[grade]}") for grade in GRADES if grade in grades)


def capture_limits(manifest: Manifest) -> Iterator[str]:
    if manifest.scope == "quick":
        yield "a quick capture, which holds only a window of each large sweep"
    if manifest.only:
        yield f"it holds only {' and '.join(manifest.files)}"
    if manifest.absent:
        yield f"{len(manifest.absent):,} forms are absent on {manifest.arch}; its manifest lists them"
