# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:4879df06c22987c1723b1d2032f59232ad01cae1fc38d439a93b07145e0d6bed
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
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 a2 d2 01 05 02 00
  probe: fp8-format
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead4038}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 a3 d2 01 05 02 00
  probe: fp8-format
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead403c}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 a4 d2 01 05 02 00
  probe: sr-rounding
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fffffff, v2: 0x00001000}, out: {v0: 0xdeadbe40}}
  - {in: {v1: 0x3f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe38}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 a5 d2 01 05 02 00
  probe: sr-rounding
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fffffff, v2: 0x00001000}, out: {v0: 0xdeadbe40}}
  - {in: {v1: 0x3f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe3c}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 a4 d2 01 05 02 00
  probe: sr-subnormal
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3b000001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}}
  - {in: {v1: 0x3a000000, v2: 0xc0000000}, out: {v0: 0xdeadbe01}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 a5 d2 01 05 02 00
  probe: sr-subnormal
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x37800001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}}
  - {in: {v1: 0x36800000, v2: 0xc0000000}, out: {v0: 0xdeadbe01}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 a2 d2 01 05 02 00
  probe: pk-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadfe7e}}
  - {in: {v1: 0x7f000000, v2: 0xff000000}, out: {v0: 0xdeadfe7e}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 a3 d2 01 05 02 00
  probe: pk-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadfb7b}}
  - {in: {v1: 0x7f000000, v2: 0xff000000}, out: {v0: 0xdeadfb7b}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 a4 d2 01 05 02 00
  probe: sr-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}}
  - {in: {v1: 0xff800000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
  - {in: {v1: 0x7f000000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}}
  - {in: {v1: 0xff000000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 a5 d2 01 05 02 00
  probe: sr-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}}
  - {in: {v1: 0xff800000, v2: 0x00000000}, out: {v0: 0xdeadbefb}}
  - {in: {v1: 0x7f000000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}}
  - {in: {v1: 0xff000000, v2: 0x00000000}, out: {v0: 0xdeadbefb}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 a2 d2 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdead00ff}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdead00ff}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 a4 d2 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 a3 d2 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdead00fe}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdead00fe}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 a5 d2 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_f32_fp8_sdwa v0, v1 src0_sel:BYTE_0
  code: f9 a8 00 7e 01 06 00 00
  probe: widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000080}, out: {v0: 0x80000000}}
  - {in: {v1: 0x0000007f}, out: {v0: 0xffc00000}}
  - {in: {v1: 0x000000ff}, out: {v0: 0xffc00000}}
- asm: v_cvt_pk_f32_fp8_e32 v[0:1], v2
  code: 02 ad 00 7e
  probe: widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00000080}, out: {v0: 0x80000000, v1: 0x00000000}}
  - {in: {v2: 0x0000007f}, out: {v0: 0xffc00000, v1: 0x00000000}}
  - {in: {v2: 0x000000ff}, out: {v0: 0xffc00000, v1: 0x00000000}}
- asm: v_cvt_f32_bf8_sdwa v0, v1 src0_sel:BYTE_0
  code: f9 aa 00 7e 01 06 00 00
  probe: widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000080}, out: {v0: 0x80000000}}
  - {in: {v1: 0x0000007f}, out: {v0: 0xffc00000}}
  - {in: {v1: 0x000000ff}, out: {v0: 0xffc00000}}
- asm: v_cvt_pk_f32_bf8_e32 v[0:1], v2
  code: 02 af 00 7e
  probe: widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00000080}, out: {v0: 0x80000000, v1: 0x00000000}}
  - {in: {v2: 0x0000007f}, out: {v0: 0xffc00000, v1: 0x00000000}}
  - {in: {v2: 0x000000ff}, out: {v0: 0xffc00000, v1: 0x00000000}}
- asm: v_cvt_f32_fp8_sdwa v0, v1 src0_sel:WORD_1
  code: f9 a8 00 7e 01 06 05 00
  probe: sdwa-mismatch
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x50484038}, out: {v0: 0x3f800000}}
- asm: v_cvt_pk_f32_fp8_sdwa v[0:1], v2 src0_sel:BYTE_1
  code: f9 ac 00 7e 02 06 01 00
  probe: sdwa-mismatch
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {v2: 0x50484038}, out: {v0: 0x40800000, v1: 0x41000000}}
- asm: v_cvt_f32_bf8_sdwa v0, v1 src0_sel:WORD_1
  code: f9 aa 00 7e 01 06 05 00
  probe: sdwa-mismatch
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x50484038}, out: {v0: 0x3f000000}}
- asm: v_cvt_pk_f32_bf8_sdwa v[0:1], v2 src0_sel:BYTE_1
  code: f9 ae 00 7e 02 06 01 00
  probe: sdwa-mismatch
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {v2: 0x50484038}, out: {v0: 0x41000000, v1: 0x42000000}}
- asm: v_cvt_pk_fp8_f32 v0, 1.0, 2.0
  code: 00 00 a2 d2 f2 e8 01 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {out: {v0: 0xdead4038}}
- asm: v_cvt_pk_fp8_f32 v0, s8, v2
  code: 00 00 a2 d2 08 04 02 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {s8: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead4038}}
- asm: v_cvt_sr_fp8_f32 v0, s8, v2
  code: 00 00 a4 d2 08 04 02 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {s8: 0x40000000, v2: 0x00000000}, out: {v0: 0xdeadbe40}}
- asm: v_cvt_pk_f32_fp8_e32 v[0:1], s8
  code: 08 ac 00 7e
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {s8: 0x5ac3b147}, out: {v0: 0x40700000, v1: 0xbf100000}}
- asm: v_cvt_pk_f16_f32 v0, s8, v2
  code: 00 00 67 d2 08 04 02 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {s8: 0x3f800000, v2: 0x40000000}, out: {v0: 0x40003c00}}
- asm: v_cvt_sr_f16_f32 v0, s8, v2
  code: 00 00 a6 d2 08 04 02 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {s8: 0x40000000, v2: 0x00000000}, out: {v0: 0xdead4000}}
- asm: v_cvt_pk_bf16_f32 v0, s8, v2
  code: 00 00 68 d2 08 04 02 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {s8: 0x3f800000, v2: 0x40000000}, out: {v0: 0x40003f80}}
- asm: v_cvt_sr_bf16_f32 v0, s8, v2
  code: 00 00 a7 d2 08 04 02 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {s8: 0x40000000, v2: 0x00000000}, out: {v0: 0xdead4000}}
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, s8
  code: 00 00 35 d2 01 05 22 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000, s8: 0x40000000}, out: {v0: 0xdead3830}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, s8
  code: 00 00 3b d2 01 11 00 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, s8: 0x40000000}, out: {v0: 0x40f00000}}
- asm: v_cvt_pk_bf8_f32 v0, 1.0, 2.0
  code: 00 00 a3 d2 f2 e8 01 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {out: {v0: 0xdead403c}}
- asm: v_cvt_pk_bf8_f32 v0, s8, v2
  code: 00 00 a3 d2 08 04 02 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {s8: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead403c}}
- asm: v_cvt_sr_bf8_f32 v0, s8, v2
  code: 00 00 a5 d2 08 04 02 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {s8: 0x40000000, v2: 0x00000000}, out: {v0: 0xdeadbe40}}
- asm: v_cvt_pk_f32_bf8_e32 v[0:1], s8
  code: 08 ae 00 7e
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {s8: 0x5ac3b147}, out: {v0: 0x40e00000, v1: 0xbe200000}}
- asm: v_cvt_scalef32_pk_bf8_f32 v0, v1, v2, s8
  code: 00 00 36 d2 01 05 22 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000, s8: 0x40000000}, out: {v0: 0xdead3c38}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, s8
  code: 00 00 3c d2 01 11 00 00
  probe: scalar-source
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, s8: 0x40000000}, out: {v0: 0x41600000}}
- asm: v_cvt_f32_f16_sdwa v0, 1.0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1
  code: f9 16 00 7e f2 16 85 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, 1.0, v1
  code: 00 00 40 d2 f2 02 02 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000}, out: {v0: 0xdead0038}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, 1.0, v1
  code: 00 00 41 d2 f2 02 02 00
  probe: constant-high-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000}, out: {v0: 0xdead003c}}
- asm: v_cvt_f16_f32_e32 v0, v1
  code: 01 15 00 7e
  probe: f16-other-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000}, out: {v0: 0x00003c00}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 4a d1 01 01 00 00
  probe: f16-other-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000}, out: {v0: 0x00003c00}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 67 d2 01 05 02 00
  probe: pk-f16-rounding
  mode: 0x000000f4
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800001, v2: 0x3f803fff}, out: {v0: 0x3c023c01}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 67 d2 01 05 02 00
  probe: pk-f16-rounding
  mode: 0x000000f8
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800001, v2: 0x3f803fff}, out: {v0: 0x3c013c00}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 67 d2 01 05 02 00
  probe: pk-f16-rounding
  mode: 0x000000fc
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800001, v2: 0x3f803fff}, out: {v0: 0x3c013c00}}
- asm: v_cvt_f32_bf16_e32 v0, v1
  code: 01 b7 00 7e
  probe: bf16-widen
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00007f81}, out: {v0: 0x7fc10000}}
  - {in: {v1: 0x00000001}, out: {v0: 0x00010000}}
- asm: v_cvt_f32_bf16_e32 v0, v1
  code: 01 b7 00 7e
  probe: bf16-widen
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00007f81}, out: {v0: 0x7fc10000}}
  - {in: {v1: 0x00000001}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000807f, v2: 0x3f800000}, out: {v0: 0xffc00000}}
  - {in: {v1: 0x00003838, v2: 0x7f800000}, out: {v0: 0xffc00000}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000807f, v2: 0x3f800000}, out: {v0: 0x8000fe00}}
  - {in: {v1: 0x00003838, v2: 0x7f800000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000807f, v2: 0x3f800000}, out: {v0: 0x8000ffc0}}
  - {in: {v1: 0x00003838, v2: 0x7f800000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000807f, v2: 0x3f800000}, out: {v0: 0xffc00000}}
  - {in: {v1: 0x00003838, v2: 0x7f800000}, out: {v0: 0xffc00000}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000807f, v2: 0x3f800000}, out: {v0: 0x8000fe00}}
  - {in: {v1: 0x00003838, v2: 0x7f800000}, out: {v0: 0xfe00fe00}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  probe: scaled-widen-nan
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000807f, v2: 0x3f800000}, out: {v0: 0x8000ffc0}}
  - {in: {v1: 0x00003838, v2: 0x7f800000}, out: {v0: 0xffc0ffc0}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  probe: scaled-widen-overflow
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00007b7b, v2: 0x7f000000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0x00007b7b, v2: 0x49800000}, out: {v0: 0x7bff7bff}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  probe: scaled-widen-overflow
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00007b7b, v2: 0x7f000000}, out: {v0: 0x7c007c00}}
  - {in: {v1: 0x00007b7b, v2: 0x49800000}, out: {v0: 0x7bff7bff}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000001, v2: 0x33800000}, out: {v0: 0xdead0038}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x33800000}, out: {v0: 0x00000001}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000001, v2: 0x33800000}, out: {v0: 0xdead0038}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x33800000}, out: {v0: 0x00000001}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  code: 00 00 40 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000001, v2: 0x33800000}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x33800000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000001, v2: 0x33800000}, out: {v0: 0xdead003c}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000003c, v2: 0x33800000}, out: {v0: 0x00000001}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000001, v2: 0x33800000}, out: {v0: 0xdead003c}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000003c, v2: 0x33800000}, out: {v0: 0x00000001}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  code: 00 00 41 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000001, v2: 0x33800000}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  probe: scaled-f16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000003c, v2: 0x33800000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000040, v2: 0x00400000}, out: {v0: 0xdead0038}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x00400000}, out: {v0: 0x00000040}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000040, v2: 0x00400000}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x00400000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000040, v2: 0x00400000}, out: {v0: 0xdead0038}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x00400000}, out: {v0: 0x00000040}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000040, v2: 0x00400000}, out: {v0: 0xdead003c}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000003c, v2: 0x00400000}, out: {v0: 0x00000040}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000040, v2: 0x00400000}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000003c, v2: 0x00400000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000040, v2: 0x00400000}, out: {v0: 0xdead003c}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  probe: scaled-bf16-denormals
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000003c, v2: 0x00400000}, out: {v0: 0x00000040}}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3 op_sel:[1,0,0,0]
  code: 00 08 42 d2 01 05 0e 04
  probe: sr-source-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40003c00, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0xdeadbe38}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3 op_sel:[1,0,0,0]
  code: 00 08 43 d2 01 05 0e 04
  probe: sr-source-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40003c00, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0xdeadbe3c}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, -v1, v2
  code: 00 00 40 d2 01 05 02 20
  probe: pair-modifiers
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40003c00, v2: 0x3f800000}, out: {v0: 0xdeadc0b8}}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, |v1|, v2
  code: 00 01 40 d2 01 05 02 00
  probe: pair-modifiers
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc000bc00, v2: 0x3f800000}, out: {v0: 0xdead4038}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, -v1, v2
  code: 00 00 41 d2 01 05 02 20
  probe: pair-modifiers
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x40003c00, v2: 0x3f800000}, out: {v0: 0xdeadc0bc}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, |v1|, v2
  code: 00 01 41 d2 01 05 02 00
  probe: pair-modifiers
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0xc000bc00, v2: 0x3f800000}, out: {v0: 0xdead403c}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  probe: scaled-f32-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  probe: scaled-f32-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x00000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  probe: scaled-f32-denormals
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000003c, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  probe: scaled-f32-denormals
  mode: 0x000000c0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x0000003c, v2: 0x00000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  probe: scaled-other-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x3f800000}, out: {v0: 0xdead3c00}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 4a d2 01 05 02 00
  probe: scaled-other-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x3f800000}, out: {v0: 0x3c00beef}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  probe: scaled-other-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x3f800000}, out: {v0: 0xdead3800}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 4b d2 01 05 02 00
  probe: scaled-other-half
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000038, v2: 0x3f800000}, out: {v0: 0x3800beef}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  probe: sr16-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdead7bff}}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdead7bff}}
- asm: v_cvt_sr_bf16_f32 v0, v1, v2
  code: 00 00 a7 d2 01 05 02 00
  probe: sr16-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdead7f7f}}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdead7f7f}}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  code: 00 00 67 d2 01 05 02 00
  probe: f16-flushing
  mode: 0x000000c4
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000001, v2: 0x3f800000}, out: {v0: 0x3c000001}}
- asm: v_cvt_sr_f16_f32 v0, v1, v2
  code: 00 00 a6 d2 01 05 02 00
  probe: f16-flushing
  mode: 0x00000030
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x33800000, v2: 0x00000000}, out: {v0: 0xdead0001}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_bcast:15 row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 42 01 ff
  probe: row-bcast
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x00003c00, 0x00003c01, 0x00003c02, 0x00003c03, 0x00003c04, 0x00003c05, 0x00003c06, 0x00003c07, 0x00003c08, 0x00003c09, 0x00003c0a, 0x00003c0b, 0x00003c0c, 0x00003c0d, 0x00003c0e, 0x00003c0f, 0x00003c10, 0x00003c11, 0x00003c12, 0x00003c13, 0x00003c14, 0x00003c15, 0x00003c16, 0x00003c17, 0x00003c18, 0x00003c19, 0x00003c1a, 0x00003c1b, 0x00003c1c, 0x00003c1d, 0x00003c1e, 0x00003c1f, 0x00003c20, 0x00003c21, 0x00003c22, 0x00003c23, 0x00003c24, 0x00003c25, 0x00003c26, 0x00003c27, 0x00003c28, 0x00003c29, 0x00003c2a, 0x00003c2b, 0x00003c2c, 0x00003c2d, 0x00003c2e, 0x00003c2f, 0x00003c30, 0x00003c31, 0x00003c32, 0x00003c33, 0x00003c34, 0x00003c35, 0x00003c36, 0x00003c37, 0x00003c38, 0x00003c39, 0x00003c3a, 0x00003c3b, 0x00003c3c, 0x00003c3d, 0x00003c3e, 0x00003c3f]}, out: {v0: [0x3f800000, 0x3f802000, 0x3f804000, 0x3f806000, 0x3f808000, 0x3f80a000, 0x3f80c000, 0x3f80e000, 0x3f810000, 0x3f812000, 0x3f814000, 0x3f816000, 0x3f818000, 0x3f81a000, 0x3f81c000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_bcast:15 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: fa 16 00 7e 01 42 09 ff
  probe: row-bcast
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x00003c00, 0x00003c01, 0x00003c02, 0x00003c03, 0x00003c04, 0x00003c05, 0x00003c06, 0x00003c07, 0x00003c08, 0x00003c09, 0x00003c0a, 0x00003c0b, 0x00003c0c, 0x00003c0d, 0x00003c0e, 0x00003c0f, 0x00003c10, 0x00003c11, 0x00003c12, 0x00003c13, 0x00003c14, 0x00003c15, 0x00003c16, 0x00003c17, 0x00003c18, 0x00003c19, 0x00003c1a, 0x00003c1b, 0x00003c1c, 0x00003c1d, 0x00003c1e, 0x00003c1f, 0x00003c20, 0x00003c21, 0x00003c22, 0x00003c23, 0x00003c24, 0x00003c25, 0x00003c26, 0x00003c27, 0x00003c28, 0x00003c29, 0x00003c2a, 0x00003c2b, 0x00003c2c, 0x00003c2d, 0x00003c2e, 0x00003c2f, 0x00003c30, 0x00003c31, 0x00003c32, 0x00003c33, 0x00003c34, 0x00003c35, 0x00003c36, 0x00003c37, 0x00003c38, 0x00003c39, 0x00003c3a, 0x00003c3b, 0x00003c3c, 0x00003c3d, 0x00003c3e, 0x00003c3f]}, out: {v0: [0x3f800000, 0x3f802000, 0x3f804000, 0x3f806000, 0x3f808000, 0x3f80a000, 0x3f80c000, 0x3f80e000, 0x3f810000, 0x3f812000, 0x3f814000, 0x3f816000, 0x3f818000, 0x3f81a000, 0x3f81c000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f81e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000, 0x3f85e000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_bcast:31 row_mask:0xf bank_mask:0xf
  code: fa 16 00 7e 01 43 01 ff
  probe: row-bcast
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x00003c00, 0x00003c01, 0x00003c02, 0x00003c03, 0x00003c04, 0x00003c05, 0x00003c06, 0x00003c07, 0x00003c08, 0x00003c09, 0x00003c0a, 0x00003c0b, 0x00003c0c, 0x00003c0d, 0x00003c0e, 0x00003c0f, 0x00003c10, 0x00003c11, 0x00003c12, 0x00003c13, 0x00003c14, 0x00003c15, 0x00003c16, 0x00003c17, 0x00003c18, 0x00003c19, 0x00003c1a, 0x00003c1b, 0x00003c1c, 0x00003c1d, 0x00003c1e, 0x00003c1f, 0x00003c20, 0x00003c21, 0x00003c22, 0x00003c23, 0x00003c24, 0x00003c25, 0x00003c26, 0x00003c27, 0x00003c28, 0x00003c29, 0x00003c2a, 0x00003c2b, 0x00003c2c, 0x00003c2d, 0x00003c2e, 0x00003c2f, 0x00003c30, 0x00003c31, 0x00003c32, 0x00003c33, 0x00003c34, 0x00003c35, 0x00003c36, 0x00003c37, 0x00003c38, 0x00003c39, 0x00003c3a, 0x00003c3b, 0x00003c3c, 0x00003c3d, 0x00003c3e, 0x00003c3f]}, out: {v0: [0x3f800000, 0x3f802000, 0x3f804000, 0x3f806000, 0x3f808000, 0x3f80a000, 0x3f80c000, 0x3f80e000, 0x3f810000, 0x3f812000, 0x3f814000, 0x3f816000, 0x3f818000, 0x3f81a000, 0x3f81c000, 0x3f81e000, 0x3f820000, 0x3f822000, 0x3f824000, 0x3f826000, 0x3f828000, 0x3f82a000, 0x3f82c000, 0x3f82e000, 0x3f830000, 0x3f832000, 0x3f834000, 0x3f836000, 0x3f838000, 0x3f83a000, 0x3f83c000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000]}}
- asm: v_cvt_f32_f16_dpp v0, v1 row_bcast:31 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: fa 16 00 7e 01 43 09 ff
  probe: row-bcast
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: [0x00003c00, 0x00003c01, 0x00003c02, 0x00003c03, 0x00003c04, 0x00003c05, 0x00003c06, 0x00003c07, 0x00003c08, 0x00003c09, 0x00003c0a, 0x00003c0b, 0x00003c0c, 0x00003c0d, 0x00003c0e, 0x00003c0f, 0x00003c10, 0x00003c11, 0x00003c12, 0x00003c13, 0x00003c14, 0x00003c15, 0x00003c16, 0x00003c17, 0x00003c18, 0x00003c19, 0x00003c1a, 0x00003c1b, 0x00003c1c, 0x00003c1d, 0x00003c1e, 0x00003c1f, 0x00003c20, 0x00003c21, 0x00003c22, 0x00003c23, 0x00003c24, 0x00003c25, 0x00003c26, 0x00003c27, 0x00003c28, 0x00003c29, 0x00003c2a, 0x00003c2b, 0x00003c2c, 0x00003c2d, 0x00003c2e, 0x00003c2f, 0x00003c30, 0x00003c31, 0x00003c32, 0x00003c33, 0x00003c34, 0x00003c35, 0x00003c36, 0x00003c37, 0x00003c38, 0x00003c39, 0x00003c3a, 0x00003c3b, 0x00003c3c, 0x00003c3d, 0x00003c3e, 0x00003c3f]}, out: {v0: [0x3f800000, 0x3f802000, 0x3f804000, 0x3f806000, 0x3f808000, 0x3f80a000, 0x3f80c000, 0x3f80e000, 0x3f810000, 0x3f812000, 0x3f814000, 0x3f816000, 0x3f818000, 0x3f81a000, 0x3f81c000, 0x3f81e000, 0x3f820000, 0x3f822000, 0x3f824000, 0x3f826000, 0x3f828000, 0x3f82a000, 0x3f82c000, 0x3f82e000, 0x3f830000, 0x3f832000, 0x3f834000, 0x3f836000, 0x3f838000, 0x3f83a000, 0x3f83c000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000, 0x3f83e000]}}
