"""The vector file: its classes in memory, and how it is read, checked and written."""

from vcvt.ranges import Span
from vcvt_vectors.format.model import (
    GRADES,
    KINDS,
    MIX_FACTORS,
    MIX_SHIFTS,
    SEEDS,
    SHARD_INPUTS,
    SPREAD,
    Case,
    Digests,
    Field,
    Group,
    Origin,
    Registers,
    Sweep,
    VectorFile,
    digest,
    digest_of,
    pieces,
    shards,
)
from vcvt_vectors.format.nodes import VectorFileError, located
from vcvt_vectors.format.ptx import PTX_FORMS, PtxForm, is_nvidia
from vcvt_vectors.format.reader import is_sibling, read_file
from vcvt_vectors.format.writer import checksum, group_document, render, seal

__all__ = [
    "GRADES",
    "KINDS",
    "MIX_FACTORS",
    "MIX_SHIFTS",
    "PTX_FORMS",
    "SEEDS",
    "SHARD_INPUTS",
    "SPREAD",
    "Case",
    "Digests",
    "Field",
    "Group",
    "Origin",
    "PtxForm",
    "Registers",
    "Span",
    "Sweep",
    "VectorFile",
    "VectorFileError",
    "checksum",
    "digest",
    "digest_of",
    "group_document",
    "is_nvidia",
    "is_sibling",
    "located",
    "pieces",
    "read_file",
    "render",
    "seal",
    "shards",
]
