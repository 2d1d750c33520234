"""`vcvt check --dut`."""

import fcntl
import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from vcvt_vectors.store import DATA

pytestmark = pytest.mark.usefixtures("published_evidence")

EXAMPLES = Path(__file__).parents[2] / "examples"
HEAD = "schema: vcvt-vectors/1\narch: gfx942\norigin: {kind: model}\ngroups:\n"
PACK = "- asm: v_cvt_pk_fp8_f32 v0, v1, v2\n"
CASES = f"""{HEAD}{PACK}  cases:
  - {{in: {{v1: 1.0, v2: 0}}, out: {{v0: 0x40}}}}
  - {{in: {{v1: 2.0, v2: 0}}, out: {{v0: 0x48}}}}
  - {{in: {{v1: 4.0, v2: 0}}, out: {{v0: 0x50}}}}
  - {{in: {{v1: 8.0, v2: 0}}, out: {{v0: 0x58}}}}
"""
SWEEP = f"""{HEAD}{PACK}  in: {{v2: 0}}
  sweep: {{register: v1, bits: 32, last: 0x3a800000}}
  runs: [[0, 0], [0x3a000001, 1]]
"""
INFINITY = f"{PACK}  mode: 0x008000f0\n  cases: [{{in: {{v1: inf, v2: 0}}, out: {{v0: 0x7f}}}}]\n"
SR = "- asm: v_cvt_sr_fp8_f32 v0, v1, v2\n  cases: [{in: {v1: 1.0, v2: 0}, out: {v0: 0x40}}]\n"

# The reference model, reading every field of the protocol.
WHOLE = """\
import sys
from vcvt.asm.program import load_program
from vcvt.machine.waves import make_wave
from vcvt.reference.lanes import WholeWave
from vcvt.isa.rules import rules_for
from vcvt.isa.targets import find_target

for line in sys.stdin:
    head, given, wanted, *asm = line.strip().split(" ; ")
    _, number, arch, code, mode, wave, lanes, mask = head.split()
    target, wave = find_target(arch), int(wave)
    program = load_program(bytes.fromhex(code), target)
    assert program.text.splitlines() == asm
    registers = {}
    for name, text in (word.split("=") for word in given.split()):
        values = tuple(int(each, 16) for each in text.split(","))
        registers[name] = (values + (0,) * wave)[:wave] if len(values) > 1 else values[0]
    out = WholeWave(make_wave(target, wave, int(mask, 16))).run(program, rules_for(target), registers, int(mode, 16))
    print(number, *(name + "=" + ",".join(map(hex, out[name][: int(lanes)])) for name in wanted.split()), flush=True)
"""


@pytest.fixture
def program(write):
    """The Python example, with `fault` run before each answer and `ending` after the last."""

    def command(fault="pass", ending="pass"):
        source = (
            f"import os, sys, time\nsys.dont_write_bytecode = True\nsys.path.insert(0, {str(EXAMPLES)!r})\n"
            "from dut import answer\n"
            "for n, line in enumerate(sys.stdin, 1):\n    reply, flush = answer(line), True\n"
            f"    {fault}\n    print(reply, flush=flush)\n{ending}\n"
        )
        return shlex.join([sys.executable, "-ES", str(write(source, "my program.py"))])

    return command


@pytest.fixture
def check(cli, write):
    def run(vectors, command, *options):
        outcome = cli("check", write(vectors), "--dut", command, "--json", *options)
        return outcome.status, json.loads(outcome.out)

    return run


def counts(report):
    return [report[key] for key in ("passed", "failed", "known", "unsettled", "unsupported")]


def shipped(*names):
    return [DATA / "published", *(DATA / "model" / f"{name}.yaml" for name in names)]


def test_the_c_example_passes(cc, cli, tmp_path):
    flags = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"]
    cc(*flags, "-o", tmp_path / "dut", EXAMPLES / "dut.c")
    files = shipped("gfx942/v_cvt_pk_bf8_f32", "gfx1201/v_cvt_sr_fp8_f32")
    outcome = cli("check", *files, "--dut", tmp_path / "dut", "--samples", 8, "--json")
    report = json.loads(outcome.out)
    assert (outcome.status, report["mismatches"]) == (0, 0)
    assert report["kinds"]["model"]["passed"] > 8000
    assert report["kinds"]["published"]["passed"] > 50
    assert {rule["differed"] for rule in report["unsettled_rules"]} == {0}


@pytest.mark.exhaustive
def test_the_python_example_passes(cli):
    files = shipped("gfx950/v_cvt_pk_fp8_f32", "gfx942/v_cvt_f32_bf8", "gfx1201/v_cvt_f32_bf8")
    command = shlex.join([sys.executable, "-IS", str(EXAMPLES / "dut.py")])  # so it cannot import vcvt
    outcome = cli("check", *files, "--dut", command, "--samples", 8)
    assert (outcome.status, outcome.err) == (0, "")
    passed = outcome.out.splitlines()[-1].removeprefix("PASS: ").split()[0]
    assert int(passed.replace(",", "")) > 5000
    assert "says nothing about hardware" in outcome.out


def test_the_shipped_set_lists_what_it_leaves_out(cli, program):
    outcome = cli("check", "--arch", "mi300x", "--only", "v_cvt_f32_f16", "--samples", 0, "--dut", program())
    assert "Not checked: sums of every pair of codes, by counts: a published hash or count" in outcome.out
    assert "Not checked: the sums of sweeps that hold only digests" in outcome.out


def test_the_request_is_as_documented(cli, write, program):
    page = (EXAMPLES.parent / "docs" / "simulators.md").read_text()
    outcome = cli("check", write(CASES), "--dut", program("reply = '1 v0=0'"))
    request = next(line for line in outcome.out.splitlines() if line.startswith("  request"))
    assert request.split(maxsplit=1)[1] in page.splitlines()


def test_every_kind_of_case_reaches_a_program(check, write):
    vectors = f"""{HEAD}\
- asm: v_cvt_f32_fp8_dpp v0, v1 row_shl:1 row_mask:0xf bank_mask:0xf
  in: {{v0: 7, v1: {[0x40, 0x48] * 32}}}
  cases: [{{out: {{v0: {([0x40000000, 0x3F800000] * 7 + [0x40000000, 7]) * 4}}}}}]
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  exec: 0b101
  cases: [{{in: {{v0: 9, v1: [1.0, 1.0, 2.0], v2: 0}}, out: {{v0: [0x40, 9, 0x48]}}}}]
- asm: "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1\\nv_cvt_pk_fp8_f32 v0, s4, v2"
  origin: {{kind: published, grade: captured, source: a, device: b}}
  cases: [{{in: {{s4: 999.0, v2: 1.0}}, out: {{v0: 0x7f}}, mask: {{v0: 0xff}}}}]
- asm: v_cvt_f32_fp8 v0, v1 src0_sel:BYTE_0
  cases: [{{in: {{v1: 0x80}}, out: {{v0: 0x7fc00001}}, match: nan}}]
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  cases: [{{in: {{v1: 1.1}}, out: {{v0: 0x41}}, match: some-seed}}]
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: unknown
  cases: [{{in: {{v1: 999.0, v2: 0}}, out: {{v0: 0x7f}}}}, {{in: {{v1: 999.0, v2: 0}}, out: {{v0: 0x80}}}}]
- asm: v_cvt_f32_fp8 v0, v1 src0_sel:BYTE_0
  sweep: {{register: v1, bits: 4}}
  digests: {{recipe: sweep/1, block: 16, sums: [0]}}
  origin: {{kind: simulator, simulator: mine}}
"""
    status, report = check(vectors, shlex.join([sys.executable, str(write(WHOLE, "whole.py"))]))
    assert (status, report["inputs"], report["mismatches"]) == (0, 64 + 3 + 1 + 1 + 1 + 2 + 16, 0)
    assert {rule["rule"]: rule["agreed"] for rule in report["unsettled_rules"]} == {"plain-widen": 64}
    assert [report["kinds"][kind]["passed"] for kind in ("published", "simulator", "model")] == [1, 0, 23]


@pytest.mark.parametrize(
    ("group", "reply", "wrong"),
    [
        ("cases: [{in: {v1: 999.0}, out: {v0: 0x80}, mask: {v0: 0xff}, match: nan}]", "v0=7f", 1),
        ("cases: [{in: {v1: 1.0}, out: {v0: 0x40}, mask: {v0: 0xff}}]", "V0=0xFF40 v9=1\\r", 0),
        ("cases: [{in: {v1: [1.0, 2.0, 4.0]}, out: {v0: [0x40, 0x48, 0x50]}}]", "v0=48", 2),
        ("mode: unknown\n  cases: [{in: {v1: 1.0}, out: {v0: 0x40}}]", "v0=41", 1),
    ],
)
def test_a_wrong_answer_fails_whatever_the_match(check, program, group, reply, wrong):
    status, report = check(f"{HEAD}{PACK}  in: {{v2: 0}}\n  {group}\n", program(f"reply = f'{{n}} {reply}'"))
    assert (status, report["mismatches"]) == (min(wrong, 1), wrong)


def test_one_mode_must_explain_a_sweep_and_unstable_inputs_count_nowhere(check, program):
    vectors = f"""{HEAD}{PACK}  mode: unknown
  in: {{v2: 0}}
  sweep: {{register: v1, bits: 32, first: 0x44000000, last: 0x44000004}}
  unstable: [[0x44000004, 0x44000004]]
  runs: [[0x44000000, 0x7f], [0x44000003, 0x80]]
"""
    status, report = check(vectors, program())
    assert (status, report["inputs"], report["mismatches"]) == (1, 4, 1)
    assert report["ranges"][0]["first"] == 0x44000003


def test_a_mismatch_is_shown_as_the_programs(cli, write, program, tmp_path):
    path, junit = write(CASES), tmp_path / "report.xml"
    outcome = cli("check", path, "--dut", program("if n == 2: reply = '2 v0=49'"), "--junit", junit)
    assert outcome.status == 1
    diagnosis, mismatch, *_ = outcome.out.split("\n\n")
    assert "in the program" in diagnosis
    assert mismatch.splitlines()[:5] == [
        f"{path}:8 (model)",
        "  input     v1 = 0x40000000 (2.0), v2 = 0x00000000 (0.0)",
        "  expected  v0 = 0x00000048 (byte 0: 2.0)",
        "  program   v0 = 0x00000049 (byte 0: 2.25)",
        "  replay    vcvt run 'v_cvt_pk_fp8_f32 v0, v1, v2' v1=0x40000000 v2=0x00000000 --arch gfx942",
    ]
    assert ElementTree.parse(junit).find(".//failure").get("message") == "3 passed, 1 failed"


def test_unsupported_and_unsettled_cases_count_apart_unless_strict(check, program):
    vectors, keeps = CASES + INFINITY + SR, program("if '7f800000' in line: reply = f'{n} v0=80'")
    status, report = check(vectors, keeps)
    assert (status, counts(report), report["inputs"], report["mismatches"]) == (0, [4, 0, 0, 1, 1], 5, 0)
    assert report["unsettled_rules"] == [
        {"arch": "gfx942", "rule": "pk-infinity", "assumed": "saturate"}
        | {"agreed": 0, "differed": 1, "fits": {"keep": 1}}
    ]
    assert report["fitting_no_choice"] == 0
    status, report = check(vectors, keeps, "--strict")
    assert (status, counts(report), report["mismatches"]) == (1, [4, 2, 0, 0, 0], 1)
    assert check(CASES + INFINITY, program(), "--strict")[0] == 1


def test_a_chosen_rule_changes_the_models_results_and_holds_the_program_to_them(check, program):
    assert counts(check(HEAD + INFINITY, program(), "--rule", "pk-infinity=saturate", "--strict")[1])[0] == 1
    status, report = check(HEAD + INFINITY, program(), "--rule", "pk-infinity=keep")
    assert (status, report["ranges"][0]["expected"]) == (1, {"v0": 0x80})


@pytest.mark.parametrize(("grade", "expected"), [("captured", [1, 0, 0, 0, 0]), ("claim", [0, 0, 0, 1, 0])])
def test_a_hardware_result_is_no_assumption(check, program, grade, expected):
    head = HEAD.replace("model", f"published, grade: {grade}, source: a, device: b")
    assert counts(check(head + INFINITY, program())[1]) == expected


def test_a_rule_that_decides_only_masked_bits_decides_nothing(check, program):
    assert counts(check(HEAD + INFINITY + "  mask: {v0: 0xff00}\n", program())[1]) == [1, 0, 0, 0, 0]


def test_like_sends_the_other_targets_name(check, program):
    status, report = check(CASES, program(), "--like", "gfx1201")
    assert (status, report["ranges"][0]["got"], report["like"]) == (1, {"v0": 0x38}, {"gfx942": "gfx1201"})


def test_a_check_of_nothing_is_no_pass(check, program, write, tmp_path):
    junit = tmp_path / "report.xml"
    assert check(HEAD + SR + INFINITY, program(), "--junit", junit)[0] == 2
    assert ElementTree.parse(junit).getroot().get("errors") == "1"
    assert check(HEAD + SR, program(), "--strict", "--known-failures", write("*", "known.txt"))[0] == 2


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("sys.exit(3)", "exited with status 3 without answering"),
        ("sys.exit(0)", "exited with status 0 without answering"),
        ("os.kill(os.getpid(), 9)", "was killed by signal 9"),
        ("os.fork() and os._exit(5); time.sleep(60)", "exited with status 5"),
        ("os.close(1); time.sleep(60)", "closed its output"),
        ("time.sleep(60)", "gave no answer within 1 s"),
        ("os.write(1, b'3 v0=50'); time.sleep(60)", "it wrote '3 v0=50' with no line end"),
        ("[os.write(1, b'x' * 9999) for _ in iter(int, 1)]", "flooded its output"),
        ("[os.write(2, b'x' * 9999) for _ in iter(int, 1)]", "gave no answer"),
        ("os.write(1, b'\\x1b[2J\\xff\\n')", "must start with the request's number, 3"),
        ("reply = '2 v0=48'", "must start with the request's number, 3"),
        ("reply = '3 v0=123456789'", "1 to 8 digits"),
        ("reply = '3 v0=-1'", "1 to 8 digits"),
        ("reply = '3 v0=50,50'", "has 2 lanes"),
        ("reply = '3 v0=50 v0=50'", "twice"),
        ("reply = '3 v1=50'", "it lacks v0"),
    ],
)
def test_a_fault_names_its_case_and_keeps_the_results(check, program, tmp_path, fault, message):
    junit, timeout = tmp_path / "report.xml", 1 if "no answer" in message or "line end" in message else 30
    status, report = check(CASES, program(f"if n == 3: {fault}"), "--timeout", timeout, "--junit", junit)
    assert (status, report["passed"], report["fault"]["line"]) == (4, 2, 9)
    assert message in report["fault"]["message"]
    assert len("".join(report["fault"]["stderr"])) <= 2000
    assert report["fault"]["id"] in ElementTree.parse(junit).find(".//error").text


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("print('done')", "wrote 'done' after its last answer"),
        ("sys.exit(1)", "exited with status 1 after its last answer"),
        ("time.sleep(60)", "did not exit within 1 s"),
    ],
)
def test_a_program_must_end_well(check, program, ending, message):
    status, report = check(CASES, program(ending=ending), "--timeout", 1 if "within" in message else 30)
    assert (status, report["passed"], report["fault"]["id"]) == (4, 4, None)
    assert message in report["fault"]["message"]


def test_a_program_that_does_not_flush_is_told_so(check, program):
    assert "flush its output" in check(CASES, program("flush = False"), "--timeout", 1)[1]["fault"]["message"]


def test_a_mismatch_before_a_crash_gives_1_and_stderr_stays_text(cli, write, program):
    outcome = cli(
        "check", write(CASES), "--dut", program("reply = '1 v0=0' if n == 1 else sys.exit('\\x1b!')")
    )
    assert outcome.status == 1
    assert "  stderr    \\x1b!" in outcome.out


def test_full_pipes_in_both_directions_do_not_block(check, program):
    case = f"  - {{in: {{v1: {[1.0] * 64}}}, out: {{v0: 0x40}}}}\n"
    vectors = f"{HEAD}{PACK}  in: {{v2: 0}}\n  cases:\n{case * 130}"
    status, report = check(vectors, program("sys.stderr.write('x' * 9999); reply += ' ' * 9999"))
    assert (status, report["unsupported"]) == (2, 130 * 64)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_the_programs_children_and_keeps_the_results(write, program, stop):
    lock = write("", "lock")
    hold = f"import fcntl; fcntl.flock(os.open({str(lock)!r}, 0), 2); parent = os.getppid()"
    fault = f"if n == 2: {hold}; os.fork() and os.kill(parent, {int(stop)}); time.sleep(600)"
    command = [sys.executable, "-m", "vcvt_cli", "check", write(CASES), "--json", "--dut", program(fault)]
    done = subprocess.run(
        command, capture_output=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    report = json.loads(done.stdout)
    assert (done.returncode, report["passed"], report["fault"]["message"]) == (
        4,
        1,
        "The check was interrupted",
    )
    with lock.open() as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # free only once both processes are gone


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--dut", "./absent"], "cannot run './absent': No such file"),
        (["--dut", "vectors.yaml"], "write ./vectors.yaml"),
        (["--dut", "./vectors.yaml"], "Permission denied"),
        (["--dut", " "], "needs a command"),
        (["--dut", "a 'b"], "no closing quotation"),
        (["--dut", "cat", "--timeout", "nan"], "above 0"),
        (["--dut", "cat", "--only", "v_cvt_pk_fp8_f23"], "did you mean v_cvt_pk_fp8_f32"),
        (["--dut", "cat", "--known-failures", "absent.txt"], "add --update-known-failures"),
        (
            ["--dut", "cat", "--known-failures", "vectors.yaml"],
            "vectors.yaml:1: 'schema: vcvt-vectors/1' is no id",
        ),
        (["--dut", "cat", "--known-failures", "vectors.yaml", "--update-known-failures"], "would write over"),
        (["--dut", "cat", "--known-failures", "k.txt", "--junit", "k.txt"], "would write over"),
        (["--dut", "cat", "--update-known-failures"], "needs --known-failures"),
        (["--strict"], "add --dut"),
    ],
)
def test_bad_usage(cli, write, monkeypatch, tmp_path, options, message):
    monkeypatch.chdir(tmp_path)
    outcome = cli("check", write(CASES).name, *options)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_known_failures_are_adopted_step_by_step(check, program, write):
    vectors, known = (
        CASES + SWEEP.removeprefix(HEAD),
        write("\ufeff# mine\r\ngfx950  # later\r\n", "known.txt"),
    )
    listed, update = ("--known-failures", known), "--update-known-failures"
    faulty = "if 'v1=40000000' in line or reply.endswith('=00000001'): reply = f'{n} v0=2'"
    assert check(vectors, program(faulty), *listed, update, "--samples", 2)[0] == 1
    written = known.read_bytes().decode().split("\r\n")
    case, sweep = (line.split()[0] for line in written[2:4])
    assert (written[:2], written[4:]) == (["# mine", "gfx950  # later"], [""])
    assert case == "gfx942/model/v_cvt_pk_fp8_f32/0d35a448/c700f10f"  # stored files hold these ids

    status, report = check(vectors.replace("groups:", "\ngroups:"), program(faulty), *listed, "--samples", 50)
    assert (status, report["mismatches"], report["now_passing"], report["unused_entries"]) == (
        0,
        0,
        [],
        ["gfx950"],
    )
    assert report["known"] > 10
    assert check(vectors, program(faulty.replace("40000000", "40800000")), *listed)[1]["failed"] == 1

    assert check(vectors, program("n == 3 and sys.exit()"), *listed, update)[0] == 4
    assert case in known.read_text()
    status, report = check(vectors, program(), *listed, update)
    assert (status, report["now_passing"]) == (0, [case, sweep])
    assert known.read_bytes() == b"# mine\r\ngfx950  # later\r\n"


@pytest.mark.parametrize(
    ("entry", "known"),
    [("gfx942", 4), ("*/v_cvt_pk_*", 4), ("gfx942/model/", 4), ("gfx94", 0), ("*/v_cvt_pk_fp8", 0)],
)
def test_an_entry_covers_what_is_under_it(check, program, write, entry, known):
    report = check(CASES, program("reply = f'{n} v0=0'"), "--known-failures", write(entry, "known.txt"))[1]
    assert counts(report) == [0, 4 - known, known, 0, 0]


def test_a_larger_sample_holds_the_smaller_and_both_ends_of_each_run(check, program):
    def tried(samples):
        report = check(SWEEP, program("reply = f'{n} v0=9'"), "--samples", samples)[1]
        return {each["first"] for each in report["ranges"]}

    assert {0, 0x3A000000, 0x3A000001, 0x3A800000} == tried(0) < tried(5) < tried(20)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x" * 201, ":1: this entry is over the limit"),
        ("".join(f"*{n}\n" for n in range(2001)), ":2001: over"),
    ],
    ids=["length", "patterns"],
)
def test_the_limits_of_known_failures(cli, write, text, message):
    outcome = cli("check", write(CASES), "--dut", "cat", "--known-failures", write(text, "known.txt"))
    assert (outcome.status, message in outcome.err) == (2, True)


def test_the_registers_of_many_lanes_are_no_flood(check, program, monkeypatch):
    monkeypatch.setattr("vcvt_conformance.dut.process.LONGEST_LINE", 20)
    vectors = f"{HEAD}{PACK}  cases: [{{in: {{v1: {[1.0] * 99}, v2: 0}}, out: {{v0: 0x40}}}}]\n"
    assert check(vectors, program("reply = '1 v0=' + ','.join(['0x00000040'] * 99)"))[1]["passed"] == 99


@pytest.mark.parametrize(
    ("script", "message"),
    [("#!/no/such/python\n", "check its #! line"), ("print()\n", "name its interpreter")],
)
def test_a_script_that_cannot_start_is_told_why(cli, write, script, message):
    path = write(script, "dut.py")
    path.chmod(0o755)
    outcome = cli("check", write(CASES), "--dut", path)
    assert (outcome.status, message in outcome.err) == (2, True)
