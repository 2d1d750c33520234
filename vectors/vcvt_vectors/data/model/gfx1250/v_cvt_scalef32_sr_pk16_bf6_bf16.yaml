# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:8f8def239f7e768f53d005a3ed49c2589f3e00b371c88e85b1c3802435c2a966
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
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x3b003aff, v6: 0x3d003cff, v7: 0x3d7f3d01, v8: 0x3d813d80, v9: 0x3e603e5f, v10: 0x3f8f3e61, v11: 0x3f913f90}, out: {v0: 0x01000000, v1: 0x30410410, v2: 0x30d34310}}
  - {in: {v4: 0x3fb03faf, v5: 0x3fff3fb1, v6: 0x40014000, v7: 0x41e041df, v8: 0x41ef41e1, v9: 0x41f141f0, v10: 0x7f807f7f, v11: 0x7fc17f81}, out: {v0: 0x1040e38d, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0xbb00baff, v6: 0xbd00bcff, v7: 0xbd7fbd01, v8: 0xbd81bd80, v9: 0xbe60be5f, v10: 0xbf8fbe61, v11: 0xbf91bf90}, out: {v0: 0x21820820, v1: 0x38618618, v2: 0xb2db6392}}
  - {in: {v4: 0xbfb0bfaf, v5: 0xbfffbfb1, v6: 0xc001c000, v7: 0xc1e0c1df, v8: 0xc1efc1e1, v9: 0xc1f1c1f0, v10: 0xff80ff7f, v11: 0xffc1ff81}, out: {v0: 0x30c2ebad, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x3b003aff, v6: 0x3d003cff, v7: 0x3d7f3d01, v8: 0x3d813d80, v9: 0x3e603e5f, v10: 0x3f8f3e61, v11: 0x3f913f90}, out: {v0: 0x01000000, v1: 0x30410410, v2: 0x30d34310}}
  - {in: {v4: 0x3fb03faf, v5: 0x3fff3fb1, v6: 0x40014000, v7: 0x41e041df, v8: 0x41ef41e1, v9: 0x41f141f0, v10: 0x7f807f7f, v11: 0x7fc17f81}, out: {v0: 0x1040e38d, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0xbb00baff, v6: 0xbd00bcff, v7: 0xbd7fbd01, v8: 0xbd81bd80, v9: 0xbe60be5f, v10: 0xbf8fbe61, v11: 0xbf91bf90}, out: {v0: 0x21820820, v1: 0x38618618, v2: 0xb2db6392}}
  - {in: {v4: 0xbfb0bfaf, v5: 0xbfffbfb1, v6: 0xc001c000, v7: 0xc1e0c1df, v8: 0xc1efc1e1, v9: 0xc1f1c1f0, v10: 0xff80ff7f, v11: 0xffc1ff81}, out: {v0: 0x30c2ebad, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000001}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 0}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000002}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 1}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000004}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 2}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000008}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 3}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000010}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30d30c30}, note: bit 4}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000020}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30d30d30}, note: bit 5}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000040}, out: {v0: 0x0c30c30c, v1: 0xd30c30c3, v2: 0x30d30d30}, note: bit 6}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000080}, out: {v0: 0x0c30c30c, v1: 0xd30d30c3, v2: 0x30d30d30}, note: bit 7}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000100}, out: {v0: 0x0c30c30c, v1: 0xd30d30d3, v2: 0x30d30d30}, note: bit 8}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000200}, out: {v0: 0x0d30c30c, v1: 0xd30d30d3, v2: 0x30c30d30}, note: bit 9}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000400}, out: {v0: 0x0d30d30c, v1: 0xd30d30d3, v2: 0x30c30c30}, note: bit 10}
  - {in: {v4: 0x3f9e3f9e, v5: 0x3f9e3f9e, v6: 0x3f9e3f9e, v7: 0x3f9e3f9e, v8: 0x3f9e3f9e, v9: 0x3f9e3f9e, v10: 0x3f9e3f9e, v11: 0x3f9e3f9e, v12: 0x00000800}, out: {v0: 0x0d30d30c, v1: 0xc30d30d3, v2: 0x30c30c30}, note: bit 11}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00000800}, out: {v0: 0x0d30d30d, v1: 0xc30d30d3, v2: 0x30c30c30}, note: bit 11}
  - {in: {v4: 0x3f9d3f9d, v5: 0x3f9d3f9d, v6: 0x3f9d3f9d, v7: 0x3f9d3f9d, v8: 0x3f9d3f9d, v9: 0x3f9d3f9d, v10: 0x3f9d3f9d, v11: 0x3f9d3f9d, v12: 0x00001000}, out: {v0: 0x0d30d30c, v1: 0xc30c30d3, v2: 0x30c30c30}, note: bit 12}
  - {in: {v4: 0x3f9e3f9e, v5: 0x3f9e3f9e, v6: 0x3f9e3f9e, v7: 0x3f9e3f9e, v8: 0x3f9e3f9e, v9: 0x3f9e3f9e, v10: 0x3f9e3f9e, v11: 0x3f9e3f9e, v12: 0x00001000}, out: {v0: 0x0d30d30d, v1: 0xc30c30d3, v2: 0x30c30c30}, note: bit 12}
  - {in: {v4: 0x3f9b3f9b, v5: 0x3f9b3f9b, v6: 0x3f9b3f9b, v7: 0x3f9b3f9b, v8: 0x3f9b3f9b, v9: 0x3f9b3f9b, v10: 0x3f9b3f9b, v11: 0x3f9b3f9b, v12: 0x00002000}, out: {v0: 0x0d30d30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 13}
  - {in: {v4: 0x3f9c3f9c, v5: 0x3f9c3f9c, v6: 0x3f9c3f9c, v7: 0x3f9c3f9c, v8: 0x3f9c3f9c, v9: 0x3f9c3f9c, v10: 0x3f9c3f9c, v11: 0x3f9c3f9c, v12: 0x00002000}, out: {v0: 0x0d30d30d, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 13}
  - {in: {v4: 0x3f973f97, v5: 0x3f973f97, v6: 0x3f973f97, v7: 0x3f973f97, v8: 0x3f973f97, v9: 0x3f973f97, v10: 0x3f973f97, v11: 0x3f973f97, v12: 0x00004000}, out: {v0: 0x0c30d30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 14}
  - {in: {v4: 0x3f983f98, v5: 0x3f983f98, v6: 0x3f983f98, v7: 0x3f983f98, v8: 0x3f983f98, v9: 0x3f983f98, v10: 0x3f983f98, v11: 0x3f983f98, v12: 0x00004000}, out: {v0: 0x0c30d30d, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 14}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00008000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 15}
  - {in: {v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x3f903f90, v7: 0x3f903f90, v8: 0x3f903f90, v9: 0x3f903f90, v10: 0x3f903f90, v11: 0x3f903f90, v12: 0x00008000}, out: {v0: 0x0c30c30d, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 15}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00010000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 16}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00020000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 17}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00040000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 18}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00080000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 19}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00100000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x34c30c30}, note: bit 20}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00200000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x34c34c30}, note: bit 21}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00400000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x34c34c34}, note: bit 22}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x00800000}, out: {v0: 0x0c30c30c, v1: 0xc34c30c3, v2: 0x34c34c34}, note: bit 23}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x01000000}, out: {v0: 0x0c30c30c, v1: 0xc34c34c3, v2: 0x34c34c34}, note: bit 24}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x02000000}, out: {v0: 0x4c30c30c, v1: 0xc34c34c3, v2: 0x30c34c34}, note: bit 25}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x04000000}, out: {v0: 0x4c34c30c, v1: 0xc34c34c3, v2: 0x30c30c34}, note: bit 26}
  - {in: {v4: 0x3f9e3f9e, v5: 0x3f9e3f9e, v6: 0x3f9e3f9e, v7: 0x3f9e3f9e, v8: 0x3f9e3f9e, v9: 0x3f9e3f9e, v10: 0x3f9e3f9e, v11: 0x3f9e3f9e, v12: 0x08000000}, out: {v0: 0x4c34c30c, v1: 0xc34c34c3, v2: 0x30c30c30}, note: bit 27}
  - {in: {v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x3f9f3f9f, v7: 0x3f9f3f9f, v8: 0x3f9f3f9f, v9: 0x3f9f3f9f, v10: 0x3f9f3f9f, v11: 0x3f9f3f9f, v12: 0x08000000}, out: {v0: 0x4c34c34c, v1: 0xc34c34c3, v2: 0x30c30c30}, note: bit 27}
  - {in: {v4: 0x3f9d3f9d, v5: 0x3f9d3f9d, v6: 0x3f9d3f9d, v7: 0x3f9d3f9d, v8: 0x3f9d3f9d, v9: 0x3f9d3f9d, v10: 0x3f9d3f9d, v11: 0x3f9d3f9d, v12: 0x10000000}, out: {v0: 0x4c34c30c, v1: 0xc30c34c3, v2: 0x30c30c30}, note: bit 28}
  - {in: {v4: 0x3f9e3f9e, v5: 0x3f9e3f9e, v6: 0x3f9e3f9e, v7: 0x3f9e3f9e, v8: 0x3f9e3f9e, v9: 0x3f9e3f9e, v10: 0x3f9e3f9e, v11: 0x3f9e3f9e, v12: 0x10000000}, out: {v0: 0x4c34c34c, v1: 0xc30c34c3, v2: 0x30c30c30}, note: bit 28}
  - {in: {v4: 0x3f9b3f9b, v5: 0x3f9b3f9b, v6: 0x3f9b3f9b, v7: 0x3f9b3f9b, v8: 0x3f9b3f9b, v9: 0x3f9b3f9b, v10: 0x3f9b3f9b, v11: 0x3f9b3f9b, v12: 0x20000000}, out: {v0: 0x4c34c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 29}
  - {in: {v4: 0x3f9c3f9c, v5: 0x3f9c3f9c, v6: 0x3f9c3f9c, v7: 0x3f9c3f9c, v8: 0x3f9c3f9c, v9: 0x3f9c3f9c, v10: 0x3f9c3f9c, v11: 0x3f9c3f9c, v12: 0x20000000}, out: {v0: 0x4c34c34c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 29}
  - {in: {v4: 0x3f973f97, v5: 0x3f973f97, v6: 0x3f973f97, v7: 0x3f973f97, v8: 0x3f973f97, v9: 0x3f973f97, v10: 0x3f973f97, v11: 0x3f973f97, v12: 0x40000000}, out: {v0: 0x0c34c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 30}
  - {in: {v4: 0x3f983f98, v5: 0x3f983f98, v6: 0x3f983f98, v7: 0x3f983f98, v8: 0x3f983f98, v9: 0x3f983f98, v10: 0x3f983f98, v11: 0x3f983f98, v12: 0x40000000}, out: {v0: 0x0c34c34c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 30}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x80000000}, out: {v0: 0x0c30c30c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 31}
  - {in: {v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x3f903f90, v7: 0x3f903f90, v8: 0x3f903f90, v9: 0x3f903f90, v10: 0x3f903f90, v11: 0x3f903f90, v12: 0x80000000}, out: {v0: 0x0c30c34c, v1: 0xc30c30c3, v2: 0x30c30c30}, note: bit 31}
  - {in: {v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x3f903f90, v7: 0x3f903f90, v8: 0x3f903f90, v9: 0x3f903f90, v10: 0x3f903f90, v11: 0x3f903f90, v12: 0x9e3779b9}, out: {v0: 0x0d30d34c, v1: 0xc34d34d3, v2: 0x30d34c34}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0x9e3779b9}, out: {v0: 0x0d30d30c, v1: 0xc34c34d3, v2: 0x30d30c34}}
  - {in: {v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x3f903f90, v7: 0x3f903f90, v8: 0x3f903f90, v9: 0x3f903f90, v10: 0x3f903f90, v11: 0x3f903f90, v12: 0x243f6a88}, out: {v0: 0x4d30d30c, v1: 0xc30d30c3, v2: 0x30c30d34}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0x243f6a88}, out: {v0: 0x0c30d30c, v1: 0xc30c30c3, v2: 0x30c30c30}}
  - {in: {v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x3f903f90, v7: 0x3f903f90, v8: 0x3f903f90, v9: 0x3f903f90, v10: 0x3f903f90, v11: 0x3f903f90, v12: 0x6a09e667}, out: {v0: 0x4d34d30d, v1: 0xd34c30c3, v2: 0x30c34d30}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0x6a09e667}, out: {v0: 0x0c34d30d, v1: 0xd30c30c3, v2: 0x30c30c30}}
  - {in: {v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x3f903f90, v7: 0x3f903f90, v8: 0x3f903f90, v9: 0x3f903f90, v10: 0x3f903f90, v11: 0x3f903f90, v12: 0xd1b54a32}, out: {v0: 0x0c34d34c, v1: 0xc30d34c3, v2: 0x34c30d30}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0xd1b54a32}, out: {v0: 0x0c30c34c, v1: 0xc30c30c3, v2: 0x34c30c30}}
  - {in: {v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x3f903f90, v7: 0x3f903f90, v8: 0x3f903f90, v9: 0x3f903f90, v10: 0x3f903f90, v11: 0x3f903f90, v12: 0xffffffff}, out: {v0: 0x4d34d34d, v1: 0xd34d34d3, v2: 0x34d34d34}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0xffffffff}, out: {v0: 0x4d34d34d, v1: 0xd34d34d3, v2: 0x34d34d34}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x9e3779b9, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  cases:
  - {in: {v13: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf07ffdf7, v2: 0x7dffff7d}, note: zero stands for 2^-127}
  - {in: {v13: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf07ffdf7, v2: 0x7dffff7d}, note: so does a subnormal}
  - {in: {v13: 0x3fffffff}, out: {v0: 0x3ec1f504, v1: 0x2036a1a3, v2: 0x60af2e7d}, note: the mantissa is ignored}
  - {in: {v13: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000}, note: the largest}
  - {in: {v13: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: Inf stands for NaN}
  - {in: {v13: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x9e3779b9, v13: 0xc0333333, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], s8, v13
  code: 00 00 d8 d6 04 11 34 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, s8: 0x9e3779b9, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], -4.0, v13
  code: 00 00 d8 d6 04 ef 35 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], 0x9e3779b9, v13
  code: 00 00 d8 d6 04 ff 35 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, s8
  code: 00 00 d8 d6 04 19 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, -4.0
  code: 00 00 d8 d6 04 19 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x9e3779b9}, out: {v0: 0x36a1a301, v1: 0xa02e8921, v2: 0x403d2660}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, 0xc0333333
  code: 00 00 d8 d6 04 19 fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x9e3779b9}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041, v10: 0xc181bfc1, v11: 0x41013f41, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba}}
  - {in: {v4: 0x3e413e41, v5: 0x3e413e41, v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc181bfc1, v11: 0x00003f41, v12: 0x9e3779b9, v13: 0x80333333, v2: 0xffffffff, v4: 0x40813e81, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  sweep: {register: v11, bits: 16, shift: 16, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x13bf7936, 0x019d2c64, 0x26f17eb2, 0xc33ad87a, 0x6d65e6e8, 0x0cdebafb, 0x5cd31cd6, 0xe763a536, 0x4283bfbe, 0x9ae3fe80, 0x24b7da5a, 0x314270ba, 0xc931ee76, 0x73510e46, 0x5295e054, 0x1bc5f9f5]
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x243f6a88, v13: 0x80333333, v2: 0x12345678, v4: 0x40810001, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xc3a94699, 0x1baa743f, 0xfc9cb50c, 0x600eb987, 0xce269180, 0xa155ccad, 0x8569098c, 0x0537b08e, 0x6edb94e9, 0x5cc5e317, 0xf77cb857, 0xb376707f, 0x10baeb06, 0x7a335cfb, 0x6f31beee, 0x2a51e10d]
- asm: v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d8 d6 04 19 36 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xc181bfc1, v11: 0x41013f41, v12: 0x6a09e667, v13: 0x80333333, v2: 0x80808080, v4: 0x40810001, v5: 0xc0014241, v6: 0x3f81c1c1, v7: 0xbf014141, v8: 0x0001c0c1, v9: 0x42014041}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x996b4536, 0x076f4dfd, 0xc997a87e, 0x779fd33f, 0xd43997b3, 0x97303494, 0x5b178f20, 0xcb3e9e92, 0x3973774c, 0x0f66dc8f, 0x20586543, 0x71163afe, 0x27a14073, 0xb9c5057d, 0x75be1b4b, 0x1c93b757]
