"""Vector files as single cases, for a program under test and for export."""

import hashlib
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import chain

from vcvt.arguments import as_count, one_or_several
from vcvt.asm import VectorStatement
from vcvt.errors import VcvtError, quoted, suggestion, warn_caller
from vcvt.isa import Rules, ones, rules_for
from vcvt.machine import has_result
from vcvt.text import option
from vcvt_conformance.results import Label, Skipped
from vcvt_conformance.selecting.matching import fitting_modes, reference_model, trials
from vcvt_conformance.selecting.samples import DEFAULT_SAMPLES, MOST_SAMPLES, sampled_cases
from vcvt_conformance.selecting.selection import Selection
from vcvt_vectors.format import Case, Group, Origin, Registers, VectorFile

_REFERENCE = Origin("model", model="vcvt reference model")


@dataclass(frozen=True)
class SingleCase:
    """A case, or one input of a sweep. Its ids come from its content, not from its place in a file."""

    file: VectorFile
    group: Group
    rules: Rules
    group_id: str
    name: str  # within its group
    case: Case
    number: int | None = None  # of a sweep's input

    @property
    def id(self) -> str:
        return f"{self.group_id}/{self.name}"

    @property
    def origin(self) -> Origin:
        return self.file.origin_of(self.group, self.case)

    @cached_property
    def label(self) -> Label:
        return Label.of(
            self.rules.target.name if self.origin is _REFERENCE else _chip(self.file), self.origin
        )

    @cached_property
    def lanes(self) -> int:
        return self.group.lanes(self.case)

    @cached_property
    def known_lanes(self) -> range:
        return self.group.known_lanes(self.case)

    @property
    def exec_mask(self) -> int:
        """Lanes that the case leaves out are off."""
        return self.group.whole_wave.exec_mask & ones(self.lanes)

    @property
    def registers(self) -> Registers:
        """Every register that the program uses. Those that the case leaves out start as 0."""
        given, flow = self.group.inputs_of(self.case), self.group.flow
        return {name: given.get(name, 0) for name in (*flow.sources, *flow.written)}

    @property
    def masks(self) -> dict[str, int]:
        return {name: self.group.mask_of(name, self.case) for name in self.case.outputs}

    @property
    def match(self) -> str:
        return self.group.match_of(self.case)


class CaseSet:
    """Every case, both ends of each run, and `samples` seeded inputs of each sweep."""

    def __init__(
        self,
        selection: Selection,
        choices: Mapping[str, str],
        only: str | Iterable[str] | None = None,
        samples: int | None = None,
    ) -> None:
        self.selection, self.choices = selection, choices
        self.samples = DEFAULT_SAMPLES if samples is None else as_count(samples, "samples", MOST_SAMPLES)
        self.groups = _chosen_groups(selection.files, one_or_several(only))
        for name in selection.archs:
            if all(file.arch != name for file, _ in self.groups):
                warn_caller(
                    [f"{option('arch')} names {name}, but {option('only')} leaves none of its vectors"]
                )
        self._left_out = Counter[tuple[str, str]]()

    @property
    def skipped(self) -> list[Skipped]:
        """What the groups taken so far have left out."""
        figures = [Skipped(each.name, "a published hash or count") for each in self.selection.hashes]
        counted = [Skipped(f"{name} ({count:,})", why) for (name, why), count in self._left_out.items()]
        return self.selection.skipped + figures + counted

    def of(self, file: VectorFile, group: Group) -> Iterator[SingleCase]:
        rules = rules_for(file.target, self.choices)
        if group.unstable_inputs:
            self._left_out["unstable inputs", "two runs of the capture disagreed"] += group.unstable_inputs
        if group.sweep and group.sweep.digests:
            reason = (
                "a checksum gives no single result, so a sample of their inputs is taken, with the "
                "reference model's results, labelled model"
            )
            self._left_out["the sums of sweeps that hold only digests", reason] += 1
            group = replace(group, mode=group.modes[0], origin=_REFERENCE)
        group_id, has_other_rules = _group_id(file, group), bool(rules.changed)
        lacks_result = not has_result(group.program, rules)
        # A form that the default rules refuse too is held to the file, which is all that is known of it.
        is_undefined = lacks_result and has_result(group.program, rules_for(file.target))
        for number, case in self._cases(group, group_id):
            name = _case_name(case) if number is None else f"{number:08x}"
            single = SingleCase(file, group, rules, group_id, name, case, number)
            needs_reference = not case.outputs or (has_other_rules and _is_changed_by_rules(single))
            if (is_undefined and not single.origin.hardware_grade) or (needs_reference and lacks_result):
                self._left_out[f"{single.origin.kind} cases", "these rules give them no result"] += 1
            else:
                yield _from_reference(single) if needs_reference else single

    def _cases(self, group: Group, seed: str) -> Iterator[tuple[int | None, Case]]:
        if group.sweep:
            return sampled_cases(group, group.sweep, self.samples, random.Random(seed))
        return ((None, case) for case in group.cases if not case.unstable)


def instruction_of(group: Group) -> str:
    """Of a listing, the last conversion."""
    vector = [each.instruction for each in group.program.statements if isinstance(each, VectorStatement)]
    conversions = [instruction for instruction in vector if instruction.converts]
    return (conversions or vector)[-1].name if vector else "scalar"


def _chosen_groups(files: list[VectorFile], patterns: list[object]) -> list[tuple[VectorFile, Group]]:
    groups = [(file, group) for file in files for group in file.groups]
    names, chosen = {instruction_of(group) for _, group in groups}, set[str]()
    for given in patterns:
        if not isinstance(given, str):
            raise VcvtError(f"{option('only')} takes mnemonics, not {quoted(given)}")
        pattern = given.strip().lower()
        if not (found := {name for name in names if fnmatchcase(name, pattern)}):
            raise VcvtError(
                f"{option('only')} {quoted(pattern)} matches no instruction in these vectors"
                f"{suggestion(pattern, names)}; give a mnemonic without _e32 or the like, or a pattern with *"
            )
        chosen |= found
    return [(file, group) for file, group in groups if not patterns or instruction_of(group) in chosen]


def _chip(file: VectorFile) -> str:
    """A file spells a chip with no model as it likes, but ids and file names need one word."""
    return file.arch if file.model and file.arch == file.model.name else re.sub(r"\W", "", file.arch)


def _hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


def _group_id(file: VectorFile, group: Group) -> str:
    sweep = group.sweep
    swept = sweep and (sweep.register, sweep.bits, sweep.shift, *chain(*sweep.outer_fields))
    content = group.program.code.hex(), group.mode, group.wave, group.exec_mask, sorted(group.inputs.items())
    return f"{_chip(file)}/{file.origin_of(group).kind}/{instruction_of(group)}/{_hash(*content, swept)}"


def _case_name(case: Case) -> str:
    registers = (sorted(each.items()) for each in (case.inputs, case.outputs, case.masks))
    return _hash(*registers, *([] if case.lane is None else [case.lane]))


def _is_changed_by_rules(single: SingleCase) -> bool:
    """Whether it is a model's result under the default rules, and the chosen ones give another."""
    group, case, rules = single.group, single.case, single.rules
    return (
        (single.origin.kind, single.match) == ("model", "bits")
        and not fitting_modes(group, case, rules)
        and bool(fitting_modes(group, case, rules_for(rules.target)))
    )


def _from_reference(single: SingleCase) -> SingleCase:
    group, case = single.group, single.case
    modes = fitting_modes(group, case, rules_for(single.rules.target)) if case.outputs else group.modes
    lanes = [reference_model(each, single.rules, each.inputs) for each in trials(group, case, modes[0])]
    outputs = {
        name: tuple(lane[name] for lane in lanes) if len(lanes) > 1 else lanes[0][name]
        for name in case.outputs or group.flow.result
    }
    return replace(single, case=replace(case, outputs=outputs, origin=_REFERENCE))
