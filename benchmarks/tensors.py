"""`quantize` and `dequantize` on the tensors that people hold, at 2^22 values on one thread."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
import torch

import vcvt
from peers import LIMIT, narrowing_peers, widening_peers
from timing import Work, best_on_one_thread, print_table
from vcvt.isa import BF8_OCP, FP8_OCP, TARGETS

_SIDE, _SMALL = 1 << 11, 1 << 10
_SHARE_OF_COPY = 0.9  # at which a row meets its goal anyway

_GENERATOR = np.random.default_rng(2)
_X = _GENERATOR.normal(0, 30, (_SIDE, _SIDE)).astype(np.float32)
_SEEDS = _GENERATOR.integers(0, 1 << 32, _X.shape, np.uint32)
_F32 = torch.from_numpy(_X)
_BF16, _F16 = _F32.bfloat16(), _F32.half()
_CODES = _X.astype(ml_dtypes.float8_e4m3fn).view(np.uint8)


Call = partial[Any]  # of quantize or dequantize


class Row(NamedTuple):
    name: str
    work: Call
    peers: dict[str, Work]
    goal: float


def _scales(*shape: int) -> Any:
    return _GENERATOR.integers(125, 133, shape, np.uint8)


def _quantize(x: Any, fmt: str = "fp8", arch: str = "gfx950", **options: Any) -> Call:
    return partial(vcvt.quantize, x, fmt, arch, threads=1, **options)


def _dequantize(codes: Any, fmt: str = "fp8", arch: str = "gfx950", **options: Any) -> Call:
    return partial(vcvt.dequantize, codes, fmt, arch, threads=1, **options)


def _in_blocks(convert: Any, given: Any, fmt: str, block: int = 32, **options: Any) -> Call:
    work: Call = convert(given.reshape(-1, block), fmt, scale=_scales(_X.size // block, 1), **options)
    return work


def _copy(call: Call) -> Work:
    """NumPy's cast between integers as wide as the input and the result. It reads no seeds or scales."""
    given = call.args[0]
    if isinstance(given, torch.Tensor):
        given = given.view(getattr(torch, f"int{8 * given.element_size()}")).numpy()
    result = np.uint8 if call.func is vcvt.quantize else np.uint32
    return partial(given.view(f"u{given.itemsize}").astype, result)


def _rows() -> dict[str, Row]:
    fp8, bf8 = (narrowing_peers(_X.ravel(), fmt) for fmt in (FP8_OCP, BF8_OCP))
    widening, small = widening_peers(_CODES.ravel(), FP8_OCP), _X[0, :_SMALL]
    del fp8[LIMIT], bf8[LIMIT], widening[LIMIT]
    bf16: dict[str, Work] = {"torch": partial(_BF16.to, torch.float8_e4m3fn)}
    f16 = narrowing_peers(_F16.numpy().ravel(), FP8_OCP) | {f"{name}, from f32": fp8[name] for name in fp8}
    del f16[LIMIT]
    transposed: dict[str, Work] = {"torch": lambda: _F32.T.to(torch.float8_e4m3fn).contiguous()}
    few = {"ml_dtypes": narrowing_peers(small, FP8_OCP)["ml_dtypes"]}
    return {
        "f32": Row("f32 to fp8", _quantize(_X), fp8, 2),
        "bf8": Row("f32 to bf8", _quantize(_X, "bf8"), bf8, 2),
        "bf16": Row("bf16 to fp8", _quantize(_BF16), bf16, 2),
        "f16": Row("f16 to fp8", _quantize(_F16), f16, 2),
        "transposed": Row("Transposed f32 to fp8", _quantize(_F32.T), transposed, 2),
        "fp4": Row("bf16 to fp4, a scale for each 32", _in_blocks(_quantize, _BF16, "fp4"), bf16, 2),
        "widen": Row("fp8 to f32", _dequantize(_CODES), widening, 1.1),
        "scaled": Row("fp8 to f32, a scale for each 32", _in_blocks(_dequantize, _CODES, "fp8"), widening, 1),
        "small": Row("2^10 values with seeds", _quantize(small, random_bits=_SEEDS[0, :_SMALL]), few, 0.75),
    }


def _variations() -> Iterator[tuple[str, str, Call]]:
    """Each with the key of its nearest row."""
    blocks, half = _SIDE // 32, _SIDE // 2
    for target in TARGETS:
        yield "bf16", f"On {target.name}", _quantize(_BF16, arch=target.name)
    yield "bf16", "To UE5M3", _quantize(_BF16, "ue5m3", "gfx1250")
    yield "bf16", "As an ml_dtypes array", _quantize(_X.astype(ml_dtypes.bfloat16))
    yield "bf16", "From torch's float8_e5m2", _quantize(_F32.to(torch.float8_e5m2))
    yield "f16", "To FNUZ bf8", _quantize(_F16, "bf8", "gfx942")
    yield "bf16", "With a seed for each value", _quantize(_BF16, random_bits=_SEEDS)
    yield "f32", "From float64", _quantize(_X.astype(np.float64))
    yield "f32", "From big-endian f32", _quantize(_X.astype(">f4"))
    yield "f32", "Every second column", _quantize(np.repeat(_X, 2, 1)[:, ::2])
    yield "f32", "Every fifth column", _quantize(np.repeat(_X, 5, 1)[:, ::5])
    yield "f32", "Reversed", _quantize(_X[:, ::-1])
    yield "f32", "The left half of each row", _quantize(np.tile(_X, 2)[:, :_SIDE])
    yield "f32", "Rows of 24, out of 32", _quantize(np.resize(_X, (_X.size // 24, 32))[:, :24])
    yield "f32", "Heads of 64 and positions swapped", _quantize(_X.reshape(-1, half, 16, 64).swapaxes(1, 2))
    yield "f32", "With a seed for each value", _quantize(_X, random_bits=_SEEDS)
    yield "f32", "With a NumPy Generator", _quantize(_X, random_bits=_GENERATOR)
    yield "f32", "With `strict=True`", _quantize(_X, strict=True)
    yield "f32", "A scale for each 32", _in_blocks(_quantize, _X, "fp8")
    yield "f32", "A scale for each value", _quantize(_X, scale=_scales(_SIDE, _SIDE))
    yield "transposed", "From bf16", _quantize(_BF16.T)
    yield "transposed", "With a seed for each value", _quantize(_X.T, random_bits=_SEEDS)
    yield (
        "transposed",
        "A scale for each 32",
        _quantize(_X.T.reshape(_SIDE, blocks, 32), scale=_scales(_SIDE, blocks, 1)),
    )
    yield (
        "transposed",
        "Channels last, 3 of them",
        _quantize(np.resize(_X, (1182, 1182, 3)).transpose(2, 0, 1)),
    )
    yield (
        "transposed",
        "Channels first, 3 of them",
        _quantize(np.resize(_X, (3, 1182, 1182)).transpose(1, 2, 0)),
    )
    yield "fp4", "From f16", _in_blocks(_quantize, _F16, "fp4")
    yield "fp4", "To fp6", _in_blocks(_quantize, _BF16, "fp6")
    for block in (16, 48, 128):
        yield (
            "fp4",
            f"A scale for each {block}",
            _quantize(
                _BF16.ravel()[: _X.size // block * block].view(-1, block),
                "fp4",
                scale=_scales(_X.size // block, 1),
            ),
        )
    for name, shape, scale in (
        ("One scale", _X.shape, 2.0),
        ("A scale for each row", _X.shape, _scales(_SIDE, 1)),
        ("A scale for each column", _X.shape, _scales(_SIDE)),
        ("A scale for each value", _X.shape, _scales(_SIDE, _SIDE)),
        ("Blocks of 32 down the columns", (blocks, 32, _SIDE), _scales(blocks, 1, _SIDE)),
        ("Blocks of 128 x 128", (16, 128, 16, 128), _scales(16, 1, 16, 1)),
        ("Scales of 2^-127", (-1, 32), _scales(_X.size // 32, 1) * 0),
        ("Scales as f32", (-1, 32), np.exp2(_scales(_X.size // 32, 1) - np.float32(127))),
    ):
        yield "fp4", name, _quantize(_BF16.view(shape), "fp4", scale=scale)
    yield "widen", "From FNUZ bf8", _dequantize(_CODES, "bf8", "gfx942")
    yield "fp4", "On gfx1250", _in_blocks(_quantize, _BF16, "fp4", arch="gfx1250")
    yield "widen", "From UE5M3", _dequantize(_CODES, "ue5m3", "gfx1250")
    yield "widen", "Transposed", _dequantize(_CODES.T)
    yield "scaled", "On gfx1250", _in_blocks(_dequantize, _CODES, "fp8", arch="gfx1250")
    yield "scaled", "Scales of 2^-127", _dequantize(_CODES, scale=2.0**-127)
    yield "scaled", "From fp4", _in_blocks(_dequantize, _CODES & 0xF, "fp4")
    yield "scaled", "A scale for each value", _dequantize(_CODES, scale=_scales(_SIDE, _SIDE))


def print_tensors() -> None:
    rows, table = _rows(), []
    for row in rows.values():
        took = best_on_one_thread({"vcvt": row.work, LIMIT: _copy(row.work), **row.peers})
        peer = min(row.peers, key=took.__getitem__)
        ratio, share = took[peer] / took["vcvt"], took[LIMIT] / took["vcvt"]
        met = "yes" if ratio >= row.goal else "by the copy" if share >= _SHARE_OF_COPY else "no"
        table.append([row.name, peer, f"{row.goal:g}", f"{ratio:.2f}", f"{share:.0%}", met])
    print_table("Beside the fastest peer.", ["Work", "Peer", "Goal", "x that", f"Of {LIMIT}", "Met"], table)
    table = []
    for key, name, work in _variations():
        took = best_on_one_thread({"row": rows[key].work, "vcvt": work, LIMIT: _copy(work)})
        ratio, share = took["row"] / took["vcvt"], took[LIMIT] / took["vcvt"]
        table.append([rows[key].name, name, f"{ratio:.2f}", f"{share:.0%}"])
    print_table("Other tensors. Goal: 0.5.", ["Nearest row", "Variation", "x that row", f"Of {LIMIT}"], table)


if __name__ == "__main__":
    print_tensors()
