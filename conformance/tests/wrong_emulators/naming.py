"""Whether the diagnosis names each fault, when its emulator is the device under test."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from vcvt_conformance.diagnosis import attribution, diagnose_answers
from vcvt_conformance.results import GroupResult, Tally
from vcvt_conformance.selecting import CaseSet, JudgedLane, attempt, instruction_of, select, trials
from wrong_emulators import FAULTS
from wrong_emulators.causes import true_kinds
from wrong_emulators.fault import Emulator

RIGHT, LOCATED, UNEXPLAINED, WRONG, UNSEEN = GRADES = "right", "located", "unexplained", "wrong", "unseen"
_STRIDE = 7
_WITHOUT_STEP = (
    attribution.WITH_DPP,
    attribution.WITH_LANE_SCALES,
    attribution.WITH_BANKS,
    attribution.UNCONVERTED,
)
_UNNAMED = ("cases", "other-bits", "unexplained")

# What `measure` last gave, since it takes minutes.
RECORD = Path(__file__).with_name("named_causes.txt")


class Naming(NamedTuple):
    grade: str
    arch: str = ""
    instruction: str = ""
    kinds: str = ""  # of its findings, the largest first


@cache
def _selection(target):
    return select(None, target.name)


@cache
def _cases(target, instruction):
    """What `vcvt check --dut --only INSTRUCTION` asks, by group; but to save time, a part of each sweep's."""
    cases = CaseSet(_selection(target), {}, [instruction], None)
    return [
        (file, list(cases.of(file, group))[:: _STRIDE if group.sweep else 1]) for file, group in cases.groups
    ]


def _judged(emulator, file, singles):
    """As a strict check judges them: no unsettled rule excuses an answer."""
    group, differs = singles[0].group, emulator.may_differ(singles[0].group)

    def in_mode(mode):
        for single in singles:
            for trial in trials(group, single.case, mode):
                failure = (
                    attempt(trial, single.rules, emulator.model) if differs or len(group.modes) > 1 else None
                )
                # A form that its rules refuse gets no answer.
                yield JudgedLane(trial, single.rules, failure, bool(failure and failure.got), single.number)

    lanes = min((list(in_mode(mode)) for mode in group.modes), key=_mismatches)
    result = GroupResult.of(file, group)
    result.count(singles[0].label, Tally(mismatches=_mismatches(lanes)))
    return result, lanes


def _mismatches(lanes):
    return sum(lane.is_mismatch for lane in lanes)


def diagnosis(fault):
    """On its first target, and one of the instructions in which it shows. Its name picks which."""
    target = fault.targets[0]
    emulator = Emulator(fault, target)
    groups = (group for file in _selection(target).files for group in file.groups)
    names = sorted({instruction_of(group) for group in groups if emulator.may_differ(group)})
    start = crc32(fault.name.encode()) % max(len(names), 1)
    for name in names[start:] + names[:start]:
        judged = [_judged(emulator, file, singles) for file, singles in _cases(target, name) if singles]
        if wrong := sum(result.wrong for result, _ in judged):
            findings = diagnose_answers(judged, "the emulator")
            assert sum(each.count for each in findings) == wrong
            return target.name, name, findings
    return target.name, "", []


def naming(fault):
    """Right: every name is true of the fault, and the names cover most of its mismatches."""
    arch, instruction, findings = diagnosis(fault)
    named = [each for each in findings if each.kind not in _UNNAMED]
    if not findings:
        grade = UNSEEN
    elif {each.kind for each in named} - true_kinds(fault):
        grade = WRONG
    elif 2 * sum(each.count for each in named) > sum(each.count for each in findings):
        grade = RIGHT
    else:
        largest = max((each for each in findings if each not in named), key=lambda each: each.count)
        grade = LOCATED if largest.cause not in _WITHOUT_STEP else UNEXPLAINED
    return Naming(grade, arch, instruction, " ".join(dict.fromkeys(each.kind for each in findings)))


def measure():
    return "".join("\t".join((name, *naming(fault))) + "\n" for name, fault in FAULTS.items())


def namings():
    """By the name of the fault."""
    rows = (line.split("\t") for line in RECORD.read_text().splitlines())
    return {name: Naming(*rest) for name, *rest in rows}
