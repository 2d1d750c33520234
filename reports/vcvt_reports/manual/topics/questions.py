"""The rules, and for each open one the probe that settles it."""

from collections.abc import Iterator
from itertools import combinations, groupby
from typing import NamedTuple

from vcvt.document import Block, Bullets, CodeBlock, Heading, Table
from vcvt.errors import UndefinedResultError
from vcvt.isa import DEFAULT_MODE, RULES, TARGETS, Rule, Rules, Target, is_settled, rules_for
from vcvt_conformance.selecting import Trial, reference_model
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.sources import rule_blocks, with_links
from vcvt_reports.manual.wording import MODEL_OUTPUT, alike, run_command, target_names
from vcvt_vectors.format import Case, Group
from vcvt_vectors.planning import probe_groups


class _Probe(NamedTuple):
    program: str
    mode: int
    inputs: tuple[tuple[str, int | tuple[int, ...]], ...]
    exec_mask: int | None
    lanes: tuple[int, ...]  # those that are shown
    predictions: tuple[tuple[str, tuple[str, ...]], ...]  # by choice, and then by lane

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
        'does not concern that target. A source such as "CDNA4 7.3" is a section of that ISA guide. '
        + with_links("The CDNA5 guide, of 27 July 2026, was read only in an unofficial transcription."),
        MODEL_OUTPUT,
        Table(["Rule", *(target.name for target in TARGETS)], overview),
        "Each open rule below has a probe: an input on which its choices disagree. The command runs the "
        "default, and `vcvt run --rule NAME=CHOICE` a rival; it refuses a choice that has no result. DPP "
        "and `scale_sel` read other lanes, so their probes are whole waves in Python, which takes "
        "`rules={NAME: CHOICE}`. Of several equal registers, only the first is shown. To ask a GPU, record "
        "all the probes and check them:",
        CodeBlock("sh", "vcvt capture --only probes -o probes\nvcvt check probes"),
    ]
    blocks += [block for rule in RULES.values() for block in _section(rule, groups)]
    unruled = [
        "Exception flags, timing and hazards are not modelled.",
        "Where no source offers a rival there is no rule, though the model may still be wrong. The "
        "[evidence map](/evidence.md) shows the steps that no hardware result has shown.",
        "Not every guide says what DPP reads from an inactive lane, and no probe asks. The model does the "
        "same on every target.",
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
            columns = [f"Predicts in lane {lane}" for lane in probe.lanes] or ["Predicts"]
            yield Table(["Choice", *columns], [[f"`{name}`", *texts] for name, texts in probe.predictions])


def _replay(probe: _Probe, target: Target) -> CodeBlock:
    if not probe.lanes:
        single = {name: f"{bits:#010x}" for name, bits in probe.inputs}
        return run_command(probe.program, single, target, probe.mode)
    registers = ", ".join(f'"{name}": {_python(bits)}' for name, bits in probe.inputs)
    arguments = [f'"{probe.program}"', f'"{target.name}"', f"{{{registers}}}"]
    arguments += [] if probe.mode == DEFAULT_MODE else [f"mode={_python(probe.mode)}"]
    arguments += [] if probe.exec_mask is None else [f"exec_mask={_python(probe.exec_mask)}"]
    return CodeBlock("python", "vcvt.execute(\n" + "".join(f"    {each},\n" for each in arguments) + ")")


def _python(bits: int | tuple[int, ...]) -> str:
    if isinstance(bits, int):
        return f"0x{bits:X}"
    if bits == tuple(range(bits[0], bits[0] + len(bits))):
        return f"list(range({_python(bits[0])}, {_python(bits[-1] + 1)}))"
    return " + ".join(f"[{_python(word)}] * {len(list(run))}" for word, run in groupby(bits))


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
    lanes: tuple[int, ...] = ()
    if not all(isinstance(bits, int) for bits in inputs.values()):  # each row of 16 may have its own scale
        lanes = tuple(filter(group.whole_wave.is_active, (0,) if group.flow.has_dpp else (0, 16)))
    if lanes and not group.flow.has_dpp:  # the lanes that are shown write all of their destination
        inputs = {name: inputs[name] for name in group.flow.sources}

    def prediction(rules: Rules, lane: int) -> str:
        trial = Trial(group, case, lane, mode)
        try:
            written = reference_model(trial, rules, trial.inputs)
        except UndefinedResultError:
            return "no result"
        names = list(group.flow.result)
        shown = names[:1] if len({written[name] for name in names}) == 1 else names
        return ", ".join(f"`{name} = {written[name]:#010x}`" for name in shown)

    predictions = tuple(
        (choice, tuple(prediction(rules, lane) for lane in lanes or (0,)))
        for choice, rules in variants.items()
    )
    return _Probe(
        group.program.text, mode, tuple(sorted(inputs.items())), group.exec_mask, lanes, predictions
    )
