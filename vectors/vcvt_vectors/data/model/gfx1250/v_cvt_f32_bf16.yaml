# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:07f4ad34f8f77072a90e1e8d2ffd5501497fb4ee163f09184a3867ca6b7f1b6b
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
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0x3fb00000}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xbfb00000}}
  - {in: {v1: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xff800000}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xffc00000}}
- asm: v_cvt_f32_bf16_e64 v0, -v1
  code: 00 00 f2 d5 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xbfb00000}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0x3fb00000}}
  - {in: {v1: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0x7f800000}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0x7fc00000}}
- asm: v_cvt_f32_bf16_e64 v0, |v1|
  code: 00 01 f2 d5 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0x3fb00000}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0x3fb00000}}
  - {in: {v1: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0x7f800000}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0x7fc00000}}
- asm: v_cvt_f32_bf16_e64 v0, -|v1|
  code: 00 01 f2 d5 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xbfb00000}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xbfb00000}}
  - {in: {v1: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xff800000}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xffc00000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc0530000}}
  - {in: {v0: 0x00000000}, out: {v0: 0xc0530000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xc0530000}}
  - {in: {v0: 0x12345678}, out: {v0: 0xc0530000}}
  - {in: {v0: 0x80808080}, out: {v0: 0xc0530000}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xc0530000}}
- asm: v_cvt_f32_bf16_e64 v0, v0
  code: 00 00 f2 d5 00 01 00 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053}, out: {v0: 0xc0530000}}
- asm: v_cvt_f32_bf16_e64 v0, v1 op_sel:[1,0]
  code: 00 08 f2 d5 01 01 00 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053}, out: {v0: 0x3fb00000}}
- asm: v_cvt_f32_bf16_e32 v0, s8
  code: 08 e4 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3fb0c053}, out: {v0: 0xc0530000}}
- asm: v_cvt_f32_bf16_e32 v0, 0
  code: 80 e4 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_bf16_e32 v0, 56
  code: b8 e4 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00380000}}
- asm: v_cvt_f32_bf16_e32 v0, -1
  code: c1 e4 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xffff0000}}
- asm: v_cvt_f32_bf16_e32 v0, -16
  code: d0 e4 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xfff00000}}
- asm: v_cvt_f32_bf16_e32 v0, 1.0
  code: f2 e4 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_bf16_e32 v0, -4.0
  code: f7 e4 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_bf16_e32 v0, 0.15915494
  code: f8 e4 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xf9830000}}
- asm: v_cvt_f32_bf16_e32 v0, 0xc053
  code: ff e4 00 7e 53 c0 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc0530000}}
- asm: v_cvt_f32_bf16_e64 v0, s8 op_sel:[1,0]
  code: 00 08 f2 d5 08 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3fb0c053}, out: {v0: 0x3fb00000}}
- asm: v_cvt_f32_bf16_e64 v0, 0 op_sel:[1,0]
  code: 00 08 f2 d5 80 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_bf16_e64 v0, 56 op_sel:[1,0]
  code: 00 08 f2 d5 b8 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_bf16_e64 v0, -1 op_sel:[1,0]
  code: 00 08 f2 d5 c1 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xffff0000}}
- asm: v_cvt_f32_bf16_e64 v0, -16 op_sel:[1,0]
  code: 00 08 f2 d5 d0 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xffff0000}}
- asm: v_cvt_f32_bf16_e64 v0, 1.0 op_sel:[1,0]
  code: 00 08 f2 d5 f2 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_e64 v0, -4.0 op_sel:[1,0]
  code: 00 08 f2 d5 f7 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc0800000}}
- asm: v_cvt_f32_bf16_e64 v0, 0.15915494 op_sel:[1,0]
  code: 00 08 f2 d5 f8 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3e220000}}
- asm: v_cvt_f32_bf16_e64 v0, 0xc053 op_sel:[1,0]
  code: 00 08 f2 d5 ff 00 00 00 53 c0 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053}, out: {v0: 0xc0530000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00010000}}
  - {in: {v1: 0x3f803f80}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053}, out: {v0: 0xc0530000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00010000}}
  - {in: {v1: 0x3f803f80}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053}, out: {v0: 0xc0530000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00010000}}
  - {in: {v1: 0x3f803f80}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053}, out: {v0: 0xc0530000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00010000}}
  - {in: {v1: 0x3f803f80}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053}, out: {v0: 0xc0530000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00010000}}
  - {in: {v1: 0x3f803f80}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053}, out: {v0: 0xc0530000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00010000}}
  - {in: {v1: 0x3f803f80}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053}, out: {v0: 0xc0530000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00000000}}
  - {in: {v1: 0x3f803f80}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053}, out: {v0: 0xc0530000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00000000}}
  - {in: {v1: 0x3f803f80}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_bf16_dpp v0, v1 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: fa e4 00 7e 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x2a2a0000, 0x29290000, 0x2a2a0000, 0x29290000, 0x2e2e0000, 0x2d2d0000, 0x2e2e0000, 0x2d2d0000, 0x32320000, 0x31310000, 0x32320000, 0x31310000, 0x36360000, 0x35350000, 0x36360000, 0x35350000, 0x3a3a0000, 0x39390000, 0x3a3a0000, 0x39390000, 0x3e3e0000, 0x3d3d0000, 0x3e3e0000, 0x3d3d0000, 0x42420000, 0x41410000, 0x42420000, 0x41410000, 0x46460000, 0x45450000, 0x46460000, 0x45450000]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_shl:7 row_mask:0xf bank_mask:0xf
  code: fa e4 00 7e 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x2f2f0000, 0x30300000, 0x31310000, 0x32320000, 0x33330000, 0x34340000, 0x35350000, 0x36360000, 0x37370000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3f3f0000, 0x40400000, 0x41410000, 0x42420000, 0x43430000, 0x44440000, 0x45450000, 0x46460000, 0x47470000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_shr:7 row_mask:0xf bank_mask:0xf
  code: fa e4 00 7e 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x28280000, 0x29290000, 0x2a2a0000, 0x2b2b0000, 0x2c2c0000, 0x2d2d0000, 0x2e2e0000, 0x2f2f0000, 0x30300000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x38380000, 0x39390000, 0x3a3a0000, 0x3b3b0000, 0x3c3c0000, 0x3d3d0000, 0x3e3e0000, 0x3f3f0000, 0x40400000]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_ror:7 row_mask:0xf bank_mask:0xf
  code: fa e4 00 7e 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x31310000, 0x32320000, 0x33330000, 0x34340000, 0x35350000, 0x36360000, 0x37370000, 0x28280000, 0x29290000, 0x2a2a0000, 0x2b2b0000, 0x2c2c0000, 0x2d2d0000, 0x2e2e0000, 0x2f2f0000, 0x30300000, 0x41410000, 0x42420000, 0x43430000, 0x44440000, 0x45450000, 0x46460000, 0x47470000, 0x38380000, 0x39390000, 0x3a3a0000, 0x3b3b0000, 0x3c3c0000, 0x3d3d0000, 0x3e3e0000, 0x3f3f0000, 0x40400000]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_mirror row_mask:0xf bank_mask:0xf
  code: fa e4 00 7e 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x37370000, 0x36360000, 0x35350000, 0x34340000, 0x33330000, 0x32320000, 0x31310000, 0x30300000, 0x2f2f0000, 0x2e2e0000, 0x2d2d0000, 0x2c2c0000, 0x2b2b0000, 0x2a2a0000, 0x29290000, 0x28280000, 0x47470000, 0x46460000, 0x45450000, 0x44440000, 0x43430000, 0x42420000, 0x41410000, 0x40400000, 0x3f3f0000, 0x3e3e0000, 0x3d3d0000, 0x3c3c0000, 0x3b3b0000, 0x3a3a0000, 0x39390000, 0x38380000]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_half_mirror row_mask:0xf bank_mask:0xf
  code: fa e4 00 7e 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x2f2f0000, 0x2e2e0000, 0x2d2d0000, 0x2c2c0000, 0x2b2b0000, 0x2a2a0000, 0x29290000, 0x28280000, 0x37370000, 0x36360000, 0x35350000, 0x34340000, 0x33330000, 0x32320000, 0x31310000, 0x30300000, 0x3f3f0000, 0x3e3e0000, 0x3d3d0000, 0x3c3c0000, 0x3b3b0000, 0x3a3a0000, 0x39390000, 0x38380000, 0x47470000, 0x46460000, 0x45450000, 0x44440000, 0x43430000, 0x42420000, 0x41410000, 0x40400000]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_share:6 row_mask:0xf bank_mask:0xf
  code: fa e4 00 7e 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x2e2e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000, 0x3e3e0000]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: fa e4 00 7e 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x2e2e0000, 0x2f2f0000, 0x2c2c0000, 0x2d2d0000, 0x2a2a0000, 0x2b2b0000, 0x28280000, 0x29290000, 0x36360000, 0x37370000, 0x34340000, 0x35350000, 0x32320000, 0x33330000, 0x30300000, 0x31310000, 0x3e3e0000, 0x3f3f0000, 0x3c3c0000, 0x3d3d0000, 0x3a3a0000, 0x3b3b0000, 0x38380000, 0x39390000, 0x46460000, 0x47470000, 0x44440000, 0x45450000, 0x42420000, 0x43430000, 0x40400000, 0x41410000]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: fa e4 00 7e 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x00000000, 0x00000000, 0x00000000, 0x28280000, 0x29290000, 0x2a2a0000, 0x2b2b0000, 0x2c2c0000, 0x2d2d0000, 0x2e2e0000, 0x2f2f0000, 0x30300000, 0x31310000, 0x32320000, 0x33330000, 0x34340000, 0x00000000, 0x00000000, 0x00000000, 0x38380000, 0x39390000, 0x3a3a0000, 0x3b3b0000, 0x3c3c0000, 0x3d3d0000, 0x3e3e0000, 0x3f3f0000, 0x40400000, 0x41410000, 0x42420000, 0x43430000, 0x44440000]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 row_ror:3 row_mask:0xa bank_mask:0x5
  code: fa e4 00 7e 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x45450000, 0x46460000, 0x47470000, 0x38380000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d3d0000, 0x3e3e0000, 0x3f3f0000, 0x40400000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_f32_bf16_dpp v0, v1 dpp8:[7,6,5,4,3,2,1,0]
  code: e9 e4 00 7e 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x2f2f0000, 0x2e2e0000, 0x2d2d0000, 0x2c2c0000, 0x2b2b0000, 0x2a2a0000, 0x29290000, 0x28280000, 0x37370000, 0x36360000, 0x35350000, 0x34340000, 0x33330000, 0x32320000, 0x31310000, 0x30300000, 0x3f3f0000, 0x3e3e0000, 0x3d3d0000, 0x3c3c0000, 0x3b3b0000, 0x3a3a0000, 0x39390000, 0x38380000, 0x47470000, 0x46460000, 0x45450000, 0x44440000, 0x43430000, 0x42420000, 0x41410000, 0x40400000]}}
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb00000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xb0fd51b1, 0xd30544bc, 0x4786388c, 0xb9bcedc1, 0x7a255975, 0x86725e08, 0x1430f2e5, 0x18a78c25, 0x293acf72, 0xa81c18f6, 0x57bf9d40, 0xbcff3a46, 0x8340c933, 0xc845ad3f, 0x8d3f08ea, 0xd89de227]
- asm: v_cvt_f32_bf16_e64 v0, v1 op_sel:[1,0]
  code: 00 08 f2 d5 01 01 00 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0x0000c053}
  sweep: {register: v1, bits: 16, shift: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xb0fd51b1, 0xd30544bc, 0x4786388c, 0xb9bcedc1, 0x7a255975, 0x86725e08, 0x1430f2e5, 0x18a78c25, 0x293acf72, 0xa81c18f6, 0x57bf9d40, 0xbcff3a46, 0x8340c933, 0xc845ad3f, 0x8d3f08ea, 0xd89de227]
- asm: v_cvt_f32_bf16_e32 v0, v1
  code: 01 e5 00 7e
  note: every code
  mode: 0x000000f0
  in: {v0: 0xffffffff, v1: 0x3fb00000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xb0fd51b1, 0xd30544bc, 0x4786388c, 0xb9bcedc1, 0x7a255975, 0x86725e08, 0x1430f2e5, 0x18a78c25, 0x293acf72, 0xa81c18f6, 0x57bf9d40, 0xbcff3a46, 0x8340c933, 0xc845ad3f, 0x8d3f08ea, 0xd89de227]
- asm: v_cvt_f32_bf16_e64 v0, v1
  code: 00 00 f2 d5 01 01 00 00
  note: every code
  mode: 0x00000000
  in: {v0: 0x12345678, v1: 0x3fb00000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x7c5f6180, 0xd30544bc, 0x4786388c, 0xb9bcedc1, 0x7a255975, 0x86725e08, 0x1430f2e5, 0x18a78c25, 0x35f92064, 0xa81c18f6, 0x57bf9d40, 0xbcff3a46, 0x8340c933, 0xc845ad3f, 0x8d3f08ea, 0xd89de227]
