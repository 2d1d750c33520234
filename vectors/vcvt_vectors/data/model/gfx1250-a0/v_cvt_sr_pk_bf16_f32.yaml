# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:05d42fb0db2367099b72e2be082c3d7442eb38979fff24713419a59d4bde77a8
arch: gfx1250-a0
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
    clamp-format: ignored
    f16-clamp-format: ignored
    scale-sel-layout: tables
    block-16-scales: refuse
    inactive-scale-lane: read
    scale-mantissa: ignored
    scaled-sr-seeds: halves
    scaled-infinity: nan
    sr-pk-f16-seed: top-bits
    sr-pk16-nan: quiet
    pk16-clamp-omod: ignored
    bf16-constant: f32
groups:
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000, v3: 0x80000000}, out: {v0: 0x80008000}, note: zero}
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0xffffffff}, out: {v0: 0x00000000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0x00000000}, out: {v0: 0x00000000}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000001, v3: 0x80000000}, out: {v0: 0x80008000}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: an f32 subnormal}
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: too small for any seed to round up}
  - {in: {v1: 0x80000000, v2: 0x80000000, v3: 0x80000000}, out: {v0: 0x80008000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0xffffffff}, out: {v0: 0x00000000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0x00000000}, out: {v0: 0x00000000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x80000001, v2: 0x80000001, v3: 0x80000000}, out: {v0: 0x80008000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00007fff, v2: 0x00007fff, v3: 0x00000000}, out: {v0: 0x00000000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80007fff, v2: 0x80007fff, v3: 0x80000000}, out: {v0: 0x80008000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00007fff, v2: 0x00007fff, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0x00008000, v3: 0x00000000}, out: {v0: 0x00000000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80008000, v2: 0x80008000, v3: 0x80000000}, out: {v0: 0x80018000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0x00008000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0x00008001, v3: 0x00000000}, out: {v0: 0x00000000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80008001, v2: 0x80008001, v3: 0x80000000}, out: {v0: 0x80018000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0x00008001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0x0000ffff, v3: 0x00000000}, out: {v0: 0x00000000}, note: just below the smallest subnormal}
  - {in: {v1: 0x8000ffff, v2: 0x8000ffff, v3: 0x80000000}, out: {v0: 0x80018000}, note: just below the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0x0000ffff, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just below the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0x00010000, v3: 0x00000000}, out: {v0: 0x00010001}, note: the smallest subnormal}
  - {in: {v1: 0x80010000, v2: 0x80010000, v3: 0x80000000}, out: {v0: 0x80018001}, note: the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0x00010000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0x00010001, v3: 0x00000000}, out: {v0: 0x00010001}, note: just above the smallest subnormal}
  - {in: {v1: 0x80010001, v2: 0x80010001, v3: 0x80000000}, out: {v0: 0x80018001}, note: just above the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0x00010001, v3: 0xffffffff}, out: {v0: 0x00020002}, note: just above the smallest subnormal}
  - {in: {v1: 0x007f7fff, v2: 0x007f7fff, v3: 0x00000000}, out: {v0: 0x007f007f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x807f7fff, v2: 0x807f7fff, v3: 0x80000000}, out: {v0: 0x807f807f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f7fff, v2: 0x007f7fff, v3: 0xffffffff}, out: {v0: 0x00800080}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0x007f8000, v3: 0x00000000}, out: {v0: 0x007f007f}, note: the tie into the smallest normal}
  - {in: {v1: 0x807f8000, v2: 0x807f8000, v3: 0x80000000}, out: {v0: 0x8080807f}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0x007f8000, v3: 0xffffffff}, out: {v0: 0x00800080}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0x007f8001, v3: 0x00000000}, out: {v0: 0x007f007f}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x807f8001, v2: 0x807f8001, v3: 0x80000000}, out: {v0: 0x8080807f}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0x007f8001, v3: 0xffffffff}, out: {v0: 0x00800080}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f807fff, v2: 0x3f807fff, v3: 0x00000000}, out: {v0: 0x3f803f80}, note: just below a tie that goes down}
  - {in: {v1: 0xbf807fff, v2: 0xbf807fff, v3: 0x80000000}, out: {v0: 0xbf80bf80}, note: just below a tie that goes down}
  - {in: {v1: 0x3f807fff, v2: 0x3f807fff, v3: 0xffffffff}, out: {v0: 0x3f813f81}, note: just below a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0x00000000}, out: {v0: 0x3f803f80}, note: a tie that goes down}
  - {in: {v1: 0xbf808000, v2: 0xbf808000, v3: 0x80000000}, out: {v0: 0xbf81bf80}, note: a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0xffffffff}, out: {v0: 0x3f813f81}, note: a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0x3f808001, v3: 0x00000000}, out: {v0: 0x3f803f80}, note: just above a tie that goes down}
  - {in: {v1: 0xbf808001, v2: 0xbf808001, v3: 0x80000000}, out: {v0: 0xbf81bf80}, note: just above a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0x3f808001, v3: 0xffffffff}, out: {v0: 0x3f813f81}, note: just above a tie that goes down}
  - {in: {v1: 0x3f817fff, v2: 0x3f817fff, v3: 0x00000000}, out: {v0: 0x3f813f81}, note: just below a tie that goes up}
  - {in: {v1: 0xbf817fff, v2: 0xbf817fff, v3: 0x80000000}, out: {v0: 0xbf81bf81}, note: just below a tie that goes up}
  - {in: {v1: 0x3f817fff, v2: 0x3f817fff, v3: 0xffffffff}, out: {v0: 0x3f823f82}, note: just below a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0x3f818000, v3: 0x00000000}, out: {v0: 0x3f813f81}, note: a tie that goes up}
  - {in: {v1: 0xbf818000, v2: 0xbf818000, v3: 0x80000000}, out: {v0: 0xbf82bf81}, note: a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0x3f818000, v3: 0xffffffff}, out: {v0: 0x3f823f82}, note: a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0x3f818001, v3: 0x00000000}, out: {v0: 0x3f813f81}, note: just above a tie that goes up}
  - {in: {v1: 0xbf818001, v2: 0xbf818001, v3: 0x80000000}, out: {v0: 0xbf82bf81}, note: just above a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0x3f818001, v3: 0xffffffff}, out: {v0: 0x3f823f82}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x3fffffff, v3: 0x00000000}, out: {v0: 0x3fff3fff}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0xbfffffff, v3: 0x80000000}, out: {v0: 0xc000bfff}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0x3fffffff, v3: 0xffffffff}, out: {v0: 0x40004000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x40000000, v3: 0x00000000}, out: {v0: 0x40004000}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0xc0000000, v3: 0x80000000}, out: {v0: 0xc000c000}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x40000000, v3: 0xffffffff}, out: {v0: 0x40004000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x40000001, v3: 0x00000000}, out: {v0: 0x40004000}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0xc0000001, v3: 0x80000000}, out: {v0: 0xc000c000}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x40000001, v3: 0xffffffff}, out: {v0: 0x40014001}, note: just above a carry into the exponent}
  - {in: {v1: 0x7f7effff, v2: 0x7f7effff, v3: 0x00000000}, out: {v0: 0x7f7e7f7e}, note: just below the largest finite value}
  - {in: {v1: 0xff7effff, v2: 0xff7effff, v3: 0x80000000}, out: {v0: 0xff7fff7e}, note: just below the largest finite value}
  - {in: {v1: 0x7f7effff, v2: 0x7f7effff, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: just below the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0x7f7f0000, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: the largest finite value}
  - {in: {v1: 0xff7f0000, v2: 0xff7f0000, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0x7f7f0000, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0x7f7f0001, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: just above the largest finite value}
  - {in: {v1: 0xff7f0001, v2: 0xff7f0001, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0x7f7f0001, v3: 0xffffffff}, out: {v0: 0x7f807f80}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f7fff, v2: 0x7f7f7fff, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: just below the tie at overflow}
  - {in: {v1: 0xff7f7fff, v2: 0xff7f7fff, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f7fff, v2: 0x7f7f7fff, v3: 0xffffffff}, out: {v0: 0x7f807f80}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0x7f7f8000, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: the tie at overflow}
  - {in: {v1: 0xff7f8000, v2: 0xff7f8000, v3: 0x80000000}, out: {v0: 0xff80ff7f}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0x7f7f8000, v3: 0xffffffff}, out: {v0: 0x7f807f80}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0x7f7f8001, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f8001, v2: 0xff7f8001, v3: 0x80000000}, out: {v0: 0xff80ff7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0x7f7f8001, v3: 0xffffffff}, out: {v0: 0x7f807f80}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x7f7fffff, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0xff7fffff, v3: 0x80000000}, out: {v0: 0xff80ff7f}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0x7f7fffff, v3: 0xffffffff}, out: {v0: 0x7f807f80}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0x00000000}, out: {v0: 0x7f807f80}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0xff800000, v3: 0x80000000}, out: {v0: 0xff80ff80}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0xffffffff}, out: {v0: 0x7f807f80}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x7f800001, v3: 0x00000000}, out: {v0: 0x7fc07fc0}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0xff800001, v3: 0x80000000}, out: {v0: 0xffc0ffc0}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0x7f800001, v3: 0xffffffff}, out: {v0: 0x7fc07fc0}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x7fc12345, v3: 0x00000000}, out: {v0: 0x7fc17fc1}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0xffc12345, v3: 0x80000000}, out: {v0: 0xffc1ffc1}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0x7fc12345, v3: 0xffffffff}, out: {v0: 0x7fc17fc1}, note: a quiet NaN}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000, v3: 0x80000000}, out: {v0: 0x80008000}, note: zero}
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0xffffffff}, out: {v0: 0x00000000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0x00000000}, out: {v0: 0x00000000}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000001, v3: 0x80000000}, out: {v0: 0x80008000}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: an f32 subnormal}
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}, out: {v0: 0x00000000}, note: too small for any seed to round up}
  - {in: {v1: 0x80000000, v2: 0x80000000, v3: 0x80000000}, out: {v0: 0x80008000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000000, v2: 0x00000000, v3: 0xffffffff}, out: {v0: 0x00000000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0x00000000}, out: {v0: 0x00000000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x80000001, v2: 0x80000001, v3: 0x80000000}, out: {v0: 0x80008000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00000001, v2: 0x00000001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00007fff, v2: 0x00007fff, v3: 0x00000000}, out: {v0: 0x00000000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80007fff, v2: 0x80007fff, v3: 0x80000000}, out: {v0: 0x80008000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00007fff, v2: 0x00007fff, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0x00008000, v3: 0x00000000}, out: {v0: 0x00000000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80008000, v2: 0x80008000, v3: 0x80000000}, out: {v0: 0x80018000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0x00008000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0x00008001, v3: 0x00000000}, out: {v0: 0x00000000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80008001, v2: 0x80008001, v3: 0x80000000}, out: {v0: 0x80018000}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0x00008001, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0x0000ffff, v3: 0x00000000}, out: {v0: 0x00000000}, note: just below the smallest subnormal}
  - {in: {v1: 0x8000ffff, v2: 0x8000ffff, v3: 0x80000000}, out: {v0: 0x80018000}, note: just below the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0x0000ffff, v3: 0xffffffff}, out: {v0: 0x00010001}, note: just below the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0x00010000, v3: 0x00000000}, out: {v0: 0x00010001}, note: the smallest subnormal}
  - {in: {v1: 0x80010000, v2: 0x80010000, v3: 0x80000000}, out: {v0: 0x80018001}, note: the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0x00010000, v3: 0xffffffff}, out: {v0: 0x00010001}, note: the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0x00010001, v3: 0x00000000}, out: {v0: 0x00010001}, note: just above the smallest subnormal}
  - {in: {v1: 0x80010001, v2: 0x80010001, v3: 0x80000000}, out: {v0: 0x80018001}, note: just above the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0x00010001, v3: 0xffffffff}, out: {v0: 0x00020002}, note: just above the smallest subnormal}
  - {in: {v1: 0x007f7fff, v2: 0x007f7fff, v3: 0x00000000}, out: {v0: 0x007f007f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x807f7fff, v2: 0x807f7fff, v3: 0x80000000}, out: {v0: 0x807f807f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f7fff, v2: 0x007f7fff, v3: 0xffffffff}, out: {v0: 0x00800080}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0x007f8000, v3: 0x00000000}, out: {v0: 0x007f007f}, note: the tie into the smallest normal}
  - {in: {v1: 0x807f8000, v2: 0x807f8000, v3: 0x80000000}, out: {v0: 0x8080807f}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0x007f8000, v3: 0xffffffff}, out: {v0: 0x00800080}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0x007f8001, v3: 0x00000000}, out: {v0: 0x007f007f}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x807f8001, v2: 0x807f8001, v3: 0x80000000}, out: {v0: 0x8080807f}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0x007f8001, v3: 0xffffffff}, out: {v0: 0x00800080}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f807fff, v2: 0x3f807fff, v3: 0x00000000}, out: {v0: 0x3f803f80}, note: just below a tie that goes down}
  - {in: {v1: 0xbf807fff, v2: 0xbf807fff, v3: 0x80000000}, out: {v0: 0xbf80bf80}, note: just below a tie that goes down}
  - {in: {v1: 0x3f807fff, v2: 0x3f807fff, v3: 0xffffffff}, out: {v0: 0x3f813f81}, note: just below a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0x00000000}, out: {v0: 0x3f803f80}, note: a tie that goes down}
  - {in: {v1: 0xbf808000, v2: 0xbf808000, v3: 0x80000000}, out: {v0: 0xbf81bf80}, note: a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0xffffffff}, out: {v0: 0x3f813f81}, note: a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0x3f808001, v3: 0x00000000}, out: {v0: 0x3f803f80}, note: just above a tie that goes down}
  - {in: {v1: 0xbf808001, v2: 0xbf808001, v3: 0x80000000}, out: {v0: 0xbf81bf80}, note: just above a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0x3f808001, v3: 0xffffffff}, out: {v0: 0x3f813f81}, note: just above a tie that goes down}
  - {in: {v1: 0x3f817fff, v2: 0x3f817fff, v3: 0x00000000}, out: {v0: 0x3f813f81}, note: just below a tie that goes up}
  - {in: {v1: 0xbf817fff, v2: 0xbf817fff, v3: 0x80000000}, out: {v0: 0xbf81bf81}, note: just below a tie that goes up}
  - {in: {v1: 0x3f817fff, v2: 0x3f817fff, v3: 0xffffffff}, out: {v0: 0x3f823f82}, note: just below a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0x3f818000, v3: 0x00000000}, out: {v0: 0x3f813f81}, note: a tie that goes up}
  - {in: {v1: 0xbf818000, v2: 0xbf818000, v3: 0x80000000}, out: {v0: 0xbf82bf81}, note: a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0x3f818000, v3: 0xffffffff}, out: {v0: 0x3f823f82}, note: a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0x3f818001, v3: 0x00000000}, out: {v0: 0x3f813f81}, note: just above a tie that goes up}
  - {in: {v1: 0xbf818001, v2: 0xbf818001, v3: 0x80000000}, out: {v0: 0xbf82bf81}, note: just above a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0x3f818001, v3: 0xffffffff}, out: {v0: 0x3f823f82}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x3fffffff, v3: 0x00000000}, out: {v0: 0x3fff3fff}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0xbfffffff, v3: 0x80000000}, out: {v0: 0xc000bfff}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0x3fffffff, v3: 0xffffffff}, out: {v0: 0x40004000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x40000000, v3: 0x00000000}, out: {v0: 0x40004000}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0xc0000000, v3: 0x80000000}, out: {v0: 0xc000c000}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x40000000, v3: 0xffffffff}, out: {v0: 0x40004000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x40000001, v3: 0x00000000}, out: {v0: 0x40004000}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0xc0000001, v3: 0x80000000}, out: {v0: 0xc000c000}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x40000001, v3: 0xffffffff}, out: {v0: 0x40014001}, note: just above a carry into the exponent}
  - {in: {v1: 0x7f7effff, v2: 0x7f7effff, v3: 0x00000000}, out: {v0: 0x7f7e7f7e}, note: just below the largest finite value}
  - {in: {v1: 0xff7effff, v2: 0xff7effff, v3: 0x80000000}, out: {v0: 0xff7fff7e}, note: just below the largest finite value}
  - {in: {v1: 0x7f7effff, v2: 0x7f7effff, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: just below the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0x7f7f0000, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: the largest finite value}
  - {in: {v1: 0xff7f0000, v2: 0xff7f0000, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0x7f7f0000, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0x7f7f0001, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: just above the largest finite value}
  - {in: {v1: 0xff7f0001, v2: 0xff7f0001, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0x7f7f0001, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f7fff, v2: 0x7f7f7fff, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: just below the tie at overflow}
  - {in: {v1: 0xff7f7fff, v2: 0xff7f7fff, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f7fff, v2: 0x7f7f7fff, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0x7f7f8000, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: the tie at overflow}
  - {in: {v1: 0xff7f8000, v2: 0xff7f8000, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0x7f7f8000, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0x7f7f8001, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f8001, v2: 0xff7f8001, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0x7f7f8001, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x7f7fffff, v3: 0x00000000}, out: {v0: 0x7f7f7f7f}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0xff7fffff, v3: 0x80000000}, out: {v0: 0xff7fff7f}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0x7f7fffff, v3: 0xffffffff}, out: {v0: 0x7f7f7f7f}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0x00000000}, out: {v0: 0x7f807f80}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0xff800000, v3: 0x80000000}, out: {v0: 0xff80ff80}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0xffffffff}, out: {v0: 0x7f807f80}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x7f800001, v3: 0x00000000}, out: {v0: 0x7fc07fc0}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0xff800001, v3: 0x80000000}, out: {v0: 0xffc0ffc0}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0x7f800001, v3: 0xffffffff}, out: {v0: 0x7fc07fc0}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x7fc12345, v3: 0x00000000}, out: {v0: 0x7fc17fc1}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0xffc12345, v3: 0x80000000}, out: {v0: 0xffc1ffc1}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0x7fc12345, v3: 0xffffffff}, out: {v0: 0x7fc17fc1}, note: a quiet NaN}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, -v2, v3
  code: 00 00 6e d7 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc0ffc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, |v2|, v3
  code: 00 02 6e d7 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc0ffc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, -|v2|, v3
  code: 00 02 6e d7 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -v1, v2, v3
  code: 00 00 6e d7 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -v1, -v2, v3
  code: 00 00 6e d7 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc07fc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -v1, |v2|, v3
  code: 00 02 6e d7 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc07fc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -v1, -|v2|, v3
  code: 00 02 6e d7 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, |v1|, v2, v3
  code: 00 01 6e d7 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, |v1|, -v2, v3
  code: 00 01 6e d7 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc07fc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, |v1|, |v2|, v3
  code: 00 03 6e d7 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc07fc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, |v1|, -|v2|, v3
  code: 00 03 6e d7 01 05 0e 44
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -|v1|, v2, v3
  code: 00 01 6e d7 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -|v1|, -v2, v3
  code: 00 01 6e d7 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc0ffc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -|v1|, |v2|, v3
  code: 00 03 6e d7 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc0ffc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -|v1|, -|v2|, v3
  code: 00 03 6e d7 01 05 0e 64
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f80fffe, v2: 0x3f80fffe, v3: 0x00000001}, out: {v0: 0x3f803f80}, note: bit 0}
  - {in: {v1: 0x3f80ffff, v2: 0x3f80ffff, v3: 0x00000001}, out: {v0: 0x3f803f81}, note: bit 0}
  - {in: {v1: 0x3f80fffd, v2: 0x3f80fffd, v3: 0x00000002}, out: {v0: 0x3f803f80}, note: bit 1}
  - {in: {v1: 0x3f80fffe, v2: 0x3f80fffe, v3: 0x00000002}, out: {v0: 0x3f803f81}, note: bit 1}
  - {in: {v1: 0x3f80fffb, v2: 0x3f80fffb, v3: 0x00000004}, out: {v0: 0x3f803f80}, note: bit 2}
  - {in: {v1: 0x3f80fffc, v2: 0x3f80fffc, v3: 0x00000004}, out: {v0: 0x3f803f81}, note: bit 2}
  - {in: {v1: 0x3f80fff7, v2: 0x3f80fff7, v3: 0x00000008}, out: {v0: 0x3f803f80}, note: bit 3}
  - {in: {v1: 0x3f80fff8, v2: 0x3f80fff8, v3: 0x00000008}, out: {v0: 0x3f803f81}, note: bit 3}
  - {in: {v1: 0x3f80ffef, v2: 0x3f80ffef, v3: 0x00000010}, out: {v0: 0x3f803f80}, note: bit 4}
  - {in: {v1: 0x3f80fff0, v2: 0x3f80fff0, v3: 0x00000010}, out: {v0: 0x3f803f81}, note: bit 4}
  - {in: {v1: 0x3f80ffdf, v2: 0x3f80ffdf, v3: 0x00000020}, out: {v0: 0x3f803f80}, note: bit 5}
  - {in: {v1: 0x3f80ffe0, v2: 0x3f80ffe0, v3: 0x00000020}, out: {v0: 0x3f803f81}, note: bit 5}
  - {in: {v1: 0x3f80ffbf, v2: 0x3f80ffbf, v3: 0x00000040}, out: {v0: 0x3f803f80}, note: bit 6}
  - {in: {v1: 0x3f80ffc0, v2: 0x3f80ffc0, v3: 0x00000040}, out: {v0: 0x3f803f81}, note: bit 6}
  - {in: {v1: 0x3f80ff7f, v2: 0x3f80ff7f, v3: 0x00000080}, out: {v0: 0x3f803f80}, note: bit 7}
  - {in: {v1: 0x3f80ff80, v2: 0x3f80ff80, v3: 0x00000080}, out: {v0: 0x3f803f81}, note: bit 7}
  - {in: {v1: 0x3f80feff, v2: 0x3f80feff, v3: 0x00000100}, out: {v0: 0x3f803f80}, note: bit 8}
  - {in: {v1: 0x3f80ff00, v2: 0x3f80ff00, v3: 0x00000100}, out: {v0: 0x3f803f81}, note: bit 8}
  - {in: {v1: 0x3f80fdff, v2: 0x3f80fdff, v3: 0x00000200}, out: {v0: 0x3f803f80}, note: bit 9}
  - {in: {v1: 0x3f80fe00, v2: 0x3f80fe00, v3: 0x00000200}, out: {v0: 0x3f803f81}, note: bit 9}
  - {in: {v1: 0x3f80fbff, v2: 0x3f80fbff, v3: 0x00000400}, out: {v0: 0x3f803f80}, note: bit 10}
  - {in: {v1: 0x3f80fc00, v2: 0x3f80fc00, v3: 0x00000400}, out: {v0: 0x3f803f81}, note: bit 10}
  - {in: {v1: 0x3f80f7ff, v2: 0x3f80f7ff, v3: 0x00000800}, out: {v0: 0x3f803f80}, note: bit 11}
  - {in: {v1: 0x3f80f800, v2: 0x3f80f800, v3: 0x00000800}, out: {v0: 0x3f803f81}, note: bit 11}
  - {in: {v1: 0x3f80efff, v2: 0x3f80efff, v3: 0x00001000}, out: {v0: 0x3f803f80}, note: bit 12}
  - {in: {v1: 0x3f80f000, v2: 0x3f80f000, v3: 0x00001000}, out: {v0: 0x3f803f81}, note: bit 12}
  - {in: {v1: 0x3f80dfff, v2: 0x3f80dfff, v3: 0x00002000}, out: {v0: 0x3f803f80}, note: bit 13}
  - {in: {v1: 0x3f80e000, v2: 0x3f80e000, v3: 0x00002000}, out: {v0: 0x3f803f81}, note: bit 13}
  - {in: {v1: 0x3f80bfff, v2: 0x3f80bfff, v3: 0x00004000}, out: {v0: 0x3f803f80}, note: bit 14}
  - {in: {v1: 0x3f80c000, v2: 0x3f80c000, v3: 0x00004000}, out: {v0: 0x3f803f81}, note: bit 14}
  - {in: {v1: 0x3f807fff, v2: 0x3f807fff, v3: 0x00008000}, out: {v0: 0x3f803f80}, note: bit 15}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0x00008000}, out: {v0: 0x3f803f81}, note: bit 15}
  - {in: {v1: 0x3f80fffe, v2: 0x3f80fffe, v3: 0x00010000}, out: {v0: 0x3f803f80}, note: bit 16}
  - {in: {v1: 0x3f80ffff, v2: 0x3f80ffff, v3: 0x00010000}, out: {v0: 0x3f813f80}, note: bit 16}
  - {in: {v1: 0x3f80fffd, v2: 0x3f80fffd, v3: 0x00020000}, out: {v0: 0x3f803f80}, note: bit 17}
  - {in: {v1: 0x3f80fffe, v2: 0x3f80fffe, v3: 0x00020000}, out: {v0: 0x3f813f80}, note: bit 17}
  - {in: {v1: 0x3f80fffb, v2: 0x3f80fffb, v3: 0x00040000}, out: {v0: 0x3f803f80}, note: bit 18}
  - {in: {v1: 0x3f80fffc, v2: 0x3f80fffc, v3: 0x00040000}, out: {v0: 0x3f813f80}, note: bit 18}
  - {in: {v1: 0x3f80fff7, v2: 0x3f80fff7, v3: 0x00080000}, out: {v0: 0x3f803f80}, note: bit 19}
  - {in: {v1: 0x3f80fff8, v2: 0x3f80fff8, v3: 0x00080000}, out: {v0: 0x3f813f80}, note: bit 19}
  - {in: {v1: 0x3f80ffef, v2: 0x3f80ffef, v3: 0x00100000}, out: {v0: 0x3f803f80}, note: bit 20}
  - {in: {v1: 0x3f80fff0, v2: 0x3f80fff0, v3: 0x00100000}, out: {v0: 0x3f813f80}, note: bit 20}
  - {in: {v1: 0x3f80ffdf, v2: 0x3f80ffdf, v3: 0x00200000}, out: {v0: 0x3f803f80}, note: bit 21}
  - {in: {v1: 0x3f80ffe0, v2: 0x3f80ffe0, v3: 0x00200000}, out: {v0: 0x3f813f80}, note: bit 21}
  - {in: {v1: 0x3f80ffbf, v2: 0x3f80ffbf, v3: 0x00400000}, out: {v0: 0x3f803f80}, note: bit 22}
  - {in: {v1: 0x3f80ffc0, v2: 0x3f80ffc0, v3: 0x00400000}, out: {v0: 0x3f813f80}, note: bit 22}
  - {in: {v1: 0x3f80ff7f, v2: 0x3f80ff7f, v3: 0x00800000}, out: {v0: 0x3f803f80}, note: bit 23}
  - {in: {v1: 0x3f80ff80, v2: 0x3f80ff80, v3: 0x00800000}, out: {v0: 0x3f813f80}, note: bit 23}
  - {in: {v1: 0x3f80feff, v2: 0x3f80feff, v3: 0x01000000}, out: {v0: 0x3f803f80}, note: bit 24}
  - {in: {v1: 0x3f80ff00, v2: 0x3f80ff00, v3: 0x01000000}, out: {v0: 0x3f813f80}, note: bit 24}
  - {in: {v1: 0x3f80fdff, v2: 0x3f80fdff, v3: 0x02000000}, out: {v0: 0x3f803f80}, note: bit 25}
  - {in: {v1: 0x3f80fe00, v2: 0x3f80fe00, v3: 0x02000000}, out: {v0: 0x3f813f80}, note: bit 25}
  - {in: {v1: 0x3f80fbff, v2: 0x3f80fbff, v3: 0x04000000}, out: {v0: 0x3f803f80}, note: bit 26}
  - {in: {v1: 0x3f80fc00, v2: 0x3f80fc00, v3: 0x04000000}, out: {v0: 0x3f813f80}, note: bit 26}
  - {in: {v1: 0x3f80f7ff, v2: 0x3f80f7ff, v3: 0x08000000}, out: {v0: 0x3f803f80}, note: bit 27}
  - {in: {v1: 0x3f80f800, v2: 0x3f80f800, v3: 0x08000000}, out: {v0: 0x3f813f80}, note: bit 27}
  - {in: {v1: 0x3f80efff, v2: 0x3f80efff, v3: 0x10000000}, out: {v0: 0x3f803f80}, note: bit 28}
  - {in: {v1: 0x3f80f000, v2: 0x3f80f000, v3: 0x10000000}, out: {v0: 0x3f813f80}, note: bit 28}
  - {in: {v1: 0x3f80dfff, v2: 0x3f80dfff, v3: 0x20000000}, out: {v0: 0x3f803f80}, note: bit 29}
  - {in: {v1: 0x3f80e000, v2: 0x3f80e000, v3: 0x20000000}, out: {v0: 0x3f813f80}, note: bit 29}
  - {in: {v1: 0x3f80bfff, v2: 0x3f80bfff, v3: 0x40000000}, out: {v0: 0x3f803f80}, note: bit 30}
  - {in: {v1: 0x3f80c000, v2: 0x3f80c000, v3: 0x40000000}, out: {v0: 0x3f813f80}, note: bit 30}
  - {in: {v1: 0x3f807fff, v2: 0x3f807fff, v3: 0x80000000}, out: {v0: 0x3f803f80}, note: bit 31}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0x80000000}, out: {v0: 0x3f813f80}, note: bit 31}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0x9e3779b9}, out: {v0: 0x3f813f80}}
  - {in: {v1: 0x3f804000, v2: 0x3f804000, v3: 0x9e3779b9}, out: {v0: 0x3f803f80}}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0x243f6a88}, out: {v0: 0x3f803f80}}
  - {in: {v1: 0x3f804000, v2: 0x3f804000, v3: 0x243f6a88}, out: {v0: 0x3f803f80}}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0x6a09e667}, out: {v0: 0x3f803f81}}
  - {in: {v1: 0x3f804000, v2: 0x3f804000, v3: 0x6a09e667}, out: {v0: 0x3f803f81}}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0xd1b54a32}, out: {v0: 0x3f813f80}}
  - {in: {v1: 0x3f804000, v2: 0x3f804000, v3: 0xd1b54a32}, out: {v0: 0x3f813f80}}
  - {in: {v1: 0x3f808000, v2: 0x3f808000, v3: 0xffffffff}, out: {v0: 0x3f813f81}}
  - {in: {v1: 0x3f804000, v2: 0x3f804000, v3: 0xffffffff}, out: {v0: 0x3f813f81}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0x00000000}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0x12345678}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0x80808080}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v0, v2, v3
  code: 00 00 6e d7 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, s8, v2, v3
  code: 00 00 6e d7 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, 0, v2, v3
  code: 00 00 6e d7 80 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb00000}}
- asm: v_cvt_sr_pk_bf16_f32 v0, 56, v2, v3
  code: 00 00 6e d7 b8 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb00000}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -1, v2, v3
  code: 00 00 6e d7 c1 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb0ffff}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -16, v2, v3
  code: 00 00 6e d7 d0 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb0ffff}}
- asm: v_cvt_sr_pk_bf16_f32 v0, 1.0, v2, v3
  code: 00 00 6e d7 f2 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb03f80}}
- asm: v_cvt_sr_pk_bf16_f32 v0, -4.0, v2, v3
  code: 00 00 6e d7 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb0c080}}
- asm: v_cvt_sr_pk_bf16_f32 v0, 0.15915494, v2, v3
  code: 00 00 6e d7 f8 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb03e23}}
- asm: v_cvt_sr_pk_bf16_f32 v0, 0xc0533333, v2, v3
  code: 00 00 6e d7 ff 04 0e 04 33 33 53 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, s8, v3
  code: 00 00 6e d7 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x3fb00001, v3: 0x9e3779b9}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, 0, v3
  code: 00 00 6e d7 01 01 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x0000c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, 56, v3
  code: 00 00 6e d7 01 71 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x0000c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, -1, v3
  code: 00 00 6e d7 01 83 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0xffffc053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, -16, v3
  code: 00 00 6e d7 01 a1 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0xffffc053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, 1.0, v3
  code: 00 00 6e d7 01 e5 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x3f80c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, -4.0, v3
  code: 00 00 6e d7 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0xc080c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, 0.15915494, v3
  code: 00 00 6e d7 01 f1 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x3e23c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, 0x3fb00001, v3
  code: 00 00 6e d7 01 ff 0d 04 01 00 b0 3f
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0x9e3779b9}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, s8
  code: 00 00 6e d7 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001, s8: 0x9e3779b9}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, 0
  code: 00 00 6e d7 01 05 02 02
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, 56
  code: 00 00 6e d7 01 05 e2 02
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, -1
  code: 00 00 6e d7 01 05 06 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb1c054}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, -16
  code: 00 00 6e d7 01 05 42 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb1c054}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, 1.0
  code: 00 00 6e d7 01 05 ca 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, -4.0
  code: 00 00 6e d7 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, 0.15915494
  code: 00 00 6e d7 01 05 e2 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c054}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, 0x9e3779b9
  code: 00 00 6e d7 01 05 fe 03 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00000000}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v3: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: 00 00 6e d7 fa 04 0e 04 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03c50, 0x3fb03c30, 0x3fb03c50, 0x3fb03c30, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03d50, 0x3fb03d30, 0x3fb03d50, 0x3fb03d30, 0x3fb03dd0, 0x3fb03db0, 0x3fb03dd0, 0x3fb03db0, 0x3fb03e50, 0x3fb03e30, 0x3fb03e50, 0x3fb03e30, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03f50, 0x3fb03f30, 0x3fb03f50, 0x3fb03f30, 0x3fb03fd0, 0x3fb03fb0, 0x3fb03fd0, 0x3fb03fb0]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_shl:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6e d7 fa 04 0e 04 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cf0, 0x3fb03d10, 0x3fb03d30, 0x3fb03d50, 0x3fb03d70, 0x3fb03d90, 0x3fb03db0, 0x3fb03dd0, 0x3fb03df0, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03ef0, 0x3fb03f10, 0x3fb03f30, 0x3fb03f50, 0x3fb03f70, 0x3fb03f90, 0x3fb03fb0, 0x3fb03fd0, 0x3fb03ff0, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_shr:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6e d7 fa 04 0e 04 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03c10, 0x3fb03c30, 0x3fb03c50, 0x3fb03c70, 0x3fb03c90, 0x3fb03cb0, 0x3fb03cd0, 0x3fb03cf0, 0x3fb03d10, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03e10, 0x3fb03e30, 0x3fb03e50, 0x3fb03e70, 0x3fb03e90, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03f10]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_ror:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6e d7 fa 04 0e 04 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03d30, 0x3fb03d50, 0x3fb03d70, 0x3fb03d90, 0x3fb03db0, 0x3fb03dd0, 0x3fb03df0, 0x3fb03c10, 0x3fb03c30, 0x3fb03c50, 0x3fb03c70, 0x3fb03c90, 0x3fb03cb0, 0x3fb03cd0, 0x3fb03cf0, 0x3fb03d10, 0x3fb03f30, 0x3fb03f50, 0x3fb03f70, 0x3fb03f90, 0x3fb03fb0, 0x3fb03fd0, 0x3fb03ff0, 0x3fb03e10, 0x3fb03e30, 0x3fb03e50, 0x3fb03e70, 0x3fb03e90, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03f10]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 6e d7 fa 04 0e 04 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03df0, 0x3fb03dd0, 0x3fb03db0, 0x3fb03d90, 0x3fb03d70, 0x3fb03d50, 0x3fb03d30, 0x3fb03d10, 0x3fb03cf0, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03c90, 0x3fb03c70, 0x3fb03c50, 0x3fb03c30, 0x3fb03c10, 0x3fb03ff0, 0x3fb03fd0, 0x3fb03fb0, 0x3fb03f90, 0x3fb03f70, 0x3fb03f50, 0x3fb03f30, 0x3fb03f10, 0x3fb03ef0, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03e90, 0x3fb03e70, 0x3fb03e50, 0x3fb03e30, 0x3fb03e10]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_half_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 6e d7 fa 04 0e 04 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cf0, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03c90, 0x3fb03c70, 0x3fb03c50, 0x3fb03c30, 0x3fb03c10, 0x3fb03df0, 0x3fb03dd0, 0x3fb03db0, 0x3fb03d90, 0x3fb03d70, 0x3fb03d50, 0x3fb03d30, 0x3fb03d10, 0x3fb03ef0, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03e90, 0x3fb03e70, 0x3fb03e50, 0x3fb03e30, 0x3fb03e10, 0x3fb03ff0, 0x3fb03fd0, 0x3fb03fb0, 0x3fb03f90, 0x3fb03f70, 0x3fb03f50, 0x3fb03f30, 0x3fb03f10]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_share:6 row_mask:0xf bank_mask:0xf
  code: 00 00 6e d7 fa 04 0e 04 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: 00 00 6e d7 fa 04 0e 04 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cd0, 0x3fb03cf0, 0x3fb03c90, 0x3fb03cb0, 0x3fb03c50, 0x3fb03c70, 0x3fb03c10, 0x3fb03c30, 0x3fb03dd0, 0x3fb03df0, 0x3fb03d90, 0x3fb03db0, 0x3fb03d50, 0x3fb03d70, 0x3fb03d10, 0x3fb03d30, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03e90, 0x3fb03eb0, 0x3fb03e50, 0x3fb03e70, 0x3fb03e10, 0x3fb03e30, 0x3fb03fd0, 0x3fb03ff0, 0x3fb03f90, 0x3fb03fb0, 0x3fb03f50, 0x3fb03f70, 0x3fb03f10, 0x3fb03f30]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: 00 00 6e d7 fa 04 0e 04 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb00000, 0x3fb00000, 0x3fb00000, 0x3fb03c10, 0x3fb03c30, 0x3fb03c50, 0x3fb03c70, 0x3fb03c90, 0x3fb03cb0, 0x3fb03cd0, 0x3fb03cf0, 0x3fb03d10, 0x3fb03d30, 0x3fb03d50, 0x3fb03d70, 0x3fb03d90, 0x3fb00000, 0x3fb00000, 0x3fb00000, 0x3fb03e10, 0x3fb03e30, 0x3fb03e50, 0x3fb03e70, 0x3fb03e90, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03f10, 0x3fb03f30, 0x3fb03f50, 0x3fb03f70, 0x3fb03f90]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 row_ror:3 row_mask:0xa bank_mask:0x5
  code: 00 00 6e d7 fa 04 0e 04 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03fb0, 0x3fb03fd0, 0x3fb03ff0, 0x3fb03e10, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03f10, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_sr_pk_bf16_f32_e64_dpp v0, v1, v2, v3 dpp8:[7,6,5,4,3,2,1,0]
  code: 00 00 6e d7 e9 04 0e 04 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001, v3: 0x9e3779b9}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cf0, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03c90, 0x3fb03c70, 0x3fb03c50, 0x3fb03c30, 0x3fb03c10, 0x3fb03df0, 0x3fb03dd0, 0x3fb03db0, 0x3fb03d90, 0x3fb03d70, 0x3fb03d50, 0x3fb03d30, 0x3fb03d10, 0x3fb03ef0, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03e90, 0x3fb03e70, 0x3fb03e50, 0x3fb03e30, 0x3fb03e10, 0x3fb03ff0, 0x3fb03fd0, 0x3fb03fb0, 0x3fb03f90, 0x3fb03f70, 0x3fb03f50, 0x3fb03f30, 0x3fb03f10]}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000033, v2: 0x3fb00001, v3: 0x9e3779b9}
  sweep: {register: v1, bits: 24, shift: 8}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x9ef59398, 0xcb5f3e35, 0x5f8fe68a, 0x1397e732, 0x093a870b, 0xcc7fd292, 0x5b63da38, 0x60db94d5, 0xb6adf9e1, 0x90d425a0, 0x7711cf9e, 0xb1aa6ba4, 0x5080caa5, 0x29ff6a6a, 0x0a8d4bd8, 0xe8943537]
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0xc0533333, v2: 0x3fb00000, v3: 0x243f6a88}
  sweep: {register: v2, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xd3cb4d2e, 0xc1deca3b, 0x303b9d84, 0xd816b511, 0x1a8d60ca, 0xc863c75e, 0xeecc2b40, 0xbb4711fd, 0xad646cab, 0xec8577b8, 0x2d22121d, 0x3e5801e4, 0x6ba2e894, 0x328e3e76, 0x7cf1fc6c, 0x0d32ee6b]
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: every value of a field
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x00000333, v2: 0x3fb00001, v3: 0x6a09e667}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xc8dbdbe9, 0x2df4ad31, 0x0c65f4d0, 0x847364f3, 0xab3aefe7, 0x2b960998, 0xe755865a, 0xd06db0ff, 0x781f3302, 0xb671240a, 0xda707285, 0xf6fb616d, 0x37c5838b, 0x90350c14, 0x0ce4a2c8, 0x563dc334]
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  note: every value of a field
  mode: 0x00000000
  in: {v0: 0x12345678, v1: 0xc0533333, v2: 0x00000001, v3: 0xd1b54a32}
  sweep: {register: v2, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x1b525b2b, 0x486f9117, 0x68fbc031, 0x6b039b98, 0x4ae343ba, 0xc104f87a, 0x10f0e77f, 0xf88fc72d, 0x6ee835c0, 0x894e36ec, 0x2af175e1, 0x7de13d04, 0xd1f81aaf, 0x65497dc5, 0x8c4c86c3, 0xe0dc38aa]
