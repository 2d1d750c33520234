"""Chooses a capture's folder, and refuses one that holds something else."""

import secrets
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt.text import listed, option
from vcvt_runner.capturing.refine import FOLDER_PREFIX
from vcvt_runner.capturing.schedule import Schedule
from vcvt_runner.devices import Device
from vcvt_vectors.store import MANIFEST, FileEntry, Manifest, read_manifest


def default_folder(subject: str, quick: bool) -> Path:
    return Path(f"capture-{subject}-quick" if quick else f"capture-{subject}")


def choose_folder(named: Path | None, schedule: Schedule, device: Device) -> Path:
    """The same command always gives the same folder. A refinement goes inside the capture that it refines."""
    folder = named or default_folder(schedule.chip.name, schedule.scope == "quick")
    if schedule.scope != "refine":
        return folder
    if (refined := read_manifest(folder)) is None:
        advice = f"give {option('output')} the folder of the capture to refine"
        raise VcvtError(f"{folder} has no {MANIFEST}; {advice}")
    if refined.id != schedule.refines:
        advice = f"give {option('output')} the folder of that one"
        raise VcvtError(f"{folder} is not the capture that was checked; {advice}")
    _require_same_device(folder, refined, device)
    return folder / (FOLDER_PREFIX + schedule.hash[-8:])


def manifest_for(
    folder: Path, earlier: Manifest | None, schedule: Schedule, device: Device, identify: bool
) -> Manifest:
    capture_id, chip = secrets.token_hex(8), schedule.chip
    fresh = Manifest(
        capture_id,
        chip.name,
        chip.like,
        device.kind,
        device.title,
        device.fingerprint(capture_id),
        schedule.scope,
        list(schedule.only),
        identify,
        schedule.refines,
        schedule.hash,
        {name: FileEntry(len(groups)) for name, groups in schedule.files.items()},
    )
    if earlier is None:
        return fresh
    _require_same_device(folder, earlier, device)
    if _options(earlier) != _options(fresh):
        given = " ".join(option(*each) for each in _options(earlier))
        none = f"none of {listed(map(option, ['quick', 'like', 'only', 'identify']))}"
        raise VcvtError(
            f"{folder} holds a capture made with {given or none}; to resume it give the same options, "
            "or else name a new folder"
        )
    return earlier


def is_same_device(manifest: Manifest, device: Device) -> bool:
    return manifest.fingerprint == device.fingerprint(manifest.id)


def _require_same_device(folder: Path, manifest: Manifest, device: Device) -> None:
    if not is_same_device(manifest, device):
        other = "another one" if manifest.device == device.title else device.title
        raise VcvtError(
            f"{folder} holds a capture of {manifest.device}, and this device is {other}; a folder never "
            f"mixes devices, so choose that one with {option('device')}, or start a new capture"
        )
    if manifest.kind != device.kind:
        raise VcvtError(
            f"{folder} is labelled {manifest.kind}, and this run would be {device.kind}; name a new folder"
        )


def _options(manifest: Manifest) -> list[tuple[str, object]]:
    """Those that decide what a capture holds, with their values."""
    options = {
        "quick": manifest.scope == "quick",
        "refine": manifest.scope == "refine",
        "identify": manifest.identify,
        "like": manifest.like,
    }
    return [*(each for each in options.items() if each[1]), *(("only", name) for name in manifest.only)]
