# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:f50caa65ea91f361b89731f30616c10dcbc96fef020c244c9a883a347a46f88b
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
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x0c000bff, v6: 0x280027ff, v7: 0x2bff2801, v8: 0x2c012c00, v9: 0x330032ff, v10: 0x3c7f3301, v11: 0x3c813c80}, out: {v0: 0x01000000, v1: 0x30410410, v2: 0x30d34310}}
  - {in: {v4: 0x3d803d7f, v5: 0x3fff3d81, v6: 0x40014000, v7: 0x4f004eff, v8: 0x4f7f4f01, v9: 0x4f814f80, v10: 0x7c007bff, v11: 0x7e097c01}, out: {v0: 0x1040e38d, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0x8c008bff, v6: 0xa800a7ff, v7: 0xabffa801, v8: 0xac01ac00, v9: 0xb300b2ff, v10: 0xbc7fb301, v11: 0xbc81bc80}, out: {v0: 0x21820820, v1: 0x38618618, v2: 0xb2db6392}}
  - {in: {v4: 0xbd80bd7f, v5: 0xbfffbd81, v6: 0xc001c000, v7: 0xcf00ceff, v8: 0xcf7fcf01, v9: 0xcf81cf80, v10: 0xfc00fbff, v11: 0xfe09fc01}, out: {v0: 0x30c2ebad, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x0c000bff, v6: 0x280027ff, v7: 0x2bff2801, v8: 0x2c012c00, v9: 0x330032ff, v10: 0x3c7f3301, v11: 0x3c813c80}, out: {v0: 0x01000000, v1: 0x30410410, v2: 0x30d34310}}
  - {in: {v4: 0x3d803d7f, v5: 0x3fff3d81, v6: 0x40014000, v7: 0x4f004eff, v8: 0x4f7f4f01, v9: 0x4f814f80, v10: 0x7c007bff, v11: 0x7e097c01}, out: {v0: 0x1040e38d, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0x8c008bff, v6: 0xa800a7ff, v7: 0xabffa801, v8: 0xac01ac00, v9: 0xb300b2ff, v10: 0xbc7fb301, v11: 0xbc81bc80}, out: {v0: 0x21820820, v1: 0x38618618, v2: 0xb2db6392}}
  - {in: {v4: 0xbd80bd7f, v5: 0xbfffbd81, v6: 0xc001c000, v7: 0xcf00ceff, v8: 0xcf7fcf01, v9: 0xcf81cf80, v10: 0xfc00fbff, v11: 0xfe09fc01}, out: {v0: 0x30c2ebad, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000001}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 0}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000002}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30d30c30}, note: bit 1}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000004}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30d30d30}, note: bit 2}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000008}, out: {v0: 0x0c30c30c, v1: 0xd30c30c3, v2: 0x30d30d30}, note: bit 3}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000010}, out: {v0: 0x0c30c30c, v1: 0xd30d30c3, v2: 0x30d30d30}, note: bit 4}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000020}, out: {v0: 0x0c30c30c, v1: 0xd30d30d3, v2: 0x30d30d30}, note: bit 5}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000040}, out: {v0: 0x0d30c30c, v1: 0xd30d30d3, v2: 0x30d30d30}, note: bit 6}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000080}, out: {v0: 0x0d30d30c, v1: 0xd30d30d3, v2: 0x30d30d30}, note: bit 7}
  - {in: {v4: 0x3cfe3cfe, v5: 0x3cfe3cfe, v6: 0x3cfe3cfe, v7: 0x3cfe3cfe, v8: 0x3cfe3cfe, v9: 0x3cfe3cfe, v10: 0x3cfe3cfe, v11: 0x3cfe3cfe, v12: 0x00000100}, out: {v0: 0x0d30d30c, v1: 0xd30d30d3, v2: 0x30d30d30}, note: bit 8}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00000100}, out: {v0: 0x0d30d30d, v1: 0xd30d30d3, v2: 0x30d30d30}, note: bit 8}
  - {in: {v4: 0x3cfd3cfd, v5: 0x3cfd3cfd, v6: 0x3cfd3cfd, v7: 0x3cfd3cfd, v8: 0x3cfd3cfd, v9: 0x3cfd3cfd, v10: 0x3cfd3cfd, v11: 0x3cfd3cfd, v12: 0x00000200}, out: {v0: 0x0d30d30c, v1: 0xd30d30d3, v2: 0x30c30d30}, note: bit 9}
  - {in: {v4: 0x3cfe3cfe, v5: 0x3cfe3cfe, v6: 0x3cfe3cfe, v7: 0x3cfe3cfe, v8: 0x3cfe3cfe, v9: 0x3cfe3cfe, v10: 0x3cfe3cfe, v11: 0x3cfe3cfe, v12: 0x00000200}, out: {v0: 0x0d30d30d, v1: 0xd30d30d3, v2: 0x30c30d30}, note: bit 9}
  - {in: {v4: 0x3cfb3cfb, v5: 0x3cfb3cfb, v6: 0x3cfb3cfb, v7: 0x3cfb3cfb, v8: 0x3cfb3cfb, v9: 0x3cfb3cfb, v10: 0x3cfb3cfb, v11: 0x3cfb3cfb, v12: 0x00000400}, out: {v0: 0x0d30d30c, v1: 0xd30d30d3, v2: 0x30c30c30}, note: bit 10}
  - {in: {v4: 0x3cfc3cfc, v5: 0x3cfc3cfc, v6: 0x3cfc3cfc, v7: 0x3cfc3cfc, v8: 0x3cfc3cfc, v9: 0x3cfc3cfc, v10: 0x3cfc3cfc, v11: 0x3cfc3cfc, v12: 0x00000400}, out: {v0: 0x0d30d30d, v1: 0xd30d30d3, v2: 0x30c30c30}, note: bit 10}
  - {in: {v4: 0x3cf73cf7, v5: 0x3cf73cf7, v6: 0x3cf73cf7, v7: 0x3cf73cf7, v8: 0x3cf73cf7, v9: 0x3cf73cf7, v10: 0x3cf73cf7, v11: 0x3cf73cf7, v12: 0x00000800}, out: {v0: 0x0d30d30c, v1: 0xc30d30d3, v2: 0x30c30c30}, note: bit 11}
  - {in: {v4: 0x3cf83cf8, v5: 0x3cf83cf8, v6: 0x3cf83cf8, v7: 0x3cf83cf8, v8: 0x3cf83cf8, v9: 0x3cf83cf8, v10: 0x3cf83cf8, v11: 0x3cf83cf8, v12: 0x00000800}, out: {v0: 0x0d30d30d, v1: 0xc30d30d3, v2: 0x30c30c30}, note: bit 11}
  - {in: {v4: 0x3cef3cef, v5: 0x3cef3cef, v6: 0x3cef3cef, v7: 0x3cef3cef, v8: 0x3cef3cef, v9: 0x3cef3cef, v10: 0x3cef3cef, v11: 0x3cef3cef, v12: 0x00001000}, out: {v0: 0x0d30d30c, v1: 0xc30c30d3, v2: 0x30c30c30}, note: bit 12}
  - {in: {v4: 0x3cf03cf0, v5: 0x3cf03cf0, v6: 0x3cf03cf0, v7: 0x3cf03cf0, v8: 0x3cf03cf0, v9: 0x3cf03cf0, v10: 0x3cf03cf0, v11: 0x3cf03cf0, v12: 0x00001000}, out: {v0: 0x0d30d30d, v1: 0xc30c30d3, v2: 0x30c30c30}, note: bit 12}
  - {in: {v4: 0x3cdf3cdf, v5: 0x3cdf3cdf, v6: 0x3cdf3cdf, v7: 0x3cdf3cdf, v8: 0x3cdf3cdf, v9: 0x3cdf3cdf, v10: 0x3cdf3cdf, v11: 0x3cdf3cdf, v12: 0x00002000}, out: {v0: 0x0d30d30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 13}
  - {in: {v4: 0x3ce03ce0, v5: 0x3ce03ce0, v6: 0x3ce03ce0, v7: 0x3ce03ce0, v8: 0x3ce03ce0, v9: 0x3ce03ce0, v10: 0x3ce03ce0, v11: 0x3ce03ce0, v12: 0x00002000}, out: {v0: 0x0d30d30d, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 13}
  - {in: {v4: 0x3cbf3cbf, v5: 0x3cbf3cbf, v6: 0x3cbf3cbf, v7: 0x3cbf3cbf, v8: 0x3cbf3cbf, v9: 0x3cbf3cbf, v10: 0x3cbf3cbf, v11: 0x3cbf3cbf, v12: 0x00004000}, out: {v0: 0x0c30d30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 14}
  - {in: {v4: 0x3cc03cc0, v5: 0x3cc03cc0, v6: 0x3cc03cc0, v7: 0x3cc03cc0, v8: 0x3cc03cc0, v9: 0x3cc03cc0, v10: 0x3cc03cc0, v11: 0x3cc03cc0, v12: 0x00004000}, out: {v0: 0x0c30d30d, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 14}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00008000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 15}
  - {in: {v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x3c803c80, v7: 0x3c803c80, v8: 0x3c803c80, v9: 0x3c803c80, v10: 0x3c803c80, v11: 0x3c803c80, v12: 0x00008000}, out: {v0: 0x0c30c30d, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 15}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00010000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 16}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00020000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x34c30c30}, note: bit 17}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00040000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x34c34c30}, note: bit 18}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00080000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x34c34c34}, note: bit 19}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00100000}, out: {v0: 0x0c30c30c, v1: 0xc34c30c3, v2: 0x34c34c34}, note: bit 20}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00200000}, out: {v0: 0x0c30c30c, v1: 0xc34c34c3, v2: 0x34c34c34}, note: bit 21}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00400000}, out: {v0: 0x4c30c30c, v1: 0xc34c34c3, v2: 0x34c34c34}, note: bit 22}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x00800000}, out: {v0: 0x4c34c30c, v1: 0xc34c34c3, v2: 0x34c34c34}, note: bit 23}
  - {in: {v4: 0x3cfe3cfe, v5: 0x3cfe3cfe, v6: 0x3cfe3cfe, v7: 0x3cfe3cfe, v8: 0x3cfe3cfe, v9: 0x3cfe3cfe, v10: 0x3cfe3cfe, v11: 0x3cfe3cfe, v12: 0x01000000}, out: {v0: 0x4c34c30c, v1: 0xc34c34c3, v2: 0x34c34c34}, note: bit 24}
  - {in: {v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x3cff3cff, v7: 0x3cff3cff, v8: 0x3cff3cff, v9: 0x3cff3cff, v10: 0x3cff3cff, v11: 0x3cff3cff, v12: 0x01000000}, out: {v0: 0x4c34c34c, v1: 0xc34c34c3, v2: 0x34c34c34}, note: bit 24}
  - {in: {v4: 0x3cfd3cfd, v5: 0x3cfd3cfd, v6: 0x3cfd3cfd, v7: 0x3cfd3cfd, v8: 0x3cfd3cfd, v9: 0x3cfd3cfd, v10: 0x3cfd3cfd, v11: 0x3cfd3cfd, v12: 0x02000000}, out: {v0: 0x4c34c30c, v1: 0xc34c34c3, v2: 0x30c34c34}, note: bit 25}
  - {in: {v4: 0x3cfe3cfe, v5: 0x3cfe3cfe, v6: 0x3cfe3cfe, v7: 0x3cfe3cfe, v8: 0x3cfe3cfe, v9: 0x3cfe3cfe, v10: 0x3cfe3cfe, v11: 0x3cfe3cfe, v12: 0x02000000}, out: {v0: 0x4c34c34c, v1: 0xc34c34c3, v2: 0x30c34c34}, note: bit 25}
  - {in: {v4: 0x3cfb3cfb, v5: 0x3cfb3cfb, v6: 0x3cfb3cfb, v7: 0x3cfb3cfb, v8: 0x3cfb3cfb, v9: 0x3cfb3cfb, v10: 0x3cfb3cfb, v11: 0x3cfb3cfb, v12: 0x04000000}, out: {v0: 0x4c34c30c, v1: 0xc34c34c3, v2: 0x30c30c34}, note: bit 26}
  - {in: {v4: 0x3cfc3cfc, v5: 0x3cfc3cfc, v6: 0x3cfc3cfc, v7: 0x3cfc3cfc, v8: 0x3cfc3cfc, v9: 0x3cfc3cfc, v10: 0x3cfc3cfc, v11: 0x3cfc3cfc, v12: 0x04000000}, out: {v0: 0x4c34c34c, v1: 0xc34c34c3, v2: 0x30c30c34}, note: bit 26}
  - {in: {v4: 0x3cf73cf7, v5: 0x3cf73cf7, v6: 0x3cf73cf7, v7: 0x3cf73cf7, v8: 0x3cf73cf7, v9: 0x3cf73cf7, v10: 0x3cf73cf7, v11: 0x3cf73cf7, v12: 0x08000000}, out: {v0: 0x4c34c30c, v1: 0xc34c34c3, v2: 0x30c30c30}, note: bit 27}
  - {in: {v4: 0x3cf83cf8, v5: 0x3cf83cf8, v6: 0x3cf83cf8, v7: 0x3cf83cf8, v8: 0x3cf83cf8, v9: 0x3cf83cf8, v10: 0x3cf83cf8, v11: 0x3cf83cf8, v12: 0x08000000}, out: {v0: 0x4c34c34c, v1: 0xc34c34c3, v2: 0x30c30c30}, note: bit 27}
  - {in: {v4: 0x3cef3cef, v5: 0x3cef3cef, v6: 0x3cef3cef, v7: 0x3cef3cef, v8: 0x3cef3cef, v9: 0x3cef3cef, v10: 0x3cef3cef, v11: 0x3cef3cef, v12: 0x10000000}, out: {v0: 0x4c34c30c, v1: 0xc30c34c3, v2: 0x30c30c30}, note: bit 28}
  - {in: {v4: 0x3cf03cf0, v5: 0x3cf03cf0, v6: 0x3cf03cf0, v7: 0x3cf03cf0, v8: 0x3cf03cf0, v9: 0x3cf03cf0, v10: 0x3cf03cf0, v11: 0x3cf03cf0, v12: 0x10000000}, out: {v0: 0x4c34c34c, v1: 0xc30c34c3, v2: 0x30c30c30}, note: bit 28}
  - {in: {v4: 0x3cdf3cdf, v5: 0x3cdf3cdf, v6: 0x3cdf3cdf, v7: 0x3cdf3cdf, v8: 0x3cdf3cdf, v9: 0x3cdf3cdf, v10: 0x3cdf3cdf, v11: 0x3cdf3cdf, v12: 0x20000000}, out: {v0: 0x4c34c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 29}
  - {in: {v4: 0x3ce03ce0, v5: 0x3ce03ce0, v6: 0x3ce03ce0, v7: 0x3ce03ce0, v8: 0x3ce03ce0, v9: 0x3ce03ce0, v10: 0x3ce03ce0, v11: 0x3ce03ce0, v12: 0x20000000}, out: {v0: 0x4c34c34c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 29}
  - {in: {v4: 0x3cbf3cbf, v5: 0x3cbf3cbf, v6: 0x3cbf3cbf, v7: 0x3cbf3cbf, v8: 0x3cbf3cbf, v9: 0x3cbf3cbf, v10: 0x3cbf3cbf, v11: 0x3cbf3cbf, v12: 0x40000000}, out: {v0: 0x0c34c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 30}
  - {in: {v4: 0x3cc03cc0, v5: 0x3cc03cc0, v6: 0x3cc03cc0, v7: 0x3cc03cc0, v8: 0x3cc03cc0, v9: 0x3cc03cc0, v10: 0x3cc03cc0, v11: 0x3cc03cc0, v12: 0x40000000}, out: {v0: 0x0c34c34c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 30}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x80000000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 31}
  - {in: {v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x3c803c80, v7: 0x3c803c80, v8: 0x3c803c80, v9: 0x3c803c80, v10: 0x3c803c80, v11: 0x3c803c80, v12: 0x80000000}, out: {v0: 0x0c30c34c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 31}
  - {in: {v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x3c803c80, v7: 0x3c803c80, v8: 0x3c803c80, v9: 0x3c803c80, v10: 0x3c803c80, v11: 0x3c803c80, v12: 0x9e3779b9}, out: {v0: 0x0d30d34c, v1: 0xc34d34d3, v2: 0x30d34c34}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0x9e3779b9}, out: {v0: 0x0d30d30c, v1: 0xc34c34d3, v2: 0x30d30c34}}
  - {in: {v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x3c803c80, v7: 0x3c803c80, v8: 0x3c803c80, v9: 0x3c803c80, v10: 0x3c803c80, v11: 0x3c803c80, v12: 0x243f6a88}, out: {v0: 0x4d30d30c, v1: 0xc30d30c3, v2: 0x30c30d34}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0x243f6a88}, out: {v0: 0x0c30d30c, v1: 0xc30c30c3, v2: 0x30c30c30}}
  - {in: {v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x3c803c80, v7: 0x3c803c80, v8: 0x3c803c80, v9: 0x3c803c80, v10: 0x3c803c80, v11: 0x3c803c80, v12: 0x6a09e667}, out: {v0: 0x4d34d30d, v1: 0xd34c30c3, v2: 0x30c34d30}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0x6a09e667}, out: {v0: 0x0c34d30d, v1: 0xd30c30c3, v2: 0x30c30c30}}
  - {in: {v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x3c803c80, v7: 0x3c803c80, v8: 0x3c803c80, v9: 0x3c803c80, v10: 0x3c803c80, v11: 0x3c803c80, v12: 0xd1b54a32}, out: {v0: 0x0c34d34c, v1: 0xc30d34c3, v2: 0x34c30d30}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0xd1b54a32}, out: {v0: 0x0c30c34c, v1: 0xc30c30c3, v2: 0x34c30c30}}
  - {in: {v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x3c803c80, v7: 0x3c803c80, v8: 0x3c803c80, v9: 0x3c803c80, v10: 0x3c803c80, v11: 0x3c803c80, v12: 0xffffffff}, out: {v0: 0x4d34d34d, v1: 0xd34d34d3, v2: 0x34d34d34}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0xffffffff}, out: {v0: 0x4d34d34d, v1: 0xd34d34d3, v2: 0x34d34d34}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xcc01be01, v11: 0x48013a01, v12: 0x9e3779b9, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201}
  cases:
  - {in: {v13: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: zero stands for 2^-127}
  - {in: {v13: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a subnormal}
  - {in: {v13: 0x3fffffff}, out: {v0: 0x3ec1f504, v1: 0x2036a1a3, v2: 0x60af2e7d}, note: the mantissa is ignored}
  - {in: {v13: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000}, note: the largest}
  - {in: {v13: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: Inf stands for NaN}
  - {in: {v13: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0xcc01be01, v11: 0x48013a01, v12: 0x9e3779b9, v13: 0xc0333333, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], s8, v13
  code: 00 00 d6 d6 04 11 34 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, s8: 0x9e3779b9, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], -4.0, v13
  code: 00 00 d6 d6 04 ef 35 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], 0x9e3779b9, v13
  code: 00 00 d6 d6 04 ff 35 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, s8
  code: 00 00 d6 d6 04 19 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v12: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, -4.0
  code: 00 00 d6 d6 04 19 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v12: 0x9e3779b9}, out: {v0: 0x36a1a301, v1: 0xa02e8921, v2: 0x403d2660}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, 0xc0333333
  code: 00 00 d6 d6 04 19 fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v12: 0x9e3779b9}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x32013201, v5: 0x32013201, v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x32013201, v5: 0x32013201, v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x32013201, v5: 0x32013201, v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x32013201, v5: 0x32013201, v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082}}
  - {in: {v4: 0x32013201, v5: 0x32013201, v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x32013201, v5: 0x32013201, v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x32013201, v5: 0x32013201, v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201, v10: 0xcc01be01, v11: 0x48013a01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x32013201, v5: 0x32013201, v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xcc01be01, v11: 0x00003a01, v12: 0x9e3779b9, v13: 0x80333333, v2: 0xffffffff, v4: 0x44013401, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201}
  sweep: {register: v11, bits: 16, shift: 16, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x3c67dc41, 0x992769cf, 0xf4c14ed4, 0xe870361b, 0x6a71f531, 0x63f85ff5, 0xfcd2529a, 0xb44b39ad, 0x05721955, 0xc0bdc576, 0xc3f63fdd, 0xd6f37e99, 0xdd8f3ee3, 0x44c5936a, 0x61b8c024, 0x2493bd76]
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0xcc01be01, v11: 0x48013a01, v12: 0x243f6a88, v13: 0x80333333, v2: 0x12345678, v4: 0x44010001, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x56f1dbb6, 0x190a9465, 0xa8c00c79, 0x97b6ee90, 0x3887f902, 0xf90fdf17, 0xc4b591c6, 0xb5782ba1, 0x0bbf330e, 0x1fc0d935, 0x7aa503cc, 0x1d92b8f0, 0x61f8ab33, 0x80511a20, 0x20448ec5, 0x39e692cc]
- asm: v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d6 d6 04 19 36 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xcc01be01, v11: 0x48013a01, v12: 0x6a09e667, v13: 0x80333333, v2: 0x80808080, v4: 0x44010001, v5: 0xc0015201, v6: 0x3c01ce01, v7: 0xb8014a01, v8: 0x0001c601, v9: 0x50014201}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xedd49cc2, 0xeda0344f, 0x0433dda8, 0x659aec86, 0x8120f9c0, 0x17ee4be9, 0x4e96748b, 0x6a6f4420, 0x7a0ce621, 0xf111dc71, 0x7aa503cc, 0x1d92b8f0, 0x61f8ab33, 0x80511a20, 0x20448ec5, 0x39e692cc]
