"""A known-failures file: an id or a pattern on each line, and comments."""

import os
import re
from collections import defaultdict
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from vcvt.errors import LOG, VcvtError, quoted
from vcvt.files import read_text
from vcvt.text import on_one_line, option
from vcvt_conformance.dut.results import Outcome
from vcvt_conformance.selecting import SingleCase
from vcvt_vectors.format import VectorFileError, located
from vcvt_vectors.store import require_output, write_atomically

_HEADER = (
    "# Known failures, for `vcvt check --dut`. An id covers all that is under it, and * matches any text."
)
MOST_PATTERNS = 2000  # each is tried on every case
LONGEST_ENTRY = 200  # characters; an id has about 80
_ENTRY = re.compile(r"[\w.*-]+(/[\w.*-]+){0,4}")


class KnownFailures:
    """It also keeps what became of each entry in a check, and which failures had none."""

    def __init__(self, path: Path | None, will_update: bool) -> None:
        self._lines, self._line_end = [_HEADER], "\n"
        if will_update:
            if path is None:
                raise VcvtError(f"{option('update_known_failures')} needs {option('known_failures', 'FILE')}")
            require_output(option("update_known_failures"), path, [], "known-failures.txt")
        elif path and not os.path.exists(path):
            raise VcvtError(
                f"{path} does not exist; to write it, add {option('update_known_failures', True)}"
            )
        if path and os.path.exists(path):
            with located(path, 0):
                text = read_text(path)
            self._lines, self._line_end = text.splitlines(), "\r\n" if "\r\n" in text else "\n"
            _validate(path, self._lines)
        self._entries = dict.fromkeys(filter(None, map(_entry, self._lines)))
        self._patterns = [entry for entry in self._entries if "*" in entry]
        self._covering_group = cache(self._covering)
        self._outcomes = defaultdict[str, set[Outcome]](set)
        self._new: dict[str, str] = {}  # the comment for each entry to add

    def covering(self, single: SingleCase) -> list[str]:
        patterns = [each for each in self._patterns if fnmatchcase(single.id, each)]
        return [*self._covering_group(single.group_id), *patterns, *self._entries.keys() & {single.id}]

    def _covering(self, group_id: str) -> list[str]:
        parts = group_id.split("/")
        prefixes = ["/".join(parts[: index + 1]) for index in range(len(parts))]
        patterns = [each for each in self._patterns if any(fnmatchcase(name, each) for name in prefixes)]
        return patterns + [prefix for prefix in prefixes if prefix in self._entries]

    def record(self, single: SingleCase, outcome: Outcome) -> None:
        for entry in self.covering(single):
            self._outcomes[entry].add(outcome)
        if outcome is Outcome.FAILED:
            # Which inputs of a sweep are tried depends on the sample, so its entry is the whole group.
            entry = single.group_id if single.group.sweep else single.id
            asm = on_one_line(single.group.program.text)
            self._new[entry] = f"{asm}, a sweep" if single.group.sweep else asm

    @property
    def passing(self) -> list[str]:
        """A mended answer to a case that an unsettled rule decides is unsettled, and so counts here."""
        right = {Outcome.PASSED, Outcome.UNSETTLED}
        return [
            entry for entry in self._entries if entry in self._outcomes and self._outcomes[entry] <= right
        ]

    @property
    def unused(self) -> list[str]:
        return [entry for entry in self._entries if entry not in self._outcomes]

    def update(self, path: Path) -> None:
        """Drops the entries that now pass, and adds the new failures. Every other line stays."""
        passing = set(self.passing)
        lines = [line for line in self._lines if _entry(line) not in passing]
        lines += [f"{entry}  # {comment}" for entry, comment in self._new.items()]
        write_atomically(path, "".join(line + self._line_end for line in lines))
        LOG.info("%s", f"{path}: entries added: {len(self._new):,}; removed: {len(passing):,}")


def _entry(line: str) -> str:
    return line.partition("#")[0].strip().removesuffix("/").lower()


def _validate(path: Path, lines: list[str]) -> None:
    patterns = set[str]()
    for number, entry in enumerate(map(_entry, lines), 1):
        if len(entry) > LONGEST_ENTRY:
            cause = f"this entry is over the limit of {LONGEST_ENTRY} characters; a line holds one id"
            raise VectorFileError(path, number, cause)
        if "*" in entry:
            patterns.add(entry)
        if len(patterns) > MOST_PATTERNS:
            cause = (
                f"over the limit of {MOST_PATTERNS:,} entries with *; write ids in full, or wider patterns"
            )
            raise VectorFileError(path, number, cause)
        if entry and not _ENTRY.fullmatch(entry):
            example = "gfx942/model/v_cvt_sr_fp8_f32"
            cause = f"{quoted(entry)} is no id; a line holds one, such as {example}, and # starts a comment"
            raise VectorFileError(path, number, cause)
