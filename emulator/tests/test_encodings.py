"""The assembler and the decoder against the table of encodings that llvm-mc produced."""

import csv
import re

import pytest

import vcvt
from vcvt._tables.instructions import CONVERSIONS, INSTRUCTIONS
from vcvt._tables.records import Encoding, Instruction, Operand, Operation, Role
from vcvt._tables.targets import CDNA

pytestmark = pytest.mark.filterwarnings("ignore::vcvt.VcvtWarning")

SAME_ENCODINGS = {"gfx942": ["gfx942", "gfx950"], "gfx950": ["gfx950"], "gfx1201": ["gfx1200", "gfx1201"]}


@pytest.fixture(scope="module")
def table(shared):
    with (shared / "isa" / "encodings.tsv").open() as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def rows_of(table, names, status):
    pattern = re.compile(rf"({'|'.join(names)})(_e32|_e64|_sdwa|_dpp|_e64_dpp)? ")
    return [
        (arch, row)
        for row in table
        for arch in SAME_ENCODINGS.get(row["arch"], [])
        if row["status"] == status and pattern.match(row["assembly"])
    ]


def modelled(table, status):
    return rows_of(table, [*(instruction.name for instruction in CONVERSIONS), r"s_\w+"], status)


def test_accepted_rows_assemble_and_disassemble(table):
    rows = [(arch, row) for arch, row in modelled(table, "ok") if "_dpp" not in row["assembly"]]
    assert len(rows) > 300
    for arch, row in rows:
        code = bytes.fromhex(row["bytes"])
        assert vcvt.assemble(row["assembly"], arch) == code, row
        text = vcvt.disassemble(code, arch)
        assert vcvt.assemble(text, arch) == code, row
        if "true16" not in row["note"] and "s_round_mode" not in text:
            assert text == (row["note"].partition("prints as: ")[2] or row["assembly"])


def test_rejected_rows_are_refused(table):
    # LLVM takes vN.h only with a flag, so that text has a row of each status.
    accepted = {(arch, row["assembly"]) for arch, row in modelled(table, "ok")}
    rows = [
        (arch, row) for arch, row in modelled(table, "rejected") if (arch, row["assembly"]) not in accepted
    ]
    assert len(rows) > 80
    for arch, row in rows:
        with pytest.raises(vcvt.VcvtError):
            vcvt.assemble(row["assembly"], arch)


def test_dpp_is_refused_by_name(table):
    rows = [(arch, row) for arch, row in modelled(table, "ok") if "_dpp" in row["assembly"]]
    assert rows
    for arch, row in rows:
        with pytest.raises(vcvt.VcvtError, match="DPP"):
            vcvt.assemble(row["assembly"], arch)
        with pytest.raises(vcvt.VcvtError, match="DPP"):
            vcvt.disassemble(bytes.fromhex(row["bytes"]), arch)


FLOAT, SEED = Operand("f32", modifiers=True), Operand(role=Role.SEED)
SCALE = Operand("f32", role=Role.SCALE, modifiers=True)


@pytest.mark.parametrize(
    ("name", "result", "sources", "encoding"),
    [
        (
            "f16_fp8",
            Operand("f16"),
            (Operand("fp8"), SCALE),
            Encoding(0x24A, source_bits=(0, 1), result_bits=(3,)),
        ),
        ("pk_fp4_f32", Operand("fp4", 2), (FLOAT, FLOAT, SCALE), Encoding(0x23D, result_bits=(2, 3))),
        (
            "sr_pk32_fp6_f32",
            Operand("fp6", 32),
            (Operand("f32", 32), SEED, Operand("f32", role=Role.SCALE)),
            Encoding(0x254),
        ),
    ],
)
def test_a_record_is_enough_to_assemble_a_scaled_instruction(
    table, monkeypatch, name, result, sources, encoding
):
    name = f"v_cvt_scalef32_{name}"
    operation = Operation.WIDEN if result.format == "f16" else Operation.NARROW
    monkeypatch.setitem(
        INSTRUCTIONS, name, Instruction(name, operation, result, sources, {CDNA: encoding}, ("gfx950",))
    )
    rows = rows_of(table, [name], "ok")
    assert rows
    for arch, row in rows:
        assert vcvt.assemble(row["assembly"], arch).hex(" ") == row["bytes"]
    with pytest.raises(vcvt.VcvtError, match="it exists on gfx950"):
        vcvt.assemble(rows[0][1]["assembly"], "gfx942")
