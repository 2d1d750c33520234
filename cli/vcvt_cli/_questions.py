"""The table of open questions that ends the check of a capture."""

from collections.abc import Mapping

from vcvt_cli._output import say, say_table
from vcvt_conformance._results import Answer, Probe, Questionnaire

_MOST_PROBES = 6


def print_questionnaire(questionnaire: Questionnaire) -> None:
    folder, arch, kind, target, answers = questionnaire
    for answer in answers:
        if answer.probes and not (answer.supported or answer.unstable):
            _print_probes(answer)
    say()
    subject = arch if arch == target else f"{arch}, from the rules of {target}"
    say(f"Open questions on {subject}: {folder}", "bold")
    if kind != "silicon":
        say("These are a simulator's answers. They say nothing about hardware.")
    rows = [[answer.rule.name, answer.default, _status(answer), _finding(answer)] for answer in answers]
    say_table(["Rule", "Default", "Until now", "This capture supports"], rows)


def _status(answer: Answer) -> str:
    return "settled" if answer.settled else "open"


def _finding(answer: Answer) -> str:
    is_undefined = any(choice.name == "undefined" for choice in answer.rule.choices)
    if answer.unstable:
        return "unstable" + "; treat as undefined" * is_undefined
    if not answer.probes:
        return "unknown: no probe was recorded"
    if not answer.supported:
        return "fits none" + "; treat as undefined" * is_undefined
    if len(answer.supported) > 1:
        return "cannot tell: " + " or ".join(answer.supported)
    if answer.missing:
        return f"{answer.supported[0]}, by some probes only"
    return answer.supported[0] + ", not the default" * (answer.default not in (*answer.supported, "refuse"))


def _print_probes(answer: Answer) -> None:
    """Those that fit no choice come first."""
    say()
    say(f"No choice of {answer.rule.name} fits all of its probes:", "bold")
    for probe in sorted(answer.probes, key=lambda probe: len(probe.fits))[:_MOST_PROBES]:
        say("  " + " / ".join(probe.asm.splitlines()))
        say(f"    from {_hex({**probe.inputs, 'mode': probe.mode})}")
        say(f"    gave {_hex(probe.captured)}: {_comparison(probe)}")


def _comparison(probe: Probe) -> str:
    if probe.fits:
        return "it fits " + " and ".join(probe.fits)
    return "; ".join(f"{choice} gives {_hex(result)}" for choice, result in probe.predicted.items())


def _hex(registers: Mapping[str, int]) -> str:
    return " ".join(f"{name}={bits:#010x}" for name, bits in registers.items())
