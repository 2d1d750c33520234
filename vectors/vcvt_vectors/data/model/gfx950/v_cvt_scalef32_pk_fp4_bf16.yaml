# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:ea8c3872fdefc5bc916912cb5d4866ec67d132fe8cb3ba87a02a22413cf6676c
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
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdeadbe80}, note: an bf16 subnormal}
  - {in: {v1: 0xbbff3bff}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0xbc003c00}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xbe7f3e7f}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe803e80}, out: {v0: 0xdeadbe80}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe813e81}, out: {v0: 0xdeadbe91}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbeff3eff}, out: {v0: 0xdeadbe91}, note: just below the smallest subnormal}
  - {in: {v1: 0xbf003f00}, out: {v0: 0xdeadbe91}, note: the smallest subnormal}
  - {in: {v1: 0xbf013f01}, out: {v0: 0xdeadbe91}, note: just above the smallest subnormal}
  - {in: {v1: 0xbf3f3f3f}, out: {v0: 0xdeadbe91}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbf403f40}, out: {v0: 0xdeadbea2}, note: the tie into the smallest normal}
  - {in: {v1: 0xbf413f41}, out: {v0: 0xdeadbea2}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbf9f3f9f}, out: {v0: 0xdeadbea2}, note: just below a tie that goes down}
  - {in: {v1: 0xbfa03fa0}, out: {v0: 0xdeadbea2}, note: a tie that goes down}
  - {in: {v1: 0xbfa13fa1}, out: {v0: 0xdeadbeb3}, note: just above a tie that goes down}
  - {in: {v1: 0xbfdf3fdf}, out: {v0: 0xdeadbeb3}, note: just below a tie that goes up}
  - {in: {v1: 0xbfe03fe0}, out: {v0: 0xdeadbec4}, note: a tie that goes up}
  - {in: {v1: 0xbfe13fe1}, out: {v0: 0xdeadbec4}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadbec4}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadbec4}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadbec4}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0bf40bf}, out: {v0: 0xdeadbef7}, note: just below the largest finite value}
  - {in: {v1: 0xc0c040c0}, out: {v0: 0xdeadbef7}, note: the largest finite value}
  - {in: {v1: 0xc0c140c1}, out: {v0: 0xdeadbef7}, note: just above the largest finite value}
  - {in: {v1: 0xc0df40df}, out: {v0: 0xdeadbef7}, note: just below the tie at overflow}
  - {in: {v1: 0xc0e040e0}, out: {v0: 0xdeadbef7}, note: the tie at overflow}
  - {in: {v1: 0xc0e140e1}, out: {v0: 0xdeadbef7}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f7f7f}, out: {v0: 0xdeadbef7}, note: the largest bf16}
  - {in: {v1: 0xff807f80}, out: {v0: 0xdeadbef7}, note: Inf}
  - {in: {v1: 0xff817f81}, out: {v0: 0xdeadbef7}, note: a signalling NaN}
  - {in: {v1: 0xffc17fc1}, out: {v0: 0xdeadbef7}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdeadbe80}, note: an bf16 subnormal}
  - {in: {v1: 0xbbff3bff}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0xbc003c00}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xbe7f3e7f}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe803e80}, out: {v0: 0xdeadbe80}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe813e81}, out: {v0: 0xdeadbe91}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbeff3eff}, out: {v0: 0xdeadbe91}, note: just below the smallest subnormal}
  - {in: {v1: 0xbf003f00}, out: {v0: 0xdeadbe91}, note: the smallest subnormal}
  - {in: {v1: 0xbf013f01}, out: {v0: 0xdeadbe91}, note: just above the smallest subnormal}
  - {in: {v1: 0xbf3f3f3f}, out: {v0: 0xdeadbe91}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbf403f40}, out: {v0: 0xdeadbea2}, note: the tie into the smallest normal}
  - {in: {v1: 0xbf413f41}, out: {v0: 0xdeadbea2}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbf9f3f9f}, out: {v0: 0xdeadbea2}, note: just below a tie that goes down}
  - {in: {v1: 0xbfa03fa0}, out: {v0: 0xdeadbea2}, note: a tie that goes down}
  - {in: {v1: 0xbfa13fa1}, out: {v0: 0xdeadbeb3}, note: just above a tie that goes down}
  - {in: {v1: 0xbfdf3fdf}, out: {v0: 0xdeadbeb3}, note: just below a tie that goes up}
  - {in: {v1: 0xbfe03fe0}, out: {v0: 0xdeadbec4}, note: a tie that goes up}
  - {in: {v1: 0xbfe13fe1}, out: {v0: 0xdeadbec4}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadbec4}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadbec4}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadbec4}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0bf40bf}, out: {v0: 0xdeadbef7}, note: just below the largest finite value}
  - {in: {v1: 0xc0c040c0}, out: {v0: 0xdeadbef7}, note: the largest finite value}
  - {in: {v1: 0xc0c140c1}, out: {v0: 0xdeadbef7}, note: just above the largest finite value}
  - {in: {v1: 0xc0df40df}, out: {v0: 0xdeadbef7}, note: just below the tie at overflow}
  - {in: {v1: 0xc0e040e0}, out: {v0: 0xdeadbef7}, note: the tie at overflow}
  - {in: {v1: 0xc0e140e1}, out: {v0: 0xdeadbef7}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f7f7f}, out: {v0: 0xdeadbef7}, note: the largest bf16}
  - {in: {v1: 0xff807f80}, out: {v0: 0xdeadbef7}, note: Inf}
  - {in: {v1: 0xff817f81}, out: {v0: 0xdeadbef7}, note: a signalling NaN}
  - {in: {v1: 0xffc17fc1}, out: {v0: 0xdeadbef7}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, -v1, v2
  code: 00 00 4d d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, |v1|, v2
  code: 00 01 4d d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, -|v1|, v2
  code: 00 01 4d d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb0c053}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0xdeadbe7f}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0xdeadbe7f}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xdeadbe3d}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xdeadbe08}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xdeadbe7f}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xdeadbe7f}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, -v2
  code: 00 00 4d d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbe1b}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000001b}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffff1b}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234561b}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080801b}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7f1b}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v0, v2
  code: 00 00 4d d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0x3fb0c01b}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2 op_sel:[0,0,1,0]
  code: 00 20 4d d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead1bef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00001b00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff1bff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12341b78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80801b80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f1b7f}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v0, v2 op_sel:[0,0,1,0]
  code: 00 20 4d d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0x3fb01b53}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2 op_sel:[0,0,0,1]
  code: 00 40 4d d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xde1bbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x001b0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xff1bffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x121b5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x801b8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f1b7f7f}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v0, v2 op_sel:[0,0,0,1]
  code: 00 40 4d d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0x3f1bc053}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2 op_sel:[0,0,1,1]
  code: 00 60 4d d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x1badbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x1b000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x1bffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1b345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x1b808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x1b7f7f7f}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v0, v2 op_sel:[0,0,1,1]
  code: 00 60 4d d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0x1bb0c053}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, s8, v2
  code: 00 00 4d d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, -4.0, v2
  code: 00 00 4d d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0xdeadbe0c}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, s8
  code: 00 00 4d d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, s8: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, -4.0
  code: 00 00 4d d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053}, out: {v0: 0xdeadbe1a}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0x3fc13fc1, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v2: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0000c053, v2: 0x80333333}
  sweep: {register: v1, bits: 16, shift: 16, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x86c97a4f, 0x64b69610, 0x1b2feea7, 0x62e3ffa6, 0x4d56bc5f, 0xd198ad8d, 0xfa7585ec, 0xcd7bfef2, 0x1222a642, 0x865710db, 0x1e73237a, 0x7763b377, 0x3620d1a0, 0x3ff5568c, 0x40f04741, 0x7abb305b]
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3fb00003, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xda91e573, 0x5d93b53d, 0x039e04e8, 0x1b4b1e6d, 0x46c31e65, 0x362357f9, 0xb1e445e0, 0x4a0daa23, 0xa971481d, 0x349872a2, 0x3d8d353b, 0x6444da87, 0x630be91e, 0x05bfdde5, 0xda4cba95, 0xd66e61ed]
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  code: 00 00 4d d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3fb00003, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x368c980c, 0xafe3f0a8, 0xecbf54fa, 0xf644d0d7, 0xabf6f3ab, 0x4d30a620, 0x0dbba01f, 0xb67b5118, 0x13456df0, 0xf8d8e251, 0xc2fe122b, 0x466a807b, 0xdcf525f6, 0x89c99b9f, 0x3b55ad1b, 0x297adca3]
