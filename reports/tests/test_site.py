"""The site, built once, in headless Chromium; and how it is written into a folder."""

import fcntl
import io
import os
import re
import shutil
import subprocess
import sys
import zlib
from html import unescape
from itertools import product
from urllib.parse import unquote, urlsplit

import numpy as np
import pytest
from hatchling.builders.wheel import WheelBuilder
from matplotlib.image import imread

import vcvt
from reference_kit import REFERENCE, arches_of, first_element
from vcvt import VcvtError
from vcvt.asm import compose, to_text
from vcvt.isa import CONVERSIONS, FORMATS, INSTRUCTIONS, Role, find_target, float_bits, ones
from vcvt_reports.manual import write_reference
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.site.project import manual_files
from vcvt_reports.manual.writing import replace_files
from vcvt_vectors.planning import source_name

ROOT, PACK = REFERENCE.parents[1], "instructions/v_cvt_pk_fp8_f32"
# Each row of a box's answer: its targets, and then the text of each cell.
ROWS = """[...document.querySelectorAll("#try-answer tbody tr")].map(row => [
    row.querySelector("b").textContent,
    ...[...row.cells].map(cell => [...cell.children].map(line => line.textContent).join("\\n")),
])"""
# One page of each shape, and those with the longest names and the widest tables.
SAMPLE = (
    *(
        "index",
        "reference",
        "saturation",
        "docs/commands",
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
    # Leaving a page aborts what it still loads, such as its icon.
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or faults.append(request.url))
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
    for path in ROOT.glob("docs/*.md"):
        assert f'href="docs/{path.stem}.html"' in pages[site / "index.html"]
    for each in CONVERSIONS:
        assert ('<input id="try-input"' in pages[site / f"instructions/{each.name}.html"]) == each.converts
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
            target = path.parent / unquote(link.path) if link.path else path
            assert target.is_file(), (path, address)
            assert not link.fragment or f'id="{link.fragment}"' in pages[target.resolve()], (path, address)


def test_a_small_site_has_its_links_and_its_search(tmp_path, monkeypatch):
    child = Page("formats/one.md", "One format", ["Its text."], names=["HIP_R_ONE"])
    first = Page("README.md", "First", [child.link], children={"Formats": [child]})
    monkeypatch.setattr("vcvt_reports.manual.writing.all_pages", lambda: list(first.walk()))
    (tmp_path / "README.md").write_text(
        "# Front\n\n| Part | Pages |\n|---|---|\n| Tasks: all | [A guide](docs/guide.md) |\n"
    )
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "guide.md").write_text(
        "# Guide\n\n[It](../reports/reference/formats/one.md#one-format)"
    )
    monkeypatch.setattr("vcvt_reports.manual.site.project.PROJECT", tmp_path)
    assert 'href="formats/one.html"' in write_reference(tmp_path).read_text(encoding="utf-8")
    assert "Its text." in (tmp_path / "formats" / "one.html").read_text(encoding="utf-8")
    assert "../formats/one.html#one-format" in (tmp_path / "docs" / "guide.html").read_text(encoding="utf-8")
    assert '"caption-text">Tasks: all<' in (tmp_path / "index.html").read_text(encoding="utf-8")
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
        *((each, f"{PACK}.html") for each in ("300.0", "1000", "-1.5e-3", "0x43960000")),
        *(
            (each, f"{PACK}.html")
            for each in ("__builtin_amdgcn_cvt_pk_fp8_f32", "llvm.amdgcn.cvt.pk.fp8.f32")
        ),
        ("cvt_pk_fp8_f32", f"{PACK}.html"),
        ("llvm.amdgcn.cvt.scalef32.pk.f32.fp4", "instructions/v_cvt_scalef32_pk_f32_fp4.html"),
        ("0x7e", "instructions/v_cvt_f32_fp8.html"),
        ("0x3c00", "instructions/v_cvt_f32_f16.html"),
        ("e8m0", "formats.html"),
        ("e4m3fnuz", "formats/fp8-fnuz.html"),
        ("e4m3", "formats/fp8-ocp.html"),
        ("bf16", "formats/bf16.html"),
        ("fp4", "formats/fp4.html"),
        *((each, "mi300-to-mi350.html") for each in ("porting", "migration")),
        *((each, "saturation.html") for each in ("saturate", "setreg", "fmed3", "satfinite", "FP16_OVFL")),
        ("tutorial", "docs/tutorial.html"),
        ("reading guide", "docs/reading-guide.html"),
    ],
)
def test_search_finds_the_right_page_first(visit, query, expected):
    page = visit("index")
    page.get_by_placeholder("Search").fill(query)
    page.keyboard.press("Enter")
    page.locator("ul.search a").first.click()
    page.wait_for_url(lambda address: "search.html" not in address)
    assert urlsplit(page.url).path.endswith(f"/{expected}")


def answers(page):
    """By target: the input, and the results without and with FP16_OVFL, each as its cell's text."""
    rows = page.evaluate(ROWS)
    return {title: cells for titles, *cells in rows for title in titles.split(", ")}


def test_a_searched_value_arrives_in_the_box_with_its_evidence(visit):
    page = visit("index")
    page.get_by_placeholder("Search").fill("300.0")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="300.0 in v_cvt_pk_fp8_f32").press("Enter")
    page.locator("#try-answer table").wait_for()
    found = answers(page)
    assert found["gfx942"][1:] == [
        "0x80 (NaN)\nOverflow\nA vendor's test expects this step",
        "0x7f (240)\nOverflow with FP16_OVFL\nRests on the model alone",
    ]
    assert found["gfx950"][1].startswith("0x79 (288)\n")
    page.locator("#try-input").fill("inf")
    assert answers(page)["gfx942"][2].endswith("Open question: pk-infinity")
    assert answers(page)["gfx1201"][2].endswith("A published capture shows this step")


@pytest.mark.parametrize(
    ("name", "typed", "said"),
    [
        (PACK, "<b id=typed>1</b>", "“<b id=typed>1</b>” is not a number"),
        (PACK, "1,5", "is not a number"),
        (PACK, "0x100000000", "does not fit in the input's 32 bits"),
        (PACK, " \N{MINUS SIGN}1_000.0f ", "Input 0xc47a0000 (-1000)"),
        (PACK, "-0", "Input 0x80000000 (-0)"),
        (PACK, "-NaN", "Input 0xffc00000 (NaN)"),
        (PACK, "1e99", "(Inf), since f32 cannot hold that number"),
        ("instructions/v_cvt_pk_fp8_f16", "0.1", "Input 0x2e66 (0.0999755859375), since f16 cannot hold"),
        ("instructions/v_cvt_f32_fp8", "300", "Input 0x79 (288), since fp8 OCP cannot hold"),
        ("instructions/v_cvt_f32_fp8", "0x100", "does not fit in the input's 8 bits"),
    ],
)
def test_the_box_reads_what_people_type_and_keeps_it_text(visit, name, typed, said):
    page = visit(name, width=360)
    page.locator("#try-input").fill(typed)
    assert said in page.locator("#try-answer").inner_text()
    assert page.locator("#typed").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_every_box_shows_what_executing_gives(visit, site):
    """One page's script answers with the data of each page in turn, since loading them all takes minutes."""
    page = visit(PACK)
    script = f"""([data, texts]) => texts.map(text => {{
        document.getElementById("try-answer").replaceChildren(answer(JSON.parse(data), text));
        return {ROWS};
    }})"""
    for instruction in (each for each in CONVERSIONS if each.converts):
        html = (site / f"instructions/{instruction.name}.html").read_text(encoding="utf-8")
        data, width = unescape(re.search('data-rows="(.*?)"', html)[1]), instruction.sources[0].element_width
        inputs = [ones(width - 1), 1 << width - 1, zlib.crc32(instruction.name.encode()) >> 32 - width]
        inputs += [{32: 0x43FA0000, 16: 0x5FD1}.get(width, 3)]
        for bits, rows in zip(inputs, page.evaluate(script, [data, list(map(hex, inputs))]), strict=True):
            titles = [title for row in rows for title in row[0].split(", ")]
            assert sorted(each for each in titles if "clamp" not in each) == sorted(arches_of(instruction))
            for on, source, *cells in rows:
                fmt = next(each for each in FORMATS if f" to {each.name}\n" in source)
                for title, (setting, cell) in product(
                    on.split(", "), zip(("", "FP16_OVFL"), cells, strict=True)
                ):
                    code = first_element(instruction, title.split()[0], bits, setting, "clamp" in title)
                    shown, value = re.match(r"(\w+) \((.*)\)", cell).groups()
                    assert int(shown, 16) == code, (instruction.name, title, hex(bits), setting)
                    assert repr(np.float32(value)) == repr(np.float32(fmt.value(code)))


@pytest.mark.parametrize(
    "name",
    [
        *("v_cvt_pk_fp8_f32", "v_cvt_sr_bf8_f32", "v_cvt_f16_f32", "v_cvt_pk_bf16_f32", "v_cvt_sr_f16_f32"),
        *("v_cvt_f32_f16", "v_cvt_f32_bf16", "v_cvt_pk_bf8_f16", "v_cvt_scalef32_pk_fp4_bf16"),
    ],
)
def test_a_boxs_tables_are_the_model_at_every_edge(visit, name):
    """Every 16-bit input; or f32 inputs at, and next to, each place where a result could change."""
    instruction, page = INSTRUCTIONS[name], visit(f"instructions/{name}")
    width, target = instruction.sources[0].element_width, find_target(arches_of(instruction)[0])
    low = 12 if instruction.result.format == "f16" else 15
    inputs = np.arange(1 << 16, dtype=np.uint32)
    if width == 32:
        inputs = (
            np.arange(1 << 32 - low, dtype=np.uint32)[:, None] << low | np.uint32([0, 1, ones(low)])
        ).ravel()
    statement = compose(instruction, target)
    given = {
        source_name(statement, at): {Role.DATA: inputs, Role.SEED: 0, Role.SCALE: float_bits(1.0)}[each.role]
        for at, each in enumerate(instruction.sources)
    }
    script = """([count, low, mode]) => {
        const { table } = JSON.parse(document.querySelector(".try").dataset.rows)[0].modes[mode];
        const input = (at) => (low ? Math.floor(at / 3) * 2 ** low + [0, 1, 2 ** low - 1][at % 3] : at);
        return Array.from({ length: count }, (_, at) => lookUp(table, input(at)).code).join(" ");
    }"""
    for mode in (0, 1):
        found = np.array(page.evaluate(script, [len(inputs), low * (width == 32), mode]).split(), np.uint32)
        written = vcvt.execute(to_text(statement), target.name, given, mode=0xF0 | mode << 23)["v0"]
        assert (found == written & ones(instruction.result.element_width)).all()


def test_the_keyboard_reaches_the_box(visit):
    page = visit(PACK, width=360)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # skips to the content
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.id") == "try-input":
            break
    page.keyboard.type("448")
    assert answers(page)["gfx950"][1].startswith("0x7e (448)")


def test_the_keyboard_opens_the_menu_on_a_phone(visit):
    page = visit("saturation", width=360)
    page.get_by_placeholder("Search").focus()
    page.wait_for_function("document.activeElement.getBoundingClientRect().left >= 0")
    page.keyboard.type("e8m0\n")
    page.wait_for_url("**/search.html?q=e8m0*")


def test_a_code_keeps_its_labels_on_a_phone(visit):
    page = visit("formats/bf8-fnuz", width=360)
    cell = page.locator("#values tr", has_text="0x7c").locator("td").nth(3)
    cell.scroll_into_view_if_needed()
    is_on_top = "at => { const box = at.getBoundingClientRect(); return at.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)); }"
    page.locator("#values .table-wrapper").evaluate(
        "at => at.scrollIntoView({block: 'center', behavior: 'instant'})"
    )
    for each in (
        cell,
        page.locator("#values th", has_text="+2"),
        page.locator("#values td", has_text="0x7c"),
    ):
        assert each.evaluate(is_on_top)
    assert (
        len(set(page.evaluate("[...document.querySelectorAll('#values td')].map(at => at.offsetHeight)")))
        <= 2
    )


def test_the_sidebar_keeps_each_name_whole(visit):
    page = visit("instructions/v_cvt_scalef32_sr_pk32_bf6_bf16")
    links = page.locator(".sidebar-tree li.current li a:visible")
    sizes = links.evaluate_all("all => all.map(at => [at.offsetHeight, at.scrollWidth - at.clientWidth])")
    assert len(sizes) > 10
    assert {tuple(each) for each in sizes} == {(sizes[0][0], 0)}


@pytest.mark.exhaustive
def test_a_wheel_carries_the_manual_and_the_files_that_it_links_to(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    shutil.unpack_archive(wheel, tmp_path, "zip")
    script = "import vcvt_reports.manual.site.project as it; print(it.PROJECT, *it.manual_files(), sep='\\n')"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines() == [str(tmp_path / "vcvt_reports" / "project"), *manual_files()]


def test_pictures_follow_the_theme_and_its_switch(visit):
    def is_dark(page):
        return imread(io.BytesIO(page.locator("article img").first.screenshot()))[..., :3].mean() < 0.5

    for name in ("reference", "stochastic-rounding"):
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
