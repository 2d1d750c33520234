"""The examples in the README and the manual do what they show. docs/contributing.md gives the marks."""

import doctest
import json
import os
import re
import shlex
import shutil
import signal
import struct
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import numpy as np
import pytest
from markdown_it import MarkdownIt

import toolchain
from vcvt_cli.options_page import options_page
from vcvt_vectors.store import DATA

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MARKDOWN = MarkdownIt("commonmark").enable("table")

# The fixtures that a page's examples need. The tutorial needs none, as it promises.
TOOLS = {
    "check-a-cast.md": ["cc"],
    "qualify-a-gpu.md": ["llvm"],
    "runner.md": ["cc", "llvm", "hip_python"],
    "simulators.md": ["cc"],
    "test-a-kernel.md": ["llvm", "torch", "triton"],
}
TOO_LONG_FOR_MAKE_TEST = {"cluster.md"}

INSTALLER = re.compile(
    r"(python3 -m )?(pip install|venv|uv venv) .*|apt-get (update|install .*)|source \.venv/bin/activate"
)
SMALL_FILE = DATA / "published/gfx942/thin.yaml"
# What is added to a slow command, by the first of these words that it has.
SHORT_FORMS = {
    "diff": ["--first", "1.0", "--last", "1.125"],
    "--wide": ["--estimate"],
    "check": [SMALL_FILE],
    "export": [SMALL_FILE],
    "--dry-run": ["--only", "v_cvt_f32_fp8"],
}
RECORDED_CAPTURE = ROOT / "cli/tests/released/68da55c/written/capture"


def fences(page):
    return [(each.info, each.content) for each in MARKDOWN.parse(page.read_text()) if each.type == "fence"]


def with_marks(page):
    marks = [pytest.mark.tools] * (page.name in TOOLS)
    marks += [pytest.mark.exhaustive] * (page.name in TOO_LONG_FOR_MAKE_TEST)
    return pytest.param(page, marks=marks, id=page.name)


class Reader:
    """Follows one page from its top, in the working directory."""

    def __init__(self, cli):
        self.cli, self.names, self.background = cli, {}, []

    def follow(self, language, text):
        if language == "sh":
            for line in text.splitlines():
                self.type(line)
        elif language == "console":
            before, *entries = re.split(r"^\$ ", text, flags=re.MULTILINE)
            assert not before
            for line, shown in (entry.split("\n", 1) for entry in entries):
                out, err = self.type(line)
                assert err == ""
                assert doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), f"{line}\n{out}"
        elif language == "pycon":
            examples = doctest.DocTestParser().get_doctest(text, self.names, "example", None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(examples, clear_globs=False).failed == 0
            self.names = examples.globs
        elif language == "yaml":
            Path("example.yaml").write_text(text)
            assert self.type("vcvt check example.yaml")[1] == ""
        elif name := re.match(r"(?:#|//) (\w+\.\w+)\n", text):
            Path(name[1]).write_text(text)
        else:
            assert language in ("c", "cpp", "python", "text", "verilog"), "a command goes in sh or console"

    def type(self, line):
        command, _, comment = (part.strip() for part in line.partition(" # "))
        words = shlex.split(command)
        if comment.startswith(("installs", "slow")) and words[0] == "make":
            subprocess.run(["make", "--dry-run", *words[1:]], cwd=ROOT, check=True, capture_output=True)
        elif comment.startswith("installs"):
            check_installer(command)
        elif comment.startswith("needs a GPU"):
            self.pretend_to_capture(words)
        elif command.endswith("&"):
            self.background.append(subprocess.Popen(["bash", "-c", command[:-1]], start_new_session=True))
        else:
            if comment.startswith("slow"):
                assert words[0] == "vcvt"
                (short, *_) = (added for word, added in SHORT_FORMS.items() if word in words)
                command += " " + shlex.join(map(str, short))
            status, out, err = self.run(command)
            stated = re.search(r"exits with (\d)", comment)
            assert status == (int(stated[1]) if stated else 0), f"{line}\n{out}{err}"
            return out, err
        return None

    def run(self, command):
        if command.startswith("vcvt ") and not re.search(r"[~*>|&$]", re.sub(r"'.*?'", "", command)):
            return self.cli(*shlex.split(command)[1:])  # which saves the start of an interpreter
        done = subprocess.run(["bash", "-ec", command], capture_output=True, text=True, timeout=600)
        return done.returncode, done.stdout, done.stderr

    def pretend_to_capture(self, words):
        """The options are parsed, and the commands that follow get a capture of the stand-in."""
        assert words[:2] == ["vcvt", "capture"]
        assert "--dry-run" not in words
        assert self.cli(*words[1:], "--help").status == 0
        if "-o" in words:
            folder = Path(words[words.index("-o") + 1], "device-0" if "all" in words else "")
            shutil.copytree(RECORDED_CAPTURE, folder, dirs_exist_ok=True)


def check_installer(command):
    assert all(INSTALLER.fullmatch(part) for part in command.split(" && ")), command
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    for named in re.findall(r"\[(.*?)\]", command):
        assert set(named.split(",")) <= set(extras)


def write_users_files():
    """The files that the pages take a reader to have: a clone, captures, a build and a checkpoint."""
    shutil.copytree(ROOT / "examples", "examples")
    for name in ("hardware_runner", ".toolchain"):
        Path(name).symlink_to(ROOT / name)
    for name in ("mi355x", "node-17/device-0"):
        shutil.copytree(RECORDED_CAPTURE, name)
    Path(".venv").symlink_to(sys.prefix)
    for folder in ("vectors/vcvt_vectors/data/silicon", ".triton/cache", "build", "dist", "model"):
        Path(folder).mkdir(parents=True)
    kernel = Path("examples/to_fp8.s").read_text().replace("3e00000", "3700000")
    Path(".triton/cache/to_fp8.amdgcn").write_text(kernel)
    Path("build/to_fp8.s").write_text(kernel)
    with zipfile.ZipFile("dist/mine.whl", "w") as wheel:
        wheel.writestr("mine/to_fp8.s", kernel)
    tensors = {
        "w": {"dtype": "F8_E4M3FNUZ", "shape": [4], "data_offsets": [0, 4]},
        "w_scale": {"dtype": "F32", "shape": [], "data_offsets": [4, 8]},
    }
    header = json.dumps(tensors).encode()
    content = struct.pack("<Q", len(header)) + header + b"\x40\x41\x42\x43" + struct.pack("<f", 1)
    Path("model/model.safetensors").write_bytes(content)
    np.save("w.npy", np.uint8([0x38, 0x7E]))
    np.save("w_scale.npy", np.float32(1))
    np.save("x.npy", np.arange(1024, dtype=np.float32))


@pytest.fixture
def hip_python():
    toolchain.need(f"hip-python-{toolchain.HIP_PYTHON_LINES[-1]}")


@pytest.fixture
def reader(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    write_users_files()
    yield (reader := Reader(cli))
    for process in reader.background:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.mark.parametrize("page", [with_marks(page) for page in PAGES if fences(page)])
def test_a_reader_can_follow_the_page(page, request):
    for tool in TOOLS.get(page.name, ()):
        request.getfixturevalue(tool)
    reader = request.getfixturevalue("reader")
    for language, text in fences(page):
        reader.follow(language, text)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("sh", "vcvt rules --no-such-option"),
        ("sh", "vcvt rules   # exits with 1"),
        ("sh", "vcvt rules   # needs a GPU"),
        ("sh", "vcvt capture --no-such-option   # needs a GPU"),
        ("sh", "vcvt rules   # installs"),
        ("sh", "pip install . && false   # installs"),
        ("sh", "pip install '.[no-such-extra]'   # installs"),
        ("sh", "make no-such-target   # slow"),
        ("sh", "false   # slow"),
        ("sh", "vcvt diff half no-such-cast   # slow"),
        ("bash", "true"),
        ("console", "$ echo one\ntwo\n"),
        ("pycon", ">>> 1\n2\n"),
    ],
)
def test_no_mark_hides_a_wrong_example(reader, language, text):
    with pytest.raises((AssertionError, subprocess.CalledProcessError)):
        reader.follow(language, text)


def test_the_tutorials_assembly_is_what_clang_makes_of_its_source(llvm):
    flags = "-x hip -S --offload-device-only --offload-arch=gfx942 -nogpuinc -nogpulib -O2 -o -"
    made = subprocess.check_output(["clang-22", *flags.split(), ROOT / "examples/to_fp8.hip"], text=True)
    shipped = (ROOT / "examples/to_fp8.s").read_text()
    assert made.partition(".Lfunc_end0")[0] == shipped.partition(".Lfunc_end0")[0]


def links(page):
    for block in MARKDOWN.parse(page.read_text()):
        for token in block.children or ():
            if (address := token.attrGet("href") or token.attrGet("src")) and "://" not in address:
                yield address


def anchors(page):
    """As GitHub names a page's headings."""
    headings = re.findall(r"^#+ (.*)", re.sub(r"(?ms)^```.*?^```", "", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    def resolves(address):
        name, _, anchor = address.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    assert [address for address in links(page) if not resolves(address)] == []


def test_the_readmes_table_has_every_page():
    table = PAGES[0].read_text().partition("\n## Documentation\n")[2]
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in table] == []


def test_the_page_of_options_is_current():
    assert (ROOT / "docs" / "options.md").read_text() == options_page(), "run `make options`"


@pytest.mark.parametrize("example", re.findall(r"^Example: `(.*)`", options_page(), re.MULTILINE))
def test_the_examples_of_the_help_run(reader, example):
    reader.type(example + {"check": " # slow", "diff": " # slow; exits with 1"}.get(example.split()[1], ""))


def test_the_table_of_rules_is_current(cli):
    rows = re.findall(
        r"^\| `([a-z0-9-]+)` \|.*\|.*\|.*\|(.*)\|$", (ROOT / "docs" / "evidence.md").read_text(), re.MULTILINE
    )
    assert {name: re.findall(r"gfx\d+", settled) for name, settled in rows} == {
        name: [arch for arch, state in rule["targets"].items() if state["status"] == "settled"]
        for name, rule in json.loads(cli("rules", "--json").out)["rules"].items()
    }
