# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:3f4e8433bb454f9afb51dcb7beb871e8ff6f2230127d35742f36c7d4bbf1c399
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
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x390038ff, v4: 0x3a803a7f, v5: 0x3aff3a81}, out: {v0: 0x00000000, v1: 0x01010001}}
  - {in: {v2: 0x3b013b00, v3: 0x3c703c6f, v4: 0x3f873c71, v5: 0x3f893f88}, out: {v0: 0x07080101, v1: 0x39393808}}
  - {in: {v2: 0x3f983f97, v3: 0x3fff3f99, v4: 0x40014000, v5: 0x43e043df}, out: {v0: 0x403a3a39, v1: 0x7e7e4040}}
  - {in: {v2: 0x43e743e1, v3: 0x43e943e8, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x7e7f7f7e, v1: 0xffff7f7f}}
  - {in: {v2: 0x80018000, v3: 0xb900b8ff, v4: 0xba80ba7f, v5: 0xbaffba81}, out: {v0: 0x80808080, v1: 0x81818081}}
  - {in: {v2: 0xbb01bb00, v3: 0xbc70bc6f, v4: 0xbf87bc71, v5: 0xbf89bf88}, out: {v0: 0x87888181, v1: 0xb9b9b888}}
  - {in: {v2: 0xbf98bf97, v3: 0xbfffbf99, v4: 0xc001c000, v5: 0xc3e0c3df}, out: {v0: 0xc0babab9, v1: 0xfefec0c0}}
  - {in: {v2: 0xc3e7c3e1, v3: 0xc3e9c3e8, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xfefffffe, v1: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x390038ff, v4: 0x3a803a7f, v5: 0x3aff3a81}, out: {v0: 0x00000000, v1: 0x01010001}}
  - {in: {v2: 0x3b013b00, v3: 0x3c703c6f, v4: 0x3f873c71, v5: 0x3f893f88}, out: {v0: 0x07080101, v1: 0x39393808}}
  - {in: {v2: 0x3f983f97, v3: 0x3fff3f99, v4: 0x40014000, v5: 0x43e043df}, out: {v0: 0x403a3a39, v1: 0x7e7e4040}}
  - {in: {v2: 0x43e743e1, v3: 0x43e943e8, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x7e7e7e7e, v1: 0xffff7f7e}}
  - {in: {v2: 0x80018000, v3: 0xb900b8ff, v4: 0xba80ba7f, v5: 0xbaffba81}, out: {v0: 0x80808080, v1: 0x81818081}}
  - {in: {v2: 0xbb01bb00, v3: 0xbc70bc6f, v4: 0xbf87bc71, v5: 0xbf89bf88}, out: {v0: 0x87888181, v1: 0xb9b9b888}}
  - {in: {v2: 0xbf98bf97, v3: 0xbfffbf99, v4: 0xc001c000, v5: 0xc3e0c3df}, out: {v0: 0xc0babab9, v1: 0xfefec0c0}}
  - {in: {v2: 0xc3e7c3e1, v3: 0xc3e9c3e8, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xfefefefe, v1: 0xfffffffe}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000001}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 0}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000002}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 1}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000004}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 2}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000008}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 3}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000010}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 4}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000020}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 5}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000040}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 6}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000080}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 7}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000100}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 8}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000200}, out: {v0: 0x38383838, v1: 0x38393838}, note: bit 9}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000400}, out: {v0: 0x38383838, v1: 0x38393839}, note: bit 10}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00000800}, out: {v0: 0x38393838, v1: 0x38393839}, note: bit 11}
  - {in: {v2: 0x3f8e3f8e, v3: 0x3f8e3f8e, v4: 0x3f8e3f8e, v5: 0x3f8e3f8e, v6: 0x00001000}, out: {v0: 0x38393838, v1: 0x38393839}, note: bit 12}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00001000}, out: {v0: 0x38393839, v1: 0x38393839}, note: bit 12}
  - {in: {v2: 0x3f8d3f8d, v3: 0x3f8d3f8d, v4: 0x3f8d3f8d, v5: 0x3f8d3f8d, v6: 0x00002000}, out: {v0: 0x38393838, v1: 0x38383839}, note: bit 13}
  - {in: {v2: 0x3f8e3f8e, v3: 0x3f8e3f8e, v4: 0x3f8e3f8e, v5: 0x3f8e3f8e, v6: 0x00002000}, out: {v0: 0x38393839, v1: 0x38383839}, note: bit 13}
  - {in: {v2: 0x3f8b3f8b, v3: 0x3f8b3f8b, v4: 0x3f8b3f8b, v5: 0x3f8b3f8b, v6: 0x00004000}, out: {v0: 0x38393838, v1: 0x38383838}, note: bit 14}
  - {in: {v2: 0x3f8c3f8c, v3: 0x3f8c3f8c, v4: 0x3f8c3f8c, v5: 0x3f8c3f8c, v6: 0x00004000}, out: {v0: 0x38393839, v1: 0x38383838}, note: bit 14}
  - {in: {v2: 0x3f873f87, v3: 0x3f873f87, v4: 0x3f873f87, v5: 0x3f873f87, v6: 0x00008000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 15}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x00008000}, out: {v0: 0x38383839, v1: 0x38383838}, note: bit 15}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00010000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 16}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00020000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 17}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00040000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 18}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00080000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 19}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00100000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 20}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00200000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 21}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00400000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 22}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00800000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 23}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x01000000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 24}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x02000000}, out: {v0: 0x38383838, v1: 0x39383838}, note: bit 25}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x04000000}, out: {v0: 0x38383838, v1: 0x39383938}, note: bit 26}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x08000000}, out: {v0: 0x39383838, v1: 0x39383938}, note: bit 27}
  - {in: {v2: 0x3f8e3f8e, v3: 0x3f8e3f8e, v4: 0x3f8e3f8e, v5: 0x3f8e3f8e, v6: 0x10000000}, out: {v0: 0x39383838, v1: 0x39383938}, note: bit 28}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x10000000}, out: {v0: 0x39383938, v1: 0x39383938}, note: bit 28}
  - {in: {v2: 0x3f8d3f8d, v3: 0x3f8d3f8d, v4: 0x3f8d3f8d, v5: 0x3f8d3f8d, v6: 0x20000000}, out: {v0: 0x39383838, v1: 0x38383938}, note: bit 29}
  - {in: {v2: 0x3f8e3f8e, v3: 0x3f8e3f8e, v4: 0x3f8e3f8e, v5: 0x3f8e3f8e, v6: 0x20000000}, out: {v0: 0x39383938, v1: 0x38383938}, note: bit 29}
  - {in: {v2: 0x3f8b3f8b, v3: 0x3f8b3f8b, v4: 0x3f8b3f8b, v5: 0x3f8b3f8b, v6: 0x40000000}, out: {v0: 0x39383838, v1: 0x38383838}, note: bit 30}
  - {in: {v2: 0x3f8c3f8c, v3: 0x3f8c3f8c, v4: 0x3f8c3f8c, v5: 0x3f8c3f8c, v6: 0x40000000}, out: {v0: 0x39383938, v1: 0x38383838}, note: bit 30}
  - {in: {v2: 0x3f873f87, v3: 0x3f873f87, v4: 0x3f873f87, v5: 0x3f873f87, v6: 0x80000000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 31}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x80000000}, out: {v0: 0x38383938, v1: 0x38383838}, note: bit 31}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x9e3779b9}, out: {v0: 0x38393938, v1: 0x39393839}}
  - {in: {v2: 0x3f843f84, v3: 0x3f843f84, v4: 0x3f843f84, v5: 0x3f843f84, v6: 0x9e3779b9}, out: {v0: 0x38393838, v1: 0x39393839}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x243f6a88}, out: {v0: 0x38393838, v1: 0x38383939}}
  - {in: {v2: 0x3f843f84, v3: 0x3f843f84, v4: 0x3f843f84, v5: 0x3f843f84, v6: 0x243f6a88}, out: {v0: 0x38393838, v1: 0x38383838}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x6a09e667}, out: {v0: 0x39393839, v1: 0x38383939}}
  - {in: {v2: 0x3f843f84, v3: 0x3f843f84, v4: 0x3f843f84, v5: 0x3f843f84, v6: 0x6a09e667}, out: {v0: 0x39393839, v1: 0x38383838}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0xd1b54a32}, out: {v0: 0x39393938, v1: 0x39383838}}
  - {in: {v2: 0x3f843f84, v3: 0x3f843f84, v4: 0x3f843f84, v5: 0x3f843f84, v6: 0xd1b54a32}, out: {v0: 0x38383938, v1: 0x38383838}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0xffffffff}, out: {v0: 0x39393939, v1: 0x39393939}}
  - {in: {v2: 0x3f843f84, v3: 0x3f843f84, v4: 0x3f843f84, v5: 0x3f843f84, v6: 0xffffffff}, out: {v0: 0x39393939, v1: 0x39393939}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x9e3779b9}
  cases:
  - {in: {v7: 0x00000000}, out: {v0: 0xff7fff7f, v1: 0xff7fff7f}, note: zero stands for 2^-127}
  - {in: {v7: 0x807fffff}, out: {v0: 0xff7fff7f, v1: 0xff7fff7f}, note: so does a subnormal}
  - {in: {v7: 0x3fffffff}, out: {v0: 0xb4279804, v1: 0xed5ed042}, note: the mantissa is ignored}
  - {in: {v7: 0x7f000000}, out: {v0: 0x80008000, v1: 0x80008000}, note: the largest}
  - {in: {v7: 0x7f800000}, out: {v0: 0xffffffff, v1: 0xffffffff}, note: Inf stands for NaN}
  - {in: {v7: 0xffc00000}, out: {v0: 0xffffffff, v1: 0xffffffff}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x9e3779b9, v7: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v0: 0x00000000}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v0: 0x12345678}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v0: 0x80808080}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], s8, v7
  code: 00 00 c0 d6 02 11 1c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, s8: 0x9e3779b9, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], -4.0, v7
  code: 00 00 c0 d6 02 ef 1d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], 0x9e3779b9, v7
  code: 00 00 c0 d6 02 ff 1d 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, s8
  code: 00 00 c0 d6 02 0d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, -4.0
  code: 00 00 c0 d6 02 0d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x9e3779b9}, out: {v0: 0xa4178801, v1: 0xdd4ec032}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, 0xc0333333
  code: 00 00 c0 d6 02 0d fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x9e3779b9}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0x80808080, v1: 0x80808080}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v7: 0xc0333333}, out: {v0: 0xac1f9002, v1: 0xe556c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x3bc13bc1, v3: 0x3bc13bc1, v4: 0x3bc13bc1, v5: 0x3bc13bc1, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xbd813c01, v3: 0xbf413e61, v4: 0xc1014021, v5: 0x000041e1, v6: 0x9e3779b9, v7: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x9a4f3d78, 0x79a16ba2, 0x00879a84, 0x88e783da, 0xc49b18b8, 0xe0f0742a, 0x0204b162, 0x930e516f, 0xb107a4dc, 0xe7bc2a09, 0x32212e46, 0xe5c80d26, 0xd2ba3db8, 0x1cb4c520, 0xe4cdf9e0, 0xb7fb8637]
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0xbd810001, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x243f6a88, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xa868ce81, 0xd27ae26e, 0x7a9bbc42, 0xeb1bc2b4, 0x3e683402, 0xaab3533b, 0x1ad47439, 0x2539c7fd, 0x4dfc57a2, 0x16758e8d, 0x947dc4fe, 0x3a629f66, 0xe04047cd, 0x0b08759e, 0xabca37df, 0x14f1f64e]
- asm: v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c0 d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v2: 0xbd810001, v3: 0xbf413e61, v4: 0xc1014021, v5: 0xc2c141e1, v6: 0x6a09e667, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x3f7d6781, 0x1f1d3b46, 0xa4a519c0, 0x222ba601, 0x86d27349, 0x42733d7c, 0xf03de802, 0xb4aedc68, 0x78be7c60, 0x3bf1cc17, 0x0ea82e7d, 0x1871fef9, 0x6caf063e, 0x129747a3, 0x3ee9979b, 0xbc2a5404]
