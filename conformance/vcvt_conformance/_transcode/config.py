"""Whether a checkpoint's configuration, which is never rewritten, will mislead a loader."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from vcvt._errors import VcvtError, quoted
from vcvt_conformance._transcode.json_text import read_json

MAX_CONFIG_BYTES = 32_000_000

_NAMES = ("config.json", "hf_quant_config.json", "params.json", "quantization_config.json")
_SECTIONS = ("quantization_config", "compression_config", "quantization")
_SCHEME_KEYS = ("quant_method", "quant_algo")
_FORMAT_KEYS = ("fmt", "dtype", "torch_dtype", "qformat_weight")

_EFFECTS = {
    "fnuz": "which loaders take for OCP. One that trusts it may refuse the FNUZ tensors, read their bits as "
    "OCP, which doubles every value, or cast them back to OCP. vLLM casts them back, and on MI300 converts "
    "OCP itself, so give it the OCP checkpoint",
    "ocp": "but the tensors become OCP. A loader that trusts it may refuse them, or read their bits as FNUZ, "
    "which halves every value. Correct it in the output",
}


def config_cautions(folders: Iterable[Path], flavour: str) -> Iterator[str]:
    for path in (folder / name for folder in folders for name in _NAMES):
        if not os.path.isfile(path):
            continue
        try:
            claims = dict.fromkeys(_claims(read_json(path, MAX_CONFIG_BYTES), False))
        except VcvtError as error:
            yield f"{error}. Whether it will mislead a loader is not known"
            continue
        of_fnuz = [(key, value) for key, value in claims if "fnuz" in value.lower()]
        misleading = of_fnuz if flavour == "ocp" else [] if of_fnuz else list(claims)
        if misleading:
            said = " and ".join(f"{key} is {quoted(value)}" for key, value in misleading[:3])
            yield f"{path} is unchanged and will mislead a loader: its {said}, {_EFFECTS[flavour]}"


def _claims(node: object, in_section: bool) -> Iterator[tuple[str, str]]:
    """The settings that name a scheme of quantization or an fp8 format, at any depth."""
    if isinstance(node, list):
        for child in node:
            yield from _claims(child, in_section)
    elif isinstance(node, dict):
        for key, value in node.items():
            if not isinstance(value, str):
                yield from _claims(value, in_section or key in _SECTIONS)
            elif key in _SCHEME_KEYS or ((in_section or key in _FORMAT_KEYS) and _names_fp8(key, value)):
                yield key, value


def _names_fp8(key: str, value: str) -> bool:
    is_of_weights = not key.startswith(("kv_cache", "scale_", "zp_"))
    return is_of_weights and any(word in value.lower() for word in ("e4m3", "e5m2"))
