# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:488825c3d6b67cd90e711dafe43d4a50161d6ee541675748ccec305926d16aca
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
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: an f16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x13ff13ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x93ff93ff, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: too small for any seed to round up}
  - {in: {v1: 0x13ff13ff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x14001400, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x94009400, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x14001400, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x33ff33ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3ffb3ff, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33ff33ff, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x34003400, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb400b400, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x34003400, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x34013401, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb401b401, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x34013401, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37ff37ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xb7ffb7ff, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: just below the smallest subnormal}
  - {in: {v1: 0x37ff37ff, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the smallest subnormal}
  - {in: {v1: 0x38003800, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v1: 0xb800b800, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: the smallest subnormal}
  - {in: {v1: 0x38003800, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v1: 0x38013801, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v1: 0xb801b801, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: just above the smallest subnormal}
  - {in: {v1: 0x38013801, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v1: 0x39ff39ff, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb9ffb9ff, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x39ff39ff, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3a003a00, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: the tie into the smallest normal}
  - {in: {v1: 0xba00ba00, v2: 0x80000000}, out: {v0: 0xdeadbe9a}, note: the tie into the smallest normal}
  - {in: {v1: 0x3a003a00, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: the tie into the smallest normal}
  - {in: {v1: 0x3a013a01, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xba01ba01, v2: 0x80000000}, out: {v0: 0xdeadbe9a}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3a013a01, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3cff3cff, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: just below a tie that goes down}
  - {in: {v1: 0xbcffbcff, v2: 0x80000000}, out: {v0: 0xdeadbeaa}, note: just below a tie that goes down}
  - {in: {v1: 0x3cff3cff, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just below a tie that goes down}
  - {in: {v1: 0x3d003d00, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: a tie that goes down}
  - {in: {v1: 0xbd00bd00, v2: 0x80000000}, out: {v0: 0xdeadbeab}, note: a tie that goes down}
  - {in: {v1: 0x3d003d00, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: a tie that goes down}
  - {in: {v1: 0x3d013d01, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: just above a tie that goes down}
  - {in: {v1: 0xbd01bd01, v2: 0x80000000}, out: {v0: 0xdeadbeab}, note: just above a tie that goes down}
  - {in: {v1: 0x3d013d01, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just above a tie that goes down}
  - {in: {v1: 0x3eff3eff, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a tie that goes up}
  - {in: {v1: 0xbeffbeff, v2: 0x80000000}, out: {v0: 0xdeadbebb}, note: just below a tie that goes up}
  - {in: {v1: 0x3eff3eff, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a tie that goes up}
  - {in: {v1: 0x3f003f00, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: a tie that goes up}
  - {in: {v1: 0xbf00bf00, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: a tie that goes up}
  - {in: {v1: 0x3f003f00, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a tie that goes up}
  - {in: {v1: 0x3f013f01, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just above a tie that goes up}
  - {in: {v1: 0xbf01bf01, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just above a tie that goes up}
  - {in: {v1: 0x3f013f01, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbecc}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe44}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbecc}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe55}, note: just above a carry into the exponent}
  - {in: {v1: 0x45ff45ff, v2: 0x00000000}, out: {v0: 0xdeadbe66}, note: just below the largest finite value}
  - {in: {v1: 0xc5ffc5ff, v2: 0x80000000}, out: {v0: 0xdeadbeef}, note: just below the largest finite value}
  - {in: {v1: 0x45ff45ff, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the largest finite value}
  - {in: {v1: 0x46004600, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v1: 0xc600c600, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest finite value}
  - {in: {v1: 0x46004600, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v1: 0x46014601, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v1: 0xc601c601, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the largest finite value}
  - {in: {v1: 0x46014601, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v1: 0x46ff46ff, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v1: 0xc6ffc6ff, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just below the tie at overflow}
  - {in: {v1: 0x46ff46ff, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v1: 0x47004700, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v1: 0xc700c700, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v1: 0x47004700, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v1: 0x47014701, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v1: 0xc701c701, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v1: 0x47014701, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v1: 0x7bff7bff, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest f16}
  - {in: {v1: 0xfbfffbff, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest f16}
  - {in: {v1: 0x7bff7bff, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest f16}
  - {in: {v1: 0x7c007c00, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v1: 0xfc00fc00, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v1: 0x7c007c00, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v1: 0x7c017c01, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v1: 0xfc01fc01, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7c017c01, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v1: 0x7e097e09, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
  - {in: {v1: 0xfe09fe09, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7e097e09, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: an f16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x13ff13ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x93ff93ff, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: too small for any seed to round up}
  - {in: {v1: 0x13ff13ff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x14001400, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x94009400, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x14001400, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x33ff33ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3ffb3ff, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33ff33ff, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x34003400, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb400b400, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x34003400, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x34013401, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb401b401, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x34013401, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37ff37ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xb7ffb7ff, v2: 0x80000000}, out: {v0: 0xdeadbe89}, note: just below the smallest subnormal}
  - {in: {v1: 0x37ff37ff, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just below the smallest subnormal}
  - {in: {v1: 0x38003800, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v1: 0xb800b800, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: the smallest subnormal}
  - {in: {v1: 0x38003800, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: the smallest subnormal}
  - {in: {v1: 0x38013801, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v1: 0xb801b801, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: just above the smallest subnormal}
  - {in: {v1: 0x38013801, v2: 0xffffffff}, out: {v0: 0xdeadbe11}, note: just above the smallest subnormal}
  - {in: {v1: 0x39ff39ff, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb9ffb9ff, v2: 0x80000000}, out: {v0: 0xdeadbe99}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x39ff39ff, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3a003a00, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: the tie into the smallest normal}
  - {in: {v1: 0xba00ba00, v2: 0x80000000}, out: {v0: 0xdeadbe9a}, note: the tie into the smallest normal}
  - {in: {v1: 0x3a003a00, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: the tie into the smallest normal}
  - {in: {v1: 0x3a013a01, v2: 0x00000000}, out: {v0: 0xdeadbe11}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xba01ba01, v2: 0x80000000}, out: {v0: 0xdeadbe9a}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3a013a01, v2: 0xffffffff}, out: {v0: 0xdeadbe22}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3cff3cff, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: just below a tie that goes down}
  - {in: {v1: 0xbcffbcff, v2: 0x80000000}, out: {v0: 0xdeadbeaa}, note: just below a tie that goes down}
  - {in: {v1: 0x3cff3cff, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just below a tie that goes down}
  - {in: {v1: 0x3d003d00, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: a tie that goes down}
  - {in: {v1: 0xbd00bd00, v2: 0x80000000}, out: {v0: 0xdeadbeab}, note: a tie that goes down}
  - {in: {v1: 0x3d003d00, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: a tie that goes down}
  - {in: {v1: 0x3d013d01, v2: 0x00000000}, out: {v0: 0xdeadbe22}, note: just above a tie that goes down}
  - {in: {v1: 0xbd01bd01, v2: 0x80000000}, out: {v0: 0xdeadbeab}, note: just above a tie that goes down}
  - {in: {v1: 0x3d013d01, v2: 0xffffffff}, out: {v0: 0xdeadbe33}, note: just above a tie that goes down}
  - {in: {v1: 0x3eff3eff, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a tie that goes up}
  - {in: {v1: 0xbeffbeff, v2: 0x80000000}, out: {v0: 0xdeadbebb}, note: just below a tie that goes up}
  - {in: {v1: 0x3eff3eff, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a tie that goes up}
  - {in: {v1: 0x3f003f00, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: a tie that goes up}
  - {in: {v1: 0xbf00bf00, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: a tie that goes up}
  - {in: {v1: 0x3f003f00, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a tie that goes up}
  - {in: {v1: 0x3f013f01, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just above a tie that goes up}
  - {in: {v1: 0xbf01bf01, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just above a tie that goes up}
  - {in: {v1: 0x3f013f01, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe33}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbecc}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe44}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe44}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbecc}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe55}, note: just above a carry into the exponent}
  - {in: {v1: 0x45ff45ff, v2: 0x00000000}, out: {v0: 0xdeadbe66}, note: just below the largest finite value}
  - {in: {v1: 0xc5ffc5ff, v2: 0x80000000}, out: {v0: 0xdeadbeef}, note: just below the largest finite value}
  - {in: {v1: 0x45ff45ff, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the largest finite value}
  - {in: {v1: 0x46004600, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v1: 0xc600c600, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest finite value}
  - {in: {v1: 0x46004600, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest finite value}
  - {in: {v1: 0x46014601, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v1: 0xc601c601, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the largest finite value}
  - {in: {v1: 0x46014601, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the largest finite value}
  - {in: {v1: 0x46ff46ff, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v1: 0xc6ffc6ff, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just below the tie at overflow}
  - {in: {v1: 0x46ff46ff, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just below the tie at overflow}
  - {in: {v1: 0x47004700, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v1: 0xc700c700, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v1: 0x47004700, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the tie at overflow}
  - {in: {v1: 0x47014701, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v1: 0xc701c701, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v1: 0x47014701, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: just above the tie at overflow}
  - {in: {v1: 0x7bff7bff, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: the largest f16}
  - {in: {v1: 0xfbfffbff, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest f16}
  - {in: {v1: 0x7bff7bff, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: the largest f16}
  - {in: {v1: 0x7c007c00, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v1: 0xfc00fc00, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v1: 0x7c007c00, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: Inf}
  - {in: {v1: 0x7c017c01, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v1: 0xfc01fc01, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7c017c01, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a signalling NaN}
  - {in: {v1: 0x7e097e09, v2: 0x00000000}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
  - {in: {v1: 0xfe09fe09, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7e097e09, v2: 0xffffffff}, out: {v0: 0xdeadbe77}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, -v1, v2, v3
  code: 00 00 4e d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, |v1|, v2, v3
  code: 00 01 4e d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe11}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe77}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbe77}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, -|v1|, v2, v3
  code: 00 01 4e d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe99}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbe7f}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbe7f}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbe2d}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe08}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbe7f}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbe7f}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, -v3
  code: 00 00 4e d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbe1b}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000001b}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffff1b}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234561b}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080801b}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7f1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 4e d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead1bef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00001b00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff1bff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12341b78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80801b80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f1b7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 4e d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xde1bbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x001b0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xff1bffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x121b5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x801b8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f1b7f7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 4e d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x1badbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x1b000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x1bffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1b345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x1b808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x1b7f7f7f}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, s8, v2, v3
  code: 00 00 4e d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, -4.0, v2, v3
  code: 00 00 4e d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbe0c}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, s8, v3
  code: 00 00 4e d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, -4.0, v3
  code: 00 00 4e d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1c}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, s8
  code: 00 00 4e d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbe1b}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, -4.0
  code: 00 00 4e d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbe0a}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbe88}}
  - {in: {v1: 0x3e013e01, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbe1b}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x3e013e01, v3: 0x3f800000}, out: {v0: 0xdeadbe33}}
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0000c29a, v2: 0x9e3779b9, v3: 0x80333333}
  sweep: {register: v1, bits: 16, shift: 16, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x2287206b, 0x7c33ded1, 0xf4eb5ec6, 0x03b14e77, 0xdfe40639, 0x1cc49c6a, 0x3bd75b6b, 0x92eb2aa7, 0x666f1088, 0x12522455, 0xef8ae9f3, 0x62ba6b37, 0xf0f9349b, 0x6ee773bf, 0x3c0249f4, 0xceeb71aa]
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3d80000a, v2: 0x243f6a88, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xa255dd38, 0x364be83a, 0xe1240b3a, 0xa47c4d3f, 0x5f5a64ea, 0xaebb14cd, 0x3e8d7939, 0xa5528753, 0x949eb37a, 0x63cc4ebe, 0x40892ea7, 0x521637c9, 0x651c0e6d, 0xd3a8c78d, 0x19ea8673, 0x8edfa981]
- asm: v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
  code: 00 00 4e d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3d80000a, v2: 0x6a09e667, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xa59aca7d, 0x386d7cd8, 0xa419fee3, 0xe6c539fd, 0x0e98768a, 0xdb303c4f, 0x8f3567a5, 0xe98e7c5f, 0x79c70fb9, 0xb2657afb, 0xba7c7eb5, 0xa218a699, 0xba80e94c, 0x019bc9bb, 0x35c5615b, 0xb31f9b04]
