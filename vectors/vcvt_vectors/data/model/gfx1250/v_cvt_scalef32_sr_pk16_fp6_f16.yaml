# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:7afcbe1bbf47d5d9967064df5eeba8ecbe216bea3c6e1bf4604545d231b96445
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
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x140013ff, v6: 0x2c002bff, v7: 0x2fff2c01, v8: 0x30013000, v9: 0x3b803b7f, v10: 0x3c3f3b81, v11: 0x3c413c40}, out: {v0: 0x01000000, v1: 0x70410410, v2: 0x20924720}}
  - {in: {v4: 0x3cc03cbf, v5: 0x3fff3cc1, v6: 0x40014000, v7: 0x4780477f, v8: 0x47bf4781, v9: 0x47c147c0, v10: 0x7c007bff, v11: 0x7e097c01}, out: {v0: 0x1040a289, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0x940093ff, v6: 0xac00abff, v7: 0xafffac01, v8: 0xb001b000, v9: 0xbb80bb7f, v10: 0xbc3fbb81, v11: 0xbc41bc40}, out: {v0: 0x21820820, v1: 0x78618618, v2: 0xa29a67a2}}
  - {in: {v4: 0xbcc0bcbf, v5: 0xbfffbcc1, v6: 0xc001c000, v7: 0xc780c77f, v8: 0xc7bfc781, v9: 0xc7c1c7c0, v10: 0xfc00fbff, v11: 0xfe09fc01}, out: {v0: 0x30c2aaa9, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x140013ff, v6: 0x2c002bff, v7: 0x2fff2c01, v8: 0x30013000, v9: 0x3b803b7f, v10: 0x3c3f3b81, v11: 0x3c413c40}, out: {v0: 0x01000000, v1: 0x70410410, v2: 0x20924720}}
  - {in: {v4: 0x3cc03cbf, v5: 0x3fff3cc1, v6: 0x40014000, v7: 0x4780477f, v8: 0x47bf4781, v9: 0x47c147c0, v10: 0x7c007bff, v11: 0x7e097c01}, out: {v0: 0x1040a289, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0x940093ff, v6: 0xac00abff, v7: 0xafffac01, v8: 0xb001b000, v9: 0xbb80bb7f, v10: 0xbc3fbb81, v11: 0xbc41bc40}, out: {v0: 0x21820820, v1: 0x78618618, v2: 0xa29a67a2}}
  - {in: {v4: 0xbcc0bcbf, v5: 0xbfffbcc1, v6: 0xc001c000, v7: 0xc780c77f, v8: 0xc7bfc781, v9: 0xc7c1c7c0, v10: 0xfc00fbff, v11: 0xfe09fc01}, out: {v0: 0x30c2aaa9, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000001}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 0}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000002}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 1}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000004}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20920820}, note: bit 2}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000008}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20920920}, note: bit 3}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000010}, out: {v0: 0x08208208, v1: 0x92082082, v2: 0x20920920}, note: bit 4}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000020}, out: {v0: 0x08208208, v1: 0x92092082, v2: 0x20920920}, note: bit 5}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000040}, out: {v0: 0x08208208, v1: 0x92092092, v2: 0x20920920}, note: bit 6}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000080}, out: {v0: 0x09208208, v1: 0x92092092, v2: 0x20920920}, note: bit 7}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000100}, out: {v0: 0x09209208, v1: 0x92092092, v2: 0x20920920}, note: bit 8}
  - {in: {v4: 0x3c7e3c7e, v5: 0x3c7e3c7e, v6: 0x3c7e3c7e, v7: 0x3c7e3c7e, v8: 0x3c7e3c7e, v9: 0x3c7e3c7e, v10: 0x3c7e3c7e, v11: 0x3c7e3c7e, v12: 0x00000200}, out: {v0: 0x09209208, v1: 0x92092092, v2: 0x20820920}, note: bit 9}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00000200}, out: {v0: 0x09209209, v1: 0x92092092, v2: 0x20820920}, note: bit 9}
  - {in: {v4: 0x3c7d3c7d, v5: 0x3c7d3c7d, v6: 0x3c7d3c7d, v7: 0x3c7d3c7d, v8: 0x3c7d3c7d, v9: 0x3c7d3c7d, v10: 0x3c7d3c7d, v11: 0x3c7d3c7d, v12: 0x00000400}, out: {v0: 0x09209208, v1: 0x92092092, v2: 0x20820820}, note: bit 10}
  - {in: {v4: 0x3c7e3c7e, v5: 0x3c7e3c7e, v6: 0x3c7e3c7e, v7: 0x3c7e3c7e, v8: 0x3c7e3c7e, v9: 0x3c7e3c7e, v10: 0x3c7e3c7e, v11: 0x3c7e3c7e, v12: 0x00000400}, out: {v0: 0x09209209, v1: 0x92092092, v2: 0x20820820}, note: bit 10}
  - {in: {v4: 0x3c7b3c7b, v5: 0x3c7b3c7b, v6: 0x3c7b3c7b, v7: 0x3c7b3c7b, v8: 0x3c7b3c7b, v9: 0x3c7b3c7b, v10: 0x3c7b3c7b, v11: 0x3c7b3c7b, v12: 0x00000800}, out: {v0: 0x09209208, v1: 0x82092092, v2: 0x20820820}, note: bit 11}
  - {in: {v4: 0x3c7c3c7c, v5: 0x3c7c3c7c, v6: 0x3c7c3c7c, v7: 0x3c7c3c7c, v8: 0x3c7c3c7c, v9: 0x3c7c3c7c, v10: 0x3c7c3c7c, v11: 0x3c7c3c7c, v12: 0x00000800}, out: {v0: 0x09209209, v1: 0x82092092, v2: 0x20820820}, note: bit 11}
  - {in: {v4: 0x3c773c77, v5: 0x3c773c77, v6: 0x3c773c77, v7: 0x3c773c77, v8: 0x3c773c77, v9: 0x3c773c77, v10: 0x3c773c77, v11: 0x3c773c77, v12: 0x00001000}, out: {v0: 0x09209208, v1: 0x82082092, v2: 0x20820820}, note: bit 12}
  - {in: {v4: 0x3c783c78, v5: 0x3c783c78, v6: 0x3c783c78, v7: 0x3c783c78, v8: 0x3c783c78, v9: 0x3c783c78, v10: 0x3c783c78, v11: 0x3c783c78, v12: 0x00001000}, out: {v0: 0x09209209, v1: 0x82082092, v2: 0x20820820}, note: bit 12}
  - {in: {v4: 0x3c6f3c6f, v5: 0x3c6f3c6f, v6: 0x3c6f3c6f, v7: 0x3c6f3c6f, v8: 0x3c6f3c6f, v9: 0x3c6f3c6f, v10: 0x3c6f3c6f, v11: 0x3c6f3c6f, v12: 0x00002000}, out: {v0: 0x09209208, v1: 0x82082082, v2: 0x20820820}, note: bit 13}
  - {in: {v4: 0x3c703c70, v5: 0x3c703c70, v6: 0x3c703c70, v7: 0x3c703c70, v8: 0x3c703c70, v9: 0x3c703c70, v10: 0x3c703c70, v11: 0x3c703c70, v12: 0x00002000}, out: {v0: 0x09209209, v1: 0x82082082, v2: 0x20820820}, note: bit 13}
  - {in: {v4: 0x3c5f3c5f, v5: 0x3c5f3c5f, v6: 0x3c5f3c5f, v7: 0x3c5f3c5f, v8: 0x3c5f3c5f, v9: 0x3c5f3c5f, v10: 0x3c5f3c5f, v11: 0x3c5f3c5f, v12: 0x00004000}, out: {v0: 0x08209208, v1: 0x82082082, v2: 0x20820820}, note: bit 14}
  - {in: {v4: 0x3c603c60, v5: 0x3c603c60, v6: 0x3c603c60, v7: 0x3c603c60, v8: 0x3c603c60, v9: 0x3c603c60, v10: 0x3c603c60, v11: 0x3c603c60, v12: 0x00004000}, out: {v0: 0x08209209, v1: 0x82082082, v2: 0x20820820}, note: bit 14}
  - {in: {v4: 0x3c3f3c3f, v5: 0x3c3f3c3f, v6: 0x3c3f3c3f, v7: 0x3c3f3c3f, v8: 0x3c3f3c3f, v9: 0x3c3f3c3f, v10: 0x3c3f3c3f, v11: 0x3c3f3c3f, v12: 0x00008000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 15}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0x00008000}, out: {v0: 0x08208209, v1: 0x82082082, v2: 0x20820820}, note: bit 15}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00010000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 16}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00020000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 17}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00040000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x24820820}, note: bit 18}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00080000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x24824820}, note: bit 19}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00100000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x24824824}, note: bit 20}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00200000}, out: {v0: 0x08208208, v1: 0x82482082, v2: 0x24824824}, note: bit 21}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00400000}, out: {v0: 0x08208208, v1: 0x82482482, v2: 0x24824824}, note: bit 22}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x00800000}, out: {v0: 0x48208208, v1: 0x82482482, v2: 0x24824824}, note: bit 23}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x01000000}, out: {v0: 0x48248208, v1: 0x82482482, v2: 0x24824824}, note: bit 24}
  - {in: {v4: 0x3c7e3c7e, v5: 0x3c7e3c7e, v6: 0x3c7e3c7e, v7: 0x3c7e3c7e, v8: 0x3c7e3c7e, v9: 0x3c7e3c7e, v10: 0x3c7e3c7e, v11: 0x3c7e3c7e, v12: 0x02000000}, out: {v0: 0x48248208, v1: 0x82482482, v2: 0x20824824}, note: bit 25}
  - {in: {v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x3c7f3c7f, v7: 0x3c7f3c7f, v8: 0x3c7f3c7f, v9: 0x3c7f3c7f, v10: 0x3c7f3c7f, v11: 0x3c7f3c7f, v12: 0x02000000}, out: {v0: 0x48248248, v1: 0x82482482, v2: 0x20824824}, note: bit 25}
  - {in: {v4: 0x3c7d3c7d, v5: 0x3c7d3c7d, v6: 0x3c7d3c7d, v7: 0x3c7d3c7d, v8: 0x3c7d3c7d, v9: 0x3c7d3c7d, v10: 0x3c7d3c7d, v11: 0x3c7d3c7d, v12: 0x04000000}, out: {v0: 0x48248208, v1: 0x82482482, v2: 0x20820824}, note: bit 26}
  - {in: {v4: 0x3c7e3c7e, v5: 0x3c7e3c7e, v6: 0x3c7e3c7e, v7: 0x3c7e3c7e, v8: 0x3c7e3c7e, v9: 0x3c7e3c7e, v10: 0x3c7e3c7e, v11: 0x3c7e3c7e, v12: 0x04000000}, out: {v0: 0x48248248, v1: 0x82482482, v2: 0x20820824}, note: bit 26}
  - {in: {v4: 0x3c7b3c7b, v5: 0x3c7b3c7b, v6: 0x3c7b3c7b, v7: 0x3c7b3c7b, v8: 0x3c7b3c7b, v9: 0x3c7b3c7b, v10: 0x3c7b3c7b, v11: 0x3c7b3c7b, v12: 0x08000000}, out: {v0: 0x48248208, v1: 0x82482482, v2: 0x20820820}, note: bit 27}
  - {in: {v4: 0x3c7c3c7c, v5: 0x3c7c3c7c, v6: 0x3c7c3c7c, v7: 0x3c7c3c7c, v8: 0x3c7c3c7c, v9: 0x3c7c3c7c, v10: 0x3c7c3c7c, v11: 0x3c7c3c7c, v12: 0x08000000}, out: {v0: 0x48248248, v1: 0x82482482, v2: 0x20820820}, note: bit 27}
  - {in: {v4: 0x3c773c77, v5: 0x3c773c77, v6: 0x3c773c77, v7: 0x3c773c77, v8: 0x3c773c77, v9: 0x3c773c77, v10: 0x3c773c77, v11: 0x3c773c77, v12: 0x10000000}, out: {v0: 0x48248208, v1: 0x82082482, v2: 0x20820820}, note: bit 28}
  - {in: {v4: 0x3c783c78, v5: 0x3c783c78, v6: 0x3c783c78, v7: 0x3c783c78, v8: 0x3c783c78, v9: 0x3c783c78, v10: 0x3c783c78, v11: 0x3c783c78, v12: 0x10000000}, out: {v0: 0x48248248, v1: 0x82082482, v2: 0x20820820}, note: bit 28}
  - {in: {v4: 0x3c6f3c6f, v5: 0x3c6f3c6f, v6: 0x3c6f3c6f, v7: 0x3c6f3c6f, v8: 0x3c6f3c6f, v9: 0x3c6f3c6f, v10: 0x3c6f3c6f, v11: 0x3c6f3c6f, v12: 0x20000000}, out: {v0: 0x48248208, v1: 0x82082082, v2: 0x20820820}, note: bit 29}
  - {in: {v4: 0x3c703c70, v5: 0x3c703c70, v6: 0x3c703c70, v7: 0x3c703c70, v8: 0x3c703c70, v9: 0x3c703c70, v10: 0x3c703c70, v11: 0x3c703c70, v12: 0x20000000}, out: {v0: 0x48248248, v1: 0x82082082, v2: 0x20820820}, note: bit 29}
  - {in: {v4: 0x3c5f3c5f, v5: 0x3c5f3c5f, v6: 0x3c5f3c5f, v7: 0x3c5f3c5f, v8: 0x3c5f3c5f, v9: 0x3c5f3c5f, v10: 0x3c5f3c5f, v11: 0x3c5f3c5f, v12: 0x40000000}, out: {v0: 0x08248208, v1: 0x82082082, v2: 0x20820820}, note: bit 30}
  - {in: {v4: 0x3c603c60, v5: 0x3c603c60, v6: 0x3c603c60, v7: 0x3c603c60, v8: 0x3c603c60, v9: 0x3c603c60, v10: 0x3c603c60, v11: 0x3c603c60, v12: 0x40000000}, out: {v0: 0x08248248, v1: 0x82082082, v2: 0x20820820}, note: bit 30}
  - {in: {v4: 0x3c3f3c3f, v5: 0x3c3f3c3f, v6: 0x3c3f3c3f, v7: 0x3c3f3c3f, v8: 0x3c3f3c3f, v9: 0x3c3f3c3f, v10: 0x3c3f3c3f, v11: 0x3c3f3c3f, v12: 0x80000000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 31}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0x80000000}, out: {v0: 0x08208248, v1: 0x82082082, v2: 0x20820820}, note: bit 31}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0x9e3779b9}, out: {v0: 0x09209248, v1: 0x82492492, v2: 0x20924824}}
  - {in: {v4: 0x3c203c20, v5: 0x3c203c20, v6: 0x3c203c20, v7: 0x3c203c20, v8: 0x3c203c20, v9: 0x3c203c20, v10: 0x3c203c20, v11: 0x3c203c20, v12: 0x9e3779b9}, out: {v0: 0x09209208, v1: 0x82482492, v2: 0x20920824}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0x243f6a88}, out: {v0: 0x49209208, v1: 0x82092082, v2: 0x20820924}}
  - {in: {v4: 0x3c203c20, v5: 0x3c203c20, v6: 0x3c203c20, v7: 0x3c203c20, v8: 0x3c203c20, v9: 0x3c203c20, v10: 0x3c203c20, v11: 0x3c203c20, v12: 0x243f6a88}, out: {v0: 0x08209208, v1: 0x82082082, v2: 0x20820820}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0x6a09e667}, out: {v0: 0x49249209, v1: 0x92482082, v2: 0x20824920}}
  - {in: {v4: 0x3c203c20, v5: 0x3c203c20, v6: 0x3c203c20, v7: 0x3c203c20, v8: 0x3c203c20, v9: 0x3c203c20, v10: 0x3c203c20, v11: 0x3c203c20, v12: 0x6a09e667}, out: {v0: 0x08249209, v1: 0x92082082, v2: 0x20820820}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0xd1b54a32}, out: {v0: 0x08249248, v1: 0x82092482, v2: 0x24820920}}
  - {in: {v4: 0x3c203c20, v5: 0x3c203c20, v6: 0x3c203c20, v7: 0x3c203c20, v8: 0x3c203c20, v9: 0x3c203c20, v10: 0x3c203c20, v11: 0x3c203c20, v12: 0xd1b54a32}, out: {v0: 0x08208248, v1: 0x82082082, v2: 0x24820820}}
  - {in: {v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x3c403c40, v7: 0x3c403c40, v8: 0x3c403c40, v9: 0x3c403c40, v10: 0x3c403c40, v11: 0x3c403c40, v12: 0xffffffff}, out: {v0: 0x49249249, v1: 0x92492492, v2: 0x24924924}}
  - {in: {v4: 0x3c203c20, v5: 0x3c203c20, v6: 0x3c203c20, v7: 0x3c203c20, v8: 0x3c203c20, v9: 0x3c203c20, v10: 0x3c203c20, v11: 0x3c203c20, v12: 0xffffffff}, out: {v0: 0x49249249, v1: 0x92492492, v2: 0x24924924}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc801c101, v11: 0x46013e01, v12: 0x9e3779b9, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  cases:
  - {in: {v13: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: zero stands for 2^-127}
  - {in: {v13: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a subnormal}
  - {in: {v13: 0x3fffffff}, out: {v0: 0x3fd1f604, v1: 0x603aa1e4, v2: 0x70cff27d}, note: the mantissa is ignored}
  - {in: {v13: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000}, note: the largest}
  - {in: {v13: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: Inf stands for NaN}
  - {in: {v13: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0xc801c101, v11: 0x46013e01, v12: 0x9e3779b9, v13: 0xc0333333, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], s8, v13
  code: 00 00 d5 d6 04 11 34 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, s8: 0x9e3779b9, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], -4.0, v13
  code: 00 00 d5 d6 04 ef 35 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], 0x9e3779b9, v13
  code: 00 00 d5 d6 04 ff 35 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, s8
  code: 00 00 d5 d6 04 19 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, -4.0
  code: 00 00 d5 d6 04 19 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0x9e3779b9}, out: {v0: 0x32996201, v1: 0x702a88e1, v2: 0x303c2550}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, 0xc0333333
  code: 00 00 d5 d6 04 19 fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0x9e3779b9}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v13: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc801c101, v11: 0x00003e01, v12: 0x9e3779b9, v13: 0x80333333, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  sweep: {register: v11, bits: 16, shift: 16, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x3c67dc41, 0x992769cf, 0xf4c14ed4, 0xe870361b, 0x6a71f531, 0x63f85ff5, 0xcf2f066f, 0x69bae7c0, 0xa21f147d, 0xa0314e18, 0xc3f63fdd, 0xd6f37e99, 0xdd8f3ee3, 0x44c5936a, 0x61b8c024, 0x2493bd76]
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0xc801c101, v11: 0x46013e01, v12: 0x243f6a88, v13: 0x80333333, v2: 0x12345678, v4: 0x44010001, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x56f1dbb6, 0x190a9465, 0xa8c00c79, 0x97b6ee90, 0x3887f902, 0xf90fdf17, 0x9fc2bebc, 0xbf683428, 0xe1284af3, 0xdf89ec7a, 0x7aa503cc, 0x1d92b8f0, 0x61f8ab33, 0x80511a20, 0x20448ec5, 0x39e692cc]
- asm: v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[4:11], v12, v13
  code: 00 00 d5 d6 04 19 36 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xc801c101, v11: 0x46013e01, v12: 0x6a09e667, v13: 0x80333333, v2: 0x80808080, v4: 0x44010001, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xedd49cc2, 0xeda0344f, 0x0433dda8, 0x659aec86, 0x8120f9c0, 0x17ee4be9, 0xe5045fdf, 0x842bb421, 0x3dbe34e1, 0xe83a264c, 0x7aa503cc, 0x1d92b8f0, 0x61f8ab33, 0x80511a20, 0x20448ec5, 0x39e692cc]
