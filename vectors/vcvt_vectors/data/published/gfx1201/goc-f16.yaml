# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx1201
origin:
  kind: published
  grade: captured
  device: RX 9070
  source: https://github.com/bjacob/goc/blob/6dba31bce10981b8d2eeeb3b53eb320cfad90e83/tests/conversion16_hardware.h
note: Single rows of goc's capture of the f16 conversions.
  An operand that the source does not give is 0, and the mask leaves its result out.
groups:
- asm: v_cvt_f16_f32_e64 v0, v1
  mode: 0x000000f0
  cases:
  - {id: gfx1201-f16-001, in: {v0: 0xa5a5a5a5, v1: 0x33000000}, out: {v0: 0x00000000}, mask: {v0: 0x0000ffff}}
  - {id: gfx1201-f16-002, in: {v0: 0xa5a5a5a5, v1: 0x387fe000}, out: {v0: 0x00000400}, mask: {v0: 0x0000ffff}}
  - {id: gfx1201-f16-003, in: {v0: 0xa5a5a5a5, v1: 0x80000000}, out: {v0: 0x00008000}, mask: {v0: 0x0000ffff}}
  - {id: gfx1201-f16-004, in: {v0: 0xa5a5a5a5, v1: 0x477fefff}, out: {v0: 0x00007bff}, mask: {v0: 0x0000ffff}}
  - {id: gfx1201-f16-006, in: {v0: 0xa5a5a5a5, v1: 0x7fc12345}, out: {v0: 0x00007e09}, mask: {v0: 0x0000ffff}}
- asm: v_cvt_f16_f32_e64 v0, v1
  mode: 0x008000f0
  cases:
  - {id: gfx1201-f16-005, in: {v0: 0xa5a5a5a5, v1: 0x7f800000}, out: {v0: 0x00007c00}, mask: {v0: 0x0000ffff}}
