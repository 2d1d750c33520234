# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:01b8c44356744a4a6343ded9d4f8216d2b518343b46bc4efcad5d4e9d3713e8c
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
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an bf16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: an bf16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an bf16 subnormal}
  - {in: {v1: 0x3bff3bff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xbbffbbff, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: too small for any seed to round up}
  - {in: {v1: 0x3bff3bff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x3c003c00, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xbc00bc00, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3c003c00, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3e7f3e7f, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe7fbe7f, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e7f3e7f, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e803e80, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe80be80, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e803e80, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e813e81, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe81be81, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e813e81, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3eff3eff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xbeffbeff, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: just below the smallest subnormal}
  - {in: {v1: 0x3eff3eff, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the smallest subnormal}
  - {in: {v1: 0x3f003f00, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v1: 0xbf00bf00, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: the smallest subnormal}
  - {in: {v1: 0x3f003f00, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v1: 0x3f013f01, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v1: 0xbf01bf01, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: just above the smallest subnormal}
  - {in: {v1: 0x3f013f01, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v1: 0x3f3f3f3f, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbf3fbf3f, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3f3f3f3f, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3f403f40, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: the tie into the smallest normal}
  - {in: {v1: 0xbf40bf40, v2: 0x80000000}, out: {v0: 0xdeadbe9a}, note: the tie into the smallest normal}
  - {in: {v1: 0x3f403f40, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: the tie into the smallest normal}
  - {in: {v1: 0x3f413f41, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbf41bf41, v2: 0x80000000}, out: {v0: 0xdeadbe9a}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f413f41, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f9f3f9f, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: just below a tie that goes down}
  - {in: {v1: 0xbf9fbf9f, v2: 0x80000000}, out: {v0: 0xdeadbeaa}, note: just below a tie that goes down}
  - {in: {v1: 0x3f9f3f9f, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just below a tie that goes down}
  - {in: {v1: 0x3fa03fa0, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: a tie that goes down}
  - {in: {v1: 0xbfa0bfa0, v2: 0x80000000}, out: {v0: 0xdeadbeab}, note: a tie that goes down}
  - {in: {v1: 0x3fa03fa0, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: a tie that goes down}
  - {in: {v1: 0x3fa13fa1, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: just above a tie that goes down}
  - {in: {v1: 0xbfa1bfa1, v2: 0x80000000}, out: {v0: 0xdeadbeab}, note: just above a tie that goes down}
  - {in: {v1: 0x3fa13fa1, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just above a tie that goes down}
  - {in: {v1: 0x3fdf3fdf, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a tie that goes up}
  - {in: {v1: 0xbfdfbfdf, v2: 0x80000000}, out: {v0: 0xdeadbebb}, note: just below a tie that goes up}
  - {in: {v1: 0x3fdf3fdf, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a tie that goes up}
  - {in: {v1: 0x3fe03fe0, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: a tie that goes up}
  - {in: {v1: 0xbfe0bfe0, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: a tie that goes up}
  - {in: {v1: 0x3fe03fe0, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a tie that goes up}
  - {in: {v1: 0x3fe13fe1, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just above a tie that goes up}
  - {in: {v1: 0xbfe1bfe1, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just above a tie that goes up}
  - {in: {v1: 0x3fe13fe1, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbecc}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe44}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbecc}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe55}, note: just above a carry into the exponent}
  - {in: {v1: 0x40bf40bf, v2: 0x00000000}, out: {v0: 0xdeadbe66}, note: just below the largest finite value}
  - {in: {v1: 0xc0bfc0bf, v2: 0x80000000}, out: {v0: 0xdeadbeef}, note: just below the largest finite value}
  - {in: {v1: 0x40bf40bf, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the largest finite value}
  - {in: {v1: 0x40c040c0, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v1: 0xc0c0c0c0, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest finite value}
  - {in: {v1: 0x40c040c0, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v1: 0x40c140c1, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v1: 0xc0c1c0c1, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the largest finite value}
  - {in: {v1: 0x40c140c1, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v1: 0x40df40df, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v1: 0xc0dfc0df, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just below the tie at overflow}
  - {in: {v1: 0x40df40df, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v1: 0x40e040e0, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v1: 0xc0e0c0e0, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v1: 0x40e040e0, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v1: 0x40e140e1, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v1: 0xc0e1c0e1, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v1: 0x40e140e1, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f7f7f, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest bf16}
  - {in: {v1: 0xff7fff7f, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest bf16}
  - {in: {v1: 0x7f7f7f7f, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest bf16}
  - {in: {v1: 0x7f807f80, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v1: 0xff80ff80, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v1: 0x7f807f80, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v1: 0x7f817f81, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v1: 0xff81ff81, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7f817f81, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
  - {in: {v1: 0xffc1ffc1, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an bf16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: an bf16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an bf16 subnormal}
  - {in: {v1: 0x3bff3bff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xbbffbbff, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: too small for any seed to round up}
  - {in: {v1: 0x3bff3bff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x3c003c00, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xbc00bc00, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3c003c00, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3e7f3e7f, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe7fbe7f, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e7f3e7f, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e803e80, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe80be80, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e803e80, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e813e81, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbe81be81, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3e813e81, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3eff3eff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xbeffbeff, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: just below the smallest subnormal}
  - {in: {v1: 0x3eff3eff, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the smallest subnormal}
  - {in: {v1: 0x3f003f00, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v1: 0xbf00bf00, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: the smallest subnormal}
  - {in: {v1: 0x3f003f00, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v1: 0x3f013f01, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v1: 0xbf01bf01, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: just above the smallest subnormal}
  - {in: {v1: 0x3f013f01, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v1: 0x3f3f3f3f, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbf3fbf3f, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3f3f3f3f, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3f403f40, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: the tie into the smallest normal}
  - {in: {v1: 0xbf40bf40, v2: 0x80000000}, out: {v0: 0xdeadbe9a}, note: the tie into the smallest normal}
  - {in: {v1: 0x3f403f40, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: the tie into the smallest normal}
  - {in: {v1: 0x3f413f41, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbf41bf41, v2: 0x80000000}, out: {v0: 0xdeadbe9a}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f413f41, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f9f3f9f, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: just below a tie that goes down}
  - {in: {v1: 0xbf9fbf9f, v2: 0x80000000}, out: {v0: 0xdeadbeaa}, note: just below a tie that goes down}
  - {in: {v1: 0x3f9f3f9f, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just below a tie that goes down}
  - {in: {v1: 0x3fa03fa0, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: a tie that goes down}
  - {in: {v1: 0xbfa0bfa0, v2: 0x80000000}, out: {v0: 0xdeadbeab}, note: a tie that goes down}
  - {in: {v1: 0x3fa03fa0, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: a tie that goes down}
  - {in: {v1: 0x3fa13fa1, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: just above a tie that goes down}
  - {in: {v1: 0xbfa1bfa1, v2: 0x80000000}, out: {v0: 0xdeadbeab}, note: just above a tie that goes down}
  - {in: {v1: 0x3fa13fa1, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just above a tie that goes down}
  - {in: {v1: 0x3fdf3fdf, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a tie that goes up}
  - {in: {v1: 0xbfdfbfdf, v2: 0x80000000}, out: {v0: 0xdeadbebb}, note: just below a tie that goes up}
  - {in: {v1: 0x3fdf3fdf, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a tie that goes up}
  - {in: {v1: 0x3fe03fe0, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: a tie that goes up}
  - {in: {v1: 0xbfe0bfe0, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: a tie that goes up}
  - {in: {v1: 0x3fe03fe0, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a tie that goes up}
  - {in: {v1: 0x3fe13fe1, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just above a tie that goes up}
  - {in: {v1: 0xbfe1bfe1, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just above a tie that goes up}
  - {in: {v1: 0x3fe13fe1, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbecc}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe44}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbecc}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe55}, note: just above a carry into the exponent}
  - {in: {v1: 0x40bf40bf, v2: 0x00000000}, out: {v0: 0xdeadbe66}, note: just below the largest finite value}
  - {in: {v1: 0xc0bfc0bf, v2: 0x80000000}, out: {v0: 0xdeadbeef}, note: just below the largest finite value}
  - {in: {v1: 0x40bf40bf, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the largest finite value}
  - {in: {v1: 0x40c040c0, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v1: 0xc0c0c0c0, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest finite value}
  - {in: {v1: 0x40c040c0, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v1: 0x40c140c1, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v1: 0xc0c1c0c1, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the largest finite value}
  - {in: {v1: 0x40c140c1, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v1: 0x40df40df, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v1: 0xc0dfc0df, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just below the tie at overflow}
  - {in: {v1: 0x40df40df, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v1: 0x40e040e0, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v1: 0xc0e0c0e0, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v1: 0x40e040e0, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v1: 0x40e140e1, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v1: 0xc0e1c0e1, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v1: 0x40e140e1, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f7f7f, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest bf16}
  - {in: {v1: 0xff7fff7f, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest bf16}
  - {in: {v1: 0x7f7f7f7f, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest bf16}
  - {in: {v1: 0x7f807f80, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v1: 0xff80ff80, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v1: 0x7f807f80, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v1: 0x7f817f81, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v1: 0xff81ff81, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7f817f81, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
  - {in: {v1: 0xffc1ffc1, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, -v1, v2, v3
  code: 00 00 4f d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, |v1|, v2, v3
  code: 00 01 4f d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, -|v1|, v2, v3
  code: 00 01 4f d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbe7f}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbe7f}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbe2d}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe08}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbe7f}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbe7f}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, -v3
  code: 00 00 4f d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbe1b}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000001b}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffff1b}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234561b}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080801b}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7f1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 4f d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead1bef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00001b00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff1bff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12341b78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80801b80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f1b7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 4f d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xde1bbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x001b0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xff1bffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x121b5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x801b8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f1b7f7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 4f d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x1badbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x1b000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x1bffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1b345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x1b808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x1b7f7f7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, s8, v2, v3
  code: 00 00 4f d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, -4.0, v2, v3
  code: 00 00 4f d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbe0c}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, s8, v3
  code: 00 00 4f d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, s8: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, -4.0, v3
  code: 00 00 4f d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1c}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, s8
  code: 00 00 4f d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, -4.0
  code: 00 00 4f d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9}, out: {v0: 0xdeadbe0a}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0x3fc13fc1, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3fc13fc1, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0000c053, v2: 0x9e3779b9, v3: 0x80333333}
  sweep: {register: v1, bits: 16, shift: 16, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x20073ea2, 0xab0d1110, 0x452abdc7, 0xf9a0858d, 0xe2da0aff, 0xeb1e4383, 0xf4141d27, 0xa06e1c8a, 0x7323ec9f, 0xb12d6547, 0x491afea7, 0x308c2f36, 0x17d77cde, 0xcf8bce84, 0x8227280e, 0x9b3f4576]
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3fb00003, v2: 0x243f6a88, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x4f78b0ef, 0x07e4faa4, 0x5f16082d, 0x8aac6922, 0x0ce6662f, 0xbab00ae7, 0x929ad73f, 0x51cc90e0, 0xbb15b971, 0xf06f69b6, 0x7530a74e, 0x37e9e90a, 0x75160285, 0x8f020394, 0x089ab717, 0x5b0c3899]
- asm: v_cvt_scalef32_sr_pk_fp4_bf16 v0, v1, v2, v3
  code: 00 00 4f d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3fb00003, v2: 0x6a09e667, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xd16b9403, 0x37d9d4af, 0xb52b3d54, 0x3a396734, 0x54903138, 0x5376ed1c, 0x17add33e, 0x46529672, 0xa9303fdb, 0x117ae295, 0x5b3b7054, 0x562c4479, 0x8016607e, 0xcd599d22, 0x49e0e690, 0x701ba088]
