"""The reference's pictures, syntax and builtins, against the emulator and LLVM."""

import math
import re
import subprocess
from itertools import pairwise, product

import pytest

import vcvt
from reference_kit import (
    OLD,
    arches,
    arches_of,
    declared_builtins,
    every_instruction,
    inside,
    part,
    pictures,
    shapes,
    tables,
)
from vcvt.asm import compose, to_text
from vcvt.isa import CONVERSIONS, TARGETS, find_target, float_bits, ones, rules_for
from vcvt_vectors.planning import operand_registers, source_name


def syntax_lines(instruction):
    blocks = re.findall(r"^On (gfx.*):\n\n```text\n([^`]*)```", part(instruction, "Syntax"), re.MULTILINE)
    return {arch: lines.splitlines() for on, lines in blocks for arch in arches(on)}


def drawn_cells(path):
    """From the picture's geometry alone: each cell's label, register, lowest bit and width."""
    boxes, labels = shapes(path)
    registers = []
    for box in sorted(boxes, key=lambda box: (box[2], box[0])):
        touches = registers and registers[-1][-1][2] == box[2] and abs(registers[-1][-1][1] - box[0]) < 0.1
        registers[-1].append(box) if touches else registers.append([box])
    for cells in registers:
        left, right, (top, bottom) = cells[0][0], cells[-1][1], cells[0][2:]
        named = [each for each in labels if re.fullmatch(r"v\d+", each[0])]
        name = min(
            named,
            key=lambda at: math.hypot(max(left - at[1], at[1] - right, 0), at[2] - (top + bottom) / 2 + 2),
        )[0]
        for box in cells:
            low, width = (round(32 * span / (right - left)) for span in (right - box[1], box[1] - box[0]))
            yield inside(box, labels)[0].partition(":")[0], int(name[1:]), low, width


@pytest.mark.parametrize(
    "instruction", [each for each in CONVERSIONS if each.converts], ids=lambda each: each.name
)
def test_selector_pictures_show_what_executing_does(instruction):
    paths, lines, tried = (
        pictures(part(instruction, "What it reads, writes and keeps")),
        syntax_lines(instruction),
        set(),
    )
    is_long = instruction.result.elements > 2
    for group in [paths] if is_long else [[path] for path in paths]:
        texts = [text for text, _, _ in shapes(group[0])[1]]
        captions = (
            [(" ".join(arches_of(instruction)), "no selector")]
            if is_long
            else [each for each in pairwise(texts) if arches(each[0])]
        )
        for arch, spelling in ((arch, spelling) for on, spelling in captions for arch in arches(on)):
            line = next(
                each
                for each in lines[arch]
                if spelling == "no selector" or all(word in each for word in spelling.split())
            )
            check_cells(instruction, arch, line, [cell for path in group for cell in drawn_cells(path)])
            tried.add((arch, spelling))
    for arch in arches_of(instruction):
        assert sum(on == arch for on, _ in tried) >= instruction.result.parts * instruction.sources[0].parts


def check_cells(instruction, arch, line, cells):
    """A negative code in one source cell comes out in that element's cell, whatever is in the unread ones."""
    statement, count = compose(instruction, find_target(arch)), instruction.result.registers
    source, result = (
        rules_for(statement.target).format(each.format)
        for each in (instruction.sources[0], instruction.result)
    )

    def where(labels, is_result):
        own = [cell for cell in cells if cell[0] in labels and (cell[1] < count) == is_result]
        return sum(ones(width) << 32 * register + low for _, register, low, width in own)

    def placed(fmt, mask):
        assert mask.bit_count() == fmt.width
        return (fmt.sign_bit | fmt.bias << fmt.mantissa_bits | 1 << fmt.mantissa_bits - 1) * (mask & -mask)

    elements = {cell[0] for cell in cells} - {"kept", "zeroed", "not read"}
    pairs = (
        [([each], [each]) for each in elements] if instruction.result.elements > 1 else [(elements, elements)]
    )
    assert len(pairs) == instruction.result.elements
    for read_labels, written_labels in pairs:
        bits = OLD | where(["not read"], False) | placed(source, where(read_labels, False))
        given = {f"v{index}": bits >> 32 * index & ones(32) for index in range(40)}
        if instruction.scale_source is not None:
            given |= operand_registers(
                statement,
                instruction.scale_source,
                [0x7F7F7F7F if statement.encoding.scale_bits else float_bits(1.0)],
            )
        written = vcvt.execute(line, arch, given)
        expected = placed(result, where(written_labels, True)) | OLD & where(["kept"], True)
        assert sum(word << 32 * int(name[1:]) for name, word in written.items()) == expected, (arch, line)


def diagrams(instruction):
    """For each: its assembly, targets and bytes; and from the picture, its bits and each field's place."""
    pattern = r"^`(.*)` on (.*) is `(.*)`:\n\n!\[.*\]\((.*)\)"
    for line, on, code, path in re.findall(pattern, part(instruction, "Encoding"), re.MULTILINE):
        boxes, labels = shapes(path)
        tops, right, left = (
            sorted({box[2] for box in boxes}),
            max(box[1] for box in boxes),
            min(box[0] for box in boxes),
        )
        bits, fields = 0, {}
        for box in boxes:
            low = 32 * tops.index(box[2]) + round(32 * (right - box[1]) / (right - left))
            width = round(32 * (box[1] - box[0]) / (right - left))
            digits = [
                text
                for text, x, y in sorted(labels, key=lambda at: at[1])
                if box[0] < x < box[1] and 0 < y - box[2] < 20
            ]
            bits |= int("".join(digits), 2) << low
            fields[[*inside(box, labels), ""][width]] = (low, width)
        yield line, arches(on), bytes.fromhex(code), bits, fields


@every_instruction
def test_bit_field_diagrams_show_the_assembled_bytes(instruction):
    found = list(diagrams(instruction))
    assert sorted({arch for _, on, *_ in found for arch in on}) == sorted(arches_of(instruction))
    for line, on, code, bits, _ in found:
        assert {vcvt.assemble(line, arch) for arch in on} == {code} == {bits.to_bytes(len(code), "little")}


def test_the_diagrams_fields_decode_llvms_encodings(llvm_encodings):
    rows = [row for row in llvm_encodings if row["status"] == "ok"]
    decoded = set()
    for instruction in CONVERSIONS:
        for line, on, _, drawn, fields in diagrams(instruction):
            for row in rows:
                text, bits = row["assembly"], int.from_bytes(bytes.fromhex(row["bytes"]), "little")
                if (
                    row["arch"] not in on
                    or text.split()[0] != line.split()[0]
                    or re.search(r"dpp|row_|quad|\.h", text)
                ):
                    continue
                theirs, ours = (
                    {name: word >> low & ones(width) for name, (low, width) in fields.items()}
                    for word in (bits, drawn)
                )
                operands = re.sub(r"\[[01,]{3,}\]", "", text).split(", ")
                expected = {name: ours[name] for name in ("ENCODING", "OPCODE")}
                expected |= {
                    "CLAMP": "clamp" in text,
                    "OMOD": next(
                        (at for at, word in enumerate(("mul:2", "mul:4", "div:2"), 1) if word in text), 0
                    ),
                }
                for name, operand in zip(("VDST", "SRC0", "SRC1", "SRC2"), operands, strict=False):
                    if register := re.search(r"\bv\[?(\d+)", operand):
                        expected[name] = int(register[1]) + 256 * (fields.get(name, (0, 0))[1] == 9)
                expected["NEG"] = sum(
                    bool(re.match(r"-[|vs]|neg", each)) << at for at, each in enumerate(operands[1:])
                )
                expected["ABS"] = sum(
                    bool(re.search(r"\||abs", each)) << at for at, each in enumerate(operands[1:])
                )
                if byte := re.search(r"src0_sel:BYTE_(\d)", text):
                    expected["SRC0_SEL"] = int(byte[1])
                if text.endswith("op_sel:[0,0,1,0]") and "sr_" in text:
                    expected["OP_SEL"] = 4
                assert {name: theirs.get(name, value) for name, value in expected.items()} == expected, text
                decoded.add(instruction.name)
    assert len(decoded) == len(CONVERSIONS)


def trap_lines(instruction, target):
    """With each `op_sel` list that a trap says LLVM takes."""
    for trap in part(instruction, "Traps").splitlines():
        is_idle = "entry of `op_sel`" in trap and target.name in arches(trap)
        if is_idle or ("wrong length" in trap and target.name == arches_of(instruction)[0]):
            plain = to_text(compose(instruction, target))
            yield from (f"{plain} {each}" for each in re.findall(r"`(op_sel:.*?)`", trap))


@pytest.mark.filterwarnings("ignore::vcvt.VcvtWarning")
def test_llvm_assembles_every_line_of_syntax(llvm):
    known = subprocess.run(
        ["llvm-mc-22", "-triple=amdgcn", "-mcpu=help"], input="", capture_output=True, text=True, check=False
    ).stderr
    assert "gfx950" in known
    for target in (each for each in TARGETS if each.processor in known.split()):
        lines = [line for each in CONVERSIONS for line in syntax_lines(each).get(target.name, ())]
        lines += [line for each in CONVERSIONS if each.exists_on(target) for line in trap_lines(each, target)]
        for wants_true16 in (False, True):
            own = [line for line in lines if (".h" in line) == wants_true16]
            command = [
                "llvm-mc-22",
                "-triple=amdgcn",
                f"-mcpu={target.processor}",
                "-show-encoding",
                f"-mattr={'-+'[wants_true16]}real-true16",
            ]
            output = subprocess.run(
                command, input="\n".join(own), capture_output=True, text=True, check=True
            ).stdout
            codes = [
                bytes.fromhex(re.sub("0x|,", "", each)) for each in re.findall(r"encoding: \[(.*)\]", output)
            ]
            assert codes == [vcvt.assemble(line, target.name) for line in own]


def clang(source, arch, *options):
    command = [
        "clang-22",
        "-xc",
        "-std=c23",
        "--target=amdgcn-amd-amdhsa",
        f"-mcpu={arch}",
        "-nogpulib",
        "-Werror",
    ]
    done = subprocess.run(
        [*command, *options, "-o-", "-"], input=source, capture_output=True, text=True, check=False
    )
    assert done.stderr == ""
    return done.stdout


def test_each_builtin_has_clangs_signature_and_compiles_to_its_instruction(llvm):
    found = [(each, *builtin) for each in CONVERSIONS for builtin in declared_builtins(each)]
    offered = {f"__builtin_amdgcn_{name}" for name in vcvt.__all__ if name.startswith(("cvt_", "prng_"))}
    assert {name for _, name, *_ in found} == offered
    by_arch = {}
    for instruction, name, result, parameters in found:
        arch = next(
            target.processor
            for target in TARGETS
            if instruction.exists_on(target)
            and (not name.endswith("_e5m3") or instruction.encodings[target.family].format_clamp)
        )
        by_arch.setdefault(arch, []).append((instruction, name, result, parameters))
    for arch, own in by_arch.items():
        source, signatures = "", {}
        for _, name, result, parameters in own:
            pointers = ", ".join(f"typeof({kind}) *{each}" for kind, each in [(result, "out"), *parameters])
            passed = (
                "1" if each in ("byte", "high_half", "scale_sel") else f"*{each}" for _, each in parameters
            )
            source += f"void f{name}({pointers}) {{ *out = {name}({', '.join(passed)}); }}\n"
            signatures[name] = f"{result} ({', '.join(kind for kind, _ in parameters)})"
        intrinsics = set(re.findall(r"@(llvm\.amdgcn[\w.]+)", clang(source, arch, "-S", "-emit-llvm")))
        for instruction, *_ in own:
            named = re.search(r"intrinsic is `(.*?)`", part(instruction, "Builtin"))[1]
            assert {named, f"{named}.e5m3"} & intrinsics
        tree = clang(source, arch, "-fsyntax-only", "-Xclang", "-ast-dump")
        assert dict(re.findall(r"FunctionDecl.* (__builtin_\w+) '(.*?)'", tree)) == signatures
        pattern = r"^\s+(v_(?:cvt|prng)\w+?)(?:_e32|_e64|_sdwa)? .*?( clamp)?$"
        assert re.findall(pattern, clang(source, arch, "-O1", "-S"), re.MULTILINE) == [
            (instruction.name, " clamp" * name.endswith("_e5m3")) for instruction, name, *_ in own
        ]


@pytest.mark.parametrize(
    "instruction",
    [each for each in CONVERSIONS if any(encoding.scale_bits for encoding in each.encodings.values())],
    ids=lambda each: each.name,
)
def test_the_table_of_scales_shows_what_a_wave_does(instruction):
    """Every byte of every lane holds another exponent, and each element is 1."""
    ((_, *rows),) = tables(part(instruction, "The scale of a lane"))
    assert [row[0] for row in rows] == list(map(str, range(16)))
    for (selector, lanes, *places, remarks), arch in product(rows, arches_of(instruction)):
        statement = compose(instruction, find_target(arch), scale_selector=int(selector))
        source, result = (
            rules_for(statement.target).format(each.format)
            for each in (instruction.sources[0], instruction.result)
        )
        given = operand_registers(statement, 0, [source.bias << source.mantissa_bits])
        exponents = [[113 + (4 * lane + byte) % 29 for byte in range(4)] for lane in range(32)]
        given[source_name(statement, 1)] = [int.from_bytes(bytes(each), "little") for each in exponents]
        if "reserved" in remarks or arch in arches(remarks):
            with pytest.raises(vcvt.VcvtError, match=r"what it (then )?reads is unknown"):
                vcvt.execute(to_text(statement), arch, given)
            continue
        written = vcvt.execute(to_text(statement), arch, given)["v0"]
        assert [result.value(int(word) & ones(result.width)) for word in written] == [
            2.0 ** (exponents[int(lanes.split()[0]) + lane % 16][int(places[lane // 16])] - 127)
            for lane in range(32)
        ]


def test_each_line_of_syntax_says_which_byte_it_writes():
    instruction = next(each for each in CONVERSIONS if each.name == "v_cvt_sr_fp8_f32")
    for arch, lines in syntax_lines(instruction).items():
        for line in lines:
            written = vcvt.execute(line, arch, {"v0": 0, "v1": 1.0, "v2": 0})["v0"]
            assert line.endswith(f"; writes byte {(written.bit_length() - 1) // 8}")
