# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:98c7085dd851a69304bf8aa5f8b6c2aff4ae14ab483d65d5a1a6281251a8b416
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
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x390038ff, v4: 0x3a803a7f, v5: 0x3aff3a81}, out: {v0: 0x00000000, v1: 0x01010000}}
  - {in: {v2: 0x3b013b00, v3: 0x3c703c6f, v4: 0x3f873c71, v5: 0x3f893f88}, out: {v0: 0x08070101, v1: 0x39383808}}
  - {in: {v2: 0x3f983f97, v3: 0x3fff3f99, v4: 0x40014000, v5: 0x43e043df}, out: {v0: 0x403a3a39, v1: 0x7e7e4040}}
  - {in: {v2: 0x43e743e1, v3: 0x43e943e8, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x7f7e7e7e, v1: 0xffff7f7f}}
  - {in: {v2: 0x80018000, v3: 0xb900b8ff, v4: 0xba80ba7f, v5: 0xbaffba81}, out: {v0: 0x80808080, v1: 0x81818080}}
  - {in: {v2: 0xbb01bb00, v3: 0xbc70bc6f, v4: 0xbf87bc71, v5: 0xbf89bf88}, out: {v0: 0x88878181, v1: 0xb9b8b888}}
  - {in: {v2: 0xbf98bf97, v3: 0xbfffbf99, v4: 0xc001c000, v5: 0xc3e0c3df}, out: {v0: 0xc0babab9, v1: 0xfefec0c0}}
  - {in: {v2: 0xc3e7c3e1, v3: 0xc3e9c3e8, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xfffefefe, v1: 0xffffffff}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x390038ff, v4: 0x3a803a7f, v5: 0x3aff3a81}, out: {v0: 0x00000000, v1: 0x01010000}}
  - {in: {v2: 0x3b013b00, v3: 0x3c703c6f, v4: 0x3f873c71, v5: 0x3f893f88}, out: {v0: 0x08070101, v1: 0x39383808}}
  - {in: {v2: 0x3f983f97, v3: 0x3fff3f99, v4: 0x40014000, v5: 0x43e043df}, out: {v0: 0x403a3a39, v1: 0x7e7e4040}}
  - {in: {v2: 0x43e743e1, v3: 0x43e943e8, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x7e7e7e7e, v1: 0xffff7f7e}}
  - {in: {v2: 0x80018000, v3: 0xb900b8ff, v4: 0xba80ba7f, v5: 0xbaffba81}, out: {v0: 0x80808080, v1: 0x81818080}}
  - {in: {v2: 0xbb01bb00, v3: 0xbc70bc6f, v4: 0xbf87bc71, v5: 0xbf89bf88}, out: {v0: 0x88878181, v1: 0xb9b8b888}}
  - {in: {v2: 0xbf98bf97, v3: 0xbfffbf99, v4: 0xc001c000, v5: 0xc3e0c3df}, out: {v0: 0xc0babab9, v1: 0xfefec0c0}}
  - {in: {v2: 0xc3e7c3e1, v3: 0xc3e9c3e8, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xfefefefe, v1: 0xfffffffe}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1}
  cases:
  - {in: {v6: 0x00000000}, out: {v0: 0xff7fff7f, v1: 0xff7fff7f}, note: zero stands for 2^-127}
  - {in: {v6: 0x807fffff}, out: {v0: 0xff7fff7f, v1: 0xff7fff7f}, note: so does a subnormal}
  - {in: {v6: 0x3fffffff}, out: {v0: 0xb4269804, v1: 0xec5ed042}, note: the mantissa is ignored}
  - {in: {v6: 0x7f000000}, out: {v0: 0x80008000, v1: 0x80008000}, note: the largest}
  - {in: {v6: 0x7f800000}, out: {v0: 0xffffffff, v1: 0xffffffff}, note: Inf stands for NaN}
  - {in: {v6: 0xffc00000}, out: {v0: 0xffffffff, v1: 0xffffffff}, note: so does a NaN}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x00000000}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x12345678}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x80808080}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], s8
  code: 00 00 b4 d6 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, s8: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], -4.0
  code: 00 00 b4 d6 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1}, out: {v0: 0xa4168801, v1: 0xdc4ec032}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], 0xc0333333
  code: 00 00 b4 d6 02 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0x80808080, v1: 0x80808080}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0x000041e1, v6: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x8ac7d0ad, 0xdfbc13a8, 0xcb598fcc, 0x0b8d7c62, 0x6af3a3c2, 0x892c2174, 0x0f3fe590, 0x443ea0d9, 0xe602de2e, 0x53dc0ecf, 0x21454ced, 0x8aed3bed, 0xb4b30dd7, 0x20cd0e2d, 0x1e37d209, 0xa030d433]
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0xbd810001, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xb0085728, 0x2ea9fe71, 0x7035f355, 0xc5d22932, 0xd529c286, 0x0d779305, 0x6df1059e, 0xcdfa9b64, 0x61aa2370, 0xba21e4c1, 0xf8d4398e, 0x92c2d2f6, 0xf4691f44, 0x10d8a862, 0xddf0e763, 0x60a03690]
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b4 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v2: 0xbd810001, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xb6a647dc, 0x1615d16a, 0x1f8c9e6d, 0x900f8f21, 0xf9564304, 0xba258c05, 0x9d6bfa44, 0xf48f17b5, 0x3988138e, 0xafc2cd4d, 0x204e7606, 0x7fbc79ba, 0x39de489f, 0xfea754f3, 0x326cde8e, 0xf0946d42]
