# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:9d0f6ab27b60791f37d3c749b936934fb75a110753d7c4dc01bb504c2b53ad1e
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
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an f16 subnormal}
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x807f007f}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80800080}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80810081}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80ff00ff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0x81000100}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0x81010101}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0x837f037f}, out: {v0: 0xdead8303}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x83800380}, out: {v0: 0xdead8404}, note: the tie into the smallest normal}
  - {in: {v1: 0x83810381}, out: {v0: 0xdead8404}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc7f3c7f}, out: {v0: 0xdeadbc3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbc803c80}, out: {v0: 0xdeadbc3c}, note: a tie that goes down}
  - {in: {v1: 0xbc813c81}, out: {v0: 0xdeadbd3d}, note: just above a tie that goes down}
  - {in: {v1: 0xbd7f3d7f}, out: {v0: 0xdeadbd3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbd803d80}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0xbd813d81}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xfaff7aff}, out: {v0: 0xdeadfb7b}, note: just below the largest finite value}
  - {in: {v1: 0xfb007b00}, out: {v0: 0xdeadfb7b}, note: the largest finite value}
  - {in: {v1: 0xfb017b01}, out: {v0: 0xdeadfb7b}, note: just above the largest finite value}
  - {in: {v1: 0xfb7f7b7f}, out: {v0: 0xdeadfb7b}, note: just below the tie at overflow}
  - {in: {v1: 0xfb807b80}, out: {v0: 0xdeadfc7c}, note: the tie at overflow}
  - {in: {v1: 0xfb817b81}, out: {v0: 0xdeadfc7c}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadfc7c}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadfc7c}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadfefe}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadfefe}, note: a quiet NaN}
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an f16 subnormal}
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x807f007f}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80800080}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80810081}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80ff00ff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0x81000100}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0x81010101}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0x837f037f}, out: {v0: 0xdead8303}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x83800380}, out: {v0: 0xdead8404}, note: the tie into the smallest normal}
  - {in: {v1: 0x83810381}, out: {v0: 0xdead8404}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc7f3c7f}, out: {v0: 0xdeadbc3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbc803c80}, out: {v0: 0xdeadbc3c}, note: a tie that goes down}
  - {in: {v1: 0xbc813c81}, out: {v0: 0xdeadbd3d}, note: just above a tie that goes down}
  - {in: {v1: 0xbd7f3d7f}, out: {v0: 0xdeadbd3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbd803d80}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0xbd813d81}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xfaff7aff}, out: {v0: 0xdeadfb7b}, note: just below the largest finite value}
  - {in: {v1: 0xfb007b00}, out: {v0: 0xdeadfb7b}, note: the largest finite value}
  - {in: {v1: 0xfb017b01}, out: {v0: 0xdeadfb7b}, note: just above the largest finite value}
  - {in: {v1: 0xfb7f7b7f}, out: {v0: 0xdeadfb7b}, note: just below the tie at overflow}
  - {in: {v1: 0xfb807b80}, out: {v0: 0xdeadfb7b}, note: the tie at overflow}
  - {in: {v1: 0xfb817b81}, out: {v0: 0xdeadfb7b}, note: just above the tie at overflow}
  - {in: {v1: 0xfbff7bff}, out: {v0: 0xdeadfb7b}, note: the largest f16}
  - {in: {v1: 0xfc007c00}, out: {v0: 0xdeadfb7b}, note: Inf}
  - {in: {v1: 0xfc017c01}, out: {v0: 0xdeadfefe}, note: a signalling NaN}
  - {in: {v1: 0xfe097e09}, out: {v0: 0xdeadfefe}, note: a quiet NaN}
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdead3e3e}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadfcfc}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_pk_bf8_f16 v0, -v1
  code: 00 00 73 d7 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdead3e3e}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdead7c7c}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_pk_bf8_f16 v0, |v1|
  code: 00 01 73 d7 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdead3e3e}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdead3e3e}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdead7c7c}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_pk_bf8_f16 v0, -|v1|
  code: 00 01 73 d7 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadfcfc}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3ec3}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00003ec3}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff3ec3}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12343ec3}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80803ec3}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f3ec3}}
- asm: v_cvt_pk_bf8_f16 v0, v0
  code: 00 00 73 d7 00 01 00 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a}, out: {v0: 0x3d803ec3}}
- asm: v_cvt_pk_bf8_f16 v0, v1 op_sel:[0,1]
  code: 00 40 73 d7 01 01 00 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ec3beef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x3ec30000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x3ec3ffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x3ec35678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x3ec38080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x3ec37f7f}}
- asm: v_cvt_pk_bf8_f16 v0, v0 op_sel:[0,1]
  code: 00 40 73 d7 00 01 00 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a}, out: {v0: 0x3ec3c29a}}
- asm: v_cvt_pk_bf8_f16 v0, s8
  code: 00 00 73 d7 08 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a}, out: {v0: 0xdead3ec3}}
- asm: v_cvt_pk_bf8_f16 v0, 0x3d80c29a
  code: 00 00 73 d7 ff 00 00 00 9a c2 80 3d
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3ec3}}
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000f5
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3ec3}}
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000fa
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3ec3}}
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000ff
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3ec3}}
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: the rounding and denormal fields have no effect
  mode: 0x00000000
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3ec3}}
- asm: v_cvt_pk_bf8_f16 v0, v1 clamp
  code: 00 80 73 d7 01 01 00 00
  note: each selector, with clamp
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdead3ec3}}
- asm: v_cvt_pk_bf8_f16 v0, v1 op_sel:[0,1] clamp
  code: 00 c0 73 d7 01 01 00 00
  note: each selector, with clamp
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0x3ec3beef}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: 00 00 73 d7 fa 00 00 00 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead4000]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_shl:7 row_mask:0xf bank_mask:0xf
  code: 00 00 73 d7 fa 00 00 00 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead4000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_shr:7 row_mask:0xf bank_mask:0xf
  code: 00 00 73 d7 fa 00 00 00 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_ror:7 row_mask:0xf bank_mask:0xf
  code: 00 00 73 d7 fa 00 00 00 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 73 d7 fa 00 00 00 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_half_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 73 d7 fa 00 00 00 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_share:6 row_mask:0xf bank_mask:0xf
  code: 00 00 73 d7 fa 00 00 00 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: 00 00 73 d7 fa 00 00 00 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: 00 00 73 d7 fa 00 00 00 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead0000, 0xdead0000, 0xdead0000, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3e00, 0xdead0000, 0xdead0000, 0xdead0000, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead4000]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 row_ror:3 row_mask:0xa bank_mask:0x5
  code: 00 00 73 d7 fa 00 00 00 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead3e00, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_pk_bf8_f16_e64_dpp v0, v1 dpp8:[7,6,5,4,3,2,1,0]
  code: 00 00 73 d7 e9 00 00 00 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x3c100000, 0x3c300000, 0x3c500000, 0x3c700000, 0x3c900000, 0x3cb00000, 0x3cd00000, 0x3cf00000, 0x3d100000, 0x3d300000, 0x3d500000, 0x3d700000, 0x3d900000, 0x3db00000, 0x3dd00000, 0x3df00000, 0x3e100000, 0x3e300000, 0x3e500000, 0x3e700000, 0x3e900000, 0x3eb00000, 0x3ed00000, 0x3ef00000, 0x3f100000, 0x3f300000, 0x3f500000, 0x3f700000, 0x3f900000, 0x3fb00000, 0x3fd00000, 0x3ff00000]}, out: {v0: [0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3c00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3d00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead3e00, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead4000, 0xdead3f00, 0xdead3f00, 0xdead3f00, 0xdead3f00]}}
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d800000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xa18d497b, 0x8ca269e9, 0x94c78db9, 0xbb4a04a0, 0x117675c8, 0x54141d43, 0x7d935815, 0xc3ee50fc, 0x01b9c433, 0x44ecbecf, 0xbaf4a81e, 0x977f699c, 0x7f0e6460, 0xfd5a6a63, 0xa0c05704, 0x1b0a03b0]
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0x0000c29a}
  sweep: {register: v1, bits: 16, shift: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xbee91049, 0xf332a954, 0xbdf96098, 0x1a5d1484, 0x34618f9c, 0x9054cbc3, 0xafbaa794, 0x661d06f0, 0xdd2036a9, 0x127c57c3, 0xa1e510d1, 0xf3354141, 0x9149e58d, 0x240ab401, 0x8ea1731a, 0x300366d2]
- asm: v_cvt_pk_bf8_f16 v0, v1
  code: 00 00 73 d7 01 01 00 00
  note: every code
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x3d800000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x02d9e4bc, 0x025db8f6, 0x2715717b, 0x8b032522, 0x9ab401f0, 0x38aabd30, 0x682d49c0, 0x895651d0, 0xbea73ad9, 0xabe4ffe8, 0xb05c7baf, 0xf329898e, 0x808cb540, 0xe207f56c, 0x5e05c688, 0x97beefc9]
