"""Writes a vector file."""

from typing import Any

import yaml

from vcvt_vectors._document import Hex, Record, Row, checksum, to_document
from vcvt_vectors._model import VectorFile

_Dumper: Any = type(
    "_Dumper", (getattr(yaml, "CSafeDumper", yaml.SafeDumper),), {"ignore_aliases": lambda *_: True}
)
_TAG = "tag:yaml.org,2002:"

_Dumper.add_representer(Hex, lambda dumper, value: dumper.represent_scalar(_TAG + "int", f"{value:#010x}"))
_Dumper.add_representer(
    Row, lambda dumper, value: dumper.represent_sequence(_TAG + "seq", value, flow_style=True)
)
_Dumper.add_representer(
    Record, lambda dumper, value: dumper.represent_mapping(_TAG + "map", value, flow_style=True)
)
_Dumper.add_representer(
    str,
    lambda dumper, value: dumper.represent_scalar(_TAG + "str", value, style="|" if "\n" in value else None),
)


def render(file: VectorFile) -> str:
    """The checksum comes before the groups, so that a file cut short still has it."""
    document = to_document(file)
    sealed = {"schema": document.pop("schema"), "checksum": checksum(file), **document}
    text: str = yaml.dump(sealed, Dumper=_Dumper, sort_keys=False, width=1 << 20)
    return text
