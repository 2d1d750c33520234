"""Tensor names: the usual ones of scales, and patterns."""

import re
from collections.abc import Collection, Mapping

from vcvt._errors import VcvtError, quoted


def usual_scales(name: str) -> list[str]:
    """Only names whose scale always multiplies the stored value, as even `_scale_inv` does."""
    layer, dot, last = name.rpartition(".")
    return [
        f"{name}_scale",
        f"{name}_scale_inv",
        *([f"{layer}{dot}scale_weight"] if last == "weight" else []),
    ]


def looks_like_scale(name: str) -> bool:
    return "scale" in name.rpartition(".")[2].lower()


def matching(pattern: str, names: Collection[str], option: str, what: str) -> dict[str, tuple[str, ...]]:
    """The names that fit, each with the texts that the pattern's stars stand for."""
    expression = re.compile("(.*)".join(map(re.escape, pattern.split("*"))), re.DOTALL)
    found = {name: match.groups() for name in names if (match := expression.fullmatch(name))}
    if not found:
        example = f", such as {quoted(next(iter(names)))}" if names else ""
        raise VcvtError(f"{option}: {quoted(pattern)} matches no {what}{example}")
    return found


def first_matches(
    settings: Mapping[str, str], names: Collection[str], option: str, what: str
) -> dict[str, str]:
    """For each name, the value of the first pattern that fits it, with its stars filled in."""
    values: dict[str, str] = {}
    for pattern, value in settings.items():
        if value.count("*") > pattern.count("*"):
            raise VcvtError(f"{option}: {quoted(value)} has more stars than {quoted(pattern)}")
        first, *rest = value.split("*")
        for name, stars in matching(pattern, names, option, what).items():
            values.setdefault(name, first + "".join(map(str.__add__, stars, rest)))
    return values


def listed(names: Collection[str]) -> str:
    shown = ", ".join(map(quoted, list(names)[:3]))
    return shown if len(names) <= 3 else f"{shown} and {len(names) - 3:,} more"
