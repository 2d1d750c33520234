"""`vcvt run`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import typer

from vcvt.api import (
    Decision,
    Section,
    decisions,
    explain_conversion,
    explain_decision,
    explain_prng,
    rule_status,
    unconfirmed,
)
from vcvt.errors import VcvtError
from vcvt.isa import WORD, Rules, Target, rules_for
from vcvt.machine import Dataflow, dataflow, register_text
from vcvt.reference import ConvertTrace, Lane
from vcvt_cli.commands.run_input import hex_warnings, read_mode, read_program, read_registers, read_source
from vcvt_cli.console import (
    JsonOption,
    RuleOption,
    complain,
    read_choices,
    read_targets,
    say,
    say_json,
    say_table,
    warn_of_idle_rules,
)

_VERDICTS = {
    "unsettled": "no hardware result there confirms",
    "contradicted": "hardware results there contradict",
}


@dataclass(frozen=True)
class _Answer:
    rules: Rules
    flow: Dataflow
    registers: dict[str, int]
    traces: list[ConvertTrace]
    decided: list[Decision]
    warnings: list[str]
    prng_steps: list[tuple[int, int]]

    @property
    def texts(self) -> list[str]:
        """Each register, with the values that conversions put in it."""
        converted = dict.fromkeys(self.registers, 0)
        for trace in self.traces:
            for name in trace.action.destination:
                converted[name] |= WORD & ~trace.action.kept_mask
        formats = self.flow.output_formats
        return [
            register_text(name, bits, formats.get(name), converted[name])
            for name, bits in self.registers.items()
        ]

    @property
    def assumptions(self) -> dict[str, str]:
        """The status of each deciding rule that hardware results do not settle."""
        statuses = {each.rule.name: rule_status(each.rule, self.rules) for each in self.decided}
        return {name: status for name, status in statuses.items() if status != "settled"}

    def caveats(self) -> Iterator[str]:
        arch = self.rules.target.name
        for name, status in self.assumptions.items():
            yield f"{arch} assumes {name}={self.rules[name]}, which {_VERDICTS[status]}"
        if unshown := unconfirmed(self.traces):
            yield f"{arch} has no shipped hardware result for: {', '.join(unshown)}"

    def explanation(self) -> Iterator[Section]:
        by_default = not any(each.rule.name in self.rules.changed for each in self.decided)
        yield from (explain_prng(*step) for step in self.prng_steps)
        yield from (explain_conversion(trace, by_default) for trace in self.traces)
        yield from (explain_decision(each, self.rules) for each in self.decided)


def run(
    program: Annotated[
        str,
        typer.Argument(
            metavar="PROGRAM", help="LLVM assembly, machine code in hex, or - for standard input."
        ),
    ],
    arch: Annotated[
        str, typer.Option(metavar="GPU|all", help="A target or product, such as gfx942 or mi300x.")
    ],
    assignments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[REG=VALUE]...",
            help="0x... is bits; a decimal, inf or nan is a value of the operand's type.",
            show_default=False,
        ),
    ] = None,
    fp16_ovfl: Annotated[
        bool, typer.Option("--fp16-ovfl", help="Set MODE.FP16_OVFL, which clamps overflow.")
    ] = False,
    mode: Annotated[
        str | None, typer.Option(metavar="IMAGE", help="The MODE register; by default 0xf0.")
    ] = None,
    inactive: Annotated[bool, typer.Option("--inactive", help="Run in a lane whose EXEC bit is 0.")] = False,
    rule: RuleOption = None,
    explain: Annotated[bool, typer.Option("--explain", help="Say why, and on what evidence.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Execute instructions on the model, and show the registers that they write."""
    targets, choices = read_targets(arch), read_choices(rule)
    source, image = read_source(program), read_mode(mode, fp16_ovfl)
    answers: dict[Target, _Answer | VcvtError] = {}
    for target in targets:
        try:
            answers[target] = _answer(
                source, assignments or [], rules_for(target, choices), image, not inactive
            )
        except VcvtError as refusal:
            answers[target] = refusal
    ran = {target: answer for target, answer in answers.items() if isinstance(answer, _Answer)}
    if not ran:
        raise VcvtError("; ".join(dict.fromkeys(map(str, answers.values()))))
    warn_of_idle_rules(choices, ran)
    for warning in dict.fromkeys(warning for answer in ran.values() for warning in answer.warnings):
        complain("warning", warning)
    if as_json:
        documents = {target.name: _answer_json(target, answer, explain) for target, answer in answers.items()}
        say_json(documents[targets[0].name] if len(targets) == 1 else {"targets": documents})
    else:
        _print_answers(answers, ran, explain)


def _answer(source: str, assignments: list[str], rules: Rules, mode: int, active: bool) -> _Answer:
    program = read_program(source, rules.target)
    flow = dataflow(program, rules)
    given = read_registers(assignments, rules.target, flow)
    lane = Lane(active)
    written = lane.run(program, rules, given, mode)
    decided = list(
        decisions(
            lambda other: Lane(active).run(program, other, given, mode), rules, written, rules.applicable
        )
    )
    unused = [f"the program does not use {name}" for name in given if not flow.uses(name)]
    warnings = flow.warnings + unused + hex_warnings(assignments)
    return _Answer(
        rules,
        flow,
        written,
        lane.trace if active else [],
        decided,
        warnings,
        lane.prng_steps if active else [],
    )


def _answer_json(target: Target, answer: _Answer | VcvtError, explain: bool) -> dict[str, Any]:
    if isinstance(answer, VcvtError):
        return {"arch": target.name, "error": str(answer)}
    document = {
        "arch": target.name,
        "origin": "model",
        "registers": answer.registers,
        "assumptions": {name: answer.rules[name] for name in answer.assumptions},
        "unconfirmed": unconfirmed(answer.traces),
    }
    return document | (
        {"explanation": [section._asdict() for section in answer.explanation()]} if explain else {}
    )


def _print_answers(
    answers: Mapping[Target, _Answer | VcvtError], ran: dict[Target, _Answer], explain: bool
) -> None:
    rows = []
    for target, answer in ran.items():
        texts = answer.texts or ["no register is written"]
        rows += [["" if index else target.title, text] for index, text in enumerate(texts)]
    say_table(["Target", "Model output"], rows)
    for target, outcome in answers.items():
        if isinstance(outcome, VcvtError):
            say(f"{target.name} refuses it: {outcome}")
        else:
            for caveat in outcome.caveats():
                say(caveat, "yellow")
    for target, answer in ran.items() if explain else ():
        for title, section_rows in answer.explanation():
            say()
            say(f"{target.name}: {title}" if len(answers) > 1 else title, "bold")
            say_table([], section_rows)
