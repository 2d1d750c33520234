# Every key that a typed file may have, with results that the model gives.
schema: vcvt-vectors/1
arch: MI300X
note: typed by a user
origin: {kind: model, model: a user's, version: '1'}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]
  in: &old {v0: 0xdeadbeef}
  cases:
  - {id: pair, in: {v1: 1.0, v2: 2.0}, out: {v0: 0x4840beef}}
  - {in: {v1: 248.0, v2: 0}, out: {v0: 0x00800000}, mask: {v0: 0x00ff0000}, note: first overflow}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 a2 d2 01 05 02 00
  mode: 0x8000f0
  in: {<<: *old, v2: 1.0}
  sweep: {register: v1, bits: 32, first: 0x39ffff00, last: 0x3a0000ff}
  runs:
  - [0x39ffff00, 0xdead4000]
  - [0x3a000001, 0xdead4001]
- asm: v_cvt_f32_fp8 v0, v1
  cases:
  - {in: {v1: 0x80}, out: {v0: 0}, match: nan}
  - {in: {v1: '0b1000000'}, out: {v0: 1.0}}
- asm: v_cvt_pk_f32_bf8 v[0:1], s4
  mode: unknown
  origin: {kind: published, source: an example and no real report, device: MI300X, grade: claim}
  cases:
  - {in: {s4: 0x4440}, out: {v0: 1.0, v1: 2e0}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  cases:
  - {in: {v1: 1.0625, v2: 0}, out: {v0: 0x41}, match: some-seed}
- asm: v_cvt_pk_fp8_f32 v0, v1, v1
  wave: 64
  exec: 0b101
  cases:
  - {in: {v0: 0x7, v1: [1.0, 2.0, 4.0]}, out: {v0: [0x4040, 0x7, 0x5050]}}
- asm: |
    v_cvt_pk_fp8_f32 v3, v1, v2
    v_cvt_pk_bf8_f32 v4, v1, v2
  cases:
  - {in: {v1: 3.0, v2: 0}, out: {v3: 0x4c, v4: 0x46}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  in: {v1: 2.0, v2: 2.0}
  sweep: {register: v1, bits: 1, shift: 23, outer: {register: v2, bits: 1, shift: 31}}
  runs: [[0, 0x4848], [1, 0x4850], [2, 0xc848], [3, 0xc850]]
