"""A page of the reference, and the files that pages make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from vcvt.document import Article, Block, Figure, Picture, to_markdown
from vcvt_reports.manual.pictures.plots import Plot, draw


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    blocks: Sequence[Block]  # an article's, so its strings are Markdown
    names: Sequence[str] = ()  # what a search finds it by, besides its title
    children: Mapping[str, Sequence["Page"]] = field(default_factory=dict)  # by caption

    @property
    def link(self) -> str:
        return f"[{self.title}](/{self.path})"

    @property
    def article(self) -> Article:
        return Article(self.title, self.blocks)

    @property
    def markdown(self) -> str:
        return to_markdown([self.article], self.path)

    @property
    def pictures(self) -> list[Picture]:
        return [picture for block in self.blocks if isinstance(block, Figure) for picture in block.pictures]

    def walk(self) -> Iterator["Page"]:
        yield self
        for children in self.children.values():
            for child in children:
                yield from child.walk()


def reference_files(pages: Sequence[Page]) -> dict[str, bytes]:
    """The pages and their pictures, by path."""
    files = {page.path: page.markdown for page in pages}
    for picture in (picture for page in pages for picture in page.pictures):
        files[picture.path] = (
            draw(picture.content) if isinstance(picture.content, Plot) else str(picture.content)
        )
    return {path: text.encode() for path, text in files.items()}
