"""How messages and pages write counts, lists, options and a user's text."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

__all__ = [
    "counted",
    "ends_text",
    "hex_text",
    "listed",
    "on_one_line",
    "option",
    "options_spelled_by",
    "printable",
]


def printable(text: str) -> str:
    """Escapes control characters, so that a file's text cannot steer a terminal or break XML."""
    return "".join(
        each if each.isprintable() else each.encode("unicode_escape").decode("ascii") for each in text
    )


def counted(number: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith(("ch", "s")) else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *first, final = items
    return f"{', '.join(first)} {last} {final}" if first else final


def on_one_line(listing: str) -> str:
    return " / ".join(listing.splitlines())


def hex_text(bits: int, width: int) -> str:
    return f"{bits:#0{2 + (width + 3) // 4}x}"


def ends_text(first: int, last: int, show: Callable[[int], str]) -> str:
    """Both ends of a span, or one where they read alike."""
    return " to ".join(dict.fromkeys(map(show, (first, last))))


def _as_keyword(name: str, value: object) -> str:
    return f"`{name}`" if value is None else f"{name}={value!r}"


_spellings: list[Callable[[str, object], str]] = [_as_keyword]  # not by context, which threads would lose


def option(name: str, value: object = None) -> str:
    """A keyword argument of a public function, spelled as the caller would give it."""
    return _spellings[-1](name, value)


@contextmanager
def options_spelled_by(spelling: Callable[[str, object], str]) -> Iterator[None]:
    """The command line has its flags named in messages, while nothing below it knows them."""
    _spellings.append(spelling)
    try:
        yield
    finally:
        _spellings.pop()
