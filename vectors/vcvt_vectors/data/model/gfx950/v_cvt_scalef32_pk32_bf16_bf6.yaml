# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:0b0068f641f380459b4c80cbb8d8d7a32e6fd93db3eaed5a8f94b9698be71230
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
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v22: 0x00000000}, out: {v0: 0x00800028, v1: 0x02400160, v2: 0x80408014, v3: 0x81c080e0, v4: 0x00200004, v5: 0x01400070, v6: 0x80100220, v7: 0x80c08038, v8: 0x000081a0, v9: 0x0060001c, v10: 0x02000120, v11: 0x8030800c, v12: 0x818080a0, v13: 0x00188260, v14: 0x01000050, v15: 0x800801e0}, note: zero stands for 2^-127}
  - {in: {v22: 0x807fffff}, out: {v0: 0x00800028, v1: 0x02400160, v2: 0x80408014, v3: 0x81c080e0, v4: 0x00200004, v5: 0x01400070, v6: 0x80100220, v7: 0x80c08038, v8: 0x000081a0, v9: 0x0060001c, v10: 0x02000120, v11: 0x8030800c, v12: 0x818080a0, v13: 0x00188260, v14: 0x01000050, v15: 0x800801e0}, note: so does a subnormal}
  - {in: {v22: 0x3fffffff}, out: {v0: 0x40003f20, v1: 0x41c040e0, v2: 0xbf80bea0, v3: 0xc140c060, v4: 0x3f003d80, v5: 0x40c03fe0, v6: 0xbe8041a0, v7: 0xc040bf60, v8: 0x0000c120, v9: 0x3fc03ee0, v10: 0x418040a0, v11: 0xbf40be40, v12: 0xc100c020, v13: 0x3ec0c1e0, v14: 0x40803fa0, v15: 0xbe004160}, note: the mantissa is ignored}
  - {in: {v22: 0x7f000000}, out: {v0: 0x7f807ea0, v1: 0x7f807f80, v2: 0xff00fe20, v3: 0xff80ff80, v4: 0x7e807d00, v5: 0x7f807f60, v6: 0xfe007f80, v7: 0xff80fee0, v8: 0x0000ff80, v9: 0x7f407e60, v10: 0x7f807f80, v11: 0xfec0fdc0, v12: 0xff80ff80, v13: 0x7e40ff80, v14: 0x7f807f20, v15: 0xfd807f80}, note: the largest}
  - {in: {v22: 0x7f800000}, out: {v0: 0xffc0ffc0, v1: 0xffc0ffc0, v2: 0xffc0ffc0, v3: 0xffc0ffc0, v4: 0xffc0ffc0, v5: 0xffc0ffc0, v6: 0xffc0ffc0, v7: 0xffc0ffc0, v8: 0xffc0ffc0, v9: 0xffc0ffc0, v10: 0xffc0ffc0, v11: 0xffc0ffc0, v12: 0xffc0ffc0, v13: 0xffc0ffc0, v14: 0xffc0ffc0, v15: 0xffc0ffc0}, note: Inf stands for NaN}
  - {in: {v22: 0xffc00000}, out: {v0: 0xffc0ffc0, v1: 0xffc0ffc0, v2: 0xffc0ffc0, v3: 0xffc0ffc0, v4: 0xffc0ffc0, v5: 0xffc0ffc0, v6: 0xffc0ffc0, v7: 0xffc0ffc0, v8: 0xffc0ffc0, v9: 0xffc0ffc0, v10: 0xffc0ffc0, v11: 0xffc0ffc0, v12: 0xffc0ffc0, v13: 0xffc0ffc0, v14: 0xffc0ffc0, v15: 0xffc0ffc0}, note: so does a NaN}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], s8
  code: 00 00 63 d2 10 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, s8: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], -4.0
  code: 00 00 63 d2 10 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b}, out: {v0: 0x41004020, v1: 0x42c041e0, v2: 0xc080bfa0, v3: 0xc240c160, v4: 0x40003e80, v5: 0x41c040e0, v6: 0xbf8042a0, v7: 0xc140c060, v8: 0x0000c220, v9: 0x40c03fe0, v10: 0x428041a0, v11: 0xc040bf40, v12: 0xc200c120, v13: 0x3fc0c2e0, v14: 0x418040a0, v15: 0xbf004260}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3d803d80, v1: 0x3d803d80, v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x3d803d80, v7: 0x3d803d80, v8: 0x3d803d80, v9: 0x3d803d80, v10: 0x3d803d80, v11: 0x3d803d80, v12: 0x3d803d80, v13: 0x3d803d80, v14: 0x3d803d80, v15: 0x3d803d80}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3d803d80, v1: 0x3d803d80, v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x3d803d80, v7: 0x3d803d80, v8: 0x3d803d80, v9: 0x3d803d80, v10: 0x3d803d80, v11: 0x3d803d80, v12: 0x3d803d80, v13: 0x3d803d80, v14: 0x3d803d80, v15: 0x3d803d80}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3d803d80, v1: 0x3d803d80, v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x3d803d80, v7: 0x3d803d80, v8: 0x3d803d80, v9: 0x3d803d80, v10: 0x3d803d80, v11: 0x3d803d80, v12: 0x3d803d80, v13: 0x3d803d80, v14: 0x3d803d80, v15: 0x3d803d80}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3d803d80, v1: 0x3d803d80, v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x3d803d80, v7: 0x3d803d80, v8: 0x3d803d80, v9: 0x3d803d80, v10: 0x3d803d80, v11: 0x3d803d80, v12: 0x3d803d80, v13: 0x3d803d80, v14: 0x3d803d80, v15: 0x3d803d80}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3d803d80, v1: 0x3d803d80, v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x3d803d80, v7: 0x3d803d80, v8: 0x3d803d80, v9: 0x3d803d80, v10: 0x3d803d80, v11: 0x3d803d80, v12: 0x3d803d80, v13: 0x3d803d80, v14: 0x3d803d80, v15: 0x3d803d80}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3d803d80, v1: 0x3d803d80, v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x3d803d80, v7: 0x3d803d80, v8: 0x3d803d80, v9: 0x3d803d80, v10: 0x3d803d80, v11: 0x3d803d80, v12: 0x3d803d80, v13: 0x3d803d80, v14: 0x3d803d80, v15: 0x3d803d80}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3d803d80, v1: 0x3d803d80, v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x3d803d80, v7: 0x3d803d80, v8: 0x3d803d80, v9: 0x3d803d80, v10: 0x3d803d80, v11: 0x3d803d80, v12: 0x3d803d80, v13: 0x3d803d80, v14: 0x3d803d80, v15: 0x3d803d80}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40803fa0, v1: 0x42404160, v2: 0xc000bf20, v3: 0xc1c0c0e0, v4: 0x3f803e00, v5: 0x41404060, v6: 0xbf004220, v7: 0xc0c0bfe0, v8: 0x0000c1a0, v9: 0x40403f60, v10: 0x42004120, v11: 0xbfc0bec0, v12: 0xc180c0a0, v13: 0x3f40c260, v14: 0x41004020, v15: 0xbe8041e0}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3d803d80, v1: 0x3d803d80, v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x3d803d80, v7: 0x3d803d80, v8: 0x3d803d80, v9: 0x3d803d80, v10: 0x3d803d80, v11: 0x3d803d80, v12: 0x3d803d80, v13: 0x3d803d80, v14: 0x3d803d80, v15: 0x3d803d80}}
  - {in: {v16: 0x0c30c30c, v17: 0xc30c30c3, v18: 0x30c30c30, v19: 0x0c30c30c, v20: 0xc30c30c3, v21: 0x30c30c30, v22: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000, v4: 0x00000000, v5: 0x00000000, v6: 0x00000000, v7: 0x00000000, v8: 0x00000000, v9: 0x00000000, v10: 0x00000000, v11: 0x00000000, v12: 0x00000000, v13: 0x00000000, v14: 0x00000000, v15: 0x00000000}}
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797009, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  sweep: {register: v16, bits: 6, shift: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0x59165c3a, 0x53b5544f, 0x145102f1, 0x1999db0c, 0xd9ad9bd9, 0x69d961b7, 0x6b6ae0ce, 0x25115859, 0xb7701552, 0xfaf473e1, 0xd376d242, 0x14f81e59, 0x1bd14c3b, 0xaf882df7, 0x27de3440, 0x56ed817f]
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x7f7f7f7f, v11: 0xdeadbeef, v12: 0x00000000, v13: 0xffffffff, v14: 0x12345678, v15: 0x80808080, v16: 0x25797400, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0x12345678, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x00000000, v7: 0xffffffff, v8: 0x12345678, v9: 0x80808080}
  sweep: {register: v16, bits: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0x221142cb, 0x8b0f044e, 0x8bbb74b7, 0x8c55ee59, 0x19f88093, 0xedee9fc4, 0x39ea6dfc, 0x02c81c8b, 0xa1712c28, 0xd8180d57, 0xe019f215, 0xc5ebaeaa, 0x51058e31, 0xad141e08, 0xa90bb968, 0xc2c70584]
- asm: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[16:21], v22
  code: 00 00 63 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xdeadbeef, v11: 0x00000000, v12: 0xffffffff, v13: 0x12345678, v14: 0x80808080, v15: 0x7f7f7f7f, v16: 0x25797400, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0x80808080, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0xffffffff, v7: 0x12345678, v8: 0x80808080, v9: 0x7f7f7f7f}
  sweep: {register: v16, bits: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0xdd06e4f1, 0x8b0f044e, 0x8bbb74b7, 0x8c55ee59, 0x19f88093, 0xedee9fc4, 0x39ea6dfc, 0x02c81c8b, 0xa1712c28, 0xd8180d57, 0xe019f215, 0xc5ebaeaa, 0x51058e31, 0xad141e08, 0xa90bb968, 0xc2c70584]
