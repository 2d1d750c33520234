"""For a chip without a model of its own: how it behaves, and which known target is nearest."""

from collections.abc import Iterator

from vcvt.document import Block, Code, Heading, Inline, Paragraph, Row, Strong, Table, Text, names
from vcvt.isa import TARGETS
from vcvt.text import counted
from vcvt_conformance.captures import NOT_RECORDED, Capture, ChipBehaviour, Nearness, Traits, telling_rules


def behaviour_highlight(subject: Inline, found: ChipBehaviour) -> Text:
    """For the top of the report."""
    formats = " and ".join(fmt.name for fmt in found.formats)
    use = f" uses the formats {formats}." if formats else " shows no format that vcvt can name."
    return (subject, f"{use} ", _conclusion(found.nearness)) if found.nearness else (subject, use)


def behaviour(capture: Capture, found: ChipBehaviour, level: int) -> Iterator[Block]:
    yield Heading(level, f"How {capture.noun} behaves")
    yield (
        "vcvt has no model of this chip, so it looked for the formats and the rounding that explain the "
        "recorded results. Narrowing converts to fp8 or bf8, and widening converts back. Scaled and 16-bit "
        "instructions, unstable inputs and digests were not used."
    )
    for kind, columns in found.traits.items():
        yield Heading(level + 1, kind.value)
        yield _traits(columns) if columns else "Not recorded, so unknown."
    yield Heading(level + 1, "The nearest known target")
    if found.nearness:
        yield from _evidence(capture, found.nearness)
    else:
        yield "None is named: no target has these instructions, and they are no evidence about AMD."


def _traits(columns: dict[str, Traits]) -> Table:
    fullest_first = sorted((each.findings for each in columns.values()), key=len, reverse=True)
    labels = dict.fromkeys(label for findings in fullest_first for label in findings)
    rows: list[Row] = [
        ["Read from", *(names(each.instructions) for each in columns.values())],
        ["Format", *map(_format, columns.values())],
        *([label, *(_finding(label, each) for each in columns.values())] for label in labels),
    ]
    return Table(["Trait", *columns], rows)


def _format(traits: Traits) -> str:
    if fmt := traits.format:
        return f"{fmt.name} (E{fmt.exponent_bits}M{fmt.mantissa_bits}, bias {fmt.bias})"
    return "none that vcvt knows" if traits.is_recorded else NOT_RECORDED


def _finding(label: str, traits: Traits) -> str:
    """A row may be one that only the other format has."""
    if traits.format is None:
        return "unknown"
    return traits.findings.get(label, "the format has none" if label == "Inf" else "as usual")


def _evidence(capture: Capture, nearness: Nearness) -> Iterator[Block]:
    method = (
        f" Each target's default rules were tried on the {counted(nearness.cases, 'stable case')} of "
        "instructions that all targets have. Encodings and sweeps were not compared, and the models "
        "themselves rest partly on assumptions."
    )
    yield Paragraph((_conclusion(nearness), method))
    lacking = {target: names(sorted(each), 3) for target, each in nearness.lacking.items() if each}
    rows = [
        [target.title, f"{count:,}", lacking.get(target, "none")]
        for target, count in nearness.differing.items()
    ]
    yield Table(["Target", "Cases that differ", "Recorded instructions that it lacks"], rows, (1,))
    found = {each.rule: each.support_text for each in capture.answers.answers} if capture.answers else {}
    header = ["Rule on which targets differ", capture.noun.capitalize(), *(each.name for each in TARGETS)]
    choices: list[Row] = [
        [Code(rule.name), Strong(found.get(rule, NOT_RECORDED)), *map(rule.default, TARGETS)]
        for rule in telling_rules()
    ]
    yield Table(header, choices)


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
    return Strong(f"Nearest{', in a tie' if len(nearest) > 1 else ''}: {who}; {fit}.")
