"""The three writers of the one document model."""

from typing import get_args

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from vcvt.document import (
    Article,
    Block,
    Bullets,
    Cautions,
    Code,
    CodeBlock,
    Command,
    Details,
    Facts,
    Faint,
    Figure,
    Footer,
    Heading,
    Lines,
    Note,
    Paragraph,
    Picture,
    Strong,
    Table,
    Verdict,
    to_markdown,
    to_notebook_html,
    to_terminal,
)

MARKUP = "<img src=x> [red]a[/red] [b](/c.md) **d** `e` | &amp; \x1b[2J"
SHOWN = MARKUP.replace("\x1b", r"\x1b")
BLOCKS = [
    MARKUP,
    *(kind(MARKUP) for kind in (Paragraph, Note, Footer, Command)),
    *(Paragraph(kind(MARKUP)) for kind in (Code, Strong, Faint)),
    *(kind([MARKUP]) for kind in (Lines, Bullets, Cautions)),
    Heading(2, MARKUP),
    Verdict("bad", "FAIL", [MARKUP]),
    Facts([("label", MARKUP)]),
    Table([MARKUP], [["cell"]]),
    Table((), [[MARKUP]]),
    CodeBlock("text", f"```\n{MARKUP}"),
    Details("More", [MARKUP]),
    Figure([Picture("name", "alt", None)], Table(["title"], [[MARKUP]])),
    Article("Title", [Paragraph(Code(MARKUP))]),
]


def test_every_kind_of_block_is_tried():
    assert set(map(type, BLOCKS)) == set(get_args(Block))


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: type(block).__name__)
def test_text_stays_text_in_every_writer(block):
    assert SHOWN in to_terminal([block])
    for html in (to_notebook_html([block]), MarkdownIt().enable("table").render(to_markdown([block]))):
        soup = BeautifulSoup(html, "html.parser")
        assert (SHOWN in soup.get_text(), soup.select("img, a")) == (True, [])


def test_an_article_links_to_other_pages_only_where_it_lies_among_them():
    figure = Figure([Picture("bits", "The bits", None)], Table(["Bits"], [["7:0"]]))
    article = Article("Title", ["**See** [`x`](/b/c.md#d) and [e](https://example.com).", figure])
    assert to_markdown([article], "a/page.md") == (
        "# Title\n\n**See** [`x`](../b/c.md#d) and [e](https://example.com).\n\n![The bits](../pictures/bits.svg)\n"
    )
    assert to_markdown([article]) == (
        "# Title\n\n**See** `x` and [e](https://example.com).\n\n| Bits |\n|---|\n| 7:0 |\n"
    )
    assert to_terminal([article]) == (
        "Title\n\nSee x and e [1].\n\n  Bits\n  ----\n  7:0\n\nSources\n-------\n\n[1] https://example.com"
    )
