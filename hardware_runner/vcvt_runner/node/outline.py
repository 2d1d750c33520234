"""`--device all`: a capture of every GPU of a node."""

import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from vcvt.errors import VcvtError
from vcvt_runner.capturing import (
    CaptureRequest,
    Observer,
    Schedule,
    Warn,
    compile_kernels,
    is_same_device,
    rehearse,
    schedule_for,
    settle,
    simulation_sign,
)
from vcvt_runner.devices import Chip, Gpus, choose_all
from vcvt_runner.errors import NoDeviceError
from vcvt_runner.node.cards import Card, note_refusal, place_cards, read_node, reserve
from vcvt_runner.node.processes import Listener, run_cards
from vcvt_runner.recording import recorded_failure
from vcvt_vectors.store import Manifest, read_manifest


class NodeObserver(Observer, Listener, Protocol):
    def placed(self, cards: Sequence[Card]) -> None: ...


@dataclass(frozen=True)
class CardOutcome:
    folder: Path
    manifest: Manifest
    index: int | None  # None for an earlier run's card that this one did not find
    problem: str | None


def capture_node(
    request: CaptureRequest, timeout: float, observer: NodeObserver
) -> tuple[Path, list[CardOutcome]]:
    """This process only lists the GPUs and compiles, so no card can take it down."""
    request = settle(request, observer.warn)
    if request.code_object and request.code_object.is_fifo():
        raise VcvtError("with --device all each card reads --code-object, so give it a file, not a pipe")
    folder = request.folder or Path("capture-all" + "-quick" * request.quick)
    gpus = _find(request, bool(request.code_object), observer)
    schedules = {chip: schedule_for(request, chip) for chip in gpus.chips}
    cards = place_cards(folder, gpus.usable, schedules, request.identify, observer.warn)
    observer.placed(cards)
    with tempfile.TemporaryDirectory(prefix="vcvt-") as scratch:
        request = replace(request, compiled=Path(scratch))
        _compile(request, schedules, cards, observer)
        for card in cards:
            reserve(card)
        errors = run_cards(cards, request, Path(scratch), timeout, observer)
    for card in cards:
        if isinstance(error := errors.get(card.folder), NoDeviceError):
            with suppress(VcvtError):  # its capture is partial in any case
                note_refusal(card, str(error))
    indices = {card.folder: card.device.index for card in cards}
    manifests = {card.folder: card.manifest for card in cards} | read_node(folder)
    return folder, [
        CardOutcome(place, manifest, indices.get(place), _problem(place, manifest, errors.get(place)))
        for place, manifest in manifests.items()
    ]


def rehearse_node(request: CaptureRequest, save_code: Path | None, observer: Observer) -> None:
    gpus = _find(request, bool(request.code_object or save_code), observer)
    for runtime, device, _ in gpus.usable:
        observer.chose(device, simulation_sign(runtime, device))
    for chip in gpus.chips:
        rehearse(replace(request, arch=chip.name), save_code, observer)


def on_checked_card(request: CaptureRequest, warn: Warn) -> CaptureRequest:
    """A refinement is of one capture, so it runs on that card, at whatever index it now has."""
    request = settle(request, warn)
    refinement = request.refinement
    assert refinement
    named = request.folder or refinement.folder
    for folder, manifest in {named: read_manifest(named), **read_node(named)}.items():
        if manifest and manifest.id == refinement.capture:
            usable = choose_all(request.arch, request.like).usable
            indices = [each.device.index for each in usable if is_same_device(manifest, each.device)]
            if not indices:
                raise NoDeviceError(f"the card that {folder} was captured on is not in this node")
            if len(indices) > 1:
                raise VcvtError(f"several devices report the serial numbers of {folder}; give --device N")
            return replace(request, folder=folder, device=indices[0])
    raise VcvtError(f"{named} does not hold the capture that was checked; give -o its folder")


def _find(request: CaptureRequest, has_code_file: bool, observer: Observer) -> Gpus:
    gpus = choose_all(request.arch, request.like)
    if has_code_file and len(gpus.chips) > 1:
        names = " and ".join(chip.name for chip in gpus.chips)
        raise VcvtError(f"a code object is for one kind of chip, and this node has {names}; add --arch")
    for line in gpus.left_out:
        observer.warn(f"left out: {line}")
    return gpus


def _compile(
    request: CaptureRequest, schedules: Mapping[Chip, Schedule], cards: Sequence[Card], observer: Observer
) -> None:
    """Ahead of the cards. Where only some chips have no kernels, their cards fail, each in its own folder."""
    failures = []
    for chip, schedule in schedules.items():
        if not all(card.manifest.is_whole and not card.is_new_plan for card in cards if card.chip == chip):
            observer.planned(schedule)
            try:
                observer.built(compile_kernels(request, schedule, lambda code: None, observer.warn)[1])
            except NoDeviceError as error:
                failures.append(error)
    if len(failures) == len(schedules):
        raise failures[0]


def _problem(folder: Path, manifest: Manifest, error: VcvtError | None) -> str | None:
    failures = [why for entry in manifest.files.values() for why in entry.failures]
    if error:
        return str(error).partition("; ")[0]  # the cause, without the advice
    if failures or not manifest.is_whole:
        return next(iter(failures), "partial")
    if unstable := manifest.total("unstable"):
        return f"unstable: two runs disagreed in {unstable:,} group{'s' * (unstable != 1)}"
    try:
        return recorded_failure(folder, manifest)
    except VcvtError as damage:
        return str(damage)
