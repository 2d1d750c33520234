# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:6d4d3118fcac19dce36fc90651ef68082b0eb8f75ec8afc6da741d9ba27e680f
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
