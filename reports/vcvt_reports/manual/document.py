"""What a page is made of. Text is inline Markdown, whose links to other pages start with a slash."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from vcvt.isa import Target

_Fact = TypeVar("_Fact", bound=Hashable)


class Heading(NamedTuple):
    text: str
    level: int = 2


class Note(NamedTuple):
    text: str


class Bullets(NamedTuple):
    items: Sequence[str]


class Code(NamedTuple):
    language: str
    text: str


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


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


class Picture(NamedTuple):
    name: str
    alt: str
    content: str | Plot  # SVG, or what to draw it from

    @property
    def path(self) -> str:
        return f"pictures/{self.name}.svg"


class Figure(NamedTuple):
    """Pictures that stand side by side where there is room, and their facts for a terminal."""

    pictures: Sequence[Picture]
    facts: Table | None = None


Block = str | Heading | Note | Bullets | Code | Table | Figure


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    blocks: Sequence[Block]
    names: Sequence[str] = ()  # what a search finds it by, besides its title
    children: Mapping[str, Sequence["Page"]] = field(default_factory=dict)  # by caption

    @property
    def link(self) -> str:
        return f"[{self.title}](/{self.path})"

    @property
    def pictures(self) -> list[Picture]:
        return [picture for block in self.blocks if isinstance(block, Figure) for picture in block.pictures]

    def walk(self) -> Iterator["Page"]:
        yield self
        for children in self.children.values():
            for child in children:
                yield from child.walk()


def alike(targets: Iterable[Target], fact: Callable[[Target], _Fact]) -> dict[_Fact, list[Target]]:
    """The targets that share each fact."""
    groups: dict[_Fact, list[Target]] = {}
    for target in targets:
        groups.setdefault(fact(target), []).append(target)
    return groups
