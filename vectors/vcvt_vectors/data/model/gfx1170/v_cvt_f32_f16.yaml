# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:7ee7ed471f47b8ecce4bf46eddb2966f57b47940d2c6ab28f9a8bf293c623732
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
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0x3fb00000}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xbfb00000}}
  - {in: {v1: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xff800000}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xffc00000}}
- asm: v_cvt_f32_f16_e64 v0, -v1
  code: 00 00 8b d5 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xbfb00000}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0x3fb00000}}
  - {in: {v1: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0x7f800000}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0x7fc00000}}
- asm: v_cvt_f32_f16_e64 v0, |v1|
  code: 00 01 8b d5 01 01 00 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0x3fb00000}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0x3fb00000}}
  - {in: {v1: 0x00000000}, out: {v0: 0x00000000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0x7f800000}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0x7fc00000}}
- asm: v_cvt_f32_f16_e64 v0, -|v1|
  code: 00 01 8b d5 01 01 00 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xbfb00000}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xbfb00000}}
  - {in: {v1: 0x00000000}, out: {v0: 0x80000000}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xff800000}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xffc00000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc0534000}}
  - {in: {v0: 0x00000000}, out: {v0: 0xc0534000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xc0534000}}
  - {in: {v0: 0x12345678}, out: {v0: 0xc0534000}}
  - {in: {v0: 0x80808080}, out: {v0: 0xc0534000}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xc0534000}}
- asm: v_cvt_f32_f16_e64 v0, v0
  code: 00 00 8b d5 00 01 00 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a}, out: {v0: 0xc0534000}}
- asm: v_cvt_f32_f16_e64 v0, v1.h op_sel:[1,0]
  code: 00 08 8b d5 01 01 00 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0x3fb00000}}
- asm: v_cvt_f32_f16_e32 v0, s8
  code: 08 16 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a}, out: {v0: 0xc0534000}}
- asm: v_cvt_f32_f16_e32 v0, 0
  code: 80 16 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_f16_e32 v0, 56
  code: b8 16 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x36600000}}
- asm: v_cvt_f32_f16_e32 v0, -1
  code: c1 16 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xffffe000}}
- asm: v_cvt_f32_f16_e32 v0, -16
  code: d0 16 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xfffe0000}}
- asm: v_cvt_f32_f16_e32 v0, 1.0
  code: f2 16 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_e32 v0, -4.0
  code: f7 16 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc0800000}}
- asm: v_cvt_f32_f16_e32 v0, 0.15915494
  code: f8 16 00 7e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3e230000}}
- asm: v_cvt_f32_f16_e32 v0, 0xc29a
  code: ff 16 00 7e 9a c2 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc0534000}}
- asm: v_cvt_f32_f16_e64 v0, s8 op_sel:[1,0]
  code: 00 08 8b d5 08 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a}, out: {v0: 0x3fb00000}}
- asm: v_cvt_f32_f16_e64 v0, 0 op_sel:[1,0]
  code: 00 08 8b d5 80 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_f16_e64 v0, 56 op_sel:[1,0]
  code: 00 08 8b d5 b8 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_f16_e64 v0, -1 op_sel:[1,0]
  code: 00 08 8b d5 c1 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xffffe000}}
- asm: v_cvt_f32_f16_e64 v0, -16 op_sel:[1,0]
  code: 00 08 8b d5 d0 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xffffe000}}
- asm: v_cvt_f32_f16_e64 v0, 1.0 op_sel:[1,0]
  code: 00 08 8b d5 f2 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_f16_e64 v0, -4.0 op_sel:[1,0]
  code: 00 08 8b d5 f7 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_f16_e64 v0, 0.15915494 op_sel:[1,0]
  code: 00 08 8b d5 f8 00 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_f16_e64 v0, 0xc29a op_sel:[1,0]
  code: 00 08 8b d5 ff 00 00 00 9a c2 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x00000000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a}, out: {v0: 0xc0534000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x33800000}}
  - {in: {v1: 0x3c003c00}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a}, out: {v0: 0xc0534000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x33800000}}
  - {in: {v1: 0x3c003c00}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a}, out: {v0: 0xc0534000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x33800000}}
  - {in: {v1: 0x3c003c00}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a}, out: {v0: 0xc0534000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x33800000}}
  - {in: {v1: 0x3c003c00}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a}, out: {v0: 0xc0534000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x00000000}}
  - {in: {v1: 0x3c003c00}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a}, out: {v0: 0xc0534000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x33800000}}
  - {in: {v1: 0x3c003c00}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a}, out: {v0: 0xc0534000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x33800000}}
  - {in: {v1: 0x3c003c00}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3d80c29a}, out: {v0: 0xc0534000}}
  - {in: {v1: 0x00010001}, out: {v0: 0x33800000}}
  - {in: {v1: 0x3c003c00}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_f16_dpp v0, v1 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x3d454000, 0x3d252000, 0x3d454000, 0x3d252000, 0x3dc5c000, 0x3da5a000, 0x3dc5c000, 0x3da5a000, 0x3e464000, 0x3e262000, 0x3e464000, 0x3e262000, 0x3ec6c000, 0x3ea6a000, 0x3ec6c000, 0x3ea6a000, 0x3f474000, 0x3f272000, 0x3f474000, 0x3f272000, 0x3fc7c000, 0x3fa7a000, 0x3fc7c000, 0x3fa7a000, 0x40484000, 0x40282000, 0x40484000, 0x40282000, 0x40c8c000, 0x40a8a000, 0x40c8c000, 0x40a8a000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_shl:7 row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x3de5e000, 0x3e060000, 0x3e262000, 0x3e464000, 0x3e666000, 0x3e868000, 0x3ea6a000, 0x3ec6c000, 0x3ee6e000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fe7e000, 0x40080000, 0x40282000, 0x40484000, 0x40686000, 0x40888000, 0x40a8a000, 0x40c8c000, 0x40e8e000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_shr:7 row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3d050000, 0x3d252000, 0x3d454000, 0x3d656000, 0x3d858000, 0x3da5a000, 0x3dc5c000, 0x3de5e000, 0x3e060000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3f070000, 0x3f272000, 0x3f474000, 0x3f676000, 0x3f878000, 0x3fa7a000, 0x3fc7c000, 0x3fe7e000, 0x40080000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_ror:7 row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x3e262000, 0x3e464000, 0x3e666000, 0x3e868000, 0x3ea6a000, 0x3ec6c000, 0x3ee6e000, 0x3d050000, 0x3d252000, 0x3d454000, 0x3d656000, 0x3d858000, 0x3da5a000, 0x3dc5c000, 0x3de5e000, 0x3e060000, 0x40282000, 0x40484000, 0x40686000, 0x40888000, 0x40a8a000, 0x40c8c000, 0x40e8e000, 0x3f070000, 0x3f272000, 0x3f474000, 0x3f676000, 0x3f878000, 0x3fa7a000, 0x3fc7c000, 0x3fe7e000, 0x40080000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_mirror row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x3ee6e000, 0x3ec6c000, 0x3ea6a000, 0x3e868000, 0x3e666000, 0x3e464000, 0x3e262000, 0x3e060000, 0x3de5e000, 0x3dc5c000, 0x3da5a000, 0x3d858000, 0x3d656000, 0x3d454000, 0x3d252000, 0x3d050000, 0x40e8e000, 0x40c8c000, 0x40a8a000, 0x40888000, 0x40686000, 0x40484000, 0x40282000, 0x40080000, 0x3fe7e000, 0x3fc7c000, 0x3fa7a000, 0x3f878000, 0x3f676000, 0x3f474000, 0x3f272000, 0x3f070000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_half_mirror row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x3de5e000, 0x3dc5c000, 0x3da5a000, 0x3d858000, 0x3d656000, 0x3d454000, 0x3d252000, 0x3d050000, 0x3ee6e000, 0x3ec6c000, 0x3ea6a000, 0x3e868000, 0x3e666000, 0x3e464000, 0x3e262000, 0x3e060000, 0x3fe7e000, 0x3fc7c000, 0x3fa7a000, 0x3f878000, 0x3f676000, 0x3f474000, 0x3f272000, 0x3f070000, 0x40e8e000, 0x40c8c000, 0x40a8a000, 0x40888000, 0x40686000, 0x40484000, 0x40282000, 0x40080000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_share:6 row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3dc5c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000, 0x3fc7c000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x3dc5c000, 0x3de5e000, 0x3d858000, 0x3da5a000, 0x3d454000, 0x3d656000, 0x3d050000, 0x3d252000, 0x3ec6c000, 0x3ee6e000, 0x3e868000, 0x3ea6a000, 0x3e464000, 0x3e666000, 0x3e060000, 0x3e262000, 0x3fc7c000, 0x3fe7e000, 0x3f878000, 0x3fa7a000, 0x3f474000, 0x3f676000, 0x3f070000, 0x3f272000, 0x40c8c000, 0x40e8e000, 0x40888000, 0x40a8a000, 0x40484000, 0x40686000, 0x40080000, 0x40282000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: fa 16 00 7e 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x00000000, 0x00000000, 0x00000000, 0x3d050000, 0x3d252000, 0x3d454000, 0x3d656000, 0x3d858000, 0x3da5a000, 0x3dc5c000, 0x3de5e000, 0x3e060000, 0x3e262000, 0x3e464000, 0x3e666000, 0x3e868000, 0x00000000, 0x00000000, 0x00000000, 0x3f070000, 0x3f272000, 0x3f474000, 0x3f676000, 0x3f878000, 0x3fa7a000, 0x3fc7c000, 0x3fe7e000, 0x40080000, 0x40282000, 0x40484000, 0x40686000, 0x40888000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_ror:3 row_mask:0xa bank_mask:0x5
  code: fa 16 00 7e 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x40a8a000, 0x40c8c000, 0x40e8e000, 0x3f070000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0x3fa7a000, 0x3fc7c000, 0x3fe7e000, 0x40080000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_f32_f16_dpp v0, v1 dpp8:[7,6,5,4,3,2,1,0]
  code: e9 16 00 7e 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0x3de5e000, 0x3dc5c000, 0x3da5a000, 0x3d858000, 0x3d656000, 0x3d454000, 0x3d252000, 0x3d050000, 0x3ee6e000, 0x3ec6c000, 0x3ea6a000, 0x3e868000, 0x3e666000, 0x3e464000, 0x3e262000, 0x3e060000, 0x3fe7e000, 0x3fc7c000, 0x3fa7a000, 0x3f878000, 0x3f676000, 0x3f474000, 0x3f272000, 0x3f070000, 0x40e8e000, 0x40c8c000, 0x40a8a000, 0x40888000, 0x40686000, 0x40484000, 0x40282000, 0x40080000]}}
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d800000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x9e803147, 0x43644723, 0xf1afd9c2, 0x6f3d1142, 0xe6a7fa42, 0x32776676, 0x0b724c23, 0x3695922b, 0x49f5004e, 0x943b48e5, 0xf5d99805, 0x139bcf0b, 0x919cae4e, 0x7a16c842, 0x012514e8, 0xabf7b9ac]
- asm: v_cvt_f32_f16_e64 v0, v1.h op_sel:[1,0]
  code: 00 08 8b d5 01 01 00 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0x0000c29a}
  sweep: {register: v1, bits: 16, shift: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x9e803147, 0x43644723, 0xf1afd9c2, 0x6f3d1142, 0xe6a7fa42, 0x32776676, 0x0b724c23, 0x3695922b, 0x49f5004e, 0x943b48e5, 0xf5d99805, 0x139bcf0b, 0x919cae4e, 0x7a16c842, 0x012514e8, 0xabf7b9ac]
- asm: v_cvt_f32_f16_e32 v0, v1
  code: 01 17 00 7e
  note: every code
  mode: 0x000000f0
  in: {v0: 0xffffffff, v1: 0x3d800000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x9e803147, 0x43644723, 0xf1afd9c2, 0x6f3d1142, 0xe6a7fa42, 0x32776676, 0x0b724c23, 0x3695922b, 0x49f5004e, 0x943b48e5, 0xf5d99805, 0x139bcf0b, 0x919cae4e, 0x7a16c842, 0x012514e8, 0xabf7b9ac]
- asm: v_cvt_f32_f16_e64 v0, v1
  code: 00 00 8b d5 01 01 00 00
  note: every code
  mode: 0x00000000
  in: {v0: 0x12345678, v1: 0x3d800000}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x1c3af9c8, 0x43644723, 0xf1afd9c2, 0x6f3d1142, 0xe6a7fa42, 0x32776676, 0x0b724c23, 0x3695922b, 0xc330764c, 0x943b48e5, 0xf5d99805, 0x139bcf0b, 0x919cae4e, 0x7a16c842, 0x012514e8, 0xabf7b9ac]
