# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:0a473a0d1870485ee02df3361d1acac8dc4d485bf007470dd9487da3206913a3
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
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v5: 0x3f800000}
  cases:
  - {in: {v2: 0x00000000, v3: 0x00000000, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v2: 0x80000000, v3: 0x80000000, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: zero}
  - {in: {v2: 0x00000000, v3: 0x00000000, v4: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v2: 0x00000001, v3: 0x00000001, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v2: 0x80000001, v3: 0x80000001, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: an f32 subnormal}
  - {in: {v2: 0x00000001, v3: 0x00000001, v4: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v2: 0x33ffffff, v3: 0x33ffffff, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v2: 0xb3ffffff, v3: 0xb3ffffff, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: too small for any seed to round up}
  - {in: {v2: 0x33ffffff, v3: 0x33ffffff, v4: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v2: 0x34000000, v3: 0x34000000, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v2: 0xb4000000, v3: 0xb4000000, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: the smallest input that a seed can round up}
  - {in: {v2: 0x34000000, v3: 0x34000000, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest input that a seed can round up}
  - {in: {v2: 0x3e7fffff, v3: 0x3e7fffff, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v2: 0xbe7fffff, v3: 0xbe7fffff, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e7fffff, v3: 0x3e7fffff, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e800000, v3: 0x3e800000, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v2: 0xbe800000, v3: 0xbe800000, v4: 0x80000000}, out: {v0: 0xdeadbe89}, note: the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e800000, v3: 0x3e800000, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e800001, v3: 0x3e800001, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v2: 0xbe800001, v3: 0xbe800001, v4: 0x80000000}, out: {v0: 0xdeadbe89}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e800001, v3: 0x3e800001, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3effffff, v3: 0x3effffff, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v2: 0xbeffffff, v3: 0xbeffffff, v4: 0x80000000}, out: {v0: 0xdeadbe89}, note: just below the smallest subnormal}
  - {in: {v2: 0x3effffff, v3: 0x3effffff, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the smallest subnormal}
  - {in: {v2: 0x3f000000, v3: 0x3f000000, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v2: 0xbf000000, v3: 0xbf000000, v4: 0x80000000}, out: {v0: 0xdeadbe99}, note: the smallest subnormal}
  - {in: {v2: 0x3f000000, v3: 0x3f000000, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v2: 0x3f000001, v3: 0x3f000001, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v2: 0xbf000001, v3: 0xbf000001, v4: 0x80000000}, out: {v0: 0xdeadbe99}, note: just above the smallest subnormal}
  - {in: {v2: 0x3f000001, v3: 0x3f000001, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v2: 0x3f3fffff, v3: 0x3f3fffff, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: just below the tie into the smallest normal}
  - {in: {v2: 0xbf3fffff, v3: 0xbf3fffff, v4: 0x80000000}, out: {v0: 0xdeadbe99}, note: just below the tie into the smallest normal}
  - {in: {v2: 0x3f3fffff, v3: 0x3f3fffff, v4: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just below the tie into the smallest normal}
  - {in: {v2: 0x3f400000, v3: 0x3f400000, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: the tie into the smallest normal}
  - {in: {v2: 0xbf400000, v3: 0xbf400000, v4: 0x80000000}, out: {v0: 0xdeadbe9a}, note: the tie into the smallest normal}
  - {in: {v2: 0x3f400000, v3: 0x3f400000, v4: 0xffffffff}, out: {v0: 0xdeadbe22}, note: the tie into the smallest normal}
  - {in: {v2: 0x3f400001, v3: 0x3f400001, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the tie into the smallest normal}
  - {in: {v2: 0xbf400001, v3: 0xbf400001, v4: 0x80000000}, out: {v0: 0xdeadbe9a}, note: just above the tie into the smallest normal}
  - {in: {v2: 0x3f400001, v3: 0x3f400001, v4: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just above the tie into the smallest normal}
  - {in: {v2: 0x3f9fffff, v3: 0x3f9fffff, v4: 0x00000000}, out: {v0: 0xdeadbe22}, note: just below a tie that goes down}
  - {in: {v2: 0xbf9fffff, v3: 0xbf9fffff, v4: 0x80000000}, out: {v0: 0xdeadbeaa}, note: just below a tie that goes down}
  - {in: {v2: 0x3f9fffff, v3: 0x3f9fffff, v4: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just below a tie that goes down}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x00000000}, out: {v0: 0xdeadbe22}, note: a tie that goes down}
  - {in: {v2: 0xbfa00000, v3: 0xbfa00000, v4: 0x80000000}, out: {v0: 0xdeadbeab}, note: a tie that goes down}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0xffffffff}, out: {v0: 0xdeadbe33}, note: a tie that goes down}
  - {in: {v2: 0x3fa00001, v3: 0x3fa00001, v4: 0x00000000}, out: {v0: 0xdeadbe22}, note: just above a tie that goes down}
  - {in: {v2: 0xbfa00001, v3: 0xbfa00001, v4: 0x80000000}, out: {v0: 0xdeadbeab}, note: just above a tie that goes down}
  - {in: {v2: 0x3fa00001, v3: 0x3fa00001, v4: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just above a tie that goes down}
  - {in: {v2: 0x3fdfffff, v3: 0x3fdfffff, v4: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a tie that goes up}
  - {in: {v2: 0xbfdfffff, v3: 0xbfdfffff, v4: 0x80000000}, out: {v0: 0xdeadbebb}, note: just below a tie that goes up}
  - {in: {v2: 0x3fdfffff, v3: 0x3fdfffff, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a tie that goes up}
  - {in: {v2: 0x3fe00000, v3: 0x3fe00000, v4: 0x00000000}, out: {v0: 0xdeadbe33}, note: a tie that goes up}
  - {in: {v2: 0xbfe00000, v3: 0xbfe00000, v4: 0x80000000}, out: {v0: 0xdeadbebc}, note: a tie that goes up}
  - {in: {v2: 0x3fe00000, v3: 0x3fe00000, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a tie that goes up}
  - {in: {v2: 0x3fe00001, v3: 0x3fe00001, v4: 0x00000000}, out: {v0: 0xdeadbe33}, note: just above a tie that goes up}
  - {in: {v2: 0xbfe00001, v3: 0xbfe00001, v4: 0x80000000}, out: {v0: 0xdeadbebc}, note: just above a tie that goes up}
  - {in: {v2: 0x3fe00001, v3: 0x3fe00001, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just above a tie that goes up}
  - {in: {v2: 0x3fffffff, v3: 0x3fffffff, v4: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a carry into the exponent}
  - {in: {v2: 0xbfffffff, v3: 0xbfffffff, v4: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a carry into the exponent}
  - {in: {v2: 0x3fffffff, v3: 0x3fffffff, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a carry into the exponent}
  - {in: {v2: 0x40000000, v3: 0x40000000, v4: 0x00000000}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v2: 0xc0000000, v3: 0xc0000000, v4: 0x80000000}, out: {v0: 0xdeadbecc}, note: a carry into the exponent}
  - {in: {v2: 0x40000000, v3: 0x40000000, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v2: 0x40000001, v3: 0x40000001, v4: 0x00000000}, out: {v0: 0xdeadbe44}, note: just above a carry into the exponent}
  - {in: {v2: 0xc0000001, v3: 0xc0000001, v4: 0x80000000}, out: {v0: 0xdeadbecc}, note: just above a carry into the exponent}
  - {in: {v2: 0x40000001, v3: 0x40000001, v4: 0xffffffff}, out: {v0: 0xdeadbe55}, note: just above a carry into the exponent}
  - {in: {v2: 0x40bfffff, v3: 0x40bfffff, v4: 0x00000000}, out: {v0: 0xdeadbe66}, note: just below the largest finite value}
  - {in: {v2: 0xc0bfffff, v3: 0xc0bfffff, v4: 0x80000000}, out: {v0: 0xdeadbeef}, note: just below the largest finite value}
  - {in: {v2: 0x40bfffff, v3: 0x40bfffff, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the largest finite value}
  - {in: {v2: 0x40c00000, v3: 0x40c00000, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v2: 0xc0c00000, v3: 0xc0c00000, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest finite value}
  - {in: {v2: 0x40c00000, v3: 0x40c00000, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v2: 0x40c00001, v3: 0x40c00001, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v2: 0xc0c00001, v3: 0xc0c00001, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the largest finite value}
  - {in: {v2: 0x40c00001, v3: 0x40c00001, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v2: 0x40dfffff, v3: 0x40dfffff, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v2: 0xc0dfffff, v3: 0xc0dfffff, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: just below the tie at overflow}
  - {in: {v2: 0x40dfffff, v3: 0x40dfffff, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v2: 0x40e00000, v3: 0x40e00000, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v2: 0xc0e00000, v3: 0xc0e00000, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v2: 0x40e00000, v3: 0x40e00000, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v2: 0x40e00001, v3: 0x40e00001, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v2: 0xc0e00001, v3: 0xc0e00001, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v2: 0x40e00001, v3: 0x40e00001, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v2: 0x7f7fffff, v3: 0x7f7fffff, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest f32}
  - {in: {v2: 0xff7fffff, v3: 0xff7fffff, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest f32}
  - {in: {v2: 0x7f7fffff, v3: 0x7f7fffff, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest f32}
  - {in: {v2: 0x7f800000, v3: 0x7f800000, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v2: 0xff800000, v3: 0xff800000, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v2: 0x7f800000, v3: 0x7f800000, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v2: 0x7f800001, v3: 0x7f800001, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v2: 0xff800001, v3: 0xff800001, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v2: 0x7f800001, v3: 0x7f800001, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v2: 0x7fc12345, v3: 0x7fc12345, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
  - {in: {v2: 0xffc12345, v3: 0xffc12345, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v2: 0x7fc12345, v3: 0x7fc12345, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v5: 0x3f800000}
  cases:
  - {in: {v2: 0x00000000, v3: 0x00000000, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v2: 0x80000000, v3: 0x80000000, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: zero}
  - {in: {v2: 0x00000000, v3: 0x00000000, v4: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v2: 0x00000001, v3: 0x00000001, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v2: 0x80000001, v3: 0x80000001, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: an f32 subnormal}
  - {in: {v2: 0x00000001, v3: 0x00000001, v4: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v2: 0x33ffffff, v3: 0x33ffffff, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v2: 0xb3ffffff, v3: 0xb3ffffff, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: too small for any seed to round up}
  - {in: {v2: 0x33ffffff, v3: 0x33ffffff, v4: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v2: 0x34000000, v3: 0x34000000, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v2: 0xb4000000, v3: 0xb4000000, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: the smallest input that a seed can round up}
  - {in: {v2: 0x34000000, v3: 0x34000000, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest input that a seed can round up}
  - {in: {v2: 0x3e7fffff, v3: 0x3e7fffff, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v2: 0xbe7fffff, v3: 0xbe7fffff, v4: 0x80000000}, out: {v0: 0xdeadbe88}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e7fffff, v3: 0x3e7fffff, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e800000, v3: 0x3e800000, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v2: 0xbe800000, v3: 0xbe800000, v4: 0x80000000}, out: {v0: 0xdeadbe89}, note: the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e800000, v3: 0x3e800000, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e800001, v3: 0x3e800001, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v2: 0xbe800001, v3: 0xbe800001, v4: 0x80000000}, out: {v0: 0xdeadbe89}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3e800001, v3: 0x3e800001, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v2: 0x3effffff, v3: 0x3effffff, v4: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v2: 0xbeffffff, v3: 0xbeffffff, v4: 0x80000000}, out: {v0: 0xdeadbe89}, note: just below the smallest subnormal}
  - {in: {v2: 0x3effffff, v3: 0x3effffff, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the smallest subnormal}
  - {in: {v2: 0x3f000000, v3: 0x3f000000, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v2: 0xbf000000, v3: 0xbf000000, v4: 0x80000000}, out: {v0: 0xdeadbe99}, note: the smallest subnormal}
  - {in: {v2: 0x3f000000, v3: 0x3f000000, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v2: 0x3f000001, v3: 0x3f000001, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v2: 0xbf000001, v3: 0xbf000001, v4: 0x80000000}, out: {v0: 0xdeadbe99}, note: just above the smallest subnormal}
  - {in: {v2: 0x3f000001, v3: 0x3f000001, v4: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v2: 0x3f3fffff, v3: 0x3f3fffff, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: just below the tie into the smallest normal}
  - {in: {v2: 0xbf3fffff, v3: 0xbf3fffff, v4: 0x80000000}, out: {v0: 0xdeadbe99}, note: just below the tie into the smallest normal}
  - {in: {v2: 0x3f3fffff, v3: 0x3f3fffff, v4: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just below the tie into the smallest normal}
  - {in: {v2: 0x3f400000, v3: 0x3f400000, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: the tie into the smallest normal}
  - {in: {v2: 0xbf400000, v3: 0xbf400000, v4: 0x80000000}, out: {v0: 0xdeadbe9a}, note: the tie into the smallest normal}
  - {in: {v2: 0x3f400000, v3: 0x3f400000, v4: 0xffffffff}, out: {v0: 0xdeadbe22}, note: the tie into the smallest normal}
  - {in: {v2: 0x3f400001, v3: 0x3f400001, v4: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the tie into the smallest normal}
  - {in: {v2: 0xbf400001, v3: 0xbf400001, v4: 0x80000000}, out: {v0: 0xdeadbe9a}, note: just above the tie into the smallest normal}
  - {in: {v2: 0x3f400001, v3: 0x3f400001, v4: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just above the tie into the smallest normal}
  - {in: {v2: 0x3f9fffff, v3: 0x3f9fffff, v4: 0x00000000}, out: {v0: 0xdeadbe22}, note: just below a tie that goes down}
  - {in: {v2: 0xbf9fffff, v3: 0xbf9fffff, v4: 0x80000000}, out: {v0: 0xdeadbeaa}, note: just below a tie that goes down}
  - {in: {v2: 0x3f9fffff, v3: 0x3f9fffff, v4: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just below a tie that goes down}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x00000000}, out: {v0: 0xdeadbe22}, note: a tie that goes down}
  - {in: {v2: 0xbfa00000, v3: 0xbfa00000, v4: 0x80000000}, out: {v0: 0xdeadbeab}, note: a tie that goes down}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0xffffffff}, out: {v0: 0xdeadbe33}, note: a tie that goes down}
  - {in: {v2: 0x3fa00001, v3: 0x3fa00001, v4: 0x00000000}, out: {v0: 0xdeadbe22}, note: just above a tie that goes down}
  - {in: {v2: 0xbfa00001, v3: 0xbfa00001, v4: 0x80000000}, out: {v0: 0xdeadbeab}, note: just above a tie that goes down}
  - {in: {v2: 0x3fa00001, v3: 0x3fa00001, v4: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just above a tie that goes down}
  - {in: {v2: 0x3fdfffff, v3: 0x3fdfffff, v4: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a tie that goes up}
  - {in: {v2: 0xbfdfffff, v3: 0xbfdfffff, v4: 0x80000000}, out: {v0: 0xdeadbebb}, note: just below a tie that goes up}
  - {in: {v2: 0x3fdfffff, v3: 0x3fdfffff, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a tie that goes up}
  - {in: {v2: 0x3fe00000, v3: 0x3fe00000, v4: 0x00000000}, out: {v0: 0xdeadbe33}, note: a tie that goes up}
  - {in: {v2: 0xbfe00000, v3: 0xbfe00000, v4: 0x80000000}, out: {v0: 0xdeadbebc}, note: a tie that goes up}
  - {in: {v2: 0x3fe00000, v3: 0x3fe00000, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a tie that goes up}
  - {in: {v2: 0x3fe00001, v3: 0x3fe00001, v4: 0x00000000}, out: {v0: 0xdeadbe33}, note: just above a tie that goes up}
  - {in: {v2: 0xbfe00001, v3: 0xbfe00001, v4: 0x80000000}, out: {v0: 0xdeadbebc}, note: just above a tie that goes up}
  - {in: {v2: 0x3fe00001, v3: 0x3fe00001, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just above a tie that goes up}
  - {in: {v2: 0x3fffffff, v3: 0x3fffffff, v4: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a carry into the exponent}
  - {in: {v2: 0xbfffffff, v3: 0xbfffffff, v4: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a carry into the exponent}
  - {in: {v2: 0x3fffffff, v3: 0x3fffffff, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a carry into the exponent}
  - {in: {v2: 0x40000000, v3: 0x40000000, v4: 0x00000000}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v2: 0xc0000000, v3: 0xc0000000, v4: 0x80000000}, out: {v0: 0xdeadbecc}, note: a carry into the exponent}
  - {in: {v2: 0x40000000, v3: 0x40000000, v4: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v2: 0x40000001, v3: 0x40000001, v4: 0x00000000}, out: {v0: 0xdeadbe44}, note: just above a carry into the exponent}
  - {in: {v2: 0xc0000001, v3: 0xc0000001, v4: 0x80000000}, out: {v0: 0xdeadbecc}, note: just above a carry into the exponent}
  - {in: {v2: 0x40000001, v3: 0x40000001, v4: 0xffffffff}, out: {v0: 0xdeadbe55}, note: just above a carry into the exponent}
  - {in: {v2: 0x40bfffff, v3: 0x40bfffff, v4: 0x00000000}, out: {v0: 0xdeadbe66}, note: just below the largest finite value}
  - {in: {v2: 0xc0bfffff, v3: 0xc0bfffff, v4: 0x80000000}, out: {v0: 0xdeadbeef}, note: just below the largest finite value}
  - {in: {v2: 0x40bfffff, v3: 0x40bfffff, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the largest finite value}
  - {in: {v2: 0x40c00000, v3: 0x40c00000, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v2: 0xc0c00000, v3: 0xc0c00000, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest finite value}
  - {in: {v2: 0x40c00000, v3: 0x40c00000, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v2: 0x40c00001, v3: 0x40c00001, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v2: 0xc0c00001, v3: 0xc0c00001, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the largest finite value}
  - {in: {v2: 0x40c00001, v3: 0x40c00001, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v2: 0x40dfffff, v3: 0x40dfffff, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v2: 0xc0dfffff, v3: 0xc0dfffff, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: just below the tie at overflow}
  - {in: {v2: 0x40dfffff, v3: 0x40dfffff, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v2: 0x40e00000, v3: 0x40e00000, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v2: 0xc0e00000, v3: 0xc0e00000, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v2: 0x40e00000, v3: 0x40e00000, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v2: 0x40e00001, v3: 0x40e00001, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v2: 0xc0e00001, v3: 0xc0e00001, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v2: 0x40e00001, v3: 0x40e00001, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v2: 0x7f7fffff, v3: 0x7f7fffff, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest f32}
  - {in: {v2: 0xff7fffff, v3: 0xff7fffff, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest f32}
  - {in: {v2: 0x7f7fffff, v3: 0x7f7fffff, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest f32}
  - {in: {v2: 0x7f800000, v3: 0x7f800000, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v2: 0xff800000, v3: 0xff800000, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v2: 0x7f800000, v3: 0x7f800000, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v2: 0x7f800001, v3: 0x7f800001, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v2: 0xff800001, v3: 0xff800001, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v2: 0x7f800001, v3: 0x7f800001, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v2: 0x7fc12345, v3: 0x7fc12345, v4: 0x00000000}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
  - {in: {v2: 0xffc12345, v3: 0xffc12345, v4: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v2: 0x7fc12345, v3: 0x7fc12345, v4: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9, v5: 0xc0333333}
  cases:
  - {in: {v2: 0x3fb00001, v3: 0x3fb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v2: 0xbfb00001, v3: 0xbfb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v2: 0x00000000, v3: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v2: 0xff800000, v3: 0xff800000}, out: {v0: 0xdeadbeff}}
  - {in: {v2: 0xffc00000, v3: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, -v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9, v5: 0xc0333333}
  cases:
  - {in: {v2: 0x3fb00001, v3: 0x3fb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v2: 0xbfb00001, v3: 0xbfb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v2: 0x00000000, v3: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v2: 0xff800000, v3: 0xff800000}, out: {v0: 0xdeadbe77}}
  - {in: {v2: 0xffc00000, v3: 0xffc00000}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, |v[2:3]|, v4, v5
  code: 00 01 3e d2 02 09 16 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9, v5: 0xc0333333}
  cases:
  - {in: {v2: 0x3fb00001, v3: 0x3fb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v2: 0xbfb00001, v3: 0xbfb00001}, out: {v0: 0xdeadbe11}}
  - {in: {v2: 0x00000000, v3: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v2: 0xff800000, v3: 0xff800000}, out: {v0: 0xdeadbe77}}
  - {in: {v2: 0xffc00000, v3: 0xffc00000}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, -|v[2:3]|, v4, v5
  code: 00 01 3e d2 02 09 16 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9, v5: 0xc0333333}
  cases:
  - {in: {v2: 0x3fb00001, v3: 0x3fb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v2: 0xbfb00001, v3: 0xbfb00001}, out: {v0: 0xdeadbe99}}
  - {in: {v2: 0x00000000, v3: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v2: 0xff800000, v3: 0xff800000}, out: {v0: 0xdeadbeff}}
  - {in: {v2: 0xffc00000, v3: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0533333, v3: 0x3fb00001, v4: 0x9e3779b9}
  cases:
  - {in: {v5: 0x00000000}, out: {v0: 0xdeadbe7f}, note: zero stands for 2^-127}
  - {in: {v5: 0x807fffff}, out: {v0: 0xdeadbe7f}, note: so does a subnormal}
  - {in: {v5: 0x3fffffff}, out: {v0: 0xdeadbe2d}, note: the mantissa is ignored}
  - {in: {v5: 0x7f000000}, out: {v0: 0xdeadbe08}, note: the largest}
  - {in: {v5: 0x7f800000}, out: {v0: 0xdeadbe7f}, note: Inf stands for NaN}
  - {in: {v5: 0xffc00000}, out: {v0: 0xdeadbe7f}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, -v5
  code: 00 00 3e d2 02 09 16 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0533333, v3: 0x3fb00001, v4: 0x9e3779b9, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: old destinations
  mode: 0x000000f0
  in: {v2: 0xc0533333, v3: 0x3fb00001, v4: 0x9e3779b9, v5: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbe1b}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000001b}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffff1b}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234561b}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080801b}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7f1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5 op_sel:[0,0,1,0]
  code: 00 20 3e d2 02 09 16 04
  note: old destinations
  mode: 0x000000f0
  in: {v2: 0xc0533333, v3: 0x3fb00001, v4: 0x9e3779b9, v5: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead1bef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00001b00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff1bff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12341b78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80801b80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f1b7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5 op_sel:[0,0,0,1]
  code: 00 40 3e d2 02 09 16 04
  note: old destinations
  mode: 0x000000f0
  in: {v2: 0xc0533333, v3: 0x3fb00001, v4: 0x9e3779b9, v5: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xde1bbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x001b0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xff1bffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x121b5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x801b8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f1b7f7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5 op_sel:[0,0,1,1]
  code: 00 60 3e d2 02 09 16 04
  note: old destinations
  mode: 0x000000f0
  in: {v2: 0xc0533333, v3: 0x3fb00001, v4: 0x9e3779b9, v5: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x1badbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x1b000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x1bffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1b345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x1b808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x1b7f7f7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], s8, v5
  code: 00 00 3e d2 02 11 14 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0533333, v3: 0x3fb00001, s8: 0x9e3779b9, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], -4.0, v5
  code: 00 00 3e d2 02 ef 15 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1c}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, s8
  code: 00 00 3e d2 02 09 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0533333, v3: 0x3fb00001, v4: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, -4.0
  code: 00 00 3e d2 02 09 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0533333, v3: 0x3fb00001, v4: 0x9e3779b9}, out: {v0: 0xdeadbe0a}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9}
  cases:
  - {in: {v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v5: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v5: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9}
  cases:
  - {in: {v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v5: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v5: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9}
  cases:
  - {in: {v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v5: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v5: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9}
  cases:
  - {in: {v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v5: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v5: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9}
  cases:
  - {in: {v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v5: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v5: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9}
  cases:
  - {in: {v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v5: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v5: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9}
  cases:
  - {in: {v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v5: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v5: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v4: 0x9e3779b9}
  cases:
  - {in: {v2: 0xc0533333, v3: 0x3fb00001, v5: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v5: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v5: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  code: 00 00 3e d2 02 09 16 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3fb00001, v4: 0x9e3779b9, v5: 0x00000000}
  sweep: {register: v2, bits: 32}
  runs:
  - [0x00000000, 0xdeadbe70]
  - [0x000c3911, 0xdeadbe71]
  - [0x002c3911, 0xdeadbe72]
  - [0x004c3911, 0xdeadbe73]
  - [0x006c3911, 0xdeadbe74]
  - [0x00987222, 0xdeadbe75]
  - [0x00d87222, 0xdeadbe76]
  - [0x01187222, 0xdeadbe77]
  - [0x80000000, 0xdeadbe78]
  - [0x800c3911, 0xdeadbe79]
  - [0x802c3911, 0xdeadbe7a]
  - [0x804c3911, 0xdeadbe7b]
  - [0x806c3911, 0xdeadbe7c]
  - [0x80987222, 0xdeadbe7d]
  - [0x80d87222, 0xdeadbe7e]
  - [0x81187222, 0xdeadbe7f]
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5 op_sel:[0,0,1,0]
  code: 00 20 3e d2 02 09 16 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0x00000000, v2: 0xc0533333, v4: 0x243f6a88, v5: 0x7f000000}
  sweep: {register: v3, bits: 32}
  runs:
  - [0x00000000, 0x00000800]
  - [0x7e37812c, 0x00001800]
  - [0x7edbc096, 0x00002800]
  - [0x7f2de04b, 0x00003800]
  - [0x7f6de04b, 0x00004800]
  - [0x7f800000, 0x00007800]
  - [0x80000000, 0x00008800]
  - [0xfe37812c, 0x00009800]
  - [0xfedbc096, 0x0000a800]
  - [0xff2de04b, 0x0000b800]
  - [0xff6de04b, 0x0000c800]
  - [0xff800000, 0x0000f800]
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5 op_sel:[0,0,0,1]
  code: 00 40 3e d2 02 09 16 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0xffffffff, v3: 0x3fb00001, v4: 0x6a09e667, v5: 0x41000000}
  sweep: {register: v2, bits: 32}
  runs:
  - [0x00000000, 0xff10ffff]
  - [0x4015f61c, 0xff11ffff]
  - [0x40cafb0e, 0xff12ffff]
  - [0x41257d87, 0xff13ffff]
  - [0x41657d87, 0xff14ffff]
  - [0x41a57d87, 0xff15ffff]
  - [0x41e57d87, 0xff16ffff]
  - [0x42257d87, 0xff17ffff]
  - [0x80000000, 0xff18ffff]
  - [0xc015f61c, 0xff19ffff]
  - [0xc0cafb0e, 0xff1affff]
  - [0xc1257d87, 0xff1bffff]
  - [0xc1657d87, 0xff1cffff]
  - [0xc1a57d87, 0xff1dffff]
  - [0xc1e57d87, 0xff1effff]
  - [0xc2257d87, 0xff1fffff]
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5 op_sel:[0,0,1,1]
  code: 00 60 3e d2 02 09 16 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0x12345678, v2: 0xc0533333, v4: 0xd1b54a32, v5: 0x32000000}
  sweep: {register: v3, bits: 32}
  runs:
  - [0x00000000, 0x0f345678]
  - [0x30b92ad8, 0x1f345678]
  - [0x31ae4ab6, 0x2f345678]
  - [0x3217255b, 0x3f345678]
  - [0x3257255b, 0x4f345678]
  - [0x3297255b, 0x5f345678]
  - [0x32d7255b, 0x6f345678]
  - [0x3317255b, 0x7f345678]
  - [0x80000000, 0x8f345678]
  - [0xb0b92ad8, 0x9f345678]
  - [0xb1ae4ab6, 0xaf345678]
  - [0xb217255b, 0xbf345678]
  - [0xb257255b, 0xcf345678]
  - [0xb297255b, 0xdf345678]
  - [0xb2d7255b, 0xef345678]
  - [0xb317255b, 0xff345678]
