"""What the commands share: their options, and printing."""

from vcvt_cli.console.command import GuardedCommand, warn_of_repeat
from vcvt_cli.console.options import (
    ArchOption,
    ClusterOption,
    JournalOption,
    JsonOption,
    LikeOption,
    OnlyOption,
    PathsArgument,
    QuickOption,
    RuleOption,
    SamplesOption,
    ThreadsOption,
    read_choices,
    read_paths,
    require_kind,
)
from vcvt_cli.console.output import (
    complain,
    conclude,
    exit_status,
    progress_bar,
    say_json,
    show,
    show_result,
)

__all__ = [
    "ArchOption",
    "ClusterOption",
    "GuardedCommand",
    "JournalOption",
    "JsonOption",
    "LikeOption",
    "OnlyOption",
    "PathsArgument",
    "QuickOption",
    "RuleOption",
    "SamplesOption",
    "ThreadsOption",
    "complain",
    "conclude",
    "exit_status",
    "progress_bar",
    "read_choices",
    "read_paths",
    "require_kind",
    "say_json",
    "show",
    "show_result",
    "warn_of_repeat",
]
