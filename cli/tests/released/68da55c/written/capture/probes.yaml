# Recorded by `vcvt capture`. This is a simulator's output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:dbb7e0b8323fe7ef93a21f15b66204035f4ddc70953825561379641688bb8d4b
arch: gfx1201
origin:
  kind: simulator
  simulator: vcvt stand-in; the device's name says so
  provenance:
    device:
      name: vcvt stand-in
      arch: gfx1201
      revision: '1'
      wave_size: '32'
      compute_units: '4'
      memory_bytes: '1073741824'
    software:
      runner: vcvt 0.1.0
      runtime: HIP 0.0.0
      bindings: hip-python 10.0.0.0.1.2
      driver: unknown
      library: '.../libamdhip64.so'
      compiler: clang-22 (Debian clang version 22.1.8 (1~deb12u1))
      system: Linux 7.3.0-fc-v793
    run:
      date: '2026-12-27'
      capture: 2e35982099c7a97b
      self_test: 1.0 gave 0x38
      source_sha256: 1e4ecde1b297800296fb52f41c9cd357b6426db2a190275c8c73cddfbe9fc630
      text_sha256: 820a0f5acf9fdb6db499d16cb4182f721df548bc5710b2a6e52849a4e1387e18
      runs_agreed: 'yes'
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 69 d7 01 05 02 00
  probe: fp8-format
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead4038}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 6a d7 01 05 02 00
  probe: fp8-format
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000, v2: 0x40000000}, out: {v0: 0xdead403c}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: sr-rounding
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fffffff, v2: 0x00001000}, out: {v0: 0xdeadbe40}}
  - {in: {v1: 0x3f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe38}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 6c d7 01 05 02 00
  probe: sr-rounding
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fffffff, v2: 0x00001000}, out: {v0: 0xdeadbe40}}
  - {in: {v1: 0x3f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe3c}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: sr-subnormal
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3b000001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}}
  - {in: {v1: 0x3a000000, v2: 0xc0000000}, out: {v0: 0xdeadbe01}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 6c d7 01 05 02 00
  probe: sr-subnormal
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x37800001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}}
  - {in: {v1: 0x36800000, v2: 0xc0000000}, out: {v0: 0xdeadbe01}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  code: 00 00 69 d7 01 05 02 00
  probe: pk-infinity
  mode: 0x008000f0
  mode_seen: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadff7f}}
  - {in: {v1: 0x7f000000, v2: 0xff000000}, out: {v0: 0xdeadfe7e}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 6a d7 01 05 02 00
  probe: pk-infinity
  mode: 0x008000f0
  mode_seen: 0x008000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7f800000, v2: 0xff800000}, out: {v0: 0xdeadfc7c}}
  - {in: {v1: 0x7f000000, v2: 0xff000000}, out: {v0: 0xdeadfb7b}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: sr-infinity
  mode: 0x008000f0
  mode_seen: 0x008000f0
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
  mode_seen: 0x008000f0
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
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdead00ff}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdead00ff}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  code: 00 00 6b d7 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  code: 00 00 6a d7 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdead00fe}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdead00fe}}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  code: 00 00 6c d7 01 05 02 00
  probe: narrow-nan
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x7fc00000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
  - {in: {v1: 0xffc00000, v2: 0x00000000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_f32_fp8_e32 v0, v1
  code: 01 d9 00 7e
  probe: widen-nan
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000080}, out: {v0: 0x80000000}}
  - {in: {v1: 0x0000007f}, out: {v0: 0xffc00000}}
  - {in: {v1: 0x000000ff}, out: {v0: 0xffc00000}}
- asm: v_cvt_pk_f32_fp8_e32 v[0:1], v2
  code: 02 dd 00 7e
  probe: widen-nan
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00000080}, out: {v0: 0x80000000, v1: 0x00000000}}
  - {in: {v2: 0x0000007f}, out: {v0: 0xffc00000, v1: 0x00000000}}
  - {in: {v2: 0x000000ff}, out: {v0: 0xffc00000, v1: 0x00000000}}
- asm: v_cvt_f32_bf8_e32 v0, v1
  code: 01 db 00 7e
  probe: widen-nan
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00000080}, out: {v0: 0x80000000}}
  - {in: {v1: 0x0000007f}, out: {v0: 0xffc00000}}
  - {in: {v1: 0x000000ff}, out: {v0: 0xffc00000}}
- asm: v_cvt_pk_f32_bf8_e32 v[0:1], v2
  code: 02 df 00 7e
  probe: widen-nan
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00000080}, out: {v0: 0x80000000, v1: 0x00000000}}
  - {in: {v2: 0x0000007f}, out: {v0: 0xffc00000, v1: 0x00000000}}
  - {in: {v2: 0x000000ff}, out: {v0: 0xffc00000, v1: 0x00000000}}
- asm: v_cvt_f16_f32_e64 v0, v1 clamp
  code: 00 80 8a d5 01 01 00 00
  probe: clamp-omod
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0x00000000}
  cases:
  - {in: {v1: 0x40000000}, out: {v0: 0x00004000}}
- asm: v_cvt_f32_f16_e64 v0, v1 clamp
  code: 00 80 8b d5 01 01 00 00
  probe: clamp-omod
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00004000}, out: {v0: 0x40000000}}
- asm: v_cvt_f16_f32_e64 v0, v1 mul:2
  code: 00 00 8a d5 01 01 00 08
  probe: clamp-omod
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0x00000000}
  cases:
  - {in: {v1: 0x40000000}, out: {v0: 0x00004000}}
- asm: v_cvt_f32_f16_e64 v0, v1 mul:2
  code: 00 00 8b d5 01 01 00 08
  probe: clamp-omod
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x00004000}, out: {v0: 0x40000000}}
- asm: v_cvt_pk_f32_fp8_e64 v[0:1], 56 op_sel:[1,0]
  code: 00 08 ee d5 b8 00 00 00
  probe: constant-high-half
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_fp8_e64 v[0:1], 1.0 op_sel:[1,0]
  code: 00 08 ee d5 f2 00 00 00
  probe: constant-high-half
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_fp8_e64 v[0:1], 0x4038 op_sel:[1,0]
  code: 00 08 ee d5 ff 00 00 00 38 40 00 00
  probe: constant-high-half
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_bf8_e64 v[0:1], 56 op_sel:[1,0]
  code: 00 08 ef d5 b8 00 00 00
  probe: constant-high-half
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_bf8_e64 v[0:1], 1.0 op_sel:[1,0]
  code: 00 08 ef d5 f2 00 00 00
  probe: constant-high-half
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_pk_f32_bf8_e64 v[0:1], 0x4038 op_sel:[1,0]
  code: 00 08 ef d5 ff 00 00 00 38 40 00 00
  probe: constant-high-half
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xdeadbeef}
  cases:
  - {out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_f16_f32_e32 v0, v1
  code: 01 15 00 7e
  probe: f16-other-half
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000}, out: {v0: 0xdead3c00}}
- asm: v_cvt_f16_f32_e64 v0, v1
  code: 00 00 8a d5 01 01 00 00
  probe: f16-other-half
  mode: 0x000000f0
  mode_seen: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3f800000}, out: {v0: 0xdead3c00}}
