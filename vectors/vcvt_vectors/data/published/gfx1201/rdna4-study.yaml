# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx1201
origin:
  kind: published
  grade: claim
  source: https://github.com/j0nsh1n/rdna4-study/blob/acc573642734a95521ed645807d48259c198f2c2/measurements/conversions-and-dots.md
  device: RX 9070 XT (ROCm 10.1)
note: >-
  Results from a write-up of an exhaustive study of an RX 9070 XT. It has tables and states rules, but its
  logs are not published.
groups:
- asm: v_cvt_f32_fp8_e64 v0, v1
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-001, in: {v1: 0x5502c138}, out: {v0: 0x3f800000}, note: Bytes are selected in plain order. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_f32_fp8_e64 v0, v1 byte_sel:1
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-002, in: {v1: 0x5502c138}, out: {v0: 0xc0100000}, note: Bytes are selected in plain order. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_f32_fp8_e64 v0, v1 byte_sel:2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-003, in: {v1: 0x5502c138}, out: {v0: 0x3b800000}, note: Bytes are selected in plain order. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_f32_fp8_e64 v0, v1 byte_sel:3
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-004, in: {v1: 0x5502c138}, out: {v0: 0x41500000}, note: Bytes are selected in plain order. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_pk_f32_fp8_e64 v[0:1], v2 op_sel:[1,0]
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-005, in: {v2: 0x5502c138}, out: {v0: 0x3b800000, v1: 0x41500000}, note: 'The high half, low byte first. An instance of a rule reported from an exhaustive run; the logs are not published.'}
- asm: v_cvt_f32_bf8_e64 v0, v1
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-006, in: {v1: 0x5502c138}, out: {v0: 0x3f000000}, note: Bytes are selected in plain order. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_f32_bf8_e64 v0, v1 byte_sel:1
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-007, in: {v1: 0x5502c138}, out: {v0: 0xc0200000}, note: Bytes are selected in plain order. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_f32_bf8_e64 v0, v1 byte_sel:2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-008, in: {v1: 0x5502c138}, out: {v0: 0x38000000}, note: Bytes are selected in plain order. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_f32_bf8_e64 v0, v1 byte_sel:3
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-009, in: {v1: 0x5502c138}, out: {v0: 0x42a00000}, note: Bytes are selected in plain order. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_pk_f32_bf8_e64 v[0:1], v2 op_sel:[1,0]
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-010, in: {v2: 0x5502c138}, out: {v0: 0x38000000, v1: 0x42a00000}, note: 'The high half, low byte first. An instance of a rule reported from an exhaustive run; the logs are not published.'}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-011, in: {v1: 0x43e80000, v2: 0xdddf79b9}, out: {v0: 0x0000007e}, mask: {v0: 0x000000ff}, note: The tie above 448 goes down. From a table of the codes that each class of f32 gave.}
  - {id: gfx1201-study-012, in: {v1: 0xc3e08000, v2: 0x5dd7f9b9}, out: {v0: 0x000000fe}, mask: {v0: 0x000000ff}, note: Just past -448 is no overflow. From a table of the codes that each class of f32 gave.}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx1201-study-013, in: {v1: 0x7f800000, v2: 0xe1b779b9}, out: {v0: 0x0000007f}, mask: {v0: 0x000000ff}, note: Inf is not clamped. From a table of the codes that each class of f32 gave.}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-014, in: {v1: 0x47700000, v2: 0xd94779b9}, out: {v0: 0x0000007c}, mask: {v0: 0x000000ff}, note: The tie above 57344 goes to Inf. From a table of the codes that each class of f32 gave.}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx1201-study-015, in: {v1: 0x47700000, v2: 0xd94779b9}, out: {v0: 0x0000007b}, mask: {v0: 0x000000ff}, note: Finite overflow is clamped. From a table of the codes that each class of f32 gave.}
  - {id: gfx1201-study-016, in: {v1: 0xff800000, v2: 0x61b779b9}, out: {v0: 0x000000fc}, mask: {v0: 0x000000ff}, note: Inf is not clamped. From a table of the codes that each class of f32 gave.}
- asm: v_cvt_f16_f32_e64 v0, v1
  mode: 0x008000f0
  cases:
  - {id: gfx1201-study-017, in: {v1: 0x49742400}, out: {v0: 0x00007bff}, mask: {v0: 0x0000ffff}, note: Finite overflow is clamped. An instance of a rule reported from an exhaustive run; the logs are not published.}
  - {id: gfx1201-study-018, in: {v1: 0x7f800000}, out: {v0: 0x00007c00}, mask: {v0: 0x0000ffff}, note: Inf is not clamped. An instance of a rule reported from an exhaustive run; the logs are not published.}
- asm: v_cvt_f16_f32_e64 v0, v1
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-019, in: {v1: 0xffa02000}, out: {v0: 0x0000ff01}, mask: {v0: 0x0000ffff}, note: 'A NaN keeps its sign and top payload, and is made quiet. An instance of a rule reported from an exhaustive run; the logs are not published.'}
- asm: v_cvt_f32_f16_e64 v0, v1
  mode: 0x000000f0
  cases:
  - {id: gfx1201-study-020, in: {v1: 0x00007c01}, out: {v0: 0x7fc02000}, note: 'A NaN keeps its payload, and is made quiet. An instance of a rule reported from an exhaustive run; the logs are not published.'}
