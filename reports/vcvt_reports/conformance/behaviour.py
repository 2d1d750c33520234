"""For a chip without a model of its own: how it behaves, and which known target is nearest."""

from collections.abc import Iterator

from vcvt.document import (
    Block,
    Code,
    Heading,
    Inline,
    Paragraph,
    Strong,
    Table,
    Text,
    names,
)
from vcvt.isa import TARGETS
from vcvt.text import counted
from vcvt_conformance.captures import (
    FORMAT,
    STOCHASTIC,
    UNKNOWN,
    WIDENING,
    Capture,
    Nearness,
    gather,
    measure_nearness,
    narrowing_traits,
    telling_rules,
    widening_traits,
)
from vcvt_conformance.results import finding_text
from vcvt_reports.conformance.questions import answers_of


class BehaviourSection:
    def __init__(self, capture: Capture) -> None:
        self._capture, self._samples = capture, gather(capture.files)
        self._traits = {
            kind: {
                name: widening_traits(each)
                if kind == WIDENING
                else narrowing_traits(each, kind == STOCHASTIC)
                for name, each in pools.items()
            }
            for kind, pools in self._samples.items()
        }
        self._nearness = capture.target and measure_nearness(capture.files, capture.target)

    def summary(self, subject: Inline) -> Text:
        """For the verdict."""
        found = (each[FORMAT].partition(" (") for pools in self._traits.values() for each in pools.values())
        formats = " and ".join(dict.fromkeys(name for name, is_format, _ in found if is_format))
        use = f" shows the formats {formats}." if formats else " shows no format that vcvt can name."
        nearest = (" ", _conclusion(self._nearness)) if self._nearness else ()
        return subject, use, *nearest

    def blocks(self, level: int) -> Iterator[Block]:
        yield Heading(level, f"How {self._capture.noun} behaves")
        yield Paragraph(
            "This is fitted to the recorded results alone: the cases, the ends of each run, and the inputs "
            "at which known behaviours part. It uses no digest, no unstable input, and no scaled or "
            "16-bit form."
        )
        for kind, columns in self._traits.items():
            yield Heading(level + 1, kind)
            if not columns:
                yield Paragraph("Not recorded, so unknown.")
                continue
            instructions = [names(each.instructions) for each in self._samples[kind].values()]
            labels = dict.fromkeys(
                label for each in sorted(columns.values(), key=len, reverse=True) for label in each
            )
            rows = [
                [label, *(each.get(label, _absent(label, each)) for each in columns.values())]
                for label in labels
            ]
            yield Table(["Trait", *columns], [["Read from", *instructions], *rows])
        yield Heading(level + 1, "The nearest known target")
        if self._nearness:
            yield from self._evidence(self._nearness)
        else:
            yield Paragraph(
                "None is named: no target has these instructions, and they are no evidence about AMD."
            )

    def _evidence(self, nearness: Nearness) -> Iterator[Block]:
        yield Paragraph(
            (
                _conclusion(nearness),
                f" Each target's default rules were tried on the {counted(nearness.cases, 'stable case')} of "
                "instructions that all targets have. Encodings and sweeps were not compared, and the models "
                "themselves rest partly on assumptions.",
            )
        )
        rows = [
            [
                target.title,
                f"{count:,}",
                names(sorted(nearness.lacking[target]), 3) if nearness.lacking[target] else "none",
            ]
            for target, count in nearness.differing.items()
        ]
        yield Table(["Target", "Cases that differ", "Recorded instructions that it lacks"], rows, (1,))
        found = {
            each.rule: finding_text(each).removesuffix(", not the default")
            for each in answers_of(self._capture)
        }
        yield Table(
            [
                "Rule on which targets differ",
                self._capture.noun.capitalize(),
                *(target.name for target in TARGETS),
            ],
            [
                [Code(rule.name), Strong(found.get(rule, UNKNOWN)), *(rule.default(each) for each in TARGETS)]
                for rule in telling_rules()
            ],
        )


def _absent(label: str, traits: dict[str, str]) -> str:
    """For a row that only the other format has."""
    if len(traits) == 1:
        return "unknown"
    return "the format has none" if label == "Inf" else "as usual"


def _conclusion(nearness: Nearness) -> Strong:
    nearest = nearness.nearest
    if not nearness.cases:
        return Strong("No stable case shows which target is nearest.")
    if not nearest:
        return Strong("No known target is near: none gives more than half of the cases.")
    if len(nearest) == len(TARGETS):
        return Strong("The cases do not tell the known targets apart.")
    wrong, who = nearness.differing[nearest[0]], " and ".join(target.title for target in nearest)
    fit = f"{wrong:,} of {nearness.cases:,} cases differ" if wrong else f"all {nearness.cases:,} cases agree"
    return Strong(f"Nearest{', in a tie' * (len(nearest) > 1)}: {who}; {fit}.")
