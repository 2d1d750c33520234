"""Blocks as HTML, for a notebook or as a page that needs no script and no other file."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from vcvt.document.blocks import (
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
    Inline,
    Lines,
    Note,
    Paragraph,
    Strong,
    Table,
    Text,
    Verdict,
    inlines,
    plain_text,
)
from vcvt.document.markdown import to_markdown
from vcvt.text import printable

_SHORT_CODE = 32  # characters; longer code, and a path, may break in a table's cell
_PAGE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<a class="skip" href="#main">Skip the menu</a>
<nav aria-label="Contents">
{contents}
</nav>
<main id="main">
{body}
</main>
</body>
</html>
"""
_NOTEBOOK_STYLE = (
    ".vcvt p{white-space:pre-wrap}.vcvt :is(th,td){padding:.2em .6em;text-align:left}"
    ".vcvt dl{display:grid;grid-template-columns:max-content auto;gap:0 1em}.vcvt .number{text-align:right}"
    ".vcvt :is(dt,dd){float:none;width:auto;margin:0}.vcvt .faint{opacity:.7}"
    ".vcvt strong.good,.vcvt .good h2{color:#2a9152}.vcvt strong.bad,.vcvt .bad h2{color:#d8453c}"
)


def to_notebook_html(blocks: Iterable[Block]) -> str:
    return f'<div class="vcvt"><style>{_NOTEBOOK_STYLE}</style>\n{_body(blocks)}\n</div>'


def to_html_page(title: str, blocks: Sequence[Block], style: str) -> str:
    """With a list of its contents, and `style` as its CSS."""
    contents = []
    for place, block in enumerate(blocks):
        if isinstance(block, Verdict):
            contents.append(_tag("a", "Verdict", href="#"))
        elif isinstance(block, Heading) and block.level in (2, 3):
            classes = "minor" if block.level == 3 else None
            contents.append(_tag("a", _text(block.text), classes, href=f"#part-{place}"))
    return _PAGE.format(title=_text(title), style=style, contents="\n".join(contents), body=_body(blocks))


def _body(blocks: Iterable[Block]) -> str:
    return "\n".join(part for place, block in enumerate(blocks) for part in _parts(block, place))


def _parts(block: Block, place: int) -> Iterator[str]:
    match block:
        case Article():
            from markdown_it import MarkdownIt  # here, since `import vcvt` should be quick

            yield MarkdownIt().enable("table").render(to_markdown([block]))
        case Heading(level, text):
            yield _tag(f"h{level}", _text(text), id=f"part-{place}")
        case Verdict(tone, title, lines):
            yield _nest(
                "section", [_tag("h2", _text(title)), _body(map(Paragraph, lines))], f"verdict {tone}"
            )
        case Paragraph(text) | str(text):
            yield _tag("p", _text(text))
        case Note(text):
            yield _tag("blockquote", _text(text))
        case Footer(text):
            yield _tag("footer", _text(text))
        case Bullets(items) | Cautions(items) if items:
            yield _nest("ul", (_tag("li", _text(item)) for item in items), type(block).__name__.lower())
        case Facts(rows) if rows:
            yield _nest("dl", (f"<dt>{_text(label)}:</dt> <dd>{_text(value)}</dd>" for label, value in rows))
        case Table() as table if table.header or table.rows:
            yield _table(table)
        case Figure(_, Table() as facts):
            yield _table(facts)
        case Command(line):
            yield _tag("pre", _tag("code", _text(line)))
        case CodeBlock(_, text):
            yield _tag("pre", _tag("code", "\n".join(map(_text, text.splitlines()))))
        case Lines(lines) if lines:
            yield _tag("pre", "\n".join(map(_text, lines)))
        case Details(title, blocks):
            yield _nest("details", [_tag("summary", _text(title)), _body(blocks)])


def _table(table: Table) -> str:
    """A cell carries its column's title, which a narrow screen shows beside it."""

    def classes(column: int) -> str | None:
        return "number" if column in table.numbers else None

    def cell(column: int, text: Text) -> str:
        label = {"data-label": plain_text(table.header[column])} if table.header else {}
        return _tag("td", _tag("span", _text(text)), classes(column), **label)

    titles = [_tag("th", _text(title), classes(column)) for column, title in enumerate(table.header)]
    rows = (_nest("tr", (cell(*each) for each in enumerate(row))) for row in table.rows)
    return _nest("table", [_tag("thead", _nest("tr", titles)) if titles else "", _nest("tbody", rows)])


def _text(text: Text) -> str:
    return "".join(map(_inline, inlines(text)))


def _inline(part: Inline) -> str:
    text = escape(plain_text(part), quote=False)
    match part:
        case Code():
            return _tag("code", text, "long" if len(part.text) > _SHORT_CODE or "/" in part.text else None)
        case Strong(_, tone):
            return _tag("strong", text, tone and f"badge {tone}")
        case Faint():
            return _tag("span", text, "faint")
    return text


def _nest(name: str, children: Iterable[str], classes: str | None = None) -> str:
    return _tag(name, "\n".join(["", *children, ""]), classes)


def _tag(name: str, html: str, classes: str | None = None, **attributes: str) -> str:
    pairs = {"class": classes, **attributes}.items()
    written = "".join(f' {key}="{escape(printable(value))}"' for key, value in pairs if value)
    return f"<{name}{written}>{html}</{name}>"
