# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:e283bf325bd21956186bdf248d972d1784daf816d0ca32681e81fe3131a46bb0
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
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an f16 subnormal}
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x807f007f}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80800080}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80810081}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80ff00ff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0x81000100}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0x81010101}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0x837f037f}, out: {v0: 0xdead8303}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x83800380}, out: {v0: 0xdead8404}, note: the tie into the smallest normal}
  - {in: {v1: 0x83810381}, out: {v0: 0xdead8404}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc7f3c7f}, out: {v0: 0xdeadbc3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbc803c80}, out: {v0: 0xdeadbc3c}, note: a tie that goes down}
  - {in: {v1: 0xbc813c81}, out: {v0: 0xdeadbd3d}, note: just above a tie that goes down}
  - {in: {v1: 0xbd7f3d7f}, out: {v0: 0xdeadbd3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbd803d80}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0xbd813d81}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xfaff7aff}, out: {v0: 0xdeadfb7b}, note: just below the largest finite value}
  - {in: {v1: 0xfb007b00}, out: {v0: 0xdeadfb7b}, note: the largest finite value}
  - {in: {v1: 0xfb017b01}, out: {v0: 0xdeadfb7b}, note: just above the largest finite value}
  - {in: {v1: 0xfb7f7b7f}, out: {v0: 0xdeadfb7b}, note: just below the tie at overflow}
  - {in: {v1: 0xfb807b80}, out: {v0: 0xdeadfc7c}, note: the tie at overflow}
  - {in: {v1: 0xfb817b81}, out: {v0: 0xdeadfc7c}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadfc7c}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadfc7c}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadfefe}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadfefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an f16 subnormal}
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x807f007f}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80800080}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80810081}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80ff00ff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0x81000100}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0x81010101}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0x837f037f}, out: {v0: 0xdead8303}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x83800380}, out: {v0: 0xdead8404}, note: the tie into the smallest normal}
  - {in: {v1: 0x83810381}, out: {v0: 0xdead8404}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc7f3c7f}, out: {v0: 0xdeadbc3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbc803c80}, out: {v0: 0xdeadbc3c}, note: a tie that goes down}
  - {in: {v1: 0xbc813c81}, out: {v0: 0xdeadbd3d}, note: just above a tie that goes down}
  - {in: {v1: 0xbd7f3d7f}, out: {v0: 0xdeadbd3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbd803d80}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0xbd813d81}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xfaff7aff}, out: {v0: 0xdeadfb7b}, note: just below the largest finite value}
  - {in: {v1: 0xfb007b00}, out: {v0: 0xdeadfb7b}, note: the largest finite value}
  - {in: {v1: 0xfb017b01}, out: {v0: 0xdeadfb7b}, note: just above the largest finite value}
  - {in: {v1: 0xfb7f7b7f}, out: {v0: 0xdeadfb7b}, note: just below the tie at overflow}
  - {in: {v1: 0xfb807b80}, out: {v0: 0xdeadfb7b}, note: the tie at overflow}
  - {in: {v1: 0xfb817b81}, out: {v0: 0xdeadfb7b}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadfb7b}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadfb7b}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadfefe}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadfefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdead3a3a}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbaba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadfcfc}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, -v1, v2
  code: 00 00 41 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbaba}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdead3a3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdead7c7c}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, |v1|, v2
  code: 00 01 41 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdead3a3a}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdead3a3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdead7c7c}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, -|v1|, v2
  code: 00 01 41 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbaba}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbaba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadfcfc}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d80c29a}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0xdead7cfc}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0xdead7cfc}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xdead3ec3}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xdead0080}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xdeadfefe}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xdeadfefe}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, -v2
  code: 00 00 41 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3abf}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00003abf}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff3abf}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12343abf}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80803abf}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f3abf}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v0, v2
  code: 00 00 41 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0x3d803abf}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 41 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3abfbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x3abf0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x3abfffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x3abf5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x3abf8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x3abf7f7f}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v0, v2 op_sel:[0,0,1]
  code: 00 40 41 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0x3abfc29a}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, s8, v2
  code: 00 00 41 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, -4.0, v2
  code: 00 00 41 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0xdead00c0}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, s8
  code: 00 00 41 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0xc0333333}, out: {v0: 0xdead3abf}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, -4.0
  code: 00 00 41 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead36bb}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0x03010301, v2: 0x3f800000}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x83008300, v2: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0000c29a, v2: 0x80333333}
  sweep: {register: v1, bits: 16, shift: 16, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xe3826ab7, 0xde74ac61, 0x9cf6e2e9, 0x9e746c4c, 0x0cc5ef15, 0xca6dbd02, 0xc4a20b13, 0x94aacd27, 0x127fd61c, 0xd1c727f8, 0x00f2feaf, 0xcbb9d879, 0x8758f5e5, 0xe8618c00, 0xd031bd28, 0x98f20090]
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3d80000a, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x82ad21c7, 0x19b89c80, 0xf1c71348, 0x7706aba3, 0x0c6a0595, 0xc4108dc0, 0x90dbaa2a, 0xa904e32c, 0x6dcd5db9, 0x85d90962, 0xd87d6a9b, 0x03cc311b, 0x947c071e, 0x1db9edee, 0xdfdc9de6, 0x70bc3f06]
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3d80000a, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x329feaaa, 0x6fc7d166, 0xf11711d7, 0x0b4fe37d, 0x0838df79, 0x539e4e4a, 0xd8d49551, 0x3af73759, 0x1c2bec59, 0xb547658e, 0x24476507, 0xa2d2feeb, 0x6e012b3e, 0x3710deb4, 0x214be8e1, 0xf799e20a]
