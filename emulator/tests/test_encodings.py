"""The assembler and the decoder against the table of encodings that llvm-mc produced."""

import io
import re
from itertools import product

import pytest
from elftools.elf.elffile import ELFFile

import vcvt
from vcvt.asm import load_program
from vcvt.asm.encoder import encodings
from vcvt.isa import CONVERSIONS, GFX12, TARGETS, find_target

pytestmark = pytest.mark.filterwarnings("ignore::vcvt.VcvtWarning")

SAME_ENCODINGS = {
    "gfx942": ["gfx942", "gfx950"],
    "gfx950": ["gfx950"],
    "gfx1201": ["gfx1200", "gfx1201", "gfx12-generic"],
    "gfx1250": ["gfx1250", "gfx1250-a0", "gfx1251"],
}
# LLVM prints these from the text that it read, and not from the bytes, or leaves out the suffix.
PRINTED_OTHERWISE = re.compile(
    r"s_round_mode|v_cvt_pk_f16_..8|v_cvt_sr_..8_f16.*op_sel:\[0,0,1|v_cvt_f16_..8.*op_sel:\[1,0"
)


@pytest.fixture
def table(llvm_encodings):
    return llvm_encodings


def rows_of(table, names, status):
    pattern = re.compile(rf"({'|'.join(names)})(_e32|_e64|_sdwa|_dpp|_e64_dpp)?( |$)")
    return [
        (arch, row)
        for row in table
        for arch in SAME_ENCODINGS.get(row["arch"], [])[: 1 if "this GPU" in row["note"] else None]
        if row["status"] == status and pattern.match(row["assembly"])
    ]


def modelled(table, status):
    return rows_of(table, [*(instruction.name for instruction in CONVERSIONS), r"s_\w+", "v_nop"], status)


def test_accepted_rows_assemble_and_disassemble(table):
    rows = modelled(table, "ok")
    assert len(rows) > 500
    for arch, row in rows:
        code = bytes.fromhex(row["bytes"])
        assert vcvt.assemble(row["assembly"], arch) == code, row
        text = vcvt.disassemble(code, arch)
        assert vcvt.assemble(text, arch) == code, row
        if "true16" not in row["note"] and not PRINTED_OTHERWISE.match(row["assembly"]):
            assert text == (row["note"].partition("prints as: ")[2] or row["assembly"])


def test_rejected_rows_are_refused(table):
    # LLVM takes vN.h only with a flag, so that text has a row of each status.
    accepted = {(arch, row["assembly"]) for arch, row in modelled(table, "ok")}
    rows = [
        (arch, row) for arch, row in modelled(table, "rejected") if (arch, row["assembly"]) not in accepted
    ]
    assert len(rows) > 80
    for arch, row in rows:
        if row["assembly"] == "v_cvt_f32_f16_e64 v2, 1.0 op_sel:[1,0]":  # so does LLVM, with that flag
            continue
        with pytest.raises(vcvt.VcvtError):
            vcvt.assemble(row["assembly"], arch)


def test_every_heir_of_gfx12_encodes_its_conversions_as_gfx1201_does(table):
    heirs = [target for target in TARGETS if target.family.parent is GFX12]
    rows = [
        row for arch, row in modelled(table, "ok") if arch == "gfx1201" and row["assembly"].startswith("v_")
    ]
    assert heirs
    assert len(rows) > 80
    for target, row in product(heirs, rows):
        is_odd = target.family.aligned_tuples and re.search(r"v\[\d*[13579]:", row["assembly"])
        if not is_odd:
            code = bytes.fromhex(row["bytes"])
            assert vcvt.assemble(row["assembly"], target.name) == code, row
            assert vcvt.disassemble(code, target.name) == vcvt.disassemble(code, "gfx1201")


def test_every_row_of_the_modelled_targets_is_tried(table):
    tried = {id(row) for status in ("ok", "rejected") for _, row in modelled(table, status)}
    for row in table:
        if row["arch"] in SAME_ENCODINGS and id(row) not in tried:
            assert row["status"] == "rejected", row
            with pytest.raises(vcvt.VcvtError):
                vcvt.assemble(row["assembly"], row["arch"])


def test_tritons_llvm_assembles_gfx1170_alike(table, triton):
    """LLVM 22 does not know that chip."""
    from triton._C.libtriton import amd, llvm

    llvm.init_targets()
    rows = [
        row for arch, row in modelled(table, "ok") if arch == "gfx1201" and "WAVE_MODE" not in row["assembly"]
    ]
    assert len(rows) > 80
    for row in rows:
        features = "+real-true16" if "true16" in row["note"] else "-real-true16"
        image = amd.assemble_amdgcn(row["assembly"] + "\n", "amdgcn-amd-amdhsa", "gfx1170", features)
        (statement,) = load_program(row["assembly"], find_target("gfx1170")).statements
        assert ELFFile(io.BytesIO(image)).get_section_by_name(".text").data() in encodings(statement), row
