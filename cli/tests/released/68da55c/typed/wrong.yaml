# A case, a lane and part of a sweep of right.yaml, each with a result that no GPU gives.
schema: vcvt-vectors/1
arch: gfx942
origin: {kind: model}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]
  in: {v0: 0xdeadbeef}
  cases:
  - {id: pair, in: {v1: 1.0, v2: 2.0}, out: {v0: 0x4841beef}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x8000f0
  in: {v0: 0xdeadbeef, v2: 1.0}
  sweep: {register: v1, bits: 32, first: 0x39ffff00, last: 0x3a0000ff}
  runs:
  - [0x39ffff00, 0xdead4000]
  - [0x3a000001, 0xdead4002]
- asm: v_cvt_pk_fp8_f32 v0, v1, v1
  wave: 64
  exec: 0b101
  cases:
  - {in: {v0: 0x7, v1: [1.0, 2.0, 4.0]}, out: {v0: [0x4040, 0x7, 0x5052]}}
