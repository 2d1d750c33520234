# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:644b8ef8ccb50736a80228d37a14e4c9f61ad1b27e29e0ef5693b0aad6b19a73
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
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x3c003bff, v6: 0x3d803d7f, v7: 0x3dff3d81, v8: 0x3e013e00, v9: 0x3f703f6f, v10: 0x3f873f71, v11: 0x3f893f88}, out: {v0: 0x01000000, v1: 0x70410410, v2: 0x20920720}}
  - {in: {v4: 0x3f983f97, v5: 0x3fff3f99, v6: 0x40014000, v7: 0x40f040ef, v8: 0x40f740f1, v9: 0x40f940f8, v10: 0x7f807f7f, v11: 0x7fc17f81}, out: {v0: 0x1040a289, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0xbc00bbff, v6: 0xbd80bd7f, v7: 0xbdffbd81, v8: 0xbe01be00, v9: 0xbf70bf6f, v10: 0xbf87bf71, v11: 0xbf89bf88}, out: {v0: 0x21820820, v1: 0x78618618, v2: 0xa29a27a2}}
  - {in: {v4: 0xbf98bf97, v5: 0xbfffbf99, v6: 0xc001c000, v7: 0xc0f0c0ef, v8: 0xc0f7c0f1, v9: 0xc0f9c0f8, v10: 0xff80ff7f, v11: 0xffc1ff81}, out: {v0: 0x30c2aaa9, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x3c003bff, v6: 0x3d803d7f, v7: 0x3dff3d81, v8: 0x3e013e00, v9: 0x3f703f6f, v10: 0x3f873f71, v11: 0x3f893f88}, out: {v0: 0x01000000, v1: 0x70410410, v2: 0x20920720}}
  - {in: {v4: 0x3f983f97, v5: 0x3fff3f99, v6: 0x40014000, v7: 0x40f040ef, v8: 0x40f740f1, v9: 0x40f940f8, v10: 0x7f807f7f, v11: 0x7fc17f81}, out: {v0: 0x1040a289, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0xbc00bbff, v6: 0xbd80bd7f, v7: 0xbdffbd81, v8: 0xbe01be00, v9: 0xbf70bf6f, v10: 0xbf87bf71, v11: 0xbf89bf88}, out: {v0: 0x21820820, v1: 0x78618618, v2: 0xa29a27a2}}
  - {in: {v4: 0xbf98bf97, v5: 0xbfffbf99, v6: 0xc001c000, v7: 0xc0f0c0ef, v8: 0xc0f7c0f1, v9: 0xc0f9c0f8, v10: 0xff80ff7f, v11: 0xffc1ff81}, out: {v0: 0x30c2aaa9, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v13: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000001}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 0}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000002}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 1}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000004}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 2}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000008}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 3}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000010}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 4}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000020}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20920820}, note: bit 5}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000040}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20920920}, note: bit 6}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000080}, out: {v0: 0x08208208, v1: 0x92082082, v2: 0x20920920}, note: bit 7}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000100}, out: {v0: 0x08208208, v1: 0x92092082, v2: 0x20920920}, note: bit 8}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000200}, out: {v0: 0x08208208, v1: 0x92092092, v2: 0x20820920}, note: bit 9}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000400}, out: {v0: 0x09208208, v1: 0x92092092, v2: 0x20820820}, note: bit 10}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00000800}, out: {v0: 0x09209208, v1: 0x82092092, v2: 0x20820820}, note: bit 11}
  - {in: {v4: 0x3f8e3f8e, v5: 0x3f8e3f8e, v6: 0x3f8e3f8e, v7: 0x3f8e3f8e, v8: 0x3f8e3f8e, v9: 0x3f8e3f8e, v10: 0x3f8e3f8e, v11: 0x3f8e3f8e, v12: 0x00001000}, out: {v0: 0x09209208, v1: 0x82082092, v2: 0x20820820}, note: bit 12}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00001000}, out: {v0: 0x09209209, v1: 0x82082092, v2: 0x20820820}, note: bit 12}
  - {in: {v4: 0x3f8d3f8d, v5: 0x3f8d3f8d, v6: 0x3f8d3f8d, v7: 0x3f8d3f8d, v8: 0x3f8d3f8d, v9: 0x3f8d3f8d, v10: 0x3f8d3f8d, v11: 0x3f8d3f8d, v12: 0x00002000}, out: {v0: 0x09209208, v1: 0x82082082, v2: 0x20820820}, note: bit 13}
  - {in: {v4: 0x3f8e3f8e, v5: 0x3f8e3f8e, v6: 0x3f8e3f8e, v7: 0x3f8e3f8e, v8: 0x3f8e3f8e, v9: 0x3f8e3f8e, v10: 0x3f8e3f8e, v11: 0x3f8e3f8e, v12: 0x00002000}, out: {v0: 0x09209209, v1: 0x82082082, v2: 0x20820820}, note: bit 13}
  - {in: {v4: 0x3f8b3f8b, v5: 0x3f8b3f8b, v6: 0x3f8b3f8b, v7: 0x3f8b3f8b, v8: 0x3f8b3f8b, v9: 0x3f8b3f8b, v10: 0x3f8b3f8b, v11: 0x3f8b3f8b, v12: 0x00004000}, out: {v0: 0x08209208, v1: 0x82082082, v2: 0x20820820}, note: bit 14}
  - {in: {v4: 0x3f8c3f8c, v5: 0x3f8c3f8c, v6: 0x3f8c3f8c, v7: 0x3f8c3f8c, v8: 0x3f8c3f8c, v9: 0x3f8c3f8c, v10: 0x3f8c3f8c, v11: 0x3f8c3f8c, v12: 0x00004000}, out: {v0: 0x08209209, v1: 0x82082082, v2: 0x20820820}, note: bit 14}
  - {in: {v4: 0x3f873f87, v5: 0x3f873f87, v6: 0x3f873f87, v7: 0x3f873f87, v8: 0x3f873f87, v9: 0x3f873f87, v10: 0x3f873f87, v11: 0x3f873f87, v12: 0x00008000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 15}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0x00008000}, out: {v0: 0x08208209, v1: 0x82082082, v2: 0x20820820}, note: bit 15}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00010000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 16}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00020000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 17}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00040000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 18}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00080000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 19}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00100000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 20}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00200000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x24820820}, note: bit 21}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00400000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x24824820}, note: bit 22}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x00800000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x24824824}, note: bit 23}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x01000000}, out: {v0: 0x08208208, v1: 0x82482082, v2: 0x24824824}, note: bit 24}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x02000000}, out: {v0: 0x08208208, v1: 0x82482482, v2: 0x20824824}, note: bit 25}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x04000000}, out: {v0: 0x48208208, v1: 0x82482482, v2: 0x20820824}, note: bit 26}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x08000000}, out: {v0: 0x48248208, v1: 0x82482482, v2: 0x20820820}, note: bit 27}
  - {in: {v4: 0x3f8e3f8e, v5: 0x3f8e3f8e, v6: 0x3f8e3f8e, v7: 0x3f8e3f8e, v8: 0x3f8e3f8e, v9: 0x3f8e3f8e, v10: 0x3f8e3f8e, v11: 0x3f8e3f8e, v12: 0x10000000}, out: {v0: 0x48248208, v1: 0x82082482, v2: 0x20820820}, note: bit 28}
  - {in: {v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x3f8f3f8f, v7: 0x3f8f3f8f, v8: 0x3f8f3f8f, v9: 0x3f8f3f8f, v10: 0x3f8f3f8f, v11: 0x3f8f3f8f, v12: 0x10000000}, out: {v0: 0x48248248, v1: 0x82082482, v2: 0x20820820}, note: bit 28}
  - {in: {v4: 0x3f8d3f8d, v5: 0x3f8d3f8d, v6: 0x3f8d3f8d, v7: 0x3f8d3f8d, v8: 0x3f8d3f8d, v9: 0x3f8d3f8d, v10: 0x3f8d3f8d, v11: 0x3f8d3f8d, v12: 0x20000000}, out: {v0: 0x48248208, v1: 0x82082082, v2: 0x20820820}, note: bit 29}
  - {in: {v4: 0x3f8e3f8e, v5: 0x3f8e3f8e, v6: 0x3f8e3f8e, v7: 0x3f8e3f8e, v8: 0x3f8e3f8e, v9: 0x3f8e3f8e, v10: 0x3f8e3f8e, v11: 0x3f8e3f8e, v12: 0x20000000}, out: {v0: 0x48248248, v1: 0x82082082, v2: 0x20820820}, note: bit 29}
  - {in: {v4: 0x3f8b3f8b, v5: 0x3f8b3f8b, v6: 0x3f8b3f8b, v7: 0x3f8b3f8b, v8: 0x3f8b3f8b, v9: 0x3f8b3f8b, v10: 0x3f8b3f8b, v11: 0x3f8b3f8b, v12: 0x40000000}, out: {v0: 0x08248208, v1: 0x82082082, v2: 0x20820820}, note: bit 30}
  - {in: {v4: 0x3f8c3f8c, v5: 0x3f8c3f8c, v6: 0x3f8c3f8c, v7: 0x3f8c3f8c, v8: 0x3f8c3f8c, v9: 0x3f8c3f8c, v10: 0x3f8c3f8c, v11: 0x3f8c3f8c, v12: 0x40000000}, out: {v0: 0x08248248, v1: 0x82082082, v2: 0x20820820}, note: bit 30}
  - {in: {v4: 0x3f873f87, v5: 0x3f873f87, v6: 0x3f873f87, v7: 0x3f873f87, v8: 0x3f873f87, v9: 0x3f873f87, v10: 0x3f873f87, v11: 0x3f873f87, v12: 0x80000000}, out: {v0: 0x08208208, v1: 0x82082082, v2: 0x20820820}, note: bit 31}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0x80000000}, out: {v0: 0x08208248, v1: 0x82082082, v2: 0x20820820}, note: bit 31}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0x9e3779b9}, out: {v0: 0x09209248, v1: 0x82492492, v2: 0x20924824}}
  - {in: {v4: 0x3f843f84, v5: 0x3f843f84, v6: 0x3f843f84, v7: 0x3f843f84, v8: 0x3f843f84, v9: 0x3f843f84, v10: 0x3f843f84, v11: 0x3f843f84, v12: 0x9e3779b9}, out: {v0: 0x09209208, v1: 0x82482492, v2: 0x20920824}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0x243f6a88}, out: {v0: 0x49209208, v1: 0x82092082, v2: 0x20820924}}
  - {in: {v4: 0x3f843f84, v5: 0x3f843f84, v6: 0x3f843f84, v7: 0x3f843f84, v8: 0x3f843f84, v9: 0x3f843f84, v10: 0x3f843f84, v11: 0x3f843f84, v12: 0x243f6a88}, out: {v0: 0x08209208, v1: 0x82082082, v2: 0x20820820}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0x6a09e667}, out: {v0: 0x49249209, v1: 0x92482082, v2: 0x20824920}}
  - {in: {v4: 0x3f843f84, v5: 0x3f843f84, v6: 0x3f843f84, v7: 0x3f843f84, v8: 0x3f843f84, v9: 0x3f843f84, v10: 0x3f843f84, v11: 0x3f843f84, v12: 0x6a09e667}, out: {v0: 0x08249209, v1: 0x92082082, v2: 0x20820820}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0xd1b54a32}, out: {v0: 0x08249248, v1: 0x82092482, v2: 0x24820920}}
  - {in: {v4: 0x3f843f84, v5: 0x3f843f84, v6: 0x3f843f84, v7: 0x3f843f84, v8: 0x3f843f84, v9: 0x3f843f84, v10: 0x3f843f84, v11: 0x3f843f84, v12: 0xd1b54a32}, out: {v0: 0x08208248, v1: 0x82082082, v2: 0x24820820}}
  - {in: {v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x3f883f88, v7: 0x3f883f88, v8: 0x3f883f88, v9: 0x3f883f88, v10: 0x3f883f88, v11: 0x3f883f88, v12: 0xffffffff}, out: {v0: 0x49249249, v1: 0x92492492, v2: 0x24924924}}
  - {in: {v4: 0x3f843f84, v5: 0x3f843f84, v6: 0x3f843f84, v7: 0x3f843f84, v8: 0x3f843f84, v9: 0x3f843f84, v10: 0x3f843f84, v11: 0x3f843f84, v12: 0xffffffff}, out: {v0: 0x49249249, v1: 0x92492492, v2: 0x24924924}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x9e3779b9, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  cases:
  - {in: {v13: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf07ffdf7, v2: 0x7dffff7d}, note: zero stands for 2^-127}
  - {in: {v13: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf07ffdf7, v2: 0x7dffff7d}, note: so does a subnormal}
  - {in: {v13: 0x3fffffff}, out: {v0: 0x3fd1f604, v1: 0x603aa5e4, v2: 0x70cff27d}, note: the mantissa is ignored}
  - {in: {v13: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000}, note: the largest}
  - {in: {v13: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: Inf stands for NaN}
  - {in: {v13: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x9e3779b9, v13: 0xc0333333, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], s8, v13
  code: 00 00 d7 d6 04 11 34 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, s8: 0x9e3779b9, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], -4.0, v13
  code: 00 00 d7 d6 04 ef 35 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], 0x9e3779b9, v13
  code: 00 00 d7 d6 04 ff 35 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, s8
  code: 00 00 d7 d6 04 19 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, -4.0
  code: 00 00 d7 d6 04 19 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x9e3779b9}, out: {v0: 0x32997201, v1: 0x702a88e1, v2: 0x303c2550}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, 0xc0333333
  code: 00 00 d7 d6 04 19 fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x9e3779b9}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x9e3779b9, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v13: 0xc0333333}, out: {v0: 0x3ab1f402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v13: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v13: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc101c021, v11: 0x00003fc1, v12: 0x9e3779b9, v13: 0x80333333, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  sweep: {register: v11, bits: 16, shift: 16, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x1cd1aed7, 0xa9e1fbbb, 0xe7b20621, 0x02f9dfac, 0x9ea4069c, 0xa731b67b, 0x7e575eb1, 0x1dfbb03c, 0xf3a41f62, 0x9ac203cd, 0x2e25bf02, 0xa30b5da1, 0xfdec50bc, 0xb376be25, 0x5f14791c, 0x06998cd1]
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x243f6a88, v13: 0x80333333, v2: 0x12345678, v4: 0x40810001, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xee11c72f, 0xcc524391, 0x150a5216, 0x68e840e5, 0x87629059, 0xd07c693e, 0xcf09b131, 0x227af738, 0x8cbc8320, 0x2c23585c, 0xf6e8c74c, 0xd2706f72, 0x5a2c2a17, 0x51231be6, 0x6f5c5da5, 0x607caa88]
- asm: v_cvt_scalef32_sr_pk16_fp6_bf16 v[0:2], v[4:11], v12, v13
  code: 00 00 d7 d6 04 19 36 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x6a09e667, v13: 0x80333333, v2: 0x80808080, v4: 0x40810001, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v13, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x24ba3390, 0x70805806, 0x71e7310a, 0x358615fb, 0x546fc8f3, 0x9cf1bf2b, 0xa724d623, 0x726538f0, 0xbcbb9a80, 0x0c8a54f5, 0xe6c7fb26, 0x8b22af48, 0x9a437915, 0x571eb873, 0x52122c0f, 0x661f8455]
