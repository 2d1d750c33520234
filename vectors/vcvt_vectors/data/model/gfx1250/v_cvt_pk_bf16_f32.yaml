# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:61714c70cb4d8a1a4cff43db2845206caa07481bcd19be5c0a5af89ca8b6a57d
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
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x80000000}, out: {v0: 0x80000000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x80000001}, out: {v0: 0x80000000}, note: an f32 subnormal}
  - {in: {v1: 0x00000000, v2: 0x80000000}, out: {v0: 0x80000000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000001, v2: 0x80000001}, out: {v0: 0x80000000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00007fff, v2: 0x80007fff}, out: {v0: 0x80000000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0x80008000}, out: {v0: 0x80000000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0x80008001}, out: {v0: 0x80010001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0x8000ffff}, out: {v0: 0x80010001}, note: just below the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0x80010000}, out: {v0: 0x80010001}, note: the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0x80010001}, out: {v0: 0x80010001}, note: just above the smallest subnormal}
  - {in: {v1: 0x007f7fff, v2: 0x807f7fff}, out: {v0: 0x807f007f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0x807f8000}, out: {v0: 0x80800080}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0x807f8001}, out: {v0: 0x80800080}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f807fff, v2: 0xbf807fff}, out: {v0: 0xbf803f80}, note: just below a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0xbf808000}, out: {v0: 0xbf803f80}, note: a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0xbf808001}, out: {v0: 0xbf813f81}, note: just above a tie that goes down}
  - {in: {v1: 0x3f817fff, v2: 0xbf817fff}, out: {v0: 0xbf813f81}, note: just below a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0xbf818000}, out: {v0: 0xbf823f82}, note: a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0xbf818001}, out: {v0: 0xbf823f82}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0xbfffffff}, out: {v0: 0xc0004000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xc0000000}, out: {v0: 0xc0004000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xc0000001}, out: {v0: 0xc0004000}, note: just above a carry into the exponent}
  - {in: {v1: 0x7f7effff, v2: 0xff7effff}, out: {v0: 0xff7f7f7f}, note: just below the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0xff7f0000}, out: {v0: 0xff7f7f7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0xff7f0001}, out: {v0: 0xff7f7f7f}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f7fff, v2: 0xff7f7fff}, out: {v0: 0xff7f7f7f}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0xff7f8000}, out: {v0: 0xff807f80}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0xff7f8001}, out: {v0: 0xff807f80}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0xff7fffff}, out: {v0: 0xff807f80}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xff807f80}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0xff800001}, out: {v0: 0xffc07fc0}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffc12345}, out: {v0: 0xffc17fc1}, note: a quiet NaN}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x80000000}, out: {v0: 0x80000000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x80000001}, out: {v0: 0x80000000}, note: an f32 subnormal}
  - {in: {v1: 0x00000000, v2: 0x80000000}, out: {v0: 0x80000000}, note: too small for any seed to round up}
  - {in: {v1: 0x00000001, v2: 0x80000001}, out: {v0: 0x80000000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00007fff, v2: 0x80007fff}, out: {v0: 0x80000000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008000, v2: 0x80008000}, out: {v0: 0x80000000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00008001, v2: 0x80008001}, out: {v0: 0x80010001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x0000ffff, v2: 0x8000ffff}, out: {v0: 0x80010001}, note: just below the smallest subnormal}
  - {in: {v1: 0x00010000, v2: 0x80010000}, out: {v0: 0x80010001}, note: the smallest subnormal}
  - {in: {v1: 0x00010001, v2: 0x80010001}, out: {v0: 0x80010001}, note: just above the smallest subnormal}
  - {in: {v1: 0x007f7fff, v2: 0x807f7fff}, out: {v0: 0x807f007f}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x007f8000, v2: 0x807f8000}, out: {v0: 0x80800080}, note: the tie into the smallest normal}
  - {in: {v1: 0x007f8001, v2: 0x807f8001}, out: {v0: 0x80800080}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f807fff, v2: 0xbf807fff}, out: {v0: 0xbf803f80}, note: just below a tie that goes down}
  - {in: {v1: 0x3f808000, v2: 0xbf808000}, out: {v0: 0xbf803f80}, note: a tie that goes down}
  - {in: {v1: 0x3f808001, v2: 0xbf808001}, out: {v0: 0xbf813f81}, note: just above a tie that goes down}
  - {in: {v1: 0x3f817fff, v2: 0xbf817fff}, out: {v0: 0xbf813f81}, note: just below a tie that goes up}
  - {in: {v1: 0x3f818000, v2: 0xbf818000}, out: {v0: 0xbf823f82}, note: a tie that goes up}
  - {in: {v1: 0x3f818001, v2: 0xbf818001}, out: {v0: 0xbf823f82}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0xbfffffff}, out: {v0: 0xc0004000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xc0000000}, out: {v0: 0xc0004000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xc0000001}, out: {v0: 0xc0004000}, note: just above a carry into the exponent}
  - {in: {v1: 0x7f7effff, v2: 0xff7effff}, out: {v0: 0xff7f7f7f}, note: just below the largest finite value}
  - {in: {v1: 0x7f7f0000, v2: 0xff7f0000}, out: {v0: 0xff7f7f7f}, note: the largest finite value}
  - {in: {v1: 0x7f7f0001, v2: 0xff7f0001}, out: {v0: 0xff7f7f7f}, note: just above the largest finite value}
  - {in: {v1: 0x7f7f7fff, v2: 0xff7f7fff}, out: {v0: 0xff7f7f7f}, note: just below the tie at overflow}
  - {in: {v1: 0x7f7f8000, v2: 0xff7f8000}, out: {v0: 0xff7f7f7f}, note: the tie at overflow}
  - {in: {v1: 0x7f7f8001, v2: 0xff7f8001}, out: {v0: 0xff7f7f7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0xff7fffff}, out: {v0: 0xff7f7f7f}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xff807f80}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0xff800001}, out: {v0: 0xffc07fc0}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffc12345}, out: {v0: 0xffc17fc1}, note: a quiet NaN}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_pk_bf16_f32 v0, v1, -v2
  code: 00 00 6d d7 01 05 02 40
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc0ffc0}}
- asm: v_cvt_pk_bf16_f32 v0, v1, |v2|
  code: 00 02 6d d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc0ffc0}}
- asm: v_cvt_pk_bf16_f32 v0, v1, -|v2|
  code: 00 02 6d d7 01 05 02 40
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_pk_bf16_f32 v0, -v1, v2
  code: 00 00 6d d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_pk_bf16_f32 v0, -v1, -v2
  code: 00 00 6d d7 01 05 02 60
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc07fc0}}
- asm: v_cvt_pk_bf16_f32 v0, -v1, |v2|
  code: 00 02 6d d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc07fc0}}
- asm: v_cvt_pk_bf16_f32 v0, -v1, -|v2|
  code: 00 02 6d d7 01 05 02 60
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_pk_bf16_f32 v0, |v1|, v2
  code: 00 01 6d d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_pk_bf16_f32 v0, |v1|, -v2
  code: 00 01 6d d7 01 05 02 40
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc07fc0}}
- asm: v_cvt_pk_bf16_f32 v0, |v1|, |v2|
  code: 00 03 6d d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc07fc0}}
- asm: v_cvt_pk_bf16_f32 v0, |v1|, -|v2|
  code: 00 03 6d d7 01 05 02 40
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb03fb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff807f80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_pk_bf16_f32 v0, -|v1|, v2
  code: 00 01 6d d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_pk_bf16_f32 v0, -|v1|, -v2
  code: 00 01 6d d7 01 05 02 60
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc0ffc0}}
- asm: v_cvt_pk_bf16_f32 v0, -|v1|, |v2|
  code: 00 03 6d d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3fb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7f80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7fc0ffc0}}
- asm: v_cvt_pk_bf16_f32 v0, -|v1|, -|v2|
  code: 00 03 6d d7 01 05 02 60
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbfb0bfb0}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xff80ff80}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x3fb00001}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0x00000000}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0x12345678}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0x80808080}, out: {v0: 0x3fb0c053}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_pk_bf16_f32 v0, v0, v2
  code: 00 00 6d d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_pk_bf16_f32 v0, s8, v2
  code: 00 00 6d d7 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_pk_bf16_f32 v0, 0, v2
  code: 00 00 6d d7 80 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3fb00000}}
- asm: v_cvt_pk_bf16_f32 v0, 56, v2
  code: 00 00 6d d7 b8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3fb00000}}
- asm: v_cvt_pk_bf16_f32 v0, -1, v2
  code: 00 00 6d d7 c1 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3fb0ffff}}
- asm: v_cvt_pk_bf16_f32 v0, -16, v2
  code: 00 00 6d d7 d0 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3fb0ffff}}
- asm: v_cvt_pk_bf16_f32 v0, 1.0, v2
  code: 00 00 6d d7 f2 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3fb03f80}}
- asm: v_cvt_pk_bf16_f32 v0, -4.0, v2
  code: 00 00 6d d7 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3fb0c080}}
- asm: v_cvt_pk_bf16_f32 v0, 0.15915494, v2
  code: 00 00 6d d7 f8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3fb03e23}}
- asm: v_cvt_pk_bf16_f32 v0, 0xc0533333, v2
  code: 00 00 6d d7 ff 04 02 00 33 33 53 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, s8
  code: 00 00 6d d7 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x3fb00001}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, 0
  code: 00 00 6d d7 01 01 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x0000c053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, 56
  code: 00 00 6d d7 01 71 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x0000c053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, -1
  code: 00 00 6d d7 01 83 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xffffc053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, -16
  code: 00 00 6d d7 01 a1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xffffc053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, 1.0
  code: 00 00 6d d7 01 e5 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x3f80c053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, -4.0
  code: 00 00 6d d7 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xc080c053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, 0.15915494
  code: 00 00 6d d7 01 f1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x3e23c053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, 0x3fb00001
  code: 00 00 6d d7 01 ff 01 00 01 00 b0 3f
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x3fb0c053}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00000000}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3fb0c053}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80608060}}
  - {in: {v1: 0x00030001, v2: 0x00030001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: 00 00 6d d7 fa 04 02 00 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03c50, 0x3fb03c30, 0x3fb03c50, 0x3fb03c30, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03d50, 0x3fb03d30, 0x3fb03d50, 0x3fb03d30, 0x3fb03dd0, 0x3fb03db0, 0x3fb03dd0, 0x3fb03db0, 0x3fb03e50, 0x3fb03e30, 0x3fb03e50, 0x3fb03e30, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03f50, 0x3fb03f30, 0x3fb03f50, 0x3fb03f30, 0x3fb03fd0, 0x3fb03fb0, 0x3fb03fd0, 0x3fb03fb0]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_shl:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6d d7 fa 04 02 00 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cf0, 0x3fb03d10, 0x3fb03d30, 0x3fb03d50, 0x3fb03d70, 0x3fb03d90, 0x3fb03db0, 0x3fb03dd0, 0x3fb03df0, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03ef0, 0x3fb03f10, 0x3fb03f30, 0x3fb03f50, 0x3fb03f70, 0x3fb03f90, 0x3fb03fb0, 0x3fb03fd0, 0x3fb03ff0, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_shr:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6d d7 fa 04 02 00 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03c10, 0x3fb03c30, 0x3fb03c50, 0x3fb03c70, 0x3fb03c90, 0x3fb03cb0, 0x3fb03cd0, 0x3fb03cf0, 0x3fb03d10, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03e10, 0x3fb03e30, 0x3fb03e50, 0x3fb03e70, 0x3fb03e90, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03f10]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_ror:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6d d7 fa 04 02 00 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03d30, 0x3fb03d50, 0x3fb03d70, 0x3fb03d90, 0x3fb03db0, 0x3fb03dd0, 0x3fb03df0, 0x3fb03c10, 0x3fb03c30, 0x3fb03c50, 0x3fb03c70, 0x3fb03c90, 0x3fb03cb0, 0x3fb03cd0, 0x3fb03cf0, 0x3fb03d10, 0x3fb03f30, 0x3fb03f50, 0x3fb03f70, 0x3fb03f90, 0x3fb03fb0, 0x3fb03fd0, 0x3fb03ff0, 0x3fb03e10, 0x3fb03e30, 0x3fb03e50, 0x3fb03e70, 0x3fb03e90, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03f10]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 6d d7 fa 04 02 00 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03df0, 0x3fb03dd0, 0x3fb03db0, 0x3fb03d90, 0x3fb03d70, 0x3fb03d50, 0x3fb03d30, 0x3fb03d10, 0x3fb03cf0, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03c90, 0x3fb03c70, 0x3fb03c50, 0x3fb03c30, 0x3fb03c10, 0x3fb03ff0, 0x3fb03fd0, 0x3fb03fb0, 0x3fb03f90, 0x3fb03f70, 0x3fb03f50, 0x3fb03f30, 0x3fb03f10, 0x3fb03ef0, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03e90, 0x3fb03e70, 0x3fb03e50, 0x3fb03e30, 0x3fb03e10]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_half_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 6d d7 fa 04 02 00 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cf0, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03c90, 0x3fb03c70, 0x3fb03c50, 0x3fb03c30, 0x3fb03c10, 0x3fb03df0, 0x3fb03dd0, 0x3fb03db0, 0x3fb03d90, 0x3fb03d70, 0x3fb03d50, 0x3fb03d30, 0x3fb03d10, 0x3fb03ef0, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03e90, 0x3fb03e70, 0x3fb03e50, 0x3fb03e30, 0x3fb03e10, 0x3fb03ff0, 0x3fb03fd0, 0x3fb03fb0, 0x3fb03f90, 0x3fb03f70, 0x3fb03f50, 0x3fb03f30, 0x3fb03f10]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_share:6 row_mask:0xf bank_mask:0xf
  code: 00 00 6d d7 fa 04 02 00 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03cd0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0, 0x3fb03ed0]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: 00 00 6d d7 fa 04 02 00 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cd0, 0x3fb03cf0, 0x3fb03c90, 0x3fb03cb0, 0x3fb03c50, 0x3fb03c70, 0x3fb03c10, 0x3fb03c30, 0x3fb03dd0, 0x3fb03df0, 0x3fb03d90, 0x3fb03db0, 0x3fb03d50, 0x3fb03d70, 0x3fb03d10, 0x3fb03d30, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03e90, 0x3fb03eb0, 0x3fb03e50, 0x3fb03e70, 0x3fb03e10, 0x3fb03e30, 0x3fb03fd0, 0x3fb03ff0, 0x3fb03f90, 0x3fb03fb0, 0x3fb03f50, 0x3fb03f70, 0x3fb03f10, 0x3fb03f30]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: 00 00 6d d7 fa 04 02 00 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb00000, 0x3fb00000, 0x3fb00000, 0x3fb03c10, 0x3fb03c30, 0x3fb03c50, 0x3fb03c70, 0x3fb03c90, 0x3fb03cb0, 0x3fb03cd0, 0x3fb03cf0, 0x3fb03d10, 0x3fb03d30, 0x3fb03d50, 0x3fb03d70, 0x3fb03d90, 0x3fb00000, 0x3fb00000, 0x3fb00000, 0x3fb03e10, 0x3fb03e30, 0x3fb03e50, 0x3fb03e70, 0x3fb03e90, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03f10, 0x3fb03f30, 0x3fb03f50, 0x3fb03f70, 0x3fb03f90]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 row_ror:3 row_mask:0xa bank_mask:0x5
  code: 00 00 6d d7 fa 04 02 00 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03fb0, 0x3fb03fd0, 0x3fb03ff0, 0x3fb03e10, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fb03eb0, 0x3fb03ed0, 0x3fb03ef0, 0x3fb03f10, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_pk_bf16_f32_e64_dpp v0, v1, v2 dpp8:[7,6,5,4,3,2,1,0]
  code: 00 00 6d d7 e9 04 02 00 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3fb03cf0, 0x3fb03cd0, 0x3fb03cb0, 0x3fb03c90, 0x3fb03c70, 0x3fb03c50, 0x3fb03c30, 0x3fb03c10, 0x3fb03df0, 0x3fb03dd0, 0x3fb03db0, 0x3fb03d90, 0x3fb03d70, 0x3fb03d50, 0x3fb03d30, 0x3fb03d10, 0x3fb03ef0, 0x3fb03ed0, 0x3fb03eb0, 0x3fb03e90, 0x3fb03e70, 0x3fb03e50, 0x3fb03e30, 0x3fb03e10, 0x3fb03ff0, 0x3fb03fd0, 0x3fb03fb0, 0x3fb03f90, 0x3fb03f70, 0x3fb03f50, 0x3fb03f30, 0x3fb03f10]}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000033, v2: 0x3fb00001}
  sweep: {register: v1, bits: 24, shift: 8}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xa7d5062f, 0xcd1b9baa, 0x415e51b4, 0xf7964d07, 0xe17c1673, 0x85102877, 0x2d1b90ac, 0xcdad5462, 0x5152084f, 0x344e0535, 0xef43c432, 0xe69c6e3b, 0x0f16c78b, 0x0e113ef4, 0x93c7212c, 0x2c611754]
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0xc0533333, v2: 0x3fb00000}
  sweep: {register: v2, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xd3cb4d2e, 0xc1deca3b, 0x303b9d84, 0xd816b511, 0x1a8d60ca, 0xc863c75e, 0xeecc2b40, 0xbb4711fd, 0xba887c81, 0x90510a80, 0x5c23ccef, 0x629fe2c8, 0x7fae1452, 0x008d98c8, 0x7cf1fc6c, 0x0d32ee6b]
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: every value of a field
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x00000333, v2: 0x3fb00001}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xc83a6b6c, 0xf23497cb, 0xf25148ff, 0xb07f5d74, 0xe54104e3, 0x7471dc11, 0x574d9e0b, 0x9c39fc0c, 0xb03bd252, 0x2fada2a4, 0xc8d17a39, 0xba8bbeff, 0x594c6dd7, 0x2150b09a, 0xd70b6fc1, 0xf9233fcc]
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  code: 00 00 6d d7 01 05 02 00
  note: every value of a field
  mode: 0x00000000
  in: {v0: 0x12345678, v1: 0xc0533333, v2: 0x00000001}
  sweep: {register: v2, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xe991e60e, 0xf0b9d2c8, 0x7a904c9c, 0xcc2bb5ce, 0x2fcfef1e, 0xdfcd988c, 0x12bc064a, 0x73dcaef1, 0x4715896f, 0x99479dc2, 0x09d42a77, 0x0dc4a51f, 0xcad00b79, 0x9a9bd217, 0x14f684d9, 0xae87ad05]
