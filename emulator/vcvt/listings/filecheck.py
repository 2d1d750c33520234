"""The instructions that an LLVM test expects, from its FileCheck lines."""

import re
from collections.abc import Container
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from vcvt.asm import without_comments
from vcvt.errors import VcvtError, quoted
from vcvt.isa import Target, find_target
from vcvt.text import listed, option

MNEMONIC = r"(?:[vs]|ds|global|flat|scratch|buffer)_[a-z0-9_]+"

_CHECK = re.compile(
    r"[ \t]*+(;++|//|#)?[ \t]*+(?!(?:RUN|NOTE|TODO|FIXME|COM):)([A-Z][A-Z0-9_-]*?)"
    r"(?:-(LABEL|NEXT|DAG|NOT|SAME|EMPTY|COUNT-\d+))?:(.*)"
)
_RUN = re.compile(r"^[ \t;/#]*+RUN:(?! not .{0,999}2>&1).*?-mcpu=(gfx\w+)(.*)", re.MULTILINE)
_PREFIXES = re.compile(r"-check-prefix(?:es)?[= ]([\w,-]+)")
_CODE = re.compile(rf"^[ \t]*(?:[\w.$]+:[ \t]*)?(?:{MNEMONIC}(?![\w:.])|\.long\b|\[?0x\w\w\b)", re.M)
_INSTRUCTION = re.compile(rf"{MNEMONIC}(?![\w:.])")
_NO_MATTER = re.compile(r"\{\{(?:[$^]|\(?_e\d\d(?:\|_e\d\d)?\)?[?*]?)\}\}")
_VARIABLE = re.compile(r"\[\[([A-Za-z_]\w*)(?::(?:[vs]\[0-9\]\+|v\\\[\[0-9\]\+:\[0-9\]\+\\\]))?\]\]")


class _Check(NamedTuple):
    number: int
    prefix: str
    kind: str
    text: str
    block: int  # the number of the last LABEL line, or 0


class Checked(NamedTuple):
    text: str  # assembly, on the same lines
    after_gaps: list[int]  # the lines that other instructions may come before


def checked_code(text: str, target: Target, within: Container[int]) -> Checked | None:
    """None if the text has instructions of its own, or none in FileCheck lines."""
    lines, checks, block, is_marked = text.split("\n"), [], 0, False
    for number, found in enumerate(map(_CHECK.match, lines), 1):
        if found:
            block = number if found[3] == "LABEL" else block
            is_marked |= bool(found[1] or found[3])
            checks.append(
                _Check(number, found[2], found[3] or "", _NO_MATTER.sub("", found[4]).strip(), block)
            )
            lines[number - 1] = ""
    checks = [each for each in checks if each.number in within and each.kind != "NOT"]
    if not is_marked or not any(map(_is_instruction, checks)):
        return None
    if _CODE.search(without_comments("\n".join(lines))):
        return None
    code, after_gaps, is_first = [""] * len(lines), [], True
    for check in _for_target(checks, text, target):
        if check.kind == "LABEL":
            code[check.number - 1], is_first = f".Lfunc_end0: {_function_name(check)}:", True
        elif _is_instruction(check) or re.match(r"\.L\w+:|;", check.text):
            code[check.number - 1] = _VARIABLE.sub(r"%[\1]", check.text)
        if _is_instruction(check):
            after_gaps += [check.number] if check.kind != "NEXT" and not is_first else []
            is_first = False
        if check.kind.startswith(("SAME", "COUNT")):
            code[check.number - 1] = f".filecheck_{check.kind.lower()} {check.text}"
    return Checked("\n".join(code), after_gaps)


def require_no_pattern(number: int, text: str) -> None:
    if re.search(r"\{\{|\[\[|^\.filecheck_", text):
        raise VcvtError(
            f"line {number}: {quoted(text)} is a pattern that matches many instructions; "
            "write one of them in its place, or give the output of llc"
        )


def _is_instruction(check: _Check) -> bool:
    return check.kind != "LABEL" and bool(_INSTRUCTION.match(check.text))


def _function_name(label: _Check) -> str:
    return re.sub(r"[^\w.$]", "", label.text)


def _for_target(checks: list[_Check], text: str, target: Target) -> list[_Check]:
    """A test holds the code of several GPUs. Its RUN lines say which is whose, or else the prefixes do."""
    prefixes = list(dict.fromkeys(each.prefix for each in checks if _is_instruction(each)))
    if len(prefixes) == 1:
        return checks
    if not (own := _run_prefixes(text, target)).isdisjoint(prefixes):
        return [each for each in checks if each.prefix in own]
    best: dict[str, tuple[int, list[_Check]]] = {}
    for _, group in groupby(checks, lambda each: each.block):
        first, *_ = block = list(group)
        chosen = max((each.prefix for each in block), key=lambda prefix: _fit(prefix, target))
        name, fit = _function_name(first) if first.kind == "LABEL" else "", _fit(chosen, target)
        if fit > best.get(name, (-1,))[0]:
            best[name] = fit, [each for each in block if _goes_with(each.prefix, chosen, first)]
    if not best:
        raise VcvtError(
            f"its FileCheck lines are for {listed(prefixes)}, and none is for {target.name}; "
            f"choose the lines to run with {option('lines')}"
        )
    return sorted(check for _, block in best.values() for check in block)


def _goes_with(prefix: str, chosen: str, first: _Check) -> bool:
    is_shared = first.kind == "LABEL" and prefix == first.prefix
    return is_shared or f"{chosen}-".startswith(f"{prefix}-")


def _run_prefixes(text: str, target: Target) -> set[str]:
    """Of the first RUN line for the target, or else for its family."""
    runs = []
    for name, rest in _RUN.findall(text):
        with suppress(VcvtError):  # a GPU that vcvt does not model
            if (own := find_target(name)).family is target.family:
                runs.append((own.processor != target.processor, ",".join(_PREFIXES.findall(rest)) or "CHECK"))
    return set(min(runs, key=lambda run: run[0])[1].split(",")) if runs else set()


def _fit(prefix: str, target: Target) -> int:
    """Below 0 if it names other GPUs. It rises the closer it names this one: GFX9, GFX94X, GFX942."""
    found = re.search(r"GFX(\d+)", prefix)
    if not found:
        return int(prefix not in ("CHECK", "GCN"))
    digits = (
        found[1] if len(found[1]) < 3 or target.processor == f"gfx{found[1]}" else found[1].removesuffix("0")
    )
    fits = target.processor.startswith(f"gfx{digits}")
    return 2 * (len(digits) + 1) + ("-" in prefix) if fits else -1
