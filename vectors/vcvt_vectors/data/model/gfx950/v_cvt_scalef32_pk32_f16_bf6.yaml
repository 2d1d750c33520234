# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:5f175ae0a6741b811c0278ac7cf29e55d1850d1ba593037de1870c04f34c5ab1
arch: gfx950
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
    sdwa-mismatch: pseudo-code
    clamp-omod: refuse
    scalar-source: allowed
    constant-high-half: extended
    f16-other-half: zero
    pk-f16-rounding: mode
    bf16-widen: convert
    scaled-widen-nan: negative
    scaled-widen-overflow: through-f32
    scaled-f16-denormals: f16-field
    scaled-bf16-denormals: f32-field
    sr-source-half: low
    pair-modifiers: both
    scaled-f32-denormals: f32-field
    scaled-other-half: keep
    sr16-infinity: saturate
    f16-flushing: partial
    row-bcast: own-lane
groups:
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v22: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x80008000, v3: 0x80008000, v4: 0x00000000, v5: 0x00000000, v6: 0x80000000, v7: 0x80008000, v8: 0x00008000, v9: 0x00000000, v10: 0x00000000, v11: 0x80008000, v12: 0x80008000, v13: 0x00008000, v14: 0x00000000, v15: 0x80000000}, note: zero stands for 2^-127}
  - {in: {v22: 0x807fffff}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x80008000, v3: 0x80008000, v4: 0x00000000, v5: 0x00000000, v6: 0x80000000, v7: 0x80008000, v8: 0x00008000, v9: 0x00000000, v10: 0x00000000, v11: 0x80008000, v12: 0x80008000, v13: 0x00008000, v14: 0x00000000, v15: 0x80000000}, note: so does a subnormal}
  - {in: {v22: 0x3fffffff}, out: {v0: 0x40003900, v1: 0x4e004700, v2: 0xbc00b500, v3: 0xca00c300, v4: 0x38002c00, v5: 0x46003f00, v6: 0xb4004d00, v7: 0xc200bb00, v8: 0x0000c900, v9: 0x3e003700, v10: 0x4c004500, v11: 0xba00b200, v12: 0xc800c100, v13: 0x3600cf00, v14: 0x44003d00, v15: 0xb0004b00}, note: the mantissa is ignored}
  - {in: {v22: 0x7f000000}, out: {v0: 0x7c007c00, v1: 0x7c007c00, v2: 0xfc00fc00, v3: 0xfc00fc00, v4: 0x7c007c00, v5: 0x7c007c00, v6: 0xfc007c00, v7: 0xfc00fc00, v8: 0x0000fc00, v9: 0x7c007c00, v10: 0x7c007c00, v11: 0xfc00fc00, v12: 0xfc00fc00, v13: 0x7c00fc00, v14: 0x7c007c00, v15: 0xfc007c00}, note: the largest}
  - {in: {v22: 0x7f800000}, out: {v0: 0xfe00fe00, v1: 0xfe00fe00, v2: 0xfe00fe00, v3: 0xfe00fe00, v4: 0xfe00fe00, v5: 0xfe00fe00, v6: 0xfe00fe00, v7: 0xfe00fe00, v8: 0xfe00fe00, v9: 0xfe00fe00, v10: 0xfe00fe00, v11: 0xfe00fe00, v12: 0xfe00fe00, v13: 0xfe00fe00, v14: 0xfe00fe00, v15: 0xfe00fe00}, note: Inf stands for NaN}
  - {in: {v22: 0xffc00000}, out: {v0: 0xfe00fe00, v1: 0xfe00fe00, v2: 0xfe00fe00, v3: 0xfe00fe00, v4: 0xfe00fe00, v5: 0xfe00fe00, v6: 0xfe00fe00, v7: 0xfe00fe00, v8: 0xfe00fe00, v9: 0xfe00fe00, v10: 0xfe00fe00, v11: 0xfe00fe00, v12: 0xfe00fe00, v13: 0xfe00fe00, v14: 0xfe00fe00, v15: 0xfe00fe00}, note: so does a NaN}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], s8
  code: 00 00 62 d2 10 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, s8: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], -4.0
  code: 00 00 62 d2 10 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b}, out: {v0: 0x48004100, v1: 0x56004f00, v2: 0xc400bd00, v3: 0xd200cb00, v4: 0x40003400, v5: 0x4e004700, v6: 0xbc005500, v7: 0xca00c300, v8: 0x0000d100, v9: 0x46003f00, v10: 0x54004d00, v11: 0xc200ba00, v12: 0xd000c900, v13: 0x3e00d700, v14: 0x4c004500, v15: 0xb8005300}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x2c002c00, v1: 0x2c002c00, v2: 0x2c002c00, v3: 0x2c002c00, v4: 0x2c002c00, v5: 0x2c002c00, v6: 0x2c002c00, v7: 0x2c002c00, v8: 0x2c002c00, v9: 0x2c002c00, v10: 0x2c002c00, v11: 0x2c002c00, v12: 0x2c002c00, v13: 0x2c002c00, v14: 0x2c002c00, v15: 0x2c002c00}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x38000000}, out: {v0: 0x02000200, v1: 0x02000200, v2: 0x02000200, v3: 0x02000200, v4: 0x02000200, v5: 0x02000200, v6: 0x02000200, v7: 0x02000200, v8: 0x02000200, v9: 0x02000200, v10: 0x02000200, v11: 0x02000200, v12: 0x02000200, v13: 0x02000200, v14: 0x02000200, v15: 0x02000200}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x2c002c00, v1: 0x2c002c00, v2: 0x2c002c00, v3: 0x2c002c00, v4: 0x2c002c00, v5: 0x2c002c00, v6: 0x2c002c00, v7: 0x2c002c00, v8: 0x2c002c00, v9: 0x2c002c00, v10: 0x2c002c00, v11: 0x2c002c00, v12: 0x2c002c00, v13: 0x2c002c00, v14: 0x2c002c00, v15: 0x2c002c00}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x38000000}, out: {v0: 0x02000200, v1: 0x02000200, v2: 0x02000200, v3: 0x02000200, v4: 0x02000200, v5: 0x02000200, v6: 0x02000200, v7: 0x02000200, v8: 0x02000200, v9: 0x02000200, v10: 0x02000200, v11: 0x02000200, v12: 0x02000200, v13: 0x02000200, v14: 0x02000200, v15: 0x02000200}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x2c002c00, v1: 0x2c002c00, v2: 0x2c002c00, v3: 0x2c002c00, v4: 0x2c002c00, v5: 0x2c002c00, v6: 0x2c002c00, v7: 0x2c002c00, v8: 0x2c002c00, v9: 0x2c002c00, v10: 0x2c002c00, v11: 0x2c002c00, v12: 0x2c002c00, v13: 0x2c002c00, v14: 0x2c002c00, v15: 0x2c002c00}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x38000000}, out: {v0: 0x02000200, v1: 0x02000200, v2: 0x02000200, v3: 0x02000200, v4: 0x02000200, v5: 0x02000200, v6: 0x02000200, v7: 0x02000200, v8: 0x02000200, v9: 0x02000200, v10: 0x02000200, v11: 0x02000200, v12: 0x02000200, v13: 0x02000200, v14: 0x02000200, v15: 0x02000200}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x2c002c00, v1: 0x2c002c00, v2: 0x2c002c00, v3: 0x2c002c00, v4: 0x2c002c00, v5: 0x2c002c00, v6: 0x2c002c00, v7: 0x2c002c00, v8: 0x2c002c00, v9: 0x2c002c00, v10: 0x2c002c00, v11: 0x2c002c00, v12: 0x2c002c00, v13: 0x2c002c00, v14: 0x2c002c00, v15: 0x2c002c00}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x38000000}, out: {v0: 0x02000200, v1: 0x02000200, v2: 0x02000200, v3: 0x02000200, v4: 0x02000200, v5: 0x02000200, v6: 0x02000200, v7: 0x02000200, v8: 0x02000200, v9: 0x02000200, v10: 0x02000200, v11: 0x02000200, v12: 0x02000200, v13: 0x02000200, v14: 0x02000200, v15: 0x02000200}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x2c002c00, v1: 0x2c002c00, v2: 0x2c002c00, v3: 0x2c002c00, v4: 0x2c002c00, v5: 0x2c002c00, v6: 0x2c002c00, v7: 0x2c002c00, v8: 0x2c002c00, v9: 0x2c002c00, v10: 0x2c002c00, v11: 0x2c002c00, v12: 0x2c002c00, v13: 0x2c002c00, v14: 0x2c002c00, v15: 0x2c002c00}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x38000000}, out: {v0: 0x02000200, v1: 0x02000200, v2: 0x02000200, v3: 0x02000200, v4: 0x02000200, v5: 0x02000200, v6: 0x02000200, v7: 0x02000200, v8: 0x02000200, v9: 0x02000200, v10: 0x02000200, v11: 0x02000200, v12: 0x02000200, v13: 0x02000200, v14: 0x02000200, v15: 0x02000200}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x2c002c00, v1: 0x2c002c00, v2: 0x2c002c00, v3: 0x2c002c00, v4: 0x2c002c00, v5: 0x2c002c00, v6: 0x2c002c00, v7: 0x2c002c00, v8: 0x2c002c00, v9: 0x2c002c00, v10: 0x2c002c00, v11: 0x2c002c00, v12: 0x2c002c00, v13: 0x2c002c00, v14: 0x2c002c00, v15: 0x2c002c00}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x38000000}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000, v4: 0x00000000, v5: 0x00000000, v6: 0x00000000, v7: 0x00000000, v8: 0x00000000, v9: 0x00000000, v10: 0x00000000, v11: 0x00000000, v12: 0x00000000, v13: 0x00000000, v14: 0x00000000, v15: 0x00000000}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x2c002c00, v1: 0x2c002c00, v2: 0x2c002c00, v3: 0x2c002c00, v4: 0x2c002c00, v5: 0x2c002c00, v6: 0x2c002c00, v7: 0x2c002c00, v8: 0x2c002c00, v9: 0x2c002c00, v10: 0x2c002c00, v11: 0x2c002c00, v12: 0x2c002c00, v13: 0x2c002c00, v14: 0x2c002c00, v15: 0x2c002c00}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x38000000}, out: {v0: 0x02000200, v1: 0x02000200, v2: 0x02000200, v3: 0x02000200, v4: 0x02000200, v5: 0x02000200, v6: 0x02000200, v7: 0x02000200, v8: 0x02000200, v9: 0x02000200, v10: 0x02000200, v11: 0x02000200, v12: 0x02000200, v13: 0x02000200, v14: 0x02000200, v15: 0x02000200}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x44003d00, v1: 0x52004b00, v2: 0xc000b900, v3: 0xce00c700, v4: 0x3c003000, v5: 0x4a004300, v6: 0xb8005100, v7: 0xc600bf00, v8: 0x0000cd00, v9: 0x42003b00, v10: 0x50004900, v11: 0xbe00b600, v12: 0xcc00c500, v13: 0x3a00d300, v14: 0x48004100, v15: 0xb4004f00}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x2c002c00, v1: 0x2c002c00, v2: 0x2c002c00, v3: 0x2c002c00, v4: 0x2c002c00, v5: 0x2c002c00, v6: 0x2c002c00, v7: 0x2c002c00, v8: 0x2c002c00, v9: 0x2c002c00, v10: 0x2c002c00, v11: 0x2c002c00, v12: 0x2c002c00, v13: 0x2c002c00, v14: 0x2c002c00, v15: 0x2c002c00}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x38000000}, out: {v0: 0x02000200, v1: 0x02000200, v2: 0x02000200, v3: 0x02000200, v4: 0x02000200, v5: 0x02000200, v6: 0x02000200, v7: 0x02000200, v8: 0x02000200, v9: 0x02000200, v10: 0x02000200, v11: 0x02000200, v12: 0x02000200, v13: 0x02000200, v14: 0x02000200, v15: 0x02000200}}
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797009, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  sweep: {register: v16, bits: 6, shift: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0x10f7f281, 0x50a64d9a, 0xf7cbcc28, 0xb190e08d, 0x83130c1a, 0x8a4709c4, 0x4c27864a, 0x91a0a99d, 0x915c2f3a, 0x1a1aa9dc, 0x5e2fbfd0, 0x6fa80118, 0xbb0d30cd, 0x3f903884, 0x5fbaafe5, 0x15d0bf51]
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x7f7f7f7f, v11: 0xdeadbeef, v12: 0x00000000, v13: 0xffffffff, v14: 0x12345678, v15: 0x80808080, v16: 0x25797400, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0x12345678, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x00000000, v7: 0xffffffff, v8: 0x12345678, v9: 0x80808080}
  sweep: {register: v16, bits: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0x845e17db, 0xf5b20da5, 0x0799eb57, 0x4c797081, 0xb5b2c12e, 0x8baa4da3, 0x99a64889, 0xe3e616ae, 0x554f7b07, 0x110f82c8, 0xa4f239d3, 0x7f11ca04, 0x36d37fe7, 0xa36ffeb6, 0xeec670e3, 0x4094da37]
- asm: v_cvt_scalef32_pk32_f16_bf6 v[0:15], v[16:21], v22
  code: 00 00 62 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xdeadbeef, v11: 0x00000000, v12: 0xffffffff, v13: 0x12345678, v14: 0x80808080, v15: 0x7f7f7f7f, v16: 0x25797400, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0x80808080, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0xffffffff, v7: 0x12345678, v8: 0x80808080, v9: 0x7f7f7f7f}
  sweep: {register: v16, bits: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0x845e17db, 0xf5b20da5, 0x0799eb57, 0x4c797081, 0xb5b2c12e, 0x8baa4da3, 0x86e8e55e, 0x53c6a425, 0x7c9e52ee, 0xea570051, 0xbc090625, 0xab38b74f, 0xe379e37b, 0x07b5a8ac, 0xad721508, 0x5b57172e]
