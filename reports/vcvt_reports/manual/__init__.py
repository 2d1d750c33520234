"""The instruction reference: pages computed from the tables, the model and the shipped vectors."""

from vcvt_reports.manual.document import Block, Bullets, Code, Heading, Note, Page, Table
from vcvt_reports.manual.folder import write_markdown
from vcvt_reports.manual.lookup import pages_named
from vcvt_reports.manual.markdown import PAGE_LINK, standalone_markdown, without_pictures
from vcvt_reports.manual.site import write_site

__all__ = [
    "PAGE_LINK",
    "Block",
    "Bullets",
    "Code",
    "Heading",
    "Note",
    "Page",
    "Table",
    "pages_named",
    "standalone_markdown",
    "without_pictures",
    "write_markdown",
    "write_site",
]
