"""vcvt's vector files: their format, and the files that ship with it.

The names in `__all__` are the public interface; everything else is private.
"""

from vcvt_vectors.format.model import Case, Group, Origin, Sweep, VectorFile
from vcvt_vectors.format.nodes import VectorFileError
from vcvt_vectors.format.reader import load, validate
from vcvt_vectors.store.locate import json_schema, shipped_files

__all__ = [
    "Case",
    "Group",
    "Origin",
    "Sweep",
    "VectorFile",
    "VectorFileError",
    "json_schema",
    "load",
    "shipped_files",
    "validate",
]
