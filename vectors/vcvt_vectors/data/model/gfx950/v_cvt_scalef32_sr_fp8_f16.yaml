# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:a08c480f6c92d263a580a718439c48d24c0c654e79c02558d317b759d346d495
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
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an f16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x00ff00ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x80ff80ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x00ff00ff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x01000100, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x81008100, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x01000100, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x13ff13ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x93ff93ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x13ff13ff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x14001400, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94009400, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x14001400, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x14011401, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94019401, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x14011401, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x17ff17ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0x97ff97ff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x17ff17ff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x18001800, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x98009800, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x18001800, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x18011801, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x98019801, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x18011801, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x237f237f, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xa37fa37f, v2: 0x80000000}, out: {v0: 0xdeadbe87}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x237f237f, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x23802380, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: the tie into the smallest normal}
  - {in: {v1: 0xa380a380, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the tie into the smallest normal}
  - {in: {v1: 0x23802380, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: the tie into the smallest normal}
  - {in: {v1: 0x23812381, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xa381a381, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x23812381, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3c3f3c3f, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just below a tie that goes down}
  - {in: {v1: 0xbc3fbc3f, v2: 0x80000000}, out: {v0: 0xdeadbeb8}, note: just below a tie that goes down}
  - {in: {v1: 0x3c3f3c3f, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just below a tie that goes down}
  - {in: {v1: 0x3c403c40, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: a tie that goes down}
  - {in: {v1: 0xbc40bc40, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: a tie that goes down}
  - {in: {v1: 0x3c403c40, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: a tie that goes down}
  - {in: {v1: 0x3c413c41, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just above a tie that goes down}
  - {in: {v1: 0xbc41bc41, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just above a tie that goes down}
  - {in: {v1: 0x3c413c41, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just above a tie that goes down}
  - {in: {v1: 0x3cbf3cbf, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just below a tie that goes up}
  - {in: {v1: 0xbcbfbcbf, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just below a tie that goes up}
  - {in: {v1: 0x3cbf3cbf, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just below a tie that goes up}
  - {in: {v1: 0x3cc03cc0, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: a tie that goes up}
  - {in: {v1: 0xbcc0bcc0, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: a tie that goes up}
  - {in: {v1: 0x3cc03cc0, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: a tie that goes up}
  - {in: {v1: 0x3cc13cc1, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just above a tie that goes up}
  - {in: {v1: 0xbcc1bcc1, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: just above a tie that goes up}
  - {in: {v1: 0x3cc13cc1, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x5eff5eff, v2: 0x00000000}, out: {v0: 0xdeadbe7d}, note: just below the largest finite value}
  - {in: {v1: 0xdeffdeff, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the largest finite value}
  - {in: {v1: 0x5eff5eff, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the largest finite value}
  - {in: {v1: 0x5f005f00, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0xdf00df00, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest finite value}
  - {in: {v1: 0x5f005f00, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0x5f015f01, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0xdf01df01, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the largest finite value}
  - {in: {v1: 0x5f015f01, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just above the largest finite value}
  - {in: {v1: 0x5f3f5f3f, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xdf3fdf3f, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the tie at overflow}
  - {in: {v1: 0x5f3f5f3f, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just below the tie at overflow}
  - {in: {v1: 0x5f405f40, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0xdf40df40, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v1: 0x5f405f40, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: the tie at overflow}
  - {in: {v1: 0x5f415f41, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xdf41df41, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v1: 0x5f415f41, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7bff7bff, v2: 0x00000000}, out: {v0: 0xdeadbe7f}, note: the largest f16}
  - {in: {v1: 0xfbfffbff, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest f16}
  - {in: {v1: 0x7bff7bff, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: the largest f16}
  - {in: {v1: 0x7c007c00, v2: 0x00000000}, out: {v0: 0xdeadbe7f}, note: Inf}
  - {in: {v1: 0xfc00fc00, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v1: 0x7c007c00, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: Inf}
  - {in: {v1: 0x7c017c01, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0xfc01fc01, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7c017c01, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7e097e09, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0xfe09fe09, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7e097e09, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an f16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x00ff00ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x80ff80ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x00ff00ff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x01000100, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x81008100, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x01000100, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x13ff13ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x93ff93ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x13ff13ff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x14001400, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94009400, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x14001400, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x14011401, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94019401, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x14011401, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x17ff17ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0x97ff97ff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x17ff17ff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x18001800, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x98009800, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x18001800, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x18011801, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x98019801, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x18011801, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x237f237f, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xa37fa37f, v2: 0x80000000}, out: {v0: 0xdeadbe87}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x237f237f, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x23802380, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: the tie into the smallest normal}
  - {in: {v1: 0xa380a380, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the tie into the smallest normal}
  - {in: {v1: 0x23802380, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: the tie into the smallest normal}
  - {in: {v1: 0x23812381, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xa381a381, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x23812381, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3c3f3c3f, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just below a tie that goes down}
  - {in: {v1: 0xbc3fbc3f, v2: 0x80000000}, out: {v0: 0xdeadbeb8}, note: just below a tie that goes down}
  - {in: {v1: 0x3c3f3c3f, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just below a tie that goes down}
  - {in: {v1: 0x3c403c40, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: a tie that goes down}
  - {in: {v1: 0xbc40bc40, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: a tie that goes down}
  - {in: {v1: 0x3c403c40, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: a tie that goes down}
  - {in: {v1: 0x3c413c41, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just above a tie that goes down}
  - {in: {v1: 0xbc41bc41, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just above a tie that goes down}
  - {in: {v1: 0x3c413c41, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just above a tie that goes down}
  - {in: {v1: 0x3cbf3cbf, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just below a tie that goes up}
  - {in: {v1: 0xbcbfbcbf, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just below a tie that goes up}
  - {in: {v1: 0x3cbf3cbf, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just below a tie that goes up}
  - {in: {v1: 0x3cc03cc0, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: a tie that goes up}
  - {in: {v1: 0xbcc0bcc0, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: a tie that goes up}
  - {in: {v1: 0x3cc03cc0, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: a tie that goes up}
  - {in: {v1: 0x3cc13cc1, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just above a tie that goes up}
  - {in: {v1: 0xbcc1bcc1, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: just above a tie that goes up}
  - {in: {v1: 0x3cc13cc1, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x5eff5eff, v2: 0x00000000}, out: {v0: 0xdeadbe7d}, note: just below the largest finite value}
  - {in: {v1: 0xdeffdeff, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the largest finite value}
  - {in: {v1: 0x5eff5eff, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the largest finite value}
  - {in: {v1: 0x5f005f00, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0xdf00df00, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest finite value}
  - {in: {v1: 0x5f005f00, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0x5f015f01, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0xdf01df01, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the largest finite value}
  - {in: {v1: 0x5f015f01, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0x5f3f5f3f, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xdf3fdf3f, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the tie at overflow}
  - {in: {v1: 0x5f3f5f3f, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0x5f405f40, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0xdf40df40, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the tie at overflow}
  - {in: {v1: 0x5f405f40, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0x5f415f41, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xdf41df41, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the tie at overflow}
  - {in: {v1: 0x5f415f41, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0x7bff7bff, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest f16}
  - {in: {v1: 0xfbfffbff, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest f16}
  - {in: {v1: 0x7bff7bff, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest f16}
  - {in: {v1: 0x7c007c00, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: Inf}
  - {in: {v1: 0xfc00fc00, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: Inf}
  - {in: {v1: 0x7c007c00, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: Inf}
  - {in: {v1: 0x7c017c01, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0xfc01fc01, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7c017c01, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7e097e09, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0xfe09fe09, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7e097e09, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, -v1, v2, v3
  code: 00 00 42 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, |v1|, v2, v3
  code: 00 01 42 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, -|v1|, v2, v3
  code: 00 01 42 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00003c7f, v2: 0x00000001}, out: {v0: 0xdeadbe38}, note: 'bit 0, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000002}, out: {v0: 0xdeadbe38}, note: 'bit 1, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000004}, out: {v0: 0xdeadbe38}, note: 'bit 2, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000008}, out: {v0: 0xdeadbe38}, note: 'bit 3, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000010}, out: {v0: 0xdeadbe38}, note: 'bit 4, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000020}, out: {v0: 0xdeadbe38}, note: 'bit 5, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000040}, out: {v0: 0xdeadbe38}, note: 'bit 6, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000080}, out: {v0: 0xdeadbe38}, note: 'bit 7, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000100}, out: {v0: 0xdeadbe38}, note: 'bit 8, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000200}, out: {v0: 0xdeadbe38}, note: 'bit 9, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000400}, out: {v0: 0xdeadbe38}, note: 'bit 10, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00000800}, out: {v0: 0xdeadbe38}, note: 'bit 11, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00001000}, out: {v0: 0xdeadbe38}, note: 'bit 12, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00002000}, out: {v0: 0xdeadbe38}, note: 'bit 13, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00004000}, out: {v0: 0xdeadbe38}, note: 'bit 14, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00008000}, out: {v0: 0xdeadbe38}, note: 'bit 15, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00010000}, out: {v0: 0xdeadbe38}, note: 'bit 16, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00020000}, out: {v0: 0xdeadbe38}, note: 'bit 17, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00040000}, out: {v0: 0xdeadbe38}, note: 'bit 18, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00080000}, out: {v0: 0xdeadbe38}, note: 'bit 19, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00100000}, out: {v0: 0xdeadbe38}, note: 'bit 20, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00200000}, out: {v0: 0xdeadbe38}, note: 'bit 21, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00400000}, out: {v0: 0xdeadbe38}, note: 'bit 22, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x00800000}, out: {v0: 0xdeadbe38}, note: 'bit 23, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x01000000}, out: {v0: 0xdeadbe38}, note: 'bit 24, normal'}
  - {in: {v1: 0x00003c7e, v2: 0x02000000}, out: {v0: 0xdeadbe38}, note: 'bit 25, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x02000000}, out: {v0: 0xdeadbe39}, note: 'bit 25, normal'}
  - {in: {v1: 0x00003c7d, v2: 0x04000000}, out: {v0: 0xdeadbe38}, note: 'bit 26, normal'}
  - {in: {v1: 0x00003c7e, v2: 0x04000000}, out: {v0: 0xdeadbe39}, note: 'bit 26, normal'}
  - {in: {v1: 0x00003c7b, v2: 0x08000000}, out: {v0: 0xdeadbe38}, note: 'bit 27, normal'}
  - {in: {v1: 0x00003c7c, v2: 0x08000000}, out: {v0: 0xdeadbe39}, note: 'bit 27, normal'}
  - {in: {v1: 0x00003c77, v2: 0x10000000}, out: {v0: 0xdeadbe38}, note: 'bit 28, normal'}
  - {in: {v1: 0x00003c78, v2: 0x10000000}, out: {v0: 0xdeadbe39}, note: 'bit 28, normal'}
  - {in: {v1: 0x00003c6f, v2: 0x20000000}, out: {v0: 0xdeadbe38}, note: 'bit 29, normal'}
  - {in: {v1: 0x00003c70, v2: 0x20000000}, out: {v0: 0xdeadbe39}, note: 'bit 29, normal'}
  - {in: {v1: 0x00003c5f, v2: 0x40000000}, out: {v0: 0xdeadbe38}, note: 'bit 30, normal'}
  - {in: {v1: 0x00003c60, v2: 0x40000000}, out: {v0: 0xdeadbe39}, note: 'bit 30, normal'}
  - {in: {v1: 0x00003c3f, v2: 0x80000000}, out: {v0: 0xdeadbe38}, note: 'bit 31, normal'}
  - {in: {v1: 0x00003c40, v2: 0x80000000}, out: {v0: 0xdeadbe39}, note: 'bit 31, normal'}
  - {in: {v1: 0x000020ff, v2: 0x00000001}, out: {v0: 0xdeadbe04}, note: 'bit 0, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000002}, out: {v0: 0xdeadbe04}, note: 'bit 1, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000004}, out: {v0: 0xdeadbe04}, note: 'bit 2, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000008}, out: {v0: 0xdeadbe04}, note: 'bit 3, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000010}, out: {v0: 0xdeadbe04}, note: 'bit 4, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000020}, out: {v0: 0xdeadbe04}, note: 'bit 5, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000040}, out: {v0: 0xdeadbe04}, note: 'bit 6, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000080}, out: {v0: 0xdeadbe04}, note: 'bit 7, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000100}, out: {v0: 0xdeadbe04}, note: 'bit 8, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000200}, out: {v0: 0xdeadbe04}, note: 'bit 9, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000400}, out: {v0: 0xdeadbe04}, note: 'bit 10, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00000800}, out: {v0: 0xdeadbe04}, note: 'bit 11, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00001000}, out: {v0: 0xdeadbe04}, note: 'bit 12, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00002000}, out: {v0: 0xdeadbe04}, note: 'bit 13, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00004000}, out: {v0: 0xdeadbe04}, note: 'bit 14, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00008000}, out: {v0: 0xdeadbe04}, note: 'bit 15, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00010000}, out: {v0: 0xdeadbe04}, note: 'bit 16, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00020000}, out: {v0: 0xdeadbe04}, note: 'bit 17, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00040000}, out: {v0: 0xdeadbe04}, note: 'bit 18, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00080000}, out: {v0: 0xdeadbe04}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00100000}, out: {v0: 0xdeadbe04}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00200000}, out: {v0: 0xdeadbe04}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00400000}, out: {v0: 0xdeadbe04}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x00800000}, out: {v0: 0xdeadbe04}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x000020ff, v2: 0x01000000}, out: {v0: 0xdeadbe04}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x000020fd, v2: 0x02000000}, out: {v0: 0xdeadbe04}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x000020fe, v2: 0x02000000}, out: {v0: 0xdeadbe05}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x000020fb, v2: 0x04000000}, out: {v0: 0xdeadbe04}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x000020fc, v2: 0x04000000}, out: {v0: 0xdeadbe05}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x000020f7, v2: 0x08000000}, out: {v0: 0xdeadbe04}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x000020f8, v2: 0x08000000}, out: {v0: 0xdeadbe05}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x000020ef, v2: 0x10000000}, out: {v0: 0xdeadbe04}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x000020f0, v2: 0x10000000}, out: {v0: 0xdeadbe05}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x000020df, v2: 0x20000000}, out: {v0: 0xdeadbe04}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x000020e0, v2: 0x20000000}, out: {v0: 0xdeadbe05}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x000020bf, v2: 0x40000000}, out: {v0: 0xdeadbe04}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x000020c0, v2: 0x40000000}, out: {v0: 0xdeadbe05}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x0000207f, v2: 0x80000000}, out: {v0: 0xdeadbe04}, note: 'bit 31, subnormal'}
  - {in: {v1: 0x00002080, v2: 0x80000000}, out: {v0: 0xdeadbe05}, note: 'bit 31, subnormal'}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbeff}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbeff}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbec5}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe80}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbeff}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbeff}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, -v3
  code: 00 00 42 d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbebd}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000000bd}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffffbd}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123456bd}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808080bd}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7fbd}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v0, v2, v3
  code: 00 00 42 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3d80c2bd}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 42 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbdef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000bd00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffbdff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234bd78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080bd80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fbd7f}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v0, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 42 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3d80bd9a}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 42 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdebdbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00bd0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffbdffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12bd5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80bd8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7fbd7f7f}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v0, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 42 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3dbdc29a}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 42 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbdadbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbd000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbdffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbd345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbd808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbd7f7f7f}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v0, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 42 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbd80c29a}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3 op_sel:[1,0,1,1]
  code: 00 68 42 d2 01 05 0e 04
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbdadbeef}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, s8, v2, v3
  code: 00 00 42 d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, -4.0, v2, v3
  code: 00 00 42 d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbec0}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, s8, v3
  code: 00 00 42 d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, -4.0, v3
  code: 00 00 42 d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, s8
  code: 00 00 42 d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, -4.0
  code: 00 00 42 d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbeb5}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x1e011e01, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x1e011e01, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x1e011e01, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x1e011e01, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0x1e011e01, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x1e011e01, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x1e011e01, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x1e011e01, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d800000, v2: 0x9e3779b9, v3: 0x80333333}
  sweep: {register: v1, bits: 16, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xc3570fae, 0x1cbe6ab7, 0xbbec6735, 0x1b448859, 0x600e7eba, 0x3a3812df, 0xe6739c75, 0x1c790dfc, 0x3158ef59, 0xa7576c7f, 0x8d4d4277, 0xdccdb9d1, 0x25a92c5f, 0xa8a953fd, 0xd0c24ede, 0xe5817930]
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3d80000a, v2: 0x243f6a88, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xf631a4d0, 0xbcf427e1, 0xdd06c137, 0x9718ae31, 0x1844c944, 0x67f4f68b, 0x042ba40e, 0x2b79946d, 0x47d0ced4, 0x9756dafa, 0xc680d203, 0x65058804, 0x901f2dfd, 0x42db5d88, 0x2cd60c47, 0x0b6ae04b]
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3
  code: 00 00 42 d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3d80000a, v2: 0x6a09e667, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xe77af05b, 0xb3b68d8d, 0x654f170b, 0x9767e0c1, 0x4c7ea140, 0xe5491608, 0x7b009a7b, 0x78d96736, 0xe5df4d9b, 0xf17930aa, 0x41c2b650, 0xb188bbfc, 0x3d477a05, 0xe66596dd, 0x08ad734d, 0xbc05b687]
