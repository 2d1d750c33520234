"""What `vcvt capture --device all` prints."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from vcvt._errors import VcvtError
from vcvt_cli._capture_output import NEW_PLAN, Printer, label, shell_path
from vcvt_cli._output import complain, say, say_table
from vcvt_runner._cards import Card
from vcvt_runner._errors import NoDeviceError
from vcvt_runner._node import CardOutcome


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
