"""`explain`: one lane on the reference model, with the reasons and the evidence for its result."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from vcvt.api.deciding import Decision, decisions
from vcvt.api.executing import (
    DEFAULT_MODE,
    float_warnings,
    lane_scale_warnings,
    read_register,
    require_mapping,
)
from vcvt.api.rules import RuleStatus, rule_status
from vcvt.api.wording import (
    Section,
    explain_conversion,
    explain_decision,
    explain_prng,
    listing_notes,
    unconfirmed,
)
from vcvt.arguments import as_switch
from vcvt.asm import count_results, program_source
from vcvt.document import Block, Facts, Heading, Lines, Strong, Table
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import (
    APPROXIMATION,
    RULES,
    TARGETS,
    WORD,
    Mode,
    Rules,
    find_target,
    idle_rule_warnings,
    mode_image,
    ones,
    rules_for,
)
from vcvt.machine import register_text
from vcvt.reference import Lane
from vcvt.result import Summarised
from vcvt.text import listed, option

if TYPE_CHECKING:
    from vcvt.listings import Access, Run

MAX_RESULTS = 50_000  # far fewer than `execute` takes, since it runs again for each choice of each rule

_VERDICTS = {
    "unsettled": "no hardware result from that GPU confirms",
    "contradicted": "hardware results from that GPU contradict",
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
    warnings: list[str]
    _rules: Rules
    _run: "Run"
    _decisions: list[Decision]

    @property
    def arch(self) -> str:
        return self._rules.target.name

    @property
    def loads(self) -> list["Access"]:
        """Each register that is loaded with no memory behind it, and so takes the value that it was given."""
        return self._renamed(self._run.trace.loads)

    @property
    def stores(self) -> list["Access"]:
        return self._renamed(self._run.trace.stores)

    @property
    def undefined_bits(self) -> dict[str, int]:
        """For each register, the mask of the bits that depend on an old value that was not given."""
        masks = self._run.undefined_bits
        return self._run.excerpt.placeholders.renamed(
            {name: masks[name] for name in masks if "@" not in name}
        )

    @property
    def _lane(self) -> Lane:
        return self._run.trace.lane

    @property
    def _approximates(self) -> bool:
        return self._run.trace.usage.approximates

    def _restored(self, text: str) -> str:
        return self._run.excerpt.placeholders.restored(text)

    def _restored_section(self, section: Section) -> Section:
        rows = [(label, self._restored(text)) for label, text in section.rows]
        return Section(self._restored(section.title), rows)

    def _renamed(self, accesses: list["Access"]) -> list["Access"]:
        return [each._replace(register=self._restored(each.register)) for each in accesses]

    @property
    def steps(self) -> list[Section]:
        """How each new seed and each conversion came about."""
        by_default = not any(each.rule.name in self._rules.changed for each in self._decisions)
        return [
            *(explain_prng(*step) for step in self._lane.prng_steps),
            *(self._restored_section(explain_conversion(trace, by_default)) for trace in self._lane.trace),
        ]

    @property
    def deciding_rules(self) -> dict[str, DecidingRule]:
        renamed = self._run.excerpt.placeholders.renamed
        return {
            rule.name: DecidingRule(
                self._rules[rule.name],
                rule_status(rule, self._rules),
                {choice: other and renamed(other) for choice, other in alternatives.items()},
            )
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
            "undefined_bits": self.undefined_bits,
            "loads": [each._asdict() for each in self.loads],
            "stores": [each._asdict() for each in self.stores],
            "warnings": self.warnings,
        }
        if in_full:
            document["explanation"] = [
                {"title": title, "rows": list(map(list, rows))} for title, rows in self._sections()
            ]
        return document

    def _sections(self) -> list[Section]:
        return [
            *self.steps,
            *(self._restored_section(explain_decision(each, self._rules)) for each in self._decisions),
        ]

    def _rows(self) -> list[list[str]]:
        """Each register, with the values that conversions put in it."""
        found = self._run.trace
        converted, formats = dict.fromkeys(found.flow.written, 0), found.flow.output_formats
        for trace in self._lane.trace:
            for name in trace.action.destination:
                converted[name] |= WORD & ~trace.action.kept_mask
        if self._run.excerpt.needs_wave:  # whose arithmetic gives floats too
            converted |= {name: ones(fmt.width) for name, fmt in formats.items() if not converted.get(name)}
        texts = [
            register_text(name, bits, formats.get(name), converted[name])
            for name, bits in found.registers.items()
        ]
        texts += (f"line {each.line} stores {each.register}: {each.bits:#x}" for each in found.stores)
        first, *rest = list(map(self._restored, texts)) or ["no register is written"]
        return [[self._rules.target.title, first], *(["", text] for text in rest)]

    def _caveats(self) -> Iterator[str]:
        for name, (choice, status, _) in self.deciding_rules.items():
            if status != "settled":
                yield (
                    f"on {self.arch} the model assumes {name}={choice}, which {_VERDICTS[status]}. "
                    f"{RULES[name].question} Its answer: {RULES[name].choice(choice).meaning}"
                )
        if self._approximates:
            yield f"{self.arch} has approximate instructions here, whose last bit is unknown"
        if unshown := unconfirmed(self._lane.trace).values():
            cases = listed(unshown, "or")
            yield (
                f"on {self.arch} this is only the model's prediction: vcvt has no result from that GPU that "
                f"confirms it for {cases}"
            )


@dataclass(frozen=True, repr=False)
class Explanations(Summarised):
    """What `explain_all` gives."""

    targets: dict[str, Explanation | VcvtError]  # the error, where a target refuses the program

    def summary(self, *, in_full: bool = True) -> Iterator[Block]:
        ran = [each for each in self.targets.values() if isinstance(each, Explanation)]
        yield Table(["Target", "Model output"], [row for each in ran for row in each._rows()])
        shared = (each._restored(note) for each in ran for note in listing_notes(each._run))
        notes: list[str | Strong] = list(dict.fromkeys(shared))
        for arch, each in self.targets.items():
            if isinstance(each, VcvtError):
                notes.append(f"{arch} cannot run it: {each}")
            else:
                notes += (Strong(caveat, "warning") for caveat in each._caveats())
        if not in_full and any(isinstance(note, Strong) for note in notes):
            notes.append(f"For the evidence, add {option('in_full', True)}.")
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
    function: str | None = None,
    lines: tuple[int, int] | None = None,
) -> Explanation:
    """Runs a program in one lane, as `execute` does, and says why it gives its result and on what evidence.

    A str in `registers` is read as `vcvt run` reads it: "0x38" is bits, and "1.5" is a value of the
    operand's own type. `program` may also be machine code in hex. `active` is the lane's EXEC bit.
    The run starts at the label `function`, and `lines` are the first and the last line to run.
    """
    target = find_target(arch, partial=True)
    explanation = _explain(program, rules_for(target, rules), registers, mode, active, function, lines)
    warn_caller([*idle_rule_warnings(rules, [target]), *explanation.warnings])
    return explanation


def explain_all(
    program: str | bytes,
    registers: Mapping[str, float | str] | None = None,
    *,
    mode: Mode | int = DEFAULT_MODE,
    active: bool = True,
    rules: Mapping[str, str] | None = None,
    function: str | None = None,
    lines: tuple[int, int] | None = None,
) -> Explanations:
    """`explain` on every target, side by side. It raises only if all of them refuse."""
    outcomes: dict[str, Explanation | VcvtError] = {}
    for target in TARGETS:
        try:
            outcomes[target.name] = _explain(
                program, rules_for(target, rules), registers, mode, active, function, lines
            )
        except VcvtError as refusal:
            outcomes[target.name] = refusal
    ran = [each for each in outcomes.values() if isinstance(each, Explanation)]
    if not ran:
        raise VcvtError("; ".join(dict.fromkeys(map(str, outcomes.values()))))
    warn_caller(idle_rule_warnings(rules, [find_target(each.arch) for each in ran]))
    warn_caller(dict.fromkeys(warning for each in ran for warning in each.warnings))
    return Explanations(outcomes)


def _explain(
    source: object,
    rules: Rules,
    registers: object,
    mode: object,
    active: bool,
    function: object,
    lines: object,
) -> Explanation:
    from vcvt.listings import follow, read_excerpt

    image, active = mode_image(mode), as_switch(active, "active")
    if not isinstance(function, str | None):
        raise VcvtError(f"{option('function')} must be the name of a label, not {quoted(function)}")
    excerpt = read_excerpt(program_source(source), rules.target, function, _line_range(lines))
    _require_few_results(count_results(excerpt.instructions))
    with excerpt.placeholders.in_errors():
        run = follow(excerpt, rules, image, require_mapping(registers), active, _read_bits)
    acting = rules.applicable
    if run.trace.usage.conversions or run.trace.usage.dpps:
        from vcvt.kernels import acting_on

        acting = acting_on(rules, rules.target.waves[0], run.trace.usage, acting)
    decided = list(decisions(run.under, rules, run.trace.results, acting))
    warnings = [
        *run.warnings,
        *lane_scale_warnings(run.trace.lane.trace),
        *float_warnings(run.numbers, run.types),
    ]
    return Explanation(
        excerpt.placeholders.renamed(run.trace.registers),
        list(map(excerpt.placeholders.restored, warnings)),
        rules,
        run,
        decided,
    )


def _line_range(lines: object) -> range | None:
    match lines:
        case None:
            return None
        case (int(first), int(last)) if 1 <= first <= last:
            return range(first, last + 1)
    raise VcvtError(f"{option('lines')} takes a first and a last line, counted from 1, not {quoted(lines)}")


def _require_few_results(count: int) -> None:
    if count > MAX_RESULTS:
        raise VcvtError(
            f"the program gives {count:,} values, which is over the limit of {MAX_RESULTS:,} for vcvt run "
            "and vcvt.explain; run a part of it, or give arrays of values to vcvt.execute in Python"
        )


def _read_bits(value: object, name: str) -> int:
    bits = read_register(value, name)
    if not isinstance(bits, int) and bits.ndim:
        raise VcvtError(f"{name} is an array, but explain follows one lane; give one of its elements")
    return int(bits)
