"""Keeping a command's output off its inputs."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt_cli.guards import FileKind, is_same_file
from vcvt_conformance.execution import Execution
from vcvt_vectors.store import MANIFEST, find_files, require_writable


def require_output(option: str, path: Path, inputs: Iterable[Path], example: str) -> None:
    """`vcvt check --junit *.yaml` must not overwrite the first file, nor may a link to it."""
    real = Path(os.path.realpath(path))
    advice = "use another name" if path.name == example else f"use a name like {example}"
    if {path.suffix.lower(), real.suffix.lower()} & {".yaml", ".yml"} or _is_among(path, inputs):
        raise VcvtError(f"{option} would write over {path}, which may be an input; {advice}")
    if MANIFEST in (path.name, real.name):
        raise VcvtError(f"{option} would write over a capture's {MANIFEST}; {advice}")
    if str(path) == "-":
        raise VcvtError(f"{option} takes a file's name, not -")
    if os.path.isfile(path) and not path.is_symlink() and is_same_file(path, Path("/dev/stdout")):
        raise VcvtError(f"{option} would write over {path}, where standard output goes; name another file")
    require_writable(path)


def require_journal(execution: Execution, inputs: Sequence[Path] = ()) -> None:
    if execution.journal:
        scheduler_file = [Path(execution.cluster)] if execution.cluster else []
        require_output("--journal", execution.journal, [*inputs, *scheduler_file], "run.journal")


def require_kind(option: str, path: Path, kind: FileKind) -> None:
    """No one can list all that a program reads, so a file of another kind is never replaced."""
    if not kind.may_replace(path):
        raise VcvtError(
            f"{option} would write over {path}, which is not {kind.name} and may be an input; "
            "name another file, or remove that one"
        )


def _is_among(path: Path, inputs: Iterable[Path]) -> bool:
    """A folder stands for its vector files, any of which may be a link to the path."""
    for each in inputs:
        files = [each]
        if os.path.isdir(each) and os.path.isfile(path):
            with suppress(VcvtError):  # reading the folder will say what is wrong
                files = find_files([each])
        if any(is_same_file(path, file) for file in files):
            return True
    return False
