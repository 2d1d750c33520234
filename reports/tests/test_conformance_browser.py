"""The first screen of a report, its menu and its colours, in headless Chromium."""

from contextlib import chdir
from pathlib import Path

import pytest

from report_kit import PACK, planned, quick_files, recorded, with_case, write_capture
from vcvt_reports import write_report

PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
# What each first screen must hold.
FIRST_SCREENS = {
    "pass": ["PASS (simulator): no mismatch", "qualifies no hardware", "Quick capture."],
    "fail": [
        *("FAIL (simulator): 3 mismatches", "qualifies no hardware", "v_cvt_pk_bf8_f32", "Inf stays Inf"),
        *("0x7f800000 (inf)", "0xdead8080", "0xdeadff7f", "vcvt check fail --rule pk-infinity=keep"),
    ],
    "wide": [
        *("FAIL (simulator)", "gfx1250", "v_cvt_scale_pk8_f16_fp8", "scale of a lane", "0x44004400"),
        *("0x50005000", "vcvt check wide --rule scale-sel-layout=own-lane"),
    ],
    "incomplete": ["INCOMPLETE (simulator)", f"incomplete/{PACK}.yaml", "vcvt capture -o incomplete-again"],
    "node": [
        *("FAIL (simulator)", "1 of 8 captures stands out", PACK, "0xdead4841", "0xdead4840"),
        "vcvt diff node/device-5 node/device-0",
    ],
}
WHOLLY_IN_VIEW = """() => [...document.querySelectorAll("main :is(h2, p, dd, li, pre)")]
    .filter(each => each.getBoundingClientRect().bottom <= innerHeight).map(each => each.innerText).join(" ")"""
COLOURS = """() => [...document.querySelectorAll("nav a, main :is(h1, h2, p, dt, code, strong, th)")].map(each => {
    let behind = each;
    while (getComputedStyle(behind).backgroundColor == "rgba(0, 0, 0, 0)") behind = behind.parentElement;
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    return [getComputedStyle(each).color, getComputedStyle(behind).backgroundColor].map(colour => {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    });
})"""


@pytest.fixture(scope="module")
def reports(chromium, tmp_path_factory):
    folder, probes = tmp_path_factory.mktemp("reports"), quick_files("gfx942")
    lanes = [each for each in planned("gfx1250")["probes"] if each.probe == "scale-sel-layout"]
    with chdir(folder):
        write_capture(Path("pass"), probes)
        keeps_inf = quick_files("gfx942", rules={"pk-infinity": "keep"})
        write_capture(Path("fail"), with_case(keeps_inf, "probes", flip=1))
        own_lane = recorded(lanes, "gfx1250", {"scale-sel-layout": "own-lane"})
        write_capture(Path("wide"), {"probes": own_lane}, "gfx1250")
        write_capture(Path("incomplete"), probes | {PACK: probes["probes"][:1]})
        Path(f"incomplete/{PACK}.yaml").unlink()
        for card in range(8):
            write_capture(Path(f"node/device-{card}"), with_case(probes, "probes", flip=int(card == 5)))
        return {name: (folder / write_report(name, f"{name}-report").files[0]) for name in FIRST_SCREENS}


@pytest.fixture(scope="module")
def visit(chromium, reports):
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )
        page = browser.new_page(offline=True)

        def go(name, screen, scheme="light"):
            page.goto("about:blank")
            page.set_viewport_size(screen)
            page.emulate_media(color_scheme=scheme)
            page.goto(reports[name].as_uri())
            return page

        yield go


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("name", FIRST_SCREENS)
def test_the_first_screen_holds_the_verdict_and_the_next_command(visit, name, screen):
    page = visit(name, screen)
    seen = page.evaluate(WHOLLY_IN_VIEW)
    assert [each for each in FIRST_SCREENS[name] if each not in seen] == []
    assert page.title().startswith(FIRST_SCREENS[name][0])
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]


def test_mismatches_follow_the_verdict_and_provenance_comes_later(visit):
    page = visit("fail", PHONE)
    sections = page.locator("main > h2")
    assert sections.all_inner_texts() == [
        "Mismatches",
        "Coverage",
        "Open questions",
        "Device and provenance",
        "Terms",
    ]
    assert sections.first.bounding_box()["y"] < 1.5 * PHONE["height"]


@pytest.mark.parametrize(("name", "screen"), [("fail", DESKTOP), ("node", PHONE)], ids=["desktop", "phone"])
def test_the_keyboard_reaches_every_section_through_the_menu(visit, name, screen):
    for place, title in enumerate(visit(name, screen).locator("main > h2").all_text_contents()):
        page = visit(name, screen)
        for _ in range(page.locator("a").count()):
            page.keyboard.press("Tab")
            if page.locator(":focus").text_content() == title:
                break
        link = page.locator(":focus")
        assert 0 <= link.bounding_box()["y"] < screen["height"]
        assert link.bounding_box()["x"] < screen["width"]
        page.keyboard.press("Enter")
        heading, menu = (
            page.locator("main > h2").nth(place).bounding_box(),
            page.locator("nav").bounding_box(),
        )
        assert page.locator(":target").text_content() == title
        assert menu["y"] == 0
        assert (menu["height"] if screen is PHONE else 0) <= heading["y"] < screen["height"]


def luminance(colour):
    """As WCAG 2 defines it."""
    linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", ["pass", "incomplete", "node"])
def test_text_is_legible_in_both_themes(visit, name, scheme):
    pairs = [tuple(map(luminance, pair)) for pair in visit(name, PHONE, scheme).evaluate(COLOURS)]
    assert {ink > paper for ink, paper in pairs} == {scheme == "dark"}
    assert min((max(pair) + 0.05) / (min(pair) + 0.05) for pair in pairs) >= 4.5
