# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:6f9ca48493e9617915690f6e8436e304778d01c5be528e4ebb3c3ae2d97557f8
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
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x3b003aff, v6: 0x3d003cff, v7: 0x3d7f3d01, v8: 0x3d813d80, v9: 0x3e603e5f, v10: 0x3f8f3e61, v11: 0x3f913f90}, out: {v0: 0x00000000, v1: 0x30410410, v2: 0x34c30410}}
  - {in: {v4: 0x3fb03faf, v5: 0x3fff3fb1, v6: 0x40014000, v7: 0x41e041df, v8: 0x41ef41e1, v9: 0x41f141f0, v10: 0x7f807f7f, v11: 0x7fc17f81}, out: {v0: 0x1040e38d, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0xbb00baff, v6: 0xbd00bcff, v7: 0xbd7fbd01, v8: 0xbd81bd80, v9: 0xbe60be5f, v10: 0xbf8fbe61, v11: 0xbf91bf90}, out: {v0: 0x20820820, v1: 0x38618618, v2: 0xb6cb2492}}
  - {in: {v4: 0xbfb0bfaf, v5: 0xbfffbfb1, v6: 0xc001c000, v7: 0xc1e0c1df, v8: 0xc1efc1e1, v9: 0xc1f1c1f0, v10: 0xff80ff7f, v11: 0xffc1ff81}, out: {v0: 0x30c2ebad, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x3b003aff, v6: 0x3d003cff, v7: 0x3d7f3d01, v8: 0x3d813d80, v9: 0x3e603e5f, v10: 0x3f8f3e61, v11: 0x3f913f90}, out: {v0: 0x00000000, v1: 0x30410410, v2: 0x34c30410}}
  - {in: {v4: 0x3fb03faf, v5: 0x3fff3fb1, v6: 0x40014000, v7: 0x41e041df, v8: 0x41ef41e1, v9: 0x41f141f0, v10: 0x7f807f7f, v11: 0x7fc17f81}, out: {v0: 0x1040e38d, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0xbb00baff, v6: 0xbd00bcff, v7: 0xbd7fbd01, v8: 0xbd81bd80, v9: 0xbe60be5f, v10: 0xbf8fbe61, v11: 0xbf91bf90}, out: {v0: 0x20820820, v1: 0x38618618, v2: 0xb6cb2492}}
  - {in: {v4: 0xbfb0bfaf, v5: 0xbfffbfb1, v6: 0xc001c000, v7: 0xc1e0c1df, v8: 0xc1efc1e1, v9: 0xc1f1c1f0, v10: 0xff80ff7f, v11: 0xffc1ff81}, out: {v0: 0x30c2ebad, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc181bfc1, v11: 0x41013f41, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  cases:
  - {in: {v12: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d}, note: zero stands for 2^-127}
  - {in: {v12: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d}, note: so does a subnormal}
  - {in: {v12: 0x3fffffff}, out: {v0: 0x3ec1f504, v1: 0x2036a1a3, v2: 0x60af2e7d}, note: the mantissa is ignored}
  - {in: {v12: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000}, note: the largest}
  - {in: {v12: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: Inf stands for NaN}
  - {in: {v12: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a NaN}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], s8
  code: 00 00 d2 d6 04 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], -4.0
  code: 00 00 d2 d6 04 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41}, out: {v0: 0x36a1a301, v1: 0xa02e8921, v2: 0x403d2660}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], 0xc0333333
  code: 00 00 d2 d6 04 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc181bfc1, v11: 0x00003f41, v12: 0x80333333, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  sweep: {register: v11, bits: 16, shift: 16, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x4319505b, 0x08d07868, 0x45a9226b, 0x449e2a32, 0x9c11d375, 0x6a304e37, 0x5f97f67e, 0xd71c8c59, 0x3be646f6, 0x337dbec8, 0x4b611566, 0x152743e8, 0xe313960f, 0xd0b556b3, 0xb22499a8, 0x824ed779]
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x80333333, v2: 0x12345678, v4: 0x40810001, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x0c8ae543, 0x3b935d63, 0x4d3047e0, 0x1f296fc7, 0xbbbf04a7, 0xea1a7d96, 0xdfbf1c77, 0x5955b1cf, 0x16f5f1b3, 0x34674e45, 0x5ef05e32, 0x0615c69b, 0xd6aa516c, 0xbadc7258, 0xdfa858cc, 0x53650e8b]
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d2 d6 04 19 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x80333333, v2: 0x80808080, v4: 0x40810001, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x8c3ebe2b, 0x3b935d63, 0x4d3047e0, 0x1f296fc7, 0xbbbf04a7, 0xea1a7d96, 0xdfbf1c77, 0x5955b1cf, 0x16f5f1b3, 0x34674e45, 0x5ef05e32, 0x0615c69b, 0xd6aa516c, 0xbadc7258, 0xdfa858cc, 0x53650e8b]
