# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: vendor-test
  device: gfx950
  source: https://github.com/ROCm/composable_kernel/blob/34f50e164b37d9c3b8dad182190e7aa3529692ba/test/data_type/test_mx_fp8.cpp
note: Expectations of Composable Kernel's device tests for the MX formats.
  An operand that the source does not give is 0, and the mask leaves its result out.
groups:
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-ck-001, in: {v0: 0x00000000, v1: 0x44800000, v2: 0x44800000, v3: 0x40800000}, out: {v0: 0x00000078}, mask: {v0: 0x000000ff}}
  - {id: gfx950-ck-002, in: {v0: 0x00000000, v1: 0x7fc00000, v2: 0x7fc00000, v3: 0x40800000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}, match: nan}
  - {id: gfx950-ck-003, in: {v0: 0x00000000, v1: 0x7f800000, v2: 0x7f800000, v3: 0x40000000}, out: {v0: 0x0000007f}, mask: {v0: 0x0000007f}}
  - {id: gfx950-ck-004, in: {v0: 0x00000000, v1: 0xc3800000, v2: 0xc3800000, v3: 0x3f000000}, out: {v0: 0x0000007f}, mask: {v0: 0x0000007f}}
  - {id: gfx950-ck-006, in: {v0: 0x00000000, v1: 0xc1000000, v2: 0x40800000, v3: 0x40000000}, out: {v0: 0x000040c8}, mask: {v0: 0x0000ffff}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-ck-005, in: {v2: 0x00000188, v3: 0x40000000}, out: {v0: 0xbd000000, v1: 0x3b800000}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-ck-007, in: {v0: 0x00000000, v1: 0xc1000000, v3: 0x40800000}, out: {v0: 0x000000c0}, mask: {v0: 0x000000ff}, match: some-seed}
- asm: v_cvt_scalef32_pk_bf8_f32 v0, v1, v2, v3
  origin:
    source: https://github.com/ROCm/composable_kernel/blob/1f6512d9d1c8c8fb643fcbdc7c752baccd490730/test/data_type/test_mx_bf8.cpp
  mode: 0x000000f0
  cases:
  - {id: gfx950-ck-008, in: {v0: 0x00000000, v1: 0x44800000, v2: 0x44800000, v3: 0x40800000}, out: {v0: 0x0000005c}, mask: {v0: 0x000000ff}}
  - {id: gfx950-ck-009, in: {v0: 0x00000000, v1: 0x7fc00000, v2: 0x7fc00000, v3: 0x40800000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}, match: nan}
  - {id: gfx950-ck-010, in: {v0: 0x00000000, v1: 0x46f23000, v2: 0x46f23000, v3: 0x3f000000}, out: {v0: 0x0000007c}, mask: {v0: 0x0000007f}}
  - {id: gfx950-ck-011, in: {v0: 0x00000000, v1: 0x47800000, v2: 0x47800000, v3: 0x40800000}, out: {v0: 0x00000074}, mask: {v0: 0x000000ff}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  origin:
    source: https://github.com/ROCm/composable_kernel/blob/1f6512d9d1c8c8fb643fcbdc7c752baccd490730/test/data_type/test_mx_bf8.cpp
  mode: 0x000000f0
  cases:
  - {id: gfx950-ck-012, in: {v2: 0x00000184, v3: 0x41000000}, out: {v0: 0xba000000, v1: 0x39000000}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  origin:
    source: https://github.com/ROCm/composable_kernel/blob/1f6512d9d1c8c8fb643fcbdc7c752baccd490730/test/data_type/test_mx_bf8.cpp
  mode: 0x000000f0
  cases:
  - {id: gfx950-ck-013, in: {v0: 0x00000000, v1: 0xc1000000, v3: 0x40800000}, out: {v0: 0x000000c0}, mask: {v0: 0x000000ff}, match: some-seed}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  origin:
    source: https://github.com/ROCm/rocm-libraries/blob/498ed3614072312263f9484baa5dc8ac722ea7f5/projects/composablekernel/test/data_type/test_mx_fp4.cpp
  mode: 0x000000f0
  cases:
  - {id: gfx950-ck-014, in: {v0: 0x00000000, v1: 0x41c00000, v2: 0x41c00000, v3: 0x40800000}, out: {v0: 0x00000007}, mask: {v0: 0x0000000f}}
  - {id: gfx950-ck-015, in: {v0: 0x00000000, v1: 0x7f800000, v2: 0x7f800000, v3: 0x40000000}, out: {v0: 0x00000007}, mask: {v0: 0x0000000f}}
  - {id: gfx950-ck-016, in: {v0: 0x00000000, v1: 0x43800000, v2: 0x43800000, v3: 0x3f000000}, out: {v0: 0x00000007}, mask: {v0: 0x0000000f}}
  - {id: gfx950-ck-017, in: {v0: 0x00000000, v1: 0xc3800000, v2: 0xc3800000, v3: 0x3f000000}, out: {v0: 0x0000000f}, mask: {v0: 0x0000000f}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  origin:
    source: https://github.com/ROCm/rocm-libraries/blob/498ed3614072312263f9484baa5dc8ac722ea7f5/projects/composablekernel/test/data_type/test_mx_fp4.cpp
  mode: 0x000000f0
  cases:
  - {id: gfx950-ck-018, in: {v2: 0x0000001c, v3: 0x40000000}, out: {v0: 0xc0800000, v1: 0x3f800000}}
