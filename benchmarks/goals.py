"""The speed goals, at 2^22 values on one thread, in every target, format and FP16_OVFL setting."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

import vcvt
from peers import LIMIT, fastest_peer, narrowing_peers, widening_peers
from timing import Work, best_on_one_thread, best_seconds, print_table, spread
from vcvt.isa import FP16_OVFL, TARGETS, Target, rules_for
from vcvt.machine import conversions_of
from vcvt_conformance.checking.sweeps import SweepCheck
from vcvt_vectors.format import SHARD_INPUTS, Span, read_file
from vcvt_vectors.store import DATA

VALUES, SMALL = 1 << 22, 1 << 10

_GENERATOR = np.random.default_rng(0)
_X = _GENERATOR.normal(0, 30, VALUES).astype(np.float32)
_SEEDS = _GENERATOR.integers(0, 1 << 32, VALUES, np.uint32)
_SCALES = _GENERATOR.integers(125, 133, (VALUES // 32, 1), np.uint8)
_SWEPT = Span(0x3E000000, 0x3E000000 + 4 * VALUES - 1)


class Goal(NamedTuple):
    work: str
    against: str
    least: float


_Ratios = Iterator[tuple[Goal, float]]


def _sweep(target: Target, name: str, ovfl: bool, span: Span = _SWEPT) -> Work:
    """Part of a shipped sweep of 2^32 inputs, as `vcvt check` runs it."""
    file = read_file(DATA / "model" / target.name / f"{name}.yaml")
    group, sweep = next(
        (each, each.sweep) for each in file.groups if each.sweep and bool(each.modes[0] & FP16_OVFL) == ovfl
    )
    work = partial(SweepCheck(group, sweep, rules_for(target)).shard, group.modes[0], span)
    if work().wrong:
        sys.exit(f"{name} has mismatches, so its time means nothing")
    return work


def _speed_up(target: Target, name: str, ovfl: bool, pool: ThreadPoolExecutor) -> float:
    """On whole shards. A shorter job may end before the system has moved a thread to the idle core."""
    shard = _sweep(target, name, ovfl, Span(_SWEPT.first, _SWEPT.first + SHARD_INPUTS - 1))
    took = best_seconds({"one": shard, "two": lambda: wait([pool.submit(shard), pool.submit(shard)])}, 5)
    return 2 * took["one"] / took["two"]


def _narrowing(target: Target, fmt: str, ovfl: bool, pool: ThreadPoolExecutor) -> _Ratios:
    quantize = partial(vcvt.quantize, fmt=fmt, arch=target.name, fp16_ovfl=ovfl, threads=1)
    execute = partial(vcvt.execute, arch=target.name, mode=vcvt.Mode(fp16_ovfl=ovfl), threads=1)
    pack, stochastic, (low, high) = f"v_cvt_pk_{fmt}_f32", f"v_cvt_sr_{fmt}_f32", np.split(_X, 2)
    ours: dict[str, Work] = {
        "nearest": partial(quantize, _X),
        "stochastic": partial(quantize, _X, random_bits=_SEEDS),
        "sweep": _sweep(target, pack, ovfl),
        "stochastic sweep": _sweep(target, stochastic, ovfl),
        "pack": partial(execute, f"{pack} v0, v1, v2", registers={"v1": low, "v2": high}),
        "seeded": partial(execute, f"{stochastic} v0, v1, v2", registers={"v1": _X, "v2": _SEEDS}),
    }
    if any(each.scale_source is not None for each in conversions_of(rules_for(target))):
        ours["scaled"] = partial(quantize, _X.reshape(-1, 32), scale=_SCALES)
    took = best_on_one_thread(ours | narrowing_peers(_X, rules_for(target).format(fmt)))
    peer, sweeps = fastest_peer(took), _SWEPT.size / VALUES
    yield Goal("Narrowing, nearest even", "the fastest peer", 1.8), peer / took["nearest"]
    yield Goal("Narrowing, nearest even", LIMIT, 0.75), took[LIMIT] / took["nearest"]
    yield Goal("Stochastic narrowing, a seed for each value", "that peer", 1.3), peer / took["stochastic"]
    if "scaled" in took:
        yield Goal("Scaled narrowing, a scale for each 32", "that peer", 1), peer / took["scaled"]
    yield Goal("A checked nearest-even sweep", "that peer", 1.5), sweeps * peer / took["sweep"]
    yield Goal("The same on two threads", "one thread", 1.8), _speed_up(target, pack, ovfl, pool)
    yield Goal("A checked stochastic sweep", "that peer", 1), sweeps * peer / took["stochastic sweep"]
    yield Goal("`execute` of PK, by values", "`quantize`", 0.5), took["nearest"] / took["pack"]
    yield Goal("`execute` of SR", "stochastic `quantize`", 0.5), took["stochastic"] / took["seeded"]


def _widening(target: Target, fmt: str) -> _Ratios:
    codes = vcvt.quantize(_X, fmt, target.name)
    registers = {"v1": codes.astype(np.uint32)}
    ours: dict[str, Work] = {
        "widen": partial(vcvt.dequantize, codes, fmt, target.name, threads=1),
        "execute": partial(vcvt.execute, f"v_cvt_f32_{fmt} v0, v1", target.name, registers, threads=1),
    }
    took = best_on_one_thread(ours | widening_peers(codes, rules_for(target).format(fmt)))
    yield Goal("Widening", "the fastest peer", 1.1), fastest_peer(took) / took["widen"]
    yield Goal("`execute` of widening", "`dequantize`", 0.5), took["widen"] / took["execute"]


def _small(target: Target, fmt: str, ovfl: bool) -> _Ratios:
    x, native, arch = _X[:SMALL], rules_for(target).format(fmt), target.name
    codes = vcvt.quantize(x, fmt, arch)
    took = best_on_one_thread(
        {
            "quantize": lambda: vcvt.quantize(x, fmt, arch, fp16_ovfl=ovfl),
            "dequantize": lambda: vcvt.dequantize(codes, fmt, arch),
            "narrow": narrowing_peers(x, native)["ml_dtypes"],
            "widen": widening_peers(codes, native)["ml_dtypes"],
        }
    )
    yield Goal("`quantize` on 2^10 values", "ml_dtypes", 1), took["narrow"] / took["quantize"]
    yield Goal("`dequantize` on 2^10 values", "ml_dtypes", 1), took["widen"] / took["dequantize"]


def print_goals() -> None:
    ratios: dict[Goal, dict[str, list[float]]] = defaultdict(lambda: {"fp8": [], "bf8": []})
    with ThreadPoolExecutor(2) as pool:
        for target, fmt, ovfl in product(TARGETS, ("fp8", "bf8"), (False, True)):
            widening = () if ovfl else _widening(target, fmt)
            for goal, ratio in (*_narrowing(target, fmt, ovfl, pool), *widening, *_small(target, fmt, ovfl)):
                ratios[goal][fmt].append(ratio)
    rows = []
    for goal, by_format in ratios.items():
        every = [ratio for each in by_format.values() for ratio in each]
        met = f"{sum(ratio >= goal.least for ratio in every)} of {len(every)}"
        rows.append([goal.work, goal.against, f"{goal.least:g}", *map(spread, by_format.values()), met])
    print_table(
        "Ratios of speed, over all settings.", ["Work", "Against", "Goal", "fp8", "bf8", "Met in"], rows
    )
