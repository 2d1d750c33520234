"""`vcvt vectors export`. Each format is read back as its users would read it, and replayed."""

import csv
import json
import re
import subprocess

import pytest

import vcvt
from vcvt_vectors.store import DATA

pytestmark = pytest.mark.usefixtures("published_evidence")

NOTE = '=1+1;@x */ "??/\\\n#error é\u202e `x /* \\'
VECTORS = f"""\
schema: vcvt-vectors/1
arch: gfx950
origin: {{kind: model}}
groups:
- asm: v_cvt_pk_fp8_f32 v0, -v1, 2.0 op_sel:[0,0,1]
  cases:
  - {{in: {{v0: 0xbeef, v1: 1.0}}, out: {{v0: 0x40b8beef}}, note: {json.dumps(NOTE)}}}
  - {{in: {{v1: 1.0}}, out: {{v0: 0x00b80000}}, mask: {{v0: 0x00ff0000}}, origin: {{kind: published, grade: claim, source: "-1", device: a}}}}
  - {{in: {{v1: 0xffc00000}}, out: {{v0: 0x40ff0000}}}}
- asm: v_cvt_pk_f32_fp8 v[0:1], v2
  exec: 0b01
  cases: [{{in: {{v2: [0x4038, 0x38]}}, out: {{v1: [2.0, 0]}}}}]
- asm: v_cvt_f32_fp8 v0, v1
  sweep: {{register: v1, bits: 2}}
  digests: {{recipe: sweep/1, block: 4, sums: [0]}}
  origin: {{kind: simulator, simulator: mine}}
- asm: "v_mov_b32 v3, v1\\nv_cvt_f32_fp8 v0, v3"
  cases: [{{in: {{v1: 0x38}}, out: {{v0: 1.0}}}}]
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  cases: [{{in: {{v1: 1.0}}, out: {{v0: 0x38}}, match: some-seed}}]
- asm: v_cvt_f32_fp8 v0, v1
  mode: unknown
  cases: [{{in: {{v1: 0xff}}, out: {{v0: 0xffc00000}}, match: nan}}]
"""
PRINTER = r"""
#include <stdio.h>
#include "vectors.h"
#include "vectors.h"
static void show(const char *const *names, size_t count, const uint32_t *words, unsigned lanes) {
  for (size_t i = 0; i < count * lanes; i++) {
    if (i % lanes) printf(",");
    else printf(" %s=", names[i / lanes]);
    printf("0x%08x", (unsigned)words[i]);
  }
  printf("|");
}
int main(void) {
  for (const struct vcvt_group *g = vcvt_groups; g < vcvt_groups + VCVT_GROUP_COUNT; g++)
    for (const struct vcvt_case *c = g->cases; c < g->cases + g->case_count; c++) {
      printf("%s/%s|%s|%s|%x|%llx|%d%d|", g->id, c->name, g->kind, g->target, (unsigned)g->mode,
             (unsigned long long)g->exec, (int)g->match, g->mode_known);
      for (size_t i = 0; i < g->code_size; i++) printf("%02x", (unsigned char)g->code[i]);
      printf("|");
      show(g->in_names, g->in_count, c->in, g->lanes);
      show(g->out_names, g->out_count, c->out, g->lanes);
      show(g->out_names, g->out_count, c->mask, 1);
      printf("%s|%s\f", c->unsettled, c->note);
    }
  return 0;
}
"""


@pytest.fixture
def export(cli, write, tmp_path):
    def run(name, *options):
        outcome = cli("vectors", "export", write(VECTORS), "-o", tmp_path / name, *options)
        assert (outcome.status, outcome.err) == (0, "")
        return tmp_path / name, outcome.out

    return run


def registers(cell):
    return {name: text.split(",") for name, text in (word.split("=") for word in cell.split())}


def replay(row):
    def lanes(words):
        return [int(word, 16) for word in (words if isinstance(words, list) else [words])]

    given, expected, masks = (
        {name: lanes(each) for name, each in row[key].items()} for key in ("in", "out", "mask")
    )
    mode = 0xF0 if row["mode"] == "unknown" else int(row["mode"], 16)
    for name, words in expected.items():
        for lane, word in enumerate(words):
            inputs = {register: bits[lane % len(bits)] for register, bits in given.items()}
            result = vcvt.execute(bytes.fromhex(row["code"]), row["target"], inputs, mode=mode)
            got = (result if int(row["exec"], 16) >> lane & 1 else inputs)[name]
            assert (got ^ word) & masks[name][0] == 0, row


def test_json_lines_keep_everything_and_replay(export):
    path, summary = export("vectors.jsonl")
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    for row in rows:
        replay(row)
        assert vcvt.assemble(row["asm"], row["target"]).hex(" ") == row["code"]
    assert [row["kind"] for row in rows] == ["model", "published"] + ["model"] * 9
    assert [rows[0]["note"], rows[1]["grade"]] == [NOTE, "claim"]
    assert [row["unsettled"] for row in rows[2:4]] == [["narrow-nan", "scalar-source"], []]
    assert [(row["match"], row["seeds"], row["mode"]) for row in rows[-2:]] == [
        ("some-seed", ["v2"], "0x000000f0"),
        ("nan", [], "unknown"),
    ]
    assert "Left out: the sums of sweeps that hold only digests (1)" in summary


def test_csv_replays_and_holds_no_formula(export):
    with export("vectors.csv")[0].open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 11
    for row in rows:
        replay(row | {key: registers(row[key]) for key in ("in", "out", "mask")})
        assert not any(part.startswith(tuple("=+-@")) for cell in row.values() for part in cell.split(";"))
    assert (rows[0]["note"][:10], rows[1]["source"]) == ("'=1+1;'@x ", "'-1")


@pytest.mark.parametrize("language", [["-std=c99"], ["-x", "c++", "-std=c++11"]], ids=["c", "c++"])
def test_the_header_compiles_and_replays(cc, export, write, tmp_path, language):
    export("vectors.h")
    flags = [*language, "-Wall", "-Wextra", "-pedantic", "-Werror"]
    cc(*flags, "-o", tmp_path / "print", write(PRINTER, "print.c"))
    keys = ("id", "kind", "target", "mode", "exec", "flags", "code", "in", "out", "mask", "unsettled", "note")
    output = subprocess.check_output([tmp_path / "print"]).decode()
    rows = [dict(zip(keys, line.split("|"), strict=True)) for line in output.split("\f")[:-1]]
    for row in rows:
        replay(row | {key: registers(row[key]) for key in ("in", "out", "mask")})
    others = [json.loads(line) for line in export("vectors.jsonl")[0].read_text().splitlines()]
    assert [(row["id"], row["kind"]) for row in rows] == [(row["id"], row["kind"]) for row in others]
    assert (rows[0]["note"], rows[2]["unsettled"]) == (NOTE, "narrow-nan scalar-source")
    assert [row["flags"] for row in rows[-3:]] == ["01", "21", "10"]


def memory(path):
    """Each word's fields, by the layout that the file states."""
    text = path.read_text(encoding="ascii")
    layout = re.findall(r"(\w+)\[(\d+):0\]", text.splitlines()[3])
    words = [int(word, 16) for word in re.sub("//.*", "", text).split()]
    assert f"reg [{sum(int(top) + 1 for _, top in layout) - 1}:0] vectors [0:{len(words) - 1}]" in text
    assert not re.search(r"/\*|\*/|\\$", text, re.MULTILINE)
    for word in words:
        fields = {}
        for name, top in reversed(layout):
            word, fields[name] = divmod(word, 2 << int(top))
        yield fields


def test_memory_files_hold_operands_and_say_what_they_leave_out(export):
    folder, summary = export("memory", "--format", "readmemh")
    files = {path.name: list(memory(path)) for path in folder.iterdir()}
    assert {name: len(words) for name, words in files.items()} == {
        "gfx950.model.v_cvt_pk_fp8_f32.mem": 2,
        "gfx950.published.claim.v_cvt_pk_fp8_f32.mem": 1,
        "gfx950.model.v_cvt_pk_f32_fp8.mem": 2,
        "gfx950.model.v_cvt_f32_fp8.mem": 4,
    }
    first, second = files["gfx950.model.v_cvt_pk_fp8_f32.mem"]
    code = int.from_bytes(vcvt.assemble("v_cvt_pk_fp8_f32 v0, -v1, 2.0 op_sel:[0,0,1]", "gfx950"), "little")
    assert list(first.values()) == [0xFFFFFFFF, 0x40B8BEEF, 0xBEEF, 0x40000000, 0x3F800000, code, 0xF0, 3]
    assert second["flags"] == 3
    assert [
        (each["flags"], each["out"], each["mask"]) for each in files["gfx950.model.v_cvt_pk_f32_fp8.mem"]
    ] == [
        (1, 0x40000000 << 32, 0xFFFFFFFF << 32),
        (0, 0, 0xFFFFFFFF << 32),
    ]
    for each in files["gfx950.model.v_cvt_f32_fp8.mem"]:
        assert vcvt.execute(each["code"].to_bytes(4, "little"), "gfx950", {"v1": each["src0"]}) == {
            "v0": each["out"]
        }
    assert summary.count("Left out: 1 case: this format cannot hold") == 3


def test_the_shipped_set_is_chosen_by_target_and_instruction(cli, tmp_path):
    path = tmp_path / "out"
    options = ["--arch", "rdna4", "--only", "*_f32_f16", "--samples", 4, "--format", "jsonl"]
    assert cli("vectors", "export", "-o", path, *options).status == 0
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    assert {(row["arch"], row["instruction"]) for row in rows} == {("gfx1201", "v_cvt_f32_f16")}
    assert {row["lanes"] for row in rows} == {1, 32}
    for row in rows:
        if "dpp" not in row["asm"]:
            replay(row)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "input.csv"], "would write over"),
        (["-o", "link.csv"], "would write over"),
        (["-o", "other.yaml", "--format", "csv"], "would write over"),
        (["-o", "out.txt"], "add --format with csv, jsonl, c or readmemh"),
        (["-o", ".", "--format", "c"], "is a folder"),
        (["-o", "input.csv", "--format", "readmemh"], "takes a folder"),
        (
            ["-o", "out", "--format", "readmemh", "--only", "v_cvt_sr*"],
            "cannot hold a case that has match: some-seed",
        ),
        (["-o", "out.h", "--only", "nop"], "matches no instruction"),
        (["-o", "out.h", "--arch", "gfx942"], "no file is about gfx942"),
    ],
)
def test_a_refusal_writes_nothing(cli, write, tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "link.csv").symlink_to(write(VECTORS, "input.csv"))
    outcome = cli("vectors", "export", "input.csv", *options)
    assert outcome.status == 2
    assert message in outcome.err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["input.csv", "link.csv"]
    assert (tmp_path / "input.csv").read_text() == VECTORS


def test_another_chips_name_stays_one_word(cli, write, tmp_path):
    path = write(VECTORS.replace("arch: gfx950", 'arch: "gfx\\n1310"\nlike: gfx950'))
    assert cli("vectors", "export", path, "-o", tmp_path / "out", "--format", "readmemh").status == 0
    assert len(list(memory(tmp_path / "out" / "gfx1310.like-gfx950.model.v_cvt_pk_fp8_f32.mem"))) == 2


def test_a_chip_with_no_model_is_not_exported(cli, tmp_path):
    outcome = cli("vectors", "export", DATA / "silicon" / "sm_90", "-o", tmp_path / "out.csv")
    assert outcome.status == 2
    assert "sm_90 is not modelled" in outcome.err


def test_high_registers_and_a_steppings_name_survive_every_format(cli, cc, write, tmp_path):
    source = DATA / "model" / "gfx1250-a0" / "banks.yaml"
    for name in ("vectors.h", "vectors.jsonl", "vectors.csv"):
        assert cli("vectors", "export", source, "-o", tmp_path / name).status == 0
    cc("-std=c99", "-Wall", "-Werror", "-o", tmp_path / "print", write(PRINTER, "print.c"))
    rows = [json.loads(line) for line in (tmp_path / "vectors.jsonl").read_text().splitlines()]
    for row in rows:
        replay(row)
    for text in (
        subprocess.check_output([tmp_path / "print"], text=True),
        (tmp_path / "vectors.csv").read_text(),
    ):
        assert text.count("gfx1250-a0/model/") == len(rows) > 0
        assert "v771=" in text


def test_a_word_holds_scale_sel_only_where_every_lane_finds_the_same_scale(cli, tmp_path):
    name = "v_cvt_scale_pk8_f16_fp4"
    source = DATA / "model" / "gfx1250-a0" / f"{name}.yaml"
    outcome = cli("vectors", "export", source, "-o", tmp_path, "--format", "readmemh", "--samples", "1")
    words = list(memory(tmp_path / f"gfx1250-a0.model.{name}.mem"))
    assert f"Wrote {len(words)} cases" in outcome.out
    assert {each["src1"] % 0x01010101 for each in words} == {0}
    assert "has lanes that scale_sel sets apart" in " ".join(outcome.out.split())
