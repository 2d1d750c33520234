# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:eb159a1a498d386da4fe273eb0cb72d49905d0eb1bfb87471dd3ed5a50dde047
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
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v1: 0x30ffffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xb0ffffff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x30ffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x31000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb1000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x31000000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3a7fffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba7fffff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a7fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a800000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba800000, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a800000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a800001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba800001, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a800001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3affffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xbaffffff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x3affffff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x3b000000, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0xbb000000, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x3b000000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x3b000001, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0xbb000001, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x3b000001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x3c6fffff, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbc6fffff, v2: 0x80000000}, out: {v0: 0xdeadbe87}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3c6fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3c700000, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: the tie into the smallest normal}
  - {in: {v1: 0xbc700000, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the tie into the smallest normal}
  - {in: {v1: 0x3c700000, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: the tie into the smallest normal}
  - {in: {v1: 0x3c700001, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc700001, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3c700001, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f87ffff, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just below a tie that goes down}
  - {in: {v1: 0xbf87ffff, v2: 0x80000000}, out: {v0: 0xdeadbeb8}, note: just below a tie that goes down}
  - {in: {v1: 0x3f87ffff, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just below a tie that goes down}
  - {in: {v1: 0x3f880000, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: a tie that goes down}
  - {in: {v1: 0xbf880000, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: a tie that goes down}
  - {in: {v1: 0x3f880000, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: a tie that goes down}
  - {in: {v1: 0x3f880001, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just above a tie that goes down}
  - {in: {v1: 0xbf880001, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just above a tie that goes down}
  - {in: {v1: 0x3f880001, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just above a tie that goes down}
  - {in: {v1: 0x3f97ffff, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just below a tie that goes up}
  - {in: {v1: 0xbf97ffff, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just below a tie that goes up}
  - {in: {v1: 0x3f97ffff, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just below a tie that goes up}
  - {in: {v1: 0x3f980000, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: a tie that goes up}
  - {in: {v1: 0xbf980000, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: a tie that goes up}
  - {in: {v1: 0x3f980000, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: a tie that goes up}
  - {in: {v1: 0x3f980001, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just above a tie that goes up}
  - {in: {v1: 0xbf980001, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: just above a tie that goes up}
  - {in: {v1: 0x3f980001, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x43dfffff, v2: 0x00000000}, out: {v0: 0xdeadbe7d}, note: just below the largest finite value}
  - {in: {v1: 0xc3dfffff, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the largest finite value}
  - {in: {v1: 0x43dfffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the largest finite value}
  - {in: {v1: 0x43e00000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0xc3e00000, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest finite value}
  - {in: {v1: 0x43e00000, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0x43e00001, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0xc3e00001, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the largest finite value}
  - {in: {v1: 0x43e00001, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just above the largest finite value}
  - {in: {v1: 0x43e7ffff, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xc3e7ffff, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the tie at overflow}
  - {in: {v1: 0x43e7ffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just below the tie at overflow}
  - {in: {v1: 0x43e80000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0xc3e80000, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v1: 0x43e80000, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: the tie at overflow}
  - {in: {v1: 0x43e80001, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xc3e80001, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v1: 0x43e80001, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0xdeadbe7f}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7f}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v1: 0x30ffffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xb0ffffff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x30ffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x31000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb1000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x31000000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3a7fffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba7fffff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a7fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a800000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba800000, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a800000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a800001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba800001, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a800001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3affffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xbaffffff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x3affffff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x3b000000, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0xbb000000, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x3b000000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x3b000001, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0xbb000001, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x3b000001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x3c6fffff, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbc6fffff, v2: 0x80000000}, out: {v0: 0xdeadbe87}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3c6fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3c700000, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: the tie into the smallest normal}
  - {in: {v1: 0xbc700000, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the tie into the smallest normal}
  - {in: {v1: 0x3c700000, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: the tie into the smallest normal}
  - {in: {v1: 0x3c700001, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc700001, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3c700001, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f87ffff, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just below a tie that goes down}
  - {in: {v1: 0xbf87ffff, v2: 0x80000000}, out: {v0: 0xdeadbeb8}, note: just below a tie that goes down}
  - {in: {v1: 0x3f87ffff, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just below a tie that goes down}
  - {in: {v1: 0x3f880000, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: a tie that goes down}
  - {in: {v1: 0xbf880000, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: a tie that goes down}
  - {in: {v1: 0x3f880000, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: a tie that goes down}
  - {in: {v1: 0x3f880001, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just above a tie that goes down}
  - {in: {v1: 0xbf880001, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just above a tie that goes down}
  - {in: {v1: 0x3f880001, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just above a tie that goes down}
  - {in: {v1: 0x3f97ffff, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just below a tie that goes up}
  - {in: {v1: 0xbf97ffff, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just below a tie that goes up}
  - {in: {v1: 0x3f97ffff, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just below a tie that goes up}
  - {in: {v1: 0x3f980000, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: a tie that goes up}
  - {in: {v1: 0xbf980000, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: a tie that goes up}
  - {in: {v1: 0x3f980000, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: a tie that goes up}
  - {in: {v1: 0x3f980001, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just above a tie that goes up}
  - {in: {v1: 0xbf980001, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: just above a tie that goes up}
  - {in: {v1: 0x3f980001, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x43dfffff, v2: 0x00000000}, out: {v0: 0xdeadbe7d}, note: just below the largest finite value}
  - {in: {v1: 0xc3dfffff, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the largest finite value}
  - {in: {v1: 0x43dfffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the largest finite value}
  - {in: {v1: 0x43e00000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0xc3e00000, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest finite value}
  - {in: {v1: 0x43e00000, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0x43e00001, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0xc3e00001, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the largest finite value}
  - {in: {v1: 0x43e00001, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0x43e7ffff, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xc3e7ffff, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the tie at overflow}
  - {in: {v1: 0x43e7ffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0x43e80000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0xc3e80000, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the tie at overflow}
  - {in: {v1: 0x43e80000, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0x43e80001, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xc3e80001, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the tie at overflow}
  - {in: {v1: 0x43e80001, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, -v1, v2, v3
  code: 00 00 37 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, |v1|, v2, v3
  code: 00 01 37 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, -|v1|, v2, v3
  code: 00 01 37 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x3f8fffff, v2: 0x00000001}, out: {v0: 0xdeadbe38}, note: 'bit 0, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000002}, out: {v0: 0xdeadbe38}, note: 'bit 1, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000004}, out: {v0: 0xdeadbe38}, note: 'bit 2, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000008}, out: {v0: 0xdeadbe38}, note: 'bit 3, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000010}, out: {v0: 0xdeadbe38}, note: 'bit 4, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000020}, out: {v0: 0xdeadbe38}, note: 'bit 5, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000040}, out: {v0: 0xdeadbe38}, note: 'bit 6, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000080}, out: {v0: 0xdeadbe38}, note: 'bit 7, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000100}, out: {v0: 0xdeadbe38}, note: 'bit 8, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000200}, out: {v0: 0xdeadbe38}, note: 'bit 9, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000400}, out: {v0: 0xdeadbe38}, note: 'bit 10, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00000800}, out: {v0: 0xdeadbe38}, note: 'bit 11, normal'}
  - {in: {v1: 0x3f8ffffe, v2: 0x00001000}, out: {v0: 0xdeadbe38}, note: 'bit 12, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x00001000}, out: {v0: 0xdeadbe39}, note: 'bit 12, normal'}
  - {in: {v1: 0x3f8ffffd, v2: 0x00002000}, out: {v0: 0xdeadbe38}, note: 'bit 13, normal'}
  - {in: {v1: 0x3f8ffffe, v2: 0x00002000}, out: {v0: 0xdeadbe39}, note: 'bit 13, normal'}
  - {in: {v1: 0x3f8ffffb, v2: 0x00004000}, out: {v0: 0xdeadbe38}, note: 'bit 14, normal'}
  - {in: {v1: 0x3f8ffffc, v2: 0x00004000}, out: {v0: 0xdeadbe39}, note: 'bit 14, normal'}
  - {in: {v1: 0x3f8ffff7, v2: 0x00008000}, out: {v0: 0xdeadbe38}, note: 'bit 15, normal'}
  - {in: {v1: 0x3f8ffff8, v2: 0x00008000}, out: {v0: 0xdeadbe39}, note: 'bit 15, normal'}
  - {in: {v1: 0x3f8fffef, v2: 0x00010000}, out: {v0: 0xdeadbe38}, note: 'bit 16, normal'}
  - {in: {v1: 0x3f8ffff0, v2: 0x00010000}, out: {v0: 0xdeadbe39}, note: 'bit 16, normal'}
  - {in: {v1: 0x3f8fffdf, v2: 0x00020000}, out: {v0: 0xdeadbe38}, note: 'bit 17, normal'}
  - {in: {v1: 0x3f8fffe0, v2: 0x00020000}, out: {v0: 0xdeadbe39}, note: 'bit 17, normal'}
  - {in: {v1: 0x3f8fffbf, v2: 0x00040000}, out: {v0: 0xdeadbe38}, note: 'bit 18, normal'}
  - {in: {v1: 0x3f8fffc0, v2: 0x00040000}, out: {v0: 0xdeadbe39}, note: 'bit 18, normal'}
  - {in: {v1: 0x3f8fff7f, v2: 0x00080000}, out: {v0: 0xdeadbe38}, note: 'bit 19, normal'}
  - {in: {v1: 0x3f8fff80, v2: 0x00080000}, out: {v0: 0xdeadbe39}, note: 'bit 19, normal'}
  - {in: {v1: 0x3f8ffeff, v2: 0x00100000}, out: {v0: 0xdeadbe38}, note: 'bit 20, normal'}
  - {in: {v1: 0x3f8fff00, v2: 0x00100000}, out: {v0: 0xdeadbe39}, note: 'bit 20, normal'}
  - {in: {v1: 0x3f8ffdff, v2: 0x00200000}, out: {v0: 0xdeadbe38}, note: 'bit 21, normal'}
  - {in: {v1: 0x3f8ffe00, v2: 0x00200000}, out: {v0: 0xdeadbe39}, note: 'bit 21, normal'}
  - {in: {v1: 0x3f8ffbff, v2: 0x00400000}, out: {v0: 0xdeadbe38}, note: 'bit 22, normal'}
  - {in: {v1: 0x3f8ffc00, v2: 0x00400000}, out: {v0: 0xdeadbe39}, note: 'bit 22, normal'}
  - {in: {v1: 0x3f8ff7ff, v2: 0x00800000}, out: {v0: 0xdeadbe38}, note: 'bit 23, normal'}
  - {in: {v1: 0x3f8ff800, v2: 0x00800000}, out: {v0: 0xdeadbe39}, note: 'bit 23, normal'}
  - {in: {v1: 0x3f8fefff, v2: 0x01000000}, out: {v0: 0xdeadbe38}, note: 'bit 24, normal'}
  - {in: {v1: 0x3f8ff000, v2: 0x01000000}, out: {v0: 0xdeadbe39}, note: 'bit 24, normal'}
  - {in: {v1: 0x3f8fdfff, v2: 0x02000000}, out: {v0: 0xdeadbe38}, note: 'bit 25, normal'}
  - {in: {v1: 0x3f8fe000, v2: 0x02000000}, out: {v0: 0xdeadbe39}, note: 'bit 25, normal'}
  - {in: {v1: 0x3f8fbfff, v2: 0x04000000}, out: {v0: 0xdeadbe38}, note: 'bit 26, normal'}
  - {in: {v1: 0x3f8fc000, v2: 0x04000000}, out: {v0: 0xdeadbe39}, note: 'bit 26, normal'}
  - {in: {v1: 0x3f8f7fff, v2: 0x08000000}, out: {v0: 0xdeadbe38}, note: 'bit 27, normal'}
  - {in: {v1: 0x3f8f8000, v2: 0x08000000}, out: {v0: 0xdeadbe39}, note: 'bit 27, normal'}
  - {in: {v1: 0x3f8effff, v2: 0x10000000}, out: {v0: 0xdeadbe38}, note: 'bit 28, normal'}
  - {in: {v1: 0x3f8f0000, v2: 0x10000000}, out: {v0: 0xdeadbe39}, note: 'bit 28, normal'}
  - {in: {v1: 0x3f8dffff, v2: 0x20000000}, out: {v0: 0xdeadbe38}, note: 'bit 29, normal'}
  - {in: {v1: 0x3f8e0000, v2: 0x20000000}, out: {v0: 0xdeadbe39}, note: 'bit 29, normal'}
  - {in: {v1: 0x3f8bffff, v2: 0x40000000}, out: {v0: 0xdeadbe38}, note: 'bit 30, normal'}
  - {in: {v1: 0x3f8c0000, v2: 0x40000000}, out: {v0: 0xdeadbe39}, note: 'bit 30, normal'}
  - {in: {v1: 0x3f87ffff, v2: 0x80000000}, out: {v0: 0xdeadbe38}, note: 'bit 31, normal'}
  - {in: {v1: 0x3f880000, v2: 0x80000000}, out: {v0: 0xdeadbe39}, note: 'bit 31, normal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000001}, out: {v0: 0xdeadbe04}, note: 'bit 0, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000002}, out: {v0: 0xdeadbe04}, note: 'bit 1, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000004}, out: {v0: 0xdeadbe04}, note: 'bit 2, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000008}, out: {v0: 0xdeadbe04}, note: 'bit 3, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000010}, out: {v0: 0xdeadbe04}, note: 'bit 4, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000020}, out: {v0: 0xdeadbe04}, note: 'bit 5, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000040}, out: {v0: 0xdeadbe04}, note: 'bit 6, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000080}, out: {v0: 0xdeadbe04}, note: 'bit 7, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000100}, out: {v0: 0xdeadbe04}, note: 'bit 8, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000200}, out: {v0: 0xdeadbe04}, note: 'bit 9, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000400}, out: {v0: 0xdeadbe04}, note: 'bit 10, subnormal'}
  - {in: {v1: 0x3c1fffff, v2: 0x00000800}, out: {v0: 0xdeadbe04}, note: 'bit 11, subnormal'}
  - {in: {v1: 0x3c1ffffd, v2: 0x00001000}, out: {v0: 0xdeadbe04}, note: 'bit 12, subnormal'}
  - {in: {v1: 0x3c1ffffe, v2: 0x00001000}, out: {v0: 0xdeadbe05}, note: 'bit 12, subnormal'}
  - {in: {v1: 0x3c1ffffb, v2: 0x00002000}, out: {v0: 0xdeadbe04}, note: 'bit 13, subnormal'}
  - {in: {v1: 0x3c1ffffc, v2: 0x00002000}, out: {v0: 0xdeadbe05}, note: 'bit 13, subnormal'}
  - {in: {v1: 0x3c1ffff7, v2: 0x00004000}, out: {v0: 0xdeadbe04}, note: 'bit 14, subnormal'}
  - {in: {v1: 0x3c1ffff8, v2: 0x00004000}, out: {v0: 0xdeadbe05}, note: 'bit 14, subnormal'}
  - {in: {v1: 0x3c1fffef, v2: 0x00008000}, out: {v0: 0xdeadbe04}, note: 'bit 15, subnormal'}
  - {in: {v1: 0x3c1ffff0, v2: 0x00008000}, out: {v0: 0xdeadbe05}, note: 'bit 15, subnormal'}
  - {in: {v1: 0x3c1fffdf, v2: 0x00010000}, out: {v0: 0xdeadbe04}, note: 'bit 16, subnormal'}
  - {in: {v1: 0x3c1fffe0, v2: 0x00010000}, out: {v0: 0xdeadbe05}, note: 'bit 16, subnormal'}
  - {in: {v1: 0x3c1fffbf, v2: 0x00020000}, out: {v0: 0xdeadbe04}, note: 'bit 17, subnormal'}
  - {in: {v1: 0x3c1fffc0, v2: 0x00020000}, out: {v0: 0xdeadbe05}, note: 'bit 17, subnormal'}
  - {in: {v1: 0x3c1fff7f, v2: 0x00040000}, out: {v0: 0xdeadbe04}, note: 'bit 18, subnormal'}
  - {in: {v1: 0x3c1fff80, v2: 0x00040000}, out: {v0: 0xdeadbe05}, note: 'bit 18, subnormal'}
  - {in: {v1: 0x3c1ffeff, v2: 0x00080000}, out: {v0: 0xdeadbe04}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x3c1fff00, v2: 0x00080000}, out: {v0: 0xdeadbe05}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x3c1ffdff, v2: 0x00100000}, out: {v0: 0xdeadbe04}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x3c1ffe00, v2: 0x00100000}, out: {v0: 0xdeadbe05}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x3c1ffbff, v2: 0x00200000}, out: {v0: 0xdeadbe04}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x3c1ffc00, v2: 0x00200000}, out: {v0: 0xdeadbe05}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x3c1ff7ff, v2: 0x00400000}, out: {v0: 0xdeadbe04}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x3c1ff800, v2: 0x00400000}, out: {v0: 0xdeadbe05}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x3c1fefff, v2: 0x00800000}, out: {v0: 0xdeadbe04}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x3c1ff000, v2: 0x00800000}, out: {v0: 0xdeadbe05}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x3c1fdfff, v2: 0x01000000}, out: {v0: 0xdeadbe04}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x3c1fe000, v2: 0x01000000}, out: {v0: 0xdeadbe05}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x3c1fbfff, v2: 0x02000000}, out: {v0: 0xdeadbe04}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x3c1fc000, v2: 0x02000000}, out: {v0: 0xdeadbe05}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x3c1f7fff, v2: 0x04000000}, out: {v0: 0xdeadbe04}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x3c1f8000, v2: 0x04000000}, out: {v0: 0xdeadbe05}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x3c1effff, v2: 0x08000000}, out: {v0: 0xdeadbe04}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x3c1f0000, v2: 0x08000000}, out: {v0: 0xdeadbe05}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x3c1dffff, v2: 0x10000000}, out: {v0: 0xdeadbe04}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x3c1e0000, v2: 0x10000000}, out: {v0: 0xdeadbe05}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x3c1bffff, v2: 0x20000000}, out: {v0: 0xdeadbe04}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x3c1c0000, v2: 0x20000000}, out: {v0: 0xdeadbe05}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x3c17ffff, v2: 0x40000000}, out: {v0: 0xdeadbe04}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x3c180000, v2: 0x40000000}, out: {v0: 0xdeadbe05}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x3c0fffff, v2: 0x80000000}, out: {v0: 0xdeadbe04}, note: 'bit 31, subnormal'}
  - {in: {v1: 0x3c100000, v2: 0x80000000}, out: {v0: 0xdeadbe05}, note: 'bit 31, subnormal'}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbeff}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbeff}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbec5}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe80}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbeff}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbeff}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, -v3
  code: 00 00 37 d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbebd}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000000bd}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffffbd}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123456bd}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808080bd}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7fbd}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v0, v2, v3
  code: 00 00 37 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xc05333bd}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 37 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbdef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000bd00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffbdff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234bd78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080bd80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fbd7f}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v0, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 37 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xc053bd33}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 37 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdebdbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00bd0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffbdffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12bd5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80bd8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7fbd7f7f}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v0, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 37 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xc0bd3333}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 37 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbdadbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbd000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbdffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbd345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbd808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbd7f7f7f}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v0, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 37 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbd533333}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, s8, v2, v3
  code: 00 00 37 d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, -4.0, v2, v3
  code: 00 00 37 d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbec0}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, s8, v3
  code: 00 00 37 d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, -4.0, v3
  code: 00 00 37 d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, s8
  code: 00 00 37 d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, -4.0
  code: 00 00 37 d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xdeadbeb5}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0x3bc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc00001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  code: 00 00 37 d2 01 05 0e 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0x00000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0xdeadbe00]
  - [0x00000c3a, 0xdeadbe01]
  - [0x00002c3a, 0xdeadbe02]
  - [0x00004c3a, 0xdeadbe03]
  - [0x00006c3a, 0xdeadbe04]
  - [0x00008c3a, 0xdeadbe05]
  - [0x0000ac3a, 0xdeadbe06]
  - [0x0000cc3a, 0xdeadbe07]
  - [0x0000ec3a, 0xdeadbe08]
  - [0x00010c3a, 0xdeadbe09]
  - [0x00012c3a, 0xdeadbe0a]
  - [0x00014c3a, 0xdeadbe0b]
  - [0x00016c3a, 0xdeadbe0c]
  - [0x00018c3a, 0xdeadbe0d]
  - [0x0001ac3a, 0xdeadbe0e]
  - [0x0001cc3a, 0xdeadbe0f]
  - [0x0001ec3a, 0xdeadbe10]
  - [0x00021873, 0xdeadbe11]
  - [0x00025873, 0xdeadbe12]
  - [0x00029873, 0xdeadbe13]
  - [0x0002d873, 0xdeadbe14]
  - [0x00031873, 0xdeadbe15]
  - [0x00035873, 0xdeadbe16]
  - [0x00039873, 0xdeadbe17]
  - [0x0003d873, 0xdeadbe18]
  - [0x000430e5, 0xdeadbe19]
  - [0x0004b0e5, 0xdeadbe1a]
  - [0x000530e5, 0xdeadbe1b]
  - [0x0005b0e5, 0xdeadbe1c]
  - [0x000630e5, 0xdeadbe1d]
  - [0x0006b0e5, 0xdeadbe1e]
  - [0x000730e5, 0xdeadbe1f]
  - [0x0007b0e5, 0xdeadbe20]
  - [0x000861c9, 0xdeadbe21]
  - [0x000961c9, 0xdeadbe22]
  - [0x000a61c9, 0xdeadbe23]
  - [0x000b61c9, 0xdeadbe24]
  - [0x000c61c9, 0xdeadbe25]
  - [0x000d61c9, 0xdeadbe26]
  - [0x000e61c9, 0xdeadbe27]
  - [0x000f61c9, 0xdeadbe28]
  - [0x0010c392, 0xdeadbe29]
  - [0x0012c392, 0xdeadbe2a]
  - [0x0014c392, 0xdeadbe2b]
  - [0x0016c392, 0xdeadbe2c]
  - [0x0018c392, 0xdeadbe2d]
  - [0x001ac392, 0xdeadbe2e]
  - [0x001cc392, 0xdeadbe2f]
  - [0x001ec392, 0xdeadbe30]
  - [0x00218723, 0xdeadbe31]
  - [0x00258723, 0xdeadbe32]
  - [0x00298723, 0xdeadbe33]
  - [0x002d8723, 0xdeadbe34]
  - [0x00318723, 0xdeadbe35]
  - [0x00358723, 0xdeadbe36]
  - [0x00398723, 0xdeadbe37]
  - [0x003d8723, 0xdeadbe38]
  - [0x00430e45, 0xdeadbe39]
  - [0x004b0e45, 0xdeadbe3a]
  - [0x00530e45, 0xdeadbe3b]
  - [0x005b0e45, 0xdeadbe3c]
  - [0x00630e45, 0xdeadbe3d]
  - [0x006b0e45, 0xdeadbe3e]
  - [0x00730e45, 0xdeadbe3f]
  - [0x007b0e45, 0xdeadbe40]
  - [0x00861c89, 0xdeadbe41]
  - [0x00961c89, 0xdeadbe42]
  - [0x00a61c89, 0xdeadbe43]
  - [0x00b61c89, 0xdeadbe44]
  - [0x00c61c89, 0xdeadbe45]
  - [0x00d61c89, 0xdeadbe46]
  - [0x00e61c89, 0xdeadbe47]
  - [0x00f61c89, 0xdeadbe48]
  - [0x01061c89, 0xdeadbe49]
  - [0x01161c89, 0xdeadbe4a]
  - [0x01261c89, 0xdeadbe4b]
  - [0x01361c89, 0xdeadbe4c]
  - [0x01461c89, 0xdeadbe4d]
  - [0x01561c89, 0xdeadbe4e]
  - [0x01661c89, 0xdeadbe4f]
  - [0x01761c89, 0xdeadbe50]
  - [0x01861c89, 0xdeadbe51]
  - [0x01961c89, 0xdeadbe52]
  - [0x01a61c89, 0xdeadbe53]
  - [0x01b61c89, 0xdeadbe54]
  - [0x01c61c89, 0xdeadbe55]
  - [0x01d61c89, 0xdeadbe56]
  - [0x01e61c89, 0xdeadbe57]
  - [0x01f61c89, 0xdeadbe58]
  - [0x02061c89, 0xdeadbe59]
  - [0x02161c89, 0xdeadbe5a]
  - [0x02261c89, 0xdeadbe5b]
  - [0x02361c89, 0xdeadbe5c]
  - [0x02461c89, 0xdeadbe5d]
  - [0x02561c89, 0xdeadbe5e]
  - [0x02661c89, 0xdeadbe5f]
  - [0x02761c89, 0xdeadbe60]
  - [0x02861c89, 0xdeadbe61]
  - [0x02961c89, 0xdeadbe62]
  - [0x02a61c89, 0xdeadbe63]
  - [0x02b61c89, 0xdeadbe64]
  - [0x02c61c89, 0xdeadbe65]
  - [0x02d61c89, 0xdeadbe66]
  - [0x02e61c89, 0xdeadbe67]
  - [0x02f61c89, 0xdeadbe68]
  - [0x03061c89, 0xdeadbe69]
  - [0x03161c89, 0xdeadbe6a]
  - [0x03261c89, 0xdeadbe6b]
  - [0x03361c89, 0xdeadbe6c]
  - [0x03461c89, 0xdeadbe6d]
  - [0x03561c89, 0xdeadbe6e]
  - [0x03661c89, 0xdeadbe6f]
  - [0x03761c89, 0xdeadbe70]
  - [0x03861c89, 0xdeadbe71]
  - [0x03961c89, 0xdeadbe72]
  - [0x03a61c89, 0xdeadbe73]
  - [0x03b61c89, 0xdeadbe74]
  - [0x03c61c89, 0xdeadbe75]
  - [0x03d61c89, 0xdeadbe76]
  - [0x03e61c89, 0xdeadbe77]
  - [0x03f61c89, 0xdeadbe78]
  - [0x04061c89, 0xdeadbe79]
  - [0x04161c89, 0xdeadbe7a]
  - [0x04261c89, 0xdeadbe7b]
  - [0x04361c89, 0xdeadbe7c]
  - [0x04461c89, 0xdeadbe7d]
  - [0x04561c89, 0xdeadbe7e]
  - [0x04661c89, 0xdeadbe7f]
  - [0x7f800001, 0xdeadbeff]
  - [0x80000000, 0xdeadbe80]
  - [0x80000c3a, 0xdeadbe81]
  - [0x80002c3a, 0xdeadbe82]
  - [0x80004c3a, 0xdeadbe83]
  - [0x80006c3a, 0xdeadbe84]
  - [0x80008c3a, 0xdeadbe85]
  - [0x8000ac3a, 0xdeadbe86]
  - [0x8000cc3a, 0xdeadbe87]
  - [0x8000ec3a, 0xdeadbe88]
  - [0x80010c3a, 0xdeadbe89]
  - [0x80012c3a, 0xdeadbe8a]
  - [0x80014c3a, 0xdeadbe8b]
  - [0x80016c3a, 0xdeadbe8c]
  - [0x80018c3a, 0xdeadbe8d]
  - [0x8001ac3a, 0xdeadbe8e]
  - [0x8001cc3a, 0xdeadbe8f]
  - [0x8001ec3a, 0xdeadbe90]
  - [0x80021873, 0xdeadbe91]
  - [0x80025873, 0xdeadbe92]
  - [0x80029873, 0xdeadbe93]
  - [0x8002d873, 0xdeadbe94]
  - [0x80031873, 0xdeadbe95]
  - [0x80035873, 0xdeadbe96]
  - [0x80039873, 0xdeadbe97]
  - [0x8003d873, 0xdeadbe98]
  - [0x800430e5, 0xdeadbe99]
  - [0x8004b0e5, 0xdeadbe9a]
  - [0x800530e5, 0xdeadbe9b]
  - [0x8005b0e5, 0xdeadbe9c]
  - [0x800630e5, 0xdeadbe9d]
  - [0x8006b0e5, 0xdeadbe9e]
  - [0x800730e5, 0xdeadbe9f]
  - [0x8007b0e5, 0xdeadbea0]
  - [0x800861c9, 0xdeadbea1]
  - [0x800961c9, 0xdeadbea2]
  - [0x800a61c9, 0xdeadbea3]
  - [0x800b61c9, 0xdeadbea4]
  - [0x800c61c9, 0xdeadbea5]
  - [0x800d61c9, 0xdeadbea6]
  - [0x800e61c9, 0xdeadbea7]
  - [0x800f61c9, 0xdeadbea8]
  - [0x8010c392, 0xdeadbea9]
  - [0x8012c392, 0xdeadbeaa]
  - [0x8014c392, 0xdeadbeab]
  - [0x8016c392, 0xdeadbeac]
  - [0x8018c392, 0xdeadbead]
  - [0x801ac392, 0xdeadbeae]
  - [0x801cc392, 0xdeadbeaf]
  - [0x801ec392, 0xdeadbeb0]
  - [0x80218723, 0xdeadbeb1]
  - [0x80258723, 0xdeadbeb2]
  - [0x80298723, 0xdeadbeb3]
  - [0x802d8723, 0xdeadbeb4]
  - [0x80318723, 0xdeadbeb5]
  - [0x80358723, 0xdeadbeb6]
  - [0x80398723, 0xdeadbeb7]
  - [0x803d8723, 0xdeadbeb8]
  - [0x80430e45, 0xdeadbeb9]
  - [0x804b0e45, 0xdeadbeba]
  - [0x80530e45, 0xdeadbebb]
  - [0x805b0e45, 0xdeadbebc]
  - [0x80630e45, 0xdeadbebd]
  - [0x806b0e45, 0xdeadbebe]
  - [0x80730e45, 0xdeadbebf]
  - [0x807b0e45, 0xdeadbec0]
  - [0x80861c89, 0xdeadbec1]
  - [0x80961c89, 0xdeadbec2]
  - [0x80a61c89, 0xdeadbec3]
  - [0x80b61c89, 0xdeadbec4]
  - [0x80c61c89, 0xdeadbec5]
  - [0x80d61c89, 0xdeadbec6]
  - [0x80e61c89, 0xdeadbec7]
  - [0x80f61c89, 0xdeadbec8]
  - [0x81061c89, 0xdeadbec9]
  - [0x81161c89, 0xdeadbeca]
  - [0x81261c89, 0xdeadbecb]
  - [0x81361c89, 0xdeadbecc]
  - [0x81461c89, 0xdeadbecd]
  - [0x81561c89, 0xdeadbece]
  - [0x81661c89, 0xdeadbecf]
  - [0x81761c89, 0xdeadbed0]
  - [0x81861c89, 0xdeadbed1]
  - [0x81961c89, 0xdeadbed2]
  - [0x81a61c89, 0xdeadbed3]
  - [0x81b61c89, 0xdeadbed4]
  - [0x81c61c89, 0xdeadbed5]
  - [0x81d61c89, 0xdeadbed6]
  - [0x81e61c89, 0xdeadbed7]
  - [0x81f61c89, 0xdeadbed8]
  - [0x82061c89, 0xdeadbed9]
  - [0x82161c89, 0xdeadbeda]
  - [0x82261c89, 0xdeadbedb]
  - [0x82361c89, 0xdeadbedc]
  - [0x82461c89, 0xdeadbedd]
  - [0x82561c89, 0xdeadbede]
  - [0x82661c89, 0xdeadbedf]
  - [0x82761c89, 0xdeadbee0]
  - [0x82861c89, 0xdeadbee1]
  - [0x82961c89, 0xdeadbee2]
  - [0x82a61c89, 0xdeadbee3]
  - [0x82b61c89, 0xdeadbee4]
  - [0x82c61c89, 0xdeadbee5]
  - [0x82d61c89, 0xdeadbee6]
  - [0x82e61c89, 0xdeadbee7]
  - [0x82f61c89, 0xdeadbee8]
  - [0x83061c89, 0xdeadbee9]
  - [0x83161c89, 0xdeadbeea]
  - [0x83261c89, 0xdeadbeeb]
  - [0x83361c89, 0xdeadbeec]
  - [0x83461c89, 0xdeadbeed]
  - [0x83561c89, 0xdeadbeee]
  - [0x83661c89, 0xdeadbeef]
  - [0x83761c89, 0xdeadbef0]
  - [0x83861c89, 0xdeadbef1]
  - [0x83961c89, 0xdeadbef2]
  - [0x83a61c89, 0xdeadbef3]
  - [0x83b61c89, 0xdeadbef4]
  - [0x83c61c89, 0xdeadbef5]
  - [0x83d61c89, 0xdeadbef6]
  - [0x83e61c89, 0xdeadbef7]
  - [0x83f61c89, 0xdeadbef8]
  - [0x84061c89, 0xdeadbef9]
  - [0x84161c89, 0xdeadbefa]
  - [0x84261c89, 0xdeadbefb]
  - [0x84361c89, 0xdeadbefc]
  - [0x84461c89, 0xdeadbefd]
  - [0x84561c89, 0xdeadbefe]
  - [0x84661c89, 0xdeadbeff]
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 37 d2 01 05 0e 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0x00000000, v2: 0x243f6a88, v3: 0x7f000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0x00000000]
  - [0x7a5bc0a0, 0x00000100]
  - [0x7aede050, 0x00000200]
  - [0x7b36f028, 0x00000300]
  - [0x7b76f028, 0x00000400]
  - [0x7b9b7814, 0x00000500]
  - [0x7bbb7814, 0x00000600]
  - [0x7bdb7814, 0x00000700]
  - [0x7bfb7814, 0x00000800]
  - [0x7c0dbc0a, 0x00000900]
  - [0x7c1dbc0a, 0x00000a00]
  - [0x7c2dbc0a, 0x00000b00]
  - [0x7c3dbc0a, 0x00000c00]
  - [0x7c4dbc0a, 0x00000d00]
  - [0x7c5dbc0a, 0x00000e00]
  - [0x7c6dbc0a, 0x00000f00]
  - [0x7c7dbc0a, 0x00001000]
  - [0x7c8dbc0a, 0x00001100]
  - [0x7c9dbc0a, 0x00001200]
  - [0x7cadbc0a, 0x00001300]
  - [0x7cbdbc0a, 0x00001400]
  - [0x7ccdbc0a, 0x00001500]
  - [0x7cddbc0a, 0x00001600]
  - [0x7cedbc0a, 0x00001700]
  - [0x7cfdbc0a, 0x00001800]
  - [0x7d0dbc0a, 0x00001900]
  - [0x7d1dbc0a, 0x00001a00]
  - [0x7d2dbc0a, 0x00001b00]
  - [0x7d3dbc0a, 0x00001c00]
  - [0x7d4dbc0a, 0x00001d00]
  - [0x7d5dbc0a, 0x00001e00]
  - [0x7d6dbc0a, 0x00001f00]
  - [0x7d7dbc0a, 0x00002000]
  - [0x7d8dbc0a, 0x00002100]
  - [0x7d9dbc0a, 0x00002200]
  - [0x7dadbc0a, 0x00002300]
  - [0x7dbdbc0a, 0x00002400]
  - [0x7dcdbc0a, 0x00002500]
  - [0x7dddbc0a, 0x00002600]
  - [0x7dedbc0a, 0x00002700]
  - [0x7dfdbc0a, 0x00002800]
  - [0x7e0dbc0a, 0x00002900]
  - [0x7e1dbc0a, 0x00002a00]
  - [0x7e2dbc0a, 0x00002b00]
  - [0x7e3dbc0a, 0x00002c00]
  - [0x7e4dbc0a, 0x00002d00]
  - [0x7e5dbc0a, 0x00002e00]
  - [0x7e6dbc0a, 0x00002f00]
  - [0x7e7dbc0a, 0x00003000]
  - [0x7e8dbc0a, 0x00003100]
  - [0x7e9dbc0a, 0x00003200]
  - [0x7eadbc0a, 0x00003300]
  - [0x7ebdbc0a, 0x00003400]
  - [0x7ecdbc0a, 0x00003500]
  - [0x7eddbc0a, 0x00003600]
  - [0x7eedbc0a, 0x00003700]
  - [0x7efdbc0a, 0x00003800]
  - [0x7f0dbc0a, 0x00003900]
  - [0x7f1dbc0a, 0x00003a00]
  - [0x7f2dbc0a, 0x00003b00]
  - [0x7f3dbc0a, 0x00003c00]
  - [0x7f4dbc0a, 0x00003d00]
  - [0x7f5dbc0a, 0x00003e00]
  - [0x7f6dbc0a, 0x00003f00]
  - [0x7f7dbc0a, 0x00004000]
  - [0x7f800000, 0x00007f00]
  - [0x7f800001, 0x0000ff00]
  - [0x80000000, 0x00008000]
  - [0xfa5bc0a0, 0x00008100]
  - [0xfaede050, 0x00008200]
  - [0xfb36f028, 0x00008300]
  - [0xfb76f028, 0x00008400]
  - [0xfb9b7814, 0x00008500]
  - [0xfbbb7814, 0x00008600]
  - [0xfbdb7814, 0x00008700]
  - [0xfbfb7814, 0x00008800]
  - [0xfc0dbc0a, 0x00008900]
  - [0xfc1dbc0a, 0x00008a00]
  - [0xfc2dbc0a, 0x00008b00]
  - [0xfc3dbc0a, 0x00008c00]
  - [0xfc4dbc0a, 0x00008d00]
  - [0xfc5dbc0a, 0x00008e00]
  - [0xfc6dbc0a, 0x00008f00]
  - [0xfc7dbc0a, 0x00009000]
  - [0xfc8dbc0a, 0x00009100]
  - [0xfc9dbc0a, 0x00009200]
  - [0xfcadbc0a, 0x00009300]
  - [0xfcbdbc0a, 0x00009400]
  - [0xfccdbc0a, 0x00009500]
  - [0xfcddbc0a, 0x00009600]
  - [0xfcedbc0a, 0x00009700]
  - [0xfcfdbc0a, 0x00009800]
  - [0xfd0dbc0a, 0x00009900]
  - [0xfd1dbc0a, 0x00009a00]
  - [0xfd2dbc0a, 0x00009b00]
  - [0xfd3dbc0a, 0x00009c00]
  - [0xfd4dbc0a, 0x00009d00]
  - [0xfd5dbc0a, 0x00009e00]
  - [0xfd6dbc0a, 0x00009f00]
  - [0xfd7dbc0a, 0x0000a000]
  - [0xfd8dbc0a, 0x0000a100]
  - [0xfd9dbc0a, 0x0000a200]
  - [0xfdadbc0a, 0x0000a300]
  - [0xfdbdbc0a, 0x0000a400]
  - [0xfdcdbc0a, 0x0000a500]
  - [0xfdddbc0a, 0x0000a600]
  - [0xfdedbc0a, 0x0000a700]
  - [0xfdfdbc0a, 0x0000a800]
  - [0xfe0dbc0a, 0x0000a900]
  - [0xfe1dbc0a, 0x0000aa00]
  - [0xfe2dbc0a, 0x0000ab00]
  - [0xfe3dbc0a, 0x0000ac00]
  - [0xfe4dbc0a, 0x0000ad00]
  - [0xfe5dbc0a, 0x0000ae00]
  - [0xfe6dbc0a, 0x0000af00]
  - [0xfe7dbc0a, 0x0000b000]
  - [0xfe8dbc0a, 0x0000b100]
  - [0xfe9dbc0a, 0x0000b200]
  - [0xfeadbc0a, 0x0000b300]
  - [0xfebdbc0a, 0x0000b400]
  - [0xfecdbc0a, 0x0000b500]
  - [0xfeddbc0a, 0x0000b600]
  - [0xfeedbc0a, 0x0000b700]
  - [0xfefdbc0a, 0x0000b800]
  - [0xff0dbc0a, 0x0000b900]
  - [0xff1dbc0a, 0x0000ba00]
  - [0xff2dbc0a, 0x0000bb00]
  - [0xff3dbc0a, 0x0000bc00]
  - [0xff4dbc0a, 0x0000bd00]
  - [0xff5dbc0a, 0x0000be00]
  - [0xff6dbc0a, 0x0000bf00]
  - [0xff7dbc0a, 0x0000c000]
  - [0xff800000, 0x0000ff00]
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 37 d2 01 05 0e 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0xffffffff, v2: 0x6a09e667, v3: 0x41000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0xff00ffff]
  - [0x3c15f620, 0xff01ffff]
  - [0x3ccafb10, 0xff02ffff]
  - [0x3d257d88, 0xff03ffff]
  - [0x3d657d88, 0xff04ffff]
  - [0x3d92bec4, 0xff05ffff]
  - [0x3db2bec4, 0xff06ffff]
  - [0x3dd2bec4, 0xff07ffff]
  - [0x3df2bec4, 0xff08ffff]
  - [0x3e095f62, 0xff09ffff]
  - [0x3e195f62, 0xff0affff]
  - [0x3e295f62, 0xff0bffff]
  - [0x3e395f62, 0xff0cffff]
  - [0x3e495f62, 0xff0dffff]
  - [0x3e595f62, 0xff0effff]
  - [0x3e695f62, 0xff0fffff]
  - [0x3e795f62, 0xff10ffff]
  - [0x3e895f62, 0xff11ffff]
  - [0x3e995f62, 0xff12ffff]
  - [0x3ea95f62, 0xff13ffff]
  - [0x3eb95f62, 0xff14ffff]
  - [0x3ec95f62, 0xff15ffff]
  - [0x3ed95f62, 0xff16ffff]
  - [0x3ee95f62, 0xff17ffff]
  - [0x3ef95f62, 0xff18ffff]
  - [0x3f095f62, 0xff19ffff]
  - [0x3f195f62, 0xff1affff]
  - [0x3f295f62, 0xff1bffff]
  - [0x3f395f62, 0xff1cffff]
  - [0x3f495f62, 0xff1dffff]
  - [0x3f595f62, 0xff1effff]
  - [0x3f695f62, 0xff1fffff]
  - [0x3f795f62, 0xff20ffff]
  - [0x3f895f62, 0xff21ffff]
  - [0x3f995f62, 0xff22ffff]
  - [0x3fa95f62, 0xff23ffff]
  - [0x3fb95f62, 0xff24ffff]
  - [0x3fc95f62, 0xff25ffff]
  - [0x3fd95f62, 0xff26ffff]
  - [0x3fe95f62, 0xff27ffff]
  - [0x3ff95f62, 0xff28ffff]
  - [0x40095f62, 0xff29ffff]
  - [0x40195f62, 0xff2affff]
  - [0x40295f62, 0xff2bffff]
  - [0x40395f62, 0xff2cffff]
  - [0x40495f62, 0xff2dffff]
  - [0x40595f62, 0xff2effff]
  - [0x40695f62, 0xff2fffff]
  - [0x40795f62, 0xff30ffff]
  - [0x40895f62, 0xff31ffff]
  - [0x40995f62, 0xff32ffff]
  - [0x40a95f62, 0xff33ffff]
  - [0x40b95f62, 0xff34ffff]
  - [0x40c95f62, 0xff35ffff]
  - [0x40d95f62, 0xff36ffff]
  - [0x40e95f62, 0xff37ffff]
  - [0x40f95f62, 0xff38ffff]
  - [0x41095f62, 0xff39ffff]
  - [0x41195f62, 0xff3affff]
  - [0x41295f62, 0xff3bffff]
  - [0x41395f62, 0xff3cffff]
  - [0x41495f62, 0xff3dffff]
  - [0x41595f62, 0xff3effff]
  - [0x41695f62, 0xff3fffff]
  - [0x41795f62, 0xff40ffff]
  - [0x41895f62, 0xff41ffff]
  - [0x41995f62, 0xff42ffff]
  - [0x41a95f62, 0xff43ffff]
  - [0x41b95f62, 0xff44ffff]
  - [0x41c95f62, 0xff45ffff]
  - [0x41d95f62, 0xff46ffff]
  - [0x41e95f62, 0xff47ffff]
  - [0x41f95f62, 0xff48ffff]
  - [0x42095f62, 0xff49ffff]
  - [0x42195f62, 0xff4affff]
  - [0x42295f62, 0xff4bffff]
  - [0x42395f62, 0xff4cffff]
  - [0x42495f62, 0xff4dffff]
  - [0x42595f62, 0xff4effff]
  - [0x42695f62, 0xff4fffff]
  - [0x42795f62, 0xff50ffff]
  - [0x42895f62, 0xff51ffff]
  - [0x42995f62, 0xff52ffff]
  - [0x42a95f62, 0xff53ffff]
  - [0x42b95f62, 0xff54ffff]
  - [0x42c95f62, 0xff55ffff]
  - [0x42d95f62, 0xff56ffff]
  - [0x42e95f62, 0xff57ffff]
  - [0x42f95f62, 0xff58ffff]
  - [0x43095f62, 0xff59ffff]
  - [0x43195f62, 0xff5affff]
  - [0x43295f62, 0xff5bffff]
  - [0x43395f62, 0xff5cffff]
  - [0x43495f62, 0xff5dffff]
  - [0x43595f62, 0xff5effff]
  - [0x43695f62, 0xff5fffff]
  - [0x43795f62, 0xff60ffff]
  - [0x43895f62, 0xff61ffff]
  - [0x43995f62, 0xff62ffff]
  - [0x43a95f62, 0xff63ffff]
  - [0x43b95f62, 0xff64ffff]
  - [0x43c95f62, 0xff65ffff]
  - [0x43d95f62, 0xff66ffff]
  - [0x43e95f62, 0xff67ffff]
  - [0x43f95f62, 0xff68ffff]
  - [0x44095f62, 0xff69ffff]
  - [0x44195f62, 0xff6affff]
  - [0x44295f62, 0xff6bffff]
  - [0x44395f62, 0xff6cffff]
  - [0x44495f62, 0xff6dffff]
  - [0x44595f62, 0xff6effff]
  - [0x44695f62, 0xff6fffff]
  - [0x44795f62, 0xff70ffff]
  - [0x44895f62, 0xff71ffff]
  - [0x44995f62, 0xff72ffff]
  - [0x44a95f62, 0xff73ffff]
  - [0x44b95f62, 0xff74ffff]
  - [0x44c95f62, 0xff75ffff]
  - [0x44d95f62, 0xff76ffff]
  - [0x44e95f62, 0xff77ffff]
  - [0x44f95f62, 0xff78ffff]
  - [0x45095f62, 0xff79ffff]
  - [0x45195f62, 0xff7affff]
  - [0x45295f62, 0xff7bffff]
  - [0x45395f62, 0xff7cffff]
  - [0x45495f62, 0xff7dffff]
  - [0x45595f62, 0xff7effff]
  - [0x7f800001, 0xffffffff]
  - [0x80000000, 0xff80ffff]
  - [0xbc15f620, 0xff81ffff]
  - [0xbccafb10, 0xff82ffff]
  - [0xbd257d88, 0xff83ffff]
  - [0xbd657d88, 0xff84ffff]
  - [0xbd92bec4, 0xff85ffff]
  - [0xbdb2bec4, 0xff86ffff]
  - [0xbdd2bec4, 0xff87ffff]
  - [0xbdf2bec4, 0xff88ffff]
  - [0xbe095f62, 0xff89ffff]
  - [0xbe195f62, 0xff8affff]
  - [0xbe295f62, 0xff8bffff]
  - [0xbe395f62, 0xff8cffff]
  - [0xbe495f62, 0xff8dffff]
  - [0xbe595f62, 0xff8effff]
  - [0xbe695f62, 0xff8fffff]
  - [0xbe795f62, 0xff90ffff]
  - [0xbe895f62, 0xff91ffff]
  - [0xbe995f62, 0xff92ffff]
  - [0xbea95f62, 0xff93ffff]
  - [0xbeb95f62, 0xff94ffff]
  - [0xbec95f62, 0xff95ffff]
  - [0xbed95f62, 0xff96ffff]
  - [0xbee95f62, 0xff97ffff]
  - [0xbef95f62, 0xff98ffff]
  - [0xbf095f62, 0xff99ffff]
  - [0xbf195f62, 0xff9affff]
  - [0xbf295f62, 0xff9bffff]
  - [0xbf395f62, 0xff9cffff]
  - [0xbf495f62, 0xff9dffff]
  - [0xbf595f62, 0xff9effff]
  - [0xbf695f62, 0xff9fffff]
  - [0xbf795f62, 0xffa0ffff]
  - [0xbf895f62, 0xffa1ffff]
  - [0xbf995f62, 0xffa2ffff]
  - [0xbfa95f62, 0xffa3ffff]
  - [0xbfb95f62, 0xffa4ffff]
  - [0xbfc95f62, 0xffa5ffff]
  - [0xbfd95f62, 0xffa6ffff]
  - [0xbfe95f62, 0xffa7ffff]
  - [0xbff95f62, 0xffa8ffff]
  - [0xc0095f62, 0xffa9ffff]
  - [0xc0195f62, 0xffaaffff]
  - [0xc0295f62, 0xffabffff]
  - [0xc0395f62, 0xffacffff]
  - [0xc0495f62, 0xffadffff]
  - [0xc0595f62, 0xffaeffff]
  - [0xc0695f62, 0xffafffff]
  - [0xc0795f62, 0xffb0ffff]
  - [0xc0895f62, 0xffb1ffff]
  - [0xc0995f62, 0xffb2ffff]
  - [0xc0a95f62, 0xffb3ffff]
  - [0xc0b95f62, 0xffb4ffff]
  - [0xc0c95f62, 0xffb5ffff]
  - [0xc0d95f62, 0xffb6ffff]
  - [0xc0e95f62, 0xffb7ffff]
  - [0xc0f95f62, 0xffb8ffff]
  - [0xc1095f62, 0xffb9ffff]
  - [0xc1195f62, 0xffbaffff]
  - [0xc1295f62, 0xffbbffff]
  - [0xc1395f62, 0xffbcffff]
  - [0xc1495f62, 0xffbdffff]
  - [0xc1595f62, 0xffbeffff]
  - [0xc1695f62, 0xffbfffff]
  - [0xc1795f62, 0xffc0ffff]
  - [0xc1895f62, 0xffc1ffff]
  - [0xc1995f62, 0xffc2ffff]
  - [0xc1a95f62, 0xffc3ffff]
  - [0xc1b95f62, 0xffc4ffff]
  - [0xc1c95f62, 0xffc5ffff]
  - [0xc1d95f62, 0xffc6ffff]
  - [0xc1e95f62, 0xffc7ffff]
  - [0xc1f95f62, 0xffc8ffff]
  - [0xc2095f62, 0xffc9ffff]
  - [0xc2195f62, 0xffcaffff]
  - [0xc2295f62, 0xffcbffff]
  - [0xc2395f62, 0xffccffff]
  - [0xc2495f62, 0xffcdffff]
  - [0xc2595f62, 0xffceffff]
  - [0xc2695f62, 0xffcfffff]
  - [0xc2795f62, 0xffd0ffff]
  - [0xc2895f62, 0xffd1ffff]
  - [0xc2995f62, 0xffd2ffff]
  - [0xc2a95f62, 0xffd3ffff]
  - [0xc2b95f62, 0xffd4ffff]
  - [0xc2c95f62, 0xffd5ffff]
  - [0xc2d95f62, 0xffd6ffff]
  - [0xc2e95f62, 0xffd7ffff]
  - [0xc2f95f62, 0xffd8ffff]
  - [0xc3095f62, 0xffd9ffff]
  - [0xc3195f62, 0xffdaffff]
  - [0xc3295f62, 0xffdbffff]
  - [0xc3395f62, 0xffdcffff]
  - [0xc3495f62, 0xffddffff]
  - [0xc3595f62, 0xffdeffff]
  - [0xc3695f62, 0xffdfffff]
  - [0xc3795f62, 0xffe0ffff]
  - [0xc3895f62, 0xffe1ffff]
  - [0xc3995f62, 0xffe2ffff]
  - [0xc3a95f62, 0xffe3ffff]
  - [0xc3b95f62, 0xffe4ffff]
  - [0xc3c95f62, 0xffe5ffff]
  - [0xc3d95f62, 0xffe6ffff]
  - [0xc3e95f62, 0xffe7ffff]
  - [0xc3f95f62, 0xffe8ffff]
  - [0xc4095f62, 0xffe9ffff]
  - [0xc4195f62, 0xffeaffff]
  - [0xc4295f62, 0xffebffff]
  - [0xc4395f62, 0xffecffff]
  - [0xc4495f62, 0xffedffff]
  - [0xc4595f62, 0xffeeffff]
  - [0xc4695f62, 0xffefffff]
  - [0xc4795f62, 0xfff0ffff]
  - [0xc4895f62, 0xfff1ffff]
  - [0xc4995f62, 0xfff2ffff]
  - [0xc4a95f62, 0xfff3ffff]
  - [0xc4b95f62, 0xfff4ffff]
  - [0xc4c95f62, 0xfff5ffff]
  - [0xc4d95f62, 0xfff6ffff]
  - [0xc4e95f62, 0xfff7ffff]
  - [0xc4f95f62, 0xfff8ffff]
  - [0xc5095f62, 0xfff9ffff]
  - [0xc5195f62, 0xfffaffff]
  - [0xc5295f62, 0xfffbffff]
  - [0xc5395f62, 0xfffcffff]
  - [0xc5495f62, 0xfffdffff]
  - [0xc5595f62, 0xfffeffff]
  - [0xff800001, 0xffffffff]
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 37 d2 01 05 0e 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0x12345678, v2: 0xd1b54a32, v3: 0x32000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0x00345678]
  - [0x2c392b00, 0x01345678]
  - [0x2d972560, 0x02345678]
  - [0x2e0b92b0, 0x03345678]
  - [0x2e4b92b0, 0x04345678]
  - [0x2e85c958, 0x05345678]
  - [0x2ea5c958, 0x06345678]
  - [0x2ec5c958, 0x07345678]
  - [0x2ee5c958, 0x08345678]
  - [0x2f02e4ac, 0x09345678]
  - [0x2f12e4ac, 0x0a345678]
  - [0x2f22e4ac, 0x0b345678]
  - [0x2f32e4ac, 0x0c345678]
  - [0x2f42e4ac, 0x0d345678]
  - [0x2f52e4ac, 0x0e345678]
  - [0x2f62e4ac, 0x0f345678]
  - [0x2f72e4ac, 0x10345678]
  - [0x2f82e4ac, 0x11345678]
  - [0x2f92e4ac, 0x12345678]
  - [0x2fa2e4ac, 0x13345678]
  - [0x2fb2e4ac, 0x14345678]
  - [0x2fc2e4ac, 0x15345678]
  - [0x2fd2e4ac, 0x16345678]
  - [0x2fe2e4ac, 0x17345678]
  - [0x2ff2e4ac, 0x18345678]
  - [0x3002e4ac, 0x19345678]
  - [0x3012e4ac, 0x1a345678]
  - [0x3022e4ac, 0x1b345678]
  - [0x3032e4ac, 0x1c345678]
  - [0x3042e4ac, 0x1d345678]
  - [0x3052e4ac, 0x1e345678]
  - [0x3062e4ac, 0x1f345678]
  - [0x3072e4ac, 0x20345678]
  - [0x3082e4ac, 0x21345678]
  - [0x3092e4ac, 0x22345678]
  - [0x30a2e4ac, 0x23345678]
  - [0x30b2e4ac, 0x24345678]
  - [0x30c2e4ac, 0x25345678]
  - [0x30d2e4ac, 0x26345678]
  - [0x30e2e4ac, 0x27345678]
  - [0x30f2e4ac, 0x28345678]
  - [0x3102e4ac, 0x29345678]
  - [0x3112e4ac, 0x2a345678]
  - [0x3122e4ac, 0x2b345678]
  - [0x3132e4ac, 0x2c345678]
  - [0x3142e4ac, 0x2d345678]
  - [0x3152e4ac, 0x2e345678]
  - [0x3162e4ac, 0x2f345678]
  - [0x3172e4ac, 0x30345678]
  - [0x3182e4ac, 0x31345678]
  - [0x3192e4ac, 0x32345678]
  - [0x31a2e4ac, 0x33345678]
  - [0x31b2e4ac, 0x34345678]
  - [0x31c2e4ac, 0x35345678]
  - [0x31d2e4ac, 0x36345678]
  - [0x31e2e4ac, 0x37345678]
  - [0x31f2e4ac, 0x38345678]
  - [0x3202e4ac, 0x39345678]
  - [0x3212e4ac, 0x3a345678]
  - [0x3222e4ac, 0x3b345678]
  - [0x3232e4ac, 0x3c345678]
  - [0x3242e4ac, 0x3d345678]
  - [0x3252e4ac, 0x3e345678]
  - [0x3262e4ac, 0x3f345678]
  - [0x3272e4ac, 0x40345678]
  - [0x3282e4ac, 0x41345678]
  - [0x3292e4ac, 0x42345678]
  - [0x32a2e4ac, 0x43345678]
  - [0x32b2e4ac, 0x44345678]
  - [0x32c2e4ac, 0x45345678]
  - [0x32d2e4ac, 0x46345678]
  - [0x32e2e4ac, 0x47345678]
  - [0x32f2e4ac, 0x48345678]
  - [0x3302e4ac, 0x49345678]
  - [0x3312e4ac, 0x4a345678]
  - [0x3322e4ac, 0x4b345678]
  - [0x3332e4ac, 0x4c345678]
  - [0x3342e4ac, 0x4d345678]
  - [0x3352e4ac, 0x4e345678]
  - [0x3362e4ac, 0x4f345678]
  - [0x3372e4ac, 0x50345678]
  - [0x3382e4ac, 0x51345678]
  - [0x3392e4ac, 0x52345678]
  - [0x33a2e4ac, 0x53345678]
  - [0x33b2e4ac, 0x54345678]
  - [0x33c2e4ac, 0x55345678]
  - [0x33d2e4ac, 0x56345678]
  - [0x33e2e4ac, 0x57345678]
  - [0x33f2e4ac, 0x58345678]
  - [0x3402e4ac, 0x59345678]
  - [0x3412e4ac, 0x5a345678]
  - [0x3422e4ac, 0x5b345678]
  - [0x3432e4ac, 0x5c345678]
  - [0x3442e4ac, 0x5d345678]
  - [0x3452e4ac, 0x5e345678]
  - [0x3462e4ac, 0x5f345678]
  - [0x3472e4ac, 0x60345678]
  - [0x3482e4ac, 0x61345678]
  - [0x3492e4ac, 0x62345678]
  - [0x34a2e4ac, 0x63345678]
  - [0x34b2e4ac, 0x64345678]
  - [0x34c2e4ac, 0x65345678]
  - [0x34d2e4ac, 0x66345678]
  - [0x34e2e4ac, 0x67345678]
  - [0x34f2e4ac, 0x68345678]
  - [0x3502e4ac, 0x69345678]
  - [0x3512e4ac, 0x6a345678]
  - [0x3522e4ac, 0x6b345678]
  - [0x3532e4ac, 0x6c345678]
  - [0x3542e4ac, 0x6d345678]
  - [0x3552e4ac, 0x6e345678]
  - [0x3562e4ac, 0x6f345678]
  - [0x3572e4ac, 0x70345678]
  - [0x3582e4ac, 0x71345678]
  - [0x3592e4ac, 0x72345678]
  - [0x35a2e4ac, 0x73345678]
  - [0x35b2e4ac, 0x74345678]
  - [0x35c2e4ac, 0x75345678]
  - [0x35d2e4ac, 0x76345678]
  - [0x35e2e4ac, 0x77345678]
  - [0x35f2e4ac, 0x78345678]
  - [0x3602e4ac, 0x79345678]
  - [0x3612e4ac, 0x7a345678]
  - [0x3622e4ac, 0x7b345678]
  - [0x3632e4ac, 0x7c345678]
  - [0x3642e4ac, 0x7d345678]
  - [0x3652e4ac, 0x7e345678]
  - [0x7f800001, 0xff345678]
  - [0x80000000, 0x80345678]
  - [0xac392b00, 0x81345678]
  - [0xad972560, 0x82345678]
  - [0xae0b92b0, 0x83345678]
  - [0xae4b92b0, 0x84345678]
  - [0xae85c958, 0x85345678]
  - [0xaea5c958, 0x86345678]
  - [0xaec5c958, 0x87345678]
  - [0xaee5c958, 0x88345678]
  - [0xaf02e4ac, 0x89345678]
  - [0xaf12e4ac, 0x8a345678]
  - [0xaf22e4ac, 0x8b345678]
  - [0xaf32e4ac, 0x8c345678]
  - [0xaf42e4ac, 0x8d345678]
  - [0xaf52e4ac, 0x8e345678]
  - [0xaf62e4ac, 0x8f345678]
  - [0xaf72e4ac, 0x90345678]
  - [0xaf82e4ac, 0x91345678]
  - [0xaf92e4ac, 0x92345678]
  - [0xafa2e4ac, 0x93345678]
  - [0xafb2e4ac, 0x94345678]
  - [0xafc2e4ac, 0x95345678]
  - [0xafd2e4ac, 0x96345678]
  - [0xafe2e4ac, 0x97345678]
  - [0xaff2e4ac, 0x98345678]
  - [0xb002e4ac, 0x99345678]
  - [0xb012e4ac, 0x9a345678]
  - [0xb022e4ac, 0x9b345678]
  - [0xb032e4ac, 0x9c345678]
  - [0xb042e4ac, 0x9d345678]
  - [0xb052e4ac, 0x9e345678]
  - [0xb062e4ac, 0x9f345678]
  - [0xb072e4ac, 0xa0345678]
  - [0xb082e4ac, 0xa1345678]
  - [0xb092e4ac, 0xa2345678]
  - [0xb0a2e4ac, 0xa3345678]
  - [0xb0b2e4ac, 0xa4345678]
  - [0xb0c2e4ac, 0xa5345678]
  - [0xb0d2e4ac, 0xa6345678]
  - [0xb0e2e4ac, 0xa7345678]
  - [0xb0f2e4ac, 0xa8345678]
  - [0xb102e4ac, 0xa9345678]
  - [0xb112e4ac, 0xaa345678]
  - [0xb122e4ac, 0xab345678]
  - [0xb132e4ac, 0xac345678]
  - [0xb142e4ac, 0xad345678]
  - [0xb152e4ac, 0xae345678]
  - [0xb162e4ac, 0xaf345678]
  - [0xb172e4ac, 0xb0345678]
  - [0xb182e4ac, 0xb1345678]
  - [0xb192e4ac, 0xb2345678]
  - [0xb1a2e4ac, 0xb3345678]
  - [0xb1b2e4ac, 0xb4345678]
  - [0xb1c2e4ac, 0xb5345678]
  - [0xb1d2e4ac, 0xb6345678]
  - [0xb1e2e4ac, 0xb7345678]
  - [0xb1f2e4ac, 0xb8345678]
  - [0xb202e4ac, 0xb9345678]
  - [0xb212e4ac, 0xba345678]
  - [0xb222e4ac, 0xbb345678]
  - [0xb232e4ac, 0xbc345678]
  - [0xb242e4ac, 0xbd345678]
  - [0xb252e4ac, 0xbe345678]
  - [0xb262e4ac, 0xbf345678]
  - [0xb272e4ac, 0xc0345678]
  - [0xb282e4ac, 0xc1345678]
  - [0xb292e4ac, 0xc2345678]
  - [0xb2a2e4ac, 0xc3345678]
  - [0xb2b2e4ac, 0xc4345678]
  - [0xb2c2e4ac, 0xc5345678]
  - [0xb2d2e4ac, 0xc6345678]
  - [0xb2e2e4ac, 0xc7345678]
  - [0xb2f2e4ac, 0xc8345678]
  - [0xb302e4ac, 0xc9345678]
  - [0xb312e4ac, 0xca345678]
  - [0xb322e4ac, 0xcb345678]
  - [0xb332e4ac, 0xcc345678]
  - [0xb342e4ac, 0xcd345678]
  - [0xb352e4ac, 0xce345678]
  - [0xb362e4ac, 0xcf345678]
  - [0xb372e4ac, 0xd0345678]
  - [0xb382e4ac, 0xd1345678]
  - [0xb392e4ac, 0xd2345678]
  - [0xb3a2e4ac, 0xd3345678]
  - [0xb3b2e4ac, 0xd4345678]
  - [0xb3c2e4ac, 0xd5345678]
  - [0xb3d2e4ac, 0xd6345678]
  - [0xb3e2e4ac, 0xd7345678]
  - [0xb3f2e4ac, 0xd8345678]
  - [0xb402e4ac, 0xd9345678]
  - [0xb412e4ac, 0xda345678]
  - [0xb422e4ac, 0xdb345678]
  - [0xb432e4ac, 0xdc345678]
  - [0xb442e4ac, 0xdd345678]
  - [0xb452e4ac, 0xde345678]
  - [0xb462e4ac, 0xdf345678]
  - [0xb472e4ac, 0xe0345678]
  - [0xb482e4ac, 0xe1345678]
  - [0xb492e4ac, 0xe2345678]
  - [0xb4a2e4ac, 0xe3345678]
  - [0xb4b2e4ac, 0xe4345678]
  - [0xb4c2e4ac, 0xe5345678]
  - [0xb4d2e4ac, 0xe6345678]
  - [0xb4e2e4ac, 0xe7345678]
  - [0xb4f2e4ac, 0xe8345678]
  - [0xb502e4ac, 0xe9345678]
  - [0xb512e4ac, 0xea345678]
  - [0xb522e4ac, 0xeb345678]
  - [0xb532e4ac, 0xec345678]
  - [0xb542e4ac, 0xed345678]
  - [0xb552e4ac, 0xee345678]
  - [0xb562e4ac, 0xef345678]
  - [0xb572e4ac, 0xf0345678]
  - [0xb582e4ac, 0xf1345678]
  - [0xb592e4ac, 0xf2345678]
  - [0xb5a2e4ac, 0xf3345678]
  - [0xb5b2e4ac, 0xf4345678]
  - [0xb5c2e4ac, 0xf5345678]
  - [0xb5d2e4ac, 0xf6345678]
  - [0xb5e2e4ac, 0xf7345678]
  - [0xb5f2e4ac, 0xf8345678]
  - [0xb602e4ac, 0xf9345678]
  - [0xb612e4ac, 0xfa345678]
  - [0xb622e4ac, 0xfb345678]
  - [0xb632e4ac, 0xfc345678]
  - [0xb642e4ac, 0xfd345678]
  - [0xb652e4ac, 0xfe345678]
  - [0xff800001, 0xff345678]
