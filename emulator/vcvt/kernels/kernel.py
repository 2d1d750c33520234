"""`load_kernel`, and a kernel's `launch`."""

import math
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from numbers import Integral
from typing import Any

import numpy as np

from vcvt.arguments import as_count, as_path, as_switch, is_number, thread_count
from vcvt.backends import CompiledWorker, Dispatch, PlainWorker, Region, Stop, Worker
from vcvt.document import Block, Lines, Text
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.files import read_bytes
from vcvt.isa import APPROXIMATION, WORD, find_target, idle_rule_warnings, rules_for
from vcvt.kernels.arguments import argument_regions
from vcvt.kernels.assuming import ERRORS, assumptions, run_strictly
from vcvt.kernels.running import run_grid, stop_error
from vcvt.loader import MAX_IMAGE_BYTES, KernelCode, read_kernel
from vcvt.machine import LOOP_LIMIT
from vcvt.result import Summarised
from vcvt.text import counted, listed, option

_BACKENDS: dict[str, type[Worker]] = {"compiled": CompiledWorker, "plain": PlainWorker}
_MOST_GROUPS = (1 << 31) - 1, 65_535, 65_535
_Size = int | tuple[int, ...]


@dataclass(frozen=True, repr=False)
class KernelRun(Summarised):
    """A launch that has ended. What it stored is model output, and not a GPU's."""

    kernel: str
    arch: str
    grid: tuple[int, ...]
    block: tuple[int, ...]
    assumptions: list[str]  # the open rules that the results may rest on

    def to_json(self) -> dict[str, Any]:
        return {"origin": "model", **vars(self), "grid": list(self.grid), "block": list(self.block)}

    def summary(self) -> Iterator[Block]:
        groups, items = (
            counted(math.prod(self.grid), "workgroup"),
            counted(math.prod(self.block), "work-item"),
        )
        lines: list[Text] = [f"{self.kernel} ran on the model of {self.arch}: {groups} of {items}."]
        if self.assumptions:
            lines.append(
                "Its results may depend on assumptions that no hardware result confirms: "
                f"{listed(self.assumptions)}. 'vcvt rules' explains them."
            )
        yield Lines(lines)


class Kernel:
    """A compiled GPU kernel, from `load_kernel`. Its global variables keep their values between launches."""

    def __init__(self, code: KernelCode, shared: int = 0) -> None:
        self._code, self._shared, image = code, shared, code.image
        data = np.frombuffer(image.content, np.uint8)
        data = data.copy() if image.writable_from < data.size else data
        self._image = Region("its constants and variables", data, image.writable_from)

    def __repr__(self) -> str:
        return f"<vcvt.Kernel {self.name!r} for {self.arch}>"

    @property
    def name(self) -> str:
        return self._code.name

    @property
    def arch(self) -> str:
        return self._code.target.name

    @property
    def wave_size(self) -> int:
        return self._code.descriptor.wave_size

    @property
    def max_block(self) -> int:
        """The most work-items that a workgroup may have."""
        return self._code.most_items

    def launch(
        self,
        grid: _Size,
        block: _Size,
        *arguments: object,
        shared: int = 0,
        rules: Mapping[str, str] | None = None,
        strict: bool = False,
        threads: int | None = None,
        loop_limit: int = LOOP_LIMIT,
        backend: str = "compiled",
    ) -> KernelRun:
        """Runs `grid` workgroups of `block` work-items. Each is an int, or a tuple of up to three.

        An array or a CPU tensor is a pointer to its own memory, and None is a null pointer. A number is
        passed at the size that the kernel takes. `shared` adds bytes of LDS. Where an open rule decides a
        result, `strict` stores nothing and raises UnsettledRuleError. A wave that jumps back more than
        `loop_limit` times raises KernelFault. The `backend` "plain" is slow Python, to debug with.
        """
        code, groups, items = self._code, _sizes("grid", grid, 0), _sizes("block", block, 1)
        _require_launchable(code, groups, items)
        shared = max(as_count(shared, "shared", WORD), self._shared)
        if (lds_size := code.descriptor.lds_size + shared) > code.target.lds_bytes:
            raise VcvtError(
                f"{code.name} would have {lds_size:,} bytes of LDS, "
                f"and {self.arch} has {code.target.lds_bytes:,}"
            )
        if backend not in list(_BACKENDS):
            raise VcvtError(f"{option('backend')} is {listed(_BACKENDS, 'or')}, not {quoted(backend)}")
        choices, error = _split_rules(rules)
        chosen = rules_for(code.target, choices)
        warn_caller(idle_rule_warnings(choices, [code.target]))
        regions = [self._image, *argument_regions(code, arguments, groups, items, shared)]
        limit = as_count(loop_limit, "loop_limit", (1 << 63) - 1)
        dispatch = Dispatch(code, chosen, error, groups, items, lds_size, regions, limit)
        # Atomics may come in another order on each run, and `strict` compares runs.
        workers = min(thread_count(threads), 1 if as_switch(strict, "strict") or backend == "plain" else WORD)
        run = partial(run_grid, make_worker=_BACKENDS[backend], threads=workers)
        try:
            usage = run_strictly(dispatch, run) if strict else run(dispatch)
        except Stop as stop:
            raise stop_error(stop, dispatch) from None
        return KernelRun(
            code.name, self.arch, groups, items, [rule.name for rule in assumptions(dispatch, usage)]
        )


def load_kernel(source: Any, name: str | None = None, *, arch: str | None = None) -> Kernel:
    """Reads one kernel from a code object, an offload bundle or a compiler's assembly.

    `source` is a path, the bytes or the text themselves, or a kernel that Triton has compiled. `name` may be
    left out where there is one kernel. `arch` chooses from a bundle, or runs the code as another chip.
    """
    target, shared, where = None if arch is None else find_target(arch), 0, "the kernel"
    if name is not None and not isinstance(name, str):
        raise VcvtError(f"a kernel's name is text, not {quoted(name)}")
    try:
        if isinstance(source, os.PathLike) or (isinstance(source, str) and "\n" not in source):
            path = as_path(source, "source")
            where = os.fspath(source)
            source = read_bytes(path, MAX_IMAGE_BYTES, "name the file of one kernel")
        elif hasattr(source, "asm") and hasattr(source, "metadata"):
            if "hsaco" not in source.asm:
                raise VcvtError("Triton compiled it for another vendor's GPU")
            source, shared = source.asm["hsaco"], source.metadata.shared
        if not isinstance(source, str | bytes | bytearray | memoryview):
            raise VcvtError(
                f"give a path, bytes, assembly text or a compiled Triton kernel, not {quoted(source)}"
            )
        return Kernel(_read(source if isinstance(source, str) else bytes(source), name, target), shared)
    except VcvtError as error:
        raise type(error)(f"cannot load {where}: {error}") from None


_read = lru_cache(maxsize=32)(read_kernel)  # so that the same file is compiled once


def _split_rules(rules: Any) -> tuple[Any, int]:
    if not isinstance(rules, Mapping) or APPROXIMATION.name not in rules:
        return rules, 0
    others = dict(rules)
    if (choice := others.pop(APPROXIMATION.name)) not in list(ERRORS):
        raise VcvtError(
            f"rule {APPROXIMATION.name} has no choice {quoted(choice)}; choose from {', '.join(ERRORS)}"
        )
    return others, ERRORS[choice]


def _sizes(name: str, given: Any, least: int) -> tuple[int, ...]:
    sizes = list(given) if isinstance(given, tuple | list) else [given]
    if not 1 <= len(sizes) <= 3 or any(not is_number(each, Integral) or int(each) < least for each in sizes):
        raise VcvtError(f"{option(name)} takes one to three integers of {least} or more, not {quoted(given)}")
    return (*map(int, sizes), 1, 1)[:3]


def _require_launchable(code: KernelCode, grid: tuple[int, ...], block: tuple[int, ...]) -> None:
    if math.prod(block) > code.most_items:
        raise VcvtError(
            f"{code.name} is compiled for at most {code.most_items:,} work-items in a workgroup, "
            f"not {math.prod(block):,}"
        )
    if code.required_block not in ((), block):
        raise VcvtError(f"{code.name} is compiled for workgroups of {code.required_block}, not {block}")
    for axis, groups, items, most in zip("xyz", grid, block, _MOST_GROUPS, strict=True):
        if groups > (most := min(most, WORD // items)):
            raise VcvtError(
                f"the grid has {quoted(groups)} workgroups along {axis}, and a GPU takes at most {most:,}"
            )
