"""The committed reference is current, and its links hold."""

import re

from reference_kit import REFERENCE, STALE, read
from vcvt_reports.manual.contents import all_pages
from vcvt_reports.manual.pictures.plots import fingerprint


def test_the_committed_copy_is_current():
    pages = all_pages()
    drawn = {picture.path: picture.content for page in pages for picture in page.pictures}
    expected = {page.path: page.markdown for page in pages} | drawn
    found = {path.relative_to(REFERENCE).as_posix(): path for path in REFERENCE.rglob("*.*")}
    assert found.keys() - {".vcvt-markdown"} == expected.keys(), STALE
    for path, content in expected.items():
        assert read(path) == content if isinstance(content, str) else fingerprint(content) in read(path), (
            f"{path}: {STALE}"
        )
    assert sum(path.stat().st_size for path in found.values()) < 4 << 20


def test_links_and_pictures_resolve_as_on_a_git_host():
    for page in REFERENCE.rglob("*.md"):
        for text, path, anchor in re.findall(r"\[([^\[\]]*)\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
            content = read(page.parent / path if path else page)
            assert text, page
            headings = re.findall(r"^#+ (.*)", content.lower(), re.MULTILINE)
            assert not anchor or anchor in (each.replace(" ", "-") for each in headings), (page, path, anchor)
