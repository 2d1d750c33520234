# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:ba7a60366ef85eb2bc8f4e1d16b1b5479aab991031daaea8e78d76fa3ebf5d77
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
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x010000ff, v4: 0x140013ff, v5: 0x17ff1401}, out: {v0: 0x00000000, v1: 0x01010001}}
  - {in: {v2: 0x18011800, v3: 0x2380237f, v4: 0x3c3f2381, v5: 0x3c413c40}, out: {v0: 0x07080101, v1: 0x39393808}}
  - {in: {v2: 0x3cc03cbf, v3: 0x3fff3cc1, v4: 0x40014000, v5: 0x5f005eff}, out: {v0: 0x403a3a39, v1: 0x7e7e4040}}
  - {in: {v2: 0x5f3f5f01, v3: 0x5f415f40, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x7e7f7f7e, v1: 0xffff7f7f}}
  - {in: {v2: 0x80018000, v3: 0x810080ff, v4: 0x940093ff, v5: 0x97ff9401}, out: {v0: 0x80808080, v1: 0x81818081}}
  - {in: {v2: 0x98019800, v3: 0xa380a37f, v4: 0xbc3fa381, v5: 0xbc41bc40}, out: {v0: 0x87888181, v1: 0xb9b9b888}}
  - {in: {v2: 0xbcc0bcbf, v3: 0xbfffbcc1, v4: 0xc001c000, v5: 0xdf00deff}, out: {v0: 0xc0babab9, v1: 0xfefec0c0}}
  - {in: {v2: 0xdf3fdf01, v3: 0xdf41df40, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xfefffffe, v1: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x010000ff, v4: 0x140013ff, v5: 0x17ff1401}, out: {v0: 0x00000000, v1: 0x01010001}}
  - {in: {v2: 0x18011800, v3: 0x2380237f, v4: 0x3c3f2381, v5: 0x3c413c40}, out: {v0: 0x07080101, v1: 0x39393808}}
  - {in: {v2: 0x3cc03cbf, v3: 0x3fff3cc1, v4: 0x40014000, v5: 0x5f005eff}, out: {v0: 0x403a3a39, v1: 0x7e7e4040}}
  - {in: {v2: 0x5f3f5f01, v3: 0x5f415f40, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x7e7e7e7e, v1: 0xffff7f7e}}
  - {in: {v2: 0x80018000, v3: 0x810080ff, v4: 0x940093ff, v5: 0x97ff9401}, out: {v0: 0x80808080, v1: 0x81818081}}
  - {in: {v2: 0x98019800, v3: 0xa380a37f, v4: 0xbc3fa381, v5: 0xbc41bc40}, out: {v0: 0x87888181, v1: 0xb9b9b888}}
  - {in: {v2: 0xbcc0bcbf, v3: 0xbfffbcc1, v4: 0xc001c000, v5: 0xdf00deff}, out: {v0: 0xc0babab9, v1: 0xfefec0c0}}
  - {in: {v2: 0xdf3fdf01, v3: 0xdf41df40, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xfefefefe, v1: 0xfffffffe}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000001}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 0}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000002}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 1}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000004}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 2}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000008}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 3}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000010}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 4}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000020}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 5}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000040}, out: {v0: 0x38383838, v1: 0x38393838}, note: bit 6}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000080}, out: {v0: 0x38383838, v1: 0x38393839}, note: bit 7}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000100}, out: {v0: 0x38393838, v1: 0x38393839}, note: bit 8}
  - {in: {v2: 0x3c7e3c7e, v3: 0x3c7e3c7e, v4: 0x3c7e3c7e, v5: 0x3c7e3c7e, v6: 0x00000200}, out: {v0: 0x38393838, v1: 0x38393839}, note: bit 9}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00000200}, out: {v0: 0x38393839, v1: 0x38393839}, note: bit 9}
  - {in: {v2: 0x3c7d3c7d, v3: 0x3c7d3c7d, v4: 0x3c7d3c7d, v5: 0x3c7d3c7d, v6: 0x00000400}, out: {v0: 0x38393838, v1: 0x38393839}, note: bit 10}
  - {in: {v2: 0x3c7e3c7e, v3: 0x3c7e3c7e, v4: 0x3c7e3c7e, v5: 0x3c7e3c7e, v6: 0x00000400}, out: {v0: 0x38393839, v1: 0x38393839}, note: bit 10}
  - {in: {v2: 0x3c7b3c7b, v3: 0x3c7b3c7b, v4: 0x3c7b3c7b, v5: 0x3c7b3c7b, v6: 0x00000800}, out: {v0: 0x38393838, v1: 0x38393839}, note: bit 11}
  - {in: {v2: 0x3c7c3c7c, v3: 0x3c7c3c7c, v4: 0x3c7c3c7c, v5: 0x3c7c3c7c, v6: 0x00000800}, out: {v0: 0x38393839, v1: 0x38393839}, note: bit 11}
  - {in: {v2: 0x3c773c77, v3: 0x3c773c77, v4: 0x3c773c77, v5: 0x3c773c77, v6: 0x00001000}, out: {v0: 0x38393838, v1: 0x38393839}, note: bit 12}
  - {in: {v2: 0x3c783c78, v3: 0x3c783c78, v4: 0x3c783c78, v5: 0x3c783c78, v6: 0x00001000}, out: {v0: 0x38393839, v1: 0x38393839}, note: bit 12}
  - {in: {v2: 0x3c6f3c6f, v3: 0x3c6f3c6f, v4: 0x3c6f3c6f, v5: 0x3c6f3c6f, v6: 0x00002000}, out: {v0: 0x38393838, v1: 0x38383839}, note: bit 13}
  - {in: {v2: 0x3c703c70, v3: 0x3c703c70, v4: 0x3c703c70, v5: 0x3c703c70, v6: 0x00002000}, out: {v0: 0x38393839, v1: 0x38383839}, note: bit 13}
  - {in: {v2: 0x3c5f3c5f, v3: 0x3c5f3c5f, v4: 0x3c5f3c5f, v5: 0x3c5f3c5f, v6: 0x00004000}, out: {v0: 0x38393838, v1: 0x38383838}, note: bit 14}
  - {in: {v2: 0x3c603c60, v3: 0x3c603c60, v4: 0x3c603c60, v5: 0x3c603c60, v6: 0x00004000}, out: {v0: 0x38393839, v1: 0x38383838}, note: bit 14}
  - {in: {v2: 0x3c3f3c3f, v3: 0x3c3f3c3f, v4: 0x3c3f3c3f, v5: 0x3c3f3c3f, v6: 0x00008000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 15}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x00008000}, out: {v0: 0x38383839, v1: 0x38383838}, note: bit 15}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00010000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 16}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00020000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 17}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00040000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 18}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00080000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 19}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00100000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 20}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00200000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 21}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00400000}, out: {v0: 0x38383838, v1: 0x39383838}, note: bit 22}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00800000}, out: {v0: 0x38383838, v1: 0x39383938}, note: bit 23}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x01000000}, out: {v0: 0x39383838, v1: 0x39383938}, note: bit 24}
  - {in: {v2: 0x3c7e3c7e, v3: 0x3c7e3c7e, v4: 0x3c7e3c7e, v5: 0x3c7e3c7e, v6: 0x02000000}, out: {v0: 0x39383838, v1: 0x39383938}, note: bit 25}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x02000000}, out: {v0: 0x39383938, v1: 0x39383938}, note: bit 25}
  - {in: {v2: 0x3c7d3c7d, v3: 0x3c7d3c7d, v4: 0x3c7d3c7d, v5: 0x3c7d3c7d, v6: 0x04000000}, out: {v0: 0x39383838, v1: 0x39383938}, note: bit 26}
  - {in: {v2: 0x3c7e3c7e, v3: 0x3c7e3c7e, v4: 0x3c7e3c7e, v5: 0x3c7e3c7e, v6: 0x04000000}, out: {v0: 0x39383938, v1: 0x39383938}, note: bit 26}
  - {in: {v2: 0x3c7b3c7b, v3: 0x3c7b3c7b, v4: 0x3c7b3c7b, v5: 0x3c7b3c7b, v6: 0x08000000}, out: {v0: 0x39383838, v1: 0x39383938}, note: bit 27}
  - {in: {v2: 0x3c7c3c7c, v3: 0x3c7c3c7c, v4: 0x3c7c3c7c, v5: 0x3c7c3c7c, v6: 0x08000000}, out: {v0: 0x39383938, v1: 0x39383938}, note: bit 27}
  - {in: {v2: 0x3c773c77, v3: 0x3c773c77, v4: 0x3c773c77, v5: 0x3c773c77, v6: 0x10000000}, out: {v0: 0x39383838, v1: 0x39383938}, note: bit 28}
  - {in: {v2: 0x3c783c78, v3: 0x3c783c78, v4: 0x3c783c78, v5: 0x3c783c78, v6: 0x10000000}, out: {v0: 0x39383938, v1: 0x39383938}, note: bit 28}
  - {in: {v2: 0x3c6f3c6f, v3: 0x3c6f3c6f, v4: 0x3c6f3c6f, v5: 0x3c6f3c6f, v6: 0x20000000}, out: {v0: 0x39383838, v1: 0x38383938}, note: bit 29}
  - {in: {v2: 0x3c703c70, v3: 0x3c703c70, v4: 0x3c703c70, v5: 0x3c703c70, v6: 0x20000000}, out: {v0: 0x39383938, v1: 0x38383938}, note: bit 29}
  - {in: {v2: 0x3c5f3c5f, v3: 0x3c5f3c5f, v4: 0x3c5f3c5f, v5: 0x3c5f3c5f, v6: 0x40000000}, out: {v0: 0x39383838, v1: 0x38383838}, note: bit 30}
  - {in: {v2: 0x3c603c60, v3: 0x3c603c60, v4: 0x3c603c60, v5: 0x3c603c60, v6: 0x40000000}, out: {v0: 0x39383938, v1: 0x38383838}, note: bit 30}
  - {in: {v2: 0x3c3f3c3f, v3: 0x3c3f3c3f, v4: 0x3c3f3c3f, v5: 0x3c3f3c3f, v6: 0x80000000}, out: {v0: 0x38383838, v1: 0x38383838}, note: bit 31}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x80000000}, out: {v0: 0x38383938, v1: 0x38383838}, note: bit 31}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x9e3779b9}, out: {v0: 0x38393938, v1: 0x39393839}}
  - {in: {v2: 0x3c203c20, v3: 0x3c203c20, v4: 0x3c203c20, v5: 0x3c203c20, v6: 0x9e3779b9}, out: {v0: 0x38393838, v1: 0x39393839}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x243f6a88}, out: {v0: 0x38393838, v1: 0x38383939}}
  - {in: {v2: 0x3c203c20, v3: 0x3c203c20, v4: 0x3c203c20, v5: 0x3c203c20, v6: 0x243f6a88}, out: {v0: 0x38393838, v1: 0x38383838}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x6a09e667}, out: {v0: 0x39393839, v1: 0x38383939}}
  - {in: {v2: 0x3c203c20, v3: 0x3c203c20, v4: 0x3c203c20, v5: 0x3c203c20, v6: 0x6a09e667}, out: {v0: 0x39393839, v1: 0x38383838}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0xd1b54a32}, out: {v0: 0x39393938, v1: 0x39383838}}
  - {in: {v2: 0x3c203c20, v3: 0x3c203c20, v4: 0x3c203c20, v5: 0x3c203c20, v6: 0xd1b54a32}, out: {v0: 0x38383938, v1: 0x38383838}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0xffffffff}, out: {v0: 0x39393939, v1: 0x39393939}}
  - {in: {v2: 0x3c203c20, v3: 0x3c203c20, v4: 0x3c203c20, v5: 0x3c203c20, v6: 0xffffffff}, out: {v0: 0x39393939, v1: 0x39393939}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x9e3779b9}
  cases:
  - {in: {v7: 0x00000000}, out: {v0: 0xff7fff7f, v1: 0xff7fff7f}, note: zero stands for 2^-127}
  - {in: {v7: 0x807fffff}, out: {v0: 0xff7fff7f, v1: 0xff7fff7f}, note: so does a subnormal}
  - {in: {v7: 0x3fffffff}, out: {v0: 0xb4269804, v1: 0xec5ed042}, note: the mantissa is ignored}
  - {in: {v7: 0x7f000000}, out: {v0: 0x80008000, v1: 0x80008000}, note: the largest}
  - {in: {v7: 0x7f800000}, out: {v0: 0xffffffff, v1: 0xffffffff}, note: Inf stands for NaN}
  - {in: {v7: 0xffc00000}, out: {v0: 0xffffffff, v1: 0xffffffff}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x9e3779b9, v7: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x00000000}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x12345678}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x80808080}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], s8, v7
  code: 00 00 bf d6 02 11 1c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, s8: 0x9e3779b9, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], -4.0, v7
  code: 00 00 bf d6 02 ef 1d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], 0x9e3779b9, v7
  code: 00 00 bf d6 02 ff 1d 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, s8
  code: 00 00 bf d6 02 0d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, -4.0
  code: 00 00 bf d6 02 0d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x9e3779b9}, out: {v0: 0xa4168801, v1: 0xdc4ec032}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, 0xc0333333
  code: 00 00 bf d6 02 0d fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x9e3779b9}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0x80808080, v1: 0x80808080}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0x00004f01, v6: 0x9e3779b9, v7: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xf5216a5f, 0xd0bc440c, 0xada3cdbc, 0xf1fd345a, 0xf15edf75, 0x612c7d9e, 0x7e859d39, 0x9e598fd7, 0x705b6697, 0xc4af4426, 0x1f5b8fc6, 0xf87b5f5e, 0x44948c53, 0x5f324ddf, 0x7aa50620, 0x77308774]
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0xac010001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x243f6a88, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x3b258422, 0x92662692, 0xfd4d5dcc, 0x1f721be4, 0x3bf21d09, 0x7d58d163, 0x2307cb00, 0x3c6a67d3, 0x9e858049, 0x1f7a6389, 0x8f86f2a0, 0x454f5a4e, 0x25e1d15d, 0x56e3d870, 0x90c5a0d3, 0x0aa7a08c]
- asm: v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 bf d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v2: 0xac010001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x6a09e667, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xca027474, 0x3f565865, 0x38f2c179, 0x83603754, 0x4fedead5, 0x82e8a3e8, 0x1b78f904, 0x442a7441, 0x7161dad4, 0xaa28b977, 0x8f86f2a0, 0x454f5a4e, 0x25e1d15d, 0x56e3d870, 0x90c5a0d3, 0x0aa7a08c]
