"""A report's two files: text stays text, the size is bounded, and nothing stale or partial is left."""

import json
import sys
from dataclasses import replace

import pytest

from captures import contents
from report_kit import PACK, quick_files, report, with_case, words, write_capture
from vcvt.errors import VcvtError
from vcvt.result import Status
from vcvt_reports import write_reference, write_report
from vcvt_reports.conformance import writing
from vcvt_reports.manual.pages import Page
from vcvt_vectors.format import Case

PROBES = quick_files("gfx942")
TEXTS = [
    "<script>alert(1)</script><img src=x onerror=alert(1)><!--",
    "` `` ``` </code></pre> `",
    "a | b || c",
    "[link](https://example.com) ![image](x.png) <https://example.com> [^1]",
    "www.example.com https://example.com me@example.com @me #1 :smile: $x$",
    "**bold** _it_ ~~gone~~ &amp; &#60; {{ 1 + 1 }} \\",
]
ESCAPED = {
    "one\n\n# two\r\n- three": r"one\n\n# two\r\n- three",
    "\x1b[31m\u202eevil\u2066\u2028": r"\x1b[31m\u202eevil\u2066\u2028",
    "a \\| <b>c</b>": r"a \\x7c <b>c</b>",
}
SHOWN = {text: text for text in TEXTS} | ESCAPED
MARKDOWN_TAGS = {"h1", "h2", "h3", "h4", "p", "ul", "li", "strong", "code", "pre", "blockquote", "hr"}
MARKDOWN_TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}


def test_text_from_files_stays_text(cli, tmp_path):
    node = tmp_path / "node"
    for number, text in enumerate(SHOWN):
        plain = text if text.isprintable() else "plain"  # the reader refuses the others in a vector file
        refused = replace(next(each for each in PROBES["probes"] if each.probe == "clamp-omod"), probe=plain)
        write_capture(
            node / text.replace("/", ""),
            with_case({"probes": [PROBES["probes"][0], refused]}, "probes", flip=number + 1, note=plain),
            facts={"serial": plain, plain: "value"},
            device=text,
            absent={text: text},
        )
    page = report(cli, tmp_path / "out", node)
    assert {each.name for each in page.markdown(True)} <= MARKDOWN_TAGS
    assert {each.name for each in page.html.main(True)} <= MARKDOWN_TAGS | {
        "section",
        "dl",
        "dt",
        "dd",
        "span",
        "footer",
    }
    assert len(page.table("The captures compared")) == len(SHOWN)
    for soup in (page.html.main, page.markdown):
        in_cells = {words(code) for code in soup.select("td code")}
        assert in_cells >= set(SHOWN.values())
        for code in soup("code"):
            code.extract()
        assert not [
            word for word in ("example.com", "@me", "alert", "evil", "bold") if word in soup.get_text()
        ]
    for path in (tmp_path / "out").iterdir():
        assert path.read_text().replace("\n", "").isprintable()


def test_the_page_needs_nothing_else(cli, tmp_path):
    page = report(cli, tmp_path / "out", write_capture(tmp_path / "a", PROBES)).html
    assert not page.select("script, link, img, iframe, object, [src]")
    assert not [word for word in ("url(", "@import") if word in page.style.string]
    assert {link["href"] for link in page("a")} <= {"#", *(f"#{each['id']}" for each in page.select("[id]"))}


@pytest.mark.exhaustive
def test_a_very_bad_node_gives_a_report_of_bounded_size(cli, tmp_path):
    group = PROBES["probes"][0]
    for card in range(16):
        cases = [
            Case({"v1": 0x3F800000 + at, "v2": 0}, {"v0": card}, note="n" * 200)
            for at in range(1100 if card < 1 else 2)
        ]
        write_capture(
            tmp_path / "node" / f"gpu{card}",
            {PACK: [replace(group, probe=None, cases=cases)]},
            facts={f"key{at}": "v" * 900 for at in range(55)},
            device="d" * 100_000,
            absent={f"form {at}": f"{at}" * 100 for at in range(1000)},
        )
    page = report(cli, tmp_path / "out", tmp_path / "node")
    assert page.classes == {"zero-result": 1000, "cases": 100, "All": 1100}
    assert "1,130 mismatches" in page.title
    assert "The details of 4 more results are left out" in page.text
    assert max(map(len, contents(tmp_path / "out").values())) < 400_000


@pytest.fixture
def capture(tmp_path):
    return write_capture(tmp_path / "card", {"probes": PROBES["probes"][:1]})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "absent"),
        ([""], "a path is empty"),
        (["--rule", "nonsense"], "NAME=CHOICE"),
        (["--like", "z80"], "unknown GPU"),
        (["--markdown"], "for the reference"),
        (["--nonsense"], "No such option"),
    ],
)
def test_bad_input_sets_an_earlier_report_aside(cli, capture, tmp_path, arguments, message):
    assert cli("report", capture, "-o", tmp_path / "out").status == 0
    before = {f".{path.name}.vcvt-earlier": path.read_bytes() for path in (tmp_path / "out").iterdir()}
    outcome = cli("report", capture, *arguments, "-o", tmp_path / "out")
    after = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert (outcome.status, message in outcome.err, after) == (2, True, before)


def test_ctrl_c_advises_no_option_that_the_command_lacks(cli, capture, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("vcvt_conformance.checking.vectors.check_vectors", interrupt)
    outcome = cli("report", capture, "-o", tmp_path / "out")
    assert outcome == (130, "", "vcvt: interrupted: nothing was kept, so run the command again\n")


def test_a_failed_write_leaves_neither_file(cli, capture, tmp_path, monkeypatch):
    def write(path, text, whole=writing.write_atomically):
        if path.suffix == ".md":
            raise VcvtError("the disk is full")
        whole(path, text)

    monkeypatch.setattr(writing, "write_atomically", write)
    assert (cli("report", capture, "-o", tmp_path / "out").status, contents(tmp_path / "out")) == (2, {})


def test_nothing_but_a_report_is_replaced(cli, capture, tmp_path):
    before, path = contents(capture), tmp_path / "conformance.md"
    for target in ("probes.yaml", "manifest.json", "new.yaml"):
        path.symlink_to(capture / target)
        assert cli("report", capture, "-o", tmp_path).status == 2
        path.unlink()
    path.write_text("my own notes")
    assert "is not a report that vcvt wrote" in cli("report", capture, "-o", tmp_path).err
    assert cli("report", capture, "-o", capture / "probes.yaml").status == 2
    assert (path.read_text(), contents(capture)) == ("my own notes", before)

    assert [cli("report", capture, "-o", capture).status for _ in range(2)] == [0, 0]
    assert contents(capture).items() > before.items()


def test_the_function_gives_what_the_command_prints(cli, capture, tmp_path, capsys):
    faulty = write_capture(tmp_path / "faulty", with_case({"probes": PROBES["probes"][:1]}, "probes", flip=1))
    result = write_report([str(capture), faulty], tmp_path / "out", quick=True)
    assert capsys.readouterr() == ("", "")
    assert (result.status, result.mismatches) == (Status.FAIL, 1)
    assert [(each.name, each.status, each.limits) for each in result.captures] == [
        (str(folder), status, ["simulator", "quick_capture", "quick_check"])
        for folder, status in ((faulty, "fail"), (capture, "pass"))
    ]
    assert all(result.headline in path.read_text() for path in result.files)
    with pytest.raises(AssertionError, match=r"FAIL \(simulator\): 1 mismatch"):
        result.raise_for_status()
    command = ("report", capture, faulty, "-o", tmp_path / "out", "--quick")
    assert cli(*command) == (1, f"{result}\n", "")
    assert json.loads(cli(*command, "--json").out) == result.to_json()
    checked = json.loads(cli("check", faulty, "--quick", "--json").out)
    assert result.to_json()["diagnosis"] == checked["diagnosis"] != []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"paths": []}, "`paths` names no capture"),
        ({"paths": None}, "`paths` names no capture"),
        ({"paths": [3]}, "`paths` takes a path, not 3"),
        ({"paths": "absent"}, "absent"),
        ({"output": None}, "`output` takes a path"),
        ({"output": ""}, "a path is empty"),
        ({"like": "z80"}, "unknown GPU"),
        ({"rules": {"nonsense": "keep"}}, "nonsense"),
        ({"quick": "no"}, "True or False"),
        ({"threads": 0}, "positive integer"),
    ],
)
def test_the_function_refuses_bad_input_and_keeps_an_earlier_report(capture, tmp_path, arguments, message):
    usual = {"paths": capture, "output": tmp_path / "out"}
    write_report(**usual)
    before = contents(tmp_path / "out")
    with pytest.raises(VcvtError, match=message):
        write_report(**usual | arguments)
    assert contents(tmp_path / "out") == before


def test_the_functions_write_over_no_input_and_no_file_of_the_user(capture, tmp_path):
    (tmp_path / "conformance.md").symlink_to(capture / "new.yaml")
    with pytest.raises(VcvtError, match="`output` would write over"):
        write_report(capture, tmp_path)
    (capture / "conformance.md").write_text("my own notes")
    with pytest.raises(VcvtError, match="is not a report that vcvt wrote"):
        write_report(capture, capture)
    with pytest.raises(VcvtError, match="a path is empty"):
        write_reference("")


def test_it_needs_no_extra(cli, capture, tmp_path, monkeypatch):
    for module in ("furo", "jinja2", "matplotlib", "myst_parser", "sphinx"):
        monkeypatch.setitem(sys.modules, module, None)
    assert cli("report", capture, "-o", tmp_path).status == 0


def test_the_options_of_a_check_need_a_capture(cli, tmp_path):
    outcome = cli("report", "--quick", "-o", tmp_path)
    assert (outcome.status, "name a capture" in outcome.err) == (2, True)


@pytest.mark.parametrize(("options", "first"), [((), "index.html"), (("--markdown",), "README.md")])
def test_without_a_capture_it_writes_the_reference(cli, tmp_path, monkeypatch, options, first):
    monkeypatch.setattr(
        "vcvt_reports.manual.writing.all_pages", lambda: [Page("README.md", "Title", ["Text"])]
    )
    monkeypatch.setattr(  # test_site.py builds the real one
        "vcvt_reports.manual.writing.site_files", lambda pages: {"index.html": pages[0].blocks[0].encode()}
    )
    assert cli("report", *options, "-o", tmp_path) == (0, f"{tmp_path / first}\n", "")
    assert "Text" in (tmp_path / first).read_text()
