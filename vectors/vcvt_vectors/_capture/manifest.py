"""`manifest.json`: what a capture set out to record, and how far it has come."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from vcvt._errors import VcvtError, quoted
from vcvt_vectors._document import seal
from vcvt_vectors._errors import VectorFileError
from vcvt_vectors._model import VectorFile
from vcvt_vectors._text import read_text

MANIFEST = "manifest.json"
UNFINISHED = "unfinished"  # the folder of single groups, kept until their file is whole

_SCHEMA_STEM = "vcvt-capture/"
_SCHEMA = _SCHEMA_STEM + "1"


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
        text = read_text(path) if path.is_file() else ""
    except (VcvtError, OSError):
        return None
    return _parse(path, text) if _SCHEMA_STEM in text else None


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
    raise VectorFileError(path, None, "the manifest was cut or edited after it was written; restore it")
