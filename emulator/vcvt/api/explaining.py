"""`explain`: one lane on the reference model, with the reasons and the evidence for its result."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from vcvt.api.deciding import Decision, decisions
from vcvt.api.executing import (
    DEFAULT_MODE,
    float_warnings,
    lane_scale_warnings,
    read_program,
    read_register,
    read_registers,
)
from vcvt.api.rules import RuleStatus, rule_status
from vcvt.api.wording import Section, explain_conversion, explain_decision, explain_prng, unconfirmed
from vcvt.arguments import as_switch
from vcvt.asm import Program, check_code_size, count_results, load_program
from vcvt.document import Block, Facts, Heading, Lines, Strong, Table
from vcvt.errors import VcvtError, warn_caller
from vcvt.isa import (
    APPROXIMATION,
    TARGETS,
    WORD,
    Mode,
    Rules,
    Target,
    find_target,
    idle_rule_warnings,
    mode_image,
    ones,
    rules_for,
)
from vcvt.machine import (
    Dataflow,
    dataflow,
    input_bits,
    is_decimal,
    missing_prefix_warning,
    parse_number,
    register_text,
    word_bits,
)
from vcvt.reference import Lane
from vcvt.result import Summarised
from vcvt.text import listed

MAX_RESULTS = 50_000  # far fewer than `execute` takes, since it runs again for each choice of each rule

_HEX_TOKEN = re.compile(r"(?:0x)?([0-9a-f]+)")
_HEX_TEXT = re.compile(r"[\s,\[\]]*+(?:(?:0x)?[0-9a-f]++(?:[\s,\[\]]++|\Z))++", re.IGNORECASE)
_VERDICTS = {
    "unsettled": "no hardware result there confirms",
    "contradicted": "hardware results there contradict",
}


class DecidingRule(NamedTuple):
    """A rule with another choice that would change the result."""

    choice: str
    status: RuleStatus
    alternatives: Mapping[str, Mapping[str, int] | None]  # each one's registers; None if it has no result


@dataclass(frozen=True, repr=False)
class Explanation(Summarised):
    """What `explain` gives: the model's output on one target, and what it rests on."""

    registers: dict[str, int]  # the bits of each that the program writes
    _rules: Rules
    _flow: Dataflow
    _lane: Lane
    _decisions: list[Decision]
    _is_listing: bool
    _approximates: bool

    @property
    def arch(self) -> str:
        return self._rules.target.name

    @property
    def steps(self) -> list[Section]:
        """How each new seed and each conversion came about."""
        by_default = not any(each.rule.name in self._rules.changed for each in self._decisions)
        return [
            *(explain_prng(*step) for step in self._lane.prng_steps),
            *(explain_conversion(trace, by_default) for trace in self._lane.trace),
        ]

    @property
    def deciding_rules(self) -> dict[str, DecidingRule]:
        return {
            rule.name: DecidingRule(self._rules[rule.name], rule_status(rule, self._rules), alternatives)
            for rule, alternatives in self._decisions
        }

    @property
    def assumptions(self) -> dict[str, str]:
        """The choice of each deciding rule that hardware results leave unsettled, or contradict."""
        choices = {
            name: rule.choice for name, rule in self.deciding_rules.items() if rule.status != "settled"
        }
        return choices | ({APPROXIMATION.name: APPROXIMATION.choices[0].name} if self._approximates else {})

    @property
    def unconfirmed(self) -> list[str]:
        """The model's reasons here that no shipped hardware result of the instruction shows."""
        return list(unconfirmed(self._lane.trace))

    def summary(self, *, in_full: bool = True) -> Iterator[Block]:
        return Explanations({self.arch: self}).summary(in_full=in_full)

    def to_json(self, *, in_full: bool = True) -> dict[str, Any]:
        """The object that `vcvt run` prints as JSON. Unless `in_full`, it leaves out the explanation."""
        document: dict[str, Any] = {
            "arch": self.arch,
            "origin": "model",
            "registers": self.registers,
            "assumptions": self.assumptions,
            "unconfirmed": self.unconfirmed,
        }
        if in_full:
            document["explanation"] = [
                {"title": title, "rows": list(map(list, rows))} for title, rows in self._sections()
            ]
        return document

    def _sections(self) -> list[Section]:
        return [*self.steps, *(explain_decision(each, self._rules) for each in self._decisions)]

    def _rows(self) -> list[list[str]]:
        """Each register, with the values that conversions put in it."""
        converted, formats = dict.fromkeys(self.registers, 0), self._flow.output_formats
        for trace in self._lane.trace:
            for name in trace.action.destination:
                converted[name] |= WORD & ~trace.action.kept_mask
        if self._is_listing:  # whose arithmetic gives floats too
            converted |= {name: ones(fmt.width) for name, fmt in formats.items() if not converted.get(name)}
        first, *rest = [
            register_text(name, bits, formats.get(name), converted[name])
            for name, bits in self.registers.items()
        ] or ["no register is written"]
        return [[self._rules.target.title, first], *(["", text] for text in rest)]

    def _caveats(self) -> Iterator[str]:
        for name, (choice, status, _) in self.deciding_rules.items():
            if status != "settled":
                yield f"{self.arch} assumes {name}={choice}, which {_VERDICTS[status]}"
        if self._approximates:
            yield f"{self.arch} has approximate instructions here, whose last bit is unknown"
        if unshown := unconfirmed(self._lane.trace).values():
            cases = listed(unshown, "or")
            yield f"{self.arch} has no shipped hardware result that confirms the model for {cases}"


@dataclass(frozen=True, repr=False)
class Explanations(Summarised):
    """What `explain_all` gives."""

    targets: dict[str, Explanation | VcvtError]  # the error, where a target refuses the program

    def summary(self, *, in_full: bool = True) -> Iterator[Block]:
        ran = [each for each in self.targets.values() if isinstance(each, Explanation)]
        yield Table(["Target", "Model output"], [row for each in ran for row in each._rows()])
        notes: list[str | Strong] = []
        for arch, each in self.targets.items():
            if isinstance(each, VcvtError):
                notes.append(f"{arch} refuses it: {each}")
            else:
                notes += (Strong(caveat, "warning") for caveat in each._caveats())
        yield Lines(notes)
        for each in ran if in_full else ():
            for title, rows in each._sections():
                yield Heading(3, f"{each.arch}: {title}" if len(self.targets) > 1 else title)
                yield Facts(rows)

    def to_json(self, *, in_full: bool = True) -> dict[str, Any]:
        """The object that `vcvt run` prints as JSON for all targets."""
        targets = {
            arch: each.to_json(in_full=in_full)
            if isinstance(each, Explanation)
            else {"arch": arch, "error": str(each)}
            for arch, each in self.targets.items()
        }
        return {"targets": targets}


def explain(
    program: str | bytes,
    arch: str,
    registers: Mapping[str, float | str] | None = None,
    *,
    mode: Mode | int = DEFAULT_MODE,
    active: bool = True,
    rules: Mapping[str, str] | None = None,
) -> Explanation:
    """Runs a program in one lane, as `execute` does, and says why it gives its result and on what evidence.

    A str in `registers` is read as `vcvt run` reads it: "0x38" is bits, and "1.5" is a value of the
    operand's own type. `program` may also be machine code in hex. `active` is the lane's EXEC bit.
    """
    target = find_target(arch, partial=True)
    explanation, warnings = _explain(program, rules_for(target, rules), registers, mode, active)
    warn_caller([*idle_rule_warnings(rules, [target]), *warnings])
    return explanation


def explain_all(
    program: str | bytes,
    registers: Mapping[str, float | str] | None = None,
    *,
    mode: Mode | int = DEFAULT_MODE,
    active: bool = True,
    rules: Mapping[str, str] | None = None,
) -> Explanations:
    """`explain` on every target, side by side. It raises only if all of them refuse."""
    outcomes: dict[str, Explanation | VcvtError] = {}
    warnings: dict[Target, list[str]] = {}
    for target in TARGETS:
        try:
            outcomes[target.name], warnings[target] = _explain(
                program, rules_for(target, rules), registers, mode, active
            )
        except VcvtError as refusal:
            outcomes[target.name] = refusal
    if not warnings:
        raise VcvtError("; ".join(dict.fromkeys(map(str, outcomes.values()))))
    warn_caller(idle_rule_warnings(rules, warnings))
    warn_caller(dict.fromkeys(warning for own in warnings.values() for warning in own))
    return Explanations(outcomes)


def _explain(
    source: object, rules: Rules, registers: Mapping[str, object] | None, mode: object, active: bool
) -> tuple[Explanation, list[str]]:
    image, active = mode_image(mode), as_switch(active, "active")
    program = read_program(
        partial(_read_program, source, rules.target), source, rules, rules.target.waves[0], image
    )
    flow = dataflow(program, rules) if isinstance(program, Program) else program.flow
    given = read_registers(registers, rules.target, partial(_read_value, flow))
    flow.require(given)

    def run(other: Rules) -> dict[str, int]:
        if isinstance(program, Program):
            return Lane(active).run(program, other, given, image)
        return replace(program, rules=other).trace(given, active).registers

    if isinstance(program, Program):
        lane, acting, approximates = Lane(active), rules.applicable, False
        written = lane.run(program, rules, given, image)
    elif flow.has_dpp:
        raise VcvtError("DPP reads other lanes, so it needs a whole wave: use vcvt.execute")
    else:
        written, lane, acting, approximates = program.trace(given, active)
    decided = list(decisions(run, rules, written, acting))
    # An inactive lane converts too, but nothing of that is written, so it has no steps to show.
    explanation = Explanation(
        written,
        rules,
        flow,
        lane if active else Lane(),
        decided,
        not isinstance(program, Program),
        approximates,
    )
    notes = list(lane_scale_warnings(lane.trace))
    unused = [f"the program does not use {name}" for name in given if not flow.uses(name)]
    return explanation, [*flow.warnings, *notes, *unused, *_value_warnings(registers or {}, flow)]


def _read_program(source: object, target: Target) -> Program:
    if isinstance(source, str) and _HEX_TEXT.fullmatch(source):
        program = _read_machine_code(source, target)
    else:
        if isinstance(source, str):
            _require_few_results(count_results(source))
        program = load_program(source, target)
    _require_few_results(program.result_count)
    return program


def _require_few_results(count: int) -> None:
    if count > MAX_RESULTS:
        raise VcvtError(
            f"the program gives {count:,} values, which is over the limit of {MAX_RESULTS:,} for vcvt run "
            "and vcvt.explain; run a part of it, or give arrays of values to vcvt.execute in Python"
        )


def _read_machine_code(source: str, target: Target) -> Program:
    """In hex: bytes in memory order, or words as llvm-objdump prints them."""
    digits = _HEX_TOKEN.findall(source.lower())
    check_code_size(sum(map(len, digits)) // 2)
    if any(len(token) % 2 for token in digits):
        raise VcvtError("machine code needs two hex digits for each byte, such as 04 a9 04 7e")
    readings = [bytes.fromhex("".join(digits))]
    if all(len(token) == 8 for token in digits):
        readings.append(b"".join(bytes.fromhex(token)[::-1] for token in digits))
    programs, refusals = [], []
    for code in dict.fromkeys(readings):
        try:
            programs.append(load_program(code, target))
        except VcvtError as refusal:
            refusals.append(refusal)
    if len(programs) > 1:
        raise VcvtError(
            "this code is valid both as bytes and as words; separate its bytes, in memory order, with spaces"
        )
    if not programs:
        raise VcvtError("; read as 32-bit words instead, ".join(map(str, refusals)))
    return programs[0]


def _read_value(flow: Dataflow, value: object, name: str) -> int:
    if not isinstance(value, str):
        bits = read_register(value, name)
        if not isinstance(bits, int) and bits.ndim:
            raise VcvtError(f"{name} is an array, but explain follows one lane; give one of its elements")
        return int(bits)
    try:
        number = parse_number(value)
        if is_decimal(value) and name in flow.input_formats:
            number = float(value.replace("_", ""))
        return word_bits(number) if isinstance(number, int) else input_bits(name, number, flow)
    except VcvtError as error:
        raise VcvtError(f"{name}: {error}") from None


def _value_warnings(registers: Mapping[str, object], flow: Dataflow) -> Iterator[str]:
    for name, value in registers.items():
        if not isinstance(value, str):
            yield from float_warnings({name: value}, flow)
        elif warning := missing_prefix_warning(name.lower(), value):
            yield warning
