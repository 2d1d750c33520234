"""Faults, limits, damaged files, and arguments that do not fit."""

import random
import signal
import struct
import threading
import zlib

import numpy as np
import pytest

import vcvt
from kernel_kit import BACKENDS, CORPUS, assembly, compile_hip, kernel_of
from vcvt import KernelFault, VcvtError

U32 = np.uint32
COPY = """
    v_lshl_add_u32 v0, s2, 6, v0
    v_lshlrev_b32 v0, 2, v0
    global_load_dword v1, v0, s[8:9]
    global_store_dword v0, v1, s[10:11]
"""
both = pytest.mark.parametrize("backend", BACKENDS)


def read_only(array):
    array.flags.writeable = False
    return array


@both
def test_an_overrun_names_the_instruction_the_lane_and_the_argument(backend):
    x, memory = np.ones(256, U32), np.zeros(512, U32)
    with pytest.raises(KernelFault) as caught:
        kernel_of(COPY).launch(4, 64, x, memory[:133], backend=backend, threads=3)
    assert str(caught.value) == (
        "kernel, line 14, 'global_store_dword v0, v1, s[10:11]': lane 5 in wave 0 of workgroup (2, 0, 0) "
        "stores 4 bytes at byte 532 of argument 2 (a1), which has 532 bytes"
    )
    assert (caught.value.lane, caught.value.argument) == (5, 2)
    assert (memory[:133].all(), memory[133:].any()) == (True, False)


@both
@pytest.mark.parametrize(
    ("body", "second", "cause"),
    [
        (COPY, lambda: read_only(np.zeros(64, U32)), "which is read-only"),
        (COPY, lambda: None, "through a null pointer"),
        (COPY, lambda: np.zeros(0, U32), "which has 0 bytes"),
        (COPY, lambda: np.zeros((64, 2), U32)[:, 0], "lane 1 .* between the elements of that view"),
        (
            "global_load_ubyte v1, v0, s[10:11] offset:-1",
            lambda: np.zeros(64, U32),
            "at byte -1 of argument 2",
        ),
        ("v_mov_b64 v[2:3], -1\nflat_store_byte v[2:3], v0", lambda: None, "none of its arguments"),
        ("s_load_dword s4, s[10:11], 0x100", lambda: np.zeros(64, U32), "loads 4 bytes at byte 256"),
        ("global_store_byte v0, v0, s[0:1]", lambda: None, "of its arguments, which is read-only"),
        ("global_atomic_add v0, v0, s[10:11]", lambda: np.zeros(64, U32), "lane 1 .* must be aligned"),
        ("ds_write_b8 v0, v0", lambda: None, "lane 16 .* of LDS, which has 16 bytes"),
        ("scratch_load_dword v1, off, off offset:8", lambda: None, "scratch memory, which has 8 bytes"),
        ("s_trap 2", lambda: None, "stops the kernel"),
    ],
)
def test_each_fault(backend, body, second, cause):
    with pytest.raises(KernelFault, match=cause):
        kernel_of(body, lds=16, scratch=8).launch(1, 64, np.ones(64, U32), second(), backend=backend)


@both
def test_a_view_is_a_pointer_to_its_first_element(backend):
    body = "v_mul_i32_i24 v2, -8, v0\nv_ashrrev_i32 v3, 31, v2\nv_lshl_add_u64 v[2:3], v[2:3], 0, s[8:9]\nglobal_store_dword v[2:3], v0, off"
    memory = np.full(128, 99, U32)
    kernel_of(body).launch(1, 64, memory[::-2], None, backend=backend)
    assert (memory[::-2].tolist(), set(memory[::2])) == (list(range(64)), {99})


@both
def test_a_widened_scalar_load_may_pass_the_end_of_a_short_array(backend):
    out = np.zeros(1, U32)
    body = "s_load_dword s4, s[8:9], 0x0\nv_mov_b32 v1, s4\nglobal_store_dword v0, v1, s[10:11]"
    kernel_of(body).launch(1, 1, np.uint16([7, 9])[:1], out, backend=backend)
    assert out[0] == 7


@both
def test_a_loop_has_a_limit_that_can_be_raised(backend):
    kernel = kernel_of(
        "s_mov_b32 s4, 0\nagain: s_add_u32 s4, s4, 1\ns_cmp_lt_u32 s4, 101\ns_cbranch_scc1 again"
    )
    kernel.launch(2, 64, None, None, loop_limit=100, backend=backend)
    with pytest.raises(KernelFault, match=r"jumped back 99 times, .* raise `loop_limit`"):
        kernel.launch(2, 64, None, None, loop_limit=99, backend=backend)


@both
@pytest.mark.parametrize(
    ("body", "grid"), [("again: s_barrier\ns_branch again", 2), ("s_nop 0", (1 << 24, 65535, 65535))]
)
def test_ctrl_c_ends_a_launch(request, backend, body, grid):
    # A shell starts a background job with SIGINT ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    kernel, threads = kernel_of(body), threading.active_count()
    kernel.launch(0, 128, None, None, backend=backend)
    timer = threading.Timer(0.2, signal.pthread_kill, [threading.main_thread().ident, signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        timer.start()
        kernel.launch(grid, 128, None, None, loop_limit=1 << 62, backend=backend)
    timer.join()
    assert threading.active_count() <= threads


def test_no_result_depends_on_the_number_of_threads():
    """Even one that reads LDS which it has not written."""
    body = "v_lshlrev_b32 v1, 2, v0\nds_add_rtn_u32 v2, v1, v0\nv_add_u32 v2, s2, v2\nv_lshl_add_u32 v1, s2, 8, v1\nglobal_store_dword v1, v2, s[8:9]"
    for threads in (1, 2, 7):
        out = np.zeros((300, 64), U32)
        kernel_of(body, lds=256).launch(300, 64, out, None, threads=threads)
        assert (out == np.arange(300)[:, None]).all()


@both
def test_an_instruction_that_is_not_modelled_is_refused_only_where_it_is_reached(backend):
    body = "s_cmp_eq_u32 s2, 1\ns_cbranch_scc0 past\nv_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], 0\npast:"
    kernel_of(body).launch(1, 64, None, None, backend=backend)
    with pytest.raises(
        VcvtError, match=r"line 12, 'v_mfma_f32_32x32x8_f16 .* does not model matrix instructions"
    ) as caught:
        kernel_of(body).launch(2, 64, None, None, backend=backend)
    assert not isinstance(caught.value, KernelFault)


def test_values_are_passed_at_the_size_that_the_kernel_takes():
    body = "s_load_dwordx8 s[12:19], s[0:1], 0x8\nv_mov_b32 v1, 0\n"
    body += "\n".join(
        f"v_mov_b32 v2, s{12 + index}\nglobal_store_dword v1, v2, s[8:9] offset:{4 * index}"
        for index in range(8)
    )
    out = np.zeros(32, np.uint8)
    kernel_of(body, arguments="p4488121").launch(
        1, 1, out, -2, 1.5, np.int16(-3), np.float32(0.25), True, 1.0, b"\x07", backend="plain"
    )
    assert out.tobytes() == struct.pack("<ifqd?xeB3x", -2, 1.5, -3, 0.25, True, 1.0, 7)


@pytest.mark.parametrize(
    ("launch", "options", "message"),
    [
        ((1, 64, None), {}, r"takes 2 arguments \(a0, a1\), not 1"),
        ((1, 64, 5, 5), {}, "argument 1 .* is a pointer"),
        ((1, 64, [1.0], 5), {}, "is a pointer"),
        ((1, 64, None, np.zeros(1)), {}, "argument 2 .* not an array"),
        ((1, 64, None, 1 << 32), {}, "cannot hold 4294967296"),
        ((1, 64, None, "5"), {}, "takes a number"),
        ((1, 64, None, b"12345"), {}, "has 4 bytes, but its value has 5"),
        ((1, 64, np.array([None]), 5), {}, "plain numbers"),
        ((1, 1025, None, 5), {}, "at most 1,024 work-items"),
        (((1, 1, 1, 1), 64, None, 5), {}, "one to three integers"),
        ((1, 0, None, 5), {}, "of 1 or more"),
        ((1 << 40, 64, None, 5), {}, "a GPU takes at most"),
        ((1, 64, None, 5), {"shared": 65537}, "65,537 bytes of LDS"),
        ((1, 64, None, 5), {"rules": {"approximation": "exact"}}, "no choice 'exact'"),
        ((1, 64, None, 5), {"backend": "gpu"}, "compiled or plain"),
    ],
)
def test_a_launch_that_does_not_fit_is_refused(launch, options, message):
    with pytest.raises(VcvtError, match=message):
        kernel_of("s_nop 0", arguments="p4").launch(*launch, **options)


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("missing.co", {}, "cannot load missing.co: cannot read it"),
        (b"", {}, "no code object"),
        (b"\x7fELF", {}, "damaged or cut short"),
        ("v_mov_b32 v0, v1\ns_endpgm", {}, "no compiler's assembly"),
        (assembly(""), {"name": "kernal"}, r"no kernel named 'kernal' \(did you mean kernel"),
        (assembly(""), {"arch": "rx9070"}, "whose machine code gfx1201 .* does not run"),
        (assembly(".incbin x"), {}, "line 10: .* does not expand"),
        (assembly("").replace(".kernarg_segment_size", ".other"), {}, "damaged"),
        (assembly("", lds=1 << 20), {}, "1,048,576 bytes of LDS"),
        (assembly("").replace("gfx942", "gfx90a"), {}, "no fp8"),
        (42, {}, "give a path"),
        ("", {}, "a path is empty"),
    ],
    ids=range(12),
)
def test_a_file_that_is_no_kernel_is_refused(source, options, message):
    with pytest.raises(VcvtError, match=message):
        vcvt.load_kernel(source, **options)


def test_assembly_may_be_saved_in_any_encoding_and_run_as_a_sibling(write):
    text = assembly("v_cvt_pk_fp8_f32 v1, 1.0, 1.0\nglobal_store_byte v0, v1, s[8:9]")
    path, codes = write(text.replace("\n", "\r\n").encode("utf-16"), "kernel.s"), np.zeros(2, np.uint8)
    for index, arch in enumerate((None, "mi355x")):
        vcvt.load_kernel(path, arch=arch).launch(1, 1, codes[index:], None, backend="plain")
    assert codes.tolist() == [0x40, 0x38]


def test_a_bundle_gives_the_code_of_each_gpu(llvm, disassembler, tmp_path):
    source, archs = CORPUS / "hip_cast_satfinite.hip", ("gfx942", "gfx1201")
    plain = compile_hip(source, tmp_path / "plain.hipfb", *archs).read_bytes()
    compressed = compile_hip(
        source, tmp_path / "small.hipfb", *archs, options=["--offload-compress"]
    ).read_bytes()
    assert compressed.startswith(b"CCOB")
    for bundle in (plain, compressed, b"CCOB\x01" + bytes(15) + zlib.compress(plain)):
        with pytest.raises(VcvtError, match=r"holds code for gfx.* and gfx"):
            vcvt.load_kernel(bundle)
        codes = np.zeros(2, np.uint8)
        for index, arch in enumerate(archs):
            vcvt.load_kernel(bundle, arch=arch).launch(
                1, 1, np.float32([1]), codes[index:], 1, backend="plain"
            )
        assert codes.tolist() == [0x40, 0x38]


@pytest.mark.parametrize("suffix", [".co", ".s"])
@pytest.mark.parametrize("arch", ["gfx950", "gfx1201"])
def test_a_damaged_file_gives_an_error_or_stays_within_its_arrays(llvm, disassembler, tmp_path, arch, suffix):
    whole = compile_hip(
        CORPUS / "hip_mxfp4_dequant.hip" if arch == "gfx950" else CORPUS / "hip_dequant.hip",
        tmp_path / f"k{suffix}",
        arch,
    ).read_bytes()
    choose, outcomes = random.Random(0), set()
    for trial in range(150):
        damaged = bytearray(whole[: choose.randrange(len(whole))] if trial % 10 == 0 else whole)
        for _ in range(choose.choice([1, 4, 16]) if damaged else 0):
            damaged[choose.randrange(len(damaged))] = choose.choice(whole)
        memory = np.zeros((7, 256), U32)
        try:
            kernel = vcvt.load_kernel(damaged)
            kernel.launch(1, 8, *memory[1::2], 64, loop_limit=100, backend=BACKENDS[trial % 15 == 1])
            outcomes.add("ran")
        except VcvtError as error:
            outcomes.add(type(error))
        assert not memory[::2].any()
    assert outcomes >= {"ran", VcvtError}
