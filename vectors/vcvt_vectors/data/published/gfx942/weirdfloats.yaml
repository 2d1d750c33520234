# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx942
origin:
  kind: published
  grade: captured
  device: AMD Instinct MI300X
  source: https://github.com/JuliaGPU/WeirdFloats.jl/blob/ef1235ffa108eb5c8dc5748f49db7696f3f25979/README.md
note: A README packs four values into one word with random seeds that it does not print, three times.
groups:
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  mode: unknown
  match: some-seed
  cases:
  - {id: gfx942-weirdfloats-001, in: {v1: 0x3ea37f1e}, out: {v0: 0x00000032}, mask: {v0: 0x000000ff}}
  - {id: gfx942-weirdfloats-007, in: {v1: 0x3ea37f1e}, out: {v0: 0x00000033}, mask: {v0: 0x000000ff}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2 op_sel:[0,0,1,0]
  mode: unknown
  match: some-seed
  cases:
  - {id: gfx942-weirdfloats-002, in: {v1: 0x3be989d6}, out: {v0: 0x00000700}, mask: {v0: 0x0000ff00}}
  - {id: gfx942-weirdfloats-005, in: {v1: 0x3be989d6}, out: {v0: 0x00000800}, mask: {v0: 0x0000ff00}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2 op_sel:[0,0,0,1]
  mode: unknown
  match: some-seed
  cases:
  - {id: gfx942-weirdfloats-003, in: {v1: 0x3f4552da}, out: {v0: 0x003c0000}, mask: {v0: 0x00ff0000}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2 op_sel:[0,0,1,1]
  mode: unknown
  match: some-seed
  cases:
  - {id: gfx942-weirdfloats-004, in: {v1: 0x3d13bb47}, out: {v0: 0x1a000000}, mask: {v0: 0xff000000}}
  - {id: gfx942-weirdfloats-006, in: {v1: 0x3d13bb47}, out: {v0: 0x19000000}, mask: {v0: 0xff000000}}
- asm: |
    v_cvt_sr_fp8_f32 v0, v1, v5
    v_cvt_sr_fp8_f32 v0, v2, v6 op_sel:[0,0,1,0]
    v_cvt_sr_fp8_f32 v0, v3, v7 op_sel:[0,0,0,1]
    v_cvt_sr_fp8_f32 v0, v4, v8 op_sel:[0,0,1,1]
  note: The three whole words, of which the groups above hold the distinct bytes.
  mode: unknown
  match: some-seed
  in: {v1: 0x3ea37f1e, v2: 0x3be989d6, v3: 0x3f4552da, v4: 0x3d13bb47}
  cases:
  - {out: {v0: 0x1a3c0732}, note: printed as 440141618}
  - {out: {v0: 0x193c0832}, note: printed as 423364658}
  - {out: {v0: 0x193c0733}, note: printed as 423364403}
