"""Assembly as it is written becomes plain lines: with no comments, and with macros and symbols expanded."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from vcvt.asm.expressions import SYMBOL, evaluated, known_value, value_of
from vcvt.asm.parser import Warn
from vcvt.errors import VcvtError, quoted

MAX_INSTRUCTION_LENGTH = 4096
MAX_EXPANDED_LINES = 1_000_000
MAX_NESTING = 40
SAME_LINE = "\x1e"  # parts two statements that have one line number

_COMMENT = re.compile(
    rf'"(?:[^"\\\n]|\\[^\n])*+"?|/\*.*?(?:\*/|\Z)|(?:;|//|^[ \t]*#)[^\n{SAME_LINE}]*',
    re.DOTALL | re.MULTILINE,
)
_METADATA = re.compile(r"^[ \t]*\.amdgpu_metadata\b.*?(?:\.end_amdgpu_metadata|\Z)", re.S | re.M | re.I)
_LABEL = re.compile(r"(?:(?:[0-9a-f]+ )?<(.*)>|([\w.$@]+)): ?", re.IGNORECASE)
_OBJDUMP_HEADER = re.compile(r"Disassembly of section |.*:\s+file format |\.\.\.$", re.IGNORECASE)
_SECTION = re.compile(r"\.(?:text|section|data|rodata|bss)\b")
_LOST_INSTRUCTION = re.compile(r";\s*[vs]_\w+\s+[\w\[%]", re.IGNORECASE)
_INSTRUCTION = re.compile(r"^[ \t]*(?:[\w.$@]+:[ \t]*)?[vs]_\w+(?![\w:.])", re.IGNORECASE | re.MULTILINE)
_ASSIGNMENT = re.compile(rf"(?i:\.set|\.equ|\.equiv) ({SYMBOL}) ?,(.*)|({SYMBOL}) ?=(.*)")
_TAKES_NUMBERS = re.compile(r"\.(?:amdhsa_(?!kernel)\w+|\d?byte|short|long|int|quad|fill|zero|space)$")
_NOT_EXPANDED = re.compile(r"\.(?:irpc|include|incbin|exitm|purgem|altmacro)$")
_PARAMETER = re.compile(r"(\w+)(?::\w+)?(?: ?= ?([^ ,]+))?")
_ARGUMENT = re.compile(r"(?:\[[^\]]*\]|\([^)]*\)|(?<=[^ ,]) ?[-+*/] ?|[^ ,])+|(?<=,)(?= ?,)")
_ENDS = {".macro": ".endm", ".rept": ".endr", ".rep": ".endr", ".irp": ".endr"}
_CLOSES = (".endm", ".endmacro", ".endr", ".endif")
_TESTS: dict[str, Callable[[int], bool]] = {
    **dict.fromkeys((".if", ".elseif", ".ifne"), bool),
    ".ifeq": lambda value: value == 0,
    ".ifgt": lambda value: value > 0,
    ".ifge": lambda value: value >= 0,
    ".iflt": lambda value: value < 0,
    ".ifle": lambda value: value <= 0,
}

_Numbered = tuple[int, str]


class SourceLine(NamedTuple):
    """A label, a directive or an instruction. Those of a macro have the number of the line that uses it."""

    number: int
    text: str
    in_code: bool = True
    is_label: bool = False

    @property
    def is_instruction(self) -> bool:
        return not self.is_label and not self.text.startswith(".")


class _Macro(NamedTuple):
    defaults: dict[str, str]  # for each parameter
    body: list[_Numbered]


def _check_length(line: str) -> None:
    if len(line) > MAX_INSTRUCTION_LENGTH:
        raise VcvtError(
            f"this is over the limit of {MAX_INSTRUCTION_LENGTH:,} characters for an instruction; "
            "put each on a line of its own"
        )


def plain_text(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def without_comments(text: str, warn: Warn = lambda _: None) -> str:
    """Each line keeps its number."""

    def blank(found: re.Match[str]) -> str:
        return " " + "\n" * found[0].count("\n")

    def without_metadata(found: re.Match[str]) -> str:
        if not found[0].lower().endswith(".end_amdgpu_metadata") and _INSTRUCTION.search(found[0]):
            warn(".amdgpu_metadata has no .end_amdgpu_metadata, so the instructions after it are not read")
        return blank(found)

    def without_comment(found: re.Match[str]) -> str:
        if found[0].startswith("/*") and not found[0][2:].endswith("*/"):
            raise VcvtError("a comment opens with /* and never closes")
        if (
            _LOST_INSTRUCTION.match(found[0])
            and text[text.rfind("\n", 0, found.start()) + 1 : found.start()].strip()
        ):
            warn(f"{quoted(found[0])} is a comment: ';' does not separate instructions, a new line does")
        return found[0] if found[0].startswith('"') else blank(found)

    text = _METADATA.sub(without_metadata, plain_text(text))
    return _COMMENT.sub(without_comment, text)


def source_lines(text: str, warn: Warn, symbols: dict[str, int]) -> Iterator[SourceLine]:
    """As it goes, `symbols` holds those that are set so far."""
    return _Expansion(symbols).lines(_statements(without_comments(text, warn).split("\n"), warn), 0)


def _statements(lines: list[str], warn: Warn) -> Iterator[_Numbered]:
    for number, whole in enumerate(lines, 1):
        for raw in whole.split(SAME_LINE):
            line = " ".join(raw.split(None, 1)).strip() if '"' in raw else " ".join(raw.split())
            if line.lower() == ".end":
                if any(map(_INSTRUCTION.match, lines[number:])):
                    warn(f"line {number}: the listing ends at .end; the instructions after it are not read")
                return
            if line and not _OBJDUMP_HEADER.match(line):
                yield number, line


def _first_word(line: str) -> str:
    return line.partition(" ")[0].lower()


def _block(lines: Iterator[_Numbered], opening: str) -> Iterator[tuple[_Numbered, bool]]:
    """The lines up to its end, and whether each lies outside any inner block."""
    depth = 0
    for line in lines:
        word = _first_word(line[1])
        if word in _CLOSES and not depth:
            return
        yield line, not depth
        depth += (word in _ENDS or word.startswith(".if")) - (word in _CLOSES)
    raise VcvtError(f"it has no {_ENDS.get(opening, '.endif')}")


def _substituted(body: Iterable[_Numbered], values: dict[str, str]) -> Iterator[_Numbered]:
    for number, line in body:
        text = re.sub(r"\\(\w+|@|\(\))", lambda found: values.get(found[1], found[0]), line)
        if len(text) > MAX_INSTRUCTION_LENGTH:
            raise VcvtError(f"line {number} grows over the limit of {MAX_INSTRUCTION_LENGTH:,} characters")
        yield number, text.replace("\\()", "").strip()


@dataclass
class _Expansion:
    symbols: dict[str, int]
    macros: dict[str, _Macro] = field(default_factory=dict)
    local_labels: Counter[str] = field(default_factory=Counter)  # how often each such as `1:` has come
    in_code: bool = True
    expanded: int = 0  # lines
    uses: int = 0  # of macros

    def lines(self, lines: Iterator[_Numbered], depth: int) -> Iterator[SourceLine]:
        for number, line in lines:
            at = 0
            while label := _LABEL.match(line, at):
                if (name := label[1] or label[2] or "").isdigit():
                    self.local_labels[name] += 1
                    name = f".Llocal{name}_{self.local_labels[name]}"
                yield SourceLine(number, name, self.in_code, is_label=True)
                at = label.end()
            try:
                read = self._read(number, line[at:].strip(), lines)
                if read and not isinstance(read, str) and depth >= MAX_NESTING:
                    raise VcvtError(f"macros and blocks are nested over the limit of {MAX_NESTING} levels")
            except VcvtError as error:
                raise VcvtError(f"line {number}: {quoted(line)}: {error}") from None
            if not isinstance(read, str):
                yield from self.lines(read, depth + 1)
            elif read:
                yield SourceLine(number, read, self.in_code)

    def _read(self, number: int, line: str, following: Iterator[_Numbered]) -> str | Iterator[_Numbered]:
        """The line with its numbers evaluated, or the lines that it stands for."""
        name, _, rest = line.partition(" ")
        word = name.lower()
        if found := _ASSIGNMENT.match(line):
            self._assign(found[1] or found[3], found[2] or found[4] or "")
            return ""
        if not word.startswith(".") or word in _ENDS or word.startswith(".if"):
            _check_length(line)
        if name in self.macros:
            return self._use(number, self.macros[name], rest)
        if word.startswith(".if"):
            return self._chosen(line, following)
        if word in _ENDS:
            return self._repeat(word, rest, [each for each, _ in _block(following, word)])
        if _NOT_EXPANDED.match(word):
            raise VcvtError(f"vcvt does not expand {word}; give the output of llvm-mc, or the code object")
        if _SECTION.match(word):
            self.in_code = ".text" in line.lower()
        if "branch" in word and (local := re.fullmatch(r"(\d+)([bf])", rest)):
            return f"{name} .Llocal{local[1]}_{self.local_labels[local[1]] + (local[2] == 'f')}"
        has_numbers = not word.startswith(".") or _TAKES_NUMBERS.match(word)
        if rest and has_numbers and len(line) <= MAX_INSTRUCTION_LENGTH:
            return f"{name} {evaluated(rest, self.symbols)}"
        return line

    def _assign(self, name: str, expression: str) -> None:
        """Compilers also set symbols that only the linker can know. No instruction uses those."""
        value = value_of(expression, self.symbols) if len(expression) <= MAX_INSTRUCTION_LENGTH else None
        if value is None:
            self.symbols.pop(name, None)
        else:
            self.symbols[name] = value

    def _count(self, lines: int) -> None:
        self.expanded += lines
        if self.expanded > MAX_EXPANDED_LINES:
            raise VcvtError(f"macros and repeats expand to over the limit of {MAX_EXPANDED_LINES:,} lines")

    def _use(self, number: int, macro: _Macro, rest: str) -> Iterator[_Numbered]:
        self._count(len(macro.body) + 1)
        values, arguments = macro.defaults | {"@": str(self.uses)}, _ARGUMENT.findall(rest)
        if len(arguments) > len(macro.defaults):
            raise VcvtError(f"this macro takes {len(macro.defaults)} arguments, not {len(arguments)}")
        for parameter, argument in zip(macro.defaults, arguments, strict=False):
            name, _, value = argument.partition("=")
            values |= (
                {name: value}
                if name in macro.defaults and value
                else {parameter: argument or values[parameter]}
            )
        self.uses += 1
        return _substituted(((number, line) for _, line in macro.body), values)

    def _repeat(self, word: str, rest: str, body: list[_Numbered]) -> str | Iterator[_Numbered]:
        name, _, others = rest.replace(",", " ", 1).partition(" ")
        if word == ".macro":
            self.macros[name] = _Macro(dict(_PARAMETER.findall(others)), body)
            return ""
        if word == ".irp":
            values = _ARGUMENT.findall(others)
            self._count(len(values) * len(body))
            return (line for value in values for line in _substituted(body, {name: value}))
        count = max(known_value(rest, self.symbols), 0)
        self._count(count * (len(body) + 1))
        return (line for _ in range(count) for line in body)

    def _chosen(self, opening: str, following: Iterator[_Numbered]) -> Iterator[_Numbered]:
        branches: list[tuple[str, list[_Numbered]]] = [(opening, [])]
        for line, is_own in _block(following, ".if"):
            if is_own and _first_word(line[1]) in (".else", ".elseif"):
                branches.append((line[1], []))
            else:
                branches[-1][1].append(line)
        return iter(next((body for test, body in branches if self._holds(test)), []))

    def _holds(self, test: str) -> bool:
        word, rest = _first_word(test), test.partition(" ")[2]
        if word in (".ifdef", ".ifndef"):
            return (rest in self.symbols) == (word == ".ifdef")
        if word in (".ifb", ".ifnb"):
            return (not rest) == (word == ".ifb")
        if word != ".else" and word not in _TESTS:
            raise VcvtError(f"vcvt does not expand {word}; give the output of llvm-mc, or the code object")
        return word == ".else" or _TESTS[word](known_value(rest, self.symbols))
