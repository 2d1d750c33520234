# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:ddbe1ea7cc7e159ac12b7e6fa693e991fa083e3685dbb97396892cd678cac535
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
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadff7f}}
  - {in: {v1: 0x7f000000, v2: 0xff000000}, out: {v0: 0xdeadfe7e}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 6a d7 01 05 02 00
  probe: pk-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadfc7c}}
  - {in: {v1: 0x7f000000, v2: 0xff000000}, out: {v0: 0xdeadfb7b}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: sr-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xff800000, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0x7f000000, v2: 0x00000000}, out: {v0: 0xdeadbe7e}}
  - {in: {v1: 0xff000000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 6c d7 01 05 02 00
  probe: sr-infinity
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xff800000, v2: 0x00000000}, out: {v0: 0xdeadbefc}}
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
