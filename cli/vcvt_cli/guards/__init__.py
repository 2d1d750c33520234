"""What holds however a command ends. It uses the standard library alone, so no failed import can undo it."""

from vcvt_cli.guards.earlier_outputs import (
    EXPORT,
    INDEX,
    JUNIT,
    SARIF,
    FileKind,
    files_in,
    hidden,
    mentioned_paths,
    named_outputs,
    set_aside,
)
from vcvt_cli.guards.exit_status import (
    BAD_INPUT,
    INCOMPLETE,
    MISMATCH,
    NO_DEVICE,
    UnforeseenError,
    exit_at_once_on_ctrl_c,
    guarded_status,
    interruptible,
)

__all__ = [
    "BAD_INPUT",
    "EXPORT",
    "INCOMPLETE",
    "INDEX",
    "JUNIT",
    "MISMATCH",
    "NO_DEVICE",
    "SARIF",
    "FileKind",
    "UnforeseenError",
    "exit_at_once_on_ctrl_c",
    "files_in",
    "guarded_status",
    "hidden",
    "interruptible",
    "mentioned_paths",
    "named_outputs",
    "set_aside",
]
