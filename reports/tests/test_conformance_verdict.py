"""What a report concludes, and what it marks at the top."""

import shutil

import pytest

import report_kit as kit
from captures import SMALL, standin
from report_kit import PACK, checked, quick_files, with_case, write_capture
from vcvt_vectors.store import DATA

pytestmark = pytest.mark.usefixtures("published_evidence")

PROBES = quick_files("gfx942")


@pytest.fixture
def report(cli, tmp_path):
    return lambda *arguments: kit.report(cli, tmp_path / "out", *arguments)


@pytest.mark.tools
def test_a_real_capture_of_the_stand_in(cli, report, tmp_path):
    folder = tmp_path / "card"
    assert standin("--fault wrong-input --rule pk-infinity=keep", "capture", "-o", folder, *SMALL).status == 0
    page, (status, document) = report(folder), checked(cli, folder)
    assert (page.status, status) == (1, 1)
    assert (
        page.title
        == f"FAIL (simulator): {document['mismatches']} mismatches in {document['inputs']:,} inputs"
    )
    assert page.marks == {"Simulator", "Quick capture", "Some instructions only"}
    assert page.classes == {
        "pk-infinity=keep": document["mismatches"] - 1,
        "unexplained": 1,
        "All": document["mismatches"],
    }
    assert "v1=0x43780123" in page.text
    assert page.table("Coverage")[PACK][-1] == "9 sweeps in part"
    assert "Left out by the capture's options: v_cvt_pk_bf8_f32," in page.text
    assert "Runner: vcvt" in page.text


def test_a_simulator_qualifies_and_settles_nothing(report, tmp_path):
    page = report(write_capture(tmp_path / "a", PROBES, scope="full"))
    assert (page.status, page.title.split(":")[0], page.marks) == (0, "PASS (simulator)", {"Simulator"})
    assert "qualifies no hardware" in page.top
    assert "This capture settles no question" in page.text
    assert not page.html.select(".good")


@pytest.mark.parametrize(
    ("manifest", "options", "mark"),
    [
        ({}, (), None),
        ({"scope": "quick"}, (), "Quick capture"),
        ({"only": ["probes"]}, (), "Some instructions only"),
        ({"absent": {"v_cvt_f32_fp8 v0, v1": "no"}}, (), "Absent forms"),
        ({}, ("--quick",), "Quick check"),
        ({}, ("--rule", "clamp-omod=ignored"), "Chosen rules"),
        ({"arch": "gfx999"}, (), "Another chip's model"),
    ],
)
def test_only_an_unlimited_pass_is_plain_and_green(report, tmp_path, manifest, options, mark):
    page = report(
        write_capture(tmp_path / "a", PROBES, kind="silicon", **{"scope": "full"} | manifest), *options
    )
    assert (page.status, page.marks) == (0, {mark} - {None})
    assert page.title.startswith("PASS (with limits):" if mark else "PASS:")
    assert bool(page.html.select(".good")) == (mark is None)
    assert ("Settled by this capture" in page.text) == ("arch" not in manifest)


def test_files_that_are_no_capture(report, tmp_path):
    model, published = DATA / "model" / "gfx942" / "probes.yaml", DATA / "published" / "gfx1201"
    lone = write_capture(tmp_path / "a", PROBES) / "probes.yaml"
    for paths, title, marks in (
        ([model], "PASS (model vectors):", {"Model vectors"}),
        ([published], "PASS (published results):", {"Published results"}),
        ([lone, model], "PASS (mixed origins):", {"Simulator", "Not a whole capture", "Model vectors"}),
    ):
        page = report(*paths)
        assert (page.status, page.title[: len(title)], page.marks) == (0, title, marks)
        assert "these stay open:" in page.text


def test_a_capture_that_lacks_a_file_cannot_pass_or_settle(cli, report, tmp_path):
    folder = write_capture(tmp_path / "a", PROBES | {PACK: PROBES["probes"][:1]}, kind="silicon")
    for name in (PACK, "probes"):
        (folder / f"{name}.yaml").unlink()
        page = report(folder)
        assert (page.status, cli("check", folder).status, "Incomplete" in page.marks) == (4, 4, True)
        assert "the manifest lists it, but it is missing" in page.text
        assert PACK in page.text.partition("Planned, but missing:")[2].partition(".")[0]
        assert "Settled by" not in page.text


def test_questions_are_settled_left_open_or_contradicted(report, tmp_path):
    files = quick_files("gfx942", rules={"pk-infinity": "keep", "fp8-format": "ocp"})
    files = with_case(files, "probes", "sr-rounding", unstable={"v0": 1})
    files = with_case(files, "probes", "sdwa-mismatch", flip=1)
    page = report(write_capture(tmp_path / "a", files, kind="silicon"))
    assert (page.status, "Unstable" in page.marks) == (1, True)
    assert (
        page.table("Settled by this capture")["pk-infinity"][-1]
        == "keep, not the default (Inf stays Inf, or NaN where the format has no Inf)"
    )
    assert list(page.table("Against earlier GPU results")) == ["fp8-format"]
    left = {name: row[-1] for name, row in page.table("Left open").items()}
    assert left == {
        "sr-rounding": "unstable",
        "sr-subnormal": "cannot tell: shift-first or wide-seed",  # its probes suit the other format
        "sdwa-mismatch": "fits none",
        "plain-widen": "byte-0, but some of its tests are missing",
    }
    assert list(page.table("Probes of the rules that no choice fits")) == ["sdwa-mismatch"]


def node(folder, *cards):
    for number, files in enumerate(cards):
        write_capture(folder / f"gpu{number}", files)
    return folder


def test_one_faulty_card_in_eight_stands_out(cli, report, tmp_path):
    folder = node(tmp_path / "node", *[PROBES] * 5, with_case(PROBES, "probes", flip=1), PROBES, PROBES)
    page, (status, document) = report(folder), checked(cli, folder)
    assert (page.status, status) == (1, 1)
    assert page.title.endswith(f"1 mismatch in {document['inputs']:,} inputs")
    assert f"1 of 8 captures stands out: {folder / 'gpu5'}, while 7 others agree" in page.top
    (first, row), *others = page.table("The captures compared").items()
    assert (first, row[-1]) == (str(folder / "gpu5"), f"differs from {folder / 'gpu0'} on 1 input")
    assert {(row[0], row[-1]) for _, row in others} == {("PASS (simulator)", "agrees with 6 others")}


def test_the_odd_card_stands_out_where_the_model_fails_them_all(report, tmp_path):
    usual = quick_files("gfx942", rules={"pk-infinity": "keep"})
    page = report(node(tmp_path / "node", with_case(usual, "probes", flip=1), usual, usual))
    assert f"1 of 3 captures stands out: {tmp_path / 'node' / 'gpu0'}," in page.top
    assert "points to the model" in page.top


def test_two_cards_that_differ(cli, report, tmp_path):
    folder = node(tmp_path / "judged", with_case(PROBES, "probes", flip=1), PROBES)
    page = report(folder)
    assert f"no majority. The model agrees with {folder / 'gpu1'}," in page.top
    assert [row[0][:4] for row in page.table("The captures compared").values()] == ["FAIL", "PASS"]

    # The model gives clamp no result, so only the comparison can see this.
    folder = node(tmp_path / "unjudged", PROBES, with_case(PROBES, "probes", "clamp-omod", flip=1))
    page = report(folder)
    assert (page.status, cli("check", folder).status) == (1, 0)
    assert "Nothing shows which is right" in page.top
    assert [row[0][:4] for row in page.table("The captures compared").values()] == ["FAIL", "FAIL"]


def test_cards_are_compared_beyond_what_the_majority_recorded(report, tmp_path):
    more = PROBES | {PACK: kit.recorded(kit.planned("gfx942")[PACK][:1], "gfx942")}
    folder = node(tmp_path / "node", PROBES, PROBES, with_case(more, PACK, flip=1), more)
    assert f"1 of 4 captures stands out: {folder / 'gpu2'}," in report(folder).top


def test_unstable_cards_and_copies_are_named(report, tmp_path):
    folder = node(tmp_path / "node", PROBES, with_case(PROBES, "probes", unstable={"v0": 1}))
    shutil.copytree(folder / "gpu0", folder / "gpu2")
    write_capture(folder / "other-kind", with_case(PROBES, "probes", "clamp-omod", flip=1), kind="silicon")
    page = report(folder)
    assert page.status == 4
    assert f"Unstable, where others are not: {folder / 'gpu1'}." in page.top
    assert "two runs disagreed within 1 input; elsewhere, no mismatch" in page.top
    assert "v0=0xdead4840 and v0=0x00000001" in page.html.get_text()
    assert f"not separate cards: {folder / 'gpu0'}, {folder / 'gpu2'}." in page.top
    assert page.table("The captures compared")[str(folder / "other-kind")][-1] == "not compared"
