"""What a scan finds in a kernel."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from vcvt.loader import CodeLine

_MOST_PLACES = 100


class Level(StrEnum):
    """The worst comes first."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"

    @property
    def rank(self) -> int:
        return list(Level).index(self)


class Trap(StrEnum):
    MISSING_WAIT = "missing-wait"
    UNDEFINED_BITS = "undefined-bits"
    OVERLAP = "overlap"
    OVERFLOW_TO_NAN = "overflow-to-nan"
    WRONG_LIMIT = "wrong-limit"
    MODE_LEAK = "mode-leak"
    OPEN_RULE = "open-rule"
    FORMAT_CHANGES = "format-changes"


MEANINGS = {
    Trap.MISSING_WAIT: "A partial write is used with no wait state",
    Trap.UNDEFINED_BITS: "Bits that nothing wrote pass through a conversion and are then used",
    Trap.OVERLAP: "An instruction that writes in several passes has a destination that overlaps a source",
    Trap.OVERFLOW_TO_NAN: "A loaded value reaches an 8-bit narrowing with nothing to keep it in range",
    Trap.WRONG_LIMIT: "A clamp or a scale uses OCP's largest value with FNUZ, or FNUZ's with OCP",
    Trap.MODE_LEAK: "FP16_OVFL, set for an 8-bit conversion, also saturates a 16-bit one",
    Trap.OPEN_RULE: "A result depends on an assumption that no hardware result confirms",
    Trap.FORMAT_CHANGES: "The same code means other values on the other GPU",
}


@dataclass(frozen=True)
class Finding:
    """`address` is that of the instruction. In assembly, which has no addresses, it is the line's number."""

    code: Trap
    level: Level
    address: int
    line: int | None
    instruction: str
    message: str
    cause: str = ""  # what parts it from others of its code and level
    count: int = 1  # of the kernel's instructions that share the cause
    addresses: tuple[int, ...] = ()  # of the first hundred of them

    @property
    def place(self) -> str:
        return f"address {self.address:#x}" if self.line is None else f"line {self.line}"

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "code": str(self.code),
            "level": str(self.level),
            "addresses": list(self.addresses),
        }


def finding(code: Trap, level: Level, line: CodeLine, message: str, cause: str = "") -> Finding:
    address = line.address if line.number is None else line.number
    return Finding(code, level, address, line.number, line.text, message, cause)


def folded(findings: Iterable[Finding]) -> list[Finding]:
    """One for each cause, at its first instruction, and the worst first."""
    groups: dict[object, dict[int, Finding]] = {}
    for each in findings:
        # One constant may be wrong for many narrowings, but any other error is a fault of its own.
        is_own = each.level is Level.ERROR and each.code is not Trap.WRONG_LIMIT
        key = each.code, each.level, each.cause, each.address if is_own else None
        groups.setdefault(key, {}).setdefault(each.address, each)
    firsts = [
        replace(group[min(group)], count=len(group), addresses=tuple(sorted(group)[:_MOST_PLACES]))
        for group in groups.values()
    ]
    return sorted(firsts, key=lambda each: (each.level.rank, each.address, each.code, each.cause))


@dataclass(frozen=True)
class ScannedKernel:
    """Also a function that no kernel calls, or a bare listing. `member` says where in `file` it lies."""

    file: str
    member: str
    name: str
    arch: str
    conversions: Mapping[str, int] = field(default_factory=dict)
    matrix_instructions: Mapping[str, int] = field(default_factory=dict)  # those that read fp8 or bf8
    findings: tuple[Finding, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "findings": [each.to_json() for each in self.findings]}
