# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:aaebf52132fb7cb52c67735b71ea74b8d2c558360836fcb0fd751f4ebe97ec11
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
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 69 d7 01 05 02 00
  probe: fp8-format
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead4038}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 6a d7 01 05 02 00
  probe: fp8-format
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead403c}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: sr-rounding
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fffffff, v2: 0x00001000}, out: {v0: 0xdeadbe40}}
  - {in: {v1: 0x3f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe38}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 6c d7 01 05 02 00
  probe: sr-rounding
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fffffff, v2: 0x00001000}, out: {v0: 0xdeadbe40}}
  - {in: {v1: 0x3f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe3c}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: sr-subnormal
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3b000001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}}
  - {in: {v1: 0x3a000000, v2: 0xc0000000}, out: {v0: 0xdeadbe01}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 6c d7 01 05 02 00
  probe: sr-subnormal
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x37800001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}}
  - {in: {v1: 0x36800000, v2: 0xc0000000}, out: {v0: 0xdeadbe01}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 69 d7 01 05 02 00
  probe: pk-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadfe7e}}
  - {in: {v1: 0x7f000000, v2: 0xff000000}, out: {v0: 0xdeadfe7e}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 6a d7 01 05 02 00
  probe: pk-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadfb7b}}
  - {in: {v1: 0x7f000000, v2: 0xff000000}, out: {v0: 0xdeadfb7b}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: sr-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}}
  - {in: {v1: 0xff800000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
  - {in: {v1: 0x7f000000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}}
  - {in: {v1: 0xff000000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 6c d7 01 05 02 00
  probe: sr-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}}
  - {in: {v1: 0xff800000, v2: 0x00000000}, out: {v0: 0xdeadbefb}}
  - {in: {v1: 0x7f000000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}}
  - {in: {v1: 0xff000000, v2: 0x00000000}, out: {v0: 0xdeadbefb}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 69 d7 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdead00ff}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdead00ff}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 6a d7 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdead00fe}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdead00fe}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 6c d7 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_f32_fp8_e32 v0, v1
  code: 01 d9 00 7e
  probe: widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000080}, out: {v0: 0x80000000}}
  - {in: {v1: 0x0000007f}, out: {v0: 0xffc00000}}
  - {in: {v1: 0x000000ff}, out: {v0: 0xffc00000}}
- asm: v_cvt_pk_f32_fp8_e32 v[0:1], v2
  code: 02 dd 00 7e
  probe: widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00000080}, out: {v0: 0x80000000, v1: 0x00000000}}
  - {in: {v2: 0x0000007f}, out: {v0: 0xffc00000, v1: 0x00000000}}
  - {in: {v2: 0x000000ff}, out: {v0: 0xffc00000, v1: 0x00000000}}
- asm: v_cvt_f32_bf8_e32 v0, v1
  code: 01 db 00 7e
  probe: widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000080}, out: {v0: 0x80000000}}
  - {in: {v1: 0x0000007f}, out: {v0: 0xffc00000}}
  - {in: {v1: 0x000000ff}, out: {v0: 0xffc00000}}
- asm: v_cvt_pk_f32_bf8_e32 v[0:1], v2
  code: 02 df 00 7e
  probe: widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00000080}, out: {v0: 0x80000000, v1: 0x00000000}}
  - {in: {v2: 0x0000007f}, out: {v0: 0xffc00000, v1: 0x00000000}}
  - {in: {v2: 0x000000ff}, out: {v0: 0xffc00000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_fp8_e64 v[0:1], 56 op_sel:[1,0]
  code: 00 08 ee d5 b8 00 00 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_fp8_e64 v[0:1], 1.0 op_sel:[1,0]
  code: 00 08 ee d5 f2 00 00 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_fp8_e64 v[0:1], 0x4038 op_sel:[1,0]
  code: 00 08 ee d5 ff 00 00 00 38 40 00 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_bf8_e64 v[0:1], 56 op_sel:[1,0]
  code: 00 08 ef d5 b8 00 00 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_bf8_e64 v[0:1], 1.0 op_sel:[1,0]
  code: 00 08 ef d5 f2 00 00 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_bf8_e64 v[0:1], 0x4038 op_sel:[1,0]
  code: 00 08 ef d5 ff 00 00 00 38 40 00 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_f16_f32_e32 v0, v1
  code: 01 15 00 7e
  probe: f16-other-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000}, out: {v0: 0xdead3c00}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  probe: f16-other-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000}, out: {v0: 0xdead3c00}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  probe: pk-f16-rounding
  mode: 0x000000f4
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800001, v2: 0x3f803fff}, out: {v0: 0x3c023c01}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  probe: pk-f16-rounding
  mode: 0x000000f8
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800001, v2: 0x3f803fff}, out: {v0: 0x3c013c00}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  probe: pk-f16-rounding
  mode: 0x000000fc
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800001, v2: 0x3f803fff}, out: {v0: 0x3c013c00}}
- asm: v_cvt_f32_bf16_e32 v0, v1
  code: 01 e5 00 7e
  probe: bf16-widen
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00007f81}, out: {v0: 0x7fc10000}}
  - {in: {v1: 0x00000001}, out: {v0: 0x00010000}}
- asm: v_cvt_f32_bf16_e32 v0, v1
  code: 01 e5 00 7e
  probe: bf16-widen
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00007f81}, out: {v0: 0x7fc10000}}
  - {in: {v1: 0x00000001}, out: {v0: 0x00000000}}
- asm: v_cvt_scale_pk8_f32_fp8 v[0:7], v[8:9], v10
  code: 00 00 aa d6 08 15 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef, v4: 0xdeadbeef, v5: 0xdeadbeef, v6: 0xdeadbeef, v7: 0xdeadbeef}
  cases:
  - {in: {v8: 0x7f7f7f7f, v9: 0x7f7f7f7f, v10: 0x7f7f7f7f}, out: {v0: 0xffc00000, v1: 0xffc00000, v2: 0xffc00000, v3: 0xffc00000, v4: 0xffc00000, v5: 0xffc00000, v6: 0xffc00000, v7: 0xffc00000}}
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0xffffffff}, out: {v0: 0xffc00000, v1: 0xffc00000, v2: 0xffc00000, v3: 0xffc00000, v4: 0xffc00000, v5: 0xffc00000, v6: 0xffc00000, v7: 0xffc00000}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a8 d6 08 15 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x7f7f7f7f, v9: 0x7f7f7f7f, v10: 0x7f7f7f7f}, out: {v0: 0xfe00fe00, v1: 0xfe00fe00, v2: 0xfe00fe00, v3: 0xfe00fe00}}
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0xffffffff}, out: {v0: 0xfe00fe00, v1: 0xfe00fe00, v2: 0xfe00fe00, v3: 0xfe00fe00}}
- asm: v_cvt_scale_pk8_bf16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a9 d6 08 15 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x7f7f7f7f, v9: 0x7f7f7f7f, v10: 0x7f7f7f7f}, out: {v0: 0xffc0ffc0, v1: 0xffc0ffc0, v2: 0xffc0ffc0, v3: 0xffc0ffc0}}
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0xffffffff}, out: {v0: 0xffc0ffc0, v1: 0xffc0ffc0, v2: 0xffc0ffc0, v3: 0xffc0ffc0}}
- asm: v_cvt_scale_pk8_f32_bf8 v[0:7], v[8:9], v10
  code: 00 00 ad d6 08 15 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef, v4: 0xdeadbeef, v5: 0xdeadbeef, v6: 0xdeadbeef, v7: 0xdeadbeef}
  cases:
  - {in: {v8: 0x7f7f7f7f, v9: 0x7f7f7f7f, v10: 0x7f7f7f7f}, out: {v0: 0xffc00000, v1: 0xffc00000, v2: 0xffc00000, v3: 0xffc00000, v4: 0xffc00000, v5: 0xffc00000, v6: 0xffc00000, v7: 0xffc00000}}
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0xffffffff}, out: {v0: 0xffc00000, v1: 0xffc00000, v2: 0xffc00000, v3: 0xffc00000, v4: 0xffc00000, v5: 0xffc00000, v6: 0xffc00000, v7: 0xffc00000}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ab d6 08 15 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x7f7f7f7f, v9: 0x7f7f7f7f, v10: 0x7f7f7f7f}, out: {v0: 0xfe00fe00, v1: 0xfe00fe00, v2: 0xfe00fe00, v3: 0xfe00fe00}}
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0xffffffff}, out: {v0: 0xfe00fe00, v1: 0xfe00fe00, v2: 0xfe00fe00, v3: 0xfe00fe00}}
- asm: v_cvt_scale_pk8_bf16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ac d6 08 15 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x7f7f7f7f, v9: 0x7f7f7f7f, v10: 0x7f7f7f7f}, out: {v0: 0xffc0ffc0, v1: 0xffc0ffc0, v2: 0xffc0ffc0, v3: 0xffc0ffc0}}
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0xffffffff}, out: {v0: 0xffc0ffc0, v1: 0xffc0ffc0, v2: 0xffc0ffc0, v3: 0xffc0ffc0}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a8 d6 08 15 02 00
  probe: scaled-widen-overflow
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x7b7b7b7b, v9: 0x7b7b7b7b, v10: 0xfefefefe}, out: {v0: 0x7c007c00, v1: 0x7c007c00, v2: 0x7c007c00, v3: 0x7c007c00}}
  - {in: {v8: 0x7b7b7b7b, v9: 0x7b7b7b7b, v10: 0x93939393}, out: {v0: 0x7bff7bff, v1: 0x7bff7bff, v2: 0x7bff7bff, v3: 0x7bff7bff}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ab d6 08 15 02 00
  probe: scaled-widen-overflow
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x7b7b7b7b, v9: 0x7b7b7b7b, v10: 0xfefefefe}, out: {v0: 0x7c007c00, v1: 0x7c007c00, v2: 0x7c007c00, v3: 0x7c007c00}}
  - {in: {v8: 0x7b7b7b7b, v9: 0x7b7b7b7b, v10: 0x93939393}, out: {v0: 0x7bff7bff, v1: 0x7bff7bff, v2: 0x7bff7bff, v3: 0x7bff7bff}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  probe: scaled-f16-denormals
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x00010001, v3: 0x00010001, v4: 0x00010001, v5: 0x00010001, v6: 0x33800000}, out: {v0: 0x38383838, v1: 0x38383838}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a8 d6 08 15 02 00
  probe: scaled-f16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0x67676767}, out: {v0: 0x00010001, v1: 0x00010001, v2: 0x00010001, v3: 0x00010001}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  probe: scaled-f16-denormals
  mode: 0x000000c0
  cases:
  - {in: {v2: 0x00010001, v3: 0x00010001, v4: 0x00010001, v5: 0x00010001, v6: 0x33800000}, out: {v0: 0x38383838, v1: 0x38383838}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a8 d6 08 15 02 00
  probe: scaled-f16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0x67676767}, out: {v0: 0x00010001, v1: 0x00010001, v2: 0x00010001, v3: 0x00010001}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  probe: scaled-f16-denormals
  mode: 0x00000030
  cases:
  - {in: {v2: 0x00010001, v3: 0x00010001, v4: 0x00010001, v5: 0x00010001, v6: 0x33800000}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a8 d6 08 15 02 00
  probe: scaled-f16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0x67676767}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}}
- asm: v_cvt_scalef32_pk8_bf8_f16 v[0:1], v[2:5], v6
  code: 00 00 c6 d6 02 0d 02 00
  probe: scaled-f16-denormals
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x00010001, v3: 0x00010001, v4: 0x00010001, v5: 0x00010001, v6: 0x33800000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ab d6 08 15 02 00
  probe: scaled-f16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x3c3c3c3c, v9: 0x3c3c3c3c, v10: 0x67676767}, out: {v0: 0x00010001, v1: 0x00010001, v2: 0x00010001, v3: 0x00010001}}
- asm: v_cvt_scalef32_pk8_bf8_f16 v[0:1], v[2:5], v6
  code: 00 00 c6 d6 02 0d 02 00
  probe: scaled-f16-denormals
  mode: 0x000000c0
  cases:
  - {in: {v2: 0x00010001, v3: 0x00010001, v4: 0x00010001, v5: 0x00010001, v6: 0x33800000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ab d6 08 15 02 00
  probe: scaled-f16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x3c3c3c3c, v9: 0x3c3c3c3c, v10: 0x67676767}, out: {v0: 0x00010001, v1: 0x00010001, v2: 0x00010001, v3: 0x00010001}}
- asm: v_cvt_scalef32_pk8_bf8_f16 v[0:1], v[2:5], v6
  code: 00 00 c6 d6 02 0d 02 00
  probe: scaled-f16-denormals
  mode: 0x00000030
  cases:
  - {in: {v2: 0x00010001, v3: 0x00010001, v4: 0x00010001, v5: 0x00010001, v6: 0x33800000}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ab d6 08 15 02 00
  probe: scaled-f16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x3c3c3c3c, v9: 0x3c3c3c3c, v10: 0x67676767}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00000000}, out: {v0: 0x38383838, v1: 0x38383838}}
- asm: v_cvt_scale_pk8_bf16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a9 d6 08 15 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000c0
  cases:
  - {in: {v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scale_pk8_bf16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a9 d6 08 15 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  probe: scaled-bf16-denormals
  mode: 0x00000030
  cases:
  - {in: {v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00000000}, out: {v0: 0x38383838, v1: 0x38383838}}
- asm: v_cvt_scale_pk8_bf16_fp8 v[0:3], v[8:9], v10
  code: 00 00 a9 d6 08 15 02 00
  probe: scaled-bf16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00000000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}}
- asm: v_cvt_scale_pk8_bf16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ac d6 08 15 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x3c3c3c3c, v9: 0x3c3c3c3c, v10: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000c0
  cases:
  - {in: {v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scale_pk8_bf16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ac d6 08 15 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x3c3c3c3c, v9: 0x3c3c3c3c, v10: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  probe: scaled-bf16-denormals
  mode: 0x00000030
  cases:
  - {in: {v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00000000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}}
- asm: v_cvt_scale_pk8_bf16_bf8 v[0:3], v[8:9], v10
  code: 00 00 ac d6 08 15 02 00
  probe: scaled-bf16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v8: 0x3c3c3c3c, v9: 0x3c3c3c3c, v10: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040}}
- asm: v_cvt_scale_pk8_f32_fp8 v[0:7], v[8:9], v10
  code: 00 00 aa d6 08 15 02 00
  probe: scaled-f32-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef, v4: 0xdeadbeef, v5: 0xdeadbeef, v6: 0xdeadbeef, v7: 0xdeadbeef}
  cases:
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000, v2: 0x00400000, v3: 0x00400000, v4: 0x00400000, v5: 0x00400000, v6: 0x00400000, v7: 0x00400000}}
- asm: v_cvt_scale_pk8_f32_fp8 v[0:7], v[8:9], v10
  code: 00 00 aa d6 08 15 02 00
  probe: scaled-f32-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef, v4: 0xdeadbeef, v5: 0xdeadbeef, v6: 0xdeadbeef, v7: 0xdeadbeef}
  cases:
  - {in: {v8: 0x38383838, v9: 0x38383838, v10: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000, v4: 0x00000000, v5: 0x00000000, v6: 0x00000000, v7: 0x00000000}}
- asm: v_cvt_scale_pk8_f32_bf8 v[0:7], v[8:9], v10
  code: 00 00 ad d6 08 15 02 00
  probe: scaled-f32-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef, v4: 0xdeadbeef, v5: 0xdeadbeef, v6: 0xdeadbeef, v7: 0xdeadbeef}
  cases:
  - {in: {v8: 0x3c3c3c3c, v9: 0x3c3c3c3c, v10: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000, v2: 0x00400000, v3: 0x00400000, v4: 0x00400000, v5: 0x00400000, v6: 0x00400000, v7: 0x00400000}}
- asm: v_cvt_scale_pk8_f32_bf8 v[0:7], v[8:9], v10
  code: 00 00 ad d6 08 15 02 00
  probe: scaled-f32-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef, v4: 0xdeadbeef, v5: 0xdeadbeef, v6: 0xdeadbeef, v7: 0xdeadbeef}
  cases:
  - {in: {v8: 0x3c3c3c3c, v9: 0x3c3c3c3c, v10: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000, v4: 0x00000000, v5: 0x00000000, v6: 0x00000000, v7: 0x00000000}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v1, v2
  code: 00 00 70 d7 01 03 0a 04
  probe: sr16-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0x7bff7bff}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v1, v2
  code: 00 00 6e d7 01 03 0a 04
  probe: sr16-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0x7f807f80}}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0x7f7f7f7f}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 6f d7 01 05 02 00
  probe: f16-flushing
  mode: 0x000000c4
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000001, v2: 0x3f800000}, out: {v0: 0x3c000001}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v1, v2
  code: 00 00 70 d7 01 03 0a 04
  probe: f16-flushing
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x33800000, v2: 0x00000000}, out: {v0: 0x00010001}}
- asm: v_cvt_pk_fp8_f32 v0, -v1, |v2|
  code: 00 02 69 d7 01 05 02 20
  probe: narrow-modifiers
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0xc0000000}, out: {v0: 0xdead40b8}}
- asm: v_cvt_sr_fp8_f32 v0, -v1, v2
  code: 00 00 6b d7 01 05 02 20
  probe: narrow-modifiers
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x00000000}, out: {v0: 0xdeadbeb8}}
- asm: v_cvt_pk_bf8_f32 v0, -v1, |v2|
  code: 00 02 6a d7 01 05 02 20
  probe: narrow-modifiers
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0xc0000000}, out: {v0: 0xdead40bc}}
- asm: v_cvt_sr_bf8_f32 v0, -v1, v2
  code: 00 00 6c d7 01 05 02 20
  probe: narrow-modifiers
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x00000000}, out: {v0: 0xdeadbebc}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf fi:1
  code: fa 16 00 7e 01 11 05 ff
  probe: fi-out-of-bounds
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x00003c00, 0x00003c01, 0x00003c02, 0x00003c03, 0x00003c04, 0x00003c05, 0x00003c06, 0x00003c07, 0x00003c08, 0x00003c09, 0x00003c0a, 0x00003c0b, 0x00003c0c, 0x00003c0d, 0x00003c0e, 0x00003c0f, 0x00003c10, 0x00003c11, 0x00003c12, 0x00003c13, 0x00003c14, 0x00003c15, 0x00003c16, 0x00003c17, 0x00003c18, 0x00003c19, 0x00003c1a, 0x00003c1b, 0x00003c1c, 0x00003c1d, 0x00003c1e, 0x00003c1f]}, out: {v0: [0xdeadbeef, 0x3f800000, 0x3f802000, 0x3f804000, 0x3f806000, 0x3f808000, 0x3f80a000, 0x3f80c000, 0x3f80e000, 0x3f810000, 0x3f812000, 0x3f814000, 0x3f816000, 0x3f818000, 0x3f81a000, 0x3f81c000, 0xdeadbeef, 0x3f820000, 0x3f822000, 0x3f824000, 0x3f826000, 0x3f828000, 0x3f82a000, 0x3f82c000, 0x3f82e000, 0x3f830000, 0x3f832000, 0x3f834000, 0x3f836000, 0x3f838000, 0x3f83a000, 0x3f83c000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
  code: fa 16 00 7e 01 11 0d ff
  probe: fi-out-of-bounds
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x00003c00, 0x00003c01, 0x00003c02, 0x00003c03, 0x00003c04, 0x00003c05, 0x00003c06, 0x00003c07, 0x00003c08, 0x00003c09, 0x00003c0a, 0x00003c0b, 0x00003c0c, 0x00003c0d, 0x00003c0e, 0x00003c0f, 0x00003c10, 0x00003c11, 0x00003c12, 0x00003c13, 0x00003c14, 0x00003c15, 0x00003c16, 0x00003c17, 0x00003c18, 0x00003c19, 0x00003c1a, 0x00003c1b, 0x00003c1c, 0x00003c1d, 0x00003c1e, 0x00003c1f]}, out: {v0: [0x00000000, 0x3f800000, 0x3f802000, 0x3f804000, 0x3f806000, 0x3f808000, 0x3f80a000, 0x3f80c000, 0x3f80e000, 0x3f810000, 0x3f812000, 0x3f814000, 0x3f816000, 0x3f818000, 0x3f81a000, 0x3f81c000, 0x00000000, 0x3f820000, 0x3f822000, 0x3f824000, 0x3f826000, 0x3f828000, 0x3f82a000, 0x3f82c000, 0x3f82e000, 0x3f830000, 0x3f832000, 0x3f834000, 0x3f836000, 0x3f838000, 0x3f83a000, 0x3f83c000]}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 clamp
  code: 00 80 69 d7 01 05 02 00
  probe: clamp-format
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead8078}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2 clamp
  code: 00 80 6b d7 01 05 02 00
  probe: clamp-format
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x00000000}, out: {v0: 0xdeadbe78}}
- asm: v_cvt_f32_fp8_e64 v0, v1 clamp
  code: 00 80 ec d5 01 01 00 00
  probe: clamp-format
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000078}, out: {v0: 0x3f800000}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 clamp
  code: 00 80 69 d7 01 05 02 00
  probe: ue5m3-negative
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xbf800000, v2: 0x3f800000}, out: {v0: 0xdead7878}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2 clamp
  code: 00 80 6b d7 01 05 02 00
  probe: ue5m3-negative
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xbf800000, v2: 0x00000000}, out: {v0: 0xdeadbe78}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 clamp
  code: 00 80 69 d7 01 05 02 00
  probe: ue5m3-overflow
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x49742400, v2: 0x7f800000}, out: {v0: 0xdeadffff}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2 clamp
  code: 00 80 6b d7 01 05 02 00
  probe: ue5m3-overflow
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x49742400, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 clamp
  code: 00 80 69 d7 01 05 02 00
  probe: ue5m3-overflow
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x49742400, v2: 0x7f800000}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2 clamp
  code: 00 80 6b d7 01 05 02 00
  probe: ue5m3-overflow
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x49742400, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_pk_fp8_f16 v0, v1 clamp
  code: 00 80 72 d7 01 01 00 00
  probe: f16-clamp-format
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3c003c00}, out: {v0: 0xdead3838}}
- asm: v_cvt_scale_pk8_f16_fp4 v[0:3], v4, v6 scale_sel:1
  code: 00 08 9f d6 04 0d 02 00
  probe: scale-sel-layout
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x22222222, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v1: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v2: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v3: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400]}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[4:5], v6 scale_sel:2
  code: 00 10 a8 d6 04 0d 02 00
  probe: scale-sel-layout
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x38383838, v5: 0x38383838, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: 0x48004800, v1: 0x48004800, v2: 0x48004800, v3: 0x48004800}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[4:5], v6 scale_sel:2
  code: 00 10 ab d6 04 0d 02 00
  probe: scale-sel-layout
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x3c3c3c3c, v5: 0x3c3c3c3c, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: 0x48004800, v1: 0x48004800, v2: 0x48004800, v3: 0x48004800}}
- asm: v_cvt_scale_pk8_f16_fp4 v[0:3], v4, v6 scale_sel:4
  code: 00 20 9f d6 04 0d 02 00
  probe: block-16-scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x22222222, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800], v1: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800], v2: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800], v3: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800]}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[4:5], v6 scale_sel:8
  code: 00 40 a8 d6 04 0d 02 00
  probe: block-16-scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x38383838, v5: 0x38383838, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400], v1: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400], v2: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400], v3: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400]}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[4:5], v6 scale_sel:8
  code: 00 40 ab d6 04 0d 02 00
  probe: block-16-scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x3c3c3c3c, v5: 0x3c3c3c3c, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400], v1: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400], v2: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400], v3: [0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x40004000, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400, 0x44004400]}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[4:5], v6 scale_sel:9
  code: 00 48 a8 d6 04 0d 02 00
  probe: scale-sel-9-10
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x38383838, v5: 0x38383838, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v1: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v2: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v3: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400]}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[4:5], v6 scale_sel:10
  code: 00 50 a8 d6 04 0d 02 00
  probe: scale-sel-9-10
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x38383838, v5: 0x38383838, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00], v1: [0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00], v2: [0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00], v3: [0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00]}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[4:5], v6 scale_sel:9
  code: 00 48 ab d6 04 0d 02 00
  probe: scale-sel-9-10
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x3c3c3c3c, v5: 0x3c3c3c3c, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v1: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v2: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400], v3: [0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x50005000, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400, 0x54005400]}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[4:5], v6 scale_sel:10
  code: 00 50 ab d6 04 0d 02 00
  probe: scale-sel-9-10
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x3c3c3c3c, v5: 0x3c3c3c3c, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00], v1: [0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00], v2: [0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00], v3: [0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x48004800, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00, 0x4c004c00]}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[4:5], v6 scale_sel:1
  code: 00 08 a8 d6 04 0d 02 00
  probe: inactive-scale-lane
  mode: 0x000000f0
  exec: 0x00000001
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x38383838, v5: 0x38383838, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x50005000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef], v1: [0x50005000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef], v2: [0x50005000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef], v3: [0x50005000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[4:5], v6 scale_sel:1
  code: 00 08 ab d6 04 0d 02 00
  probe: inactive-scale-lane
  mode: 0x000000f0
  exec: 0x00000001
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef, v2: 0xdeadbeef, v3: 0xdeadbeef}
  cases:
  - {in: {v4: 0x3c3c3c3c, v5: 0x3c3c3c3c, v6: [0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x83828180, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584, 0x87868584]}, out: {v0: [0x50005000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef], v1: [0x50005000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef], v2: [0x50005000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef], v3: [0x50005000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_scalef32_pk8_fp8_f32 v[0:1], v[2:9], v10
  code: 00 00 c3 d6 02 15 02 00
  probe: scale-mantissa
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x40400000, v3: 0x40400000, v4: 0x40400000, v5: 0x40400000, v6: 0x40400000, v7: 0x40400000, v8: 0x40400000, v9: 0x40400000, v10: 0x3fc00000}, out: {v0: 0x44444444, v1: 0x44444444}}
- asm: v_cvt_scalef32_pk8_bf8_f32 v[0:1], v[2:9], v10
  code: 00 00 c5 d6 02 15 02 00
  probe: scale-mantissa
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x40400000, v3: 0x40400000, v4: 0x40400000, v5: 0x40400000, v6: 0x40400000, v7: 0x40400000, v8: 0x40400000, v9: 0x40400000, v10: 0x3fc00000}, out: {v0: 0x42424242, v1: 0x42424242}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f32 v[0:1], v[2:9], v10, v11
  code: 00 00 98 d6 02 15 2e 04
  probe: scaled-sr-seeds
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x3f880000, v3: 0x3f880000, v4: 0x3f880000, v5: 0x3f880000, v6: 0x3f880000, v7: 0x3f880000, v8: 0x3f880000, v9: 0x3f880000, v10: 0x80008000, v11: 0x3f800000}, out: {v0: 0x38383939, v1: 0x38383838}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f32 v[0:1], v[2:9], v10, v11
  code: 00 00 99 d6 02 15 2e 04
  probe: scaled-sr-seeds
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x3f900000, v3: 0x3f900000, v4: 0x3f900000, v5: 0x3f900000, v6: 0x3f900000, v7: 0x3f900000, v8: 0x3f900000, v9: 0x3f900000, v10: 0x80008000, v11: 0x3f800000}, out: {v0: 0x3c3c3d3d, v1: 0x3c3c3c3c}}
- asm: v_cvt_scalef32_pk8_fp8_f32 v[0:1], v[2:9], v10
  code: 00 00 c3 d6 02 15 02 00
  probe: scaled-infinity
  mode: 0x008000f0
  cases:
  - {in: {v2: 0x7f800000, v3: 0x7f800000, v4: 0x7f800000, v5: 0x7f800000, v6: 0x7f800000, v7: 0x7f800000, v8: 0x7f800000, v9: 0x7f800000, v10: 0x3f800000}, out: {v0: 0x7f7f7f7f, v1: 0x7f7f7f7f}}
  - {in: {v2: 0xff800000, v3: 0xff800000, v4: 0xff800000, v5: 0xff800000, v6: 0xff800000, v7: 0xff800000, v8: 0xff800000, v9: 0xff800000, v10: 0x3f800000}, out: {v0: 0xffffffff, v1: 0xffffffff}}
  - {in: {v2: 0x7f000000, v3: 0x7f000000, v4: 0x7f000000, v5: 0x7f000000, v6: 0x7f000000, v7: 0x7f000000, v8: 0x7f000000, v9: 0x7f000000, v10: 0x3f800000}, out: {v0: 0x7e7e7e7e, v1: 0x7e7e7e7e}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f32 v[0:1], v[2:9], v10, v11
  code: 00 00 98 d6 02 15 2e 04
  probe: scaled-infinity
  mode: 0x008000f0
  cases:
  - {in: {v2: 0x7f800000, v3: 0x7f800000, v4: 0x7f800000, v5: 0x7f800000, v6: 0x7f800000, v7: 0x7f800000, v8: 0x7f800000, v9: 0x7f800000, v10: 0x00000000, v11: 0x3f800000}, out: {v0: 0x7f7f7f7f, v1: 0x7f7f7f7f}}
  - {in: {v2: 0xff800000, v3: 0xff800000, v4: 0xff800000, v5: 0xff800000, v6: 0xff800000, v7: 0xff800000, v8: 0xff800000, v9: 0xff800000, v10: 0x00000000, v11: 0x3f800000}, out: {v0: 0xffffffff, v1: 0xffffffff}}
  - {in: {v2: 0x7f000000, v3: 0x7f000000, v4: 0x7f000000, v5: 0x7f000000, v6: 0x7f000000, v7: 0x7f000000, v8: 0x7f000000, v9: 0x7f000000, v10: 0x00000000, v11: 0x3f800000}, out: {v0: 0x7e7e7e7e, v1: 0x7e7e7e7e}}
- asm: v_cvt_scalef32_pk8_bf8_f32 v[0:1], v[2:9], v10
  code: 00 00 c5 d6 02 15 02 00
  probe: scaled-infinity
  mode: 0x008000f0
  cases:
  - {in: {v2: 0x7f800000, v3: 0x7f800000, v4: 0x7f800000, v5: 0x7f800000, v6: 0x7f800000, v7: 0x7f800000, v8: 0x7f800000, v9: 0x7f800000, v10: 0x3f800000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}}
  - {in: {v2: 0xff800000, v3: 0xff800000, v4: 0xff800000, v5: 0xff800000, v6: 0xff800000, v7: 0xff800000, v8: 0xff800000, v9: 0xff800000, v10: 0x3f800000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}}
  - {in: {v2: 0x7f000000, v3: 0x7f000000, v4: 0x7f000000, v5: 0x7f000000, v6: 0x7f000000, v7: 0x7f000000, v8: 0x7f000000, v9: 0x7f000000, v10: 0x3f800000}, out: {v0: 0x7b7b7b7b, v1: 0x7b7b7b7b}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f32 v[0:1], v[2:9], v10, v11
  code: 00 00 99 d6 02 15 2e 04
  probe: scaled-infinity
  mode: 0x008000f0
  cases:
  - {in: {v2: 0x7f800000, v3: 0x7f800000, v4: 0x7f800000, v5: 0x7f800000, v6: 0x7f800000, v7: 0x7f800000, v8: 0x7f800000, v9: 0x7f800000, v10: 0x00000000, v11: 0x3f800000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}}
  - {in: {v2: 0xff800000, v3: 0xff800000, v4: 0xff800000, v5: 0xff800000, v6: 0xff800000, v7: 0xff800000, v8: 0xff800000, v9: 0xff800000, v10: 0x00000000, v11: 0x3f800000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}}
  - {in: {v2: 0x7f000000, v3: 0x7f000000, v4: 0x7f000000, v5: 0x7f000000, v6: 0x7f000000, v7: 0x7f000000, v8: 0x7f000000, v9: 0x7f000000, v10: 0x00000000, v11: 0x3f800000}, out: {v0: 0x7b7b7b7b, v1: 0x7b7b7b7b}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  probe: sr-pk-f16-seed
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f801000, v2: 0x3f801000, v3: 0x10008000}, out: {v0: 0x3c003c01}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 00 00 70 d7 01 05 0e 04
  probe: sr-pk16-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800001, v2: 0xffc00000, v3: 0x00000000}, out: {v0: 0xfe007e00}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  code: 00 00 6e d7 01 05 0e 04
  probe: sr-pk16-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800001, v2: 0xffc00000, v3: 0x00000000}, out: {v0: 0xffc07fc0}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2 clamp
  code: 00 80 6f d7 01 05 02 00
  probe: pk16-clamp-omod
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40000000, v2: 0x3f800000}, out: {v0: 0x3c004000}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3 clamp
  code: 00 80 70 d7 01 05 0e 04
  probe: pk16-clamp-omod
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40000000, v2: 0x3f800000, v3: 0x00000000}, out: {v0: 0x3c004000}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2 clamp
  code: 00 80 6d d7 01 05 02 00
  probe: pk16-clamp-omod
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40000000, v2: 0x3f800000}, out: {v0: 0x3f804000}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3 clamp
  code: 00 80 6e d7 01 05 0e 04
  probe: pk16-clamp-omod
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40000000, v2: 0x3f800000, v3: 0x00000000}, out: {v0: 0x3f804000}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2 mul:2
  code: 00 00 6f d7 01 05 02 08
  probe: pk16-clamp-omod
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40000000, v2: 0x3f800000}, out: {v0: 0x3c004000}}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3 mul:2
  code: 00 00 70 d7 01 05 0e 0c
  probe: pk16-clamp-omod
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40000000, v2: 0x3f800000, v3: 0x00000000}, out: {v0: 0x3c004000}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2 mul:2
  code: 00 00 6d d7 01 05 02 08
  probe: pk16-clamp-omod
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40000000, v2: 0x3f800000}, out: {v0: 0x3f804000}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3 mul:2
  code: 00 00 6e d7 01 05 0e 0c
  probe: pk16-clamp-omod
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40000000, v2: 0x3f800000, v3: 0x00000000}, out: {v0: 0x3f804000}}
- asm: v_cvt_f32_bf16_e64 v0, 1.0
  code: 00 00 f2 d5 f2 00 00 00
  probe: bf16-constant
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000}}
- asm: v_cvt_f32_bf16_e64 v0, 1.0 op_sel:[1,0]
  code: 00 08 f2 d5 f2 00 00 00
  probe: bf16-constant
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {out: {v0: 0x3f800000}}
