"""A node's capture from start to end."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from vcvt.document import Block, Table
from vcvt.errors import VcvtError
from vcvt.text import counted, listed, option
from vcvt_runner.capturing import (
    CaptureRequest,
    Observer,
    Warn,
    compile_kernels,
    default_folder,
    is_same_device,
    resuming_blocks,
)
from vcvt_runner.devices import Gpus, choose_all
from vcvt_runner.errors import NoDeviceError, StoppedError
from vcvt_runner.node.cards import Card, note_refusal, place_cards, read_node, reserve
from vcvt_runner.node.processes import run_cards
from vcvt_runner.node.results import CardResult, NodeResult
from vcvt_runner.recording import recorded_self_test
from vcvt_vectors.format import read_file
from vcvt_vectors.store import Manifest, read_manifest


def capture_node(request: CaptureRequest, timeout: float, observer: Observer) -> NodeResult:
    """This process only lists the GPUs and compiles, so no card can take it down."""
    if request.code_object and request.code_object.is_fifo():
        raise VcvtError(f"each card of a node reads {option('code_object')}, so give it a file, not a pipe")
    folder = request.folder or default_folder("all", request.quick)
    cards = place_cards(folder, find_gpus(request, observer.warn), request, observer.warn)
    observer.announce(_placed(cards))
    with tempfile.TemporaryDirectory(prefix="vcvt-") as scratch:
        request = replace(request, compiled=Path(scratch))
        _compile(request, cards, observer)
        for card in cards:
            reserve(card)
        errors = run_cards(cards, request, Path(scratch), timeout, observer)
    for card in cards:
        if isinstance(error := errors.get(card.folder), NoDeviceError):
            with suppress(VcvtError):  # its capture is partial in any case
                note_refusal(card, str(error))
    indices = {card.folder: card.device.index for card in cards}
    manifests = {card.folder: card.manifest for card in cards} | read_node(folder)
    results = [
        CardResult(place, manifest, indices.get(place), _problem(place, manifest, errors.get(place)))
        for place, manifest in manifests.items()
    ]
    return NodeResult(folder, results)


def on_checked_card(request: CaptureRequest) -> CaptureRequest:
    """A refinement is of one capture, so it runs on that card, at whatever index it now has."""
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
                advice = f"give {option('device')} the number of one"
                raise VcvtError(f"several devices report the serial numbers of {folder}; {advice}")
            return replace(request, folder=folder, device=indices[0])
    raise VcvtError(f"{named} does not hold the capture that was checked; give {option('output')} its folder")


def find_gpus(request: CaptureRequest, warn: Warn) -> Gpus:
    gpus = choose_all(request.arch, request.like)
    if (request.code_object or request.save_code) and len(gpus.chips) > 1:
        found = f"this node has {listed(chip.name for chip in gpus.chips)}"
        raise VcvtError(f"a code object is for one kind of chip, and {found}; add {option('arch')}")
    for line in gpus.left_out:
        warn(f"left out: {line}")
    return gpus


def _compile(request: CaptureRequest, cards: Sequence[Card], observer: Observer) -> None:
    """Ahead of the cards. Where only some chips have no kernels, their cards fail, each in its own folder."""
    schedules, failures = {card.schedule.chip: card.schedule for card in cards}, []
    unfinished = {card.schedule.chip for card in cards if card.is_new_plan or not card.manifest.is_whole}
    for chip, schedule in schedules.items():
        if chip in unfinished:
            try:
                compile_kernels(request, schedule, observer)
            except NoDeviceError as error:
                failures.append(error)
    if len(failures) == len(schedules):
        raise failures[0]


def _placed(cards: Sequence[Card]) -> Iterator[Block]:
    rows = [
        [str(card.device.index), card.device.title, str(card.folder), card.device.label] for card in cards
    ]
    yield Table(["Device", "GPU", "Folder", "Label"], rows)
    manifests, is_new_plan = [card.manifest for card in cards], any(card.is_new_plan for card in cards)
    if is_new_plan or any(each.total("finished") or each.started for each in manifests):
        yield from resuming_blocks(manifests, is_new_plan)


def _problem(folder: Path, manifest: Manifest, error: VcvtError | None) -> str | None:
    failures = [why for entry in manifest.files.values() for why in entry.failures]
    if error:
        return error.cause if isinstance(error, StoppedError) else str(error)
    if failures or not manifest.is_whole:
        return next(iter(failures), "partial")
    if unstable := manifest.total("unstable"):
        return f"unstable: the same input gave two different results in {counted(unstable, 'group')}"
    first = next((folder / name for name in manifest.files if (folder / name).is_file()), None)
    if first is None or manifest.like:  # a chip that only follows a plan may give any code for 1.0
        return None
    try:
        self_test = recorded_self_test(read_file(first))
    except VcvtError as damage:
        return str(damage)
    return self_test.failure_text(manifest.arch) if self_test and not self_test.has_passed else None
