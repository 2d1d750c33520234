# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:55e64fc885418d5a7c09bb2536ff6e0a5e8119232654f9f8a35799dd173605a7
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
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an f16 subnormal}
  - {in: {v1: 0x80ff00ff}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x81000100}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x93ff13ff}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94001400}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94011401}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x97ff17ff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0x98001800}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0x98011801}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0xa37f237f}, out: {v0: 0xdead8707}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xa3802380}, out: {v0: 0xdead8808}, note: the tie into the smallest normal}
  - {in: {v1: 0xa3812381}, out: {v0: 0xdead8808}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc3f3c3f}, out: {v0: 0xdeadb838}, note: just below a tie that goes down}
  - {in: {v1: 0xbc403c40}, out: {v0: 0xdeadb838}, note: a tie that goes down}
  - {in: {v1: 0xbc413c41}, out: {v0: 0xdeadb939}, note: just above a tie that goes down}
  - {in: {v1: 0xbcbf3cbf}, out: {v0: 0xdeadb939}, note: just below a tie that goes up}
  - {in: {v1: 0xbcc03cc0}, out: {v0: 0xdeadba3a}, note: a tie that goes up}
  - {in: {v1: 0xbcc13cc1}, out: {v0: 0xdeadba3a}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xdeff5eff}, out: {v0: 0xdeadfe7e}, note: just below the largest finite value}
  - {in: {v1: 0xdf005f00}, out: {v0: 0xdeadfe7e}, note: the largest finite value}
  - {in: {v1: 0xdf015f01}, out: {v0: 0xdeadfe7e}, note: just above the largest finite value}
  - {in: {v1: 0xdf3f5f3f}, out: {v0: 0xdeadfe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xdf405f40}, out: {v0: 0xdeadfe7e}, note: the tie at overflow}
  - {in: {v1: 0xdf415f41}, out: {v0: 0xdeadff7f}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadff7f}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadff7f}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadffff}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadffff}, note: a quiet NaN}
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an f16 subnormal}
  - {in: {v1: 0x80ff00ff}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x81000100}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x93ff13ff}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94001400}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x94011401}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x97ff17ff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0x98001800}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0x98011801}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0xa37f237f}, out: {v0: 0xdead8707}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xa3802380}, out: {v0: 0xdead8808}, note: the tie into the smallest normal}
  - {in: {v1: 0xa3812381}, out: {v0: 0xdead8808}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc3f3c3f}, out: {v0: 0xdeadb838}, note: just below a tie that goes down}
  - {in: {v1: 0xbc403c40}, out: {v0: 0xdeadb838}, note: a tie that goes down}
  - {in: {v1: 0xbc413c41}, out: {v0: 0xdeadb939}, note: just above a tie that goes down}
  - {in: {v1: 0xbcbf3cbf}, out: {v0: 0xdeadb939}, note: just below a tie that goes up}
  - {in: {v1: 0xbcc03cc0}, out: {v0: 0xdeadba3a}, note: a tie that goes up}
  - {in: {v1: 0xbcc13cc1}, out: {v0: 0xdeadba3a}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xdeff5eff}, out: {v0: 0xdeadfe7e}, note: just below the largest finite value}
  - {in: {v1: 0xdf005f00}, out: {v0: 0xdeadfe7e}, note: the largest finite value}
  - {in: {v1: 0xdf015f01}, out: {v0: 0xdeadfe7e}, note: just above the largest finite value}
  - {in: {v1: 0xdf3f5f3f}, out: {v0: 0xdeadfe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xdf405f40}, out: {v0: 0xdeadfe7e}, note: the tie at overflow}
  - {in: {v1: 0xdf415f41}, out: {v0: 0xdeadfe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadfe7e}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadfe7e}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadffff}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadffff}, note: a quiet NaN}
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdead3b3b}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbbbb}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadffff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadffff}}
- asm: v_cvt_pk_fp8_f16 v0, -v1
  code: 00 00 72 d7 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbbbb}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdead3b3b}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdead7f7f}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadffff}}
- asm: v_cvt_pk_fp8_f16 v0, |v1|
  code: 00 01 72 d7 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdead3b3b}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdead3b3b}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdead7f7f}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadffff}}
- asm: v_cvt_pk_fp8_f16 v0, -|v1|
  code: 00 01 72 d7 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbbbb}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbbbb}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadffff}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadffff}}
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3bc5}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00003bc5}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff3bc5}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12343bc5}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80803bc5}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f3bc5}}
- asm: v_cvt_pk_fp8_f16 v0, v0
  code: 00 00 72 d7 00 01 00 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a}, out: {v0: 0x3d803bc5}}
- asm: v_cvt_pk_fp8_f16 v0, v1 op_sel:[0,1]
  code: 00 40 72 d7 01 01 00 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3bc5beef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x3bc50000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x3bc5ffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x3bc55678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x3bc58080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x3bc57f7f}}
- asm: v_cvt_pk_fp8_f16 v0, v0 op_sel:[0,1]
  code: 00 40 72 d7 00 01 00 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a}, out: {v0: 0x3bc5c29a}}
- asm: v_cvt_pk_fp8_f16 v0, s8
  code: 00 00 72 d7 08 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a}, out: {v0: 0xdead3bc5}}
- asm: v_cvt_pk_fp8_f16 v0, 0x3d80c29a
  code: 00 00 72 d7 ff 00 00 00 9a c2 80 3d
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3bc5}}
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000f5
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3bc5}}
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000fa
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3bc5}}
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000ff
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3bc5}}
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: the rounding and denormal fields have no effect
  mode: 0x00000000
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3bc5}}
- asm: v_cvt_pk_fp8_f16 v0, v1 clamp
  code: 00 80 72 d7 01 01 00 00
  note: each selector, with clamp
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3bc5}}
- asm: v_cvt_pk_fp8_f16 v0, v1 op_sel:[0,1] clamp
  code: 00 c0 72 d7 01 01 00 00
  note: each selector, with clamp
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0x3bc5beef}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: 00 00 72 d7 fa 00 00 00 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3900, 0xdead3800, 0xdead3900, 0xdead3800, 0xdead3a00, 0xdead3900, 0xdead3a00, 0xdead3900, 0xdead3b00, 0xdead3a00, 0xdead3b00, 0xdead3a00, 0xdead3c00, 0xdead3b00, 0xdead3c00, 0xdead3b00, 0xdead3d00, 0xdead3c00, 0xdead3d00, 0xdead3c00, 0xdead3e00, 0xdead3d00, 0xdead3e00, 0xdead3d00, 0xdead3f00, 0xdead3e00, 0xdead3f00, 0xdead3e00, 0xdead4000, 0xdead3f00, 0xdead4000, 0xdead3f00]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_shl:7 row_mask:0xf bank_mask:0xf
  code: 00 00 72 d7 fa 00 00 00 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3c00, 0xdead3c00, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead4000, 0xdead4000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_shr:7 row_mask:0xf bank_mask:0xf
  code: 00 00 72 d7 fa 00 00 00 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3800, 0xdead3800, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3c00, 0xdead3c00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3e00, 0xdead3e00, 0xdead3e00]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_ror:7 row_mask:0xf bank_mask:0xf
  code: 00 00 72 d7 fa 00 00 00 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3a00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3c00, 0xdead3c00, 0xdead3800, 0xdead3800, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3e00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead4000, 0xdead4000, 0xdead3c00, 0xdead3c00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3e00, 0xdead3e00, 0xdead3e00]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 72 d7 fa 00 00 00 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3c00, 0xdead3c00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3800, 0xdead3800, 0xdead4000, 0xdead4000, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3c00, 0xdead3c00]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_half_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 72 d7 fa 00 00 00 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3a00, 0xdead3a00, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3800, 0xdead3800, 0xdead3c00, 0xdead3c00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3a00, 0xdead3a00, 0xdead3e00, 0xdead3e00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3c00, 0xdead3c00, 0xdead4000, 0xdead4000, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3e00, 0xdead3e00]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_share:6 row_mask:0xf bank_mask:0xf
  code: 00 00 72 d7 fa 00 00 00 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: 00 00 72 d7 fa 00 00 00 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3a00, 0xdead3a00, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3800, 0xdead3800, 0xdead3c00, 0xdead3c00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3a00, 0xdead3a00, 0xdead3e00, 0xdead3e00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3c00, 0xdead3c00, 0xdead4000, 0xdead4000, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3e00, 0xdead3e00]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: 00 00 72 d7 fa 00 00 00 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead0000, 0xdead0000, 0xdead0000, 0xdead3800, 0xdead3800, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3a00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead0000, 0xdead0000, 0xdead0000, 0xdead3c00, 0xdead3c00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3f00, 0xdead3f00, 0xdead3f00]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 row_ror:3 row_mask:0xa bank_mask:0x5
  code: 00 00 72 d7 fa 00 00 00 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3f00, 0xdead4000, 0xdead4000, 0xdead3c00, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3d00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_pk_fp8_f16_e64_dpp v0, v1 dpp8:[7,6,5,4,3,2,1,0]
  code: 00 00 72 d7 e9 00 00 00 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3a00, 0xdead3a00, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3900, 0xdead3800, 0xdead3800, 0xdead3c00, 0xdead3c00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3b00, 0xdead3a00, 0xdead3a00, 0xdead3e00, 0xdead3e00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3c00, 0xdead3c00, 0xdead4000, 0xdead4000, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3e00, 0xdead3e00]}}
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d800000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xd6a678e0, 0xef439b2b, 0x35f3f8c8, 0x75fbfaf1, 0xb4b493d4, 0xaf161623, 0x6888f3a4, 0x4bb2b825, 0xe896495a, 0x70830120, 0xb4a12936, 0xdbc19a19, 0x69c1ab7e, 0x15c738de, 0x27951c49, 0x1ac98225]
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0x0000c29a}
  sweep: {register: v1, bits: 16, shift: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x5141f27d, 0x70378a28, 0x70e2d11d, 0x4ca08037, 0x6bda0e05, 0xbdc39f85, 0x7da50c26, 0x647e194e, 0xb0abf685, 0x4896900f, 0xb16c292b, 0x7ee5aaa7, 0xe7b47cdf, 0xb36a4f55, 0xb6d1d2bd, 0x77a7087f]
- asm: v_cvt_pk_fp8_f16 v0, v1
  code: 00 00 72 d7 01 01 00 00
  note: every code
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x3d800000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x3be3b716, 0x1be38065, 0x68d680f1, 0xb8d46cc7, 0x62733e59, 0xd5b8cc7c, 0xcf6315d4, 0xb27a9535, 0xa5c3c7e5, 0x898be732, 0x4de365c9, 0x86d9d994, 0xbb61ba25, 0x87bb0a03, 0x8c796ed7, 0xe2680bfa]
