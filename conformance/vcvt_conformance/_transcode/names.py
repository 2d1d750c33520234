"""Patterns of tensor names, and names in messages."""

import shlex
from collections.abc import Callable, Collection

from vcvt._errors import VcvtError, quoted


def matching(
    pattern: str,
    names: Collection[str],
    option: str,
    what: str,
    template: str = "",
    is_example: Callable[[str], bool] = bool,
) -> dict[str, str]:
    """The names that fit, each with the template, whose stars repeat what the pattern's stars stand for."""
    if template.count("*") > pattern.count("*"):
        raise VcvtError(f"{option}: {quoted(template)} has more stars than {quoted(pattern)}")
    pieces, (first, *rest) = pattern.split("*"), template.split("*")
    found = {
        name: first + "".join(map(str.__add__, stars, rest))
        for name in names
        if (stars := _stars(pieces, name)) is not None
    }
    if not found:
        name = next(filter(is_example, names), None)  # users copy it, so it must be one that suits the option
        example = "" if name is None else f", such as {quoted(name)}"
        raise VcvtError(f"{option}: {quoted(pattern)} matches no {what}{example}")
    return found


def _stars(pieces: list[str], name: str) -> list[str] | None:
    """Each star takes all that it can. A regular expression with many stars could backtrack for hours."""
    if len(pieces) == 1:
        return [] if name == pieces[0] else None
    first, *middle, last = pieces
    if not name.startswith(first) or not name[len(first) :].endswith(last):
        return None
    rest, stars = name[len(first) :].removesuffix(last), []
    for piece in reversed(middle):
        if (place := rest.rfind(piece)) < 0:
            return None
        stars.append(rest[place + len(piece) :])
        rest = rest[:place]
    return [rest, *reversed(stars)]


def setting(option: str, name: str, value: str) -> str:
    """An option for one tensor, as a shell takes it. The first = ends the name, so a star stands for any."""
    return f"{option} {shlex.quote(name.replace('=', '*') + '=' + value)}"


def listed(names: Collection[str]) -> str:
    shown = ", ".join(map(quoted, list(names)[:3]))
    return shown if len(names) <= 3 else f"{shown} and {len(names) - 3:,} more"
