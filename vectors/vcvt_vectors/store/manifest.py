"""`manifest.json`: what a capture set out to record, and how far it has come."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from vcvt.errors import VcvtError, quoted
from vcvt.files import read_text
from vcvt_vectors.format import VectorFile, VectorFileError, seal

MANIFEST = "manifest.json"
UNFINISHED = "unfinished"  # the folder of single groups, kept until their file is whole
CARD_PREFIX = "device-"  # of each capture in a node's folder
MAX_MANIFEST_BYTES = 32 << 20  # one that lists every form of a plan as absent has under 1 MiB

_SCHEMA_STEM = "vcvt-capture/"
_SCHEMA = _SCHEMA_STEM + "1"
_REMEDY = "restore it, or capture into a new folder"


@dataclass
class FileEntry:
    """The counts are of groups."""

    planned: int
    finished: int = 0
    unstable: int = 0  # among the finished
    absent: int = 0
    failures: list[str] = field(default_factory=list)
    checksum: str | None = None  # once the file is written

    @property
    def is_whole(self) -> bool:
        return self.checksum is not None or self.absent == self.planned


@dataclass
class Manifest:
    id: str  # random; each file of the capture repeats it
    arch: str
    like: str | None
    kind: str
    device: str
    fingerprint: str  # a hash of `id` and the device's serial numbers
    scope: str  # full, quick or refine
    only: list[str]  # the instructions, where it leaves others out
    identify: bool
    refines: str | None  # the id of the capture that it refines
    plan: str  # a hash of the planned groups
    files: dict[str, FileEntry]
    absent: dict[str, str] = field(default_factory=dict)  # the compiler's reason for each form it rejected
    started: dict[str, str] = field(default_factory=dict)  # the assembly of groups begun and not finished

    @property
    def is_whole(self) -> bool:
        return all(entry.is_whole for entry in self.files.values())

    @property
    def recordable(self) -> int:
        """The planned groups, without the forms that the chip lacks."""
        return self.total("planned") - self.total("absent")

    def total(self, count: str) -> int:
        return sum(getattr(entry, count) for entry in self.files.values())

    def render(self) -> str:
        content = {"schema": _SCHEMA, **asdict(self)}
        return json.dumps({"schema": _SCHEMA, "checksum": seal(content)} | content, indent=1) + "\n"


def capture_id(file: VectorFile) -> str | None:
    """None for a file that the runner did not write."""
    return (file.origin.provenance or {}).get("run", {}).get("capture")


def home(path: Path) -> Path:
    """The capture folder that a vector file belongs to."""
    return path.parent.parent if path.parent.name == UNFINISHED else path.parent


def read_manifest(folder: Path) -> Manifest | None:
    """None where the folder has no manifest, or some other program's."""
    path = folder / MANIFEST
    try:
        text = read_text(path, MAX_MANIFEST_BYTES) if path.is_file() else ""
    except (VcvtError, OSError):
        if _is_ours_but_too_large(path):
            cause = f"the file is over the size limit of {MAX_MANIFEST_BYTES >> 20} MiB; {_REMEDY}"
            raise VectorFileError(path, None, cause) from None
        return None
    return _parse(path, text) if _SCHEMA_STEM in text else None


def _is_ours_but_too_large(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return path.stat().st_size > MAX_MANIFEST_BYTES and _SCHEMA_STEM.encode() in file.read(256)
    return False


def _parse(path: Path, text: str) -> Manifest:
    try:
        content = json.loads(text)
        if content["schema"] != _SCHEMA:
            cause = f"the schema {quoted(content['schema'])} is not {_SCHEMA}; upgrade vcvt"
            raise VectorFileError(path, None, cause)
        if content.pop("checksum") == seal(content):
            del content["schema"]
            files = {name: FileEntry(**entry) for name, entry in content.pop("files").items()}
            return Manifest(**content, files=files)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise VectorFileError(path, None, f"the manifest was cut or edited after it was written; {_REMEDY}")
