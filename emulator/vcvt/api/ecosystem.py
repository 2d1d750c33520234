"""The `types` argument: results in the dtypes of torch or of ml_dtypes, which share the result's memory."""

from importlib import import_module
from typing import Any, Literal

from numpy.typing import NDArray

from vcvt.errors import VcvtError, quoted
from vcvt.isa import BF6, FP4, FP6

Types = Literal["torch", "ml_dtypes"]

E8M0 = "float8_e8m0fnu"
FP4_PAIRS = "float4_e2m1fn_x2"

_NOT_IN_TORCH = (FP4.dtype, FP6.dtype, BF6.dtype)


def check_types(types: object, out: object = None) -> None:
    """Imports the library, so that a refusal comes before the work."""
    if types is None:
        return
    if not isinstance(types, str) or types not in ("torch", "ml_dtypes"):
        raise VcvtError(f"types must be 'torch', 'ml_dtypes', or None for plain NumPy, not {quoted(types)}")
    if out is not None:
        raise VcvtError("give out or types, but not both, since out has a type of its own")
    try:
        import_module(types)
    except ImportError as error:
        raise VcvtError(f"types={types!r} needs that library, which cannot be imported: {error}") from None


def typed(array: NDArray[Any], dtype: str, types: Types | None) -> Any:
    """A view of the array as the library's dtype of that name. Codes that it has no dtype for stay bytes."""
    if types is None:
        return array
    library = import_module(types)
    if types == "ml_dtypes":
        return array.view(getattr(library, dtype, array.dtype))
    tensor = library.from_numpy(array)
    return tensor if dtype in _NOT_IN_TORCH else tensor.view(getattr(library, dtype))
