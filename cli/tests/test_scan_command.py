"""`vcvt scan` on each kind of file, its outputs and its exit status."""

import bz2
import gzip
import io
import json
import lzma
import os
import random
import subprocess
import tarfile
import zipfile

import pytest

import vcvt
from kernel_kit import CORPUS, assembly, compile_hip, compile_triton
from vcvt_conformance import scan
from vcvt_conformance.scanning import sources

BODY = "global_load_dword v1, v0, s[8:9]\nv_cvt_pk_fp8_f32 v9, v1, v1\nglobal_store_{} v0, v9, s[10:11]"
WARNED, FAULTY = assembly(BODY.format("short")), assembly(BODY.format("dword"))


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, each in members.items():
            archive.writestr(name, each)
    return content.getvalue()


def tarred(members):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as archive:
        for name, each in members.items():
            header = tarfile.TarInfo(name)
            header.size = len(each)
            archive.addfile(header, io.BytesIO(each))
    return content.getvalue()


TAR = tarred({"a.s": WARNED.encode(), "b.s": FAULTY.encode()})


def codes(kernel):
    return {each.code for each in kernel.findings if each.level != "note"}


def test_the_json_has_each_kernel_and_finding(cli, write):
    path = write(WARNED, "cast.s")
    outcome = cli("scan", path, "--json")
    (kernel,) = json.loads(outcome.out)["kernels"]
    assert (outcome.status, outcome.err) == (0, "")
    assert (kernel["file"], kernel["name"], kernel["arch"]) == (str(path), "kernel", "gfx942")
    assert kernel["conversions"] == {"v_cvt_pk_fp8_f32": 1}
    found = kernel["findings"][0]
    assert (found["code"], found["level"]) == ("overflow-to-nan", "warning")
    assert "v_cvt_pk_fp8_f32" in WARNED.splitlines()[found["address"] - 1]
    assert json.loads(outcome.out) == scan(path).to_json()


@pytest.mark.parametrize(
    ("files", "status", "unread"),
    [
        ({"a.s": WARNED, "notes.txt": "x", "cpu.s": "mov rax, 1"}, 0, []),
        ({"a.s": FAULTY}, 1, []),
        (
            {"a.s": WARNED, "b.co": b"\x7fELF\2\1", "c.hsaco": "junk", "d.whl": b"PK\3\4"},
            4,
            ["b.co", "c.hsaco", "d.whl"],
        ),
        ({"a.s": FAULTY, "b.co": b""}, 1, ["b.co"]),
        ({"a.s": WARNED.replace("s_endpgm", "s_setpc_b64 s[4:5]")}, 4, ["a.s"]),
        ({"a.s": WARNED.partition("s_endpgm")[0]}, 4, ["a.s"]),
        ({"notes.txt": "x"}, 2, []),
    ],
)
def test_the_status_of_a_folder(cli, write, tmp_path, files, status, unread):
    for name, content in files.items():
        write(content, name)
    outcome = cli("scan", tmp_path)
    assert outcome.status == status
    assert [os.path.basename(each.file) for each in scan(tmp_path).unread] == unread
    assert all(name in outcome.out for name in unread)


@pytest.mark.parametrize("content", ["some notes", b"\x89PNG\0\1\2\xff\xfe\0\0\0\x80"])
def test_a_named_file_of_no_known_kind_is_unread(cli, write, content):
    outcome = cli("scan", write(WARNED, "a.s"), write(content, "other"))
    assert outcome.status == 4
    assert "1 kernel in 1 file" in outcome.out
    assert "1 file could not be read" in outcome.out


@pytest.mark.parametrize(
    "arguments", [[], ["absent.co"], [".", "--to", "mi999"], [".", "--to", "mi250"], [""]]
)
def test_bad_usage(cli, arguments):
    assert cli("scan", *arguments).status == 2


def test_a_listing_needs_its_gpu(cli, write):
    path = write(
        "v_cvt_pk_fp8_f32 v6, v7, v8 op_sel:[0,0,1]\r\nv_mov_b32 v1, v6\r\n".encode("utf-16"), "part.s"
    )
    assert (cli("scan", path).status, cli("scan", path, "--arch", "mi300x").status) == (4, 1)
    assert "--arch" in cli("scan", path).out


def test_a_file_is_scanned_once(write, tmp_path):
    path = write(WARNED, "a.s")
    (tmp_path / "link.s").symlink_to(path)
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe.s")
    assert len(scan([tmp_path, path]).kernels) == 1


def test_a_wheel_is_read_in_shares(write):
    members = {f"lib/{index}.s": WARNED for index in range(40)} | {"lib/bad.co": "x", "METADATA": "x"}
    steps = []
    result = scan(write(zipped(members), "a.whl"), progress=lambda *each: steps.append(each))
    assert [each.member for each in result.kernels] == list(members)[:40]
    assert [each.member for each in result.unread + result.skipped] == ["lib/bad.co", "METADATA"]
    assert steps[-1][0] == steps[-1][1] > 0


def test_a_damaged_member_does_not_hide_the_others(write):
    content = bytearray(zipped({"a.s": WARNED, "b.s": WARNED}))
    content[60] ^= 0xFF
    result = scan(write(bytes(content), "a.zip"))
    assert ([each.member for each in result.unread], [each.member for each in result.kernels]) == (
        ["a.s"],
        ["b.s"],
    )


def test_archives_have_a_limit_of_nesting(write):
    content = zipped({"a.s": WARNED})
    for _ in range(sources.MAX_NESTING - 1):
        content = zipped({"in.zip": content})
    assert scan(write(content, "a.zip")).kernels[0].member == "in.zip!in.zip!a.s"
    assert "limit of 3 archives" in scan(write(zipped({"in.zip": content}), "b.zip")).unread[0].reason


@pytest.mark.parametrize("compress", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_a_tar_archive_is_read(write, tmp_path, compress):
    write(compress(TAR), "k.any")
    result = scan(tmp_path)
    assert (result.status, result.unread, [each.member for each in result.kernels]) == (
        "fail",
        [],
        ["a.s", "b.s"],
    )


def test_compressed_files_are_read_wherever_they_lie(write):
    package = b"!<arch>\n" + b"data.tar".ljust(48) + b"%-10d`\n" % len(TAR) + TAR
    members = {"a.s.xz": lzma.compress(WARNED.encode()), "a.txt.gz": gzip.compress(b"x"), "a.deb": package}
    result = scan(write(zipped(members), "a.zip"))
    assert [each.member for each in result.kernels] == [
        "a.s.xz!a.s",
        "a.deb!data.tar!a.s",
        "a.deb!data.tar!b.s",
    ]
    assert result.unread == []


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x28\xb5\x2f\xfd....", "does not read Zstandard"),
        (b"7z\xbc\xaf\x27\x1c....", "does not read 7z"),
        (TAR[: TAR.index(b"b.s\0")], "damaged"),
        (TAR.replace(b"b.s\0", b"c.s\0"), "damaged"),
        (gzip.compress(TAR)[:-4], "damaged"),
        (lzma.compress(TAR)[:100], "damaged"),
        (gzip.compress(gzip.compress(gzip.compress(gzip.compress(TAR)))), "limit of 3 archives"),
    ],
    ids=["zstd", "7z", "cut tar", "bad header", "cut gzip", "cut xz", "too deep"],
)
def test_an_archive_that_is_not_wholly_read_is_unread(write, tmp_path, content, reason):
    write(content, "k.any")
    assert reason in scan(tmp_path).unread[0].reason


@pytest.mark.parametrize(
    "name", ["v_cvt_pk_fp8_f23", "v_cvt_pk_pf8_f32", "V_CVT_PK_FP8_F23", "v_cvtpk_fp8_f32"]
)
def test_an_unknown_conversion_is_unread(cli, write, name):
    text = WARNED.replace("v_cvt_pk_fp8_f32", name)
    outcome = cli("scan", write(text, "a.s"), "--json")
    result, number = json.loads(outcome.out), text[: text.index(name)].count("\n") + 1
    assert (outcome.status, result["kernels"][0]["conversions"]) == (4, {})
    assert f"at line {number}, " in result["unread"][0]["reason"]


def test_a_conversion_of_integers_is_known(write):
    body = "v_cvt_pk_u8_f32 v1, v2, 0, v1\nv_cvt_f32_i32_e32 v1, v1\nv_cvt_pknorm_i16_f32 v1, v2, v3"
    assert scan(write(assembly(body), "a.s")).status == "pass"


def test_arch_chooses_the_stepping_or_warns(cli, write):
    path = write(assembly("v_cvt_f32_fp8 v1, v0 clamp", "gfx1250"), "a.s")
    for arch, scanned_as, warns in (("gfx1250-a0", "gfx1250-a0", False), ("gfx950", "gfx1250", True)):
        outcome = cli("scan", path, "--arch", arch, "--json")
        assert json.loads(outcome.out)["kernels"][0]["arch"] == scanned_as
        assert ("--arch has no effect" in outcome.err) == warns


@pytest.mark.parametrize(
    "content",
    [zipped({"a.s": WARNED}), gzip.compress(TAR), gzip.compress(WARNED.encode())],
    ids=["zip", "tar", "gzip"],
)
@pytest.mark.parametrize("limit", ["MAX_UNPACKED_BYTES", "MAX_MEMBER_BYTES"])
def test_archives_have_limits_of_size(write, monkeypatch, limit, content):
    monkeypatch.setattr(sources, limit, len(WARNED) - 1)
    result = scan(write(content, "a.s.gz"))
    assert (result.kernels, "limit" in result.unread[0].reason) == ([], True)


def test_sarif(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(FAULTY, "src/a b.s"), write("junk", "src/b.co")
    assert cli("scan", "src", "--sarif", "scan.sarif").status == 1
    (run,) = json.loads((tmp_path / "scan.sarif").read_text())["runs"]
    first = run["results"][0]
    assert (first["ruleId"], first["level"]) == ("undefined-bits", "error")
    assert run["tool"]["driver"]["rules"][first["ruleIndex"]]["id"] == "undefined-bits"
    place = first["locations"][0]["physicalLocation"]
    assert place["artifactLocation"] == {"uri": "src/a%20b.s"}
    assert "v_cvt" in FAULTY.splitlines()[place["region"]["startLine"] - 1]
    assert not run["invocations"][0]["executionSuccessful"]

    assert cli("scan", "absent", "--sarif", "scan.sarif").status == 2
    assert not (tmp_path / "scan.sarif").exists()
    assert cli("scan", "src", "--sarif", "src/a b.s").status == 2
    assert (tmp_path / "src/a b.s").read_text() == FAULTY


def test_a_name_cannot_steer_the_terminal(cli, write):
    assert "\x1b" not in cli("scan", write(WARNED, "\x1b[31m.s"), write("x", "\x1b[2J.co")).out


@pytest.mark.parametrize("arch", ["gfx942", "gfx950", "gfx1201", "gfx1250"])
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("hip_cast_noclamp", {"overflow-to-nan"}),
        ("hip_cast_ovfl", set()),
        ("hip_cast_satfinite", set()),
        ("hip_per_token", set()),
    ],
)
def test_compiled_hip(llvm, disassembler, tmp_path, arch, name, expected):
    for suffix in (".s", ".co"):
        compile_hip(CORPUS / f"{name}.hip", tmp_path / f"kernel{suffix}", arch)
    binary, text = scan(tmp_path).kernels
    assert codes(binary) == codes(text) == expected
    assert binary.conversions == text.conversions


LOST_OLD = """#include "common.h"
typedef _Float16 h2 __attribute__((ext_vector_type(2)));
#define PUT __builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f16
KERNEL fresh(u32 *y, const h2 *x, u32 seed, float s) { y[TID] = PUT(y[TID], x[TID], seed, s, 1); }
KERNEL reused(u32 *y, const h2 *x, u32 seed, float s) { y[GID] = PUT(0, x[GID], seed, s, 0); }
KERNEL masked(u32 *y, const h2 *x, u32 seed, float s) { y[TID] = y[TID] & ~0xff00 | PUT(0, x[TID], seed, s, 1) & 0xff00; }
KERNEL nearest(u32 *y, const h2 *x, float s) { y[TID] = __builtin_amdgcn_cvt_scalef32_pk_fp4_f16(y[TID], x[TID], s, 1); }
"""


def test_it_finds_llvms_lost_old(llvm, disassembler, write, tmp_path):
    result = scan(compile_hip(write(LOST_OLD, "lost.hip"), tmp_path / "lost.co", "gfx950"))
    lost = {"undefined-bits"}
    assert {each.name: codes(each) for each in result.kernels} == {
        "fresh": lost,
        "reused": lost,
        "masked": set(),
        "nearest": set(),
    }


@pytest.mark.parametrize(
    ("name", "pointers", "expected"), [("dual_output", ["f16"], {"mode-leak"}), ("cast", [], set())]
)
def test_it_finds_tritons_leak_in_its_cache(triton, write, tmp_path, name, pointers, expected):
    compiled = compile_triton(name, "gfx942", ["f32", "e4m3fnuz", *pointers])
    for suffix in ("hsaco", "amdgcn", "ttir", "llir"):
        write(compiled.asm[suffix], f"HASH/{name}.{suffix}")
    result = scan(tmp_path)
    assert (result.status, [codes(each) for each in result.kernels]) == ("pass", [expected])


@pytest.mark.parametrize("options", [[], ["--offload-compress"]])
def test_a_library_with_several_bundles(llvm, disassembler, cc, write, tmp_path, options):
    names, archs = ["hip_cast_noclamp", "hip_cast_sr"], ["gfx90a", "gfx942:xnack+", "gfx950"]
    text = '.section .hip_fatbin,"a"\n'
    for name in names:
        source = write(f'#ifndef __gfx90a__\n#include "{name}.hip"\n#endif\n', f"{name}_or_none.hip")
        bundle = compile_hip(source, tmp_path / f"{name}.hipfb", *archs, options=options)
        text += f'.p2align 12\n.incbin "{bundle}"\n'
    cc("-shared", "-Wl,-z,noexecstack", write(text, "fat.s"), "-o", library := tmp_path / "libcast.so")
    expected = [(name, arch) for name in names for arch in archs[1:]]
    assert [(each.name, each.member) for each in scan(library).kernels] == expected
    cc("-c", tmp_path / "fat.s", "-o", member := tmp_path / "a_name_that_is_too_long.o")
    subprocess.run(["ar", "rc", tmp_path / "libcast.a", member], check=True)
    assert [each.member for each in scan(tmp_path / "libcast.a").kernels] == [
        f"{member.name}!{arch}" for _, arch in expected
    ]
    wheel = scan(write(zipped({"a/libcast.so": library.read_bytes()}), "a.whl"))
    assert (wheel.status, wheel.kernels[-1].member) == ("pass", "a/libcast.so!gfx950")


def test_an_object_that_is_not_linked_and_has_no_metadata(llvm, disassembler, write, tmp_path):
    text = FAULTY.partition(".amdgpu_metadata")[0].replace(
        ".end_amdhsa",
        ".amdhsa_next_free_vgpr 12\n.amdhsa_next_free_sgpr 16\n.amdhsa_accum_offset 12\n.end_amdhsa",
    )
    command = [
        "llvm-mc-22",
        "-triple=amdgcn-amd-amdhsa",
        "-mcpu=gfx942",
        "-filetype=obj",
        "-o",
        tmp_path / "a.o",
    ]
    subprocess.run([*command, write(text, "a.s")], check=True)
    (kernel,) = scan(tmp_path / "a.o").kernels
    assert (kernel.findings[0].code, kernel.findings[0].address) == ("undefined-bits", 24)


def test_unused_fields_may_hold_what_any_assembler_puts_there(llvm, disassembler, write, tmp_path):
    text = """.type f,@function
    f: tensor_load_to_lds s[0:3], s[4:11]
    .long 0xd0310000, 0, 0x7c7c0400
    v_wmma_scale_f32_16x16x128_f8f6f4 v[0:7], v[8:23], v[24:39], v[40:47], v1, v2
    .long 0xd76d0000, 0x04020501
    s_set_pc_i64 s[30:31]"""
    command = ["llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1250", "-filetype=obj"]
    subprocess.run([*command, "-o", tmp_path / "a.o", write(text, "a.s")], check=True)
    result = scan(tmp_path / "a.o")
    assert (result.unread, result.kernels[0].conversions) == ([], {"v_cvt_pk_bf16_f32": 1})


def test_a_kernel_that_names_its_gpu_only_in_its_header_loads(llvm, disassembler, tmp_path):
    content = compile_hip(CORPUS / "hip_cast_sr.hip", tmp_path / "a.co", "gfx950").read_bytes()
    assert vcvt.load_kernel(content.replace(b"amdhsa.target", b"amdhsa.tarxet")).arch == "gfx950"


def test_damaged_code_objects_never_stop_a_scan(llvm, disassembler, write, tmp_path):
    content, chance = (
        compile_hip(CORPUS / "hip_per_token.hip", tmp_path / "a.co", "gfx950").read_bytes(),
        random.Random(1),
    )
    for index in range(60):
        damaged = bytearray(content)
        for _ in range(20):
            damaged[chance.randrange(4, len(content))] = chance.randrange(256)
        write(bytes(damaged[: None if index % 10 else chance.randrange(len(content))]), f"{index}.co")
    result = scan(tmp_path)
    assert len({each.file for each in [*result.kernels, *result.unread, *result.skipped]}) == 61
    assert result.unread
