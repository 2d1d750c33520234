# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx1201
origin:
  kind: published
  grade: captured
  device: RX 9070
  source: https://github.com/bjacob/goc/blob/2e370a33dc3f565eeef8b4879bbeb15d34715358/tests/rdna4_fp8_narrow_hardware.h
note: Single words from the goc project's capture (MIT licence).
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-001, in: {v0: 0x12345678, v1: 0x00000000, v2: 0x80000000}, out: {v0: 0x80005678}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-002, in: {v0: 0x12345678, v1: 0x80000001, v2: 0x00000001}, out: {v0: 0x12340080}}
  - {id: gfx1201-goc-004, in: {v0: 0x12345678, v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0x1234ff7f}}
  - {id: gfx1201-goc-011, in: {v0: 0x12345678, v1: 0x7fc12345, v2: 0xffc12345}, out: {v0: 0x1234ffff}}
  - {id: gfx1201-goc-018, in: {v0: 0x12345678, v1: 0x3f880000, v2: 0xbf880000}, out: {v0: 0x1234b838}}
  - {id: gfx1201-goc-019, in: {v0: 0x12345678, v1: 0xbf980000, v2: 0x3f980000}, out: {v0: 0x12343aba}}
  - {id: gfx1201-goc-026, in: {v0: 0x12345678, v1: 0x3a800000, v2: 0xba800000}, out: {v0: 0x12348000}}
  - {id: gfx1201-goc-027, in: {v0: 0x12345678, v1: 0x3a800001, v2: 0xba800001}, out: {v0: 0x12348101}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-003, in: {v0: 0x12345678, v1: 0x80000000, v2: 0xffffffff}, out: {v0: 0x12345680}}
  - {id: gfx1201-goc-013, in: {v0: 0x12345678, v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0x123456ff}}
  - {id: gfx1201-goc-028, in: {v0: 0x12345678, v1: 0x43e80000, v2: 0x7fffffff}, out: {v0: 0x1234567e}}
  - {id: gfx1201-goc-032, in: {v0: 0x12345678, v1: 0x3a800000, v2: 0x7fffffff}, out: {v0: 0x12345600}}
  - {id: gfx1201-goc-035, in: {v0: 0x12345678, v1: 0x43e80000, v2: 0x80000000}, out: {v0: 0x1234567f}}
  - {id: gfx1201-goc-040, in: {v0: 0x12345678, v1: 0x3a7fffff, v2: 0x80000000}, out: {v0: 0x12345600}}
  - {id: gfx1201-goc-041, in: {v0: 0x12345678, v1: 0x3f800001, v2: 0xffffffff}, out: {v0: 0x12345639}}
  - {id: gfx1201-goc-046, in: {v0: 0x12345678, v1: 0x30800000, v2: 0xffffffff}, out: {v0: 0x12345600}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-005, in: {v0: 0x12345678, v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0x1234fc7c}}
  - {id: gfx1201-goc-012, in: {v0: 0x12345678, v1: 0x7fc12345, v2: 0xffc12345}, out: {v0: 0x1234fefe}}
  - {id: gfx1201-goc-021, in: {v0: 0x12345678, v1: 0x43f00000, v2: 0xc3f00000}, out: {v0: 0x1234e060}}
  - {id: gfx1201-goc-022, in: {v0: 0x12345678, v1: 0x47600000, v2: 0xc7600000}, out: {v0: 0x1234fb7b}}
  - {id: gfx1201-goc-023, in: {v0: 0x12345678, v1: 0x47700000, v2: 0xc7700000}, out: {v0: 0x1234fc7c}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx1201-goc-006, in: {v0: 0x12345678, v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0x1234ff7f}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx1201-goc-007, in: {v0: 0x12345678, v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0x1234fc7c}}
  - {id: gfx1201-goc-024, in: {v0: 0x12345678, v1: 0x47700000, v2: 0xc7700000}, out: {v0: 0x1234fb7b}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx1201-goc-008, in: {v0: 0x12345678, v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0x1234567c}}
  - {id: gfx1201-goc-017, in: {v0: 0x12345678, v1: 0xff812345, v2: 0x00000000}, out: {v0: 0x123456fe}}
  - {id: gfx1201-goc-031, in: {v0: 0x12345678, v1: 0x47700000, v2: 0x7fffffff}, out: {v0: 0x1234567b}}
  - {id: gfx1201-goc-038, in: {v0: 0x12345678, v1: 0x47700000, v2: 0x80000000}, out: {v0: 0x1234567b}}
- asm: v_cvt_sr_fp8_f32 v0, -|v1|, v2 byte_sel:3
  mode: 0x008000f0
  cases:
  - {id: gfx1201-goc-009, in: {v0: 0x12345678, v1: 0xff800000, v2: 0xffffffff}, out: {v0: 0xff345678}}
- asm: v_cvt_sr_bf8_f32 v0, -|v1|, v2 byte_sel:3
  mode: 0x008000f0
  cases:
  - {id: gfx1201-goc-010, in: {v0: 0x12345678, v1: 0xff800000, v2: 0xffffffff}, out: {v0: 0xfc345678}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-014, in: {v0: 0x12345678, v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0x123456fe}}
  - {id: gfx1201-goc-030, in: {v0: 0x12345678, v1: 0x47700000, v2: 0x7fffffff}, out: {v0: 0x1234567b}}
  - {id: gfx1201-goc-033, in: {v0: 0x12345678, v1: 0x37000000, v2: 0x7fffffff}, out: {v0: 0x12345600}}
  - {id: gfx1201-goc-037, in: {v0: 0x12345678, v1: 0x47700000, v2: 0x80000000}, out: {v0: 0x1234567c}}
  - {id: gfx1201-goc-039, in: {v0: 0x12345678, v1: 0x37000000, v2: 0x80000000}, out: {v0: 0x12345601}}
  - {id: gfx1201-goc-042, in: {v0: 0x12345678, v1: 0x3f800001, v2: 0xffffffff}, out: {v0: 0x1234563d}}
  - {id: gfx1201-goc-044, in: {v0: 0x12345678, v1: 0x3a800001, v2: 0xffffffff}, out: {v0: 0x12345615}}
  - {id: gfx1201-goc-045, in: {v0: 0x12345678, v1: 0x37800001, v2: 0xffffffff}, out: {v0: 0x12345601}}
  - {id: gfx1201-goc-047, in: {v0: 0x12345678, v1: 0x2d000000, v2: 0xffffffff}, out: {v0: 0x12345601}}
- asm: v_cvt_pk_fp8_f32 v0, -|v1|, |v2|
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-015, in: {v0: 0x12345678, v1: 0xff812345, v2: 0x7f812345}, out: {v0: 0x1234ffff}}
- asm: v_cvt_pk_bf8_f32 v0, -|v1|, |v2|
  mode: 0x008000f0
  cases:
  - {id: gfx1201-goc-016, in: {v0: 0x12345678, v1: 0xff812345, v2: 0x7f812345}, out: {v0: 0x1234fefe}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-020, in: {v0: 0x12345678, v1: 0xbf980000, v2: 0x3f980000}, out: {v0: 0x3dbd5678}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx1201-goc-025, in: {v0: 0x12345678, v1: 0x47700000, v2: 0xc7700000}, out: {v0: 0xfb7b5678}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx1201-goc-029, in: {v0: 0x12345678, v1: 0x43e80000, v2: 0x7fffffff}, out: {v0: 0x1234567e}}
  - {id: gfx1201-goc-036, in: {v0: 0x12345678, v1: 0x43e80000, v2: 0x80000000}, out: {v0: 0x1234567e}}
- asm: v_cvt_sr_fp8_f32 v0, -|v1|, v2 byte_sel:3
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-034, in: {v0: 0x12345678, v1: 0x3f880000, v2: 0x80000000}, out: {v0: 0xb9345678}}
- asm: v_cvt_sr_bf8_f32 v0, -|v1|, v2 byte_sel:3
  mode: 0x000000f0
  cases:
  - {id: gfx1201-goc-043, in: {v0: 0x12345678, v1: 0x3f800001, v2: 0xffffffff}, out: {v0: 0xbd345678}}
  - {id: gfx1201-goc-048, in: {v0: 0x12345678, v1: 0x2d000000, v2: 0xffffffff}, out: {v0: 0x81345678}}
