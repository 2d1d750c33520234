# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:1459124d9983a3afdd5f52518ca392d4fb06e90de76908bcc030368dc0e2044c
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
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x140013ff, v4: 0x340033ff, v5: 0x37ff3401}, out: {v0: 0x11010000}}
  - {in: {v2: 0x38013800, v3: 0x3a0039ff, v4: 0x3cff3a01, v5: 0x3d013d00}, out: {v0: 0x33221211}}
  - {in: {v2: 0x3f003eff, v3: 0x3fff3f01, v4: 0x40014000, v5: 0x460045ff}, out: {v0: 0x77444443}}
  - {in: {v2: 0x46ff4601, v3: 0x47014700, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80018000, v3: 0x940093ff, v4: 0xb400b3ff, v5: 0xb7ffb401}, out: {v0: 0x99898888}}
  - {in: {v2: 0xb801b800, v3: 0xba00b9ff, v4: 0xbcffba01, v5: 0xbd01bd00}, out: {v0: 0xbbaa9a99}}
  - {in: {v2: 0xbf00beff, v3: 0xbfffbf01, v4: 0xc001c000, v5: 0xc600c5ff}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc6ffc601, v3: 0xc701c700, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x140013ff, v4: 0x340033ff, v5: 0x37ff3401}, out: {v0: 0x11010000}}
  - {in: {v2: 0x38013800, v3: 0x3a0039ff, v4: 0x3cff3a01, v5: 0x3d013d00}, out: {v0: 0x33221211}}
  - {in: {v2: 0x3f003eff, v3: 0x3fff3f01, v4: 0x40014000, v5: 0x460045ff}, out: {v0: 0x77444443}}
  - {in: {v2: 0x46ff4601, v3: 0x47014700, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80018000, v3: 0x940093ff, v4: 0xb400b3ff, v5: 0xb7ffb401}, out: {v0: 0x99898888}}
  - {in: {v2: 0xb801b800, v3: 0xba00b9ff, v4: 0xbcffba01, v5: 0xbd01bd00}, out: {v0: 0xbbaa9a99}}
  - {in: {v2: 0xbf00beff, v3: 0xbfffbf01, v4: 0xc001c000, v5: 0xc600c5ff}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc6ffc601, v3: 0xc701c700, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00000001}, out: {v0: 0x22222222}, note: bit 0}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00000002}, out: {v0: 0x22222222}, note: bit 1}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00000004}, out: {v0: 0x22222222}, note: bit 2}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00000008}, out: {v0: 0x22222222}, note: bit 3}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00000010}, out: {v0: 0x23222222}, note: bit 4}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00000020}, out: {v0: 0x23232222}, note: bit 5}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00000040}, out: {v0: 0x23232322}, note: bit 6}
  - {in: {v2: 0x3dfe3dfe, v3: 0x3dfe3dfe, v4: 0x3dfe3dfe, v5: 0x3dfe3dfe, v6: 0x00000080}, out: {v0: 0x23232322}, note: bit 7}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00000080}, out: {v0: 0x23232323}, note: bit 7}
  - {in: {v2: 0x3dfd3dfd, v3: 0x3dfd3dfd, v4: 0x3dfd3dfd, v5: 0x3dfd3dfd, v6: 0x00000100}, out: {v0: 0x23232322}, note: bit 8}
  - {in: {v2: 0x3dfe3dfe, v3: 0x3dfe3dfe, v4: 0x3dfe3dfe, v5: 0x3dfe3dfe, v6: 0x00000100}, out: {v0: 0x23232323}, note: bit 8}
  - {in: {v2: 0x3dfb3dfb, v3: 0x3dfb3dfb, v4: 0x3dfb3dfb, v5: 0x3dfb3dfb, v6: 0x00000200}, out: {v0: 0x23232322}, note: bit 9}
  - {in: {v2: 0x3dfc3dfc, v3: 0x3dfc3dfc, v4: 0x3dfc3dfc, v5: 0x3dfc3dfc, v6: 0x00000200}, out: {v0: 0x23232323}, note: bit 9}
  - {in: {v2: 0x3df73df7, v3: 0x3df73df7, v4: 0x3df73df7, v5: 0x3df73df7, v6: 0x00000400}, out: {v0: 0x23232322}, note: bit 10}
  - {in: {v2: 0x3df83df8, v3: 0x3df83df8, v4: 0x3df83df8, v5: 0x3df83df8, v6: 0x00000400}, out: {v0: 0x23232323}, note: bit 10}
  - {in: {v2: 0x3def3def, v3: 0x3def3def, v4: 0x3def3def, v5: 0x3def3def, v6: 0x00000800}, out: {v0: 0x23232322}, note: bit 11}
  - {in: {v2: 0x3df03df0, v3: 0x3df03df0, v4: 0x3df03df0, v5: 0x3df03df0, v6: 0x00000800}, out: {v0: 0x23232323}, note: bit 11}
  - {in: {v2: 0x3ddf3ddf, v3: 0x3ddf3ddf, v4: 0x3ddf3ddf, v5: 0x3ddf3ddf, v6: 0x00001000}, out: {v0: 0x23232322}, note: bit 12}
  - {in: {v2: 0x3de03de0, v3: 0x3de03de0, v4: 0x3de03de0, v5: 0x3de03de0, v6: 0x00001000}, out: {v0: 0x23232323}, note: bit 12}
  - {in: {v2: 0x3dbf3dbf, v3: 0x3dbf3dbf, v4: 0x3dbf3dbf, v5: 0x3dbf3dbf, v6: 0x00002000}, out: {v0: 0x22232322}, note: bit 13}
  - {in: {v2: 0x3dc03dc0, v3: 0x3dc03dc0, v4: 0x3dc03dc0, v5: 0x3dc03dc0, v6: 0x00002000}, out: {v0: 0x22232323}, note: bit 13}
  - {in: {v2: 0x3d7f3d7f, v3: 0x3d7f3d7f, v4: 0x3d7f3d7f, v5: 0x3d7f3d7f, v6: 0x00004000}, out: {v0: 0x22222322}, note: bit 14}
  - {in: {v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x00004000}, out: {v0: 0x22222323}, note: bit 14}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00008000}, out: {v0: 0x22222222}, note: bit 15}
  - {in: {v2: 0x3d003d00, v3: 0x3d003d00, v4: 0x3d003d00, v5: 0x3d003d00, v6: 0x00008000}, out: {v0: 0x22222223}, note: bit 15}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00010000}, out: {v0: 0x22222222}, note: bit 16}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00020000}, out: {v0: 0x22222222}, note: bit 17}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00040000}, out: {v0: 0x22222222}, note: bit 18}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00080000}, out: {v0: 0x22222222}, note: bit 19}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00100000}, out: {v0: 0x32222222}, note: bit 20}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00200000}, out: {v0: 0x32322222}, note: bit 21}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00400000}, out: {v0: 0x32323222}, note: bit 22}
  - {in: {v2: 0x3dfe3dfe, v3: 0x3dfe3dfe, v4: 0x3dfe3dfe, v5: 0x3dfe3dfe, v6: 0x00800000}, out: {v0: 0x32323222}, note: bit 23}
  - {in: {v2: 0x3dff3dff, v3: 0x3dff3dff, v4: 0x3dff3dff, v5: 0x3dff3dff, v6: 0x00800000}, out: {v0: 0x32323232}, note: bit 23}
  - {in: {v2: 0x3dfd3dfd, v3: 0x3dfd3dfd, v4: 0x3dfd3dfd, v5: 0x3dfd3dfd, v6: 0x01000000}, out: {v0: 0x32323222}, note: bit 24}
  - {in: {v2: 0x3dfe3dfe, v3: 0x3dfe3dfe, v4: 0x3dfe3dfe, v5: 0x3dfe3dfe, v6: 0x01000000}, out: {v0: 0x32323232}, note: bit 24}
  - {in: {v2: 0x3dfb3dfb, v3: 0x3dfb3dfb, v4: 0x3dfb3dfb, v5: 0x3dfb3dfb, v6: 0x02000000}, out: {v0: 0x32323222}, note: bit 25}
  - {in: {v2: 0x3dfc3dfc, v3: 0x3dfc3dfc, v4: 0x3dfc3dfc, v5: 0x3dfc3dfc, v6: 0x02000000}, out: {v0: 0x32323232}, note: bit 25}
  - {in: {v2: 0x3df73df7, v3: 0x3df73df7, v4: 0x3df73df7, v5: 0x3df73df7, v6: 0x04000000}, out: {v0: 0x32323222}, note: bit 26}
  - {in: {v2: 0x3df83df8, v3: 0x3df83df8, v4: 0x3df83df8, v5: 0x3df83df8, v6: 0x04000000}, out: {v0: 0x32323232}, note: bit 26}
  - {in: {v2: 0x3def3def, v3: 0x3def3def, v4: 0x3def3def, v5: 0x3def3def, v6: 0x08000000}, out: {v0: 0x32323222}, note: bit 27}
  - {in: {v2: 0x3df03df0, v3: 0x3df03df0, v4: 0x3df03df0, v5: 0x3df03df0, v6: 0x08000000}, out: {v0: 0x32323232}, note: bit 27}
  - {in: {v2: 0x3ddf3ddf, v3: 0x3ddf3ddf, v4: 0x3ddf3ddf, v5: 0x3ddf3ddf, v6: 0x10000000}, out: {v0: 0x32323222}, note: bit 28}
  - {in: {v2: 0x3de03de0, v3: 0x3de03de0, v4: 0x3de03de0, v5: 0x3de03de0, v6: 0x10000000}, out: {v0: 0x32323232}, note: bit 28}
  - {in: {v2: 0x3dbf3dbf, v3: 0x3dbf3dbf, v4: 0x3dbf3dbf, v5: 0x3dbf3dbf, v6: 0x20000000}, out: {v0: 0x22323222}, note: bit 29}
  - {in: {v2: 0x3dc03dc0, v3: 0x3dc03dc0, v4: 0x3dc03dc0, v5: 0x3dc03dc0, v6: 0x20000000}, out: {v0: 0x22323232}, note: bit 29}
  - {in: {v2: 0x3d7f3d7f, v3: 0x3d7f3d7f, v4: 0x3d7f3d7f, v5: 0x3d7f3d7f, v6: 0x40000000}, out: {v0: 0x22223222}, note: bit 30}
  - {in: {v2: 0x3d803d80, v3: 0x3d803d80, v4: 0x3d803d80, v5: 0x3d803d80, v6: 0x40000000}, out: {v0: 0x22223232}, note: bit 30}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x80000000}, out: {v0: 0x22222222}, note: bit 31}
  - {in: {v2: 0x3d003d00, v3: 0x3d003d00, v4: 0x3d003d00, v5: 0x3d003d00, v6: 0x80000000}, out: {v0: 0x22222232}, note: bit 31}
  - {in: {v2: 0x3d003d00, v3: 0x3d003d00, v4: 0x3d003d00, v5: 0x3d003d00, v6: 0x9e3779b9}, out: {v0: 0x33232332}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x9e3779b9}, out: {v0: 0x33232322}}
  - {in: {v2: 0x3d003d00, v3: 0x3d003d00, v4: 0x3d003d00, v5: 0x3d003d00, v6: 0x243f6a88}, out: {v0: 0x22332322}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x243f6a88}, out: {v0: 0x22222322}}
  - {in: {v2: 0x3d003d00, v3: 0x3d003d00, v4: 0x3d003d00, v5: 0x3d003d00, v6: 0x6a09e667}, out: {v0: 0x22333323}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x6a09e667}, out: {v0: 0x22223323}}
  - {in: {v2: 0x3d003d00, v3: 0x3d003d00, v4: 0x3d003d00, v5: 0x3d003d00, v6: 0xd1b54a32}, out: {v0: 0x32223332}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0xd1b54a32}, out: {v0: 0x22222232}}
  - {in: {v2: 0x3d003d00, v3: 0x3d003d00, v4: 0x3d003d00, v5: 0x3d003d00, v6: 0xffffffff}, out: {v0: 0x33333333}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0xffffffff}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x9e3779b9}
  cases:
  - {in: {v7: 0x00000000}, out: {v0: 0x77ffff77}, note: zero stands for 2^-127}
  - {in: {v7: 0x807fffff}, out: {v0: 0x77ffff77}, note: so does a subnormal}
  - {in: {v7: 0x3fffffff}, out: {v0: 0x678cef04}, note: the mantissa is ignored}
  - {in: {v7: 0x7f000000}, out: {v0: 0x00888800}, note: the largest}
  - {in: {v7: 0x7f800000}, out: {v0: 0x77ffff77}, note: Inf stands for NaN}
  - {in: {v7: 0xffc00000}, out: {v0: 0x77ffff77}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: old destinations
  mode: 0x000000f0
  in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x9e3779b9, v7: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x00000000}, out: {v0: 0x468ace02}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x12345678}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x80808080}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], s8, v7
  code: 00 00 b9 d6 02 11 1c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, s8: 0x9e3779b9, v7: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], -4.0, v7
  code: 00 00 b9 d6 02 ef 1d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], 0x9e3779b9, v7
  code: 00 00 b9 d6 02 ff 1d 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, s8
  code: 00 00 b9 d6 02 0d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, -4.0
  code: 00 00 b9 d6 02 0d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x9e3779b9}, out: {v0: 0x2489ac01}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, 0xc0333333
  code: 00 00 b9 d6 02 0d fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x9e3779b9}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0x88888888}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v7: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3e013e01, v3: 0x3e013e01, v4: 0x3e013e01, v5: 0x3e013e01, v7: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x00014001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x00004801, v6: 0x9e3779b9, v7: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x3b2d39f1, 0x6efc4366, 0x82b0463c, 0xe3f7eddc, 0xdff6cfc4, 0x87aa5326, 0x8fd9e1bb, 0x96f2bed2, 0xef00f01c, 0x81c6a55d, 0x6d800bc6, 0x22f960d1, 0x36c098f5, 0x8f52d45d, 0xf6fc0e5d, 0x8eb9305f]
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v2: 0x00010001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x243f6a88, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xe7e4a910, 0x642f09f5, 0xcad705ef, 0xb8c4f393, 0xc788de2a, 0x417cafee, 0x98591d8a, 0xe7db7004, 0x056e73c1, 0xc28a89d7, 0xa074a891, 0x0b2c2c00, 0x87419a73, 0xfbac76aa, 0x6777ff64, 0xf5d574b1]
- asm: v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[2:5], v6, v7
  code: 00 00 b9 d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v2: 0x00010001, v3: 0xc401c801, v4: 0x8001c001, v5: 0x44014801, v6: 0x6a09e667, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xd4aa35f5, 0x3952c216, 0x5eb84c8a, 0x579802ce, 0x3c087239, 0x7b341264, 0x5842b587, 0x82bbea2f, 0x2fc27dfb, 0x3e94df18, 0xa074a891, 0x0b2c2c00, 0x87419a73, 0xfbac76aa, 0x6777ff64, 0xf5d574b1]
