"""Vector files on disk: where they are found, and the folder that a capture fills."""

from vcvt_vectors.store.audit import Gap, GapKind, survey
from vcvt_vectors.store.capture_folder import CaptureFolder, contents
from vcvt_vectors.store.locate import DATA, find_files, modelled_shipped_files, shipped_files, shipped_folders
from vcvt_vectors.store.manifest import (
    CARD_PREFIX,
    MANIFEST,
    UNFINISHED,
    FileEntry,
    Manifest,
    capture_id,
    home,
    read_manifest,
)
from vcvt_vectors.store.outputs import (
    TEMPORARY_PREFIX,
    atomic_file,
    require_output,
    require_writable,
    write_atomically,
)

__all__ = [
    "CARD_PREFIX",
    "DATA",
    "MANIFEST",
    "TEMPORARY_PREFIX",
    "UNFINISHED",
    "CaptureFolder",
    "FileEntry",
    "Gap",
    "GapKind",
    "Manifest",
    "atomic_file",
    "capture_id",
    "contents",
    "find_files",
    "home",
    "modelled_shipped_files",
    "read_manifest",
    "require_output",
    "require_writable",
    "shipped_files",
    "shipped_folders",
    "survey",
    "write_atomically",
]
