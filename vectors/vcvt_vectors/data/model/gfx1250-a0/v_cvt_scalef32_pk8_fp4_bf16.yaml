# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:ff9f24372184cb52f9b98db7859211685aef8fa19425dff4d049c28fad5a9451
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
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x3c003bff, v4: 0x3e803e7f, v5: 0x3eff3e81}, out: {v0: 0x11000000}}
  - {in: {v2: 0x3f013f00, v3: 0x3f403f3f, v4: 0x3f9f3f41, v5: 0x3fa13fa0}, out: {v0: 0x32222111}}
  - {in: {v2: 0x3fe03fdf, v3: 0x3fff3fe1, v4: 0x40014000, v5: 0x40c040bf}, out: {v0: 0x77444443}}
  - {in: {v2: 0x40df40c1, v3: 0x40e140e0, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80018000, v3: 0xbc00bbff, v4: 0xbe80be7f, v5: 0xbeffbe81}, out: {v0: 0x99888888}}
  - {in: {v2: 0xbf01bf00, v3: 0xbf40bf3f, v4: 0xbf9fbf41, v5: 0xbfa1bfa0}, out: {v0: 0xbaaaa999}}
  - {in: {v2: 0xbfe0bfdf, v3: 0xbfffbfe1, v4: 0xc001c000, v5: 0xc0c0c0bf}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc0dfc0c1, v3: 0xc0e1c0e0, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x3c003bff, v4: 0x3e803e7f, v5: 0x3eff3e81}, out: {v0: 0x11000000}}
  - {in: {v2: 0x3f013f00, v3: 0x3f403f3f, v4: 0x3f9f3f41, v5: 0x3fa13fa0}, out: {v0: 0x32222111}}
  - {in: {v2: 0x3fe03fdf, v3: 0x3fff3fe1, v4: 0x40014000, v5: 0x40c040bf}, out: {v0: 0x77444443}}
  - {in: {v2: 0x40df40c1, v3: 0x40e140e0, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80018000, v3: 0xbc00bbff, v4: 0xbe80be7f, v5: 0xbeffbe81}, out: {v0: 0x99888888}}
  - {in: {v2: 0xbf01bf00, v3: 0xbf40bf3f, v4: 0xbf9fbf41, v5: 0xbfa1bfa0}, out: {v0: 0xbaaaa999}}
  - {in: {v2: 0xbfe0bfdf, v3: 0xbfffbfe1, v4: 0xc001c000, v5: 0xc0c0c0bf}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc0dfc0c1, v3: 0xc0e1c0e0, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101}
  cases:
  - {in: {v6: 0x00000000}, out: {v0: 0x778fff07}, note: zero stands for 2^-127}
  - {in: {v6: 0x807fffff}, out: {v0: 0x778fff07}, note: so does a subnormal}
  - {in: {v6: 0x3fffffff}, out: {v0: 0x678cef04}, note: the mantissa is ignored}
  - {in: {v6: 0x7f000000}, out: {v0: 0x00888800}, note: the largest}
  - {in: {v6: 0x7f800000}, out: {v0: 0x77ffff77}, note: Inf stands for NaN}
  - {in: {v6: 0xffc00000}, out: {v0: 0x77ffff77}, note: so does a NaN}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x00000000}, out: {v0: 0x468ace02}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x12345678}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x80808080}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], s8
  code: 00 00 b8 d6 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, s8: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], -4.0
  code: 00 00 b8 d6 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101}, out: {v0: 0x2489ac01}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], 0xc0333333
  code: 00 00 b8 d6 02 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0x88888888}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v6: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x00004101, v6: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xbdfbc995, 0x7a74930f, 0x074c760a, 0xc55cdeab, 0x4caff829, 0xa6289634, 0x6bb86f0e, 0x07f519c5, 0x59396e3f, 0x45d412ff, 0xd091a6c9, 0x13a5fc3e, 0x09d9dda3, 0x772ec72b, 0x1762f837, 0x24624ca9]
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v2: 0x00010001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x92f67cde, 0x75040f59, 0x0a651a24, 0x3170e909, 0x8fafc197, 0x1cebff29, 0xc05cf093, 0xc0e94de9, 0xf337c6ef, 0xddd41fbc, 0x7b7b8896, 0x130dc48d, 0xa5fbc8ec, 0xdf5ed0a4, 0x7c84a5cf, 0x4531d7c2]
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  code: 00 00 b8 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v2: 0x00010001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x06324b82, 0x75040f59, 0x0a651a24, 0x3170e909, 0x8fafc197, 0x1cebff29, 0xc05cf093, 0xc0e94de9, 0xf337c6ef, 0xddd41fbc, 0x7b7b8896, 0x130dc48d, 0xa5fbc8ec, 0xdf5ed0a4, 0x7c84a5cf, 0x4531d7c2]
