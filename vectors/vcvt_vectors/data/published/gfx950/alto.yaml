# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: claim
  source: https://github.com/AMD-AGI/ALTO/blob/d8568c186ec1ccd0fa581f2425b2c578efb6f52a/nvfp4_asm_pass_analysis_zh.md
  device: MI355X
note: >-
  A result from a write-up that has tables but no logs.
groups:
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  mode: unknown
  cases:
  - {id: gfx950-alto-001, in: {v2: 0x00000077, v3: 0x43e00000}, out: {v0: 0x44c00000, v1: 0x44c00000}, note: '6 under a scale of 448 came out as 1536, not 2688, so the scale''s fraction is dropped. The report misstates that exponent as 9.'}
