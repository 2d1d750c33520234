"""What a node's capture gives back."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vcvt.document import Block, Lines, Strong, Table, Text
from vcvt.result import Result, Status
from vcvt.text import counted
from vcvt_runner.capturing import RecordedFolder, shell_path


@dataclass(frozen=True, repr=False)
class CardResult(RecordedFolder):
    """One capture in a node's folder."""

    device: int | None  # None for an earlier run's card that this one did not find
    problem: str | None  # None if it is whole and stable, and passed its self-test

    def __repr__(self) -> str:
        return f"<CardResult {self.folder}: {self.problem or 'whole'}>"

    def to_json(self) -> dict[str, Any]:
        return {"device": self.device, **super().to_json(), "problem": self.problem}


@dataclass(frozen=True, repr=False)
class NodeResult(Result):
    """It passes if no capture in the folder has a problem."""

    folder: Path
    cards: list[CardResult]

    @property
    def status(self) -> Status:
        return Status.INCOMPLETE if any(card.problem for card in self.cards) else Status.PASS

    def to_json(self) -> dict[str, Any]:
        cards = [card.to_json() for card in self.cards]
        return {"status": self.status.value, "folder": str(self.folder), "cards": cards}

    def summary(self) -> Iterator[Block]:
        yield Table(["Device", "Folder", "Label", "Groups", "Capture"], list(map(_row, self.cards)))
        lines: list[Text] = []
        if troubled := sum(bool(card.problem) for card in self.cards):
            cards = f"{troubled} of {counted(len(self.cards), 'card')}"
            lines.append(
                Strong(
                    f"Incomplete: {cards} gave no complete, repeatable capture; the table says why",
                    self.status.tone,
                )
            )
        if any(card.device is None for card in self.cards):
            lines.append("A device shown as - was not among this run's GPUs. Its folder was left as it is.")
        if any(card.device is not None and not card.manifest.is_whole for card in self.cards):
            lines.append("The same command resumes those that are unfinished.")
        report = shell_path(Path(f"{self.folder.resolve().name}-report"))
        yield Lines([*lines, f"Next: vcvt report {shell_path(self.folder)} -o {report}"])


def _row(card: CardResult) -> list[str]:
    device = "-" if card.device is None else str(card.device)
    groups = f"{card.finished:,} of {card.planned:,}"
    return [device, str(card.folder), card.kind, groups, card.problem or "whole"]
