# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:af6c4fb823bac16f1e5111152ba09028fa13a5f0590805eb5e1f90f0138359bd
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
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x80000000}, out: {v0: 0x80000000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x80000001}, out: {v0: 0x80000000}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff, v2: 0xacffffff}, out: {v0: 0x80000000}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000, v2: 0xad000000}, out: {v0: 0x80000000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x32ffffff, v2: 0xb2ffffff}, out: {v0: 0x80000000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0xb3000000}, out: {v0: 0x80000000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0xb3000001}, out: {v0: 0x80010001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0xb37fffff}, out: {v0: 0x80010001}, note: just below the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0xb3800000}, out: {v0: 0x80010001}, note: the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0xb3800001}, out: {v0: 0x80010001}, note: just above the smallest subnormal}
  - {in: {v1: 0x387fdfff, v2: 0xb87fdfff}, out: {v0: 0x83ff03ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0xb87fe000}, out: {v0: 0x84000400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0xb87fe001}, out: {v0: 0x84000400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f800fff, v2: 0xbf800fff}, out: {v0: 0xbc003c00}, note: just below a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0xbf801000}, out: {v0: 0xbc003c00}, note: a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0xbf801001}, out: {v0: 0xbc013c01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f802fff, v2: 0xbf802fff}, out: {v0: 0xbc013c01}, note: just below a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0xbf803000}, out: {v0: 0xbc023c02}, note: a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0xbf803001}, out: {v0: 0xbc023c02}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0xbfffffff}, out: {v0: 0xc0004000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xc0000000}, out: {v0: 0xc0004000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xc0000001}, out: {v0: 0xc0004000}, note: just above a carry into the exponent}
  - {in: {v1: 0x477fdfff, v2: 0xc77fdfff}, out: {v0: 0xfbff7bff}, note: just below the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0xc77fe000}, out: {v0: 0xfbff7bff}, note: the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0xc77fe001}, out: {v0: 0xfbff7bff}, note: just above the largest finite value}
  - {in: {v1: 0x477fefff, v2: 0xc77fefff}, out: {v0: 0xfbff7bff}, note: just below the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0xc77ff000}, out: {v0: 0xfc007c00}, note: the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0xc77ff001}, out: {v0: 0xfc007c00}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0xff7fffff}, out: {v0: 0xfc007c00}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xfc007c00}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0xff800001}, out: {v0: 0xfe007e00}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffc12345}, out: {v0: 0xfe097e09}, note: a quiet NaN}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000, v2: 0x80000000}, out: {v0: 0x80000000}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x80000001}, out: {v0: 0x80000000}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff, v2: 0xacffffff}, out: {v0: 0x80000000}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000, v2: 0xad000000}, out: {v0: 0x80000000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x32ffffff, v2: 0xb2ffffff}, out: {v0: 0x80000000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000, v2: 0xb3000000}, out: {v0: 0x80000000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001, v2: 0xb3000001}, out: {v0: 0x80010001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x337fffff, v2: 0xb37fffff}, out: {v0: 0x80010001}, note: just below the smallest subnormal}
  - {in: {v1: 0x33800000, v2: 0xb3800000}, out: {v0: 0x80010001}, note: the smallest subnormal}
  - {in: {v1: 0x33800001, v2: 0xb3800001}, out: {v0: 0x80010001}, note: just above the smallest subnormal}
  - {in: {v1: 0x387fdfff, v2: 0xb87fdfff}, out: {v0: 0x83ff03ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fe000, v2: 0xb87fe000}, out: {v0: 0x84000400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe001, v2: 0xb87fe001}, out: {v0: 0x84000400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f800fff, v2: 0xbf800fff}, out: {v0: 0xbc003c00}, note: just below a tie that goes down}
  - {in: {v1: 0x3f801000, v2: 0xbf801000}, out: {v0: 0xbc003c00}, note: a tie that goes down}
  - {in: {v1: 0x3f801001, v2: 0xbf801001}, out: {v0: 0xbc013c01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f802fff, v2: 0xbf802fff}, out: {v0: 0xbc013c01}, note: just below a tie that goes up}
  - {in: {v1: 0x3f803000, v2: 0xbf803000}, out: {v0: 0xbc023c02}, note: a tie that goes up}
  - {in: {v1: 0x3f803001, v2: 0xbf803001}, out: {v0: 0xbc023c02}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0xbfffffff}, out: {v0: 0xc0004000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xc0000000}, out: {v0: 0xc0004000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xc0000001}, out: {v0: 0xc0004000}, note: just above a carry into the exponent}
  - {in: {v1: 0x477fdfff, v2: 0xc77fdfff}, out: {v0: 0xfbff7bff}, note: just below the largest finite value}
  - {in: {v1: 0x477fe000, v2: 0xc77fe000}, out: {v0: 0xfbff7bff}, note: the largest finite value}
  - {in: {v1: 0x477fe001, v2: 0xc77fe001}, out: {v0: 0xfbff7bff}, note: just above the largest finite value}
  - {in: {v1: 0x477fefff, v2: 0xc77fefff}, out: {v0: 0xfbff7bff}, note: just below the tie at overflow}
  - {in: {v1: 0x477ff000, v2: 0xc77ff000}, out: {v0: 0xfbff7bff}, note: the tie at overflow}
  - {in: {v1: 0x477ff001, v2: 0xc77ff001}, out: {v0: 0xfbff7bff}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0xff7fffff}, out: {v0: 0xfbff7bff}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xfc007c00}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0xff800001}, out: {v0: 0xfe007e00}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffc12345}, out: {v0: 0xfe097e09}, note: a quiet NaN}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_pk_f16_f32 v0, v1, -v2
  code: 00 00 6f d7 01 05 02 40
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e00fe00}}
- asm: v_cvt_pk_f16_f32 v0, v1, |v2|
  code: 00 02 6f d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e00fe00}}
- asm: v_cvt_pk_f16_f32 v0, v1, -|v2|
  code: 00 02 6f d7 01 05 02 40
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_pk_f16_f32 v0, -v1, v2
  code: 00 00 6f d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_pk_f16_f32 v0, -v1, -v2
  code: 00 00 6f d7 01 05 02 60
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e007e00}}
- asm: v_cvt_pk_f16_f32 v0, -v1, |v2|
  code: 00 02 6f d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e007e00}}
- asm: v_cvt_pk_f16_f32 v0, -v1, -|v2|
  code: 00 02 6f d7 01 05 02 60
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_pk_f16_f32 v0, |v1|, v2
  code: 00 01 6f d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_pk_f16_f32 v0, |v1|, -v2
  code: 00 01 6f d7 01 05 02 40
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e007e00}}
- asm: v_cvt_pk_f16_f32 v0, |v1|, |v2|
  code: 00 03 6f d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e007e00}}
- asm: v_cvt_pk_f16_f32 v0, |v1|, -|v2|
  code: 00 03 6f d7 01 05 02 40
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd803d80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc007c00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_pk_f16_f32 v0, -|v1|, v2
  code: 00 01 6f d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_pk_f16_f32 v0, -|v1|, -v2
  code: 00 01 6f d7 01 05 02 60
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e00fe00}}
- asm: v_cvt_pk_f16_f32 v0, -|v1|, |v2|
  code: 00 03 6f d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0x3d80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x00008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0x7c00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0x7e00fe00}}
- asm: v_cvt_pk_f16_f32 v0, -|v1|, -|v2|
  code: 00 03 6f d7 01 05 02 60
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001, v2: 0x3fb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0xbfb00001, v2: 0xbfb00001}, out: {v0: 0xbd80bd80}}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0x80008000}}
  - {in: {v1: 0xff800000, v2: 0xff800000}, out: {v0: 0xfc00fc00}}
  - {in: {v1: 0xffc00000, v2: 0xffc00000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x3fb00001}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0x00000000}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0x12345678}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0x80808080}, out: {v0: 0x3d80c29a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_pk_f16_f32 v0, v0, v2
  code: 00 00 6f d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_pk_f16_f32 v0, s8, v2
  code: 00 00 6f d7 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_pk_f16_f32 v0, 0, v2
  code: 00 00 6f d7 80 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3d800000}}
- asm: v_cvt_pk_f16_f32 v0, 56, v2
  code: 00 00 6f d7 b8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3d800000}}
- asm: v_cvt_pk_f16_f32 v0, -1, v2
  code: 00 00 6f d7 c1 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3d80ffff}}
- asm: v_cvt_pk_f16_f32 v0, -16, v2
  code: 00 00 6f d7 d0 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3d80ffff}}
- asm: v_cvt_pk_f16_f32 v0, 1.0, v2
  code: 00 00 6f d7 f2 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3d803c00}}
- asm: v_cvt_pk_f16_f32 v0, -4.0, v2
  code: 00 00 6f d7 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3d80c400}}
- asm: v_cvt_pk_f16_f32 v0, 0.15915494, v2
  code: 00 00 6f d7 f8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3d803118}}
- asm: v_cvt_pk_f16_f32 v0, 0xc0533333, v2
  code: 00 00 6f d7 ff 04 02 00 33 33 53 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, s8
  code: 00 00 6f d7 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x3fb00001}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, 0
  code: 00 00 6f d7 01 01 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x0000c29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, 56
  code: 00 00 6f d7 01 71 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x0000c29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, -1
  code: 00 00 6f d7 01 83 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xffffc29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, -16
  code: 00 00 6f d7 01 a1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xffffc29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, 1.0
  code: 00 00 6f d7 01 e5 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x3c00c29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, -4.0
  code: 00 00 6f d7 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0xc400c29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, 0.15915494
  code: 00 00 6f d7 01 f1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x3118c29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, 0x3fb00001
  code: 00 00 6f d7 01 ff 01 00 01 00 b0 3f
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333}, out: {v0: 0x3d80c29a}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x34400001, v2: 0x34400001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d81c299}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x34400001, v2: 0x34400001}, out: {v0: 0x00040004}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80018001}}
  - {in: {v1: 0x34400001, v2: 0x34400001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c299}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x34400001, v2: 0x34400001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x34400001, v2: 0x34400001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x34400001, v2: 0x34400001}, out: {v0: 0x00000000}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x34400001, v2: 0x34400001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333, v2: 0x3fb00001}, out: {v0: 0x3d80c29a}}
  - {in: {v1: 0x80600000, v2: 0x80600000}, out: {v0: 0x80008000}}
  - {in: {v1: 0x34400001, v2: 0x34400001}, out: {v0: 0x00030003}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: 00 00 6f d7 fa 04 02 00 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802280, 0x3d802180, 0x3d802280, 0x3d802180, 0x3d802680, 0x3d802580, 0x3d802680, 0x3d802580, 0x3d802a80, 0x3d802980, 0x3d802a80, 0x3d802980, 0x3d802e80, 0x3d802d80, 0x3d802e80, 0x3d802d80, 0x3d803280, 0x3d803180, 0x3d803280, 0x3d803180, 0x3d803680, 0x3d803580, 0x3d803680, 0x3d803580, 0x3d803a80, 0x3d803980, 0x3d803a80, 0x3d803980, 0x3d803e80, 0x3d803d80, 0x3d803e80, 0x3d803d80]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_shl:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6f d7 fa 04 02 00 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802780, 0x3d802880, 0x3d802980, 0x3d802a80, 0x3d802b80, 0x3d802c80, 0x3d802d80, 0x3d802e80, 0x3d802f80, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d803780, 0x3d803880, 0x3d803980, 0x3d803a80, 0x3d803b80, 0x3d803c80, 0x3d803d80, 0x3d803e80, 0x3d803f80, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_shr:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6f d7 fa 04 02 00 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d802080, 0x3d802180, 0x3d802280, 0x3d802380, 0x3d802480, 0x3d802580, 0x3d802680, 0x3d802780, 0x3d802880, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d803080, 0x3d803180, 0x3d803280, 0x3d803380, 0x3d803480, 0x3d803580, 0x3d803680, 0x3d803780, 0x3d803880]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_ror:7 row_mask:0xf bank_mask:0xf
  code: 00 00 6f d7 fa 04 02 00 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802980, 0x3d802a80, 0x3d802b80, 0x3d802c80, 0x3d802d80, 0x3d802e80, 0x3d802f80, 0x3d802080, 0x3d802180, 0x3d802280, 0x3d802380, 0x3d802480, 0x3d802580, 0x3d802680, 0x3d802780, 0x3d802880, 0x3d803980, 0x3d803a80, 0x3d803b80, 0x3d803c80, 0x3d803d80, 0x3d803e80, 0x3d803f80, 0x3d803080, 0x3d803180, 0x3d803280, 0x3d803380, 0x3d803480, 0x3d803580, 0x3d803680, 0x3d803780, 0x3d803880]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 6f d7 fa 04 02 00 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802f80, 0x3d802e80, 0x3d802d80, 0x3d802c80, 0x3d802b80, 0x3d802a80, 0x3d802980, 0x3d802880, 0x3d802780, 0x3d802680, 0x3d802580, 0x3d802480, 0x3d802380, 0x3d802280, 0x3d802180, 0x3d802080, 0x3d803f80, 0x3d803e80, 0x3d803d80, 0x3d803c80, 0x3d803b80, 0x3d803a80, 0x3d803980, 0x3d803880, 0x3d803780, 0x3d803680, 0x3d803580, 0x3d803480, 0x3d803380, 0x3d803280, 0x3d803180, 0x3d803080]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_half_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 6f d7 fa 04 02 00 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802780, 0x3d802680, 0x3d802580, 0x3d802480, 0x3d802380, 0x3d802280, 0x3d802180, 0x3d802080, 0x3d802f80, 0x3d802e80, 0x3d802d80, 0x3d802c80, 0x3d802b80, 0x3d802a80, 0x3d802980, 0x3d802880, 0x3d803780, 0x3d803680, 0x3d803580, 0x3d803480, 0x3d803380, 0x3d803280, 0x3d803180, 0x3d803080, 0x3d803f80, 0x3d803e80, 0x3d803d80, 0x3d803c80, 0x3d803b80, 0x3d803a80, 0x3d803980, 0x3d803880]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_share:6 row_mask:0xf bank_mask:0xf
  code: 00 00 6f d7 fa 04 02 00 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d802680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680, 0x3d803680]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: 00 00 6f d7 fa 04 02 00 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802680, 0x3d802780, 0x3d802480, 0x3d802580, 0x3d802280, 0x3d802380, 0x3d802080, 0x3d802180, 0x3d802e80, 0x3d802f80, 0x3d802c80, 0x3d802d80, 0x3d802a80, 0x3d802b80, 0x3d802880, 0x3d802980, 0x3d803680, 0x3d803780, 0x3d803480, 0x3d803580, 0x3d803280, 0x3d803380, 0x3d803080, 0x3d803180, 0x3d803e80, 0x3d803f80, 0x3d803c80, 0x3d803d80, 0x3d803a80, 0x3d803b80, 0x3d803880, 0x3d803980]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: 00 00 6f d7 fa 04 02 00 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d800000, 0x3d800000, 0x3d800000, 0x3d802080, 0x3d802180, 0x3d802280, 0x3d802380, 0x3d802480, 0x3d802580, 0x3d802680, 0x3d802780, 0x3d802880, 0x3d802980, 0x3d802a80, 0x3d802b80, 0x3d802c80, 0x3d800000, 0x3d800000, 0x3d800000, 0x3d803080, 0x3d803180, 0x3d803280, 0x3d803380, 0x3d803480, 0x3d803580, 0x3d803680, 0x3d803780, 0x3d803880, 0x3d803980, 0x3d803a80, 0x3d803b80, 0x3d803c80]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 row_ror:3 row_mask:0xa bank_mask:0x5
  code: 00 00 6f d7 fa 04 02 00 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d803d80, 0x3d803e80, 0x3d803f80, 0x3d803080, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d803580, 0x3d803680, 0x3d803780, 0x3d803880, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_pk_f16_f32_e64_dpp v0, v1, v2 dpp8:[7,6,5,4,3,2,1,0]
  code: 00 00 6f d7 e9 04 02 00 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3fb00001}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0x3d802780, 0x3d802680, 0x3d802580, 0x3d802480, 0x3d802380, 0x3d802280, 0x3d802180, 0x3d802080, 0x3d802f80, 0x3d802e80, 0x3d802d80, 0x3d802c80, 0x3d802b80, 0x3d802a80, 0x3d802980, 0x3d802880, 0x3d803780, 0x3d803680, 0x3d803580, 0x3d803480, 0x3d803380, 0x3d803280, 0x3d803180, 0x3d803080, 0x3d803f80, 0x3d803e80, 0x3d803d80, 0x3d803c80, 0x3d803b80, 0x3d803a80, 0x3d803980, 0x3d803880]}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000033, v2: 0x3fb00001}
  sweep: {register: v1, bits: 24, shift: 8}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x3e9dcbd6, 0xf0c8af5b, 0x1705263f, 0x4efd59d9, 0x87b91cc1, 0xf5d0b78e, 0x0d20c7c2, 0x462f4a1b, 0xc1016b25, 0xdcee8ac7, 0x7ef52dbf, 0x57f66310, 0x5e334d1d, 0x81b5f376, 0x69cc7fc5, 0x1dc44b43]
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0xc0533333, v2: 0x3fb00000}
  sweep: {register: v2, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xd4086bc2, 0x14a0bb0b, 0x397cc792, 0x4d324166, 0xf5b76d4a, 0x2a18dff9, 0x156ba27a, 0x25235693, 0xe34bc900, 0x413fe3a3, 0x1bcc2af7, 0x5a347a32, 0x567004cb, 0x5d3b1e43, 0x6203c2fe, 0x3c44ac79]
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: every value of a field
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x00000333, v2: 0x3fb00001}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x8a3b9178, 0x775e919e, 0x37939ba5, 0xde66caa7, 0xfc97084b, 0x45bfed1b, 0xfef0c657, 0xcd2d2ce2, 0xc19d292f, 0x24466dbf, 0xc4b0a48d, 0x9e76a8db, 0xf737be96, 0x6130c3a1, 0x6763d2f6, 0x34b0b599]
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: every value of a field
  mode: 0x000000f5
  in: {v0: 0x12345678, v1: 0xc0533333, v2: 0x00000001}
  sweep: {register: v2, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x4b9d9c12, 0x540056fa, 0x72e14a6b, 0x52ed256c, 0x6b223c8c, 0x4fcd370e, 0xa0a7db7e, 0xfbfec138, 0x75d3eab4, 0xa17d7e53, 0x1aafd418, 0x64a6bf65, 0x0a08f1cd, 0xb55e0e5b, 0xfc5b520d, 0xabf3edd2]
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: every value of a field
  mode: 0x000000fa
  in: {v0: 0x80808080, v1: 0x00000333, v2: 0x3fb00001}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x8a3b9178, 0x775e919e, 0x37939ba5, 0x86a2ccb6, 0x68045a38, 0x45bfed1b, 0xfef0c657, 0xcd2d2ce2, 0x2591c7e8, 0x72179f42, 0xdf3c81c7, 0xf88f2f56, 0x7931fb64, 0xe92c71fc, 0x8e3a91cd, 0xab0ece95]
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: every value of a field
  mode: 0x000000ff
  in: {v0: 0x7f7f7f7f, v1: 0xc0533333, v2: 0x00000001}
  sweep: {register: v2, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xaecb4735, 0x3c4464fd, 0x5c697c18, 0x4cccb52e, 0x16bec1ab, 0xf8b3baa4, 0x9327df74, 0xbbfbcf53, 0x75d3eab4, 0xa17d7e53, 0x1aafd418, 0x64a6bf65, 0x0a08f1cd, 0xb55e0e5b, 0xfc5b520d, 0xabf3edd2]
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  note: every value of a field
  mode: 0x00000000
  in: {v0: 0xdeadbeef, v1: 0x00000333, v2: 0x3fb00001}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x8a3b9178, 0x775e919e, 0x37939ba5, 0xb45f6593, 0x20b911c6, 0x452bbd8a, 0x61c8e5c2, 0x768600c0, 0xc19d292f, 0x24466dbf, 0xc4b0a48d, 0x516524aa, 0x13c68f23, 0xe92c71fc, 0x8e3a91cd, 0xab0ece95]
