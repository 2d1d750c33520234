"""Files for Verilog's $readmemh: one for each target, origin and instruction, and one wide word to a lane."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from vcvt.machine import Bitwise, Convert, Input, bind
from vcvt.text import printable
from vcvt_conformance.export.rows import WRITTEN_BY, ExportRow
from vcvt_conformance.selecting import SingleCase, has_one_scale, instruction_of, trials

_CODE_WORDS = 3
_ACTIVE, _UNSETTLED = 1, 2


def inexpressible(single: SingleCase) -> str | None:
    """Why a word of operands and results cannot hold it."""
    group = single.group
    reasons = {
        "is not one vector instruction": len(group.program.statements) > 1 or not group.flow.result,
        "uses DPP": group.flow.has_dpp,
        "has lanes that scale_sel sets apart": bool(group.flow.lane_scales) and not _is_uniform(single),
        "has an unknown mode": group.mode is None,
        f"has match: {single.match}": single.match != "bits",
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _is_uniform(single: SingleCase) -> bool:
    """Whether one lane stands for them all: each has the same operands, and finds the same scale."""
    is_same = all(isinstance(each, int) for each in single.registers.values())
    return is_same and has_one_scale(single.group, single.case)


def memory_files(rows: Iterable[ExportRow]) -> dict[str, str]:
    """The text of each, by its name."""
    lines, headers = defaultdict[str, list[str]](list), {}
    for row in rows:
        single, label = row.single, row.single.label
        like = None if label.arch == single.rules.target.name else f"like-{single.rules.target.name}"
        parts = (label.arch, like, label.kind, label.grade, instruction_of(single.group), "mem")
        name = ".".join(filter(None, parts))
        comment = _comment(" ".join(filter(None, (single.id, single.group.program.text, row.note))))
        for fields in _lanes(row):
            words = (word for field in fields.values() for word in reversed(field))
            lines[name].append(f"{'_'.join(f'{word:08x}' for word in words)} // {comment}\n")
            headers[name] = single, fields
    return {name: _header(*headers[name], len(words)) + "".join(words) for name, words in lines.items()}


def _lanes(row: ExportRow) -> Iterator[dict[str, list[int]]]:
    """The fields of each lane's word, from its top. Each field lists its lowest register first."""
    single, group = row.single, row.single.group
    code, destination = group.program.code, group.flow.result
    code_words = [int.from_bytes(code[4 * at : 4 * at + 4], "little") for at in range(_CODE_WORDS)]
    lanes = zip(trials(group, single.case, group.modes[0]), row.unsettled_lanes, strict=True)
    for trial, rules in islice(lanes, 1 if group.flow.lane_scales else None):
        given, expected = trial.in_lane(single.registers), trial.expected
        yield {
            "flags": [(_ACTIVE if trial.active else 0) | (_UNSETTLED if rules else 0)],
            "mode": [trial.mode],
            "code": code_words,
            **{
                f"src{index}": [given[each] if isinstance(each, str) else each for each in operand]
                for index, operand in enumerate(_operands(single))
            },
            "old": [given[name] for name in destination],
            "out": [expected.get(name, 0) for name in destination],
            "mask": [single.masks.get(name, 0) for name in destination],
        }


def _operands(single: SingleCase) -> Iterable[tuple[Input, ...]]:
    (action,) = bind(single.group.program, single.rules)
    assert isinstance(action, Convert | Bitwise)
    return action.sources if isinstance(action, Convert) else [(source,) for source in action.sources]


def _header(single: SingleCase, fields: dict[str, list[int]], count: int) -> str:
    label, width = single.label, 32 * sum(map(len, fields.values()))
    is_recorded = label.kind == "silicon" or label.grade == "captured"
    warning = "" if is_recorded else ". This is not hardware output"
    return (
        f"// {WRITTEN_BY}\n"
        f"// {instruction_of(single.group)} on {label.arch}. Origin: {label.text}{warning}.\n"
        f"// reg [{width - 1}:0] vectors [0:{count - 1}];\n"
        f"// {{{', '.join(f'{name}[{32 * len(words) - 1}:0]' for name, words in fields.items())}}}\n"
        "// flags[0]: the lane's EXEC bit. flags[1]: an unsettled rule decides the result.\n"
    )


def _comment(text: str) -> str:
    """One line of ASCII, with nothing that opens or closes a block comment or starts a macro."""
    line = printable(text).encode("ascii", "backslashreplace").decode()
    return line.replace("*", "\\x2a").replace("`", "\\x60").rstrip("\\ ")
