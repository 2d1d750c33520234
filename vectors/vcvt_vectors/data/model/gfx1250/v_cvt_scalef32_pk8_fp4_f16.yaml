# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:5bbf3ca7201d24d21df9a56e5d9661530b394412e1b1d6a629854cc47666a608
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
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x140013ff, v4: 0x340033ff, v5: 0x37ff3401}, out: {v0: 0x11000000}}
  - {in: {v2: 0x38013800, v3: 0x3a0039ff, v4: 0x3cff3a01, v5: 0x3d013d00}, out: {v0: 0x32222111}}
  - {in: {v2: 0x3f003eff, v3: 0x3fff3f01, v4: 0x40014000, v5: 0x460045ff}, out: {v0: 0x77444443}}
  - {in: {v2: 0x46ff4601, v3: 0x47014700, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80018000, v3: 0x940093ff, v4: 0xb400b3ff, v5: 0xb7ffb401}, out: {v0: 0x99888888}}
  - {in: {v2: 0xb801b800, v3: 0xba00b9ff, v4: 0xbcffba01, v5: 0xbd01bd00}, out: {v0: 0xbaaaa999}}
  - {in: {v2: 0xbf00beff, v3: 0xbfffbf01, v4: 0xc001c000, v5: 0xc600c5ff}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc6ffc601, v3: 0xc701c700, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x140013ff, v4: 0x340033ff, v5: 0x37ff3401}, out: {v0: 0x11000000}}
  - {in: {v2: 0x38013800, v3: 0x3a0039ff, v4: 0x3cff3a01, v5: 0x3d013d00}, out: {v0: 0x32222111}}
  - {in: {v2: 0x3f003eff, v3: 0x3fff3f01, v4: 0x40014000, v5: 0x460045ff}, out: {v0: 0x77444443}}
  - {in: {v2: 0x46ff4601, v3: 0x47014700, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80018000, v3: 0x940093ff, v4: 0xb400b3ff, v5: 0xb7ffb401}, out: {v0: 0x99888888}}
  - {in: {v2: 0xb801b800, v3: 0xba00b9ff, v4: 0xbcffba01, v5: 0xbd01bd00}, out: {v0: 0xbaaaa999}}
  - {in: {v2: 0xbf00beff, v3: 0xbfffbf01, v4: 0xc001c000, v5: 0xc600c5ff}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc6ffc601, v3: 0xc701c700, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801}
  cases:
  - {in: {v6: 0x00000000}, out: {v0: 0x77ffff77}, note: zero stands for 2^-127}
  - {in: {v6: 0x807fffff}, out: {v0: 0x77ffff77}, note: so does a subnormal}
  - {in: {v6: 0x3fffffff}, out: {v0: 0x678cef04}, note: the mantissa is ignored}
  - {in: {v6: 0x7f000000}, out: {v0: 0x00888800}, note: the largest}
  - {in: {v6: 0x7f800000}, out: {v0: 0x77ffff77}, note: Inf stands for NaN}
  - {in: {v6: 0xffc00000}, out: {v0: 0x77ffff77}, note: so does a NaN}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x00000000}, out: {v0: 0x468ace02}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x12345678}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x80808080}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], s8
  code: 00 00 b3 d6 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, s8: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], -4.0
  code: 00 00 b3 d6 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801}, out: {v0: 0x2489ac01}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], 0xc0333333
  code: 00 00 b3 d6 02 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0x88888888}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x00004801, v6: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x3b2d39f1, 0x6efc4366, 0x82b0463c, 0xe3f7eddc, 0xdff6cfc4, 0x87aa5326, 0xfd50fd85, 0x166e808c, 0xec941679, 0x3da813d3, 0x6d800bc6, 0x22f960d1, 0x36c098f5, 0x8f52d45d, 0xf6fc0e5d, 0x8eb9305f]
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v2: 0x00010001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xe7e4a910, 0x642f09f5, 0xcad705ef, 0xb8c4f393, 0xc788de2a, 0x417cafee, 0xe85df15a, 0x6cb3a6f3, 0x0607c329, 0xcc084252, 0xa074a891, 0x0b2c2c00, 0x87419a73, 0xfbac76aa, 0x6777ff64, 0xf5d574b1]
- asm: v_cvt_scalef32_pk8_fp4_f16 v0, v[2:5], v6
  code: 00 00 b3 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v2: 0x00010001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xd4aa35f5, 0x3952c216, 0x5eb84c8a, 0x579802ce, 0x3c087239, 0x7b341264, 0x2053bf2e, 0xad17266f, 0x0607c329, 0xcc084252, 0xa074a891, 0x0b2c2c00, 0x87419a73, 0xfbac76aa, 0x6777ff64, 0xf5d574b1]
