# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:e6b1b278a2eb60bb9eb5eb931cd3cdb07d402a8f663af56a2ff8a64a6639ab8c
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
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000, v3: 0x80000000}, out: {v0: 0x80008000}, note: zero}
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0xffffffff}, out: {v0: 0x00000000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0x00000000}, out: {v0: 0x00000000}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000001, v3: 0x80000000}, out: {v0: 0x80008000}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0xffffffff}, out: {v0: 0x00000000}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff, v2: 0x2cffffff, v3: 0x00000000}, out: {v0: 0x00000000}, note: too small for any seed to round up}
  - {in: {v1: 0xacffffff, v2: 0xacffffff, v3: 0x80000000}, out: {v0: 0x80008000}, note: too small for any seed to round up}
  - {in: {v1: 0x2cffffff, v2: 0x2cffffff, v3: 0xffffffff}, out: {v0: 0x00000000}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000, v2: 0x2d000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xad000000, v2: 0xad000000, v3: 0x80000000}, out: {v0: 0x80008000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x2d000000, v2: 0x2d000000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x32ffffff, v2: 0x32ffffff, v3: 0x00000000}, out: {v0: 0x00000000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb2ffffff, v2: 0xb2ffffff, v3: 0x80000000}, out: {v0: 0x80008000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x32ffffff, v2: 0x32ffffff, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0x33000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3000000, v2: 0xb3000000, v3: 0x80000000}, out: {v0: 0x80018000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0x33000000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0x33000001, v3: 0x00000000}, out: {v0: 0x00000000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3000001, v2: 0xb3000001, v3: 0x80000000}, out: {v0: 0x80018000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0x33000001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0x337fffff, v3: 0x00000000}, out: {v0: 0x00000000}, note: just below the smallest subnormal}
  - {in: {v1: 0xb37fffff, v2: 0xb37fffff, v3: 0x80000000}, out: {v0: 0x80018000}, note: just below the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0x337fffff, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just below the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0x33800000, v3: 0x00000000}, out: {v0: 0x00010001}, note: the smallest subnormal}
  - {in: {v1: 0xb3800000, v2: 0xb3800000, v3: 0x80000000}, out: {v0: 0x80018001}, note: the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0x33800000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0x33800001, v3: 0x00000000}, out: {v0: 0x00010001}, note: just above the smallest subnormal}
  - {in: {v1: 0xb3800001, v2: 0xb3800001, v3: 0x80000000}, out: {v0: 0x80018001}, note: just above the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0x33800001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just above the smallest subnormal}
  - {in: {v1: 0x387fdfff, v2: 0x387fdfff, v3: 0x00000000}, out: {v0: 0x03ff03ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb87fdfff, v2: 0xb87fdfff, v3: 0x80000000}, out: {v0: 0x83ff83ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fdfff, v2: 0x387fdfff, v3: 0xffffffff}, out: {v0: 0x04000400}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0x387fe000, v3: 0x00000000}, out: {v0: 0x03ff03ff}, note: the tie into the smallest normal}
  - {in: {v1: 0xb87fe000, v2: 0xb87fe000, v3: 0x80000000}, out: {v0: 0x840083ff}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0x387fe000, v3: 0xffffffff}, out: {v0: 0x04000400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0x387fe001, v3: 0x00000000}, out: {v0: 0x03ff03ff}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xb87fe001, v2: 0xb87fe001, v3: 0x80000000}, out: {v0: 0x840083ff}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0x387fe001, v3: 0xffffffff}, out: {v0: 0x04000400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f800fff, v2: 0x3f800fff, v3: 0x00000000}, out: {v0: 0x3c003c00}, note: just below a tie that goes down}
  - {in: {v1: 0xbf800fff, v2: 0xbf800fff, v3: 0x80000000}, out: {v0: 0xbc00bc00}, note: just below a tie that goes down}
  - {in: {v1: 0x3f800fff, v2: 0x3f800fff, v3: 0xffffffff}, out: {v0: 0x3c013c01}, note: just below a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0x00000000}, out: {v0: 0x3c003c00}, note: a tie that goes down}
  - {in: {v1: 0xbf801000, v2: 0xbf801000, v3: 0x80000000}, out: {v0: 0xbc01bc00}, note: a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0xffffffff}, out: {v0: 0x3c013c01}, note: a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0x3f801001, v3: 0x00000000}, out: {v0: 0x3c003c00}, note: just above a tie that goes down}
  - {in: {v1: 0xbf801001, v2: 0xbf801001, v3: 0x80000000}, out: {v0: 0xbc01bc00}, note: just above a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0x3f801001, v3: 0xffffffff}, out: {v0: 0x3c013c01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f802fff, v2: 0x3f802fff, v3: 0x00000000}, out: {v0: 0x3c013c01}, note: just below a tie that goes up}
  - {in: {v1: 0xbf802fff, v2: 0xbf802fff, v3: 0x80000000}, out: {v0: 0xbc01bc01}, note: just below a tie that goes up}
  - {in: {v1: 0x3f802fff, v2: 0x3f802fff, v3: 0xffffffff}, out: {v0: 0x3c023c02}, note: just below a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0x3f803000, v3: 0x00000000}, out: {v0: 0x3c013c01}, note: a tie that goes up}
  - {in: {v1: 0xbf803000, v2: 0xbf803000, v3: 0x80000000}, out: {v0: 0xbc02bc01}, note: a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0x3f803000, v3: 0xffffffff}, out: {v0: 0x3c023c02}, note: a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0x3f803001, v3: 0x00000000}, out: {v0: 0x3c013c01}, note: just above a tie that goes up}
  - {in: {v1: 0xbf803001, v2: 0xbf803001, v3: 0x80000000}, out: {v0: 0xbc02bc01}, note: just above a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0x3f803001, v3: 0xffffffff}, out: {v0: 0x3c023c02}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x3fffffff, v3: 0x00000000}, out: {v0: 0x3fff3fff}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0xbfffffff, v3: 0x80000000}, out: {v0: 0xc000bfff}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0x3fffffff, v3: 0xffffffff}, out: {v0: 0x40004000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x40000000, v3: 0x00000000}, out: {v0: 0x40004000}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0xc0000000, v3: 0x80000000}, out: {v0: 0xc000c000}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x40000000, v3: 0xffffffff}, out: {v0: 0x40004000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x40000001, v3: 0x00000000}, out: {v0: 0x40004000}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0xc0000001, v3: 0x80000000}, out: {v0: 0xc000c000}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x40000001, v3: 0xffffffff}, out: {v0: 0x40014001}, note: just above a carry into the exponent}
  - {in: {v1: 0x477fdfff, v2: 0x477fdfff, v3: 0x00000000}, out: {v0: 0x7bfe7bfe}, note: just below the largest finite value}
  - {in: {v1: 0xc77fdfff, v2: 0xc77fdfff, v3: 0x80000000}, out: {v0: 0xfbfffbfe}, note: just below the largest finite value}
  - {in: {v1: 0x477fdfff, v2: 0x477fdfff, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: just below the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0x477fe000, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: the largest finite value}
  - {in: {v1: 0xc77fe000, v2: 0xc77fe000, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0x477fe000, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0x477fe001, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: just above the largest finite value}
  - {in: {v1: 0xc77fe001, v2: 0xc77fe001, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: just above the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0x477fe001, v3: 0xffffffff}, out: {v0: 0x7c007c00}, note: just above the largest finite value}
  - {in: {v1: 0x477fefff, v2: 0x477fefff, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: just below the tie at overflow}
  - {in: {v1: 0xc77fefff, v2: 0xc77fefff, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: just below the tie at overflow}
  - {in: {v1: 0x477fefff, v2: 0x477fefff, v3: 0xffffffff}, out: {v0: 0x7c007c00}, note: just below the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0x477ff000, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: the tie at overflow}
  - {in: {v1: 0xc77ff000, v2: 0xc77ff000, v3: 0x80000000}, out: {v0: 0xfc00fbff}, note: the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0x477ff000, v3: 0xffffffff}, out: {v0: 0x7c007c00}, note: the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0x477ff001, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: just above the tie at overflow}
  - {in: {v1: 0xc77ff001, v2: 0xc77ff001, v3: 0x80000000}, out: {v0: 0xfc00fbff}, note: just above the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0x477ff001, v3: 0xffffffff}, out: {v0: 0x7c007c00}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x7f7fffff, v3: 0x00000000}, out: {v0: 0x7c007c00}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0xff7fffff, v3: 0x80000000}, out: {v0: 0xfc00fc00}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0x7f7fffff, v3: 0xffffffff}, out: {v0: 0x7c007c00}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0x00000000}, out: {v0: 0x7c007c00}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0xff800000, v3: 0x80000000}, out: {v0: 0xfc00fc00}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0xffffffff}, out: {v0: 0x7c007c00}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x7f800001, v3: 0x00000000}, out: {v0: 0x7e007e00}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0xff800001, v3: 0x80000000}, out: {v0: 0xfe00fe00}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0x7f800001, v3: 0xffffffff}, out: {v0: 0x7e007e00}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x7fc12345, v3: 0x00000000}, out: {v0: 0x7e097e09}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0xffc12345, v3: 0x80000000}, out: {v0: 0xfe09fe09}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0x7fc12345, v3: 0xffffffff}, out: {v0: 0x7e097e09}, note: a quiet NaN}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000, v3: 0x80000000}, out: {v0: 0x80008000}, note: zero}
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0xffffffff}, out: {v0: 0x00000000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0x00000000}, out: {v0: 0x00000000}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000001, v3: 0x80000000}, out: {v0: 0x80008000}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0xffffffff}, out: {v0: 0x00000000}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff, v2: 0x2cffffff, v3: 0x00000000}, out: {v0: 0x00000000}, note: too small for any seed to round up}
  - {in: {v1: 0xacffffff, v2: 0xacffffff, v3: 0x80000000}, out: {v0: 0x80008000}, note: too small for any seed to round up}
  - {in: {v1: 0x2cffffff, v2: 0x2cffffff, v3: 0xffffffff}, out: {v0: 0x00000000}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000, v2: 0x2d000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xad000000, v2: 0xad000000, v3: 0x80000000}, out: {v0: 0x80008000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x2d000000, v2: 0x2d000000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x32ffffff, v2: 0x32ffffff, v3: 0x00000000}, out: {v0: 0x00000000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb2ffffff, v2: 0xb2ffffff, v3: 0x80000000}, out: {v0: 0x80008000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x32ffffff, v2: 0x32ffffff, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0x33000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3000000, v2: 0xb3000000, v3: 0x80000000}, out: {v0: 0x80018000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0x33000000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0x33000001, v3: 0x00000000}, out: {v0: 0x00000000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3000001, v2: 0xb3000001, v3: 0x80000000}, out: {v0: 0x80018000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0x33000001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0x337fffff, v3: 0x00000000}, out: {v0: 0x00000000}, note: just below the smallest subnormal}
  - {in: {v1: 0xb37fffff, v2: 0xb37fffff, v3: 0x80000000}, out: {v0: 0x80018000}, note: just below the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0x337fffff, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just below the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0x33800000, v3: 0x00000000}, out: {v0: 0x00010001}, note: the smallest subnormal}
  - {in: {v1: 0xb3800000, v2: 0xb3800000, v3: 0x80000000}, out: {v0: 0x80018001}, note: the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0x33800000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0x33800001, v3: 0x00000000}, out: {v0: 0x00010001}, note: just above the smallest subnormal}
  - {in: {v1: 0xb3800001, v2: 0xb3800001, v3: 0x80000000}, out: {v0: 0x80018001}, note: just above the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0x33800001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just above the smallest subnormal}
  - {in: {v1: 0x387fdfff, v2: 0x387fdfff, v3: 0x00000000}, out: {v0: 0x03ff03ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb87fdfff, v2: 0xb87fdfff, v3: 0x80000000}, out: {v0: 0x83ff83ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fdfff, v2: 0x387fdfff, v3: 0xffffffff}, out: {v0: 0x04000400}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0x387fe000, v3: 0x00000000}, out: {v0: 0x03ff03ff}, note: the tie into the smallest normal}
  - {in: {v1: 0xb87fe000, v2: 0xb87fe000, v3: 0x80000000}, out: {v0: 0x840083ff}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0x387fe000, v3: 0xffffffff}, out: {v0: 0x04000400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0x387fe001, v3: 0x00000000}, out: {v0: 0x03ff03ff}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xb87fe001, v2: 0xb87fe001, v3: 0x80000000}, out: {v0: 0x840083ff}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0x387fe001, v3: 0xffffffff}, out: {v0: 0x04000400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f800fff, v2: 0x3f800fff, v3: 0x00000000}, out: {v0: 0x3c003c00}, note: just below a tie that goes down}
  - {in: {v1: 0xbf800fff, v2: 0xbf800fff, v3: 0x80000000}, out: {v0: 0xbc00bc00}, note: just below a tie that goes down}
  - {in: {v1: 0x3f800fff, v2: 0x3f800fff, v3: 0xffffffff}, out: {v0: 0x3c013c01}, note: just below a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0x00000000}, out: {v0: 0x3c003c00}, note: a tie that goes down}
  - {in: {v1: 0xbf801000, v2: 0xbf801000, v3: 0x80000000}, out: {v0: 0xbc01bc00}, note: a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0xffffffff}, out: {v0: 0x3c013c01}, note: a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0x3f801001, v3: 0x00000000}, out: {v0: 0x3c003c00}, note: just above a tie that goes down}
  - {in: {v1: 0xbf801001, v2: 0xbf801001, v3: 0x80000000}, out: {v0: 0xbc01bc00}, note: just above a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0x3f801001, v3: 0xffffffff}, out: {v0: 0x3c013c01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f802fff, v2: 0x3f802fff, v3: 0x00000000}, out: {v0: 0x3c013c01}, note: just below a tie that goes up}
  - {in: {v1: 0xbf802fff, v2: 0xbf802fff, v3: 0x80000000}, out: {v0: 0xbc01bc01}, note: just below a tie that goes up}
  - {in: {v1: 0x3f802fff, v2: 0x3f802fff, v3: 0xffffffff}, out: {v0: 0x3c023c02}, note: just below a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0x3f803000, v3: 0x00000000}, out: {v0: 0x3c013c01}, note: a tie that goes up}
  - {in: {v1: 0xbf803000, v2: 0xbf803000, v3: 0x80000000}, out: {v0: 0xbc02bc01}, note: a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0x3f803000, v3: 0xffffffff}, out: {v0: 0x3c023c02}, note: a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0x3f803001, v3: 0x00000000}, out: {v0: 0x3c013c01}, note: just above a tie that goes up}
  - {in: {v1: 0xbf803001, v2: 0xbf803001, v3: 0x80000000}, out: {v0: 0xbc02bc01}, note: just above a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0x3f803001, v3: 0xffffffff}, out: {v0: 0x3c023c02}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x3fffffff, v3: 0x00000000}, out: {v0: 0x3fff3fff}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0xbfffffff, v3: 0x80000000}, out: {v0: 0xc000bfff}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0x3fffffff, v3: 0xffffffff}, out: {v0: 0x40004000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x40000000, v3: 0x00000000}, out: {v0: 0x40004000}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0xc0000000, v3: 0x80000000}, out: {v0: 0xc000c000}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x40000000, v3: 0xffffffff}, out: {v0: 0x40004000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x40000001, v3: 0x00000000}, out: {v0: 0x40004000}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0xc0000001, v3: 0x80000000}, out: {v0: 0xc000c000}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x40000001, v3: 0xffffffff}, out: {v0: 0x40014001}, note: just above a carry into the exponent}
  - {in: {v1: 0x477fdfff, v2: 0x477fdfff, v3: 0x00000000}, out: {v0: 0x7bfe7bfe}, note: just below the largest finite value}
  - {in: {v1: 0xc77fdfff, v2: 0xc77fdfff, v3: 0x80000000}, out: {v0: 0xfbfffbfe}, note: just below the largest finite value}
  - {in: {v1: 0x477fdfff, v2: 0x477fdfff, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: just below the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0x477fe000, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: the largest finite value}
  - {in: {v1: 0xc77fe000, v2: 0xc77fe000, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0x477fe000, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0x477fe001, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: just above the largest finite value}
  - {in: {v1: 0xc77fe001, v2: 0xc77fe001, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: just above the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0x477fe001, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: just above the largest finite value}
  - {in: {v1: 0x477fefff, v2: 0x477fefff, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: just below the tie at overflow}
  - {in: {v1: 0xc77fefff, v2: 0xc77fefff, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: just below the tie at overflow}
  - {in: {v1: 0x477fefff, v2: 0x477fefff, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: just below the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0x477ff000, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: the tie at overflow}
  - {in: {v1: 0xc77ff000, v2: 0xc77ff000, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0x477ff000, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0x477ff001, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: just above the tie at overflow}
  - {in: {v1: 0xc77ff001, v2: 0xc77ff001, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: just above the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0x477ff001, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x7f7fffff, v3: 0x00000000}, out: {v0: 0x7bff7bff}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0xff7fffff, v3: 0x80000000}, out: {v0: 0xfbfffbff}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0x7f7fffff, v3: 0xffffffff}, out: {v0: 0x7bff7bff}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0x00000000}, out: {v0: 0x7c007c00}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0xff800000, v3: 0x80000000}, out: {v0: 0xfc00fc00}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0xffffffff}, out: {v0: 0x7c007c00}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x7f800001, v3: 0x00000000}, out: {v0: 0x7e007e00}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0xff800001, v3: 0x80000000}, out: {v0: 0xfe00fe00}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0x7f800001, v3: 0xffffffff}, out: {v0: 0x7e007e00}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x7fc12345, v3: 0x00000000}, out: {v0: 0x7e097e09}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0xffc12345, v3: 0x80000000}, out: {v0: 0xfe09fe09}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0x7fc12345, v3: 0xffffffff}, out: {v0: 0x7e097e09}, note: a quiet NaN}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, -v2, v3
  code: 00 00 70 d7 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e00fe00}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, |v2|, v3
  code: 00 02 70 d7 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e00fe00}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, -|v2|, v3
  code: 00 02 70 d7 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -v1, v2, v3
  code: 00 00 70 d7 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -v1, -v2, v3
  code: 00 00 70 d7 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e007e00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -v1, |v2|, v3
  code: 00 02 70 d7 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e007e00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -v1, -|v2|, v3
  code: 00 02 70 d7 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_sr_pk_f16_f32 v0, |v1|, v2, v3
  code: 00 01 70 d7 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_sr_pk_f16_f32 v0, |v1|, -v2, v3
  code: 00 01 70 d7 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e007e00}}
- asm: v_cvt_sr_pk_f16_f32 v0, |v1|, |v2|, v3
  code: 00 03 70 d7 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e007e00}}
- asm: v_cvt_sr_pk_f16_f32 v0, |v1|, -|v2|, v3
  code: 00 03 70 d7 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -|v1|, v2, v3
  code: 00 01 70 d7 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -|v1|, -v2, v3
  code: 00 01 70 d7 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e00fe00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -|v1|, |v2|, v3
  code: 00 03 70 d7 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e00fe00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -|v1|, -|v2|, v3
  code: 00 03 70 d7 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f801fff, v2: 0x3f801fff, v3: 0x00000001}, out: {v0: 0x3c003c00}, note: bit 0}
  - {in: {v1: 0x3f801fff, v2: 0x3f801fff, v3: 0x00000002}, out: {v0: 0x3c003c00}, note: bit 1}
  - {in: {v1: 0x3f801fff, v2: 0x3f801fff, v3: 0x00000004}, out: {v0: 0x3c003c00}, note: bit 2}
  - {in: {v1: 0x3f801ffe, v2: 0x3f801ffe, v3: 0x00000008}, out: {v0: 0x3c003c00}, note: bit 3}
  - {in: {v1: 0x3f801fff, v2: 0x3f801fff, v3: 0x00000008}, out: {v0: 0x3c003c01}, note: bit 3}
  - {in: {v1: 0x3f801ffd, v2: 0x3f801ffd, v3: 0x00000010}, out: {v0: 0x3c003c00}, note: bit 4}
  - {in: {v1: 0x3f801ffe, v2: 0x3f801ffe, v3: 0x00000010}, out: {v0: 0x3c003c01}, note: bit 4}
  - {in: {v1: 0x3f801ffb, v2: 0x3f801ffb, v3: 0x00000020}, out: {v0: 0x3c003c00}, note: bit 5}
  - {in: {v1: 0x3f801ffc, v2: 0x3f801ffc, v3: 0x00000020}, out: {v0: 0x3c003c01}, note: bit 5}
  - {in: {v1: 0x3f801ff7, v2: 0x3f801ff7, v3: 0x00000040}, out: {v0: 0x3c003c00}, note: bit 6}
  - {in: {v1: 0x3f801ff8, v2: 0x3f801ff8, v3: 0x00000040}, out: {v0: 0x3c003c01}, note: bit 6}
  - {in: {v1: 0x3f801fef, v2: 0x3f801fef, v3: 0x00000080}, out: {v0: 0x3c003c00}, note: bit 7}
  - {in: {v1: 0x3f801ff0, v2: 0x3f801ff0, v3: 0x00000080}, out: {v0: 0x3c003c01}, note: bit 7}
  - {in: {v1: 0x3f801fdf, v2: 0x3f801fdf, v3: 0x00000100}, out: {v0: 0x3c003c00}, note: bit 8}
  - {in: {v1: 0x3f801fe0, v2: 0x3f801fe0, v3: 0x00000100}, out: {v0: 0x3c003c01}, note: bit 8}
  - {in: {v1: 0x3f801fbf, v2: 0x3f801fbf, v3: 0x00000200}, out: {v0: 0x3c003c00}, note: bit 9}
  - {in: {v1: 0x3f801fc0, v2: 0x3f801fc0, v3: 0x00000200}, out: {v0: 0x3c003c01}, note: bit 9}
  - {in: {v1: 0x3f801f7f, v2: 0x3f801f7f, v3: 0x00000400}, out: {v0: 0x3c003c00}, note: bit 10}
  - {in: {v1: 0x3f801f80, v2: 0x3f801f80, v3: 0x00000400}, out: {v0: 0x3c003c01}, note: bit 10}
  - {in: {v1: 0x3f801eff, v2: 0x3f801eff, v3: 0x00000800}, out: {v0: 0x3c003c00}, note: bit 11}
  - {in: {v1: 0x3f801f00, v2: 0x3f801f00, v3: 0x00000800}, out: {v0: 0x3c003c01}, note: bit 11}
  - {in: {v1: 0x3f801dff, v2: 0x3f801dff, v3: 0x00001000}, out: {v0: 0x3c003c00}, note: bit 12}
  - {in: {v1: 0x3f801e00, v2: 0x3f801e00, v3: 0x00001000}, out: {v0: 0x3c003c01}, note: bit 12}
  - {in: {v1: 0x3f801bff, v2: 0x3f801bff, v3: 0x00002000}, out: {v0: 0x3c003c00}, note: bit 13}
  - {in: {v1: 0x3f801c00, v2: 0x3f801c00, v3: 0x00002000}, out: {v0: 0x3c003c01}, note: bit 13}
  - {in: {v1: 0x3f8017ff, v2: 0x3f8017ff, v3: 0x00004000}, out: {v0: 0x3c003c00}, note: bit 14}
  - {in: {v1: 0x3f801800, v2: 0x3f801800, v3: 0x00004000}, out: {v0: 0x3c003c01}, note: bit 14}
  - {in: {v1: 0x3f800fff, v2: 0x3f800fff, v3: 0x00008000}, out: {v0: 0x3c003c00}, note: bit 15}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0x00008000}, out: {v0: 0x3c003c01}, note: bit 15}
  - {in: {v1: 0x3f801fff, v2: 0x3f801fff, v3: 0x00010000}, out: {v0: 0x3c003c00}, note: bit 16}
  - {in: {v1: 0x3f801fff, v2: 0x3f801fff, v3: 0x00020000}, out: {v0: 0x3c003c00}, note: bit 17}
  - {in: {v1: 0x3f801fff, v2: 0x3f801fff, v3: 0x00040000}, out: {v0: 0x3c003c00}, note: bit 18}
  - {in: {v1: 0x3f801ffe, v2: 0x3f801ffe, v3: 0x00080000}, out: {v0: 0x3c003c00}, note: bit 19}
  - {in: {v1: 0x3f801fff, v2: 0x3f801fff, v3: 0x00080000}, out: {v0: 0x3c013c00}, note: bit 19}
  - {in: {v1: 0x3f801ffd, v2: 0x3f801ffd, v3: 0x00100000}, out: {v0: 0x3c003c00}, note: bit 20}
  - {in: {v1: 0x3f801ffe, v2: 0x3f801ffe, v3: 0x00100000}, out: {v0: 0x3c013c00}, note: bit 20}
  - {in: {v1: 0x3f801ffb, v2: 0x3f801ffb, v3: 0x00200000}, out: {v0: 0x3c003c00}, note: bit 21}
  - {in: {v1: 0x3f801ffc, v2: 0x3f801ffc, v3: 0x00200000}, out: {v0: 0x3c013c00}, note: bit 21}
  - {in: {v1: 0x3f801ff7, v2: 0x3f801ff7, v3: 0x00400000}, out: {v0: 0x3c003c00}, note: bit 22}
  - {in: {v1: 0x3f801ff8, v2: 0x3f801ff8, v3: 0x00400000}, out: {v0: 0x3c013c00}, note: bit 22}
  - {in: {v1: 0x3f801fef, v2: 0x3f801fef, v3: 0x00800000}, out: {v0: 0x3c003c00}, note: bit 23}
  - {in: {v1: 0x3f801ff0, v2: 0x3f801ff0, v3: 0x00800000}, out: {v0: 0x3c013c00}, note: bit 23}
  - {in: {v1: 0x3f801fdf, v2: 0x3f801fdf, v3: 0x01000000}, out: {v0: 0x3c003c00}, note: bit 24}
  - {in: {v1: 0x3f801fe0, v2: 0x3f801fe0, v3: 0x01000000}, out: {v0: 0x3c013c00}, note: bit 24}
  - {in: {v1: 0x3f801fbf, v2: 0x3f801fbf, v3: 0x02000000}, out: {v0: 0x3c003c00}, note: bit 25}
  - {in: {v1: 0x3f801fc0, v2: 0x3f801fc0, v3: 0x02000000}, out: {v0: 0x3c013c00}, note: bit 25}
  - {in: {v1: 0x3f801f7f, v2: 0x3f801f7f, v3: 0x04000000}, out: {v0: 0x3c003c00}, note: bit 26}
  - {in: {v1: 0x3f801f80, v2: 0x3f801f80, v3: 0x04000000}, out: {v0: 0x3c013c00}, note: bit 26}
  - {in: {v1: 0x3f801eff, v2: 0x3f801eff, v3: 0x08000000}, out: {v0: 0x3c003c00}, note: bit 27}
  - {in: {v1: 0x3f801f00, v2: 0x3f801f00, v3: 0x08000000}, out: {v0: 0x3c013c00}, note: bit 27}
  - {in: {v1: 0x3f801dff, v2: 0x3f801dff, v3: 0x10000000}, out: {v0: 0x3c003c00}, note: bit 28}
  - {in: {v1: 0x3f801e00, v2: 0x3f801e00, v3: 0x10000000}, out: {v0: 0x3c013c00}, note: bit 28}
  - {in: {v1: 0x3f801bff, v2: 0x3f801bff, v3: 0x20000000}, out: {v0: 0x3c003c00}, note: bit 29}
  - {in: {v1: 0x3f801c00, v2: 0x3f801c00, v3: 0x20000000}, out: {v0: 0x3c013c00}, note: bit 29}
  - {in: {v1: 0x3f8017ff, v2: 0x3f8017ff, v3: 0x40000000}, out: {v0: 0x3c003c00}, note: bit 30}
  - {in: {v1: 0x3f801800, v2: 0x3f801800, v3: 0x40000000}, out: {v0: 0x3c013c00}, note: bit 30}
  - {in: {v1: 0x3f800fff, v2: 0x3f800fff, v3: 0x80000000}, out: {v0: 0x3c003c00}, note: bit 31}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0x80000000}, out: {v0: 0x3c013c00}, note: bit 31}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0x9e3779b9}, out: {v0: 0x3c013c00}}
  - {in: {v1: 0x3f800800, v2: 0x3f800800, v3: 0x9e3779b9}, out: {v0: 0x3c003c00}}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0x243f6a88}, out: {v0: 0x3c003c00}}
  - {in: {v1: 0x3f800800, v2: 0x3f800800, v3: 0x243f6a88}, out: {v0: 0x3c003c00}}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0x6a09e667}, out: {v0: 0x3c003c01}}
  - {in: {v1: 0x3f800800, v2: 0x3f800800, v3: 0x6a09e667}, out: {v0: 0x3c003c01}}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0xd1b54a32}, out: {v0: 0x3c013c00}}
  - {in: {v1: 0x3f800800, v2: 0x3f800800, v3: 0xd1b54a32}, out: {v0: 0x3c013c00}}
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0xffffffff}, out: {v0: 0x3c013c01}}
  - {in: {v1: 0x3f800800, v2: 0x3f800800, v3: 0xffffffff}, out: {v0: 0x3c013c01}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0x00000000}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0x12345678}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0x80808080}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v0, v2, v3
  code: 00 00 70 d7 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, s8, v2, v3
  code: 00 00 70 d7 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, 0, v2, v3
  code: 00 00 70 d7 80 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d800000}}
- asm: v_cvt_sr_pk_f16_f32 v0, 56, v2, v3
  code: 00 00 70 d7 b8 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d800000}}
- asm: v_cvt_sr_pk_f16_f32 v0, -1, v2, v3
  code: 00 00 70 d7 c1 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80ffff}}
- asm: v_cvt_sr_pk_f16_f32 v0, -16, v2, v3
  code: 00 00 70 d7 d0 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80ffff}}
- asm: v_cvt_sr_pk_f16_f32 v0, 1.0, v2, v3
  code: 00 00 70 d7 f2 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d803c00}}
- asm: v_cvt_sr_pk_f16_f32 v0, -4.0, v2, v3
  code: 00 00 70 d7 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c400}}
- asm: v_cvt_sr_pk_f16_f32 v0, 0.15915494, v2, v3
  code: 00 00 70 d7 f8 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d803118}}
- asm: v_cvt_sr_pk_f16_f32 v0, 0xc0533333, v2, v3
  code: 00 00 70 d7 ff 04 0e 04 33 33 53 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, s8, v3
  code: 00 00 70 d7 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, 0, v3
  code: 00 00 70 d7 01 01 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x0000c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, 56, v3
  code: 00 00 70 d7 01 71 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x0000c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, -1, v3
  code: 00 00 70 d7 01 83 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0xffffc29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, -16, v3
  code: 00 00 70 d7 01 a1 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0xffffc29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, 1.0, v3
  code: 00 00 70 d7 01 e5 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x3c00c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, -4.0, v3
  code: 00 00 70 d7 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0xc400c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, 0.15915494, v3
  code: 00 00 70 d7 01 f1 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x3118c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, 0x3fb00001, v3
  code: 00 00 70 d7 01 ff 0d 04 01 00 b0 3f
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, s8
  code: 00 00 70 d7 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001, s8: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, 0
  code: 00 00 70 d7 01 05 02 02
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c299}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, 56
  code: 00 00 70 d7 01 05 e2 02
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c299}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, -1
  code: 00 00 70 d7 01 05 06 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d81c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, -16
  code: 00 00 70 d7 01 05 42 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d81c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, 1.0
  code: 00 00 70 d7 01 05 ca 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c299}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, -4.0
  code: 00 00 70 d7 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c299}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, 0.15915494
  code: 00 00 70 d7 01 05 e2 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, 0x9e3779b9
  code: 00 00 70 d7 01 05 fe 03 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: the rounding and denormal fields have no effect
  mode: 0x000000f5
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: the rounding and denormal fields have no effect
  mode: 0x000000fa
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: the rounding and denormal fields have no effect
  mode: 0x000000ff
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: the rounding and denormal fields have no effect
  mode: 0x00000000
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: 00 00 70 d7 fa 04 0e 04 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802280, 0x3d802180, 0x3d802280, 0x3d802180, 0x3d802680, 0x3d802580, 0x3d802680, 0x3d802580, 0x3d802a80, 0x3d802980, 0x3d802a80, 0x3d802980, 0x3d802e80, 0x3d802d80, 0x3d802e80, 0x3d802d80, 0x3d803280, 0x3d803180, 0x3d803280, 0x3d803180, 0x3d803680, 0x3d803580, 0x3d803680, 0x3d803580, 0x3d803a80, 0x3d803980, 0x3d803a80, 0x3d803980, 0x3d803e80, 0x3d803d80, 0x3d803e80, 0x3d803d80]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_shl:7 row_mask:0xf bank_mask:0xf
  code: 00 00 70 d7 fa 04 0e 04 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802780, 0x3d802880, 0x3d802980, 0x3d802a80, 0x3d802b80, 0x3d802c80, 0x3d802d80, 0x3d802e80, 0x3d802f80, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d803780, 0x3d803880, 0x3d803980, 0x3d803a80, 0x3d803b80, 0x3d803c80, 0x3d803d80, 0x3d803e80, 0x3d803f80, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_shr:7 row_mask:0xf bank_mask:0xf
  code: 00 00 70 d7 fa 04 0e 04 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d802080, 0x3d802180, 0x3d802280, 0x3d802380, 0x3d802480, 0x3d802580, 0x3d802680, 0x3d802780, 0x3d802880, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d803080, 0x3d803180, 0x3d803280, 0x3d803380, 0x3d803480, 0x3d803580, 0x3d803680, 0x3d803780, 0x3d803880]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_ror:7 row_mask:0xf bank_mask:0xf
  code: 00 00 70 d7 fa 04 0e 04 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802980, 0x3d802a80, 0x3d802b80, 0x3d802c80, 0x3d802d80, 0x3d802e80, 0x3d802f80, 0x3d802080, 0x3d802180, 0x3d802280, 0x3d802380, 0x3d802480, 0x3d802580, 0x3d802680, 0x3d802780, 0x3d802880, 0x3d803980, 0x3d803a80, 0x3d803b80, 0x3d803c80, 0x3d803d80, 0x3d803e80, 0x3d803f80, 0x3d803080, 0x3d803180, 0x3d803280, 0x3d803380, 0x3d803480, 0x3d803580, 0x3d803680, 0x3d803780, 0x3d803880]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 70 d7 fa 04 0e 04 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802f80, 0x3d802e80, 0x3d802d80, 0x3d802c80, 0x3d802b80, 0x3d802a80, 0x3d802980, 0x3d802880, 0x3d802780, 0x3d802680, 0x3d802580, 0x3d802480, 0x3d802380, 0x3d802280, 0x3d802180, 0x3d802080, 0x3d803f80, 0x3d803e80, 0x3d803d80, 0x3d803c80, 0x3d803b80, 0x3d803a80, 0x3d803980, 0x3d803880, 0x3d803780, 0x3d803680, 0x3d803580, 0x3d803480, 0x3d803380, 0x3d803280, 0x3d803180, 0x3d803080]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_half_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 70 d7 fa 04 0e 04 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802780, 0x3d802680, 0x3d802580, 0x3d802480, 0x3d802380, 0x3d802280, 0x3d802180, 0x3d802080, 0x3d802f80, 0x3d802e80, 0x3d802d80, 0x3d802c80, 0x3d802b80, 0x3d802a80, 0x3d802980, 0x3d802880, 0x3d803780, 0x3d803680, 0x3d803580, 0x3d803480, 0x3d803380, 0x3d803280, 0x3d803180, 0x3d803080, 0x3d803f80, 0x3d803e80, 0x3d803d80, 0x3d803c80, 0x3d803b80, 0x3d803a80, 0x3d803980, 0x3d803880]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_share:6 row_mask:0xf bank_mask:0xf
  code: 00 00 70 d7 fa 04 0e 04 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: 00 00 70 d7 fa 04 0e 04 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802680, 0x3d802780, 0x3d802480, 0x3d802580, 0x3d802280, 0x3d802380, 0x3d802080, 0x3d802180, 0x3d802e80, 0x3d802f80, 0x3d802c80, 0x3d802d80, 0x3d802a80, 0x3d802b80, 0x3d802880, 0x3d802980, 0x3d803680, 0x3d803780, 0x3d803480, 0x3d803580, 0x3d803280, 0x3d803380, 0x3d803080, 0x3d803180, 0x3d803e80, 0x3d803f80, 0x3d803c80, 0x3d803d80, 0x3d803a80, 0x3d803b80, 0x3d803880, 0x3d803980]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: 00 00 70 d7 fa 04 0e 04 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d800000, 0x3d800000, 0x3d800000, 0x3d802080, 0x3d802180, 0x3d802280, 0x3d802380, 0x3d802480, 0x3d802580, 0x3d802680, 0x3d802780, 0x3d802880, 0x3d802980, 0x3d802a80, 0x3d802b80, 0x3d802c80, 0x3d800000, 0x3d800000, 0x3d800000, 0x3d803080, 0x3d803180, 0x3d803280, 0x3d803380, 0x3d803480, 0x3d803580, 0x3d803680, 0x3d803780, 0x3d803880, 0x3d803980, 0x3d803a80, 0x3d803b80, 0x3d803c80]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 row_ror:3 row_mask:0xa bank_mask:0x5
  code: 00 00 70 d7 fa 04 0e 04 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d803d80, 0x3d803e80, 0x3d803f80, 0x3d803080, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d803580, 0x3d803680, 0x3d803780, 0x3d803880, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_sr_pk_f16_f32_e64_dpp v0, v1, v2, v3 dpp8:[7,6,5,4,3,2,1,0]
  code: 00 00 70 d7 e9 04 0e 04 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802780, 0x3d802680, 0x3d802580, 0x3d802480, 0x3d802380, 0x3d802280, 0x3d802180, 0x3d802080, 0x3d802f80, 0x3d802e80, 0x3d802d80, 0x3d802c80, 0x3d802b80, 0x3d802a80, 0x3d802980, 0x3d802880, 0x3d803780, 0x3d803680, 0x3d803580, 0x3d803480, 0x3d803380, 0x3d803280, 0x3d803180, 0x3d803080, 0x3d803f80, 0x3d803e80, 0x3d803d80, 0x3d803c80, 0x3d803b80, 0x3d803a80, 0x3d803980, 0x3d803880]}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000033, v2: 0x3fb00001, v3: 0x9e3779b9}
  sweep: {register: v1, bits: 24, shift: 8}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x3e9dcbd6, 0xf0c8af5b, 0x1705263f, 0x2d08aa47, 0xa221a4be, 0xf5d0b78e, 0x0d20c7c2, 0x462f4a1b, 0xc1016b25, 0xdcee8ac7, 0x7ef52dbf, 0xb5a97024, 0x9aebfc8e, 0x81b5f376, 0x69cc7fc5, 0x1dc44b43]
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0xc0533333, v2: 0x3fb00000, v3: 0x243f6a88}
  sweep: {register: v2, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xd4086bc2, 0xf5d867e7, 0x397cc792, 0x19994920, 0xf5b76d4a, 0xed2557ef, 0x156ba27a, 0x3d5c1612, 0xe34bc900, 0xca5965fc, 0x1bcc2af7, 0x1cd841ff, 0x567004cb, 0x18043804, 0x6203c2fe, 0x1a2803b9]
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  note: every value of a field
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x00000333, v2: 0x3fb00001, v3: 0x6a09e667}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x8a3b9178, 0x775e919e, 0x37939ba5, 0x2f60a9c2, 0xfc97084b, 0x45bfed1b, 0xfef0c657, 0xcd2d2ce2, 0xc19d292f, 0x24466dbf, 0xc4b0a48d, 0x5ca63d0b, 0xf737be96, 0x6130c3a1, 0x6763d2f6, 0x34b0b599]
