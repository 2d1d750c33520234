"""Keeping a command's output off its inputs."""

from collections.abc import Sequence
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt_cli.guards import FileKind
from vcvt_conformance.execution import Execution
from vcvt_vectors.store import require_output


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
