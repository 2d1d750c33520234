"""`quantize` and `dequantize`."""

from collections.abc import Mapping
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt._api.decisions import require_settled
from vcvt._api.outputs import Output
from vcvt._api.tensors import common_shape, flattened, read_tensor
from vcvt._errors import VcvtError, quoted
from vcvt._machine.cores import check_threads
from vcvt._tables.mode import flag
from vcvt._tables.rules import Rules, rules_for
from vcvt._tables.targets import Target, find_target

_Out = TypeVar("_Out")


@overload
def quantize(
    x: ArrayLike,
    fmt: str,
    arch: str,
    *,
    fp16_ovfl: bool = False,
    random_bits: "ArrayLike | np.random.Generator | None" = None,
    scale: ArrayLike | None = None,
    out: None = None,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
) -> NDArray[np.uint8]: ...


@overload
def quantize(
    x: ArrayLike,
    fmt: str,
    arch: str,
    *,
    fp16_ovfl: bool = False,
    random_bits: "ArrayLike | np.random.Generator | None" = None,
    scale: ArrayLike | None = None,
    out: _Out,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
) -> _Out: ...


def quantize(
    x: ArrayLike,
    fmt: str,
    arch: str,
    *,
    fp16_ovfl: bool = False,
    random_bits: "ArrayLike | np.random.Generator | None" = None,
    scale: ArrayLike | None = None,
    out: Any = None,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
) -> Any:
    """The uint8 codes that the target's narrowing instruction gives for the float values `x`.

    `fmt` is "fp8" or "bf8", in the target's flavour. float64 is rounded to f32 first.
    `random_bits` selects stochastic rounding. It is the instruction's 32-bit seed operand, broadcast against
    `x`, or a NumPy Generator to draw one for each value. Its top bits count, so 42 is no generator seed.
    """
    chosen = rules_for(find_target(arch), rules)
    name, saturate = _format_name(fmt, scale, chosen.target), flag("fp16_ovfl", fp16_ovfl)
    check_threads(threads)
    tensor = read_tensor(x, "x")
    if tensor.is_integer:
        raise VcvtError(
            f"x is {tensor.dtype}, which could be bits or values; "
            "use .view(np.float32) on 32-bit patterns, or .astype(np.float32) on values"
        )
    if not tensor.is_float:
        raise VcvtError(f"x must hold floats, not {tensor.dtype}")
    shape, seeds = tensor.array.shape, _read_seeds(random_bits, tensor.array.shape)
    if seeds is not None:
        shape = common_shape({"x": shape, "random_bits": seeds.shape})
        seeds = flattened(seeds, seeds.shape if seeds.size == 1 else shape)
    values = flattened(tensor.float_words(), shape)
    output = Output(out, shape, ("uint8", chosen.format(name).dtype), values, seeds, direct=not strict)

    from vcvt._fast import run as fast

    def run(rules: Rules, codes: NDArray[np.uint8] | None = None) -> dict[str, Any]:
        codes = np.empty(values.size, np.uint8) if codes is None else codes
        fast.narrow(values, seeds, rules.format(name), rules, saturate, codes, threads)
        return {"codes": codes}

    result = run(chosen, output.buffer)
    if flag("strict", strict):
        require_settled(run, chosen, result)
    return output.finish()


@overload
def dequantize(
    codes: ArrayLike,
    fmt: str,
    arch: str,
    *,
    scale: ArrayLike | None = None,
    out: None = None,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
) -> NDArray[np.float32]: ...


@overload
def dequantize(
    codes: ArrayLike,
    fmt: str,
    arch: str,
    *,
    scale: ArrayLike | None = None,
    out: _Out,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
) -> _Out: ...


def dequantize(
    codes: ArrayLike,
    fmt: str,
    arch: str,
    *,
    scale: ArrayLike | None = None,
    out: Any = None,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
) -> Any:
    """The float32 values, with exact NaN bits, that the target's widening instruction gives for `codes`."""
    chosen = rules_for(find_target(arch), rules)
    name = _format_name(fmt, scale, chosen.target)
    check_threads(threads)
    tensor = read_tensor(memoryview(codes) if isinstance(codes, bytes) else codes, "codes")
    flat = flattened(tensor.code_bytes(chosen.format(name)), tensor.array.shape)
    output = Output(out, tensor.array.shape, ("float32",), flat, direct=not strict)

    from vcvt._fast import run as fast

    def run(rules: Rules, values: NDArray[np.uint32] | None = None) -> dict[str, Any]:
        values = np.empty(flat.size, np.uint32) if values is None else values
        fast.widen(flat, rules.format(name), rules, values, threads)
        return {"values": values}

    result = run(chosen, output.buffer.view(np.uint32))
    if flag("strict", strict):
        require_settled(run, chosen, result)
    return output.finish()


def _format_name(fmt: object, scale: object, target: Target) -> str:
    name = fmt.lower() if isinstance(fmt, str) else None
    if scale is not None or name in ("fp6", "bf6", "fp4"):
        raise VcvtError(
            f"{'scale' if scale is not None else name} needs the scaled conversions, which only gfx950 has "
            "and vcvt does not model yet; for a scale, divide, clamp and then convert"
        )
    if name not in ("fp8", "bf8"):
        fp8, bf8 = (rules_for(target).format(known).dtype for known in ("fp8", "bf8"))
        raise VcvtError(
            f"fmt must be 'fp8' or 'bf8', not {quoted(fmt)}; on {target.name} they mean {fp8} and {bf8}"
        )
    return str(name)


def _read_seeds(random_bits: object, shape: tuple[int, ...]) -> NDArray[np.uint32] | None:
    if random_bits is None:
        return None
    if isinstance(random_bits, np.random.Generator):
        return np.asarray(random_bits.integers(0, 1 << 32, shape, dtype=np.uint32))
    if hasattr(random_bits, "get_state"):  # NumPy's RandomState, or torch's Generator
        raise VcvtError("the only generator that random_bits takes is NumPy's: np.random.default_rng(seed)")
    return read_tensor(random_bits, "random_bits").integer_words()
