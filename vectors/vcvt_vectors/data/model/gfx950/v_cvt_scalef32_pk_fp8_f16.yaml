# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:55dfaffd1e03eafb59a5800b7f5a1783d53bf578fc24fee29b346659851f503a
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
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an f16 subnormal}
  - {in: {v1: 0x80ff00ff}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x81000100}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x93ff13ff}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94001400}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94011401}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x97ff17ff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0x98001800}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0x98011801}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0xa37f237f}, out: {v0: 0xdead8707}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xa3802380}, out: {v0: 0xdead8808}, note: the tie into the smallest normal}
  - {in: {v1: 0xa3812381}, out: {v0: 0xdead8808}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc3f3c3f}, out: {v0: 0xdeadb838}, note: just below a tie that goes down}
  - {in: {v1: 0xbc403c40}, out: {v0: 0xdeadb838}, note: a tie that goes down}
  - {in: {v1: 0xbc413c41}, out: {v0: 0xdeadb939}, note: just above a tie that goes down}
  - {in: {v1: 0xbcbf3cbf}, out: {v0: 0xdeadb939}, note: just below a tie that goes up}
  - {in: {v1: 0xbcc03cc0}, out: {v0: 0xdeadba3a}, note: a tie that goes up}
  - {in: {v1: 0xbcc13cc1}, out: {v0: 0xdeadba3a}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xdeff5eff}, out: {v0: 0xdeadfe7e}, note: just below the largest finite value}
  - {in: {v1: 0xdf005f00}, out: {v0: 0xdeadfe7e}, note: the largest finite value}
  - {in: {v1: 0xdf015f01}, out: {v0: 0xdeadfe7e}, note: just above the largest finite value}
  - {in: {v1: 0xdf3f5f3f}, out: {v0: 0xdeadfe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xdf405f40}, out: {v0: 0xdeadfe7e}, note: the tie at overflow}
  - {in: {v1: 0xdf415f41}, out: {v0: 0xdeadff7f}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadff7f}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadff7f}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadffff}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadffff}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an f16 subnormal}
  - {in: {v1: 0x80ff00ff}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x81000100}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x93ff13ff}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94001400}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94011401}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x97ff17ff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0x98001800}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0x98011801}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0xa37f237f}, out: {v0: 0xdead8707}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xa3802380}, out: {v0: 0xdead8808}, note: the tie into the smallest normal}
  - {in: {v1: 0xa3812381}, out: {v0: 0xdead8808}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc3f3c3f}, out: {v0: 0xdeadb838}, note: just below a tie that goes down}
  - {in: {v1: 0xbc403c40}, out: {v0: 0xdeadb838}, note: a tie that goes down}
  - {in: {v1: 0xbc413c41}, out: {v0: 0xdeadb939}, note: just above a tie that goes down}
  - {in: {v1: 0xbcbf3cbf}, out: {v0: 0xdeadb939}, note: just below a tie that goes up}
  - {in: {v1: 0xbcc03cc0}, out: {v0: 0xdeadba3a}, note: a tie that goes up}
  - {in: {v1: 0xbcc13cc1}, out: {v0: 0xdeadba3a}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xdeff5eff}, out: {v0: 0xdeadfe7e}, note: just below the largest finite value}
  - {in: {v1: 0xdf005f00}, out: {v0: 0xdeadfe7e}, note: the largest finite value}
  - {in: {v1: 0xdf015f01}, out: {v0: 0xdeadfe7e}, note: just above the largest finite value}
  - {in: {v1: 0xdf3f5f3f}, out: {v0: 0xdeadfe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xdf405f40}, out: {v0: 0xdeadfe7e}, note: the tie at overflow}
  - {in: {v1: 0xdf415f41}, out: {v0: 0xdeadfe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadfe7e}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadfe7e}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadffff}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadffff}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdead3333}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadb3b3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadffff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadffff}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, -v1, v2
  code: 00 00 40 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadb3b3}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdead3333}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdead7f7f}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadffff}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, |v1|, v2
  code: 00 01 40 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdead3333}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdead3333}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdead7f7f}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadffff}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, -|v1|, v2
  code: 00 01 40 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadb3b3}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadb3b3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadffff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadffff}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d80c29a}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0xdead7fff}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0xdead7fff}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xdead3bc5}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xdead0080}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xdeadffff}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xdeadffff}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, -v2
  code: 00 00 40 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead33bd}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000033bd}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff33bd}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123433bd}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808033bd}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f33bd}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v0, v2
  code: 00 00 40 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0x3d8033bd}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 40 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x33bdbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x33bd0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x33bdffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x33bd5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x33bd8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x33bd7f7f}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v0, v2 op_sel:[0,0,1]
  code: 00 40 40 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0x33bdc29a}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, s8, v2
  code: 00 00 40 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, -4.0, v2
  code: 00 00 40 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0xdead00c0}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, s8
  code: 00 00 40 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0xc0333333}, out: {v0: 0xdead33bd}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, -4.0
  code: 00 00 40 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead2bb5}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x1e011e01, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x1e011e01, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x1e011e01, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x1e011e01, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0x1e011e01, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x1e011e01, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x1e011e01, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x1e011e01, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0000c29a, v2: 0x80333333}
  sweep: {register: v1, bits: 16, shift: 16, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x6fe010a3, 0x7973914b, 0x1f8be6a3, 0xda4dfd09, 0xe897aef8, 0x82dad0f4, 0x67ff3c66, 0x1071fb21, 0xe65e3743, 0x809d497b, 0xc5b07515, 0x5f3d43f2, 0xf74297d3, 0x3d987e38, 0xef2dca12, 0xdedb3819]
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3d80000a, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x3f2e42cb, 0xe8ee68e5, 0x3dc759f8, 0x379f025a, 0x2f026e59, 0xa16e7fb8, 0x003a341e, 0x74d50b6f, 0xb81f316b, 0xacbf7540, 0xc680d203, 0x65058804, 0x901f2dfd, 0x42db5d88, 0x2cd60c47, 0x38b6b3c5]
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3d80000a, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x49da89af, 0x97a29ea6, 0x29fe8dab, 0xf8270202, 0xeb0b7be8, 0x9c35a2b2, 0x65d6ddcd, 0xe33e5289, 0x2977e285, 0x29e4d37f, 0x24923a25, 0xa4547298, 0x9ed1e872, 0x677266cb, 0xe1e23f8e, 0xdab3bca7]
