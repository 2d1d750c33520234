"""A node's folder: one ordinary capture for each card, which follows the card and not its index."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt.text import option
from vcvt_runner.capturing import CaptureRequest, Schedule, Warn, is_same_device, manifest_for, schedule_for
from vcvt_runner.devices import Device, Gpus
from vcvt_vectors.store import CARD_PREFIX, MANIFEST, CaptureFolder, Manifest, contents, read_manifest


@dataclass(frozen=True)
class Card:
    device: Device
    schedule: Schedule
    folder: Path
    manifest: Manifest  # as it is before this run

    @property
    def is_new_plan(self) -> bool:
        """Another release began that capture."""
        return self.manifest.plan != self.schedule.hash


def read_node(folder: Path) -> dict[Path, Manifest]:
    """The captures that are there."""
    places = sorted(folder.glob(f"{CARD_PREFIX}*"), key=lambda place: (len(place.name), place.name))
    return {place: manifest for place in places if (manifest := read_manifest(place))}


def place_cards(folder: Path, gpus: Gpus, request: CaptureRequest, warn: Warn) -> list[Card]:
    """It refuses whatever one card's capture would refuse, and writes nothing."""
    schedules = {chip: schedule_for(request, chip) for chip in gpus.chips}
    _require_node(folder)
    earlier, cards = read_node(folder), []
    alike = Counter(each.device.fingerprint("") for each in gpus.usable)
    if max(alike.values()) > 1:
        warn("some devices report the same serial numbers, so only their indices tell them apart")
    for _, device, chip in gpus.usable:
        name, is_unique = f"{CARD_PREFIX}{device.index}", alike[device.fingerprint("")] == 1
        own = (
            place
            for place, manifest in earlier.items()
            if is_same_device(manifest, device) and (is_unique or f"{place.name}-".startswith(f"{name}-"))
        )
        named = chain([folder / name], (folder / f"{name}-{turn}" for turn in count(2)))
        place = next(chain(own, (each for each in named if each not in earlier)))
        with closing(CaptureFolder(place, chip.target)) as writer:
            manifest = manifest_for(place, writer.earlier(), schedules[chip], device, request.identify)
        cards.append(Card(device, schedules[chip], place, manifest))
    return cards


def _require_node(folder: Path) -> None:
    if read_manifest(folder):
        advice = f"give {option('device', 'all')} a folder of its own"
        raise VcvtError(f"{folder} holds the capture of one GPU; {advice}")
    try:
        names = contents(folder)
    except OSError:  # CaptureFolder says why, unless it is only new
        return
    if names and not any(name.startswith(CARD_PREFIX) for name in names):
        raise VcvtError(
            f"{folder} is not empty, and has no {CARD_PREFIX}N capture; name a new or empty folder"
        )


def reserve(card: Card) -> None:
    """From now on the card is a partial capture, which no check passes, whatever becomes of its process."""
    if not (card.folder / MANIFEST).exists():
        with closing(CaptureFolder(card.folder, card.schedule.chip.target)) as writer:
            writer.announce(card.manifest)


def note_refusal(card: Card, cause: str) -> None:
    """So that a check can say why the card recorded nothing. A later run's own failures replace it."""
    with closing(CaptureFolder(card.folder, card.schedule.chip.target)) as writer:
        manifest = writer.earlier() or card.manifest
        if entry := next((each for each in manifest.files.values() if not each.is_whole), None):
            entry.failures = [cause]
            writer.announce(manifest)
