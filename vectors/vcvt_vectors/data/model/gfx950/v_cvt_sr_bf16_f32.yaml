# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:5234abf779fc67b16276ece0a39d2054aa73bbc2db181196224e88e0d57c9424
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
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdead8000}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: an f32 subnormal}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00007fff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80007fff, v2: 0x80000000}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00007fff, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdead8001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80008001, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just below the smallest subnormal}
  - {in: {v1: 0x8000ffff, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just below the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just below the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0x00000000}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0x80010000, v2: 0x80000000}, out: {v0: 0xdead8001}, note: the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdead0001}, note: just above the smallest subnormal}
  - {in: {v1: 0x80010001, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just above the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdead0002}, note: just above the smallest subnormal}
  - {in: {v1: 0x007f7fff, v2: 0x00000000}, out: {v0: 0xdead007f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x807f7fff, v2: 0x80000000}, out: {v0: 0xdead807f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f7fff, v2: 0xffffffff}, out: {v0: 0xdead0080}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0x00000000}, out: {v0: 0xdead007f}, note: the tie into the smallest normal}
  - {in: {v1: 0x807f8000, v2: 0x80000000}, out: {v0: 0xdead8080}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0xffffffff}, out: {v0: 0xdead0080}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0x00000000}, out: {v0: 0xdead007f}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x807f8001, v2: 0x80000000}, out: {v0: 0xdead8080}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0xffffffff}, out: {v0: 0xdead0080}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f807fff, v2: 0x00000000}, out: {v0: 0xdead3f80}, note: just below a tie that goes down}
  - {in: {v1: 0xbf807fff, v2: 0x80000000}, out: {v0: 0xdeadbf80}, note: just below a tie that goes down}
  - {in: {v1: 0x3f807fff, v2: 0xffffffff}, out: {v0: 0xdead3f81}, note: just below a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0x00000000}, out: {v0: 0xdead3f80}, note: a tie that goes down}
  - {in: {v1: 0xbf808000, v2: 0x80000000}, out: {v0: 0xdeadbf81}, note: a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0xffffffff}, out: {v0: 0xdead3f81}, note: a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0x00000000}, out: {v0: 0xdead3f80}, note: just above a tie that goes down}
  - {in: {v1: 0xbf808001, v2: 0x80000000}, out: {v0: 0xdeadbf81}, note: just above a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0xffffffff}, out: {v0: 0xdead3f81}, note: just above a tie that goes down}
  - {in: {v1: 0x3f817fff, v2: 0x00000000}, out: {v0: 0xdead3f81}, note: just below a tie that goes up}
  - {in: {v1: 0xbf817fff, v2: 0x80000000}, out: {v0: 0xdeadbf81}, note: just below a tie that goes up}
  - {in: {v1: 0x3f817fff, v2: 0xffffffff}, out: {v0: 0xdead3f82}, note: just below a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0x00000000}, out: {v0: 0xdead3f81}, note: a tie that goes up}
  - {in: {v1: 0xbf818000, v2: 0x80000000}, out: {v0: 0xdeadbf82}, note: a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0xffffffff}, out: {v0: 0xdead3f82}, note: a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0x00000000}, out: {v0: 0xdead3f81}, note: just above a tie that goes up}
  - {in: {v1: 0xbf818001, v2: 0x80000000}, out: {v0: 0xdeadbf82}, note: just above a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0xffffffff}, out: {v0: 0xdead3f82}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x00000000}, out: {v0: 0xdead3fff}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0xffffffff}, out: {v0: 0xdead4000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x00000000}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xffffffff}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x00000000}, out: {v0: 0xdead4000}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xffffffff}, out: {v0: 0xdead4001}, note: just above a carry into the exponent}
  - {in: {v1: 0x7f7effff, v2: 0x00000000}, out: {v0: 0xdead7f7e}, note: just below the largest finite value}
  - {in: {v1: 0xff7effff, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: just below the largest finite value}
  - {in: {v1: 0x7f7effff, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: just below the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: the largest finite value}
  - {in: {v1: 0xff7f0000, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: just above the largest finite value}
  - {in: {v1: 0xff7f0001, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0xffffffff}, out: {v0: 0xdead7f80}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f7fff, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: just below the tie at overflow}
  - {in: {v1: 0xff7f7fff, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f7fff, v2: 0xffffffff}, out: {v0: 0xdead7f80}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: the tie at overflow}
  - {in: {v1: 0xff7f8000, v2: 0x80000000}, out: {v0: 0xdeadff80}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0xffffffff}, out: {v0: 0xdead7f80}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f8001, v2: 0x80000000}, out: {v0: 0xdeadff80}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0xffffffff}, out: {v0: 0xdead7f80}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0x80000000}, out: {v0: 0xdeadff80}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdead7f80}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdead7f80}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0x80000000}, out: {v0: 0xdeadff80}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0xffffffff}, out: {v0: 0xdead7f80}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x00000000}, out: {v0: 0xdead7fc0}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0x80000000}, out: {v0: 0xdeadffc0}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0xffffffff}, out: {v0: 0xdead7fc0}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0xdead7fc1}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0x80000000}, out: {v0: 0xdeadffc1}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffffffff}, out: {v0: 0xdead7fc1}, note: a quiet NaN}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdead8000}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: an f32 subnormal}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00007fff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80007fff, v2: 0x80000000}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00007fff, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0x00000000}, out: {v0: 0xdead0000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdead8001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80008001, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0x00000000}, out: {v0: 0xdead0000}, note: just below the smallest subnormal}
  - {in: {v1: 0x8000ffff, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just below the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: just below the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0x00000000}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0x80010000, v2: 0x80000000}, out: {v0: 0xdead8001}, note: the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0xffffffff}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdead0001}, note: just above the smallest subnormal}
  - {in: {v1: 0x80010001, v2: 0x80000000}, out: {v0: 0xdead8001}, note: just above the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdead0002}, note: just above the smallest subnormal}
  - {in: {v1: 0x007f7fff, v2: 0x00000000}, out: {v0: 0xdead007f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x807f7fff, v2: 0x80000000}, out: {v0: 0xdead807f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f7fff, v2: 0xffffffff}, out: {v0: 0xdead0080}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0x00000000}, out: {v0: 0xdead007f}, note: the tie into the smallest normal}
  - {in: {v1: 0x807f8000, v2: 0x80000000}, out: {v0: 0xdead8080}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0xffffffff}, out: {v0: 0xdead0080}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0x00000000}, out: {v0: 0xdead007f}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x807f8001, v2: 0x80000000}, out: {v0: 0xdead8080}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0xffffffff}, out: {v0: 0xdead0080}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f807fff, v2: 0x00000000}, out: {v0: 0xdead3f80}, note: just below a tie that goes down}
  - {in: {v1: 0xbf807fff, v2: 0x80000000}, out: {v0: 0xdeadbf80}, note: just below a tie that goes down}
  - {in: {v1: 0x3f807fff, v2: 0xffffffff}, out: {v0: 0xdead3f81}, note: just below a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0x00000000}, out: {v0: 0xdead3f80}, note: a tie that goes down}
  - {in: {v1: 0xbf808000, v2: 0x80000000}, out: {v0: 0xdeadbf81}, note: a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0xffffffff}, out: {v0: 0xdead3f81}, note: a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0x00000000}, out: {v0: 0xdead3f80}, note: just above a tie that goes down}
  - {in: {v1: 0xbf808001, v2: 0x80000000}, out: {v0: 0xdeadbf81}, note: just above a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0xffffffff}, out: {v0: 0xdead3f81}, note: just above a tie that goes down}
  - {in: {v1: 0x3f817fff, v2: 0x00000000}, out: {v0: 0xdead3f81}, note: just below a tie that goes up}
  - {in: {v1: 0xbf817fff, v2: 0x80000000}, out: {v0: 0xdeadbf81}, note: just below a tie that goes up}
  - {in: {v1: 0x3f817fff, v2: 0xffffffff}, out: {v0: 0xdead3f82}, note: just below a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0x00000000}, out: {v0: 0xdead3f81}, note: a tie that goes up}
  - {in: {v1: 0xbf818000, v2: 0x80000000}, out: {v0: 0xdeadbf82}, note: a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0xffffffff}, out: {v0: 0xdead3f82}, note: a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0x00000000}, out: {v0: 0xdead3f81}, note: just above a tie that goes up}
  - {in: {v1: 0xbf818001, v2: 0x80000000}, out: {v0: 0xdeadbf82}, note: just above a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0xffffffff}, out: {v0: 0xdead3f82}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x00000000}, out: {v0: 0xdead3fff}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0xffffffff}, out: {v0: 0xdead4000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x00000000}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xffffffff}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x00000000}, out: {v0: 0xdead4000}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0x80000000}, out: {v0: 0xdeadc000}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xffffffff}, out: {v0: 0xdead4001}, note: just above a carry into the exponent}
  - {in: {v1: 0x7f7effff, v2: 0x00000000}, out: {v0: 0xdead7f7e}, note: just below the largest finite value}
  - {in: {v1: 0xff7effff, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: just below the largest finite value}
  - {in: {v1: 0x7f7effff, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: just below the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: the largest finite value}
  - {in: {v1: 0xff7f0000, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: just above the largest finite value}
  - {in: {v1: 0xff7f0001, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f7fff, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: just below the tie at overflow}
  - {in: {v1: 0xff7f7fff, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f7fff, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: the tie at overflow}
  - {in: {v1: 0xff7f8000, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f8001, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdead7f7f}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0x80000000}, out: {v0: 0xdeadff7f}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0xffffffff}, out: {v0: 0xdead7f7f}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x00000000}, out: {v0: 0xdead7fc0}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0x80000000}, out: {v0: 0xdeadffc0}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0xffffffff}, out: {v0: 0xdead7fc0}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0xdead7fc1}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0x80000000}, out: {v0: 0xdeadffc1}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffffffff}, out: {v0: 0xdead7fc1}, note: a quiet NaN}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdead3fb0}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbfb0}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadff80}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadffc0}}
- asm: v_cvt_sr_bf16_f32 v0, -v1, v2
  code: 00 00 a7 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbfb0}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdead3fb0}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdead7f80}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdead7fc0}}
- asm: v_cvt_sr_bf16_f32 v0, |v1|, v2
  code: 00 01 a7 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdead3fb0}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdead3fb0}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdead7f80}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdead7fc0}}
- asm: v_cvt_sr_bf16_f32 v0, -|v1|, v2
  code: 00 01 a7 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbfb0}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbfb0}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadff80}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadffc0}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f80ffff, v2: 0x00000001}, out: {v0: 0xdead3f80}, note: 'bit 0, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000002}, out: {v0: 0xdead3f80}, note: 'bit 1, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000004}, out: {v0: 0xdead3f80}, note: 'bit 2, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000008}, out: {v0: 0xdead3f80}, note: 'bit 3, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000010}, out: {v0: 0xdead3f80}, note: 'bit 4, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000020}, out: {v0: 0xdead3f80}, note: 'bit 5, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000040}, out: {v0: 0xdead3f80}, note: 'bit 6, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000080}, out: {v0: 0xdead3f80}, note: 'bit 7, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000100}, out: {v0: 0xdead3f80}, note: 'bit 8, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000200}, out: {v0: 0xdead3f80}, note: 'bit 9, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000400}, out: {v0: 0xdead3f80}, note: 'bit 10, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00000800}, out: {v0: 0xdead3f80}, note: 'bit 11, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00001000}, out: {v0: 0xdead3f80}, note: 'bit 12, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00002000}, out: {v0: 0xdead3f80}, note: 'bit 13, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00004000}, out: {v0: 0xdead3f80}, note: 'bit 14, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00008000}, out: {v0: 0xdead3f80}, note: 'bit 15, normal'}
  - {in: {v1: 0x3f80fffe, v2: 0x00010000}, out: {v0: 0xdead3f80}, note: 'bit 16, normal'}
  - {in: {v1: 0x3f80ffff, v2: 0x00010000}, out: {v0: 0xdead3f81}, note: 'bit 16, normal'}
  - {in: {v1: 0x3f80fffd, v2: 0x00020000}, out: {v0: 0xdead3f80}, note: 'bit 17, normal'}
  - {in: {v1: 0x3f80fffe, v2: 0x00020000}, out: {v0: 0xdead3f81}, note: 'bit 17, normal'}
  - {in: {v1: 0x3f80fffb, v2: 0x00040000}, out: {v0: 0xdead3f80}, note: 'bit 18, normal'}
  - {in: {v1: 0x3f80fffc, v2: 0x00040000}, out: {v0: 0xdead3f81}, note: 'bit 18, normal'}
  - {in: {v1: 0x3f80fff7, v2: 0x00080000}, out: {v0: 0xdead3f80}, note: 'bit 19, normal'}
  - {in: {v1: 0x3f80fff8, v2: 0x00080000}, out: {v0: 0xdead3f81}, note: 'bit 19, normal'}
  - {in: {v1: 0x3f80ffef, v2: 0x00100000}, out: {v0: 0xdead3f80}, note: 'bit 20, normal'}
  - {in: {v1: 0x3f80fff0, v2: 0x00100000}, out: {v0: 0xdead3f81}, note: 'bit 20, normal'}
  - {in: {v1: 0x3f80ffdf, v2: 0x00200000}, out: {v0: 0xdead3f80}, note: 'bit 21, normal'}
  - {in: {v1: 0x3f80ffe0, v2: 0x00200000}, out: {v0: 0xdead3f81}, note: 'bit 21, normal'}
  - {in: {v1: 0x3f80ffbf, v2: 0x00400000}, out: {v0: 0xdead3f80}, note: 'bit 22, normal'}
  - {in: {v1: 0x3f80ffc0, v2: 0x00400000}, out: {v0: 0xdead3f81}, note: 'bit 22, normal'}
  - {in: {v1: 0x3f80ff7f, v2: 0x00800000}, out: {v0: 0xdead3f80}, note: 'bit 23, normal'}
  - {in: {v1: 0x3f80ff80, v2: 0x00800000}, out: {v0: 0xdead3f81}, note: 'bit 23, normal'}
  - {in: {v1: 0x3f80feff, v2: 0x01000000}, out: {v0: 0xdead3f80}, note: 'bit 24, normal'}
  - {in: {v1: 0x3f80ff00, v2: 0x01000000}, out: {v0: 0xdead3f81}, note: 'bit 24, normal'}
  - {in: {v1: 0x3f80fdff, v2: 0x02000000}, out: {v0: 0xdead3f80}, note: 'bit 25, normal'}
  - {in: {v1: 0x3f80fe00, v2: 0x02000000}, out: {v0: 0xdead3f81}, note: 'bit 25, normal'}
  - {in: {v1: 0x3f80fbff, v2: 0x04000000}, out: {v0: 0xdead3f80}, note: 'bit 26, normal'}
  - {in: {v1: 0x3f80fc00, v2: 0x04000000}, out: {v0: 0xdead3f81}, note: 'bit 26, normal'}
  - {in: {v1: 0x3f80f7ff, v2: 0x08000000}, out: {v0: 0xdead3f80}, note: 'bit 27, normal'}
  - {in: {v1: 0x3f80f800, v2: 0x08000000}, out: {v0: 0xdead3f81}, note: 'bit 27, normal'}
  - {in: {v1: 0x3f80efff, v2: 0x10000000}, out: {v0: 0xdead3f80}, note: 'bit 28, normal'}
  - {in: {v1: 0x3f80f000, v2: 0x10000000}, out: {v0: 0xdead3f81}, note: 'bit 28, normal'}
  - {in: {v1: 0x3f80dfff, v2: 0x20000000}, out: {v0: 0xdead3f80}, note: 'bit 29, normal'}
  - {in: {v1: 0x3f80e000, v2: 0x20000000}, out: {v0: 0xdead3f81}, note: 'bit 29, normal'}
  - {in: {v1: 0x3f80bfff, v2: 0x40000000}, out: {v0: 0xdead3f80}, note: 'bit 30, normal'}
  - {in: {v1: 0x3f80c000, v2: 0x40000000}, out: {v0: 0xdead3f81}, note: 'bit 30, normal'}
  - {in: {v1: 0x3f807fff, v2: 0x80000000}, out: {v0: 0xdead3f80}, note: 'bit 31, normal'}
  - {in: {v1: 0x3f808000, v2: 0x80000000}, out: {v0: 0xdead3f81}, note: 'bit 31, normal'}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc053}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000c053}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffc053}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234c053}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080c053}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fc053}}
- asm: v_cvt_sr_bf16_f32 v0, v0, v2
  code: 00 00 a7 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xc053c053}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 a7 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc053beef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xc0530000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xc053ffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xc0535678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xc0538080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xc0537f7f}}
- asm: v_cvt_sr_bf16_f32 v0, v0, v2 op_sel:[0,0,1]
  code: 00 40 a7 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xc0533333}}
- asm: v_cvt_sr_bf16_f32 v0, s8, v2
  code: 00 00 a7 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xdeadc053}}
- asm: v_cvt_sr_bf16_f32 v0, 0, v2
  code: 00 00 a7 d2 80 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdead0000}}
- asm: v_cvt_sr_bf16_f32 v0, 56, v2
  code: 00 00 a7 d2 b8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdead0000}}
- asm: v_cvt_sr_bf16_f32 v0, -1, v2
  code: 00 00 a7 d2 c1 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadffff}}
- asm: v_cvt_sr_bf16_f32 v0, -16, v2
  code: 00 00 a7 d2 d0 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadffff}}
- asm: v_cvt_sr_bf16_f32 v0, 1.0, v2
  code: 00 00 a7 d2 f2 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdead3f80}}
- asm: v_cvt_sr_bf16_f32 v0, -4.0, v2
  code: 00 00 a7 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadc080}}
- asm: v_cvt_sr_bf16_f32 v0, 0.15915494, v2
  code: 00 00 a7 d2 f8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdead3e23}}
- asm: v_cvt_sr_bf16_f32 v0, v1, s8
  code: 00 00 a7 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x9e3779b9}, out: {v0: 0xdeadc053}}
- asm: v_cvt_sr_bf16_f32 v0, v1, 0
  code: 00 00 a7 d2 01 01 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc053}}
- asm: v_cvt_sr_bf16_f32 v0, v1, 56
  code: 00 00 a7 d2 01 71 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc053}}
- asm: v_cvt_sr_bf16_f32 v0, v1, -1
  code: 00 00 a7 d2 01 83 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc054}}
- asm: v_cvt_sr_bf16_f32 v0, v1, -16
  code: 00 00 a7 d2 01 a1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc054}}
- asm: v_cvt_sr_bf16_f32 v0, v1, 1.0
  code: 00 00 a7 d2 01 e5 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc053}}
- asm: v_cvt_sr_bf16_f32 v0, v1, -4.0
  code: 00 00 a7 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc053}}
- asm: v_cvt_sr_bf16_f32 v0, v1, 0.15915494
  code: 00 00 a7 d2 01 f1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xdeadc053}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc053}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8060}}
  - {in: {v1: 0x00030001}, out: {v0: 0xdead0003}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc053}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8060}}
  - {in: {v1: 0x00030001}, out: {v0: 0xdead0003}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc053}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8060}}
  - {in: {v1: 0x00030001}, out: {v0: 0xdead0003}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc053}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8060}}
  - {in: {v1: 0x00030001}, out: {v0: 0xdead0003}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc053}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8060}}
  - {in: {v1: 0x00030001}, out: {v0: 0xdead0003}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc053}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8060}}
  - {in: {v1: 0x00030001}, out: {v0: 0xdead0003}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc053}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0x00030001}, out: {v0: 0xdead0000}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc053}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8060}}
  - {in: {v1: 0x00030001}, out: {v0: 0xdead0003}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000033, v2: 0x9e3779b9}
  sweep: {register: v1, bits: 24, shift: 8}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x81503413, 0xefd85db2, 0x29e0f906, 0x3e935442, 0xb8878168, 0xeaca8c37, 0x7dbc20d5, 0xf612aa9f, 0x3ccb1e97, 0xbd734ceb, 0x7e0a3854, 0xdaf39b99, 0xd69fc567, 0xad1e8243, 0xd3111b9c, 0xa6bebff9]
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0xc0530000, v2: 0x243f6a88}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xf439eb69, 0x0691a4b4, 0xabb05e2e, 0xb3983ebf, 0x07746758, 0x05988be5, 0x798124a4, 0x3af6e6c0, 0xaf8b2b95, 0xdacf5be9, 0x594211f4, 0x765e9554, 0x86eb753a, 0xa6238aba, 0x008c806a, 0xb57eb6f9]
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: every value of a field
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x00000333, v2: 0x6a09e667}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xb47e7ad8, 0xc5f2db6c, 0x766b8fef, 0xee459093, 0xb289fb8a, 0x51669507, 0x31121763, 0x0badbbd9, 0x6f008001, 0x352a3aae, 0xa491a1cb, 0x092a691f, 0x7e0b975d, 0xace83f7b, 0x4d919b4d, 0x3b672640]
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  note: every value of a field
  mode: 0x00000000
  in: {v0: 0x12345678, v1: 0x00000333, v2: 0xd1b54a32}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xe845bc6c, 0xb9c1c6c1, 0x7ad1a4e3, 0x4fe5890c, 0x8a8b0b14, 0xe53fde8b, 0x5b003aa6, 0xd5034c2e, 0x027d86df, 0xa2ee5415, 0xcb11f2be, 0x5727922f, 0xe1204647, 0x1f0ef00f, 0x1acbe165, 0x6efd0d7b]
