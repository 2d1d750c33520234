"""The committed reference is current, and what it prints holds against facts that it was not made from."""

import csv
import json
import math
import re
import shlex
import subprocess
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import ml_dtypes
import numpy as np
import pytest

import toolchain
import vcvt
from vcvt._asm.printer import to_text
from vcvt._asm.statements import compose
from vcvt._tables.evidence import evidence_index
from vcvt._tables.formats import FORMATS, float_bits, ones
from vcvt._tables.instructions import CONVERSIONS, INSTRUCTIONS
from vcvt._tables.records import Role
from vcvt._tables.rules import RULES, rules_for
from vcvt._tables.targets import TARGETS, find_target
from vcvt_reports._reference.contents import all_pages
from vcvt_reports._reference.instruction.steps import tally
from vcvt_reports._reference.markdown import linked_markdown
from vcvt_reports._reference.pictures.plots import fingerprint
from vcvt_reports._reference.rule_text import rule_blocks
from vcvt_reports._reference.topics import stochastic
from vcvt_vectors._plan.inputs import operand_registers
from vcvt_vectors._plan.probes import probe_groups

REFERENCE = Path(__file__).parents[1] / "reference"
STALE = "reports/reference is stale; run make reference"
OLD = 0xDEADBEEF

every_instruction = pytest.mark.parametrize("instruction", CONVERSIONS, ids=lambda each: each.name)


def read(path):
    return (REFERENCE / path).read_text(encoding="utf-8")


def section(text, heading):
    return re.search(rf"^## {re.escape(heading)}\n(.*?)(?=^## |\Z)", text, re.DOTALL | re.MULTILINE)[1]


def part(instruction, heading):
    return section(read(f"instructions/{instruction.name}.md"), heading)


def tables(text):
    """Each as its rows, the header first."""
    found = re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE)
    return [[row[2:-2].split(" | ") for row in each.splitlines() if "---" not in row] for each in found]


def hexes(text):
    return [int(each, 16) for each in re.findall(r"`(0x[0-9a-f]+)`", text)]


def arches(text):
    return re.findall(r"gfx\d+", text)


def arches_of(instruction):
    return [target.name for target in TARGETS if instruction.exists_on(target)]


def shapes(path):
    """A diagram's boxes, as left, right, top and bottom; and its labels, as text, x and y."""
    root = ElementTree.fromstring(read(path.removeprefix("../")))
    rects = [
        [float(each.get(key)) for key in ("x", "y", "width", "height")] for each in root.findall("{*}rect")
    ]
    labels = [
        (each.text or "", float(each.get("x")), float(each.get("y"))) for each in root.findall("{*}text")
    ]
    return [(x, x + width, y, y + height) for x, y, width, height in rects[1:]], labels


def inside(box, labels):
    return [text for text, x, y in labels if box[0] < x < box[1] and box[2] < y < box[3]]


def pictures(text):
    return re.findall(r"!\[.+?\]\((.+?)\)", text)


def test_the_committed_copy_is_current():
    pages = all_pages()
    drawn = {picture.path: picture.content for page in pages for picture in page.pictures}
    expected = {page.path: linked_markdown(page) for page in pages} | drawn
    found = {path.relative_to(REFERENCE).as_posix(): path for path in REFERENCE.rglob("*.*")}
    assert found.keys() - {".vcvt-markdown"} == expected.keys(), STALE
    for path, content in expected.items():
        assert read(path) == content if isinstance(content, str) else fingerprint(content) in read(path), (
            f"{path}: {STALE}"
        )
    assert sum(path.stat().st_size for path in found.values()) < 3 << 20


def test_links_and_pictures_resolve_as_on_a_git_host():
    for page in REFERENCE.rglob("*.md"):
        for text, path, anchor in re.findall(r"\[([^\[\]]*)\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
            content = read(page.parent / path if path else page)
            assert text, page
            assert not anchor or f"## {anchor}\n" in content.lower(), (page, path, anchor)


def test_no_address_on_a_git_host_is_invented(shared):
    known = "".join(path.read_text() for path in shared.rglob("*") if path.suffix in (".md", ".yaml"))
    known += json.dumps(evidence_index())
    linked = {
        url
        for page in REFERENCE.rglob("*.md")
        for url in re.findall(r"\((https://github.com[^)]*)\)", read(page))
    }
    assert len(linked) > 20
    # A digest's address is in its recipe.
    assert {url for url in linked if url not in known} <= set(
        re.findall(r"\((http[^)]*)\)", section(read("evidence.md"), "Published hashes and counts"))
    )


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
    is_long = instruction.result.elements == 32
    for group in [paths] if is_long else [[path] for path in paths]:
        texts = [text for text, _, _ in shapes(group[0])[1]]
        captions = (
            [("gfx950", "no selector")] if is_long else [each for each in pairwise(texts) if arches(each[0])]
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
            given |= operand_registers(statement, instruction.scale_source, [float_bits(1.0)])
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


def test_the_diagrams_fields_decode_llvms_encodings(shared):
    with (shared / "isa" / "encodings.tsv").open() as file:
        rows = [
            row
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            if row["status"] == "ok"
        ]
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


def test_llvm_assembles_every_line_of_syntax():
    toolchain.need("llvm")
    for target in TARGETS:
        lines = [line for each in CONVERSIONS for line in syntax_lines(each).get(target.name, ())]
        for wants_true16 in (False, True):
            own = [line for line in lines if (".h" in line) == wants_true16]
            command = [
                "llvm-mc-22",
                "-triple=amdgcn",
                f"-mcpu={target.name}",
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


def test_each_builtin_compiles_to_its_instruction():
    toolchain.need("llvm")
    source, names = ["typedef unsigned uint; typedef _Float16 half; typedef __bf16 bfloat;"], []
    source += [
        f"typedef {kind} {kind}{size} __attribute__((ext_vector_type({size})));"
        for kind in ("float", "half", "bfloat", "short", "uint")
        for size in (2, 6, 16, 32)
    ]
    for each in CONVERSIONS:
        if found := re.search(r"^(\w+) (__builtin_\w+)\((.*)\);", part(each, "Builtin"), re.MULTILINE):
            result, builtin, parameters = found.groups()
            passed = [
                "1" if name in ("byte", "high_half") else name
                for name in re.findall(r"(\w+)(?:,|$)", parameters)
            ]
            source.append(
                f"{result} f{len(names)}({parameters}) {{ return {builtin}({', '.join(passed)}); }}"
            )
            names.append(each.name)
    command = [
        "clang-22",
        "-xc",
        "-std=c23",
        "--target=amdgcn-amd-amdhsa",
        "-mcpu=gfx950",
        "-nogpulib",
        "-O1",
        "-S",
        "-o-",
        "-",
    ]
    strict = ["-Werror", "-Wconversion", "-flax-vector-conversions=none"]
    done = subprocess.run(
        [*command, *strict], input="\n".join(source), capture_output=True, text=True, check=False
    )
    assert done.stderr == ""
    assert re.findall(r"^\s+(v_(?:cvt|prng)\w+?)(?:_e32|_e64|_sdwa)? ", done.stdout, re.MULTILINE) == names
    assert len(names) == 60


def first_element(instruction, arch, bits, setting):
    statement = compose(instruction, find_target(arch))
    scale = re.search(r"scale (?:2\^(-?\d+)|NaN)", setting) or (None, 0)
    seed, mode = (
        re.search(rf"{name} `(\w+)`", setting) or (None, usual)
        for name, usual in (("seed", "0"), ("MODE", "f0"))
    )
    operands = {
        Role.DATA: bits,
        Role.SEED: int(seed[1], 16),
        Role.SCALE: (255 if scale[1] is None else 127 + int(scale[1])) << 23,
    }
    given = {
        name: word
        for at, each in enumerate(instruction.sources)
        for name, word in operand_registers(statement, at, [operands[each.role]]).items()
    }
    written = vcvt.execute(
        to_text(statement), arch, given, mode=int(mode[1], 16) | ("FP16_OVFL" in setting) << 23
    )
    return written["v0"] & ones(instruction.result.element_width)


@pytest.mark.parametrize(
    "instruction", [each for each in CONVERSIONS if each.converts], ids=lambda each: each.name
)
def test_special_values_and_thresholds_replay(instruction):
    (header, *rows), *thresholds = tables(part(instruction, "Special values"))
    assert header[1:] == arches_of(instruction)
    for setting, *cells in rows:
        for arch, cell in zip(header[1:], cells, strict=True):
            assert hexes(cell) == [first_element(instruction, arch, hexes(setting)[0], setting)], (
                arch,
                setting,
            )
    for header, *rows in thresholds:
        for title, *cells in rows:
            for arch, edge in (
                (arch, edge)
                for on, cell in zip(header[1:], cells, strict=True)
                for arch in arches(on)
                for edge in hexes(cell)
            ):
                fmt = rules_for(find_target(arch)).format(instruction.result.format)
                before, at, after = (
                    first_element(instruction, arch, max(edge + step, 0), title) for step in (-1, 0, 1)
                )
                if "zero" in title:
                    assert at == 0 < after
                else:
                    assert before <= fmt.max_code <= at == fmt.max_code + (fmt.width > 6)


def replay(cli, command, *more):
    outcome = cli(*shlex.split(command.replace("\\\n", ""))[1:], *more, "--json")
    return outcome, json.loads(outcome.out or "{}")


def stated(text):
    return {name: int(bits, 16) for name, bits in re.findall(r"`(v\d+) = (\w+)`", text)}


@every_instruction
def test_worked_examples_replay(cli, instruction):
    examples = re.findall(
        r"```sh\n(.*?)\n```.*?^Model output: ([^\n]*)",
        part(instruction, "Worked examples"),
        re.DOTALL | re.MULTILINE,
    )
    assert examples
    for command, output in examples:
        outcome, answer = replay(cli, command)
        assert (outcome.status, outcome.err) == (0, "")
        assert stated(output) == dict(list(answer["registers"].items())[:6])
        assert re.findall(r"questions.md#([\w-]+)", output) == list(answer["assumptions"])


@pytest.mark.parametrize("rule", RULES.values(), ids=lambda rule: rule.name)
def test_each_open_question_has_probes_that_tell_its_choices_apart(cli, rule):
    text, apart = section(read("questions.md"), rule.name), {}
    for on, command, table in re.findall(
        r"\*\*Probe on (.*?):\*\*\n\n```sh\n(.*?)\n```\n\n(.*?\|\n)\n", text + "\n", re.DOTALL
    ):
        predictions = {choice.strip("`"): stated(result) for choice, result in tables(table)[0][1:]}
        for arch in arches(on):
            for choice, registers in predictions.items():
                outcome, answer = replay(cli, command, "--arch", arch, "--rule", f"{rule.name}={choice}")
                assert registers.items() <= answer["registers"].items() if registers else outcome.status == 2
            apart.setdefault(arch, set()).update(
                pair for pair in combinations(predictions, 2) if predictions[pair[0]] != predictions[pair[1]]
            )
    states = json.loads(cli("rules", "--json").out)["rules"][rule.name]["targets"]
    assert apart == {
        arch: set(combinations(sorted(choice.name for choice in rule.choices if arch in choice.targets), 2))
        for arch, state in states.items()
        if state["status"] != "settled"
    }


def test_an_instruction_lists_every_rule_that_is_probed_with_it():
    for target in TARGETS:
        for group in probe_groups(target):
            name = re.findall(r"v_cvt\w+?(?=_e32|_e64|_sdwa| )", group.asm)[-1]
            rules = part(INSTRUCTIONS[name], "Rules")
            assert target.name in arches(str(tables(rules.partition(f"### {group.probe}\n")[2])[0])), (
                name,
                group.probe,
            )


def test_the_evidence_map_marks_what_the_index_holds():
    marked = {}
    for header, *rows in tables(read("evidence.md").partition("## Grades")[0])[1:]:
        for link, *cells in rows:
            marked |= {
                (arch, link.split("`")[1]): cell.count("●") + cell.count("■")
                for arch, cell in zip(header[1:], cells, strict=True)
            }
    assert marked == {
        (arch, each.name): len({key.split()[0] for key in evidence_index()[arch]["paths"].get(each.name, ())})
        for each in CONVERSIONS
        for arch in arches_of(each)
    }


def test_a_capture_shows_as_silicon(monkeypatch):
    witness, target = (
        {"grade": "silicon", "source": "gfx942/probes.yaml", "results": 3},
        find_target("gfx942"),
    )
    rules = {"sr-rounding": {"settled": True, "contradicted": {"wrap-nearest": [witness]}}}
    monkeypatch.setitem(
        evidence_index(), "gfx942", {"rules": rules, "paths": {"v_cvt_f32_fp8": {"nan": [witness]}}}
    )
    assert tally(INSTRUCTIONS["v_cvt_f32_fp8"], target) == "■○ 1/2"
    *_, grades = rule_blocks(RULES["sr-rounding"], [target])
    assert grades.rows[0][2] == "**Settled** by 3 silicon results in `gfx942/probes.yaml`"


def decoded(codes, dtype):
    with np.errstate(invalid="ignore"):
        return np.array(codes, f"u{np.dtype(dtype).itemsize}").view(dtype).astype(np.float64)


@pytest.mark.parametrize("fmt", FORMATS, ids=lambda fmt: fmt.name)
def test_a_formats_values_are_those_of_ml_dtypes(fmt):
    text, dtype = (
        read(f"formats/{fmt.name.lower().replace(' ', '-')}.md"),
        getattr(ml_dtypes, fmt.dtype, fmt.dtype),
    )
    rows, limits = (
        tables(section(text, "Values"))[0][1:],
        {title: cells for title, *cells in tables(section(text, "Limits"))[0]},
    )
    if fmt.width <= 8:
        assert [repr(float(cell)) for row in rows for cell in row[1:]] == list(
            map(repr, decoded(range(1 << fmt.width), dtype).tolist())
        )
    for code, *powers in rows if fmt.width > 8 else ():
        first, step = (2.0 ** int(each[2:]) if each != "0" else 0 for each in powers)
        assert decoded([hexes(code)[0], hexes(code)[0] + 1], dtype).tolist() == [first, first + step]
    info = ml_dtypes.finfo(dtype)
    for title, expected in (
        ("Largest", info.max),
        ("Smallest normal", info.smallest_normal),
        ("Smallest subnormal", info.smallest_subnormal),
    ):
        assert decoded(hexes(limits[title][0]), dtype) == float(expected) == np.float32(limits[title][1])
    assert np.isnan(decoded(hexes(limits["NaN"][0]), dtype)).all()
    assert np.isinf(decoded(hexes(limits["Inf"][0]), dtype)).all()
    names = [
        cell.strip("`").split(" = ")[0] for _, cell in tables(section(text, "Names"))[0][1:] if cell != "none"
    ]
    assert {vcvt.format_info(name).name for name in names} == {fmt.name}


def test_the_support_matrix_is_rocms(shared):
    theirs = next(
        each
        for each in tables((shared / "libraries.md").read_text().replace("| |", "|  |"))
        if each[0][0] == "Architecture"
    )[1:]
    (header, *marks), (_, *products) = tables(read("support.md"))
    layouts = {"fp8": "E4M3", "bf8": "E5M2", "fp6": "E2M3", "bf6": "E3M2", "fp4": "E2M1"}
    for (title, listed, types, matrix), row, (name, gfx, ours, _) in zip(
        theirs, marks, products, strict=True
    ):
        assert (f"{name} ({gfx})", ours) == (title, listed)
        formats = [re.search(r"\[(\w+) ?(\w*)\]", each).groups() for each in header[1:-1]]
        assert [cell == "✓" for cell in row[1:]] == [
            *(layouts[kind] in types and flavour in types for kind, flavour in formats),
            "tensorfloat32" in matrix,
        ]


@pytest.mark.parametrize(
    ("name", "dtypes"),
    [("fp8", ("float8_e4m3fnuz", "float8_e4m3fn")), ("bf8", ("float8_e5m2fnuz", "float8_e5m2"))],
)
def test_changed_values_are_where_ml_dtypes_differs(name, dtypes):
    """Every threshold is at a multiple of 2^16, so those inputs and their neighbours stand for all."""
    text = section(read("mi300-to-mi350.md"), name)
    spans = [(hexes(row[0])[0], hexes(row[0])[-1]) for row in tables(text)[1][1:]]
    inputs = (np.arange(1 << 16, dtype=np.uint32)[:, None] << 16 | np.uint32([0, 1, 0xFFFF])).ravel()
    with np.errstate(all="ignore"):
        old, new = (
            inputs.view(np.float32).astype(getattr(ml_dtypes, each)).astype(np.float32) for each in dtypes
        )
    differs = (old.view(np.uint32) != new.view(np.uint32)) & ~(np.isnan(old) & np.isnan(new))
    assert (differs == np.any([(first <= inputs) & (inputs <= last) for first, last in spans], axis=0)).all()
    assert f"exactly these {sum(last - first + 1 for first, last in spans):,} of" in text


@pytest.mark.parametrize("name", ["fp8", "bf8"])
def test_changed_codes_replay(name):
    text, instruction = read(f"mi300-to-mi350-{name}.md"), INSTRUCTIONS[f"v_cvt_pk_{name}_f32"]
    plain, clamping = ([hexes(" ".join(row)) for row in each[1:]] for each in tables(text))
    for rows, setting in ((plain, ""), (clamping, "FP16_OVFL")):
        for *ends, old, new in rows:
            assert {
                tuple(first_element(instruction, arch, end, setting) for arch in ("gfx942", "gfx950"))
                for end in ends
            } == {(old, new)}
    inputs = np.arange(1 << 16, dtype=np.uint32) << 16 | 1
    old, new = (vcvt.quantize(inputs.view(np.float32), name, arch) for arch in ("gfx942", "gfx950"))
    assert (
        (old != new) == np.any([(first <= inputs) & (inputs <= last) for first, last, *_ in plain], axis=0)
    ).all()


def test_the_stochastic_plots_follow_the_closed_forms():
    """From f32 the chance is the fraction of a step; from bf16 a subnormal's is cut to four bits."""
    normal = stochastic.spreads(stochastic._how("v_cvt_sr_fp8_f32"), 0x38, 2, 16)
    assert [(each.chance, each.bias) for each in normal] == [(at % 16 / 16, 0) for at in range(32)]
    tiny = stochastic.spreads(stochastic._how("v_cvt_scalef32_sr_fp8_bf16"), 0, 1, 64)
    assert [(each.chance, each.bias) for each in tiny] == [(at // 4 / 16, -(at % 4) / 64) for at in range(64)]
