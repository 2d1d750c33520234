"""YAML as a tree of untyped nodes that know their lines, and the error that points to one.

Scalars stay text, because YAML's own typing misreads numbers: `00004040` is octal to it, and `2e0` a string.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.files import MAX_BYTES
from vcvt.machine import parse_number

MAX_DEPTH = 16
MAX_VALUES = 4_000_000  # keys, scalars, lists and mappings, with aliases expanded

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STARTS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)
_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "map", "seq"))}
_HEX_WORD = re.compile(r"0x[0-9a-f]{1,8}").fullmatch
_NULLS = {"", "~", "null", "Null", "NULL"}


class VectorFileError(VcvtError):
    """A file that cannot be used. `line` is None where the cause has no line."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(path, line, cause)
        self.path, self.line, self.cause = path, line, cause

    def __str__(self) -> str:
        return f"{self.path}{f':{self.line}' if self.line else ''}: {self.cause}"


@contextmanager
def located(path: Path, line: int, prefix: str = "") -> Iterator[None]:
    """Gives a place in the file to any refusal that has none."""
    try:
        yield
    except VectorFileError:
        raise
    except VcvtError as error:
        raise VectorFileError(path, line, f"{prefix}{error}") from error


@dataclass(slots=True)
class Node:
    path: Path
    line: int
    content: "str | list[Node] | None"  # a mapping's children are its keys and values in turn
    is_mapping: bool = False

    @property
    def is_list(self) -> bool:
        return isinstance(self.content, list) and not self.is_mapping

    def error(self, cause: str) -> VectorFileError:
        return VectorFileError(self.path, self.line, cause)

    def blame(self, prefix: str = "") -> AbstractContextManager[None]:
        return located(self.path, self.line, prefix)

    def text(self, what: str) -> str:
        if not isinstance(self.content, str) or not self.content.strip():
            raise self._wrong_shape(what, "a single value")
        return self.content.strip()

    def choice(self, what: str, choices: Sequence[str]) -> str:
        word = self.text(what).lower()
        if word not in choices:
            raise self.error(f"{what} must be one of {', '.join(choices)}, not {quoted(self.content)}")
        return word

    def hex_word(self) -> int | None:
        """A short cut for the spelling that nearly every number in a file has."""
        return int(self.content, 16) if isinstance(self.content, str) and _HEX_WORD(self.content) else None

    def number(self, what: str) -> int | float:
        with self.blame(f"{what}: "):
            return parse_number(self.text(what))

    def integer(self, what: str, low: int, high: int) -> int:
        number = self.number(what)
        if not isinstance(number, int):
            raise self.error(f"{what} must be an integer, not {quoted(self.content)}")
        if not low <= number <= high:
            limits = f"{low:#x} to {high:#x}" if high > 64 else f"{low} to {high}"
            problem = "too wide" if number > high > 64 else "out of range"
            raise self.error(f"{what} is {problem}: it must be from {limits}, not {quoted(self.content)}")
        return number

    def items(self, what: str) -> list["Node"]:
        if not isinstance(self.content, list) or self.is_mapping:
            raise self._wrong_shape(what, "a list")
        return self.content

    def pairs(self, what: str) -> list[tuple["Node", "Node"]]:
        """A mapping's keys and values, with YAML's `<<` merged in."""
        if not isinstance(self.content, list) or not self.is_mapping:
            raise self._wrong_shape(what, "a mapping of keys to values")
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in zip(self.content[::2], self.content[1::2], strict=True):
            name = key.text(f"a key of {what}")
            if name in own:
                raise key.error(f"the key {quoted(name)} is repeated; it is also on line {own[name][0].line}")
            own[name] = key, value
        if "<<" in own:
            merged = own.pop("<<")[1]
            for base in merged.items("<<") if merged.is_list else [merged]:
                own = {key.text("a key"): (key, value) for key, value in base.pairs("<<")} | own
        return list(own.values())

    def fields(self, what: str, known: Collection[str], required: Collection[str] = ()) -> "Fields":
        found = Fields()
        for key, value in self.pairs(what):
            name = key.text("a key")
            if name not in known:
                hint = " (put a space after the colon)" if ":" in name else suggestion(name, known)
                raise key.error(
                    f"unknown key {quoted(name)} in {what}{hint}; its keys are {', '.join(known)}"
                )
            found[name] = value
        if missing := [name for name in required if name not in found]:
            raise self.error(f"{what} lacks the key {missing[0]!r}")
        return found

    def _wrong_shape(self, what: str, wanted: str) -> VectorFileError:
        if isinstance(self.content, list):
            found = "a mapping" if self.is_mapping else "a list"
        else:
            found = quoted(self.content) if self.content and self.content.strip() else "empty"
        return self.error(f"{what} must be {wanted}, but it is {found}")


class Fields(dict[str, Node]):
    """A mapping's values by their keys. Its methods give None for a key that is absent."""

    def text(self, name: str) -> str | None:
        return self[name].text(name) if name in self and self[name].content not in (None, "") else None

    def choice(self, name: str, choices: Sequence[str]) -> str | None:
        return self[name].choice(name, choices) if name in self else None

    def integer(self, name: str, low: int, high: int) -> int | None:
        return self[name].integer(name, low, high) if name in self else None


def parse_yaml(text: str, path: Path) -> Node:
    try:
        documents = [document for document in _compose(text, path) if document.content is not None]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise VectorFileError(
            path, line, f"the control character {error.character:#04x} is not allowed"
        ) from None
    if not documents:
        raise VectorFileError(path, 1, "the file is empty, so it checks nothing")
    if len(documents) > 1:
        raise documents[1].error("a second YAML document starts here; a vector file holds one")
    return documents[0]


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: Path) -> VectorFileError:
    lines = text.splitlines()
    line = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    cause = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context}, from line {min(error.context_mark.line + 1, len(lines))})"
    shown = lines[line - 1] if lines else ""
    cause += f", in {quoted(shown)}"
    if re.match(r" *\t", shown):
        cause += "; YAML indents with spaces, not tabs"
    if "\xa0" in text:
        first = next(number for number, each in enumerate(lines, 1) if "\xa0" in each)
        cause += f"; line {first} has a no-break space, which is no space to YAML"
    return VectorFileError(path, line, cause)


@dataclass(slots=True)
class _Extent:
    """How much a node adds to the file, with its aliases expanded."""

    node: Node
    values: int
    characters: int
    height: int = 0
    is_open: bool = False  # till its end, the counts are those of the file before it


def _compose(text: str, path: Path) -> list[Node]:
    """The documents. `yaml.compose` has no limits, and deep nesting overflows its C stack."""
    # Counting separators is instant, where parsing as far as the limit takes seconds.
    if sum(map(text.count, ",:\n")) > MAX_VALUES:
        raise VectorFileError(
            path, None, f"the file is over the limit of {MAX_VALUES:,} commas, colons and lines; split it"
        )
    documents: list[Node] = []
    siblings, values, characters = documents, 0, 0
    unclosed: list[tuple[_Extent, list[Node]]] = []  # each with the list that holds it
    anchors: dict[str, _Extent] = {}
    for event in iter(_Parser(text).get_event, None):
        kind, line, height = type(event), event.start_mark.line + 1, 0
        if kind is yaml.ScalarEvent or kind in _STARTS:
            if event.tag not in _PLAIN_TAGS:
                raise VectorFileError(path, line, f"the YAML tag {quoted(event.tag)} is not supported")
            siblings.append(node := Node(path, line, None, kind is yaml.MappingStartEvent))
            if kind is yaml.ScalarEvent:
                characters += len(event.value)
                if event.style or event.value not in _NULLS:
                    node.content = event.value
                if event.anchor:
                    anchors[event.anchor] = _Extent(node, 1, len(event.value))
            else:
                unclosed.append((extent := _Extent(node, values, characters, 0, True), siblings))
                siblings = node.content = []
                if event.anchor:
                    anchors[event.anchor] = extent
            values += 1
        elif kind in _ENDS:
            extent, siblings = unclosed.pop()
            extent.values, extent.characters = values - extent.values, characters - extent.characters
            height = extent.height = extent.height + 1
            extent.is_open = False
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors or (extent := anchors[event.anchor]).is_open:
                cause = f"the alias *{event.anchor} has no finished anchor before it"
                raise VectorFileError(path, line, cause)
            siblings.append(extent.node)
            values, characters, height = values + extent.values, characters + extent.characters, extent.height
        if height and unclosed and height > unclosed[-1][0].height:
            unclosed[-1][0].height = height
        if len(unclosed) + height > MAX_DEPTH:
            raise VectorFileError(path, line, f"the nesting is deeper than the limit of {MAX_DEPTH} levels")
        if values > MAX_VALUES or characters > MAX_BYTES:
            limits = f"{MAX_VALUES:,} values or {MAX_BYTES >> 20} MiB"
            cause = f"with any aliases expanded, the file is over the limit of {limits}; split it"
            raise VectorFileError(path, line, cause)
    return documents
