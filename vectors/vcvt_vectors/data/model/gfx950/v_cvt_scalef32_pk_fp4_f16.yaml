# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:a155510edb7c23b54dcae44554187c6643083035c4b005bc901e3e48c5ddb412
arch: gfx950
origin:
  kind: model
  model: vcvt reference model
  version: 0.1.0
  rules:
    fp8-format: ocp
    sr-rounding: carry-truncate
    sr-subnormal: shift-first
    pk-infinity: saturate
    sr-infinity: saturate
    narrow-nan: fixed
    widen-nan: negative
    sdwa-mismatch: pseudo-code
    clamp-omod: refuse
    scalar-source: allowed
    constant-high-half: extended
    f16-other-half: zero
    pk-f16-rounding: mode
    bf16-widen: convert
    scaled-widen-nan: negative
    scaled-widen-overflow: through-f32
    scaled-f16-denormals: f16-field
    scaled-bf16-denormals: f32-field
    sr-source-half: low
    pair-modifiers: both
    scaled-f32-denormals: f32-field
    scaled-other-half: keep
    sr16-infinity: saturate
    f16-flushing: partial
    row-bcast: own-lane
groups:
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdeadbe80}, note: an f16 subnormal}
  - {in: {v1: 0x93ff13ff}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x94001400}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb3ff33ff}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb4003400}, out: {v0: 0xdeadbe80}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb4013401}, out: {v0: 0xdeadbe91}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7ff37ff}, out: {v0: 0xdeadbe91}, note: just below the smallest subnormal}
  - {in: {v1: 0xb8003800}, out: {v0: 0xdeadbe91}, note: the smallest subnormal}
  - {in: {v1: 0xb8013801}, out: {v0: 0xdeadbe91}, note: just above the smallest subnormal}
  - {in: {v1: 0xb9ff39ff}, out: {v0: 0xdeadbe91}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xba003a00}, out: {v0: 0xdeadbea2}, note: the tie into the smallest normal}
  - {in: {v1: 0xba013a01}, out: {v0: 0xdeadbea2}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbcff3cff}, out: {v0: 0xdeadbea2}, note: just below a tie that goes down}
  - {in: {v1: 0xbd003d00}, out: {v0: 0xdeadbea2}, note: a tie that goes down}
  - {in: {v1: 0xbd013d01}, out: {v0: 0xdeadbeb3}, note: just above a tie that goes down}
  - {in: {v1: 0xbeff3eff}, out: {v0: 0xdeadbeb3}, note: just below a tie that goes up}
  - {in: {v1: 0xbf003f00}, out: {v0: 0xdeadbec4}, note: a tie that goes up}
  - {in: {v1: 0xbf013f01}, out: {v0: 0xdeadbec4}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadbec4}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadbec4}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadbec4}, note: just above a carry into the exponent}
  - {in: {v1: 0xc5ff45ff}, out: {v0: 0xdeadbef7}, note: just below the largest finite value}
  - {in: {v1: 0xc6004600}, out: {v0: 0xdeadbef7}, note: the largest finite value}
  - {in: {v1: 0xc6014601}, out: {v0: 0xdeadbef7}, note: just above the largest finite value}
  - {in: {v1: 0xc6ff46ff}, out: {v0: 0xdeadbef7}, note: just below the tie at overflow}
  - {in: {v1: 0xc7004700}, out: {v0: 0xdeadbef7}, note: the tie at overflow}
  - {in: {v1: 0xc7014701}, out: {v0: 0xdeadbef7}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadbef7}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadbef7}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadbef7}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadbef7}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdeadbe80}, note: an f16 subnormal}
  - {in: {v1: 0x93ff13ff}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x94001400}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb3ff33ff}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb4003400}, out: {v0: 0xdeadbe80}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb4013401}, out: {v0: 0xdeadbe91}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7ff37ff}, out: {v0: 0xdeadbe91}, note: just below the smallest subnormal}
  - {in: {v1: 0xb8003800}, out: {v0: 0xdeadbe91}, note: the smallest subnormal}
  - {in: {v1: 0xb8013801}, out: {v0: 0xdeadbe91}, note: just above the smallest subnormal}
  - {in: {v1: 0xb9ff39ff}, out: {v0: 0xdeadbe91}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xba003a00}, out: {v0: 0xdeadbea2}, note: the tie into the smallest normal}
  - {in: {v1: 0xba013a01}, out: {v0: 0xdeadbea2}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbcff3cff}, out: {v0: 0xdeadbea2}, note: just below a tie that goes down}
  - {in: {v1: 0xbd003d00}, out: {v0: 0xdeadbea2}, note: a tie that goes down}
  - {in: {v1: 0xbd013d01}, out: {v0: 0xdeadbeb3}, note: just above a tie that goes down}
  - {in: {v1: 0xbeff3eff}, out: {v0: 0xdeadbeb3}, note: just below a tie that goes up}
  - {in: {v1: 0xbf003f00}, out: {v0: 0xdeadbec4}, note: a tie that goes up}
  - {in: {v1: 0xbf013f01}, out: {v0: 0xdeadbec4}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadbec4}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadbec4}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadbec4}, note: just above a carry into the exponent}
  - {in: {v1: 0xc5ff45ff}, out: {v0: 0xdeadbef7}, note: just below the largest finite value}
  - {in: {v1: 0xc6004600}, out: {v0: 0xdeadbef7}, note: the largest finite value}
  - {in: {v1: 0xc6014601}, out: {v0: 0xdeadbef7}, note: just above the largest finite value}
  - {in: {v1: 0xc6ff46ff}, out: {v0: 0xdeadbef7}, note: just below the tie at overflow}
  - {in: {v1: 0xc7004700}, out: {v0: 0xdeadbef7}, note: the tie at overflow}
  - {in: {v1: 0xc7014701}, out: {v0: 0xdeadbef7}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadbef7}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadbef7}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadbef7}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadbef7}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, -v1, v2
  code: 00 00 4c d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, |v1|, v2
  code: 00 01 4c d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, -|v1|, v2
  code: 00 01 4c d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d80c29a}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0xdeadbe7f}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0xdeadbe7f}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xdeadbe3d}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xdeadbe08}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xdeadbe7f}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xdeadbe7f}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, -v2
  code: 00 00 4c d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbe1b}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000001b}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffff1b}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234561b}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080801b}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7f1b}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v0, v2
  code: 00 00 4c d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0x3d80c21b}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2 op_sel:[0,0,1,0]
  code: 00 20 4c d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead1bef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00001b00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff1bff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12341b78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80801b80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f1b7f}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v0, v2 op_sel:[0,0,1,0]
  code: 00 20 4c d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0x3d801b9a}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2 op_sel:[0,0,0,1]
  code: 00 40 4c d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xde1bbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x001b0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xff1bffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x121b5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x801b8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f1b7f7f}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v0, v2 op_sel:[0,0,0,1]
  code: 00 40 4c d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0x3d1bc29a}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2 op_sel:[0,0,1,1]
  code: 00 60 4c d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x1badbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x1b000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x1bffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1b345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x1b808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x1b7f7f7f}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v0, v2 op_sel:[0,0,1,1]
  code: 00 60 4c d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0x1b80c29a}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, s8, v2
  code: 00 00 4c d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, -4.0, v2
  code: 00 00 4c d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0xdeadbe0c}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, s8
  code: 00 00 4c d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, -4.0
  code: 00 00 4c d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe1a}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0x3e013e01, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0000c29a, v2: 0x80333333}
  sweep: {register: v1, bits: 16, shift: 16, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x2287206b, 0x7c33ded1, 0xf4eb5ec6, 0x03b14e77, 0xdfe40639, 0x1cc49c6a, 0x2332194e, 0xf267d693, 0x4d67c0be, 0xd34e14f2, 0xef8ae9f3, 0x62ba6b37, 0xf0f9349b, 0x6ee773bf, 0x3c0249f4, 0xceeb71aa]
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3d80000a, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xa255dd38, 0x364be83a, 0xe1240b3a, 0xa47c4d3f, 0x5f5a64ea, 0xaebb14cd, 0xd7f0a1ee, 0x3174be4a, 0xa56ef504, 0x9195914f, 0x40892ea7, 0x521637c9, 0x651c0e6d, 0xd3a8c78d, 0x19ea8673, 0x8edfa981]
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  code: 00 00 4c d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3d80000a, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xa59aca7d, 0x386d7cd8, 0xa419fee3, 0xe6c539fd, 0x0e98768a, 0xdb303c4f, 0x2fc0cc0e, 0x3f6d64f7, 0x197fa986, 0xe22ff6f6, 0xba7c7eb5, 0xa218a699, 0xba80e94c, 0x019bc9bb, 0x35c5615b, 0xb31f9b04]
