"""What a capture's probes answer to each rule's question."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from vcvt.document import Block, Table
from vcvt.isa import Rule
from vcvt.text import counted, on_one_line
from vcvt_conformance.results.mismatches import titled

_MOST_PROBES = 6


class Probe(NamedTuple):
    """One captured case, beside what each choice of its rule gives."""

    asm: str
    mode: int
    inputs: Mapping[str, int]
    captured: Mapping[str, int]
    predicted: Mapping[str, Mapping[str, int]]
    fits: list[str]

    @property
    def texts(self) -> tuple[str, str, str]:
        """Its assembly, its inputs, and its result beside those of the choices."""
        predictions = (f"{choice} gives {_hex(result)}" for choice, result in self.predicted.items())
        comparison = "it fits " + " and ".join(self.fits) if self.fits else "; ".join(predictions)
        given = _hex({**self.inputs, "mode": self.mode})
        return on_one_line(self.asm), given, f"{_hex(self.captured)}: {comparison}"


class Standing(StrEnum):
    """Of a rule, after a capture that may settle it."""

    CONTRARY = auto()  # the capture goes against the shipped evidence
    NEWLY_SETTLED = auto()
    OPEN = auto()
    SETTLED_BEFORE = auto()


class Obstacle(StrEnum):
    """Why a capture may settle no rule."""

    NOT_SILICON = auto()
    OTHER_CHIP = auto()
    DISPUTED = auto()
    INCOMPLETE = auto()

    @property
    def text(self) -> str:
        return {
            Obstacle.NOT_SILICON: "it holds results that are not a GPU's",
            Obstacle.OTHER_CHIP: "the questions are about another chip",
            Obstacle.DISPUTED: "other cards of its kind gave other results",
            Obstacle.INCOMPLETE: "it is incomplete",
        }[self]


class Answer(NamedTuple):
    rule: Rule
    default: str
    settled: bool  # on the default, by the shipped evidence
    supported: list[str]  # the choices that fit every probe
    probes: list[Probe]
    unstable: int  # groups of probes
    missing: int  # groups of probes that are absent, or not yet recorded
    choice: str | None  # on which its probes settle the rule, if the capture may settle any
    is_contrary: bool  # to the shipped evidence

    @property
    def standing(self) -> Standing:
        if self.is_contrary:
            return Standing.CONTRARY
        if self.settled:
            return Standing.SETTLED_BEFORE
        return Standing.NEWLY_SETTLED if self.choice else Standing.OPEN

    @property
    def is_usual(self) -> bool:
        """Its probes fit one choice, against which the model has assumed nothing."""
        return len(self.supported) == 1 and self.default in (*self.supported, "refuse")

    @property
    def puzzling_probes(self) -> list[Probe]:
        """Empty unless no choice fits them all. Those that fit none come first."""
        if self.supported or self.unstable:
            return []
        return sorted(self.probes, key=lambda probe: len(probe.fits))[:_MOST_PROBES]

    @property
    def status_text(self) -> str:
        return "settled" if self.settled else "open"

    @property
    def support_text(self) -> str:
        advice = "; treat as undefined" if any(each.name == "undefined" for each in self.rule.choices) else ""
        if self.unstable:
            return f"unstable{advice}"
        if not self.probes:
            return "unknown: its tests were not recorded"
        if not self.supported:
            return f"fits none{advice}"
        if len(self.supported) > 1:
            return "cannot tell: " + " or ".join(self.supported)
        return self.choice or f"{self.supported[0]}, but some of its tests are missing"

    @property
    def finding_text(self) -> str:
        return f"{self.choice}, not the default" if self.choice and not self.is_usual else self.support_text


class ProbeAnswers(NamedTuple):
    """The answers of one capture, to the rules of the target whose plan it followed."""

    folder: str
    arch: str
    kind: str
    target: str
    answers: list[Answer]
    obstacle: Obstacle | None

    def disputed(self) -> Self:
        """The same, where other cards of its kind gave other results."""
        is_graver = self.obstacle in (Obstacle.NOT_SILICON, Obstacle.OTHER_CHIP)
        return self if is_graver else self._replace(obstacle=Obstacle.DISPUTED)

    def with_standing(self, standing: Standing) -> list[Answer]:
        """None where the capture may settle no rule."""
        return [each for each in self.answers if each.standing is standing and not self.obstacle]

    @property
    def conclusion(self) -> str:
        if self.obstacle:
            return f"settles no question, since {self.obstacle.text}"
        settled, left = self.with_standing(Standing.NEWLY_SETTLED), self.with_standing(Standing.OPEN)
        return f"settles {counted(len(settled), 'question')} and leaves {len(left)} open"

    def summary(self) -> Iterator[Block]:
        for answer in self.answers:
            lines = [f"No choice of the rule {answer.rule.name} gives all of these recorded results:"]
            for asm, inputs, result in (probe.texts for probe in answer.puzzling_probes):
                lines += [f"  {asm}", f"    from {inputs}", f"    gave {result}"]
            if answer.puzzling_probes:
                yield titled(lines)
        subject = self.arch if self.arch == self.target else f"{self.arch}, from the rules of {self.target}"
        lines = [f"Open questions on {subject}: {self.folder}"]
        if self.kind == "silicon":
            lines.append(f"Taken alone, this capture {self.conclusion}.")
        else:
            lines.append("These are a simulator's answers. They say nothing about hardware.")
        if contrary := [each.rule.name for each in self.with_standing(Standing.CONTRARY)]:
            lines.append(f"It contradicts the hardware results that come with vcvt on {', '.join(contrary)}.")
        yield titled(lines)
        rows = [[each.rule.name, each.default, each.status_text, each.finding_text] for each in self.answers]
        yield Table(["Rule", "Default", "Until now", "This capture supports"], rows)

    def to_json(self) -> list[dict[str, Any]]:
        newly_settled = {each.rule: each.choice for each in self.with_standing(Standing.NEWLY_SETTLED)}
        return [
            {
                "folder": self.folder,
                "chip": self.arch,
                "kind": self.kind,
                "rule": answer.rule.name,
                "default": answer.default,
                "settled": answer.settled,
                "supported": answer.supported,
                "unstable": answer.unstable,
                "missing": answer.missing,
                "settles": newly_settled.get(answer.rule),
                "obstacle": self.obstacle and self.obstacle.value,
                "probes": [probe._asdict() for probe in answer.probes],
            }
            for answer in self.answers
        ]


def _hex(registers: Mapping[str, int]) -> str:
    return " ".join(f"{name}={bits:#010x}" for name, bits in registers.items())
