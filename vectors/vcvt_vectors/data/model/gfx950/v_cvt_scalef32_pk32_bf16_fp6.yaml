# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:671218bd98074a4c4fc828edc5f70f8787d249d3ee547ac52cb29efb4ef47c9a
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
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v22: 0x00000000}, out: {v0: 0x00800048, v1: 0x016000f0, v2: 0x80608028, v3: 0x812080b0, v4: 0x00400008, v5: 0x00e00078, v6: 0x80200150, v7: 0x80a08058, v8: 0x00008110, v9: 0x00700038, v10: 0x014000d0, v11: 0x80508018, v12: 0x81008090, v13: 0x00308170, v14: 0x00c00068, v15: 0x80100130}, note: zero stands for 2^-127}
  - {in: {v22: 0x807fffff}, out: {v0: 0x00800048, v1: 0x016000f0, v2: 0x80608028, v3: 0x812080b0, v4: 0x00400008, v5: 0x00e00078, v6: 0x80200150, v7: 0x80a08058, v8: 0x00008110, v9: 0x00700038, v10: 0x014000d0, v11: 0x80508018, v12: 0x81008090, v13: 0x00308170, v14: 0x00c00068, v15: 0x80100130}, note: so does a subnormal}
  - {in: {v22: 0x3fffffff}, out: {v0: 0x40003f90, v1: 0x40e04070, v2: 0xbfc0bf20, v3: 0xc0a0c030, v4: 0x3f803e00, v5: 0x40603ff0, v6: 0xbf0040d0, v7: 0xc020bfb0, v8: 0x0000c090, v9: 0x3fe03f60, v10: 0x40c04050, v11: 0xbfa0bec0, v12: 0xc080c010, v13: 0x3f40c0f0, v14: 0x40403fd0, v15: 0xbe8040b0}, note: the mantissa is ignored}
  - {in: {v22: 0x7f000000}, out: {v0: 0x7f807f10, v1: 0x7f807f80, v2: 0xff40fea0, v3: 0xff80ff80, v4: 0x7f007d80, v5: 0x7f807f70, v6: 0xfe807f80, v7: 0xff80ff30, v8: 0x0000ff80, v9: 0x7f607ee0, v10: 0x7f807f80, v11: 0xff20fe40, v12: 0xff80ff80, v13: 0x7ec0ff80, v14: 0x7f807f50, v15: 0xfe007f80}, note: the largest}
  - {in: {v22: 0x7f800000}, out: {v0: 0xffc0ffc0, v1: 0xffc0ffc0, v2: 0xffc0ffc0, v3: 0xffc0ffc0, v4: 0xffc0ffc0, v5: 0xffc0ffc0, v6: 0xffc0ffc0, v7: 0xffc0ffc0, v8: 0xffc0ffc0, v9: 0xffc0ffc0, v10: 0xffc0ffc0, v11: 0xffc0ffc0, v12: 0xffc0ffc0, v13: 0xffc0ffc0, v14: 0xffc0ffc0, v15: 0xffc0ffc0}, note: Inf stands for NaN}
  - {in: {v22: 0xffc00000}, out: {v0: 0xffc0ffc0, v1: 0xffc0ffc0, v2: 0xffc0ffc0, v3: 0xffc0ffc0, v4: 0xffc0ffc0, v5: 0xffc0ffc0, v6: 0xffc0ffc0, v7: 0xffc0ffc0, v8: 0xffc0ffc0, v9: 0xffc0ffc0, v10: 0xffc0ffc0, v11: 0xffc0ffc0, v12: 0xffc0ffc0, v13: 0xffc0ffc0, v14: 0xffc0ffc0, v15: 0xffc0ffc0}, note: so does a NaN}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], s8
  code: 00 00 61 d2 10 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, s8: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], -4.0
  code: 00 00 61 d2 10 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b}, out: {v0: 0x41004090, v1: 0x41e04170, v2: 0xc0c0c020, v3: 0xc1a0c130, v4: 0x40803f00, v5: 0x416040f0, v6: 0xc00041d0, v7: 0xc120c0b0, v8: 0x0000c190, v9: 0x40e04060, v10: 0x41c04150, v11: 0xc0a0bfc0, v12: 0xc180c110, v13: 0x4040c1f0, v14: 0x414040d0, v15: 0xbf8041b0}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3e003e00, v1: 0x3e003e00, v2: 0x3e003e00, v3: 0x3e003e00, v4: 0x3e003e00, v5: 0x3e003e00, v6: 0x3e003e00, v7: 0x3e003e00, v8: 0x3e003e00, v9: 0x3e003e00, v10: 0x3e003e00, v11: 0x3e003e00, v12: 0x3e003e00, v13: 0x3e003e00, v14: 0x3e003e00, v15: 0x3e003e00}}
  - {in: {v16: 0x08208208, v17: 0x82082082, v18: 0x20820820, v19: 0x08208208, v20: 0x82082082, v21: 0x20820820, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3e003e00, v1: 0x3e003e00, v2: 0x3e003e00, v3: 0x3e003e00, v4: 0x3e003e00, v5: 0x3e003e00, v6: 0x3e003e00, v7: 0x3e003e00, v8: 0x3e003e00, v9: 0x3e003e00, v10: 0x3e003e00, v11: 0x3e003e00, v12: 0x3e003e00, v13: 0x3e003e00, v14: 0x3e003e00, v15: 0x3e003e00}}
  - {in: {v16: 0x08208208, v17: 0x82082082, v18: 0x20820820, v19: 0x08208208, v20: 0x82082082, v21: 0x20820820, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3e003e00, v1: 0x3e003e00, v2: 0x3e003e00, v3: 0x3e003e00, v4: 0x3e003e00, v5: 0x3e003e00, v6: 0x3e003e00, v7: 0x3e003e00, v8: 0x3e003e00, v9: 0x3e003e00, v10: 0x3e003e00, v11: 0x3e003e00, v12: 0x3e003e00, v13: 0x3e003e00, v14: 0x3e003e00, v15: 0x3e003e00}}
  - {in: {v16: 0x08208208, v17: 0x82082082, v18: 0x20820820, v19: 0x08208208, v20: 0x82082082, v21: 0x20820820, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3e003e00, v1: 0x3e003e00, v2: 0x3e003e00, v3: 0x3e003e00, v4: 0x3e003e00, v5: 0x3e003e00, v6: 0x3e003e00, v7: 0x3e003e00, v8: 0x3e003e00, v9: 0x3e003e00, v10: 0x3e003e00, v11: 0x3e003e00, v12: 0x3e003e00, v13: 0x3e003e00, v14: 0x3e003e00, v15: 0x3e003e00}}
  - {in: {v16: 0x08208208, v17: 0x82082082, v18: 0x20820820, v19: 0x08208208, v20: 0x82082082, v21: 0x20820820, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3e003e00, v1: 0x3e003e00, v2: 0x3e003e00, v3: 0x3e003e00, v4: 0x3e003e00, v5: 0x3e003e00, v6: 0x3e003e00, v7: 0x3e003e00, v8: 0x3e003e00, v9: 0x3e003e00, v10: 0x3e003e00, v11: 0x3e003e00, v12: 0x3e003e00, v13: 0x3e003e00, v14: 0x3e003e00, v15: 0x3e003e00}}
  - {in: {v16: 0x08208208, v17: 0x82082082, v18: 0x20820820, v19: 0x08208208, v20: 0x82082082, v21: 0x20820820, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3e003e00, v1: 0x3e003e00, v2: 0x3e003e00, v3: 0x3e003e00, v4: 0x3e003e00, v5: 0x3e003e00, v6: 0x3e003e00, v7: 0x3e003e00, v8: 0x3e003e00, v9: 0x3e003e00, v10: 0x3e003e00, v11: 0x3e003e00, v12: 0x3e003e00, v13: 0x3e003e00, v14: 0x3e003e00, v15: 0x3e003e00}}
  - {in: {v16: 0x08208208, v17: 0x82082082, v18: 0x20820820, v19: 0x08208208, v20: 0x82082082, v21: 0x20820820, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3e003e00, v1: 0x3e003e00, v2: 0x3e003e00, v3: 0x3e003e00, v4: 0x3e003e00, v5: 0x3e003e00, v6: 0x3e003e00, v7: 0x3e003e00, v8: 0x3e003e00, v9: 0x3e003e00, v10: 0x3e003e00, v11: 0x3e003e00, v12: 0x3e003e00, v13: 0x3e003e00, v14: 0x3e003e00, v15: 0x3e003e00}}
  - {in: {v16: 0x08208208, v17: 0x82082082, v18: 0x20820820, v19: 0x08208208, v20: 0x82082082, v21: 0x20820820, v22: 0x00000000}, out: {v0: 0x00400040, v1: 0x00400040, v2: 0x00400040, v3: 0x00400040, v4: 0x00400040, v5: 0x00400040, v6: 0x00400040, v7: 0x00400040, v8: 0x00400040, v9: 0x00400040, v10: 0x00400040, v11: 0x00400040, v12: 0x00400040, v13: 0x00400040, v14: 0x00400040, v15: 0x00400040}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  cases:
  - {in: {v16: 0x25797409, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0xc0333333}, out: {v0: 0x40804010, v1: 0x416040f0, v2: 0xc040bfa0, v3: 0xc120c0b0, v4: 0x40003e80, v5: 0x40e04070, v6: 0xbf804150, v7: 0xc0a0c030, v8: 0x0000c110, v9: 0x40603fe0, v10: 0x414040d0, v11: 0xc020bf40, v12: 0xc100c090, v13: 0x3fc0c170, v14: 0x40c04050, v15: 0xbf004130}}
  - {in: {v16: 0x41041041, v17: 0x10410410, v18: 0x04104104, v19: 0x41041041, v20: 0x10410410, v21: 0x04104104, v22: 0x3f800000}, out: {v0: 0x3e003e00, v1: 0x3e003e00, v2: 0x3e003e00, v3: 0x3e003e00, v4: 0x3e003e00, v5: 0x3e003e00, v6: 0x3e003e00, v7: 0x3e003e00, v8: 0x3e003e00, v9: 0x3e003e00, v10: 0x3e003e00, v11: 0x3e003e00, v12: 0x3e003e00, v13: 0x3e003e00, v14: 0x3e003e00, v15: 0x3e003e00}}
  - {in: {v16: 0x08208208, v17: 0x82082082, v18: 0x20820820, v19: 0x08208208, v20: 0x82082082, v21: 0x20820820, v22: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000, v4: 0x00000000, v5: 0x00000000, v6: 0x00000000, v7: 0x00000000, v8: 0x00000000, v9: 0x00000000, v10: 0x00000000, v11: 0x00000000, v12: 0x00000000, v13: 0x00000000, v14: 0x00000000, v15: 0x00000000}}
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x80808080, v11: 0x7f7f7f7f, v12: 0xdeadbeef, v13: 0x00000000, v14: 0xffffffff, v15: 0x12345678, v16: 0x25797009, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0xffffffff, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0xdeadbeef, v7: 0x00000000, v8: 0xffffffff, v9: 0x12345678}
  sweep: {register: v16, bits: 6, shift: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0xe564ae3d, 0x6bef8b34, 0x96d9158e, 0xba3ee886, 0xddd59602, 0x663239eb, 0x2e5d82eb, 0x4304261e, 0x87b350eb, 0xaedca6e8, 0x4de4f4a1, 0x0361db24, 0x49ddc1c6, 0xdc19ec22, 0x9098f096, 0x6c547665]
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x7f7f7f7f, v11: 0xdeadbeef, v12: 0x00000000, v13: 0xffffffff, v14: 0x12345678, v15: 0x80808080, v16: 0x25797400, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0x12345678, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x00000000, v7: 0xffffffff, v8: 0x12345678, v9: 0x80808080}
  sweep: {register: v16, bits: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0x7350f0f5, 0x0d5f6a0f, 0xdabc3540, 0xb912a8fa, 0x6f016a03, 0x25fb6234, 0x035ba645, 0x99953196, 0x3859c23a, 0xe496ad9e, 0x519248c0, 0xfff1fe00, 0xe62b951a, 0x983caa01, 0x527dcca9, 0x6580fbb7]
- asm: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
  code: 00 00 61 d2 10 2d 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xdeadbeef, v11: 0x00000000, v12: 0xffffffff, v13: 0x12345678, v14: 0x80808080, v15: 0x7f7f7f7f, v16: 0x25797400, v17: 0xf201eb3b, v18: 0xcab91d58, v19: 0x15387039, v2: 0x80808080, v20: 0xfe31aa37, v21: 0x89b50d1b, v22: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0xffffffff, v7: 0x12345678, v8: 0x80808080, v9: 0x7f7f7f7f}
  sweep: {register: v16, bits: 6, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1024
    sums: [0x3cc4762f, 0x0d5f6a0f, 0xdabc3540, 0xb912a8fa, 0x6f016a03, 0x25fb6234, 0x035ba645, 0x99953196, 0x3859c23a, 0xe496ad9e, 0x519248c0, 0xfff1fe00, 0xe62b951a, 0x983caa01, 0x527dcca9, 0x6580fbb7]
