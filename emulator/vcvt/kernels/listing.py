"""Runs a few instructions on given registers, as a kernel that loads them first and stores its results after.

This is how `execute` and the cast `asm:` run a listing that holds more than conversions and moves.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt.arguments import thread_count
from vcvt.asm import SourceLine
from vcvt.backends import CompiledWorker, Dispatch, PlainWorker, Region, Stop
from vcvt.errors import VcvtError
from vcvt.isa import Rules, ones
from vcvt.kernels.assuming import run_strictly
from vcvt.kernels.running import run_grid, stop_error
from vcvt.listings import Excerpt, ended, survey
from vcvt.loader import KERNARG_BASE, WINDOW_BITS, Descriptor, KernelCode, listing_image, window_base
from vcvt.machine import LOOP_LIMIT, Dataflow, with_register
from vcvt.wave import is_vector

Words = NDArray[np.uint32]

_BLOCK = 256
_MOST_PLAIN_LANES = 256  # more are worth compiling for
_CHUNK = 1 << 24  # lanes in one launch


@dataclass(frozen=True)
class Listing:
    excerpt: Excerpt
    rules: Rules
    wave_size: int
    mode: int

    @property
    def flow(self) -> Dataflow:
        found = survey(self.excerpt, self.rules, self.wave_size, self.mode)
        if found.skipped:
            raise VcvtError(f"line {min(found.skipped)}: vcvt does not model matrix instructions")
        if accesses := found.loads + found.stores:
            raise VcvtError(
                f"line {min(accesses).line}: it loads or stores, but a listing has no memory; give the "
                "values to its registers, follow one lane with vcvt.explain, or launch the whole kernel"
            )
        return found.flow

    def run(
        self,
        given: Mapping[str, int | Words],
        lanes: int,
        exec_mask: int | None = None,
        threads: int | None = None,
        strict: bool = False,
    ) -> dict[str, Words]:
        """Each array has a word for each lane. A scalar result is repeated in the lanes of its wave."""
        results = {name: np.zeros(lanes, np.uint32) for name in self.flow.written}
        worker = PlainWorker if lanes <= _MOST_PLAIN_LANES else CompiledWorker
        run = partial(run_grid, make_worker=worker, threads=thread_count(threads))
        for first in range(0, lanes, _CHUNK):
            part = slice(first, first + _CHUNK)
            inputs = {name: each if isinstance(each, int) else each[part] for name, each in given.items()}
            dispatch = self._dispatch(
                inputs, [each[part] for each in results.values()], min(lanes - first, _CHUNK), exec_mask
            )
            try:
                run_strictly(dispatch, run) if strict else run(dispatch)
            except Stop as stop:
                raise stop_error(stop, dispatch) from None
        return results

    def _dispatch(
        self, given: Mapping[str, int | Words], results: Sequence[Words], lanes: int, exec_mask: int | None
    ) -> Dispatch:
        single = {name: each for name, each in given.items() if isinstance(each, int)}
        arrays = {
            name: np.ascontiguousarray(each) for name, each in given.items() if not isinstance(each, int)
        }
        code = _as_kernel(
            self.excerpt,
            self.wave_size,
            self.mode,
            tuple(single),
            tuple(arrays),
            tuple(self.flow.written),
        )
        mask = ones(self.wave_size) if exec_mask is None else exec_mask
        words = np.array([mask & ones(32), mask >> 32, lanes, *single.values()], np.uint32)
        read: list[NDArray[Any]] = [np.frombuffer(code.image.content, np.uint8), words, *arrays.values()]
        regions = [Region("the listing", each.view(np.uint8), each.nbytes) for each in read]
        regions += [Region("its results", each.view(np.uint8)) for each in results]
        block = min(_BLOCK, -(-lanes // self.wave_size) * self.wave_size)
        return Dispatch(
            code, self.rules, 0, (-(-lanes // _BLOCK), 1, 1), (block, 1, 1), 0, regions, LOOP_LIMIT
        )


@lru_cache(maxsize=64)
def _as_kernel(
    excerpt: Excerpt,
    wave_size: int,
    mode: int,
    single: tuple[str, ...],
    arrays: tuple[str, ...],
    written: tuple[str, ...],
) -> KernelCode:
    """The frame around the listing keeps its own values in a255 and in ttmp10 to ttmp15."""
    b, own_exec = f"b{wave_size}", "exec" if wave_size == 64 else "exec_lo"
    first = (KERNARG_BASE >> WINDOW_BITS) + 1
    bases = [
        f"s_mov_b64 ttmp[10:11], {window_base(first + index):#x}"
        for index in range(len(arrays) + len(written))
    ]
    target = excerpt.target
    on = partial(with_register, family=target.family)
    group = "ttmp9" if target.family.ids_in_ttmp else "s0"
    before = [
        f"s_mov_b64 ttmp[12:13], {KERNARG_BASE:#x}",
        "s_load_b32 ttmp10, ttmp[12:13], 8",
        on(f"v_lshl_add_u32 a255, {group}, {_BLOCK.bit_length() - 1}, {{}}", "v0"),
        "v_cmpx_lt_u32 ttmp[14:15], a255, ttmp10",
        "v_lshlrev_b32 a255, 2, a255",
        f"s_mov_b32 {group}, 0",
        "v_mov_b32 v0, 0",
        *(
            on(f"{base}\nglobal_load_b32 {{}}, a255, ttmp[10:11]", name)
            for base, name in zip(bases, arrays, strict=False)
        ),
        *(
            f"s_load_b32 ttmp10, ttmp[12:13], {12 + 4 * index}\n"
            + on(f"{'v' if is_vector(name) else 's'}_mov_b32 {{}}, ttmp10", name)
            for index, name in enumerate(single)
            if name != "scc"
        ),
        "s_load_b64 ttmp[10:11], ttmp[12:13], 0",
        f"s_and_{b} {own_exec}, {own_exec}, ttmp[10:11]",
        f"s_load_b32 ttmp10, ttmp[12:13], {12 + 4 * single.index('scc')}\ns_bitcmp1_b32 ttmp10, 0"
        if "scc" in single
        else "s_cmp_lg_u32 0, 0",
    ]
    after = [f"s_mov_{b} {own_exec}, ttmp[14:15]"]
    after += (
        on(f"{base}\nglobal_store_b32 a255, {{}}, ttmp[10:11]", name)
        for base, name in zip(bases[len(arrays) :], written, strict=True)
    )
    image = listing_image(
        [
            SourceLine(0, ".Lvcvt_start", is_label=True),
            *ended(excerpt.lines),
            *_frame([*after, "s_endpgm", ".type .Lvcvt_entry,@function"]),
            SourceLine(0, ".Lvcvt_entry", is_label=True),
            *_frame([*before, "s_branch .Lvcvt_start"]),
        ]
    )
    descriptor = Descriptor(wave_size, mode, 0, 0, (), range(0), 0, (True, False, False), 1)
    return KernelCode("the listing", target, image, max(image.functions), descriptor)


def _frame(texts: Iterable[str]) -> list[SourceLine]:
    return [SourceLine(0, line) for text in texts for line in text.split("\n")]
