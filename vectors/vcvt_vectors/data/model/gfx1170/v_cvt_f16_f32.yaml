# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:ba011b0deeafe62e532c310e6bf21f0ee6bfc958fbd1f353e7529ff05a676b78
arch: gfx1170
origin:
  kind: model
  model: vcvt reference model
  version: 0.1.0
  rules:
    fp8-format: ocp
    sr-rounding: carry-truncate
    sr-subnormal: shift-first
    pk-infinity: keep
    sr-infinity: keep
    narrow-nan: fixed
    widen-nan: negative
    clamp-omod: refuse
    constant-high-half: extended
    f16-other-half: keep
    narrow-modifiers: applied
    fi-out-of-bounds: unwritten
groups:
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x00000001}, out: {v0: 0xdead0000}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000}, out: {v0: 0xdead0000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x32ffffff}, out: {v0: 0xdead0000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000}, out: {v0: 0xdead0000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001}, out: {v0: 0xdead0001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x337fffff}, out: {v0: 0xdead0001}, note: just below the smallest subnormal}
  - {in: {v1: 0x33800000}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0x33800001}, out: {v0: 0xdead0001}, note: just above the smallest subnormal}
  - {in: {v1: 0x387fdfff}, out: {v0: 0xdead03ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fe000}, out: {v0: 0xdead0400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe001}, out: {v0: 0xdead0400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f800fff}, out: {v0: 0xdead3c00}, note: just below a tie that goes down}
  - {in: {v1: 0x3f801000}, out: {v0: 0xdead3c00}, note: a tie that goes down}
  - {in: {v1: 0x3f801001}, out: {v0: 0xdead3c01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f802fff}, out: {v0: 0xdead3c01}, note: just below a tie that goes up}
  - {in: {v1: 0x3f803000}, out: {v0: 0xdead3c02}, note: a tie that goes up}
  - {in: {v1: 0x3f803001}, out: {v0: 0xdead3c02}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff}, out: {v0: 0xdead4000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001}, out: {v0: 0xdead4000}, note: just above a carry into the exponent}
  - {in: {v1: 0x477fdfff}, out: {v0: 0xdead7bff}, note: just below the largest finite value}
  - {in: {v1: 0x477fe000}, out: {v0: 0xdead7bff}, note: the largest finite value}
  - {in: {v1: 0x477fe001}, out: {v0: 0xdead7bff}, note: just above the largest finite value}
  - {in: {v1: 0x477fefff}, out: {v0: 0xdead7bff}, note: just below the tie at overflow}
  - {in: {v1: 0x477ff000}, out: {v0: 0xdead7c00}, note: the tie at overflow}
  - {in: {v1: 0x477ff001}, out: {v0: 0xdead7c00}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff}, out: {v0: 0xdead7c00}, note: the largest f32}
  - {in: {v1: 0x7f800000}, out: {v0: 0xdead7c00}, note: Inf}
  - {in: {v1: 0x7f800001}, out: {v0: 0xdead7e00}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345}, out: {v0: 0xdead7e09}, note: a quiet NaN}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}, note: zero}
  - {in: {v1: 0x00000001}, out: {v0: 0xdead0000}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff}, out: {v0: 0xdead0000}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000}, out: {v0: 0xdead0000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x32ffffff}, out: {v0: 0xdead0000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000000}, out: {v0: 0xdead0000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x33000001}, out: {v0: 0xdead0001}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x337fffff}, out: {v0: 0xdead0001}, note: just below the smallest subnormal}
  - {in: {v1: 0x33800000}, out: {v0: 0xdead0001}, note: the smallest subnormal}
  - {in: {v1: 0x33800001}, out: {v0: 0xdead0001}, note: just above the smallest subnormal}
  - {in: {v1: 0x387fdfff}, out: {v0: 0xdead03ff}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x387fe000}, out: {v0: 0xdead0400}, note: the tie into the smallest normal}
  - {in: {v1: 0x387fe001}, out: {v0: 0xdead0400}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f800fff}, out: {v0: 0xdead3c00}, note: just below a tie that goes down}
  - {in: {v1: 0x3f801000}, out: {v0: 0xdead3c00}, note: a tie that goes down}
  - {in: {v1: 0x3f801001}, out: {v0: 0xdead3c01}, note: just above a tie that goes down}
  - {in: {v1: 0x3f802fff}, out: {v0: 0xdead3c01}, note: just below a tie that goes up}
  - {in: {v1: 0x3f803000}, out: {v0: 0xdead3c02}, note: a tie that goes up}
  - {in: {v1: 0x3f803001}, out: {v0: 0xdead3c02}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff}, out: {v0: 0xdead4000}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000}, out: {v0: 0xdead4000}, note: a carry into the exponent}
  - {in: {v1: 0x40000001}, out: {v0: 0xdead4000}, note: just above a carry into the exponent}
  - {in: {v1: 0x477fdfff}, out: {v0: 0xdead7bff}, note: just below the largest finite value}
  - {in: {v1: 0x477fe000}, out: {v0: 0xdead7bff}, note: the largest finite value}
  - {in: {v1: 0x477fe001}, out: {v0: 0xdead7bff}, note: just above the largest finite value}
  - {in: {v1: 0x477fefff}, out: {v0: 0xdead7bff}, note: just below the tie at overflow}
  - {in: {v1: 0x477ff000}, out: {v0: 0xdead7bff}, note: the tie at overflow}
  - {in: {v1: 0x477ff001}, out: {v0: 0xdead7bff}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff}, out: {v0: 0xdead7bff}, note: the largest f32}
  - {in: {v1: 0x7f800000}, out: {v0: 0xdead7c00}, note: Inf}
  - {in: {v1: 0x7f800001}, out: {v0: 0xdead7e00}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345}, out: {v0: 0xdead7e09}, note: a quiet NaN}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdead3d80}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbd80}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadfc00}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadfe00}}
- asm: v_cvt_f16_f32_e64 v0, -v1
  code: 00 00 8a d5 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbd80}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdead3d80}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdead7c00}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdead7e00}}
- asm: v_cvt_f16_f32_e64 v0, |v1|
  code: 00 01 8a d5 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdead3d80}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdead3d80}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdead7c00}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdead7e00}}
- asm: v_cvt_f16_f32_e64 v0, -|v1|
  code: 00 01 8a d5 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbd80}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbd80}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadfc00}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadfe00}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc29a}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000c29a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffc29a}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234c29a}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080c29a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fc29a}}
- asm: v_cvt_f16_f32_e64 v0, v0
  code: 00 00 8a d5 00 01 00 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333}, out: {v0: 0xc053c29a}}
- asm: v_cvt_f16_f32_e64 v0.h, v1 op_sel:[0,1]
  code: 00 40 8a d5 01 01 00 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc29abeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xc29a0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xc29affff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xc29a5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xc29a8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xc29a7f7f}}
- asm: v_cvt_f16_f32_e64 v0.h, v0 op_sel:[0,1]
  code: 00 40 8a d5 00 01 00 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333}, out: {v0: 0xc29a3333}}
- asm: v_cvt_f16_f32_e32 v0, s8
  code: 08 14 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_f16_f32_e32 v0, 0
  code: 80 14 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead0000}}
- asm: v_cvt_f16_f32_e32 v0, 56
  code: b8 14 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead0000}}
- asm: v_cvt_f16_f32_e32 v0, -1
  code: c1 14 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadffff}}
- asm: v_cvt_f16_f32_e32 v0, -16
  code: d0 14 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadffff}}
- asm: v_cvt_f16_f32_e32 v0, 1.0
  code: f2 14 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3c00}}
- asm: v_cvt_f16_f32_e32 v0, -4.0
  code: f7 14 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc400}}
- asm: v_cvt_f16_f32_e32 v0, 0.15915494
  code: f8 14 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3118}}
- asm: v_cvt_f16_f32_e32 v0, 0xc0533333
  code: ff 14 00 7e 33 33 53 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_f16_f32_e64 v0, s8
  code: 00 00 8a d5 08 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_f16_f32_e64 v0, 0
  code: 00 00 8a d5 80 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead0000}}
- asm: v_cvt_f16_f32_e64 v0, 56
  code: 00 00 8a d5 b8 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead0000}}
- asm: v_cvt_f16_f32_e64 v0, -1
  code: 00 00 8a d5 c1 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadffff}}
- asm: v_cvt_f16_f32_e64 v0, -16
  code: 00 00 8a d5 d0 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadffff}}
- asm: v_cvt_f16_f32_e64 v0, 1.0
  code: 00 00 8a d5 f2 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3c00}}
- asm: v_cvt_f16_f32_e64 v0, -4.0
  code: 00 00 8a d5 f7 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc400}}
- asm: v_cvt_f16_f32_e64 v0, 0.15915494
  code: 00 00 8a d5 f8 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3118}}
- asm: v_cvt_f16_f32_e64 v0, 0xc0533333
  code: 00 00 8a d5 ff 00 00 00 33 33 53 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc29a}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0x34400001}, out: {v0: 0xdead0003}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc299}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0x34400001}, out: {v0: 0xdead0004}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8001}}
  - {in: {v1: 0x34400001}, out: {v0: 0xdead0003}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc299}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0x34400001}, out: {v0: 0xdead0003}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0x34400001}, out: {v0: 0xdead0003}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0x34400001}, out: {v0: 0xdead0000}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0x34400001}, out: {v0: 0xdead0003}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc0533333}, out: {v0: 0xdeadc29a}}
  - {in: {v1: 0x80600000}, out: {v0: 0xdead8000}}
  - {in: {v1: 0x34400001}, out: {v0: 0xdead0003}}
- asm: v_cvt_f16_f32_dpp v0, v1 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: fa 14 00 7e 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead2280, 0xdead2180, 0xdead2280, 0xdead2180, 0xdead2680, 0xdead2580, 0xdead2680, 0xdead2580, 0xdead2a80, 0xdead2980, 0xdead2a80, 0xdead2980, 0xdead2e80, 0xdead2d80, 0xdead2e80, 0xdead2d80, 0xdead3280, 0xdead3180, 0xdead3280, 0xdead3180, 0xdead3680, 0xdead3580, 0xdead3680, 0xdead3580, 0xdead3a80, 0xdead3980, 0xdead3a80, 0xdead3980, 0xdead3e80, 0xdead3d80, 0xdead3e80, 0xdead3d80]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_shl:7 row_mask:0xf bank_mask:0xf
  code: fa 14 00 7e 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead2780, 0xdead2880, 0xdead2980, 0xdead2a80, 0xdead2b80, 0xdead2c80, 0xdead2d80, 0xdead2e80, 0xdead2f80, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3780, 0xdead3880, 0xdead3980, 0xdead3a80, 0xdead3b80, 0xdead3c80, 0xdead3d80, 0xdead3e80, 0xdead3f80, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_shr:7 row_mask:0xf bank_mask:0xf
  code: fa 14 00 7e 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead2080, 0xdead2180, 0xdead2280, 0xdead2380, 0xdead2480, 0xdead2580, 0xdead2680, 0xdead2780, 0xdead2880, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3080, 0xdead3180, 0xdead3280, 0xdead3380, 0xdead3480, 0xdead3580, 0xdead3680, 0xdead3780, 0xdead3880]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_ror:7 row_mask:0xf bank_mask:0xf
  code: fa 14 00 7e 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead2980, 0xdead2a80, 0xdead2b80, 0xdead2c80, 0xdead2d80, 0xdead2e80, 0xdead2f80, 0xdead2080, 0xdead2180, 0xdead2280, 0xdead2380, 0xdead2480, 0xdead2580, 0xdead2680, 0xdead2780, 0xdead2880, 0xdead3980, 0xdead3a80, 0xdead3b80, 0xdead3c80, 0xdead3d80, 0xdead3e80, 0xdead3f80, 0xdead3080, 0xdead3180, 0xdead3280, 0xdead3380, 0xdead3480, 0xdead3580, 0xdead3680, 0xdead3780, 0xdead3880]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_mirror row_mask:0xf bank_mask:0xf
  code: fa 14 00 7e 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead2f80, 0xdead2e80, 0xdead2d80, 0xdead2c80, 0xdead2b80, 0xdead2a80, 0xdead2980, 0xdead2880, 0xdead2780, 0xdead2680, 0xdead2580, 0xdead2480, 0xdead2380, 0xdead2280, 0xdead2180, 0xdead2080, 0xdead3f80, 0xdead3e80, 0xdead3d80, 0xdead3c80, 0xdead3b80, 0xdead3a80, 0xdead3980, 0xdead3880, 0xdead3780, 0xdead3680, 0xdead3580, 0xdead3480, 0xdead3380, 0xdead3280, 0xdead3180, 0xdead3080]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_half_mirror row_mask:0xf bank_mask:0xf
  code: fa 14 00 7e 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead2780, 0xdead2680, 0xdead2580, 0xdead2480, 0xdead2380, 0xdead2280, 0xdead2180, 0xdead2080, 0xdead2f80, 0xdead2e80, 0xdead2d80, 0xdead2c80, 0xdead2b80, 0xdead2a80, 0xdead2980, 0xdead2880, 0xdead3780, 0xdead3680, 0xdead3580, 0xdead3480, 0xdead3380, 0xdead3280, 0xdead3180, 0xdead3080, 0xdead3f80, 0xdead3e80, 0xdead3d80, 0xdead3c80, 0xdead3b80, 0xdead3a80, 0xdead3980, 0xdead3880]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_share:6 row_mask:0xf bank_mask:0xf
  code: fa 14 00 7e 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead2680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680, 0xdead3680]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: fa 14 00 7e 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead2680, 0xdead2780, 0xdead2480, 0xdead2580, 0xdead2280, 0xdead2380, 0xdead2080, 0xdead2180, 0xdead2e80, 0xdead2f80, 0xdead2c80, 0xdead2d80, 0xdead2a80, 0xdead2b80, 0xdead2880, 0xdead2980, 0xdead3680, 0xdead3780, 0xdead3480, 0xdead3580, 0xdead3280, 0xdead3380, 0xdead3080, 0xdead3180, 0xdead3e80, 0xdead3f80, 0xdead3c80, 0xdead3d80, 0xdead3a80, 0xdead3b80, 0xdead3880, 0xdead3980]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: fa 14 00 7e 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead0000, 0xdead0000, 0xdead0000, 0xdead2080, 0xdead2180, 0xdead2280, 0xdead2380, 0xdead2480, 0xdead2580, 0xdead2680, 0xdead2780, 0xdead2880, 0xdead2980, 0xdead2a80, 0xdead2b80, 0xdead2c80, 0xdead0000, 0xdead0000, 0xdead0000, 0xdead3080, 0xdead3180, 0xdead3280, 0xdead3380, 0xdead3480, 0xdead3580, 0xdead3680, 0xdead3780, 0xdead3880, 0xdead3980, 0xdead3a80, 0xdead3b80, 0xdead3c80]}}
- asm: v_cvt_f16_f32_dpp v0, v1 row_ror:3 row_mask:0xa bank_mask:0x5
  code: fa 14 00 7e 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3d80, 0xdead3e80, 0xdead3f80, 0xdead3080, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3580, 0xdead3680, 0xdead3780, 0xdead3880, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_f16_f32_dpp v0, v1 dpp8:[7,6,5,4,3,2,1,0]
  code: e9 14 00 7e 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead2780, 0xdead2680, 0xdead2580, 0xdead2480, 0xdead2380, 0xdead2280, 0xdead2180, 0xdead2080, 0xdead2f80, 0xdead2e80, 0xdead2d80, 0xdead2c80, 0xdead2b80, 0xdead2a80, 0xdead2980, 0xdead2880, 0xdead3780, 0xdead3680, 0xdead3580, 0xdead3480, 0xdead3380, 0xdead3280, 0xdead3180, 0xdead3080, 0xdead3f80, 0xdead3e80, 0xdead3d80, 0xdead3c80, 0xdead3b80, 0xdead3a80, 0xdead3980, 0xdead3880]}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000033}
  sweep: {register: v1, bits: 24, shift: 8}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x95988197, 0x53c836f1, 0xe89045c1, 0xb5c958d8, 0xb4956cb6, 0xc55888ce, 0x839003b4, 0x793a32a0, 0x4e842fb7, 0xa906fe26, 0xeab2ae61, 0x9998e5e8, 0xb232114d, 0x498601d6, 0xd0a4860a, 0x4e119039]
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: every value of a field
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0xc0530000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x6b978877, 0xa126f470, 0x49958fc2, 0x98c9e8ae, 0xdfc4bea2, 0xfa3f385f, 0x79736219, 0xcbcafab3, 0x0e6ec83d, 0xfde15360, 0x5156aa85, 0x22b984df, 0x7890c0f5, 0x2a9306cd, 0x32ed050a, 0x896caf28]
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: every value of a field
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x00000333}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x8fed0be8, 0xbc31c55a, 0xbe9561b4, 0xab1a90df, 0xb5c5fb5d, 0x47fa6878, 0xbc427a6c, 0x22497b92, 0x94b2f50d, 0x883eb233, 0x7dc331b4, 0xd826a5ec, 0xfcb0ee2f, 0xe73da848, 0xa39df535, 0xfc3644a4]
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: every value of a field
  mode: 0x000000f5
  in: {v0: 0x12345678, v1: 0x00000333}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x899f50f8, 0xec179099, 0xd9d6e180, 0x1798400a, 0xba8d2f25, 0x4fa4262b, 0x243c8cff, 0xb56ab43a, 0x1b3ca215, 0x4b8ff8e6, 0x638ffafc, 0xccb6aa42, 0x12132133, 0xabcdc60c, 0xa37ec2b5, 0x1f263a18]
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: every value of a field
  mode: 0x000000fa
  in: {v0: 0x80808080, v1: 0x00000333}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x2c314eeb, 0x4e676a70, 0xc3762315, 0x1608588b, 0x4bd465e3, 0x3f15cb08, 0x5c792a51, 0x39e614d1, 0x7ce412c0, 0xb23f5740, 0xa33653f4, 0xc417f1b6, 0xa24f417a, 0x5c8f4723, 0x41522278, 0xab5e51bb]
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: every value of a field
  mode: 0x000000ff
  in: {v0: 0x7f7f7f7f, v1: 0x00000333}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x38d3001a, 0xc2c8178b, 0x7bc19b63, 0x83d3829c, 0x225a1ff1, 0x28f1ebf0, 0x51708d54, 0x44fac922, 0x6a5ac435, 0x4aa4ff20, 0xfd724706, 0x056be2f3, 0x402431fb, 0x3848950d, 0x3c7cfaa7, 0x8e83c5c0]
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  note: every value of a field
  mode: 0x00000000
  in: {v0: 0xdeadbeef, v1: 0x00000333}
  sweep: {register: v1, bits: 20, shift: 12}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x221dad90, 0xc36b4ffa, 0xc5c001ce, 0x64cff810, 0xf9dec54c, 0x435a36f8, 0x68fb3879, 0x33756fe1, 0x2d241bc4, 0x0c34c9e1, 0xe0d2dad9, 0x6fda287e, 0x9342dc0d, 0x55bb9129, 0xfa464d30, 0xb31009ea]
