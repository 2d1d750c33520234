"""A document as one page, which needs no script and no other file."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from vcvt.document import Document, inlines
from vcvt.text import printable


def to_html(document: Document) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "inlines": inlines,
        "printable": printable,
        "kind": lambda each: type(each).__name__,
    }
    return environment.get_template("report.html.jinja").render(document=document)
