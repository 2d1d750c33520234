"""The shapes and colours of every picture."""

from collections.abc import Iterable
from html import escape

WIDTH, MARGIN = 352, 12  # a phone shows this at about its own size
INNER = WIDTH - 2 * MARGIN

# Light, then dark. A picture has its own background, so it reads on a page of the other theme too.
COLOURS = {
    "paper": ("#fbfcfd", "#1b1e23"),
    "ink": ("#1f2328", "#e6e9ee"),
    "faint": ("#59626d", "#a3acb9"),
    "rule": ("#c9d0d8", "#464e59"),
    "grey": ("#e4e8ec", "#353b44"),
    "blue": ("#1a62c4", "#74b2fb"),
    "blue-fill": ("#cde2fb", "#1d416e"),
    "orange": ("#b4530a", "#f5a65b"),
    "orange-fill": ("#fde0bf", "#66390f"),
    "green": ("#1a7f52", "#5fd19c"),
    "green-fill": ("#cdeedd", "#194d37"),
}
_LIGHT, _DARK = (";".join(f"--{name}:{pair[at]}" for name, pair in COLOURS.items()) for at in (0, 1))
THEMES = f"svg{{{_LIGHT}}}@media(prefers-color-scheme:dark){{svg{{{_DARK}}}}}"
SANS = "system-ui,'Segoe UI',Helvetica,Arial,sans-serif"

_STYLE = (
    f"text{{font:12px {SANS};fill:var(--ink);text-anchor:middle}}"
    ".mono{font-family:ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace}"
    ".small{font-size:10px}.bold{font-weight:600}.faint{fill:var(--faint)}"
    ".start{text-anchor:start}.end{text-anchor:end}.grey{fill:var(--grey)}"
    "rect{fill:var(--paper);stroke:var(--rule)}polygon{opacity:.55}"
) + "".join(f".{name}{{fill:var(--{name}-fill)}}" for name in ("blue", "orange", "green"))


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" class="{colour}"/>'


def label(x: float, y: float, text: str, style: str = "", turned: bool = False) -> str:
    turn = f' transform="rotate(-90 {x:g} {y:g})"' * turned
    return f'<text x="{x:g}" y="{y:g}" class="{style}"{turn}>{escape(text)}</text>'


def ribbon(
    top: tuple[float, float], bottom: tuple[float, float], y: float, height: float, colour: str
) -> str:
    """It joins two spans of x."""
    corners = ((top[0], y), (top[1], y), (bottom[1], y + height), (bottom[0], y + height))
    return f'<polygon points="{" ".join(f"{x:g},{y:g}" for x, y in corners)}" class="{colour}"/>'


def svg(shapes: Iterable[str], height: float, zoom: float = 1) -> str:
    size = f'width="{WIDTH * zoom:g}" height="{height * zoom:g}" viewBox="0 0 {WIDTH} {height:g}"'
    card = f'<rect x=".5" y=".5" width="{WIDTH - 1}" height="{height - 1:g}" rx="6"/>'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><style>{THEMES}{_STYLE}</style>'
    return "\n".join([head, card, *shapes, "</svg>\n"])
