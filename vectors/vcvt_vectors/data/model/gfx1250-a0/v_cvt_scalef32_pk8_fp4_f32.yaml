# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:7cb7b640191a1fbd06690519913707919287cb48a85ddefd0d991af3661bee7c
arch: gfx1250-a0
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
    clamp-format: ignored
    f16-clamp-format: ignored
    scale-sel-layout: tables
    block-16-scales: refuse
    inactive-scale-lane: read
    scale-mantissa: ignored
    scaled-sr-seeds: halves
    scaled-infinity: nan
    sr-pk-f16-seed: top-bits
    sr-pk16-nan: quiet
    pk16-clamp-omod: ignored
    bf16-constant: f32
groups:
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v10: 0x3f800000}
  cases:
  - {in: {v2: 0x00000000, v3: 0x00000001, v4: 0x33ffffff, v5: 0x34000000, v6: 0x3e7fffff, v7: 0x3e800000, v8: 0x3e800001, v9: 0x3effffff}, out: {v0: 0x11000000}}
  - {in: {v2: 0x3f000000, v3: 0x3f000001, v4: 0x3f3fffff, v5: 0x3f400000, v6: 0x3f400001, v7: 0x3f9fffff, v8: 0x3fa00000, v9: 0x3fa00001}, out: {v0: 0x32222111}}
  - {in: {v2: 0x3fdfffff, v3: 0x3fe00000, v4: 0x3fe00001, v5: 0x3fffffff, v6: 0x40000000, v7: 0x40000001, v8: 0x40bfffff, v9: 0x40c00000}, out: {v0: 0x77444443}}
  - {in: {v2: 0x40c00001, v3: 0x40dfffff, v4: 0x40e00000, v5: 0x40e00001, v6: 0x7f7fffff, v7: 0x7f800000, v8: 0x7f800001, v9: 0x7fc12345}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80000000, v3: 0x80000001, v4: 0xb3ffffff, v5: 0xb4000000, v6: 0xbe7fffff, v7: 0xbe800000, v8: 0xbe800001, v9: 0xbeffffff}, out: {v0: 0x99888888}}
  - {in: {v2: 0xbf000000, v3: 0xbf000001, v4: 0xbf3fffff, v5: 0xbf400000, v6: 0xbf400001, v7: 0xbf9fffff, v8: 0xbfa00000, v9: 0xbfa00001}, out: {v0: 0xbaaaa999}}
  - {in: {v2: 0xbfdfffff, v3: 0xbfe00000, v4: 0xbfe00001, v5: 0xbfffffff, v6: 0xc0000000, v7: 0xc0000001, v8: 0xc0bfffff, v9: 0xc0c00000}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc0c00001, v3: 0xc0dfffff, v4: 0xc0e00000, v5: 0xc0e00001, v6: 0xff7fffff, v7: 0xff800000, v8: 0xff800001, v9: 0xffc12345}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v10: 0x3f800000}
  cases:
  - {in: {v2: 0x00000000, v3: 0x00000001, v4: 0x33ffffff, v5: 0x34000000, v6: 0x3e7fffff, v7: 0x3e800000, v8: 0x3e800001, v9: 0x3effffff}, out: {v0: 0x11000000}}
  - {in: {v2: 0x3f000000, v3: 0x3f000001, v4: 0x3f3fffff, v5: 0x3f400000, v6: 0x3f400001, v7: 0x3f9fffff, v8: 0x3fa00000, v9: 0x3fa00001}, out: {v0: 0x32222111}}
  - {in: {v2: 0x3fdfffff, v3: 0x3fe00000, v4: 0x3fe00001, v5: 0x3fffffff, v6: 0x40000000, v7: 0x40000001, v8: 0x40bfffff, v9: 0x40c00000}, out: {v0: 0x77444443}}
  - {in: {v2: 0x40c00001, v3: 0x40dfffff, v4: 0x40e00000, v5: 0x40e00001, v6: 0x7f7fffff, v7: 0x7f800000, v8: 0x7f800001, v9: 0x7fc12345}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80000000, v3: 0x80000001, v4: 0xb3ffffff, v5: 0xb4000000, v6: 0xbe7fffff, v7: 0xbe800000, v8: 0xbe800001, v9: 0xbeffffff}, out: {v0: 0x99888888}}
  - {in: {v2: 0xbf000000, v3: 0xbf000001, v4: 0xbf3fffff, v5: 0xbf400000, v6: 0xbf400001, v7: 0xbf9fffff, v8: 0xbfa00000, v9: 0xbfa00001}, out: {v0: 0xbaaaa999}}
  - {in: {v2: 0xbfdfffff, v3: 0xbfe00000, v4: 0xbfe00001, v5: 0xbfffffff, v6: 0xc0000000, v7: 0xc0000001, v8: 0xc0bfffff, v9: 0xc0c00000}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc0c00001, v3: 0xc0dfffff, v4: 0xc0e00000, v5: 0xc0e00001, v6: 0xff7fffff, v7: 0xff800000, v8: 0xff800001, v9: 0xffc12345}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}
  cases:
  - {in: {v10: 0x00000000}, out: {v0: 0x778fff07}, note: zero stands for 2^-127}
  - {in: {v10: 0x807fffff}, out: {v0: 0x778fff07}, note: so does a subnormal}
  - {in: {v10: 0x3fffffff}, out: {v0: 0x678cef04}, note: the mantissa is ignored}
  - {in: {v10: 0x7f000000}, out: {v0: 0x00888800}, note: the largest}
  - {in: {v10: 0x7f800000}, out: {v0: 0x77ffff77}, note: Inf stands for NaN}
  - {in: {v10: 0xffc00000}, out: {v0: 0x77ffff77}, note: so does a NaN}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v10: 0xc0333333, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x00000000}, out: {v0: 0x468ace02}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x12345678}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x80808080}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], s8
  code: 00 00 b0 d6 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, s8: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], -4.0
  code: 00 00 b0 d6 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}, out: {v0: 0x2489ac01}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], 0xc0333333
  code: 00 00 b0 d6 02 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v10: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v10: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v10: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v10: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v10: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v10: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v10: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v10: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v10: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v10: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v10: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v10: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v10: 0x00000000}, out: {v0: 0x88888888}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v10: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v10: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v10: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: every input
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v10: 0x00000000, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}
  sweep: {register: v2, bits: 32}
  runs:
  - [0x00000000, 0x778fff00]
  - [0x00100001, 0x778fff01]
  - [0x00300000, 0x778fff02]
  - [0x00500001, 0x778fff03]
  - [0x00700000, 0x778fff04]
  - [0x00a00001, 0x778fff05]
  - [0x00e00000, 0x778fff06]
  - [0x01200001, 0x778fff07]
  - [0x80000000, 0x778fff08]
  - [0x80100001, 0x778fff09]
  - [0x80300000, 0x778fff0a]
  - [0x80500001, 0x778fff0b]
  - [0x80700000, 0x778fff0c]
  - [0x80a00001, 0x778fff0d]
  - [0x80e00000, 0x778fff0e]
  - [0x81200001, 0x778fff0f]
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: every input
  mode: 0x000000f0
  in: {v0: 0x00000000, v10: 0x7f000000, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v8: 0x41000001, v9: 0x40800001}
  sweep: {register: v7, bits: 32}
  runs:
  - [0x00000000, 0x00088800]
  - [0x7e000001, 0x00188800]
  - [0x7ec00000, 0x00288800]
  - [0x7f200001, 0x00388800]
  - [0x7f600000, 0x00488800]
  - [0x7f800000, 0x00788800]
  - [0x80000000, 0x00888800]
  - [0xfe000001, 0x00988800]
  - [0xfec00000, 0x00a88800]
  - [0xff200001, 0x00b88800]
  - [0xff600000, 0x00c88800]
  - [0xff800000, 0x00f88800]
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: every input
  mode: 0x008000f0
  in: {v0: 0xffffffff, v10: 0x41000000, v2: 0x40000001, v3: 0x00000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}
  sweep: {register: v4, bits: 32}
  runs:
  - [0x00000000, 0x12899001]
  - [0x40000001, 0x12899101]
  - [0x40c00000, 0x12899201]
  - [0x41200001, 0x12899301]
  - [0x41600000, 0x12899401]
  - [0x41a00001, 0x12899501]
  - [0x41e00000, 0x12899601]
  - [0x42200001, 0x12899701]
  - [0x80000000, 0x12899801]
  - [0xc0000001, 0x12899901]
  - [0xc0c00000, 0x12899a01]
  - [0xc1200001, 0x12899b01]
  - [0xc1600000, 0x12899c01]
  - [0xc1a00001, 0x12899d01]
  - [0xc1e00000, 0x12899e01]
  - [0xc2200001, 0x12899f01]
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  code: 00 00 b0 d6 02 15 02 00
  note: every input
  mode: 0x008000f0
  in: {v0: 0x12345678, v10: 0x32000000, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001}
  sweep: {register: v9, bits: 32}
  runs:
  - [0x00000000, 0x078fff07]
  - [0x31000001, 0x178fff07]
  - [0x31c00000, 0x278fff07]
  - [0x32200001, 0x378fff07]
  - [0x32600000, 0x478fff07]
  - [0x32a00001, 0x578fff07]
  - [0x32e00000, 0x678fff07]
  - [0x33200001, 0x778fff07]
  - [0x80000000, 0x878fff07]
  - [0xb1000001, 0x978fff07]
  - [0xb1c00000, 0xa78fff07]
  - [0xb2200001, 0xb78fff07]
  - [0xb2600000, 0xc78fff07]
  - [0xb2a00001, 0xd78fff07]
  - [0xb2e00000, 0xe78fff07]
  - [0xb3200001, 0xf78fff07]
