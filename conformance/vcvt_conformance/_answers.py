"""A capture's answers to the open questions, in words."""

from collections.abc import Mapping

from vcvt_conformance._results import Answer, Probe

_MOST_PROBES = 6


def status_text(answer: Answer) -> str:
    return "settled" if answer.settled else "open"


def finding_text(answer: Answer) -> str:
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


def puzzling_probes(answer: Answer) -> list[Probe]:
    """Empty unless no choice fits them all. Those that fit none come first."""
    if answer.supported or answer.unstable:
        return []
    return sorted(answer.probes, key=lambda probe: len(probe.fits))[:_MOST_PROBES]


def probe_texts(probe: Probe) -> tuple[str, str, str]:
    """Its assembly, its inputs, and its result beside those of the choices."""
    predictions = (f"{choice} gives {_hex(result)}" for choice, result in probe.predicted.items())
    comparison = "it fits " + " and ".join(probe.fits) if probe.fits else "; ".join(predictions)
    return (
        " / ".join(probe.asm.splitlines()),
        _hex({**probe.inputs, "mode": probe.mode}),
        f"{_hex(probe.captured)}: {comparison}",
    )


def _hex(registers: Mapping[str, int]) -> str:
    return " ".join(f"{name}={bits:#010x}" for name, bits in registers.items())
