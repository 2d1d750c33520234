"""Every library at four sizes, as a table and a chart."""

from functools import partial
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

import vcvt
from peers import LIMIT, gfloat_peer, narrowing_peers, widening_peers
from timing import Work, best_on_one_thread, print_table
from vcvt.isa import FP8_OCP

_POWERS = (10, 16, 22, 26)
_COLOURS = {
    "vcvt": "#c2410c",
    "NumKong": "#2563eb",
    "torch": "#0d9488",
    "ml_dtypes": "#7c3aed",
    "gfloat": "#a16207",
}

Rates = dict[str, dict[str, list[float]]]  # G values/s, by work and library, for each size


def measure_sizes() -> Rates:
    rates: Rates = {"Narrowing": {}, "Widening": {}}
    for power in _POWERS:
        x = np.random.default_rng(0).normal(0, 30, 1 << power).astype(np.float32)
        codes = vcvt.quantize(x, "fp8", "gfx950")
        for work, ours, peers, given in (
            ("Narrowing", vcvt.quantize, narrowing_peers, x),
            ("Widening", vcvt.dequantize, widening_peers, codes),
        ):
            contenders: dict[str, Work] = {
                "vcvt": partial(ours, given, "fp8", "gfx950", threads=1),
                **gfloat_peer(given, FP8_OCP),
            }
            for name, seconds in best_on_one_thread(
                contenders | peers(given, FP8_OCP), 25 if power < 26 else 5
            ).items():
                rates[work].setdefault(name, []).append(x.size / seconds / 1e9)
    return rates


def print_sizes(rates: Rates) -> None:
    names = [*_COLOURS, LIMIT]
    rows = [
        [f"{work}, 2^{power}", *(f"{by_name[name][index]:.3g}" for name in names)]
        for work, by_name in rates.items()
        for index, power in enumerate(_POWERS)
    ]
    print_table("G values/s between f32 and OCP E4M3, on one thread.", ["Work", *names], rows)


def draw_sizes(rates: Rates, path: Path) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for axes, (work, by_name) in zip(panels, rates.items(), strict=True):
        axes.plot(_POWERS, by_name[LIMIT], "--", color="#6b7280", label=LIMIT)
        for name, colour in _COLOURS.items():
            axes.plot(
                _POWERS, by_name[name], "o-", color=colour, label=name, linewidth=3 if name == "vcvt" else 1.3
            )
        axes.set(title=f"{work}, OCP E4M3, one thread", xlabel="Values in a call")
        axes.set_xticks(_POWERS, [f"2^{power}" for power in _POWERS])
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set(ylabel="G values/s", ylim=0)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "vcvt"}):
        figure.savefig(path, metadata={"Date": None})
