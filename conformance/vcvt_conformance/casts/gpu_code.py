"""A compiled kernel, or a listing with one register in and one out, as a cast on the model."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from vcvt.errors import VcvtError, quoted
from vcvt.fast import Words
from vcvt.files import read_text
from vcvt.isa import DX10_CLAMP, IEEE, RULES, Format, Rules, Target, find_target, ones, rules_for
from vcvt.kernels import Kernel, Listing, load_kernel
from vcvt.listings import read_excerpt
from vcvt.machine import is_vgpr
from vcvt.text import listed, option
from vcvt_conformance.casts.cast import Cast, CastKind, CastSettings, CastSpec, Job, users_spec
from vcvt_conformance.code_arrays import Integers, storage

_PADDING = 1024  # elements; compilers may be told that the count is a multiple of their vectors' length


@dataclass(frozen=True, eq=False)
class KernelCast:
    """An element-wise kernel of (input, output, count)."""

    load: Callable[[], Kernel]  # not the kernel itself, since this may travel to a worker
    block: int
    per_group: int
    shared: int
    rules: dict[str, str]
    source: Format
    result: Format

    def __call__(self, bits: Words, fill: int = 0) -> Integers:
        count, width, stored = _padded(bits.size), self.result.width, storage(self.result)
        padded = bits if count == bits.size else np.resize(bits, count)
        inputs = padded.astype(storage(self.source), copy=False)
        outputs = np.full(count, fill & ones(8 * stored.itemsize), stored)
        sizes = -(-count // self.per_group), self.block
        self.load().launch(*sizes, inputs, outputs, count, shared=self.shared, rules=self.rules, threads=1)
        if width < 8 and not fill and (highest := int(outputs.max())) > ones(width):
            raise VcvtError(f"the kernel stored {highest:#x}, which is no {width}-bit code")
        return outputs[: bits.size]


def kernel_spec(path: str, name: str | None, settings: CastSettings) -> CastSpec:
    arch, path = settings.value("arch"), os.path.abspath(path)
    target = find_target(_load(path, name, arch, _stamp(path)).arch)
    options = ("rule", "arch=", "block=", "per-group=", "shared=")
    return users_spec(partial(_make_kernel, path, name))._replace(
        options=options, rules=tuple(RULES), target=target
    )


def listing_spec(path: str) -> CastSpec:
    options = ("rule", "fp16-ovfl", "arch=")
    return users_spec(partial(_make_listing, os.path.abspath(path)))._replace(
        options=options, rules=tuple(RULES)
    )


def _stamp(path: str) -> int:
    return os.stat(path).st_mtime_ns if os.path.exists(path) else 0


@cache
def _load(path: str, name: str | None, arch: str | None, stamp: int) -> Kernel:
    return load_kernel(Path(path), name, arch=arch)


def _count(settings: CastSettings, name: str, default: int) -> int:
    if not re.fullmatch(r"[1-9]\d{0,6}", text := settings.value(name) or "1"):
        raise VcvtError(f"the option {name}= takes a count, not {quoted(text)}")
    return int(text) if settings.value(name) else default


def _make_kernel(path: str, name: str | None, job: Job) -> Cast:
    settings, (source, result) = job.settings, job.ends
    load = partial(_load, path, name, settings.value("arch"), _stamp(path))
    kernel = load()
    block = _count(settings, "block", kernel.max_block)
    per_group, shared = _count(settings, "per-group", block), _count(settings, "shared", 0)
    convert = KernelCast(load, block, per_group, shared, dict(settings.rules), source, result)
    try:
        _require_element_wise(convert)
    except VcvtError as error:
        raise VcvtError(
            f"{job.spelling} does not cast {source.name} to {result.name}: {error}. A cast takes an input, "
            f"an output and a count. Name its formats with {option('source')} and {option('result')}, add "
            "from=f32 if it takes only f32, and give with per-group= the elements that a workgroup converts"
        ) from None
    title = f"the kernel {kernel.name}, on the model of {find_target(kernel.arch).title}"
    return replace(job.cast(CastKind.GPU_CODE, title, convert), code=("lib", path))


def _require_element_wise(convert: KernelCast) -> None:
    """Nothing in a kernel's file says what its pointers point to, so a few values must show it."""
    source, place = convert.source, 5
    values = np.full(_padded(2 * convert.per_group), source.bias << source.mantissa_bits, np.uint32)
    before = convert(values.copy())
    if not np.array_equal(before, convert(values.copy(), -1)):
        raise VcvtError("it leaves some of its output unwritten")
    values[place] = 0
    if np.delete(before != convert(values), place).any():
        raise VcvtError("one input changes another's result")


def _padded(count: int) -> int:
    return -(-count // _PADDING) * _PADDING


def _make_listing(path: str, job: Job) -> Cast:
    try:
        text = read_text(Path(path))
        named = re.search(r"\.amdgcn_target .*?(gfx\w+)", text)
        target: Target | None = (
            find_target(arch) if (arch := job.settings.value("arch") or (named and named[1])) else job.target
        )
        if target is None:
            raise VcvtError(
                f"it does not say which GPU it is for; write {job.spelling},arch=mi300x or the like"
            )
        rules: Rules = rules_for(target, job.settings.rules)
        listing = Listing(
            read_excerpt(text, target),
            rules,
            target.waves[0],
            job.settings.mode | (IEEE | DX10_CLAMP if target.family.ieee_mode else 0),
        )
        if len(sources := listing.flow.sources) != 1 or not is_vgpr(sources[0]) or not listing.flow.result:
            reads = listed(sources) if sources else "none"
            raise VcvtError(f"a cast reads one vector register and writes one, but it reads {reads}")
    except VcvtError as error:
        raise VcvtError(f"{path}: {error}") from None
    title = f"a listing from {sources[0]} to {listing.flow.result[0]}, on the model of {target.title}"
    return replace(
        job.cast(CastKind.GPU_CODE, title, partial(_run, listing, job.ends[1])), code=("lib", path)
    )


def _run(listing: Listing, result: Format, bits: Words) -> Integers:
    flow = listing.flow
    return listing.run({flow.sources[0]: bits}, bits.size, threads=1)[flow.result[0]] & np.uint32(
        ones(result.width)
    )
