"""Files as people save and type them, and broken ones."""

import contextlib
from dataclasses import replace

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from vcvt.isa import find_target
from vcvt_vectors import VectorFileError, validate
from vcvt_vectors.format import Origin, read_file, render
from vcvt_vectors.format.writer import to_document

CLEAN = """\
schema: vcvt-vectors/1
arch: gfx942
origin:
  kind: model
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000}, out: {v0: 0x4840beef}}
  - {in: {v1: 0x43780000, v2: 0x00000000}, out: {v0: 0x00800000}, mask: {v0: 0x00ff0000}, note: first overflow}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  sweep: {register: v1, bits: 32, last: 0x3a800000}
  runs:
  - [0x00000000, 0xdead4000]
  - [0x3a000001, 0xdead4001]
- asm: v_cvt_f32_fp8 v0, v1
  cases:
  - {in: {v1: 0x48484848}, out: {v0: 0x40000000}}
"""
CHECKSUM = "sha256:675eedeb87add83fce7cc5a667396e217b2da0652399441546a5efaffae0fa4a"
PROVENANCE = {
    "device": {"name": "a test fixture", "arch": "gfx942"},
    "software": {"runner": "none", "runtime": "none", "compiler": "none"},
    "run": {"date": "2026-01-01"},
}


def swap(old, new):
    def change(text):
        assert old in text
        return text.replace(old, new)

    return change


SAME_MEANING = {
    "CRLF": swap("\n", "\r\n"),
    "CR": swap("\n", "\r"),
    "no last line end": str.rstrip,
    "Ctrl-Z": lambda text: text + "\x1a",
    **{
        name: lambda text, name=name: text.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
    },
    "cp1252 comment": lambda text: f"# café\n{text}".encode("cp1252"),
    "comments": swap("\n", "  # so\n\n"),
    "document marks": lambda text: f"%YAML 1.1\n---\n{text}...\n---\n",
    "quoted hex": swap("0xdeadbeef", "'0xdeadbeef'"),
    "upper-case hex": swap("0xdeadbeef", "0XDEADBEEF"),
    "grouped hex": swap("0xdeadbeef", "0xdead_beef"),
    "decimal bits": swap("0xdeadbeef", "3735928559"),
    "signed bits": swap("0xdeadbeef", "-559038737"),
    "float": swap("0x3f800000", "1.0"),
    "float with only an exponent": swap("0x40000000", "2e0"),
    "float as a sweep's end": swap("0x3a800000", "9.765625e-4"),
    "float in an fp8 source": swap("0x48484848", "2.0"),
    "product name": swap("gfx942", "AMD Instinct MI300X"),
    "upper-case register": swap("{v0:", "{V0:"),
    "anchors": lambda text: text.replace("in: {v0: 0xdeadbeef}", "in: &old {v0: 0xdeadbeef}").replace(
        "{v0: 0xdeadbeef, v2", "{<<: *old, v2"
    ),
    "written again by PyYAML": lambda text: yaml.safe_dump(yaml.safe_load(text)),
}


@pytest.mark.parametrize("change", SAME_MEANING.values(), ids=SAME_MEANING)
@pytest.mark.parametrize("sealed", [False, True])
def test_variants_read_as_the_clean_file(write, change, sealed):
    clean = read_file(write(CLEAN))
    variant = read_file(write(change(render(clean) if sealed else CLEAN)))
    if sealed:
        clean = read_file(write(render(clean)))
    assert (to_document(variant), variant.warnings) == (to_document(clean), ())


def test_the_clean_file_reads_as_written(write):
    pack, sweep, _ = read_file(write(CLEAN)).groups
    assert pack.inputs_of(pack.cases[0]) == {"v0": 0xDEADBEEF, "v1": 0x3F800000, "v2": 0x40000000}
    assert [pack.mask_of("v0", case) for case in pack.cases] == [0xFFFFFFFF, 0x00FF0000]
    assert (sweep.sweep.runs, sweep.sweep.size) == (((0, 0xDEAD4000), (0x3A000001, 0xDEAD4001)), 0x3A800001)


def test_the_checksum_of_version_1_never_changes(write):
    assert validate(write(f"checksum: {CHECKSUM}\n{CLEAN}")) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("  mode:", "  mdoe:", 7, r"unknown key 'mdoe' in a group \(did you mean mode"),
        ("  in: {v0: 0xdeadbeef}\n", "  in: {}\n  in: {}\n", 9, "'in' is repeated"),
        ("{v1: 0x3f800000,", "{v1: 0, V1: 0,", 10, "register v1 is repeated"),
        ("{v1: 0x3f800000,", "{v1:0x3f800000,", 10, "space after the colon"),
        ("0x4840beef", "0x14840beef", 10, "wider than 32 bits"),
        ("0x00ff0000", "0x100ff0000", 11, "too wide"),
        ("0x4840beef", "00004040", 10, "octal; write 0x00004040"),
        ("0x4840beef", "'00004048'", 10, "leading zero"),
        ("0x4840beef", "4840beef", 10, "write 0x4840beef"),
        ("0x4840beef", "4840e001", 10, "write 0x4840e001"),
        ("0x4840beef", "1.0", 10, "packed codes"),
        ("0x4840beef", "yes", 10, "not a number"),
        ("0x4840beef", "1:30", 10, "not a number"),
        ("0x4840beef", "", 10, "empty"),
        ("0x43780000", "1e39", 11, "out of range for f32"),
        ("0x48484848", "1.01", 20, "no value of fp8 FNUZ"),
        ("[0x3a000001,", "[0x00000000,", 17, "unsorted"),
        ("[0x00000000,", "[0x00000001,", 16, "first input"),
        ("[0x3a000001,", "[0x3b000001,", 17, "past the sweep's last"),
        ("0xdead4001]", "0xdead4001, 0]", 17, "3 entries"),
        ("bits: 32,", "bits: 8,", 14, "too wide"),
        ("bits: 32,", "bits: 32, shift: 1,", 14, "shift"),
        ("register: v1", "register: v9", 14, "checks nothing"),
        ("  sweep:", "  match: nan\n  sweep:", 15, "is for cases"),
        ("vcvt-vectors/1", "vcvt-vectors/2\nnew: key", 1, "newer .* upgrade"),
        ("schema: vcvt-vectors/1\n", "", 1, "lacks the key 'schema'"),
        ("arch:", f"checksum: sha256:{'0' * 64}\narch:", 2, "bad checksum"),
        ("  mode:", "  code: 00 00 80 bf\n  mode:", 7, "asm assembles to 00 40 a2 d2"),
        ("  mode:", "  mode_seen: 0x8003f0\n  mode:", 7, "contradicts mode"),
        (", out: {v0: 0x4840beef}", "", 10, "checks nothing"),
        ("{v0: 0x4840beef}", "{}", 10, "checks nothing"),
        ("0x00ff0000", "0", 11, "checks nothing"),
        ("  - {in: {v1: 0x48484848}, out: {v0: 0x40000000}}\n", "", 18, "checks nothing"),
        ("{v0: 0x4840beef}", "{v5: 0x4840beef}", 10, "does not write"),
        (", v2: 0x40000000", "", 10, "missing source register v2"),
        (", v2: 0x3f800000", "", 14, "missing source register v2"),
        ("note: first overflow", "match: some-seed", 11, "seeds"),
        ("mask: {v0: 0x00ff0000}", "mask: {v0: 0x000f0000}, match: nan", 11, "whole fp8"),
        ("v1: 0x3f800000, v2: 0x40000000", "v1: [0, 0], v2: [0]", 10, "lanes"),
        ("  mode:", "  wave: 32\n  mode:", 7, "64 lanes"),
        ("op_sel:[0,0,1]", "byte_sel:1", 6, "takes no byte_sel"),
        ("gfx942", "MI250X", 2, "has no fp8"),
        ("gfx942", "gfx1310", 2, "not yet modelled.*like='GPU'"),
        ("kind: model", "kind: silicon", 4, "needs provenance"),
        ("kind: model", "kind: silicon\n  provenance: {device: {}, software: {}, run: {}}", 5, "lacks name"),
        ("kind: model", f"kind: silicon\n  provenance: {PROVENANCE}", 4, "checksum"),
        ("note: first overflow", "origin: {kind: silicon}", 11, "needs provenance"),
        ("note: first overflow", f"origin: {{kind: silicon, provenance: {PROVENANCE}}}", 4, "checksum"),
        ("kind: model", "kind: published", 4, "needs source and device and grade"),
        ("kind: model", "kind: model\n  grade: captured", 5, "cannot have the grade"),
        ("kind: model", "kind: published\n  model: rocjitsu", 4, "cannot name a simulator or a model"),
        ("kind: model", "kind: hardware", 4, "one of silicon"),
        ("  kind", "\tkind", 4, "not tabs"),
        ("schema: ", "schema:\xa0", 2, "line 1 has a no-break space"),
        ("schema: ", "```yaml\nschema: ", 1, "in '```yaml'"),
        ("0x4840beef}}", "0x4840beef}", 11, "not valid YAML"),
        ("first overflow", "a\x00b", 11, "control character"),
        ("first overflow", "!!python/name:os.system x", 11, "tag"),
        ("- asm: v_cvt_f32_fp8", "---\n- asm: v_cvt_f32_fp8", 19, "second YAML document"),
        (CLEAN, "# nothing\n", 1, "empty"),
        (CLEAN, "- a list\n", 1, "must be a mapping"),
    ],
)
def test_a_broken_file_gets_its_line_and_cause(write, old, new, line, cause):
    path = write(swap(old, new)(CLEAN))
    with pytest.raises(VectorFileError, match=cause) as raised:
        validate(path)
    assert str(raised.value).startswith(f"{path}:{line}: ")


def test_a_written_file_cannot_be_cut_or_edited_unnoticed(write):
    lines = render(read_file(write(CLEAN))).splitlines(keepends=True)
    damaged = ["".join(lines[:count]) for count in range(len(lines))] + [
        "".join(lines).replace("4001", "4002")
    ]
    for text in damaged:
        with pytest.raises(VectorFileError):
            validate(write(text))


def test_a_sealed_silicon_file_is_accepted(write):
    file = read_file(write(CLEAN))
    groups = tuple(replace(group, code=group.program.code) for group in file.groups)
    sealed = render(replace(file, groups=groups, origin=Origin("silicon", provenance=PROVENANCE)))
    assert read_file(write(sealed)).origin.hardware_grade == "silicon"


def test_an_inner_origin_inherits_only_from_its_own_kind(write):
    published = "kind: published\n  grade: captured\n  device: a card\n  source: somewhere"
    text = CLEAN.replace("kind: model", published).replace("note: first overflow", "origin: {grade: claim}")
    file = read_file(write(text.replace("  sweep:", "  origin: {kind: model}\n  sweep:")))
    pack, sweep, _ = file.groups
    assert file.origin_of(pack, pack.cases[1]) == Origin("published", "claim", "somewhere", "a card")
    assert file.origin_of(sweep) == Origin("model")


def test_like_reads_another_chips_file(write):
    text = CLEAN.replace("gfx942", "gfx1310").replace("  mode:", "  code: 00 40 69 d7 01 05 02 00\n  mode:")
    for file in (read_file(write(text), find_target("gfx950")), read_file(write(f"like: mi355x\n{text}"))):
        assert (file.arch, file.target.name) == ("gfx1310", "gfx950")


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("0x43780000", "43780000", ":11: v1: 43780000 is read as decimal"),
        ("0x000000f0", "800000", ":7: mode: 800000 is read as decimal"),
        ("  - [0x3a000001,", "  - [240,", ":17: the first input: 240 is an integer"),
        ("0x43780000", "448", ":11: v1: 448 is an integer"),
        ("in: {v0: 0xdeadbeef}", "in: {v9: 0}", ":8: the program does not use v9"),
    ],
)
def test_likely_slips_get_a_warning(write, old, new, warning):
    (message,) = validate(write(CLEAN.replace(old, new)))
    assert warning in message


def test_integers_that_are_surely_bits_get_no_warning(write):
    assert (
        validate(
            write(CLEAN.replace("0x43780000", "0x1c0").replace("0x48484848", "72").replace("0x00000000", "0"))
        )
        == []
    )


PIECES = st.sampled_from(
    [*"{}[],:-\n\t#&*!|>'\"%? ", "<<: ", "&a ", "*a", "null", ".nan", "0x", "9" * 5000, "\\ud800", "[]", "{}"]
)


@given(st.data())
def test_the_reader_fails_only_with_our_error_on_edited_text(tmp_path_factory, data):
    text = CLEAN
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = (
            text[:start]
            + data.draw(PIECES | st.text(max_size=3))
            + text[start + data.draw(st.integers(0, 12)) :]
        )
    _read_or_refuse(tmp_path_factory, data.draw(st.just(b"") | st.binary(max_size=3)) + text.encode())


YAML_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["v0", "s1", "nan", "some-seed", "unknown", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["v0", "v1", "kind", "in", "out"]), inner)
    ),
    max_leaves=4,
)
KEYS = st.sampled_from(
    [
        "origin",
        "mask",
        "match",
        "wave",
        "exec",
        "mode",
        "code",
        "like",
        "first",
        "shift",
        "rules",
        "note",
        "id",
    ]
)


@given(st.data())
def test_the_reader_fails_only_with_our_error_on_edited_structure(tmp_path_factory, data):
    document = yaml.safe_load(CLEAN)

    def containers(value):
        children = (
            list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
        )
        return [value, *(found for child in children for found in containers(child))] if children else []

    parent = data.draw(st.sampled_from(containers(document)))
    key = data.draw(
        st.sampled_from(list(parent)) | KEYS if isinstance(parent, dict) else st.integers(0, len(parent) - 1)
    )
    parent[key] = data.draw(YAML_VALUES)
    _read_or_refuse(tmp_path_factory, yaml.safe_dump(document).encode())


def _read_or_refuse(tmp_path_factory, content):
    """What does read must also survive being written and read again."""
    path, file = tmp_path_factory.getbasetemp() / "fuzzed.yaml", None
    path.write_bytes(content)
    with contextlib.suppress(VectorFileError):
        file = read_file(path)
    if file:
        path.write_text(render(file))
        assert to_document(read_file(path)) == to_document(file)
