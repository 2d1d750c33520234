# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:c313e53de1ce6bd9fd58465dacc5f16a234af6ff496fa951365677ac798df088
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
groups:
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x80000001}, out: {v0: 0xdeadbe80}, note: an f32 subnormal}
  - {in: {v1: 0x33ffffff, v2: 0xb3ffffff}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x34000000, v2: 0xb4000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3e7fffff, v2: 0xbe7fffff}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e800000, v2: 0xbe800000}, out: {v0: 0xdeadbe80}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e800001, v2: 0xbe800001}, out: {v0: 0xdeadbe91}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3effffff, v2: 0xbeffffff}, out: {v0: 0xdeadbe91}, note: just below the smallest subnormal}
  - {in: {v1: 0x3f000000, v2: 0xbf000000}, out: {v0: 0xdeadbe91}, note: the smallest subnormal}
  - {in: {v1: 0x3f000001, v2: 0xbf000001}, out: {v0: 0xdeadbe91}, note: just above the smallest subnormal}
  - {in: {v1: 0x3f3fffff, v2: 0xbf3fffff}, out: {v0: 0xdeadbe91}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3f400000, v2: 0xbf400000}, out: {v0: 0xdeadbea2}, note: the tie into the smallest normal}
  - {in: {v1: 0x3f400001, v2: 0xbf400001}, out: {v0: 0xdeadbea2}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f9fffff, v2: 0xbf9fffff}, out: {v0: 0xdeadbea2}, note: just below a tie that goes down}
  - {in: {v1: 0x3fa00000, v2: 0xbfa00000}, out: {v0: 0xdeadbea2}, note: a tie that goes down}
  - {in: {v1: 0x3fa00001, v2: 0xbfa00001}, out: {v0: 0xdeadbeb3}, note: just above a tie that goes down}
  - {in: {v1: 0x3fdfffff, v2: 0xbfdfffff}, out: {v0: 0xdeadbeb3}, note: just below a tie that goes up}
  - {in: {v1: 0x3fe00000, v2: 0xbfe00000}, out: {v0: 0xdeadbec4}, note: a tie that goes up}
  - {in: {v1: 0x3fe00001, v2: 0xbfe00001}, out: {v0: 0xdeadbec4}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0xbfffffff}, out: {v0: 0xdeadbec4}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xc0000000}, out: {v0: 0xdeadbec4}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xc0000001}, out: {v0: 0xdeadbec4}, note: just above a carry into the exponent}
  - {in: {v1: 0x40bfffff, v2: 0xc0bfffff}, out: {v0: 0xdeadbef7}, note: just below the largest finite value}
  - {in: {v1: 0x40c00000, v2: 0xc0c00000}, out: {v0: 0xdeadbef7}, note: the largest finite value}
  - {in: {v1: 0x40c00001, v2: 0xc0c00001}, out: {v0: 0xdeadbef7}, note: just above the largest finite value}
  - {in: {v1: 0x40dfffff, v2: 0xc0dfffff}, out: {v0: 0xdeadbef7}, note: just below the tie at overflow}
  - {in: {v1: 0x40e00000, v2: 0xc0e00000}, out: {v0: 0xdeadbef7}, note: the tie at overflow}
  - {in: {v1: 0x40e00001, v2: 0xc0e00001}, out: {v0: 0xdeadbef7}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0xff7fffff}, out: {v0: 0xdeadbef7}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadbef7}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0xff800001}, out: {v0: 0xdeadbef7}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffc12345}, out: {v0: 0xdeadbef7}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x80000001}, out: {v0: 0xdeadbe80}, note: an f32 subnormal}
  - {in: {v1: 0x33ffffff, v2: 0xb3ffffff}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x34000000, v2: 0xb4000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3e7fffff, v2: 0xbe7fffff}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e800000, v2: 0xbe800000}, out: {v0: 0xdeadbe80}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e800001, v2: 0xbe800001}, out: {v0: 0xdeadbe91}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3effffff, v2: 0xbeffffff}, out: {v0: 0xdeadbe91}, note: just below the smallest subnormal}
  - {in: {v1: 0x3f000000, v2: 0xbf000000}, out: {v0: 0xdeadbe91}, note: the smallest subnormal}
  - {in: {v1: 0x3f000001, v2: 0xbf000001}, out: {v0: 0xdeadbe91}, note: just above the smallest subnormal}
  - {in: {v1: 0x3f3fffff, v2: 0xbf3fffff}, out: {v0: 0xdeadbe91}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3f400000, v2: 0xbf400000}, out: {v0: 0xdeadbea2}, note: the tie into the smallest normal}
  - {in: {v1: 0x3f400001, v2: 0xbf400001}, out: {v0: 0xdeadbea2}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f9fffff, v2: 0xbf9fffff}, out: {v0: 0xdeadbea2}, note: just below a tie that goes down}
  - {in: {v1: 0x3fa00000, v2: 0xbfa00000}, out: {v0: 0xdeadbea2}, note: a tie that goes down}
  - {in: {v1: 0x3fa00001, v2: 0xbfa00001}, out: {v0: 0xdeadbeb3}, note: just above a tie that goes down}
  - {in: {v1: 0x3fdfffff, v2: 0xbfdfffff}, out: {v0: 0xdeadbeb3}, note: just below a tie that goes up}
  - {in: {v1: 0x3fe00000, v2: 0xbfe00000}, out: {v0: 0xdeadbec4}, note: a tie that goes up}
  - {in: {v1: 0x3fe00001, v2: 0xbfe00001}, out: {v0: 0xdeadbec4}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0xbfffffff}, out: {v0: 0xdeadbec4}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xc0000000}, out: {v0: 0xdeadbec4}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xc0000001}, out: {v0: 0xdeadbec4}, note: just above a carry into the exponent}
  - {in: {v1: 0x40bfffff, v2: 0xc0bfffff}, out: {v0: 0xdeadbef7}, note: just below the largest finite value}
  - {in: {v1: 0x40c00000, v2: 0xc0c00000}, out: {v0: 0xdeadbef7}, note: the largest finite value}
  - {in: {v1: 0x40c00001, v2: 0xc0c00001}, out: {v0: 0xdeadbef7}, note: just above the largest finite value}
  - {in: {v1: 0x40dfffff, v2: 0xc0dfffff}, out: {v0: 0xdeadbef7}, note: just below the tie at overflow}
  - {in: {v1: 0x40e00000, v2: 0xc0e00000}, out: {v0: 0xdeadbef7}, note: the tie at overflow}
  - {in: {v1: 0x40e00001, v2: 0xc0e00001}, out: {v0: 0xdeadbef7}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0xff7fffff}, out: {v0: 0xdeadbef7}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadbef7}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0xff800001}, out: {v0: 0xdeadbef7}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffc12345}, out: {v0: 0xdeadbef7}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, -v2, v3
  code: 00 00 3d d2 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe91}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe19}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbe7f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, |v2|, v3
  code: 00 02 3d d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe19}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbe7f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, -|v2|, v3
  code: 00 02 3d d2 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe91}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -v1, v2, v3
  code: 00 00 3d d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe19}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe91}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe08}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbef7}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbef7}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -v1, -v2, v3
  code: 00 00 3d d2 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -v1, |v2|, v3
  code: 00 02 3d d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe19}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe08}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -v1, -|v2|, v3
  code: 00 02 3d d2 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe91}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbef7}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbef7}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, |v1|, v2, v3
  code: 00 01 3d d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe91}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbef7}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbef7}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, |v1|, -v2, v3
  code: 00 01 3d d2 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe91}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, |v1|, |v2|, v3
  code: 00 03 3d d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, |v1|, -|v2|, v3
  code: 00 03 3d d2 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe91}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe91}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbef7}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbef7}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -|v1|, v2, v3
  code: 00 01 3d d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe19}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe08}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -|v1|, -v2, v3
  code: 00 01 3d d2 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe19}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbe7f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -|v1|, |v2|, v3
  code: 00 03 3d d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe19}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe19}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe08}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbe7f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -|v1|, -|v2|, v3
  code: 00 03 3d d2 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbe7f}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbe7f}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbe3d}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe08}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbe7f}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbe7f}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, -v3
  code: 00 00 3d d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbe1b}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000001b}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffff1b}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234561b}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080801b}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7f1b}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v0, v2, v3
  code: 00 00 3d d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xc053331b}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 3d d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead1bef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00001b00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff1bff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12341b78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80801b80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f1b7f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v0, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 3d d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xc0531b33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 3d d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xde1bbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x001b0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xff1bffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x121b5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x801b8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f1b7f7f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v0, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 3d d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xc01b3333}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 3d d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x1badbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x1b000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x1bffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1b345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x1b808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x1b7f7f7f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v0, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 3d d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0x1b533333}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, s8, v2, v3
  code: 00 00 3d d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, -4.0, v2, v3
  code: 00 00 3d d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1c}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, s8, v3
  code: 00 00 3d d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, -4.0, v3
  code: 00 00 3d d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbecb}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, s8
  code: 00 00 3d d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001, s8: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, -4.0
  code: 00 00 3d d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0xdeadbe1a}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80600000, v2: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc00001, v2: 0x3fc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80600000, v2: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc00001, v2: 0x3fc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80600000, v2: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc00001, v2: 0x3fc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80600000, v2: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc00001, v2: 0x3fc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80600000, v2: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc00001, v2: 0x3fc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80600000, v2: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc00001, v2: 0x3fc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80600000, v2: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0x3fc00001, v2: 0x3fc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80600000, v2: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc00001, v2: 0x3fc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  code: 00 00 3d d2 01 05 0e 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x00000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0xdeadbe70]
  - [0x00100001, 0xdeadbe71]
  - [0x00300000, 0xdeadbe72]
  - [0x00500001, 0xdeadbe73]
  - [0x00700000, 0xdeadbe74]
  - [0x00a00001, 0xdeadbe75]
  - [0x00e00000, 0xdeadbe76]
  - [0x01200001, 0xdeadbe77]
  - [0x80000000, 0xdeadbe78]
  - [0x80100001, 0xdeadbe79]
  - [0x80300000, 0xdeadbe7a]
  - [0x80500001, 0xdeadbe7b]
  - [0x80700000, 0xdeadbe7c]
  - [0x80a00001, 0xdeadbe7d]
  - [0x80e00000, 0xdeadbe7e]
  - [0x81200001, 0xdeadbe7f]
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 3d d2 01 05 0e 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0xc0533333, v3: 0x7f000000}
  sweep: {register: v2, bits: 32}
  runs:
  - [0x00000000, 0x00000800]
  - [0x7e000001, 0x00001800]
  - [0x7ec00000, 0x00002800]
  - [0x7f200001, 0x00003800]
  - [0x7f600000, 0x00004800]
  - [0x7f800000, 0x00007800]
  - [0x80000000, 0x00008800]
  - [0xfe000001, 0x00009800]
  - [0xfec00000, 0x0000a800]
  - [0xff200001, 0x0000b800]
  - [0xff600000, 0x0000c800]
  - [0xff800000, 0x0000f800]
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 3d d2 01 05 0e 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0xffffffff, v2: 0x3fb00001, v3: 0x41000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0xff00ffff]
  - [0x40000001, 0xff01ffff]
  - [0x40c00000, 0xff02ffff]
  - [0x41200001, 0xff03ffff]
  - [0x41600000, 0xff04ffff]
  - [0x41a00001, 0xff05ffff]
  - [0x41e00000, 0xff06ffff]
  - [0x42200001, 0xff07ffff]
  - [0x80000000, 0xff08ffff]
  - [0xc0000001, 0xff09ffff]
  - [0xc0c00000, 0xff0affff]
  - [0xc1200001, 0xff0bffff]
  - [0xc1600000, 0xff0cffff]
  - [0xc1a00001, 0xff0dffff]
  - [0xc1e00000, 0xff0effff]
  - [0xc2200001, 0xff0fffff]
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 3d d2 01 05 0e 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0x12345678, v1: 0xc0533333, v3: 0x32000000}
  sweep: {register: v2, bits: 32}
  runs:
  - [0x00000000, 0x0f345678]
  - [0x31000001, 0x1f345678]
  - [0x31c00000, 0x2f345678]
  - [0x32200001, 0x3f345678]
  - [0x32600000, 0x4f345678]
  - [0x32a00001, 0x5f345678]
  - [0x32e00000, 0x6f345678]
  - [0x33200001, 0x7f345678]
  - [0x80000000, 0x8f345678]
  - [0xb1000001, 0x9f345678]
  - [0xb1c00000, 0xaf345678]
  - [0xb2200001, 0xbf345678]
  - [0xb2600000, 0xcf345678]
  - [0xb2a00001, 0xdf345678]
  - [0xb2e00000, 0xef345678]
  - [0xb3200001, 0xff345678]
