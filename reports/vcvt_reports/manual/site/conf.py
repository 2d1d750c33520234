"""Sphinx's settings."""

from sphinx.application import Sphinx

from vcvt.version import __version__

project = html_title = "vcvt"
release = __version__
extensions = ["myst_parser"]
myst_heading_anchors = 4
smartquotes = False  # they would turn --arch into a dash

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["vcvt.css"]
html_favicon = "static/icon.svg"
html_copy_source = html_show_copyright = html_use_index = False
html_show_search_summary = False  # it fetches each page, which file:// forbids


def _add_search_scripts(app: Sphinx, page: str, *_: object) -> None:
    if page == "search":
        app.add_js_file("destinations.js")
        app.add_js_file("numbers.js")


def setup(app: Sphinx) -> None:
    app.add_crossref_type("reference-name", "reference-name", objname="name")
    app.connect("html-page-context", _add_search_scripts)
