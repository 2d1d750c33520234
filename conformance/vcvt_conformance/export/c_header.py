"""A header for C99 and C++11. Text from vector files goes only into strings, never into comments."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from vcvt_conformance.export.rows import WRITTEN_BY, ExportRow, each_lane
from vcvt_conformance.selecting import instruction_of

_UNSAFE = re.compile(rb'[^ -~]|["\\?]')  # ? may start a trigraph

_START = f"""\
/* {WRITTEN_BY}
 * Each group states its kind. "model" and "simulator" results are not hardware output,
 * and of the "published" ones only those of the grade "captured" are. */
#ifndef VCVT_VECTORS_H
#define VCVT_VECTORS_H

#include <stddef.h>
#include <stdint.h>

enum vcvt_match {{
  VCVT_MATCH_BITS,     /* the bits under the mask are equal */
  VCVT_MATCH_NAN,      /* each value under the mask is some NaN */
  VCVT_MATCH_SOME_SEED /* some value of the group's seeds gives those bits */
}};

struct vcvt_case {{
  const char *name;      /* its id is the group's id, a slash, and this */
  const uint32_t *in;    /* in[index * lanes + lane], by the index in in_names */
  const uint32_t *out;   /* out[index * lanes + lane], by the index in out_names */
  const uint32_t *mask;  /* mask[index]: the bits of out that are known */
  const char *unsettled; /* the unsettled rules that decide it, or "" */
  const char *note;
}};

struct vcvt_group {{
  const char *id, *arch, *target, *kind, *grade, *source, *instruction, *assembly;
  const char *code; /* bytes, in memory order */
  size_t code_size;
  uint32_t mode;
  int mode_known; /* if 0, FP16_OVFL may have either setting */
  unsigned wave, lanes;
  uint64_t exec;
  enum vcvt_match match;
  const char *seeds;
  const char *const *in_names, *const *out_names;
  size_t in_count, out_count;
  const struct vcvt_case *cases;
  size_t case_count;
}};

"""
_END = """\
};
#define VCVT_GROUP_COUNT (sizeof vcvt_groups / sizeof vcvt_groups[0])

#endif
"""


def c_header(rows: Iterable[ExportRow]) -> Iterator[str]:
    yield _START
    groups = []
    for index, ((shared, in_names, out_names), members) in enumerate(groupby(rows, _shared)):
        names, cases, at = f"vcvt_names_{index}", [], 0
        yield f"static const char *const {names}[] = {{{', '.join(map(_string, in_names + out_names))}}};\n"
        yield f"static const uint32_t vcvt_words_{index}[] = {{\n"
        for row in members:
            pointers = []
            for words in _words(row):
                pointers.append(f"vcvt_words_{index} + {at}")
                at += len(words)
                yield " " + "".join(f" {word:#010x}," for word in words)
            yield "\n"
            fields = _string(row.single.name), *pointers, _string(" ".join(row.unsettled)), _string(row.note)
            cases.append(f"  {{{', '.join(fields)}}},\n")
        yield f"}};\nstatic const struct vcvt_case vcvt_cases_{index}[] = {{\n{''.join(cases)}}};\n\n"
        registers = f"{names}, {names} + {len(in_names)}, {len(in_names)}, {len(out_names)}"
        groups.append(f"  {{{shared}, {registers}, vcvt_cases_{index}, {len(cases)}}},\n")
    yield f"static const struct vcvt_group vcvt_groups[] = {{\n{''.join(groups)}{_END}"


def _shared(row: ExportRow) -> tuple[str, list[str], list[str]]:
    """The start of a group's initialiser, and its registers. A change in these begins another group."""
    single, group, label = row.single, row.single.group, row.single.label
    program = group.program
    texts = (single.group_id, label.arch, program.target.name, label.kind, label.grade, row.source)
    fields = (
        *(_string(text or "") for text in (*texts, instruction_of(group), program.text)),
        '"\\x' + program.code.hex(" ").replace(" ", "\\x") + '"',
        *(len(program.code), f"{group.modes[0]:#010x}", int(group.mode is not None)),
        *(group.whole_wave.size, single.lanes, f"{single.exec_mask:#x}"),
        "VCVT_MATCH_" + single.match.upper().replace("-", "_"),
        _string(" ".join(row.seeds)),
    )
    return ", ".join(map(str, fields)), list(single.registers), list(single.case.outputs)


def _words(row: ExportRow) -> Iterator[list[int]]:
    single = row.single
    for registers in (single.registers, single.case.outputs):
        yield [word for bits in registers.values() for word in each_lane(bits, single.lanes)]
    yield list(single.masks.values())


def _string(text: str) -> str:
    data = text.encode(errors="backslashreplace")
    return '"' + _UNSAFE.sub(lambda found: b"\\%03o" % found[0][0], data).decode() + '"'
