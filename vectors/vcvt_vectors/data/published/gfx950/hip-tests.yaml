# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: claim
  source: https://github.com/ROCm/rocm-systems/blob/0e2eede0f1aa173a16f652dd17afabae965934c6/projects/hip-tests/catch/unit/deviceLib/ext_ocp.cc
  device: gfx950
note: >-
  Expectations of a proposed test, in which a round trip on the device must equal AMD's host model. Its pull
  request was closed unmerged and no run is known, so they are claims. One passing run would rule out
  sr-rounding=wrap-nearest on this chip.
groups:
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-extocp-001, in: {v0: 0x00000000, v1: 0x41880000, v2: 0x00000000}, out: {v0: 0x00000058}, mask: {v0: 0x000000ff}, note: Seed 0 truncates 17.}
  - {id: gfx950-extocp-002, in: {v0: 0x00000000, v1: 0x41980000, v2: 0x00000000}, out: {v0: 0x00000059}, mask: {v0: 0x000000ff}, note: Seed 0 truncates 19.}
  - {id: gfx950-extocp-003, in: {v0: 0x00000000, v1: 0xc1980000, v2: 0x00000000}, out: {v0: 0x000000d9}, mask: {v0: 0x000000ff}, note: Seed 0 truncates -19.}
  - {id: gfx950-extocp-004, in: {v0: 0x00000000, v1: 0x41f80000, v2: 0x00000000}, out: {v0: 0x0000005f}, mask: {v0: 0x000000ff}, note: Seed 0 truncates 31.}
  - {id: gfx950-extocp-005, in: {v0: 0x00000000, v1: 0x43df8000, v2: 0x00000000}, out: {v0: 0x0000007d}, mask: {v0: 0x000000ff}, note: Seed 0 truncates 447.}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-extocp-006, in: {v1: 0x41880000, v2: 0xc1880000}, out: {v0: 0x0000d858}, mask: {v0: 0x0000ffff}, note: '17 and -17, to nearest even.'}
  - {id: gfx950-extocp-007, in: {v1: 0x41980000, v2: 0xc1980000}, out: {v0: 0x0000da5a}, mask: {v0: 0x0000ffff}, note: '19 and -19, to nearest even.'}
  - {id: gfx950-extocp-008, in: {v1: 0x41f80000, v2: 0xc1f80000}, out: {v0: 0x0000e060}, mask: {v0: 0x0000ffff}, note: '31 and -31, to nearest even.'}
  - {id: gfx950-extocp-009, in: {v1: 0x43880000, v2: 0xc3880000}, out: {v0: 0x0000f878}, mask: {v0: 0x0000ffff}, note: '272 and -272, to nearest even.'}
  - {id: gfx950-extocp-010, in: {v1: 0x43960000, v2: 0xc3960000}, out: {v0: 0x0000f979}, mask: {v0: 0x0000ffff}, note: '300 and -300, to nearest even.'}
  - {id: gfx950-extocp-011, in: {v1: 0x43d80000, v2: 0xc3d80000}, out: {v0: 0x0000fe7e}, mask: {v0: 0x0000ffff}, note: '432 and -432, to nearest even.'}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-extocp-012, in: {v0: 0x00000000, v1: 0x41300000, v2: 0x00000000}, out: {v0: 0x00000049}, mask: {v0: 0x000000ff}, note: Seed 0 truncates 11.}
  - {id: gfx950-extocp-013, in: {v0: 0x00000000, v1: 0xc1700000, v2: 0x00000000}, out: {v0: 0x000000cb}, mask: {v0: 0x000000ff}, note: Seed 0 truncates -15.}
  - {id: gfx950-extocp-014, in: {v0: 0x00000000, v1: 0x43ff8000, v2: 0x00000000}, out: {v0: 0x0000005f}, mask: {v0: 0x000000ff}, note: Seed 0 truncates 511.}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-extocp-015, in: {v1: 0x41100000, v2: 0xc1100000}, out: {v0: 0x0000c848}, mask: {v0: 0x0000ffff}, note: '9 and -9, to nearest even.'}
  - {id: gfx950-extocp-016, in: {v1: 0x41300000, v2: 0xc1300000}, out: {v0: 0x0000ca4a}, mask: {v0: 0x0000ffff}, note: '11 and -11, to nearest even.'}
  - {id: gfx950-extocp-017, in: {v1: 0x41700000, v2: 0xc1700000}, out: {v0: 0x0000cc4c}, mask: {v0: 0x0000ffff}, note: '15 and -15, to nearest even.'}
