"""A node's folder: one ordinary capture for each card, which follows the card and not its index."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt.text import option
from vcvt_runner.capturing import Schedule, Warn, fingerprint, is_same_device, manifest_for, simulation_sign
from vcvt_runner.devices import Chip, ChosenDevice, Device
from vcvt_vectors.store import CARD_PREFIX, MANIFEST, CaptureFolder, Manifest, read_manifest


@dataclass(frozen=True)
class Card:
    device: Device
    chip: Chip
    simulation: str | None
    folder: Path
    manifest: Manifest  # as it is before this run
    is_new_plan: bool  # another release began that capture


def read_node(folder: Path) -> dict[Path, Manifest]:
    """The captures that are there."""
    places = sorted(folder.glob(f"{CARD_PREFIX}*"), key=lambda place: (len(place.name), place.name))
    return {place: manifest for place in places if (manifest := read_manifest(place))}


def place_cards(
    folder: Path,
    choices: Sequence[ChosenDevice],
    schedules: Mapping[Chip, Schedule],
    identify: bool,
    warn: Warn,
) -> list[Card]:
    """It refuses whatever one card's capture would refuse, and writes nothing."""
    _require_node(folder)
    earlier, cards = read_node(folder), []
    alike = Counter(fingerprint("", choice.device) for choice in choices)
    if max(alike.values()) > 1:
        warn("some devices report the same serial numbers, so only their indices tell them apart")
    for runtime, device, chip in choices:
        name, is_unique = f"{CARD_PREFIX}{device.index}", alike[fingerprint("", device)] == 1
        own = (
            place
            for place, manifest in earlier.items()
            if is_same_device(manifest, device) and (is_unique or f"{place.name}-".startswith(f"{name}-"))
        )
        named = chain([folder / name], (folder / f"{name}-{turn}" for turn in count(2)))
        place = next(chain(own, (each for each in named if each not in earlier)))
        simulation = simulation_sign(runtime, device)
        with closing(CaptureFolder(place, chip.target)) as journal:
            kind = "simulator" if simulation else "silicon"
            manifest = manifest_for(place, journal.earlier(), schedules[chip], device, kind, identify)
        cards.append(Card(device, chip, simulation, place, manifest, manifest.plan != schedules[chip].hash))
    return cards


def _require_node(folder: Path) -> None:
    if read_manifest(folder):
        advice = f"give {option('device', 'all')} a folder of its own"
        raise VcvtError(f"{folder} holds the capture of one GPU; {advice}")
    try:
        names = [name for name in os.listdir(folder) if name[0] != "." and name != "lost+found"]
    except OSError:  # the journal says why, unless it is only new
        return
    if names and not any(name.startswith(CARD_PREFIX) for name in names):
        raise VcvtError(
            f"{folder} is not empty, and has no {CARD_PREFIX}N capture; name a new or empty folder"
        )


def reserve(card: Card) -> None:
    """From now on the card is a partial capture, which no check passes, whatever becomes of its process."""
    if not (card.folder / MANIFEST).exists():
        with closing(CaptureFolder(card.folder, card.chip.target)) as journal:
            journal.announce(card.manifest)


def note_refusal(card: Card, cause: str) -> None:
    """So that a check can say why the card recorded nothing. A later run's own failures replace it."""
    with closing(CaptureFolder(card.folder, card.chip.target)) as journal:
        manifest = journal.earlier() or card.manifest
        if entry := next((each for each in manifest.files.values() if not each.is_whole), None):
            entry.failures = [cause]
            journal.announce(manifest)
