"""The site, built once, in headless Chromium; and how it is written into a folder."""

import fcntl
import io
import os
import re
import sys
from html import unescape
from urllib.parse import urlsplit

import pytest
from matplotlib.image import imread

from vcvt import VcvtError
from vcvt.isa import CONVERSIONS
from vcvt_reports.manual import write_reference
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.writing import replace_files

# One page of each shape, and those with the longest names and the widest tables.
SAMPLE = (
    *(
        "index",
        "scaled-narrowing",
        "mi300-to-mi350",
        "mi350-to-gfx1250",
        "stochastic-rounding",
        "support",
        "questions",
        "evidence",
    ),
    *(
        "formats/bf8-fnuz",
        "gpus/gfx1250",
        "instructions/v_cvt_scale_pk16_bf16_bf6",
        "instructions/v_cvt_f16_f32",
        "instructions/v_cvt_scalef32_sr_pk32_bf6_bf16",
    ),
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Workers of pytest-xdist share one build."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "the site #1"
    with folder.with_name("site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            assert write_reference(folder) == folder / "index.html"
    return folder


@pytest.fixture(scope="module")
def browser(chromium):
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser, site):
    """A console error, a failed request, or one that leaves the folder fails the test."""
    faults, page = [], browser.new_page(offline=True)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("requestfailed", lambda request: faults.append(request.url))
    page.on("request", lambda request: request.url.startswith(site.as_uri()) or faults.append(request.url))

    def go(name, width=1300, scheme="light"):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        page.goto((site / f"{name}.html").as_uri())
        return page

    yield go
    page.close()
    assert faults == []


@pytest.mark.exhaustive
def test_every_link_and_resource_is_in_the_folder(site):
    pages = {path: path.read_text(encoding="utf-8") for path in site.rglob("*.html")}
    assert {path.stem for path in pages} >= {each.name for each in CONVERSIONS}
    for path, text in pages.items():
        assert "xref myst" not in text, f"{path} has a link that Sphinx could not resolve"
        assert all('alt=""' not in each and "alt=" in each for each in re.findall(r"<img [^>]*>", text))
        for tag, address in set(
            re.findall(r'<(a|img|link|script|form) [^>]*?(?:href|src|action)="([^"]*)"', text)
        ):
            link = urlsplit(unescape(address))
            if link.scheme or link.netloc:
                assert tag == "a", (path, address)
                continue
            target = path.parent / link.path if link.path else path
            assert target.is_file(), (path, address)
            assert not link.fragment or f'id="{link.fragment}"' in pages[target.resolve()], (path, address)


def test_a_small_site_has_its_links_and_its_search(tmp_path, monkeypatch):
    child = Page("formats/one.md", "One format", ["Its text."], names=["HIP_R_ONE"])
    first = Page("README.md", "First", [child.link], children={"Formats": [child]})
    monkeypatch.setattr("vcvt_reports.manual.writing.all_pages", lambda: list(first.walk()))
    assert 'href="formats/one.html"' in write_reference(tmp_path).read_text(encoding="utf-8")
    assert "Its text." in (tmp_path / "formats" / "one.html").read_text(encoding="utf-8")
    assert "HIP_R_ONE" in (tmp_path / "searchindex.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", SAMPLE)
def test_a_page_fits_a_phone_and_shows_its_pictures(visit, name):
    page = visit(name, width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("[...document.images].every(each => each.naturalWidth && each.width <= 360)")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("v_cvt_sr_bf8_f32", "instructions/v_cvt_sr_bf8_f32.html"),
        ("2xpk16_bf6", "instructions/v_cvt_scalef32_2xpk16_bf6_f32.html"),
        ("cvt_sr_fp8_f32_e5m3", "instructions/v_cvt_sr_fp8_f32.html"),
        ("PRNG", "instructions/v_prng_b32.html"),
        ("HIP_R_8F_E5M2_FNUZ", "formats/bf8-fnuz.html"),
        ("mi325", "gpus/gfx942.html"),
        ("sr-subnormal", "questions.html"),
    ],
)
def test_search_finds_a_page_by_a_part_of_its_name(visit, query, expected):
    page = visit("index")
    page.get_by_placeholder("Search").fill(query)
    page.keyboard.press("Enter")
    page.get_by_text("Search finished").wait_for()
    page.locator("ul.search a").first.click()
    page.wait_for_url(f"**/{expected}*")


def test_pictures_follow_the_theme_and_its_switch(visit):
    def is_dark(page):
        return imread(io.BytesIO(page.locator("article img").first.screenshot()))[..., :3].mean() < 0.5

    for name in ("index", "stochastic-rounding"):
        assert is_dark(visit(name, scheme="dark"))
        page = visit(name)
        assert not is_dark(page)
    page.locator("button.theme-toggle:visible").click()
    assert is_dark(page)


def test_a_rebuild_removes_our_stale_files_and_none_of_the_users(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    replace_files(tmp_path, {"a.html": b"1", "gone/b.html": b"2", "edited.html": b"3"}, ".record")
    (tmp_path / "edited.html").write_text("mine too")
    replace_files(tmp_path, {"a.html": b"new"}, ".record")
    left = {path.name: path.read_text() for path in tmp_path.iterdir() if path.name != ".record"}
    assert left == {"notes.txt": "mine", "edited.html": "mine too", "a.html": "new"}


@pytest.mark.parametrize("was_ours", [False, True])
def test_a_users_file_in_the_way_stops_it_before_any_change(tmp_path, was_ours):
    replace_files(tmp_path, {"old.html": b"0"} | ({"index.html": b"1"} if was_ours else {}), ".record")
    (tmp_path / "index.html").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(VcvtError, match=r"index\.html was edited, or not written by this command"):
        replace_files(tmp_path, {"a.html": b"2", "index.html": b"3"}, ".record")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_record_cannot_remove_a_file_outside_its_folder(tmp_path):
    folder = tmp_path / "site"
    replace_files(folder, {"a": b"1"}, ".record")
    (tmp_path / "a").write_text("1")
    (folder / ".record").write_text((folder / ".record").read_text().replace("  a", "  ../a"))
    replace_files(folder, {}, ".record")
    assert (tmp_path / "a").exists()


@pytest.mark.parametrize(("markdown", "module"), [(False, "furo"), (True, "matplotlib")])
def test_bad_setups_are_refused_with_the_fix(tmp_path, monkeypatch, markdown, module):
    (tmp_path / "file").touch()
    with pytest.raises(VcvtError, match="file is not a folder"):
        write_reference(tmp_path / "file", markdown=markdown)
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(VcvtError, match=rf"needs {module}; .*vcvt\[report\]"):
        write_reference(tmp_path / "new", markdown=markdown)
    assert not (tmp_path / "new").exists()
