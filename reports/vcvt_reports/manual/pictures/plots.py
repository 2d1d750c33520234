"""Plots. Only drawing one imports matplotlib, which a terminal's page does not need."""

import hashlib
import io
import re
from collections.abc import Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any, NamedTuple

from vcvt_reports.manual.pictures.diagrams import COLOURS, SANS, THEMES

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_LIGHT = {name: light for name, (light, _) in COLOURS.items()}
_SETTINGS = {
    "svg.fonttype": "none",
    "svg.hashsalt": "vcvt",
    "font.size": 10.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.edgecolor": _LIGHT["rule"],
    "grid.color": _LIGHT["grey"],
    "text.color": _LIGHT["ink"],
    **dict.fromkeys(("axes.facecolor", "figure.facecolor"), _LIGHT["paper"]),
    **dict.fromkeys(("axes.labelcolor", "xtick.color", "ytick.color"), _LIGHT["faint"]),
}
_STYLES: dict[str, dict[str, Any]] = {
    "line": {"linewidth": 2},
    "dashed": {"linewidth": 1.6, "linestyle": "--"},
    "steps": {"linewidth": 1.6, "drawstyle": "steps-post"},
    "dots": {"linestyle": "", "marker": "o", "markersize": 2.5},
}


class Curve(NamedTuple):
    label: str
    points: Sequence[tuple[float, float]]
    style: str = "line"  # or dashed, steps or dots


class Plot(NamedTuple):
    title: str
    x_label: str
    y_label: str
    series: Sequence[Curve]
    logarithmic: bool = False  # in y
    codes: bool = False  # x is a code, shown in hex


def fingerprint(plot: Plot) -> str:
    """Of its data. The picture carries it, since its bytes vary with matplotlib and the fonts."""
    return hashlib.sha256(repr(plot).encode()).hexdigest()[:16]


def draw(plot: Plot) -> str:
    from matplotlib import style

    buffer = io.StringIO()
    with style.context(["default", _SETTINGS]):
        metadata = {"Date": None, "Creator": None, "Identifier": fingerprint(plot)}
        _figure(plot).savefig(buffer, format="svg", metadata=metadata)
    text = buffer.getvalue()
    for name, colour in _LIGHT.items():
        text = text.replace(colour, f"var(--{name})")
    text = text[text.index("<svg") :].replace(
        "</style>", f"{THEMES}text{{font-family:{SANS}!important}}</style>"
    )
    return re.sub(r" +\n *|\n +", "\n", text)


def _figure(plot: Plot) -> "Figure":
    from matplotlib.figure import Figure
    from matplotlib.ticker import MultipleLocator

    figure = Figure((5, 3.9), edgecolor=_LIGHT["rule"], linewidth=1.5)
    figure.set_layout_engine("constrained", h_pad=0.12, w_pad=0.12)
    axes = figure.subplots()
    for series, colour in zip(plot.series, cycle(("blue", "orange", "green"))):
        xs, ys = zip(*series.points, strict=True)
        axes.plot(xs, ys, label=series.label, color=_LIGHT[colour], **_STYLES[series.style])
    axes.set(xlabel=plot.x_label, ylabel=plot.y_label)
    axes.set_title(plot.title, fontsize=11, fontweight="bold", pad=10)
    if plot.logarithmic:
        axes.set_yscale("log", base=2)
    if plot.codes:
        highest = max(x for series in plot.series for x, _ in series.points)
        width = int(highest).bit_length()
        axes.xaxis.set_major_locator(MultipleLocator(2**width / (4 if width < 16 else 2)))
        axes.xaxis.set_major_formatter(lambda code, _: f"{int(code):#04x}")
        axes.set_xlim(0, highest * 1.005 + 0.2)
    figure.legend(loc="outside lower center", frameon=False, ncols=1 if len(plot.series) > 2 else 2)
    return figure
