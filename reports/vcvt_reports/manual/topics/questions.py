"""The rules, and for each open one the probe that settles it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from vcvt.document import Block, Bullets, CodeBlock, Heading, Table
from vcvt.errors import UndefinedResultError
from vcvt.isa import RULES, TARGETS, Rule, Rules, Target, is_settled, rules_for
from vcvt_conformance.selecting import Trial, reference_model
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.sources import rule_blocks
from vcvt_reports.manual.wording import MODEL_OUTPUT, alike, run_command, target_names
from vcvt_vectors.format import Case, Group
from vcvt_vectors.planning import probe_groups


class _Probe(NamedTuple):
    program: str
    mode: int
    inputs: tuple[tuple[str, int | tuple[int, ...]], ...]
    predictions: tuple[tuple[str, str], ...]  # by choice

    @property
    def separated(self) -> set[tuple[str, str]]:
        return {(a, b) for (a, first), (b, second) in combinations(self.predictions, 2) if first != second}


def questions_page() -> Page:
    groups = {target: probe_groups(target) for target in TARGETS}
    overview = [
        [f"[`{name}`](#{name})", *(_status(rule, on) for on in TARGETS)] for name, rule in RULES.items()
    ]
    blocks: list[Block] = [
        "Whatever differs between targets or is not yet known is a named rule, with a default and its "
        "rivals. A rule is **settled** on a target when captures or tests of that target contradict every "
        "rival. Until then it is **open**, and the default is an assumption. A blank means that the rule "
        'does not concern that target. A source such as "CDNA4 7.3" is a section of that ISA guide.',
        MODEL_OUTPUT,
        Table(["Rule", *(target.name for target in TARGETS)], overview),
        "Each open rule below has a probe: an input on which its choices disagree. The command runs the "
        "default, and `vcvt run --rule NAME=CHOICE` a rival; it refuses a choice that has no result. DPP "
        "needs a whole wave, so its probes are Python, take `rules={NAME: CHOICE}`, and show lane 0. To ask "
        "a GPU, record all the probes and check them:",
        CodeBlock("sh", "vcvt capture --only probes -o probes\nvcvt check probes"),
    ]
    blocks += [block for rule in RULES.values() for block in _section(rule, groups)]
    unruled = [
        "Exception flags, timing and hazards are not modelled.",
        "Where no source offers a rival there is no rule, though the model may still be wrong. The "
        "[evidence map](/evidence.md) shows the steps that no hardware result has shown.",
        "The CDNA guides do not say what DPP reads from an inactive lane, and a capture cannot ask, since it "
        "keeps every lane active. The model does as gfx1201 does.",
    ]
    blocks += [Heading(2, "What no rule covers"), Bullets(unruled)]
    return Page("questions.md", "Open questions", blocks, [*RULES])


def _section(rule: Rule, groups: dict[Target, list[Group]]) -> Iterator[Block]:
    targets = [target for target in TARGETS if target.name in rule.targets]
    yield Heading(2, rule.name)
    yield from rule_blocks(rule, targets)
    unsettled = [target for target in targets if not is_settled(rule, target)]
    for probes, on in alike(unsettled, lambda target: _probes(rule, target, groups[target])).items():
        for probe in probes:
            yield f"**Probe on {target_names(on)}:**"
            yield _replay(probe, on[0])
            yield Table(["Choice", "Predicts"], [[f"`{name}`", text] for name, text in probe.predictions])


def _replay(probe: _Probe, target: Target) -> CodeBlock:
    """The lanes of a probe of DPP hold consecutive numbers."""
    single = {name: f"{bits:#010x}" for name, bits in probe.inputs if isinstance(bits, int)}
    if len(single) == len(probe.inputs):
        return run_command(probe.program, single, target, probe.mode)
    texts = {
        name: f"0x{bits:X}" if isinstance(bits, int) else f"list(range(0x{bits[0]:X}, 0x{bits[-1] + 1:X}))"
        for name, bits in probe.inputs
    }
    registers = ", ".join(f'"{name}": {text}' for name, text in texts.items())
    return CodeBlock(
        "python", f'vcvt.execute(\n    "{probe.program}",\n    "{target.name}",\n    {{{registers}}},\n)'
    )


def _status(rule: Rule, target: Target) -> str:
    if target.name not in rule.targets:
        return ""
    return "settled" if is_settled(rule, target) else "**open**"


def _probes(rule: Rule, target: Target, groups: list[Group]) -> tuple[_Probe, ...]:
    """Few of the plan's cases, which still tell every two choices apart."""
    variants = dict(sorted(rules_for(target).by_choice(rule).items()))
    candidates = [
        _probe(group, case, variants) for group in groups if group.probe == rule.name for case in group.cases
    ]
    chosen, left = [], set().union(*(probe.separated for probe in candidates))
    while left:
        chosen.append(max(candidates, key=lambda probe: len(probe.separated & left)))
        left -= chosen[-1].separated
    return tuple(chosen)


def _probe(group: Group, case: Case, variants: dict[str, Rules]) -> _Probe:
    (mode,), inputs = group.modes, group.inputs_of(case)
    trial = Trial(group, case, 0, mode)

    def prediction(rules: Rules) -> str:
        try:
            written = reference_model(trial, rules, trial.inputs)
        except UndefinedResultError:
            return "no result"
        return ", ".join(f"`{name} = {written[name]:#010x}`" for name in group.flow.result)

    predictions = tuple((choice, prediction(rules)) for choice, rules in variants.items())
    return _Probe(group.program.text, mode, tuple(sorted(inputs.items())), predictions)
