"""Code as people keep it: files and pastes, the values of their operands, and undefined results."""

import json
import random
import subprocess
from pathlib import Path

import numpy as np
import pytest

import vcvt
from llvm_mc import llvm_codes
from vcvt.asm import evaluated

pytestmark = pytest.mark.filterwarnings("ignore::vcvt.VcvtWarning")  # they are in `Explanation.warnings` too

LISTINGS = Path(__file__).with_name("listings")
PACK, ONE_TWO = "v_cvt_pk_fp8_f32 v6, v7, v8", {"v7": "1.0", "v8": "2.0"}
ONE, TWO, SIX_ONES = 0x3F800000, 0x40000000, [0x08208208, 0x82082082, 0x20820820] * 2
FILES = {
    "a1-clamp.s": ("gfx942", "v7=1000.0 v8=-3.0 v10=240.0 v11=-240.0", {"v6": 0xCC7F}),
    "a2-multiply.s": ("gfx942", "v7=1.0 v8=2.0 v9=2.0", {"v6": 0x5048}),
    "b1-symbols.s": ("gfx942", "v3=0x48400000", {"v8": ONE, "v9": TWO}),
    "b2-filecheck.s": ("gfx950", "v7=1.0 v8=2.0", {"v6": 0x403C0000}),
    "b4-placeholders.s": ("gfx950", "%1=1.0 %2=2.0", {"%0": 0x4038}),
    "b5-long-words.s": ("gfx942", "v7=1.0 v8=2.0", {"v6": 0x4840}),
    "c1-special-operand.s": ("gfx1201", "v7=1.0", {"v6": 0x38}),
    "c2-tuple.s": ("gfx950", "v[16:31]=1.0 v6=1.0", {f"v{at}": bits for at, bits in enumerate(SIX_ONES)}),
    "c3-own-lane-dpp.s": ("gfx1201", "v7=0x00400000", {"v6": TWO}),
    "d2-hazard.s": ("gfx950", "v7=1.0 v8=2.0 v9=1.0", {"v6": 0x00424200}),
}


def run(text, registers=ONE_TWO, arch="gfx942", **options):
    return vcvt.explain(text, arch, registers, **options)


def tool(name, *arguments, text=None):
    return subprocess.run([name, *arguments], input=text, capture_output=True, check=True).stdout


def compiled(source, arch, *flags, language="ir"):
    flags = (
        "--target=amdgcn-amd-amdhsa",
        f"-mcpu={arch}",
        "-nogpulib",
        "-O1",
        "-o-",
        f"-x{language}",
        *flags,
    )
    return tool("clang-22", *flags, "-", text=source.encode())


@pytest.mark.parametrize("name", FILES)
def test_each_file_gives_the_result_that_it_states(cli, name):
    arch, values, expected = FILES[name]
    status, output, error = cli("run", LISTINGS / name, *values.split(), "--arch", arch, "--json")
    assert status == 0
    assert json.loads(output)["registers"].items() >= expected.items()
    assert "line 4 uses v6 too soon after line 3" in error if name.startswith("d2") else not error


def test_llvms_lost_old_is_called_undefined(llvm):
    source = (LISTINGS / "d1-lost-old.ll").read_text()
    with pytest.raises(vcvt.VcvtError, match="LLVM IR; compile it"):
        run(source)
    values = {"v0": 0xDEADBEEF, "v1": 0x40003C00, "v2": 0, "v3": 1.0}
    result = run(compiled(source, "gfx950", "-S").decode(), values, "gfx950")
    assert (result.registers["v0"], result.undefined_bits["v0"]) == (0x4200, 0xFFFF00FF)
    assert ["uses bits of v4 that were neither given nor written" in each for each in result.warnings] == [
        True
    ]


@pytest.mark.parametrize(
    "text",
    [
        "# bytes\n06 00 a2 d2 ; the opcode\n07 11 02 00 // its sources",
        f"# GFX942: {PACK}\n0x06,0x00,0xa2,0xd2,0x07,0x11,0x02,0x00",
        "D2A20006 /* words */\n00021107",
        ".byte 6, 0, 0xa2, 0xd2\n.long 0x00021107\ns_endpgm\n.long 0xffffffff",
        f"\t.text\nbase = 3\n\t{PACK} ; encoding: [0x06,0x00,0xa2,0xd2,0x07,0x11,0x02,0x00]",
        f"\x1b[1;32m{PACK}\x1b[0m",
        f"```asm\n{PACK}\n```",
        f"=> 0x00007ffff7e01610 <pack(float)+16>:\t{PACK}",
        f"{PACK}\n// GFX942: v_cvt_pk_bf8_f32 v6, v7, v8",
        f"CHECK-NEXT: {PACK}{{{{$}}}}\nCHECK-NOT: v_mov_b32 v6, 0",
        f"{PACK}\ns_setpc_b64 s[30:31]\nv_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v1, a[0:3]",
        ".equ A, 4\n.set A, A + 2\nv_cvt_pk_fp8_f32 v[A], |v[A + 1]|, v[(A - 2) * 2] op_sel:[0,0,A-6]",
        ".macro PACK to:req, a, b=8\nv_cvt_pk_fp8_f32 v[\\to] v[\\a] v\\b\n.endm\nPACK 6 3 + 4",
        f".set N, 2\n.if N == 1\ns_trap 1\n.elseif N > 1\n.rept N\n{PACK}\n.endr\n.else\ns_trap 1\n.endif",
        ".irp r, 5, 6\nv_cvt_pk_fp8_f32 v\\r, v7, v8\n.endr",
        f"V_MUL_F32 V7 1. V7\nv_max_f32 v8, | v8 |, - v[ 7 ]\nv_accvgpr_write acc1, v8\n{PACK}",
        f"v_and_b32_sdwa v7, v7, v7 dst_sel:dword, src0_sel:DWORD src1_sel:DWORD\n{PACK}",
        f"v_cmp_lt_f32 v7, v8\nv_cndmask_b32 v7, v8, v7\n{PACK}",
        f"1: s_branch 1f\n2: {PACK}\ns_endpgm\n1: s_branch 2b",
        f"s_nop 0\\n\\t{PACK}",
        f'%r = call i32 asm sideeffect "{PACK}", ""()',
        f'tl.inline_asm_elementwise(asm="""\n{PACK}\n""", constraints="")',
        f'{PACK} // as in asm("s_trap 2")',
        f"s_mov_b32 exec_lo, -1\n{PACK}",
    ],
)
def test_ways_to_keep_one_conversion(text):
    assert run(text).registers["v6"] == 0x4840


def test_expressions_have_llvms_values(llvm):
    rng, operators = (
        random.Random(0),
        ["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "<", "==", "&&", "||"],
    )

    def expression(depth):
        if not depth:
            return rng.choice(["7", "0x1f", "010", "-3", "~9", "!2", "0b101"])
        name = rng.choice(operators)
        right = rng.choice("1235") if name in ("/", "%", "<<", ">>") else expression(depth - 1)
        return rng.choice(["({} {} {})", "{}{}{}"]).format(expression(depth - 1), name, right)

    lines = [f"s_mov_b32 s0, ({expression(3)}) & 0xffffffff" for _ in range(300)]
    assert [vcvt.assemble(line, "gfx942") for line in lines] == llvm_codes(lines, "gfx942")


@pytest.mark.parametrize(
    "operands",
    ["v0, -|1|, 1e-3 mul:2", "vmcnt(0) & lgkmcnt(0)", "s0, table@rel32@lo+4", "other-4+4", "v[0:1]"],
)
def test_what_is_no_expression_stays(operands):
    assert evaluated(operands, {"mul": 1, "lo": 2, "v0": 3}) == operands


TEST = """\
; RUN: llc -mcpu=gfx942 < %s | FileCheck -check-prefixes=GFX9X,OLD %s
; RUN: llc -mcpu=gfx1200 < %s | FileCheck -check-prefix=GFX12 %s
define float @first(i32 %a) {
; GFX9X-LABEL: first:
; GFX9X:       ; %bb.0:
; GFX9X-NEXT:    v_cvt_f32_fp8_sdwa v0, v0 src0_sel:BYTE_1
; GFX9X-NEXT:    s_setpc_b64 s[30:31]
;
; GFX12-LABEL: first:
; GFX12:         v_cvt_f32_fp8_e64 v0, v0 byte_sel:1
  ret float 0.0
}
; GFX9X-LABEL: {{^}}second:
; GFX9X: v_cvt_f32_bf8_e32 [[WIDE:v[0-9]+]], v0
; GFX9X: v_mov_b32_e32 v0, [[WIDE]]
; GFX12-LABEL: {{^}}second:
; GFX12: v_cvt_f32_bf8_e32 v{{[0-9]+}}, v0
"""


@pytest.mark.parametrize("text", [TEST, TEST.replace("RUN", "no")])
def test_an_llvm_test_runs_the_lines_of_its_target(text):
    for arch, expected in (("gfx942", ONE), ("gfx950", TWO), ("gfx1201", TWO)):
        result = run(text, {"v0": 0x4000}, arch)
        assert (result.registers, "function='second'" in result.warnings[0]) == ({"v0": expected}, True)
    second = run(text, {"v0": 0x40}, function="second")
    assert (second.registers, "line 15 is no -NEXT" in second.warnings[0]) == (
        {"%[WIDE]": ONE, "v0": ONE},
        True,
    )
    with pytest.raises(vcvt.VcvtError, match=r"line 17: .* is a pattern"):
        run(text, {"v0": 0}, "gfx1201", function="second")


def test_lines_run_with_the_symbols_of_the_whole_file(cli, write):
    path = write(".set vgprC, 6\ns_trap 2\nv_cvt_pk_fp8_f32 v[vgprC], v[vgprC+1], v8\ns_trap 2\n", "kernel.s")
    status, output, _ = cli("run", path, "v[vgprC+1]=1", "v8=2", "--lines", "3", "--arch", "gfx942")
    assert (status, "v6 = 0x00004840" in output) == (0, True)


STATEMENT = r"""uint32_t packed;
asm volatile("v_pk_mul_f32 %1, %1, %[scales]\n\t"  // both at once
             "v_cvt_pk_f32_fp8 %1, %3\n"
             "v_cvt_pk_fp8_f32 %0, %2, %2 op_sel:[0,0,%5]"
             : "=v"(packed), "+v"(pair) : "s"(x), "0"(old), [scales] "v"(scales), "n"(1));"""


def test_an_asm_statement_runs_with_its_constraints():
    values = {"%0": "0x4840", "%1": "1.0,2.0", "scales": "2.0", "%2": "2.0"}
    result = run(STATEMENT, values)
    assert result.registers == {"%1[0]": ONE, "%1[1]": TWO, "%0": 0x48484840}
    assert result.steps[1].title == "v_cvt_pk_fp8_f32 %0, %2, %2 op_sel:[0,0,1]"
    with pytest.raises(vcvt.VcvtError, match="missing source register %2"):
        run(STATEMENT, {name: value for name, value in values.items() if name != "%2"})
    wide = vcvt.execute("v_cvt_pk_f32_fp8 $0, $1", "gfx942", {"$1": np.uint32([0x4840])})
    assert {name: each.tolist() for name, each in wide.items()} == {"$0[0]": [ONE], "$0[1]": [TWO]}


@pytest.mark.parametrize(
    ("text", "registers", "expected"),
    [
        (PACK, {"v[7:8]": "1.0, 2"}, 0x4038),
        (PACK, {"v8": "2", "v[7:8]": "0x3f800000"}, 0x4038),
        (PACK, {"v[7:8]": "0x400000003f800000", "v6.h": "0xbeef"}, 0xBEEF4038),
        ("v_cvt_f32_f16 v6, v7", {"v7.l": "2.0", "v7.h": "1.0"}, TWO),
        ("v_pk_add_f16 v6, v7, v7", {"v7": "1"}, 0x40004000),
        ("v_cvt_f32_f64 v6, v[8:9]", {"v[8:9]": "2"}, TWO),
        ("v_cvt_scalef32_pk32_f32_fp6 v[0:31], v[32:37], 1.0", {"v[32:37]": "2.0"}, TWO),
        ("v_accvgpr_read_b32 v7, a3\nv_cvt_pk_fp8_f32 v6, v7, v7", {"a3": "2"}, 0x4040),
        ("v_cndmask_b32 v6, 1, 2, vcc", {"vcc": "1"}, 2),
        ("v_cndmask_b32 v6, 1, 2, s[2:3]", {"s[2:3]": "0x2"}, 1),
        ("v_cvt_f32_fp8 v6, scc", {"scc": "0x1"}, 0x3B000000),
        ("v_cvt_f32_fp8 v6, exec_lo", {"exec": "0x41"}, 0x40100000),
        ("v_cvt_f32_fp8 v6, flat_scratch_lo", {"flat_scratch_lo": "2"}, TWO),
        (PACK, {"v6": "7", "exec": "2", **ONE_TWO}, 7),
    ],
)
def test_any_operand_takes_a_value(text, registers, expected):
    result = run(text, registers, "gfx950")
    assert (result.registers["v6"], result.warnings) == (expected, [])


def test_the_halves_of_a_pair_are_followed_apart():
    pair = "v_dual_lshlrev_b32 v0, 2, v0 :: v_dual_mov_b32 v7, v9"
    result = run(f"{pair}\n{PACK}\nglobal_store_b16 v0, v6, s[0:1]", {"v9": "1", "v8": "2"}, "gfx1201")
    assert result.registers == {"v7": ONE, "v6": 0x4038}


def test_execute_takes_tuples_and_other_registers():
    text = "s_cselect_b32 s0, 1.0, 0\nv_accvgpr_read_b32 v1, a1\nv_add_f32 v0, s0, v1"
    assert vcvt.execute(text, "gfx942", {"scc": 1, "a[0:1]": [1.0, 0.0]})["v0"].tolist() == [TWO, ONE]
    assert vcvt.execute(PACK, "gfx942", {"v[7:8]": 1.0}) == {"v6": 0x4040}


KERNEL = """\
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32 v0, 2, v0
global_load_dword v1, v0, s[0:1]
v_mov_b32 v2, v1
global_load_ubyte v1, v0, s[0:1] offset:4
v_cvt_f32_fp8 v1, v1
v_cvt_pk_fp8_f32 v3, v2, v1
global_store_short v0, v3, s[2:3]
s_endpgm"""


def test_a_load_takes_the_value_of_its_register_and_addresses_need_none():
    result = run(KERNEL, {"v1": "1", "v1@5": "2"})
    assert (result.registers, result.warnings) == ({"v1": TWO, "v2": ONE, "v3": 0x4840}, [])
    assert result.to_json()["loads"] == [
        {"line": 3, "register": "v1", "bits": ONE},
        {"line": 5, "register": "v1", "bits": 0x48},
    ]
    assert result.stores == [(8, "v3", 0x4840)]
    assert "line 3 has no memory to load from, so it takes what was given for v1" in str(result)
    with pytest.raises(vcvt.VcvtError, match=r"missing source register v1 \(from line 3\):"):
        run(KERNEL, {"v1@5": "2"})


def test_a_matrix_instruction_is_skipped_with_a_warning():
    text = f"v_mov_b32 v6, 0\nv_mfma_f32_16x16x16_f16 v[8:11], v[0:1], v[2:3], 0\n{PACK}"
    result = run(text, {"v7": "1", "v[8:11]": "2"})
    assert (result.registers, ["skips line 2" in each for each in result.warnings]) == (
        {"v6": 0x4840},
        [True],
    )
    with pytest.raises(vcvt.VcvtError, match=r"missing source register v8 \(from line 2\)"):
        run(text, {"v7": "1"})
    with pytest.raises(vcvt.VcvtError, match="line 2: vcvt does not model matrix"):
        vcvt.execute(text, "gfx942", {"v7": 0, "v8": 0})


def test_a_load_finds_what_was_stored_through_the_same_registers():
    spill = "scratch_store_dword off, v7, s32 offset:4\n{}\nscratch_load_ushort v1, off, s32 offset:6"
    assert run(spill.format("v_mov_b32 v7, 0"), {"v7": 1.0}).registers["v1"] == 0x3F80
    assert run(spill.format("s_add_u32 s32, s32, 16"), {"v7": 1.0, "v1": 5}).registers["v1"] == 5


SOURCE = """
int four(float a, float b, float c, float d) {
  int low = __builtin_amdgcn_cvt_pk_fp8_f32(a, b, 0, 0);
  return __builtin_amdgcn_cvt_pk_fp8_f32(c, d, low, 1);
}
int sum(int count, float x) {
  float total = 0;
  for (int step = 0; step < count; ++step) total += x;
  return count ? __builtin_amdgcn_cvt_pk_fp8_f32(total, total, 0, 0) : -1;
}"""


@pytest.mark.parametrize(("arch", "one", "six"), [("gfx942", 0x40, 0x54), ("gfx1201", 0x38, 0x4C)])
def test_what_llvms_tools_print_runs(llvm, tmp_path, arch, one, six):
    assembly = compiled(SOURCE, arch, "-S", language="c")
    (code := tmp_path / "code.o").write_bytes(compiled(SOURCE, arch, "-c", language="c"))
    for text in (
        assembly,
        compiled(SOURCE, arch, "-S", "-g", language="c"),
        tool("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", f"-mcpu={arch}", "-show-encoding", text=assembly),
        tool("llvm-objdump-22", "-d", code),
        tool("llvm-objdump-22", "-d", "--symbolize-operands", code),
    ):
        four = run(text.decode(), {"v[0:3]": "1"}, arch, function="four")
        assert (four.registers["v0"], four.warnings) == (one * 0x01010101, [])
        for count, expected in (("3", six * 0x101), ("0", 0xFFFFFFFF)):
            total = run(text.decode(), {"v0": count, "v1": "2.0"}, arch, function="sum")
            assert (total.registers["v0"], total.warnings) == (expected, [])


def test_words_may_hold_other_instructions_and_branches(disassembler):
    # v_mul_f32 v7, v8, v7; s_branch 1; s_trap 2; and the conversion
    words = ["0A0E0F08", "BF820001", "BF920002", "D2A20006", "00021107"]
    code = b"".join(bytes.fromhex(word)[::-1] for word in words)
    for source in (" ".join(words), "".join(f".long 0x{word}\n" for word in words), code):
        assert run(source).registers["v6"] == 0x4848
    assert vcvt.execute(code, "gfx942", {"v7": 1.0, "v8": 2.0})["v6"] == 0x4848


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"{PACK}\n{PACK} op_sel:[0,0,1]\ns_nop 0\nv_mov_b32 v0, v6", None),
        (f"{PACK}\nv_and_b32 v0, 0xffff, v6", None),
        (f"{PACK}\nv_cvt_f32_fp8 v0, v6 src0_sel:BYTE_1", None),
        (f"{PACK}\nv_cvt_f32_fp8 v0, v6 src0_sel:BYTE_2", "line 2 uses bits of v6 that were neither"),
        (
            f"{PACK}\nv_lshl_or_b32 v0, v7, 16, v6",
            "which line 1 keeps. A GPU leaves the bits 0xffff0000 of v0",
        ),
        (f"{PACK}\nglobal_store_dword v[0:1], v6, off", "0xffff0000 of v6 as it is stored"),
        (f"{PACK}\nv_cmp_lt_i32 vcc, v6, 0\ns_cbranch_vccz end\nv_nop\nend:", "the path that it takes"),
        (f"{PACK} op_sel:[0,0,1]\n{PACK}", "line 2 uses v6 too soon after line 1"),
        (f"v_rcp_f32 v7, v7\n; no wait\n{PACK}", "line 3 uses v7 too soon after line 1"),
        (f"{PACK} op_sel:[0,0,1]\ns_branch next\nnext: {PACK}", None),
        (f"s_branch away\n{PACK}", "'away' is not in the listing"),
    ],
)
def test_undefined_results_get_a_warning(text, warning):
    found = [each for each in run(text).warnings if "does not use" not in each]
    assert [warning in each for each in found] == [True] if warning else found == []


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("v_cvt_f32_fp8 v[vgprC+1], v7", {}, r"'v\[vgprC\+1\]' has a symbol that is not set"),
        ("v_add_f32 v[vgprC], v7, v8", {}, "has a symbol that is not set"),
        ("v_mov_b32 v0, 1/0", {}, "divides by zero"),
        (f"v_mov_b32 v0, {'(' * 60}1{')' * 60}", {}, "limit of 50 levels"),
        (".macro A\nA\n.endm\nA", {}, "limit of 40 levels"),
        (".rept 1000000\ns_nop 0\n.endr", {}, "limit of 1,000,000 lines"),
        (".rept 20001\nv_nop\n.endr", {}, "limit of 20,000 instructions"),
        (f"v_add_f32 v0, {'|' * 999}v7{'|' * 999}, v8", {}, "too long for an operand"),
        (".if 1\ns_nop 0", {}, "has no .endif"),
        (".long 0x1ffffffff", {}, "does not fit in 32 bits"),
        ("again: s_branch again", {}, "limit of 100,000 instructions"),
        ("s_cmp_eq_u32 s0, 0\ns_cbranch_scc1 end\nend: s_endpgm", {}, "missing source register s0"),
        ("s_swappc_b64 s[30:31], s[0:1]", {}, "cannot call a function"),
        ("global_atomic_add v[0:1], v7, off", {}, "no memory"),
        (f"pack: {PACK}", {"function": "pak"}, "did you mean pack"),
        (PACK, {"lines": (2, 3)}, "those lines hold no instruction"),
        (PACK, {"lines": (3, 2)}, "a first and a last line"),
        (PACK, {"registers": {"v[7:8]": "1,2,3"}}, "one value or 2, not 3"),
        (PACK, {"registers": {"v7.h": "1.0"}}, "has 16 bits"),
        (PACK, {"registers": {"v[7:8]": f"0x1{'0' * 16}"}}, "hold 64 bits"),
        ("v_mov_b32 %0, %1", {"registers": {"%2": "1"}}, "which has %0, %1"),
        ('asm("s_nop 0");\nasm("s_nop 1");', {}, "asm statements in lines 1 and 2"),
    ],
)
def test_refusals_name_the_cause(text, options, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        run(text, **options)
