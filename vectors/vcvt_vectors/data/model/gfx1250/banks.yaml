# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:6d1d618b874d21b5182cceca604eb1225830e3c4804078b49705ccfc10f1e55a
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
- asm: |-
    s_set_vgpr_msb 57
    v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: 39 00 86 bf 00 00 70 d7 01 05 0e 04
  note: VGPRs above v255
  mode: 0x000000f0
  cases:
  - {in: {v257: 0x3fb00001, v514: 0x40031001, v771: 0xffffffff}, out: {v0: 0x40193d81}}
- asm: |-
    s_set_vgpr_msb 0xd2
    v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  code: d2 00 86 bf 00 00 70 d7 01 05 0e 04
  note: VGPRs above v255
  mode: 0x000000f0
  cases:
  - {in: {v513: 0x3fb00001, v2: 0x40031001, v259: 0xffffffff}, out: {v768: 0x40193d81}}
- asm: |-
    s_set_vgpr_msb 0x8d
    v_cvt_pk_fp8_f32 v0, v1, v2
  code: 8d 00 86 bf 00 00 69 d7 01 05 02 00
  note: VGPRs above v255
  mode: 0x000000f0
  cases:
  - {in: {v257: 0x3fb00001, v770: 0x40031001, v512: 0x40562001}, out: {v512: 0x4056403b}}
- asm: |-
    s_set_vgpr_msb 0x45
    v_cvt_pk_fp8_f32 v0, s8, 2.0
  code: 45 00 86 bf 00 00 69 d7 08 e8 01 00
  note: VGPRs above v255
  mode: 0x000000f0
  cases:
  - {in: {s8: 0x3fb00001, v256: 0x40031001}, out: {v256: 0x4003403b}}
- asm: |-
    s_set_vgpr_msb 0
    v_cvt_scalef32_pk16_fp6_f32 v[254:256], v[2:17], v1
  code: 00 00 86 bf fe 00 cd d6 02 03 02 00
  note: VGPRs above v255
  mode: 0x000000f0
  cases:
  - {in: {v2: 0x3fb00001, v3: 0x40031001, v4: 0x40562001, v5: 0x40a93001, v6: 0x40fc4001, v7: 0x414f5001, v8: 0x41a26001, v9: 0x41f57001, v10: 0x42488001, v11: 0x429b9001, v12: 0x42eea001, v13: 0x4341b001, v14: 0x4394c001, v15: 0x43e7d001, v16: 0x443ae001, v17: 0x448df001, v1: 0x44e10001}, out: {v254: 0x00000000, v255: 0x10400000, v256: 0x24610208}}
