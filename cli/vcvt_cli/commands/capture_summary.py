"""What `vcvt capture` prints."""

import shlex
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt_cli.console import complain, progress_bar, say, say_table
from vcvt_runner.capturing import CaptureResult, Schedule
from vcvt_runner.devices import Device
from vcvt_runner.errors import NoDeviceError
from vcvt_runner.kernels import Build
from vcvt_runner.node import Card, CardOutcome
from vcvt_vectors.store import Manifest

NEW_PLAN = (
    "Another release of vcvt began this capture, with another plan. "
    "Every group that it recorded is kept, and those that it lacks are added."
)
_MOST_LISTED = 10
_SCOPES = {"full": "full", "quick": "quick: a window of each large sweep", "refine": "refinement"}


class Printer(ExitStack):
    """The runner's observer."""

    _progress: Callable[[int, int], None] | None = None

    def warn(self, message: str) -> None:
        complain("warning", message)

    def chose(self, device: Device, simulation: str | None) -> None:
        say(f"Device {device.index}: {device.title}")
        say(f"Label: {label(simulation)}")

    def planned(self, schedule: Schedule) -> None:
        chip = schedule.chip
        followed = f", following {chip.like}" if chip.like else ""
        say(f"Plan for {chip.name}{followed} ({_SCOPES[schedule.scope]})")
        rows = [[name, *(f"{count:,}" for count in schedule.extent(name))] for name in schedule.files]
        rows.append(["In all", *(f"{count:,}" for count in schedule.extent(*schedule.files))])
        say_table(["File", "Groups", "Cases", "Sweeps", "Inputs"], rows, numbers_from=1)
        say(f"Estimate: {_duration(schedule.seconds)} on a GPU, at generous rates; every input runs twice")

    def built(self, build: Build) -> None:
        say(f"Compiler: {build.compiler}")
        how = "each has our assembler's bytes" if build.verified else "we have no assembler to check them"
        say(f"Kernels: {len(build.forms):,}; {how}")
        if build.respelled:
            say(f"{len(build.respelled):,} went in as bytes, since this compiler takes their text otherwise")
        if build.absent:
            say(f"Absent: {len(build.absent):,} forms that the compiler rejects for this chip, such as")
            say_table([], [(" / ".join(asm.splitlines()), why) for asm, why in build.absent.items()][:3])

    def resumed(self, manifest: Manifest, is_new_plan: bool) -> None:
        if is_new_plan:
            say(NEW_PLAN)
        say(f"Resuming: {manifest.total('finished'):,} groups are already finished")
        for asm in list(manifest.started.values())[-_MOST_LISTED:]:
            say(f"An earlier run did not finish {asm!r}, so that is tried last")

    def advanced(self, done: int, total: int) -> None:
        self._progress = self._progress or self.enter_context(progress_bar("Capturing"))
        self._progress(done, total)


def label(simulation: str | None) -> str:
    return f"simulator, since {simulation}" if simulation else "silicon"


def shell_path(path: Path) -> str:
    return shlex.quote("./" * str(path).startswith("-") + str(path))


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} minutes"


def print_outcome(outcome: CaptureResult) -> bool:
    """Whether the capture is whole and stable."""
    manifest = outcome.manifest
    failures = [f"{name}: {why}" for name, entry in manifest.files.items() for why in entry.failures]
    for failure in failures[:_MOST_LISTED]:
        complain("error", failure)
    if failures:
        complain(
            "error", f"{len(failures):,} groups could not be recorded; the same command tries them again"
        )
    if unstable := manifest.total("unstable"):
        complain(
            "error", f"two runs disagreed in {unstable:,} group{'s' * (unstable != 1)}, recorded as unstable"
        )
    with suppress(VcvtError):  # the disk under a log may be full, and the status matters more
        _print_totals(outcome)
    return not (failures or unstable)


def _print_totals(outcome: CaptureResult) -> None:
    manifest, folder = outcome.manifest, outcome.folder
    if outcome.seconds is None:
        say(f"{folder} already holds this capture, and was left as it is.")
    else:
        finished = manifest.total("finished")
        say(f"{folder}: {finished:,} groups, labelled {manifest.kind} ({outcome.seconds:.1f} s)")
    if outcome.sweep_seconds:
        times = sorted(outcome.sweep_seconds)
        say(f"A sweep of 2^32 inputs, run twice and read out, took {times[0]:.3f} to {times[-1]:.3f} s")
    whole = shell_path(folder.parent if manifest.refines else folder)
    say(f"Next: vcvt {'check' if outcome.has_model else 'vectors validate'} {whole}")


class NodePrinter(Printer):
    """Advice and warnings that every card would give are given once."""

    def __init__(self) -> None:
        super().__init__()
        self._said = set[str]()

    def warn(self, message: str) -> None:
        self._said.add(message)
        super().warn(message)

    def placed(self, cards: Sequence[Card]) -> None:
        rows = [
            [str(card.device.index), card.device.title, str(card.folder), label(card.simulation)]
            for card in cards
        ]
        say_table(["Device", "GPU", "Folder", "Label"], rows)
        if any(card.is_new_plan for card in cards):
            say(NEW_PLAN)
        if finished := sum(card.manifest.total("finished") for card in cards):
            say(f"Resuming: {finished:,} groups are already finished")

    def heard(self, card: Card, message: str) -> None:
        if message not in self._said:
            complain("warning", f"device {card.device.index}: {message}")

    def failed(self, card: Card, error: VcvtError) -> None:
        complain("error", f"device {card.device.index}: {error}")
        for line in error.advice if isinstance(error, NoDeviceError) else ():
            if line not in self._said:
                self._said.add(line)
                complain("hint", line)


def print_node(folder: Path, cards: Sequence[CardOutcome]) -> bool:
    """Whether every capture in the folder is whole and stable, and passed its self-test."""
    troubled = sum(bool(card.problem) for card in cards)
    with suppress(VcvtError):  # the disk under a log may be full, and the status matters more
        say_table(["Device", "Folder", "Label", "Groups", "Capture"], list(map(_row, cards)))
        if any(card.index is None for card in cards):
            say("A device shown as - was not among this run's GPUs. Its folder was left as it is.")
        if any(card.index is not None and not card.manifest.is_whole for card in cards):
            say("The same command resumes those that are unfinished.")
        report = shell_path(Path(f"{folder.resolve().name}-report"))
        say(f"Next: vcvt report {shell_path(folder)} -o {report}")
    if troubled:
        complain("error", f"{troubled} of {len(cards)} cards gave no sound capture")
    return not troubled


def _row(card: CardOutcome) -> list[str]:
    manifest = card.manifest
    groups = f"{manifest.total('finished'):,} of {manifest.total('planned') - manifest.total('absent'):,}"
    index = "-" if card.index is None else str(card.index)
    return [index, str(card.folder), manifest.kind, groups, card.problem or "whole"]
