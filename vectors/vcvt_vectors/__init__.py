"""vcvt's vector files: their format, and the files that ship with it.

The names in `__all__` are the public interface; everything else is private.
"""

from vcvt_vectors.format.errors import VectorFileError
from vcvt_vectors.format.reader import validate
from vcvt_vectors.store.locate import json_schema, shipped_files

__all__ = ["VectorFileError", "json_schema", "shipped_files", "validate"]
