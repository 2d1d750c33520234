"""The examples in the README and the manual do what they show."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from vcvt_cli.options_page import options_page

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pages_with("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0
    )
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pages_with("console")
def test_command_examples(cli, page):
    for block in blocks(page, "console"):
        command, output = block.split("\n", 1)
        status = int("\nDIFFERENT " in output)
        assert cli(*shlex.split(command)[2:]) == (status, output, "")


@pages_with("yaml")
def test_vector_examples(cli, write, page):
    for block in blocks(page, "yaml"):
        outcome = cli("check", write(block))
        assert (outcome.status, outcome.err) == (0, "")


def test_the_table_of_rules_is_current(cli):
    rows = re.findall(
        r"^\| `([a-z0-9-]+)` \|.*\|.*\|.*\|(.*)\|$", (ROOT / "docs" / "evidence.md").read_text(), re.MULTILINE
    )
    assert {name: re.findall(r"gfx\d+", settled) for name, settled in rows} == {
        name: [arch for arch, state in rule["targets"].items() if state["status"] == "settled"]
        for name, rule in json.loads(cli("rules", "--json").out)["rules"].items()
    }


def test_the_page_of_options_is_current():
    assert (ROOT / "docs" / "options.md").read_text() == options_page(), "run `make options`"
