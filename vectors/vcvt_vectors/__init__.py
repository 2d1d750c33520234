"""vcvt's vector files: their format, and the files that ship with it.

The names in `__all__` are the public interface; everything else is private.
"""

from vcvt_vectors._errors import VectorFileError
from vcvt_vectors._locate import json_schema, shipped_files
from vcvt_vectors._reader import validate

__all__ = ["VectorFileError", "json_schema", "shipped_files", "validate"]
