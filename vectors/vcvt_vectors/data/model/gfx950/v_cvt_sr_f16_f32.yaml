# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:b2847de2a9d6bdc5adb9c1759b7325cd1e51e1cffead7197f4d19d66411440e7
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
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdead8000}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0xacffffff, v2: 0x80000000}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x2cffffff, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xad000000, v2: 0x80000000}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x2d000000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x32ffffff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb2ffffff, v2: 0x80000000}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x32ffffff, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3000000, v2: 0x80000000}, out: {v0: 0xdead8001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3000001, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just below the smallest subnormal}
  - {in: {v1: 0xb37fffff, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just below the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just below the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0x00000000}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0xb3800000, v2: 0x80000000}, out: {v0: 0xdead8001}, note: the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0x00000000}, out: {v0: 0xdead0001}, note: just above the smallest subnormal}
  - {in: {v1: 0xb3800001, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just above the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just above the smallest subnormal}
  - {in: {v1: 0x387fdfff, v2: 0x00000000}, out: {v0: 0xdead03ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb87fdfff, v2: 0x80000000}, out: {v0: 0xdead83ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fdfff, v2: 0xffffffff}, out: {v0: 0xdead0400}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0x00000000}, out: {v0: 0xdead03ff}, note: the tie into the smallest normal}
  - {in: {v1: 0xb87fe000, v2: 0x80000000}, out: {v0: 0xdead8400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0xffffffff}, out: {v0: 0xdead0400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0x00000000}, out: {v0: 0xdead03ff}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xb87fe001, v2: 0x80000000}, out: {v0: 0xdead8400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0xffffffff}, out: {v0: 0xdead0400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f800fff, v2: 0x00000000}, out: {v0: 0xdead3c00}, note: just below a tie that goes down}
  - {in: {v1: 0xbf800fff, v2: 0x80000000}, out: {v0: 0xdeadbc00}, note: just below a tie that goes down}
  - {in: {v1: 0x3f800fff, v2: 0xffffffff}, out: {v0: 0xdead3c01}, note: just below a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0x00000000}, out: {v0: 0xdead3c00}, note: a tie that goes down}
  - {in: {v1: 0xbf801000, v2: 0x80000000}, out: {v0: 0xdeadbc01}, note: a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0xffffffff}, out: {v0: 0xdead3c01}, note: a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0x00000000}, out: {v0: 0xdead3c00}, note: just above a tie that goes down}
  - {in: {v1: 0xbf801001, v2: 0x80000000}, out: {v0: 0xdeadbc01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0xffffffff}, out: {v0: 0xdead3c01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f802fff, v2: 0x00000000}, out: {v0: 0xdead3c01}, note: just below a tie that goes up}
  - {in: {v1: 0xbf802fff, v2: 0x80000000}, out: {v0: 0xdeadbc01}, note: just below a tie that goes up}
  - {in: {v1: 0x3f802fff, v2: 0xffffffff}, out: {v0: 0xdead3c02}, note: just below a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0x00000000}, out: {v0: 0xdead3c01}, note: a tie that goes up}
  - {in: {v1: 0xbf803000, v2: 0x80000000}, out: {v0: 0xdeadbc02}, note: a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0xffffffff}, out: {v0: 0xdead3c02}, note: a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0x00000000}, out: {v0: 0xdead3c01}, note: just above a tie that goes up}
  - {in: {v1: 0xbf803001, v2: 0x80000000}, out: {v0: 0xdeadbc02}, note: just above a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0xffffffff}, out: {v0: 0xdead3c02}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x00000000}, out: {v0: 0xdead3fff}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0xffffffff}, out: {v0: 0xdead4000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x00000000}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xffffffff}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x00000000}, out: {v0: 0xdead4000}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xffffffff}, out: {v0: 0xdead4001}, note: just above a carry into the exponent}
  - {in: {v1: 0x477fdfff, v2: 0x00000000}, out: {v0: 0xdead7bfe}, note: just below the largest finite value}
  - {in: {v1: 0xc77fdfff, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: just below the largest finite value}
  - {in: {v1: 0x477fdfff, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: just below the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: the largest finite value}
  - {in: {v1: 0xc77fe000, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: just above the largest finite value}
  - {in: {v1: 0xc77fe001, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: just above the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0xffffffff}, out: {v0: 0xdead7c00}, note: just above the largest finite value}
  - {in: {v1: 0x477fefff, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: just below the tie at overflow}
  - {in: {v1: 0xc77fefff, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: just below the tie at overflow}
  - {in: {v1: 0x477fefff, v2: 0xffffffff}, out: {v0: 0xdead7c00}, note: just below the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: the tie at overflow}
  - {in: {v1: 0xc77ff000, v2: 0x80000000}, out: {v0: 0xdeadfc00}, note: the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0xffffffff}, out: {v0: 0xdead7c00}, note: the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: just above the tie at overflow}
  - {in: {v1: 0xc77ff001, v2: 0x80000000}, out: {v0: 0xdeadfc00}, note: just above the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0xffffffff}, out: {v0: 0xdead7c00}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0xdead7c00}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0x80000000}, out: {v0: 0xdeadfc00}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdead7c00}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdead7c00}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0x80000000}, out: {v0: 0xdeadfc00}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0xffffffff}, out: {v0: 0xdead7c00}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x00000000}, out: {v0: 0xdead7e00}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0x80000000}, out: {v0: 0xdeadfe00}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0xffffffff}, out: {v0: 0xdead7e00}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0xdead7e09}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0x80000000}, out: {v0: 0xdeadfe09}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffffffff}, out: {v0: 0xdead7e09}, note: a quiet NaN}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdead8000}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0xacffffff, v2: 0x80000000}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x2cffffff, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xad000000, v2: 0x80000000}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x2d000000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x32ffffff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb2ffffff, v2: 0x80000000}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x32ffffff, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3000000, v2: 0x80000000}, out: {v0: 0xdead8001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb3000001, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just below the smallest subnormal}
  - {in: {v1: 0xb37fffff, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just below the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just below the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0x00000000}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0xb3800000, v2: 0x80000000}, out: {v0: 0xdead8001}, note: the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0x00000000}, out: {v0: 0xdead0001}, note: just above the smallest subnormal}
  - {in: {v1: 0xb3800001, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just above the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just above the smallest subnormal}
  - {in: {v1: 0x387fdfff, v2: 0x00000000}, out: {v0: 0xdead03ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb87fdfff, v2: 0x80000000}, out: {v0: 0xdead83ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fdfff, v2: 0xffffffff}, out: {v0: 0xdead0400}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0x00000000}, out: {v0: 0xdead03ff}, note: the tie into the smallest normal}
  - {in: {v1: 0xb87fe000, v2: 0x80000000}, out: {v0: 0xdead8400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0xffffffff}, out: {v0: 0xdead0400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0x00000000}, out: {v0: 0xdead03ff}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xb87fe001, v2: 0x80000000}, out: {v0: 0xdead8400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0xffffffff}, out: {v0: 0xdead0400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f800fff, v2: 0x00000000}, out: {v0: 0xdead3c00}, note: just below a tie that goes down}
  - {in: {v1: 0xbf800fff, v2: 0x80000000}, out: {v0: 0xdeadbc00}, note: just below a tie that goes down}
  - {in: {v1: 0x3f800fff, v2: 0xffffffff}, out: {v0: 0xdead3c01}, note: just below a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0x00000000}, out: {v0: 0xdead3c00}, note: a tie that goes down}
  - {in: {v1: 0xbf801000, v2: 0x80000000}, out: {v0: 0xdeadbc01}, note: a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0xffffffff}, out: {v0: 0xdead3c01}, note: a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0x00000000}, out: {v0: 0xdead3c00}, note: just above a tie that goes down}
  - {in: {v1: 0xbf801001, v2: 0x80000000}, out: {v0: 0xdeadbc01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0xffffffff}, out: {v0: 0xdead3c01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f802fff, v2: 0x00000000}, out: {v0: 0xdead3c01}, note: just below a tie that goes up}
  - {in: {v1: 0xbf802fff, v2: 0x80000000}, out: {v0: 0xdeadbc01}, note: just below a tie that goes up}
  - {in: {v1: 0x3f802fff, v2: 0xffffffff}, out: {v0: 0xdead3c02}, note: just below a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0x00000000}, out: {v0: 0xdead3c01}, note: a tie that goes up}
  - {in: {v1: 0xbf803000, v2: 0x80000000}, out: {v0: 0xdeadbc02}, note: a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0xffffffff}, out: {v0: 0xdead3c02}, note: a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0x00000000}, out: {v0: 0xdead3c01}, note: just above a tie that goes up}
  - {in: {v1: 0xbf803001, v2: 0x80000000}, out: {v0: 0xdeadbc02}, note: just above a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0xffffffff}, out: {v0: 0xdead3c02}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x00000000}, out: {v0: 0xdead3fff}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0xffffffff}, out: {v0: 0xdead4000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x00000000}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xffffffff}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x00000000}, out: {v0: 0xdead4000}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xffffffff}, out: {v0: 0xdead4001}, note: just above a carry into the exponent}
  - {in: {v1: 0x477fdfff, v2: 0x00000000}, out: {v0: 0xdead7bfe}, note: just below the largest finite value}
  - {in: {v1: 0xc77fdfff, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: just below the largest finite value}
  - {in: {v1: 0x477fdfff, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: just below the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: the largest finite value}
  - {in: {v1: 0xc77fe000, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: just above the largest finite value}
  - {in: {v1: 0xc77fe001, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: just above the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: just above the largest finite value}
  - {in: {v1: 0x477fefff, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: just below the tie at overflow}
  - {in: {v1: 0xc77fefff, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: just below the tie at overflow}
  - {in: {v1: 0x477fefff, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: just below the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: the tie at overflow}
  - {in: {v1: 0xc77ff000, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: just above the tie at overflow}
  - {in: {v1: 0xc77ff001, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: just above the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdead7bff}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0x80000000}, out: {v0: 0xdeadfbff}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0xffffffff}, out: {v0: 0xdead7bff}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x00000000}, out: {v0: 0xdead7e00}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0x80000000}, out: {v0: 0xdeadfe00}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0xffffffff}, out: {v0: 0xdead7e00}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0xdead7e09}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0x80000000}, out: {v0: 0xdeadfe09}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffffffff}, out: {v0: 0xdead7e09}, note: a quiet NaN}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdead3d80}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbd80}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadfc00}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadfe00}}
- asm: v_cvt_sr_f16_f32 v0, -v1, v2
  code: 00 00 a6 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbd80}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdead3d80}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdead7c00}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdead7e00}}
- asm: v_cvt_sr_f16_f32 v0, |v1|, v2
  code: 00 01 a6 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdead3d80}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdead3d80}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdead7c00}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdead7e00}}
- asm: v_cvt_sr_f16_f32 v0, -|v1|, v2
  code: 00 01 a6 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbd80}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbd80}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadfc00}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadfe00}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f801fff, v2: 0x00000001}, out: {v0: 0xdead3c00}, note: 'bit 0, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000002}, out: {v0: 0xdead3c00}, note: 'bit 1, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000004}, out: {v0: 0xdead3c00}, note: 'bit 2, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000008}, out: {v0: 0xdead3c00}, note: 'bit 3, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000010}, out: {v0: 0xdead3c00}, note: 'bit 4, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000020}, out: {v0: 0xdead3c00}, note: 'bit 5, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000040}, out: {v0: 0xdead3c00}, note: 'bit 6, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000080}, out: {v0: 0xdead3c00}, note: 'bit 7, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000100}, out: {v0: 0xdead3c00}, note: 'bit 8, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000200}, out: {v0: 0xdead3c00}, note: 'bit 9, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000400}, out: {v0: 0xdead3c00}, note: 'bit 10, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00000800}, out: {v0: 0xdead3c00}, note: 'bit 11, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00001000}, out: {v0: 0xdead3c00}, note: 'bit 12, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00002000}, out: {v0: 0xdead3c00}, note: 'bit 13, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00004000}, out: {v0: 0xdead3c00}, note: 'bit 14, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00008000}, out: {v0: 0xdead3c00}, note: 'bit 15, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00010000}, out: {v0: 0xdead3c00}, note: 'bit 16, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00020000}, out: {v0: 0xdead3c00}, note: 'bit 17, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00040000}, out: {v0: 0xdead3c00}, note: 'bit 18, normal'}
  - {in: {v1: 0x3f801ffe, v2: 0x00080000}, out: {v0: 0xdead3c00}, note: 'bit 19, normal'}
  - {in: {v1: 0x3f801fff, v2: 0x00080000}, out: {v0: 0xdead3c01}, note: 'bit 19, normal'}
  - {in: {v1: 0x3f801ffd, v2: 0x00100000}, out: {v0: 0xdead3c00}, note: 'bit 20, normal'}
  - {in: {v1: 0x3f801ffe, v2: 0x00100000}, out: {v0: 0xdead3c01}, note: 'bit 20, normal'}
  - {in: {v1: 0x3f801ffb, v2: 0x00200000}, out: {v0: 0xdead3c00}, note: 'bit 21, normal'}
  - {in: {v1: 0x3f801ffc, v2: 0x00200000}, out: {v0: 0xdead3c01}, note: 'bit 21, normal'}
  - {in: {v1: 0x3f801ff7, v2: 0x00400000}, out: {v0: 0xdead3c00}, note: 'bit 22, normal'}
  - {in: {v1: 0x3f801ff8, v2: 0x00400000}, out: {v0: 0xdead3c01}, note: 'bit 22, normal'}
  - {in: {v1: 0x3f801fef, v2: 0x00800000}, out: {v0: 0xdead3c00}, note: 'bit 23, normal'}
  - {in: {v1: 0x3f801ff0, v2: 0x00800000}, out: {v0: 0xdead3c01}, note: 'bit 23, normal'}
  - {in: {v1: 0x3f801fdf, v2: 0x01000000}, out: {v0: 0xdead3c00}, note: 'bit 24, normal'}
  - {in: {v1: 0x3f801fe0, v2: 0x01000000}, out: {v0: 0xdead3c01}, note: 'bit 24, normal'}
  - {in: {v1: 0x3f801fbf, v2: 0x02000000}, out: {v0: 0xdead3c00}, note: 'bit 25, normal'}
  - {in: {v1: 0x3f801fc0, v2: 0x02000000}, out: {v0: 0xdead3c01}, note: 'bit 25, normal'}
  - {in: {v1: 0x3f801f7f, v2: 0x04000000}, out: {v0: 0xdead3c00}, note: 'bit 26, normal'}
  - {in: {v1: 0x3f801f80, v2: 0x04000000}, out: {v0: 0xdead3c01}, note: 'bit 26, normal'}
  - {in: {v1: 0x3f801eff, v2: 0x08000000}, out: {v0: 0xdead3c00}, note: 'bit 27, normal'}
  - {in: {v1: 0x3f801f00, v2: 0x08000000}, out: {v0: 0xdead3c01}, note: 'bit 27, normal'}
  - {in: {v1: 0x3f801dff, v2: 0x10000000}, out: {v0: 0xdead3c00}, note: 'bit 28, normal'}
  - {in: {v1: 0x3f801e00, v2: 0x10000000}, out: {v0: 0xdead3c01}, note: 'bit 28, normal'}
  - {in: {v1: 0x3f801bff, v2: 0x20000000}, out: {v0: 0xdead3c00}, note: 'bit 29, normal'}
  - {in: {v1: 0x3f801c00, v2: 0x20000000}, out: {v0: 0xdead3c01}, note: 'bit 29, normal'}
  - {in: {v1: 0x3f8017ff, v2: 0x40000000}, out: {v0: 0xdead3c00}, note: 'bit 30, normal'}
  - {in: {v1: 0x3f801800, v2: 0x40000000}, out: {v0: 0xdead3c01}, note: 'bit 30, normal'}
  - {in: {v1: 0x3f800fff, v2: 0x80000000}, out: {v0: 0xdead3c00}, note: 'bit 31, normal'}
  - {in: {v1: 0x3f801000, v2: 0x80000000}, out: {v0: 0xdead3c01}, note: 'bit 31, normal'}
  - {in: {v1: 0x38003fff, v2: 0x00000001}, out: {v0: 0xdead0200}, note: 'bit 0, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000002}, out: {v0: 0xdead0200}, note: 'bit 1, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000004}, out: {v0: 0xdead0200}, note: 'bit 2, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000008}, out: {v0: 0xdead0200}, note: 'bit 3, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000010}, out: {v0: 0xdead0200}, note: 'bit 4, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000020}, out: {v0: 0xdead0200}, note: 'bit 5, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000040}, out: {v0: 0xdead0200}, note: 'bit 6, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000080}, out: {v0: 0xdead0200}, note: 'bit 7, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000100}, out: {v0: 0xdead0200}, note: 'bit 8, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000200}, out: {v0: 0xdead0200}, note: 'bit 9, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000400}, out: {v0: 0xdead0200}, note: 'bit 10, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00000800}, out: {v0: 0xdead0200}, note: 'bit 11, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00001000}, out: {v0: 0xdead0200}, note: 'bit 12, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00002000}, out: {v0: 0xdead0200}, note: 'bit 13, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00004000}, out: {v0: 0xdead0200}, note: 'bit 14, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00008000}, out: {v0: 0xdead0200}, note: 'bit 15, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00010000}, out: {v0: 0xdead0200}, note: 'bit 16, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00020000}, out: {v0: 0xdead0200}, note: 'bit 17, subnormal'}
  - {in: {v1: 0x38003fff, v2: 0x00040000}, out: {v0: 0xdead0200}, note: 'bit 18, subnormal'}
  - {in: {v1: 0x38003ffd, v2: 0x00080000}, out: {v0: 0xdead0200}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x38003ffe, v2: 0x00080000}, out: {v0: 0xdead0201}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x38003ffb, v2: 0x00100000}, out: {v0: 0xdead0200}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x38003ffc, v2: 0x00100000}, out: {v0: 0xdead0201}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x38003ff7, v2: 0x00200000}, out: {v0: 0xdead0200}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x38003ff8, v2: 0x00200000}, out: {v0: 0xdead0201}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x38003fef, v2: 0x00400000}, out: {v0: 0xdead0200}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x38003ff0, v2: 0x00400000}, out: {v0: 0xdead0201}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x38003fdf, v2: 0x00800000}, out: {v0: 0xdead0200}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x38003fe0, v2: 0x00800000}, out: {v0: 0xdead0201}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x38003fbf, v2: 0x01000000}, out: {v0: 0xdead0200}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x38003fc0, v2: 0x01000000}, out: {v0: 0xdead0201}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x38003f7f, v2: 0x02000000}, out: {v0: 0xdead0200}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x38003f80, v2: 0x02000000}, out: {v0: 0xdead0201}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x38003eff, v2: 0x04000000}, out: {v0: 0xdead0200}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x38003f00, v2: 0x04000000}, out: {v0: 0xdead0201}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x38003dff, v2: 0x08000000}, out: {v0: 0xdead0200}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x38003e00, v2: 0x08000000}, out: {v0: 0xdead0201}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x38003bff, v2: 0x10000000}, out: {v0: 0xdead0200}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x38003c00, v2: 0x10000000}, out: {v0: 0xdead0201}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x380037ff, v2: 0x20000000}, out: {v0: 0xdead0200}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x38003800, v2: 0x20000000}, out: {v0: 0xdead0201}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x38002fff, v2: 0x40000000}, out: {v0: 0xdead0200}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x38003000, v2: 0x40000000}, out: {v0: 0xdead0201}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x38001fff, v2: 0x80000000}, out: {v0: 0xdead0200}, note: 'bit 31, subnormal'}
  - {in: {v1: 0x38002000, v2: 0x80000000}, out: {v0: 0xdead0201}, note: 'bit 31, subnormal'}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc29a}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000c29a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffc29a}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234c29a}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080c29a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fc29a}}
- asm: v_cvt_sr_f16_f32 v0, v0, v2
  code: 00 00 a6 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xc053c29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 a6 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc29abeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xc29a0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xc29affff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xc29a5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xc29a8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xc29a7f7f}}
- asm: v_cvt_sr_f16_f32 v0, v0, v2 op_sel:[0,0,1]
  code: 00 40 a6 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xc29a3333}}
- asm: v_cvt_sr_f16_f32 v0, s8, v2
  code: 00 00 a6 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, 0, v2
  code: 00 00 a6 d2 80 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdead0000}}
- asm: v_cvt_sr_f16_f32 v0, 56, v2
  code: 00 00 a6 d2 b8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdead0000}}
- asm: v_cvt_sr_f16_f32 v0, -1, v2
  code: 00 00 a6 d2 c1 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadffff}}
- asm: v_cvt_sr_f16_f32 v0, -16, v2
  code: 00 00 a6 d2 d0 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadffff}}
- asm: v_cvt_sr_f16_f32 v0, 1.0, v2
  code: 00 00 a6 d2 f2 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdead3c00}}
- asm: v_cvt_sr_f16_f32 v0, -4.0, v2
  code: 00 00 a6 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadc400}}
- asm: v_cvt_sr_f16_f32 v0, 0.15915494, v2
  code: 00 00 a6 d2 f8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdead3118}}
- asm: v_cvt_sr_f16_f32 v0, v1, s8
  code: 00 00 a6 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x9e3779b9}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, 0
  code: 00 00 a6 d2 01 01 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc299}}
- asm: v_cvt_sr_f16_f32 v0, v1, 56
  code: 00 00 a6 d2 01 71 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc299}}
- asm: v_cvt_sr_f16_f32 v0, v1, -1
  code: 00 00 a6 d2 01 83 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, -16
  code: 00 00 a6 d2 01 a1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, 1.0
  code: 00 00 a6 d2 01 e5 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc299}}
- asm: v_cvt_sr_f16_f32 v0, v1, -4.0
  code: 00 00 a6 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, 0.15915494
  code: 00 00 a6 d2 01 f1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc299}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000f5
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000fa
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000ff
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x00000000
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000033, v2: 0x9e3779b9}
  sweep: {register: v1, bits: 24, shift: 8}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x95988197, 0x53c836f1, 0xe89045c1, 0xc3043cb4, 0x8f18c6d7, 0xc55888ce, 0x839003b4, 0x793a32a0, 0x4e842fb7, 0xa906fe26, 0xeab2ae61, 0xfad5a193, 0x09cb36df, 0x498601d6, 0xd0a4860a, 0x4e119039]
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0xc0530000, v2: 0x243f6a88}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x6b978877, 0x5ebf324a, 0x49958fc2, 0x86b9ed5d, 0xdfc4bea2, 0xbd4620d9, 0x79736219, 0x13540794, 0x0e6ec83d, 0xc803a99a, 0x5156aa85, 0x26d9380e, 0x7890c0f5, 0xf7bc0994, 0x32ed050a, 0x83c34358]
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  note: every value of a field
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x00000333, v2: 0x6a09e667}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x8fed0be8, 0xbc31c55a, 0xbe9561b4, 0x5ae5aa8f, 0xb5c5fb5d, 0x47fa6878, 0xbc427a6c, 0x22497b92, 0x94b2f50d, 0x883eb233, 0x7dc331b4, 0x10fcb9d3, 0xfcb0ee2f, 0xe73da848, 0xa39df535, 0xfc3644a4]
