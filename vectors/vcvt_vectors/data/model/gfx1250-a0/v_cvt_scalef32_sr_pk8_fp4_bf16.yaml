# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:dbd7e4f0da93adf05ad22c0ed2eed915732cdcf994d22270820a555f69f53066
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
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x3c003bff, v4: 0x3e803e7f, v5: 0x3eff3e81}, out: {v0: 0x11010000}}
  - {in: {v2: 0x3f013f00, v3: 0x3f403f3f, v4: 0x3f9f3f41, v5: 0x3fa13fa0}, out: {v0: 0x33221211}}
  - {in: {v2: 0x3fe03fdf, v3: 0x3fff3fe1, v4: 0x40014000, v5: 0x40c040bf}, out: {v0: 0x77444443}}
  - {in: {v2: 0x40df40c1, v3: 0x40e140e0, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80018000, v3: 0xbc00bbff, v4: 0xbe80be7f, v5: 0xbeffbe81}, out: {v0: 0x99898888}}
  - {in: {v2: 0xbf01bf00, v3: 0xbf40bf3f, v4: 0xbf9fbf41, v5: 0xbfa1bfa0}, out: {v0: 0xbbaa9a99}}
  - {in: {v2: 0xbfe0bfdf, v3: 0xbfffbfe1, v4: 0xc001c000, v5: 0xc0c0c0bf}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc0dfc0c1, v3: 0xc0e1c0e0, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x3c003bff, v4: 0x3e803e7f, v5: 0x3eff3e81}, out: {v0: 0x11010000}}
  - {in: {v2: 0x3f013f00, v3: 0x3f403f3f, v4: 0x3f9f3f41, v5: 0x3fa13fa0}, out: {v0: 0x33221211}}
  - {in: {v2: 0x3fe03fdf, v3: 0x3fff3fe1, v4: 0x40014000, v5: 0x40c040bf}, out: {v0: 0x77444443}}
  - {in: {v2: 0x40df40c1, v3: 0x40e140e0, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80018000, v3: 0xbc00bbff, v4: 0xbe80be7f, v5: 0xbeffbe81}, out: {v0: 0x99898888}}
  - {in: {v2: 0xbf01bf00, v3: 0xbf40bf3f, v4: 0xbf9fbf41, v5: 0xbfa1bfa0}, out: {v0: 0xbbaa9a99}}
  - {in: {v2: 0xbfe0bfdf, v3: 0xbfffbfe1, v4: 0xc001c000, v5: 0xc0c0c0bf}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc0dfc0c1, v3: 0xc0e1c0e0, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000001}, out: {v0: 0x22222222}, note: bit 0}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000002}, out: {v0: 0x22222222}, note: bit 1}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000004}, out: {v0: 0x22222222}, note: bit 2}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000008}, out: {v0: 0x22222222}, note: bit 3}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000010}, out: {v0: 0x22222222}, note: bit 4}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000020}, out: {v0: 0x22222222}, note: bit 5}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000040}, out: {v0: 0x22222222}, note: bit 6}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000080}, out: {v0: 0x23222222}, note: bit 7}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000100}, out: {v0: 0x23232222}, note: bit 8}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000200}, out: {v0: 0x23232322}, note: bit 9}
  - {in: {v2: 0x3fbe3fbe, v3: 0x3fbe3fbe, v4: 0x3fbe3fbe, v5: 0x3fbe3fbe, v6: 0x00000400}, out: {v0: 0x23232322}, note: bit 10}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00000400}, out: {v0: 0x23232323}, note: bit 10}
  - {in: {v2: 0x3fbd3fbd, v3: 0x3fbd3fbd, v4: 0x3fbd3fbd, v5: 0x3fbd3fbd, v6: 0x00000800}, out: {v0: 0x23232322}, note: bit 11}
  - {in: {v2: 0x3fbe3fbe, v3: 0x3fbe3fbe, v4: 0x3fbe3fbe, v5: 0x3fbe3fbe, v6: 0x00000800}, out: {v0: 0x23232323}, note: bit 11}
  - {in: {v2: 0x3fbb3fbb, v3: 0x3fbb3fbb, v4: 0x3fbb3fbb, v5: 0x3fbb3fbb, v6: 0x00001000}, out: {v0: 0x23232322}, note: bit 12}
  - {in: {v2: 0x3fbc3fbc, v3: 0x3fbc3fbc, v4: 0x3fbc3fbc, v5: 0x3fbc3fbc, v6: 0x00001000}, out: {v0: 0x23232323}, note: bit 12}
  - {in: {v2: 0x3fb73fb7, v3: 0x3fb73fb7, v4: 0x3fb73fb7, v5: 0x3fb73fb7, v6: 0x00002000}, out: {v0: 0x22232322}, note: bit 13}
  - {in: {v2: 0x3fb83fb8, v3: 0x3fb83fb8, v4: 0x3fb83fb8, v5: 0x3fb83fb8, v6: 0x00002000}, out: {v0: 0x22232323}, note: bit 13}
  - {in: {v2: 0x3faf3faf, v3: 0x3faf3faf, v4: 0x3faf3faf, v5: 0x3faf3faf, v6: 0x00004000}, out: {v0: 0x22222322}, note: bit 14}
  - {in: {v2: 0x3fb03fb0, v3: 0x3fb03fb0, v4: 0x3fb03fb0, v5: 0x3fb03fb0, v6: 0x00004000}, out: {v0: 0x22222323}, note: bit 14}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00008000}, out: {v0: 0x22222222}, note: bit 15}
  - {in: {v2: 0x3fa03fa0, v3: 0x3fa03fa0, v4: 0x3fa03fa0, v5: 0x3fa03fa0, v6: 0x00008000}, out: {v0: 0x22222223}, note: bit 15}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00010000}, out: {v0: 0x22222222}, note: bit 16}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00020000}, out: {v0: 0x22222222}, note: bit 17}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00040000}, out: {v0: 0x22222222}, note: bit 18}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00080000}, out: {v0: 0x22222222}, note: bit 19}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00100000}, out: {v0: 0x22222222}, note: bit 20}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00200000}, out: {v0: 0x22222222}, note: bit 21}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00400000}, out: {v0: 0x22222222}, note: bit 22}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x00800000}, out: {v0: 0x32222222}, note: bit 23}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x01000000}, out: {v0: 0x32322222}, note: bit 24}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x02000000}, out: {v0: 0x32323222}, note: bit 25}
  - {in: {v2: 0x3fbe3fbe, v3: 0x3fbe3fbe, v4: 0x3fbe3fbe, v5: 0x3fbe3fbe, v6: 0x04000000}, out: {v0: 0x32323222}, note: bit 26}
  - {in: {v2: 0x3fbf3fbf, v3: 0x3fbf3fbf, v4: 0x3fbf3fbf, v5: 0x3fbf3fbf, v6: 0x04000000}, out: {v0: 0x32323232}, note: bit 26}
  - {in: {v2: 0x3fbd3fbd, v3: 0x3fbd3fbd, v4: 0x3fbd3fbd, v5: 0x3fbd3fbd, v6: 0x08000000}, out: {v0: 0x32323222}, note: bit 27}
  - {in: {v2: 0x3fbe3fbe, v3: 0x3fbe3fbe, v4: 0x3fbe3fbe, v5: 0x3fbe3fbe, v6: 0x08000000}, out: {v0: 0x32323232}, note: bit 27}
  - {in: {v2: 0x3fbb3fbb, v3: 0x3fbb3fbb, v4: 0x3fbb3fbb, v5: 0x3fbb3fbb, v6: 0x10000000}, out: {v0: 0x32323222}, note: bit 28}
  - {in: {v2: 0x3fbc3fbc, v3: 0x3fbc3fbc, v4: 0x3fbc3fbc, v5: 0x3fbc3fbc, v6: 0x10000000}, out: {v0: 0x32323232}, note: bit 28}
  - {in: {v2: 0x3fb73fb7, v3: 0x3fb73fb7, v4: 0x3fb73fb7, v5: 0x3fb73fb7, v6: 0x20000000}, out: {v0: 0x22323222}, note: bit 29}
  - {in: {v2: 0x3fb83fb8, v3: 0x3fb83fb8, v4: 0x3fb83fb8, v5: 0x3fb83fb8, v6: 0x20000000}, out: {v0: 0x22323232}, note: bit 29}
  - {in: {v2: 0x3faf3faf, v3: 0x3faf3faf, v4: 0x3faf3faf, v5: 0x3faf3faf, v6: 0x40000000}, out: {v0: 0x22223222}, note: bit 30}
  - {in: {v2: 0x3fb03fb0, v3: 0x3fb03fb0, v4: 0x3fb03fb0, v5: 0x3fb03fb0, v6: 0x40000000}, out: {v0: 0x22223232}, note: bit 30}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x80000000}, out: {v0: 0x22222222}, note: bit 31}
  - {in: {v2: 0x3fa03fa0, v3: 0x3fa03fa0, v4: 0x3fa03fa0, v5: 0x3fa03fa0, v6: 0x80000000}, out: {v0: 0x22222232}, note: bit 31}
  - {in: {v2: 0x3fa03fa0, v3: 0x3fa03fa0, v4: 0x3fa03fa0, v5: 0x3fa03fa0, v6: 0x9e3779b9}, out: {v0: 0x33232332}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x9e3779b9}, out: {v0: 0x33232322}}
  - {in: {v2: 0x3fa03fa0, v3: 0x3fa03fa0, v4: 0x3fa03fa0, v5: 0x3fa03fa0, v6: 0x243f6a88}, out: {v0: 0x22332322}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x243f6a88}, out: {v0: 0x22222322}}
  - {in: {v2: 0x3fa03fa0, v3: 0x3fa03fa0, v4: 0x3fa03fa0, v5: 0x3fa03fa0, v6: 0x6a09e667}, out: {v0: 0x22333323}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x6a09e667}, out: {v0: 0x22223323}}
  - {in: {v2: 0x3fa03fa0, v3: 0x3fa03fa0, v4: 0x3fa03fa0, v5: 0x3fa03fa0, v6: 0xd1b54a32}, out: {v0: 0x32223332}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0xd1b54a32}, out: {v0: 0x22222232}}
  - {in: {v2: 0x3fa03fa0, v3: 0x3fa03fa0, v4: 0x3fa03fa0, v5: 0x3fa03fa0, v6: 0xffffffff}, out: {v0: 0x33333333}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0xffffffff}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x9e3779b9}
  cases:
  - {in: {v7: 0x00000000}, out: {v0: 0x778fff07}, note: zero stands for 2^-127}
  - {in: {v7: 0x807fffff}, out: {v0: 0x778fff07}, note: so does a subnormal}
  - {in: {v7: 0x3fffffff}, out: {v0: 0x678cef04}, note: the mantissa is ignored}
  - {in: {v7: 0x7f000000}, out: {v0: 0x00888800}, note: the largest}
  - {in: {v7: 0x7f800000}, out: {v0: 0x77ffff77}, note: Inf stands for NaN}
  - {in: {v7: 0xffc00000}, out: {v0: 0x77ffff77}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: old destinations
  mode: 0x000000f0
  in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x9e3779b9, v7: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x00000000}, out: {v0: 0x468ace02}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x12345678}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x80808080}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], s8, v7
  code: 00 00 bc d6 02 11 1c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, s8: 0x9e3779b9, v7: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], -4.0, v7
  code: 00 00 bc d6 02 ef 1d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], 0x9e3779b9, v7
  code: 00 00 bc d6 02 ff 1d 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, s8
  code: 00 00 bc d6 02 0d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, -4.0
  code: 00 00 bc d6 02 0d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x9e3779b9}, out: {v0: 0x2489ac01}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, 0xc0333333
  code: 00 00 bc d6 02 0d fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x9e3779b9}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0x88888888}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc13fc1, v3: 0x3fc13fc1, v4: 0x3fc13fc1, v5: 0x3fc13fc1, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x00004101, v6: 0x9e3779b9, v7: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xba61ad6c, 0x15c991a9, 0x51d9cd31, 0xc4b2334a, 0x979c2a99, 0x85a52ef3, 0x4f81dc75, 0xfcd31779, 0xaf381190, 0xd0cc7dc2, 0x654a22e9, 0x0b92b423, 0x45b0b13a, 0x47c10eda, 0xd4394d03, 0x2413c470]
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v2: 0x00010001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x243f6a88, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xbdc006a7, 0x1362349b, 0xb9bfe8f6, 0xc994a8b3, 0x4070a2b9, 0x3e9f35f1, 0x9c5abdf6, 0x8a690b7f, 0xe5f91f6c, 0x25ef1487, 0x0ec8ba2f, 0x8f903924, 0x371da241, 0xafbe6d0a, 0x9caa0d09, 0x3827dc69]
- asm: v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[2:5], v6, v7
  code: 00 00 bc d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v2: 0x00010001, v3: 0xc081c101, v4: 0x8001c001, v5: 0x40814101, v6: 0x6a09e667, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xf44204b1, 0xd2dc5047, 0x8589f597, 0x7af912ab, 0x85b2e5dd, 0xea7542e9, 0x50c8a415, 0xc91698ee, 0x73ce9727, 0xbf449c0c, 0xb8aa900b, 0x901c5494, 0x91ad3c64, 0x89a07725, 0xf839ef82, 0x304b03f9]
