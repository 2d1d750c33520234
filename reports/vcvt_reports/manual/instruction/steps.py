"""The steps that an instruction's conversion can take, and the hardware results that show each."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from vcvt.api import REASON_NAMES
from vcvt.asm import VectorStatement
from vcvt.document import Block, Heading
from vcvt.isa import DEFAULT_MODE, Instruction, Operation, Target, Witness, evidence_index, path_evidence
from vcvt.reference import Reason
from vcvt.text import counted, listed
from vcvt_reports.manual.instruction.variants import SpecialInput, arithmetic_on, special_trials
from vcvt_reports.manual.sources import source_link, with_links
from vcvt_reports.manual.wording import by_target, target_names
from vcvt_vectors.format import read_file
from vcvt_vectors.planning import edge_inputs
from vcvt_vectors.store import DATA, shipped_files

STEP_NAMES = {reason: name[0].upper() + name[1:] for reason, name in REASON_NAMES.items()}
MARKS = {"silicon": "■", "published": "●", "model": "○"}
CLAIMS = (
    "No run of those tests on that silicon is published, so they have the grade `claim`: they mark no step "
    "and settle no rule."
)
_NEED_A_MODE = (Reason.DIRECTED, Reason.FLUSHED_INPUT, Reason.FLUSHED_OUTPUT)


def steps_of(instruction: Instruction, target: Target) -> dict[Reason, list[Witness]]:
    paths = path_evidence(instruction, target)
    return {
        reason: [
            witness
            for key, witnesses in paths.items()
            if (key.split()[0] if reason in _NEED_A_MODE else key) == reason.key(DEFAULT_MODE)
            for witness in witnesses
        ]
        for reason in STEP_NAMES
        if reason in _reasons(instruction, target)
    }


@cache
def _reasons(instruction: Instruction, target: Target) -> set[Reason]:
    if not instruction.converts:
        return set()
    how = arithmetic_on(instruction, target)
    if instruction.operation is Operation.NARROW:
        ordinary = [SpecialInput(bits) for bits, _ in edge_inputs(how.result, how.source)]
    else:  # a scale can push a code's low bits off the result's smallest subnormal
        scales = range(128 * (instruction.scale_source is not None))
        ordinary = [SpecialInput(code, scale) for code in (1, how.source.max_code) for scale in scales]
    trials = [*special_trials(instruction), *ordinary]
    return {trial.outcome(arithmetic_on(instruction, target, trial.mode)).reason for trial in trials}


def evidence_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    yield Heading(2, "Evidence")
    if not instruction.converts:
        yield with_links("No hardware result shows it. The model follows the pseudo-code in CDNA4 12.8.")
        return
    steps = {target: steps_of(instruction, target) for target in targets}
    yield (
        "The captured results and tests' expectations that show each step of the model, with their "
        "[grades](/evidence.md#grades)."
    )
    reasons = [reason for reason in STEP_NAMES if any(reason in own for own in steps.values())]
    cells = {target: tuple(_cell(own.get(reason)) for reason in reasons) for target, own in steps.items()}
    yield by_target("Step", [STEP_NAMES[reason] for reason in reasons], cells)
    if unseen := [target for target in targets if not has_results(target)]:
        yield f"vcvt has no hardware result of any instruction on {target_names(unseen)}."
    for target in unseen:
        if claims := claims_of(target).get(instruction.name):
            cited = (
                f"{counted(count, 'result')} in {source_link(source, True)}"
                for source, count in claims.items()
            )
            yield f"Tests written for {target.name} expect {listed(cited)}. {CLAIMS}"


def has_results(target: Target) -> bool:
    return bool(evidence_index()[target.name]["paths"])


@cache
def claims_of(target: Target) -> dict[str, Counter[str]]:
    """How many results each source claims, by instruction. The index leaves them out."""
    claims: dict[str, Counter[str]] = {}
    for path in shipped_files():
        if path.parent == DATA / "published" / target.name:
            for group, _, origin in read_file(path).results():
                last = [each for each in group.program.statements if isinstance(each, VectorStatement)][-1]
                if origin.grade == "claim":
                    counts = claims.setdefault(last.instruction.name, Counter())
                    counts[origin.source or ""] += group.sweep.size if group.sweep else 1
    return claims


def _cell(witnesses: list[Witness] | None) -> str:
    if witnesses is None:
        return "cannot occur"
    cited = dict.fromkeys(f"{source_link(each['source'])} ({each['grade']})" for each in witnesses)
    return ", ".join(cited) or "model alone"


def bases(instruction: Instruction, target: Target) -> Counter[str]:
    """How many steps rest on each key of MARKS. One that does not convert has one, which no index records."""
    counts = Counter[str]()
    for witnesses in list(steps_of(instruction, target).values()) or [[]]:
        is_silicon = any(each["grade"] == "silicon" for each in witnesses)
        counts["silicon" if is_silicon else "published" if witnesses else "model"] += 1
    return counts


def tally(instruction: Instruction, target: Target) -> str:
    """A mark for each step."""
    counts = bases(instruction, target)
    marks = "".join(mark * counts[name] for name, mark in MARKS.items())
    return f"{marks} {counts.total() - counts['model']}/{counts.total()}"
