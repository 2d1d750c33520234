"""Takes users' arrays through the fast path where they lie, or else a piece at a time."""

import copy
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vcvt.api.deciding import require_settled
from vcvt.api.packing import check_groups, pack_codes, packed_dtype, unpack_codes
from vcvt.api.scale_and_out import E8M0_DTYPES, holds_normal_powers, scale_fields
from vcvt.api.tensors import Tensor, read_seed_tensor, read_seeds, read_tensor, stored_part
from vcvt.isa import F32, F64, FORMATS, FP4, Format, Instruction, Rules, unsettled_rules
from vcvt.machine import Arithmetic, arithmetic_for

PIECE = 1 << 19  # elements

_FEW = 1 << 10  # elements, which NumPy prepares sooner than the fast path would be compiled for their type
_FORMATS = {fmt.dtype: fmt for fmt in (*FORMATS, F64)}


class Operand(NamedTuple):
    array: NDArray[Any]
    fmt: Format | None = None  # of what the fast path reads, if that is floats or codes
    prepare: Callable[[NDArray[Any]], NDArray[Any]] | None = None  # a piece, where it cannot read the array
    generator: np.random.Generator | None = None  # that draws each piece
    in_pairs: bool = False  # each element of the array holds two codes of the last axis

    @property
    def shape(self) -> tuple[int, ...]:
        shape = self.array.shape
        return (*shape[:-1], 2 * shape[-1]) if self.in_pairs else shape

    def piece(self, shape: tuple[int, ...], index: tuple[Any, ...]) -> NDArray[Any]:
        if self.in_pairs:
            return unpack_codes(_of_pairs(np.broadcast_to(self.array, _paired(shape)), index), FP4.name)
        part = (self.array if self.array.shape == shape else np.broadcast_to(self.array, shape))[index]
        if self.generator:
            return np.asarray(read_seeds(self.generator, part.shape))
        return self.prepare(stored_part(part)) if self.prepare else part


def stored_format(dtype: str) -> Format | None:
    """Of the floats that the fast path reads as they are."""
    return _FORMATS.get(dtype)


def _prepared(tensor: Tensor, fmt: Format | None, read: Callable[[Tensor], NDArray[Any]]) -> Operand:
    if tensor.array.size <= PIECE:
        return Operand(read(tensor), fmt)
    return Operand(tensor.array, fmt, lambda piece: read(tensor._replace(array=piece)))


def float_operand(tensor: Tensor) -> Operand:
    if fmt := stored_format(tensor.dtype):
        return Operand(tensor.array, fmt)
    return _prepared(tensor, F32, Tensor.float_words)


def code_operand(tensor: Tensor, fmt: Format) -> Operand:
    if fmt is FP4 and tensor.dtype == packed_dtype(fmt):
        return Operand(np.atleast_1d(tensor.array), fmt, in_pairs=True)
    tensor.check_codes(fmt)
    return Operand(tensor.array, fmt)


def seed_operand(random_bits: object, shape: tuple[int, ...]) -> Operand:
    if isinstance(random_bits, np.random.Generator):
        return Operand(np.broadcast_to(np.uint32(0), shape), generator=random_bits)
    tensor = read_seed_tensor(random_bits)
    tensor.check_words()
    if tensor.array.itemsize >= 4 and tensor.array.size > _FEW:
        return Operand(tensor.array)
    return _prepared(tensor, None, Tensor.integer_words)


def scale_operand(scale: object) -> Operand:
    tensor = read_tensor(scale, "scale")
    fmt, array = stored_format(tensor.dtype), tensor.array
    if (
        array.size > _FEW
        and fmt
        and fmt.width > 8
        and array.dtype.isnative
        and holds_normal_powers(array, fmt)
    ):
        return Operand(array, fmt)
    if tensor.dtype in E8M0_DTYPES:
        return Operand(array)
    operand = _prepared(tensor, None, scale_fields)
    for index in _pieces(array.shape) if operand.prepare else ():  # a refusal must come before any writing
        operand.piece(array.shape, index)
    return operand


def _pieces(shape: tuple[int, ...]) -> Iterator[tuple[Any, ...]]:
    """Indices that cover the shape in C order, which is the order in which a generator draws."""
    if math.prod(shape) <= PIECE:
        yield (...,)
        return
    axis = next(axis for axis in range(len(shape)) if math.prod(shape[axis + 1 :]) <= PIECE)
    step = PIECE // math.prod(shape[axis + 1 :])
    for *outer, start in itertools.product(*map(range, shape[:axis]), range(0, shape[axis], step)):
        yield (*outer, slice(start, start + step))


def _paired(shape: tuple[int, ...]) -> tuple[int, ...]:
    return (*shape[:-1], shape[-1] // 2)


def _of_pairs(pairs: NDArray[Any], index: tuple[Any, ...]) -> NDArray[Any]:
    """The part that holds a piece's codes."""
    if len(index) == pairs.ndim and index[-1] is not ...:
        index = (*index[:-1], slice(index[-1].start // 2, index[-1].stop // 2))
    return np.asarray(pairs[index])


class Operands(NamedTuple):
    shape: tuple[int, ...]  # that they broadcast to
    values: Operand
    seeds: Operand | None
    scales: Operand | None

    @property
    def arrays(self) -> list[NDArray[Any] | None]:
        return [each.array if each else None for each in self._each]

    @property
    def _each(self) -> Sequence[Operand | None]:
        return self.values, self.seeds, self.scales

    def _piece(self, index: tuple[Any, ...]) -> list[NDArray[Any] | None]:
        return [each.piece(self.shape, index) if each else None for each in self._each]

    def _conversion(self, how: Arithmetic) -> Any:
        from vcvt import fast

        assert self.values.fmt
        return fast.Conversion(how, self.values.fmt, self.scales.fmt if self.scales else None)

    def convert(self, how: Arithmetic, out: NDArray[Any], threads: int | None) -> None:
        from vcvt import fast

        if any(each and (each.prepare or each.generator or each.in_pairs) for each in self._each):
            for index in _pieces(self.shape):
                fast.map_lanes(self._conversion(how), self._piece(index), out[index])
        else:
            fast.map_on_threads(self._conversion(how), self.arrays, out, threads)

    def convert_to_pairs(self, how: Arithmetic) -> NDArray[np.uint8]:
        """fp4 codes, two to a byte."""
        check_groups(self.shape, 2, "codes")
        pairs = np.empty(_paired(self.shape), np.uint8)
        for index, codes in self._mapped(self._conversion(how)):
            _of_pairs(pairs, index)[...] = pack_codes(codes, FP4.name)
        return pairs

    def _mapped(self, body: Any) -> Iterator[tuple[tuple[Any, ...], NDArray[np.uint8]]]:
        """The index of each piece, and the bytes that the function of lanes gives for it."""
        from vcvt import fast

        whole = np.broadcast_to(0, self.shape)
        for index in _pieces(self.shape):
            result = np.empty(whole[index].shape, np.uint8)
            fast.map_lanes(body, self._piece(index), result)
            yield index, result

    def require_settled(self, instruction: Instruction, rules: Rules, mode: int) -> None:
        """One pass tries every open alternative. Only a refusal takes more, to name the rule."""
        how = arithmetic_for(instruction, rules, mode)
        if (others := _alternatives(instruction, rules, mode)) and self._differ(how, others):
            require_settled(
                lambda each: {"differs": self._differ(how, (arithmetic_for(instruction, each, mode),))},
                lambda each: arithmetic_for(instruction, each, mode),
                rules,
                {"differs": False},
            )

    def _differ(self, how: Arithmetic, others: tuple[Arithmetic, ...]) -> bool:
        from vcvt import fast

        body, operands = fast.Disagreement(self._conversion(how), others), self
        if self.seeds and self.seeds.generator:  # a copy draws the seeds that the conversion will
            operands = self._replace(seeds=self.seeds._replace(generator=copy.deepcopy(self.seeds.generator)))
        return any(differences.max(initial=0) for _, differences in operands._mapped(body))


@lru_cache(maxsize=256)
def _alternatives(instruction: Instruction, rules: Rules, mode: int) -> tuple[Arithmetic, ...]:
    others = (each for rule in unsettled_rules(rules) for each in rules.alternatives(rule))
    distinct = dict.fromkeys(arithmetic_for(instruction, each, mode) for each in (rules, *others))
    return tuple(distinct)[1:]
