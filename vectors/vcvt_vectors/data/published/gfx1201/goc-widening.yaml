# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx1201
origin:
  kind: published
  grade: captured
  device: RX 9070
  source: https://github.com/bjacob/goc/blob/bbf6e8d780ebbcce45c54f23e69f490ff7768048/tests/fp8_conversion_test.cpp
note: Single words of the goc project's capture (MIT licence), rebuilt to the SHA-256 that it publishes.
groups:
- asm: v_cvt_f32_fp8_e64 v0, v1
  mode: unknown
  cases:
  - {id: gfx1201-widen-001, in: {v1: 0x00000201}, out: {v0: 0x3b000000}}
  - {id: gfx1201-widen-002, in: {v1: 0x00000807}, out: {v0: 0x3c600000}}
  - {id: gfx1201-widen-003, in: {v1: 0x0000807f}, out: {v0: 0xffc00000}}
  - {id: gfx1201-widen-004, in: {v1: 0x00008180}, out: {v0: 0x80000000}}
  - {id: gfx1201-widen-005, in: {v1: 0x000000ff}, out: {v0: 0xffc00000}}
- asm: v_cvt_f32_bf8_e64 v0, v1
  mode: unknown
  cases:
  - {id: gfx1201-widen-006, in: {v1: 0x00000201}, out: {v0: 0x37800000}}
  - {id: gfx1201-widen-007, in: {v1: 0x00007c7b}, out: {v0: 0x47600000}}
  - {id: gfx1201-widen-008, in: {v1: 0x00007d7c}, out: {v0: 0x7f800000}}
  - {id: gfx1201-widen-009, in: {v1: 0x00007e7d}, out: {v0: 0xffc00000}}
  - {id: gfx1201-widen-010, in: {v1: 0x0000fefd}, out: {v0: 0xffc00000}}
- asm: v_cvt_pk_f32_fp8_e64 v[0:1], v2
  mode: unknown
  cases:
  - {id: gfx1201-widen-011, in: {v2: 0x00007f7e}, out: {v0: 0x43e00000, v1: 0xffc00000}}
  - {id: gfx1201-widen-012, in: {v2: 0x000000ff}, out: {v0: 0xffc00000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_bf8_e64 v[0:1], v2
  mode: unknown
  cases:
  - {id: gfx1201-widen-013, in: {v2: 0x00007c7b}, out: {v0: 0x47600000, v1: 0x7f800000}}
  - {id: gfx1201-widen-014, in: {v2: 0x00007d7c}, out: {v0: 0x7f800000, v1: 0xffc00000}}
  - {id: gfx1201-widen-015, in: {v2: 0x0000fdfc}, out: {v0: 0xff800000, v1: 0xffc00000}}
