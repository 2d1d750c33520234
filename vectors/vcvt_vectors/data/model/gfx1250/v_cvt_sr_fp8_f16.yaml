# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:c414bf3a1ae64b4022dd25d68acf42d71779b1c348c4d6d0ef02e6c242e68be1
arch: gfx1250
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
    clamp-omod: refuse
    constant-high-half: extended
    f16-other-half: keep
    pk-f16-rounding: mode
    bf16-widen: convert
    scaled-widen-nan: negative
    scaled-widen-overflow: through-f32
    scaled-f16-denormals: f16-field
    scaled-bf16-denormals: f32-field
    scaled-f32-denormals: f32-field
    sr16-infinity: keep
    f16-flushing: partial
    narrow-modifiers: applied
    fi-out-of-bounds: unwritten
    clamp-format: ue5m3
    ue5m3-negative: magnitude
    ue5m3-overflow: by-mode
    f16-clamp-format: ignored
    scale-sel-layout: tables
    block-16-scales: supported
    scale-sel-9-10: tests
    inactive-scale-lane: read
    scale-mantissa: ignored
    scaled-sr-seeds: halves
    scaled-infinity: nan
    sr-pk-f16-seed: top-bits
    sr-pk16-nan: quiet
    pk16-clamp-omod: ignored
    bf16-constant: f32
groups:
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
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
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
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
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe3b}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_sr_fp8_f16 v0, -v1, v2
  code: 00 00 74 d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe3b}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_sr_fp8_f16 v0, |v1|, v2
  code: 00 01 74 d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe3b}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe3b}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_sr_fp8_f16 v0, -|v1|, v2
  code: 00 01 74 d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbebb}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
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
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbec5}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000000c5}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffffc5}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123456c5}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808080c5}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7fc5}}
- asm: v_cvt_sr_fp8_f16 v0, v0, v2
  code: 00 00 74 d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0x3d80c2c5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2 byte_sel:1
  code: 00 20 74 d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc5ef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000c500}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffc5ff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234c578}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080c580}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fc57f}}
- asm: v_cvt_sr_fp8_f16 v0, v0, v2 byte_sel:1
  code: 00 20 74 d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0x3d80c59a}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2 byte_sel:2
  code: 00 40 74 d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdec5beef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00c50000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffc5ffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12c55678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80c58080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7fc57f7f}}
- asm: v_cvt_sr_fp8_f16 v0, v0, v2 byte_sel:2
  code: 00 40 74 d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0x3dc5c29a}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2 byte_sel:3
  code: 00 60 74 d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc5adbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xc5000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xc5ffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xc5345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xc5808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xc57f7f7f}}
- asm: v_cvt_sr_fp8_f16 v0, v0, v2 byte_sel:3
  code: 00 60 74 d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xc580c29a}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2 op_sel:[1,0,0] byte_sel:3
  code: 00 68 74 d7 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0x3badbeef}}
- asm: v_cvt_sr_fp8_f16 v0, s8, v2
  code: 00 00 74 d7 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, 0, v2
  code: 00 00 74 d7 80 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_fp8_f16 v0, 56, v2
  code: 00 00 74 d7 b8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_fp8_f16 v0, -1, v2
  code: 00 00 74 d7 c1 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_sr_fp8_f16 v0, -16, v2
  code: 00 00 74 d7 d0 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_sr_fp8_f16 v0, 1.0, v2
  code: 00 00 74 d7 f2 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe38}}
- asm: v_cvt_sr_fp8_f16 v0, -4.0, v2
  code: 00 00 74 d7 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbec8}}
- asm: v_cvt_sr_fp8_f16 v0, 0.15915494, v2
  code: 00 00 74 d7 f8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe22}}
- asm: v_cvt_sr_fp8_f16 v0, 0xc29a, v2
  code: 00 00 74 d7 ff 04 02 00 9a c2 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, s8
  code: 00 00 74 d7 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0x9e3779b9}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 0
  code: 00 00 74 d7 01 01 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 56
  code: 00 00 74 d7 01 71 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, -1
  code: 00 00 74 d7 01 83 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec6}}
- asm: v_cvt_sr_fp8_f16 v0, v1, -16
  code: 00 00 74 d7 01 a1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec6}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 1.0
  code: 00 00 74 d7 01 e5 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, -4.0
  code: 00 00 74 d7 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 0.15915494
  code: 00 00 74 d7 01 f1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 0x9e3779b9
  code: 00 00 74 d7 01 ff 01 00 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, s8, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, 0, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 80 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_fp8_f16 v0, 56, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 b8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_fp8_f16 v0, -1, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 c1 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_sr_fp8_f16 v0, -16, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 d0 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_sr_fp8_f16 v0, 1.0, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 f2 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_fp8_f16 v0, -4.0, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_fp8_f16 v0, 0.15915494, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 f8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_fp8_f16 v0, 0xc29a, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 ff 04 02 00 9a c2 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_fp8_f16 v0, v1, s8 op_sel:[1,0,0]
  code: 00 08 74 d7 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0x9e3779b9}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 0 op_sel:[1,0,0]
  code: 00 08 74 d7 01 01 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 56 op_sel:[1,0,0]
  code: 00 08 74 d7 01 71 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, -1 op_sel:[1,0,0]
  code: 00 08 74 d7 01 83 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, -16 op_sel:[1,0,0]
  code: 00 08 74 d7 01 a1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 1.0 op_sel:[1,0,0]
  code: 00 08 74 d7 01 e5 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, -4.0 op_sel:[1,0,0]
  code: 00 08 74 d7 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 0.15915494 op_sel:[1,0,0]
  code: 00 08 74 d7 01 f1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, 0x9e3779b9 op_sel:[1,0,0]
  code: 00 08 74 d7 01 ff 01 00 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3b}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000f5
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000fa
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000ff
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x00000000
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec5}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: 00 00 74 d7 fa 04 02 00 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe14, 0xdeadbe12, 0xdeadbe14, 0xdeadbe12, 0xdeadbe1c, 0xdeadbe1a, 0xdeadbe1c, 0xdeadbe1a, 0xdeadbe25, 0xdeadbe23, 0xdeadbe25, 0xdeadbe23, 0xdeadbe2d, 0xdeadbe2b, 0xdeadbe2d, 0xdeadbe2b, 0xdeadbe35, 0xdeadbe33, 0xdeadbe35, 0xdeadbe33, 0xdeadbe3d, 0xdeadbe3b, 0xdeadbe3d, 0xdeadbe3b, 0xdeadbe45, 0xdeadbe43, 0xdeadbe45, 0xdeadbe43, 0xdeadbe4d, 0xdeadbe4b, 0xdeadbe4d, 0xdeadbe4b]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_shl:7 row_mask:0xf bank_mask:0xf
  code: 00 00 74 d7 fa 04 02 00 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe1e, 0xdeadbe20, 0xdeadbe23, 0xdeadbe25, 0xdeadbe27, 0xdeadbe29, 0xdeadbe2b, 0xdeadbe2d, 0xdeadbe2f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe3f, 0xdeadbe41, 0xdeadbe43, 0xdeadbe45, 0xdeadbe47, 0xdeadbe49, 0xdeadbe4b, 0xdeadbe4d, 0xdeadbe4f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_shr:7 row_mask:0xf bank_mask:0xf
  code: 00 00 74 d7 fa 04 02 00 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe10, 0xdeadbe12, 0xdeadbe14, 0xdeadbe16, 0xdeadbe18, 0xdeadbe1a, 0xdeadbe1c, 0xdeadbe1e, 0xdeadbe20, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe31, 0xdeadbe33, 0xdeadbe35, 0xdeadbe37, 0xdeadbe39, 0xdeadbe3b, 0xdeadbe3d, 0xdeadbe3f, 0xdeadbe41]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_ror:7 row_mask:0xf bank_mask:0xf
  code: 00 00 74 d7 fa 04 02 00 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe23, 0xdeadbe25, 0xdeadbe27, 0xdeadbe29, 0xdeadbe2b, 0xdeadbe2d, 0xdeadbe2f, 0xdeadbe10, 0xdeadbe12, 0xdeadbe14, 0xdeadbe16, 0xdeadbe18, 0xdeadbe1a, 0xdeadbe1c, 0xdeadbe1e, 0xdeadbe20, 0xdeadbe43, 0xdeadbe45, 0xdeadbe47, 0xdeadbe49, 0xdeadbe4b, 0xdeadbe4d, 0xdeadbe4f, 0xdeadbe31, 0xdeadbe33, 0xdeadbe35, 0xdeadbe37, 0xdeadbe39, 0xdeadbe3b, 0xdeadbe3d, 0xdeadbe3f, 0xdeadbe41]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 74 d7 fa 04 02 00 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe2f, 0xdeadbe2d, 0xdeadbe2b, 0xdeadbe29, 0xdeadbe27, 0xdeadbe25, 0xdeadbe23, 0xdeadbe20, 0xdeadbe1e, 0xdeadbe1c, 0xdeadbe1a, 0xdeadbe18, 0xdeadbe16, 0xdeadbe14, 0xdeadbe12, 0xdeadbe10, 0xdeadbe4f, 0xdeadbe4d, 0xdeadbe4b, 0xdeadbe49, 0xdeadbe47, 0xdeadbe45, 0xdeadbe43, 0xdeadbe41, 0xdeadbe3f, 0xdeadbe3d, 0xdeadbe3b, 0xdeadbe39, 0xdeadbe37, 0xdeadbe35, 0xdeadbe33, 0xdeadbe31]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_half_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 74 d7 fa 04 02 00 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe1e, 0xdeadbe1c, 0xdeadbe1a, 0xdeadbe18, 0xdeadbe16, 0xdeadbe14, 0xdeadbe12, 0xdeadbe10, 0xdeadbe2f, 0xdeadbe2d, 0xdeadbe2b, 0xdeadbe29, 0xdeadbe27, 0xdeadbe25, 0xdeadbe23, 0xdeadbe20, 0xdeadbe3f, 0xdeadbe3d, 0xdeadbe3b, 0xdeadbe39, 0xdeadbe37, 0xdeadbe35, 0xdeadbe33, 0xdeadbe31, 0xdeadbe4f, 0xdeadbe4d, 0xdeadbe4b, 0xdeadbe49, 0xdeadbe47, 0xdeadbe45, 0xdeadbe43, 0xdeadbe41]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_share:6 row_mask:0xf bank_mask:0xf
  code: 00 00 74 d7 fa 04 02 00 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe1c, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d, 0xdeadbe3d]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: 00 00 74 d7 fa 04 02 00 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe1c, 0xdeadbe1e, 0xdeadbe18, 0xdeadbe1a, 0xdeadbe14, 0xdeadbe16, 0xdeadbe10, 0xdeadbe12, 0xdeadbe2d, 0xdeadbe2f, 0xdeadbe29, 0xdeadbe2b, 0xdeadbe25, 0xdeadbe27, 0xdeadbe20, 0xdeadbe23, 0xdeadbe3d, 0xdeadbe3f, 0xdeadbe39, 0xdeadbe3b, 0xdeadbe35, 0xdeadbe37, 0xdeadbe31, 0xdeadbe33, 0xdeadbe4d, 0xdeadbe4f, 0xdeadbe49, 0xdeadbe4b, 0xdeadbe45, 0xdeadbe47, 0xdeadbe41, 0xdeadbe43]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: 00 00 74 d7 fa 04 02 00 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe00, 0xdeadbe00, 0xdeadbe00, 0xdeadbe10, 0xdeadbe12, 0xdeadbe14, 0xdeadbe16, 0xdeadbe18, 0xdeadbe1a, 0xdeadbe1c, 0xdeadbe1e, 0xdeadbe20, 0xdeadbe23, 0xdeadbe25, 0xdeadbe27, 0xdeadbe29, 0xdeadbe00, 0xdeadbe00, 0xdeadbe00, 0xdeadbe31, 0xdeadbe33, 0xdeadbe35, 0xdeadbe37, 0xdeadbe39, 0xdeadbe3b, 0xdeadbe3d, 0xdeadbe3f, 0xdeadbe41, 0xdeadbe43, 0xdeadbe45, 0xdeadbe47, 0xdeadbe49]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 row_ror:3 row_mask:0xa bank_mask:0x5
  code: 00 00 74 d7 fa 04 02 00 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe4b, 0xdeadbe4d, 0xdeadbe4f, 0xdeadbe31, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe3b, 0xdeadbe3d, 0xdeadbe3f, 0xdeadbe41, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_sr_fp8_f16_e64_dpp v0, v1, v2 dpp8:[7,6,5,4,3,2,1,0]
  code: 00 00 74 d7 e9 04 02 00 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe1e, 0xdeadbe1c, 0xdeadbe1a, 0xdeadbe18, 0xdeadbe16, 0xdeadbe14, 0xdeadbe12, 0xdeadbe10, 0xdeadbe2f, 0xdeadbe2d, 0xdeadbe2b, 0xdeadbe29, 0xdeadbe27, 0xdeadbe25, 0xdeadbe23, 0xdeadbe20, 0xdeadbe3f, 0xdeadbe3d, 0xdeadbe3b, 0xdeadbe39, 0xdeadbe37, 0xdeadbe35, 0xdeadbe33, 0xdeadbe31, 0xdeadbe4f, 0xdeadbe4d, 0xdeadbe4b, 0xdeadbe49, 0xdeadbe47, 0xdeadbe45, 0xdeadbe43, 0xdeadbe41]}}
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d800000, v2: 0x9e3779b9}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x3c181d5a, 0xb3e255c1, 0x9db0f773, 0x04993dfb, 0xb6ce04a5, 0x9fb79bb7, 0xc7ab734b, 0x50b91446, 0x1ed0a82c, 0xbfd13ce5, 0x42cb7fa9, 0x48cdea7a, 0x6ba312e5, 0xbabc2bd1, 0xe28d15b5, 0xaceea599]
- asm: v_cvt_sr_fp8_f16 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 74 d7 01 05 02 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0x0000c29a, v2: 0x243f6a88}
  sweep: {register: v1, bits: 16, shift: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xa35d20e9, 0xc491049f, 0x65c3a8fb, 0xb8d8b8f3, 0xb41e37c4, 0x341c0319, 0x6131cefc, 0x2e400a50, 0x4da50e79, 0xb72fd014, 0xb4693316, 0x73897f18, 0x136541b7, 0x53990d87, 0xef747a4a, 0x60041fb7]
- asm: v_cvt_sr_fp8_f16 v0, v1, v2
  code: 00 00 74 d7 01 05 02 00
  note: every code
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x3d800000, v2: 0x6a09e667}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x923b5ecd, 0xdb12a12f, 0x99810676, 0x04bd6a4c, 0x12b67862, 0x8e95843f, 0x198949aa, 0x11b7ffa2, 0xd79487d0, 0xdfc5e111, 0x4d6d783b, 0x917e01c3, 0xcbde3f1c, 0x3d176e2a, 0xd316d710, 0x7fe1588b]
