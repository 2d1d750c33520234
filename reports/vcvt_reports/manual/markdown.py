"""Pages as the Markdown that both a git host and Sphinx read."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence

from vcvt_reports.manual.document import Block, Bullets, Code, Figure, Heading, Note, Page, Table

PAGE_LINK = re.compile(r"\[([^\[\]]*)\]\(/([^)#]*)(#[^)]*)?\)")


def reference_files(pages: Sequence[Page]) -> dict[str, bytes]:
    """The pages and their pictures, by path."""
    from vcvt_reports.manual.pictures.plots import draw

    files = {page.path: linked_markdown(page) for page in pages}
    for picture in (picture for page in pages for picture in page.pictures):
        files[picture.path] = picture.content if isinstance(picture.content, str) else draw(picture.content)
    return {path: text.encode() for path, text in files.items()}


def linked_markdown(page: Page) -> str:
    def relative(link: re.Match[str]) -> str:
        path = posixpath.relpath(link[2], posixpath.dirname(page.path) or ".")
        return f"[{link[1]}]({path}{link[3] or ''})"

    return PAGE_LINK.sub(relative, _markdown(page.title, page.blocks))


def standalone_markdown(page: Page) -> str:
    """With no link to another file."""
    return PAGE_LINK.sub(r"\1", _markdown(page.title, without_pictures(page)))


def without_pictures(page: Page) -> Iterator[Block]:
    for block in page.blocks:
        if not isinstance(block, Figure):
            yield block
        elif block.facts:
            yield block.facts


def _markdown(title: str, blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, [Heading(title, 1), *blocks])) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {text}"
        case Note(text):
            return f"> {text}"
        case Bullets(items):
            return "\n".join(f"- {item}" for item in items)
        case Code(language, text):
            return f"```{language}\n{text}\n```"
        case Table(header, rows):
            return "\n".join([_row(header), "|" + "---|" * len(header), *map(_row, rows)])
        case Figure(pictures):
            return "\n".join(f"![{picture.alt}](/{picture.path})" for picture in pictures)
        case _:
            return block


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
