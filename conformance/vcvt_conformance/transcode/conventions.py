"""How exporters name and type weights, their scales and their zero points. docs/transcode.md lists them."""

import re
from collections.abc import Mapping

from vcvt_conformance.transcode.tensors import BYTES, E8M0, FP8_FORMATS, StoredTensor

_MX_BLOCK, _DEEPSEEK_BLOCK = 32, 128
_MX_PACKED_BYTES = (16, 24)  # a block of 4-bit or 6-bit values

_WEIGHT_ENDINGS = ("weight", "weight_packed", "qweight", "blocks")
_PACKED_ENDINGS = (".weight_packed", ".qweight", ".qzeros")
_INPUT_SCALES = ("input_scale", "scale_input", "qscale_act")
_ATTENTION_SCALES = ("k_scale", "v_scale", "kv_scale", "q_scale", "prob_scale")
_PARAMETER = re.compile(
    r"(?<![^._])(?:(?P<weight>weight_(?:global_|chan_)?scale(?:_inv|_\d)?)|(?:weight|input)_zero_point"
    r"|input_(?:global_)?scale(?:_\d)?|scale_input|qscale_act|pre_quant_scale)\Z"
)


def usual_scales(name: str) -> list[str]:
    """Only names whose scale always multiplies the stored value, as even `_scale_inv` does."""
    layer, dot, last = name.rpartition(".")
    return [
        f"{name}_scale",
        f"{name}_scale_inv",
        *([f"{layer}{dot}scale_weight"] if last == "weight" else []),
    ]


def scales_of(tensor: StoredTensor, tensors: Mapping[str, StoredTensor]) -> list[str]:
    """The tensors that its name makes its scale. More than one is a doubt."""
    if usual := [name for name in usual_scales(tensor.name) if name in tensors]:
        return usual
    layer = layer_of_weight(tensor.name)
    found = [name for ending in ("weight_scale", "qscale_weight") if (name := layer + ending) in tensors]
    if tensor.name.endswith(_WEIGHT_ENDINGS):
        for name in (f"{layer}scale", f"{layer}scales"):
            if name in tensors and (is_integer(tensor) or _is_block_scale(tensors[name], tensor)):
                found.append(name)
    return found


def _is_block_scale(scale: StoredTensor, weight: StoredTensor) -> bool:
    """A bare `scale` may multiply or divide. One for each block multiplies, in MX formats and DeepSeek's."""
    grid = tuple(-(-length // _DEEPSEEK_BLOCK) for length in weight.shape)
    return weight.dtype in FP8_FORMATS and (scale.dtype == E8M0 or (len(grid) > 1 and scale.shape == grid))


def untyped_mx_scales(tensors: Mapping[str, StoredTensor]) -> list[str]:
    """MXFP8 is exported with its E8M0 scales as U8, one for 32 values of a row."""
    return [
        name
        for weight in tensors.values()
        if weight.dtype in FP8_FORMATS
        for name in (*usual_scales(weight.name), f"{layer_of_weight(weight.name)}scale")
        if name in tensors and tensors[name].dtype == BYTES and _has_blocks(weight, tensors[name], _MX_BLOCK)
    ]


def _has_blocks(weight: StoredTensor, scale: StoredTensor, length: int) -> bool:
    return len(scale.shape) > 1 and weight.shape == (*scale.shape[:-1], scale.shape[-1] * length)


def is_integer(tensor: StoredTensor) -> bool:
    """Integers, or values narrower than a byte, which most exporters pack into integers."""
    return tensor.dtype == BYTES or tensor.dtype.startswith(("I", "U", "int", "uint", "F4", "F6"))


def is_packed_by_name(name: str) -> bool:
    return name.endswith(_PACKED_ENDINGS)


def is_packed(tensor: StoredTensor, tensors: Mapping[str, StoredTensor]) -> bool:
    """Whether something shows that these untyped bytes hold values narrower than fp8."""
    if is_packed_by_name(tensor.name) or f"{tensor.name}.absmax" in tensors:
        return True
    return any(
        tensor.name.endswith("_blocks")
        or scale.dtype in FP8_FORMATS
        or (scale.dtype in (BYTES, E8M0) and any(_has_blocks(tensor, scale, n) for n in _MX_PACKED_BYTES))
        for scale in (tensors[name] for name in scales_of(tensor, tensors))
    )


def layer_of_weight(name: str) -> str:
    """What the names of a weight's scales start with: `fc.` for `fc.weight`, and `up_` for `up`."""
    for ending in _WEIGHT_ENDINGS:
        if (layer := name.removesuffix(ending)) != name and layer[-1:] in ("", ".", "_"):
            return layer
    return f"{name}_"


def layer_of_parameter(name: str) -> str | None:
    """The same, from the name of a scale or zero point of a layer's weight or input."""
    return name[: match.start()] if (match := _PARAMETER.search(name)) else None


def is_weight_scale(name: str) -> bool:
    """Known by its name alone, since its weight may be in a shard that was not given."""
    return bool((match := _PARAMETER.search(name)) and match["weight"] and match.start())


def has_no_scale(name: str) -> bool:
    """A zero point, or the marker whose dtype tells ComfyUI the format of the weights."""
    return name.endswith(("_zero_point", "scaled_fp8"))


def last_part(name: str) -> str:
    return name.rpartition(".")[2]


def looks_like_scale(name: str) -> bool:
    return "scale" in last_part(name).lower()


def is_input_scale(name: str) -> bool:
    return name.endswith(_INPUT_SCALES)


def is_attention_scale(name: str) -> bool:
    return last_part(name) in _ATTENTION_SCALES
