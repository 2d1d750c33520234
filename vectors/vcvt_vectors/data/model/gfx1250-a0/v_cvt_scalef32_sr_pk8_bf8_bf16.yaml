# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:4d8791ee91da5ba9adfccb09386fff18c80ead7d2ecbb855508b5f5411ad9685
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
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x350034ff, v4: 0x370036ff, v5: 0x377f3701}, out: {v0: 0x00000000, v1: 0x01010001}}
  - {in: {v2: 0x37813780, v3: 0x3860385f, v4: 0x3f8f3861, v5: 0x3f913f90}, out: {v0: 0x03040101, v1: 0x3d3d3c04}}
  - {in: {v2: 0x3fb03faf, v3: 0x3fff3fb1, v4: 0x40014000, v5: 0x4760475f}, out: {v0: 0x403e3e3d, v1: 0x7b7b4040}}
  - {in: {v2: 0x476f4761, v3: 0x47714770, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x7b7c7c7b, v1: 0xfefe7c7c}}
  - {in: {v2: 0x80018000, v3: 0xb500b4ff, v4: 0xb700b6ff, v5: 0xb77fb701}, out: {v0: 0x80808080, v1: 0x81818081}}
  - {in: {v2: 0xb781b780, v3: 0xb860b85f, v4: 0xbf8fb861, v5: 0xbf91bf90}, out: {v0: 0x83848181, v1: 0xbdbdbc84}}
  - {in: {v2: 0xbfb0bfaf, v3: 0xbfffbfb1, v4: 0xc001c000, v5: 0xc760c75f}, out: {v0: 0xc0bebebd, v1: 0xfbfbc0c0}}
  - {in: {v2: 0xc76fc761, v3: 0xc771c770, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xfbfcfcfb, v1: 0xfefefcfc}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x350034ff, v4: 0x370036ff, v5: 0x377f3701}, out: {v0: 0x00000000, v1: 0x01010001}}
  - {in: {v2: 0x37813780, v3: 0x3860385f, v4: 0x3f8f3861, v5: 0x3f913f90}, out: {v0: 0x03040101, v1: 0x3d3d3c04}}
  - {in: {v2: 0x3fb03faf, v3: 0x3fff3fb1, v4: 0x40014000, v5: 0x4760475f}, out: {v0: 0x403e3e3d, v1: 0x7b7b4040}}
  - {in: {v2: 0x476f4761, v3: 0x47714770, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x7b7b7b7b, v1: 0xfefefe7b}}
  - {in: {v2: 0x80018000, v3: 0xb500b4ff, v4: 0xb700b6ff, v5: 0xb77fb701}, out: {v0: 0x80808080, v1: 0x81818081}}
  - {in: {v2: 0xb781b780, v3: 0xb860b85f, v4: 0xbf8fb861, v5: 0xbf91bf90}, out: {v0: 0x83848181, v1: 0xbdbdbc84}}
  - {in: {v2: 0xbfb0bfaf, v3: 0xbfffbfb1, v4: 0xc001c000, v5: 0xc760c75f}, out: {v0: 0xc0bebebd, v1: 0xfbfbc0c0}}
  - {in: {v2: 0xc76fc761, v3: 0xc771c770, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xfbfbfbfb, v1: 0xfefefefb}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000001}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 0}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000002}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 1}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000004}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 2}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000008}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 3}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000010}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 4}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000020}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 5}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000040}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 6}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000080}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 7}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000100}, out: {v0: 0x3c3c3c3c, v1: 0x3c3d3c3c}, note: bit 8}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000200}, out: {v0: 0x3c3c3c3c, v1: 0x3c3d3c3d}, note: bit 9}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000400}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 10}
  - {in: {v2: 0x3f9e3f9e, v3: 0x3f9e3f9e, v4: 0x3f9e3f9e, v5: 0x3f9e3f9e, v6: 0x00000800}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 11}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00000800}, out: {v0: 0x3c3d3c3d, v1: 0x3c3d3c3d}, note: bit 11}
  - {in: {v2: 0x3f9d3f9d, v3: 0x3f9d3f9d, v4: 0x3f9d3f9d, v5: 0x3f9d3f9d, v6: 0x00001000}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 12}
  - {in: {v2: 0x3f9e3f9e, v3: 0x3f9e3f9e, v4: 0x3f9e3f9e, v5: 0x3f9e3f9e, v6: 0x00001000}, out: {v0: 0x3c3d3c3d, v1: 0x3c3d3c3d}, note: bit 12}
  - {in: {v2: 0x3f9b3f9b, v3: 0x3f9b3f9b, v4: 0x3f9b3f9b, v5: 0x3f9b3f9b, v6: 0x00002000}, out: {v0: 0x3c3d3c3c, v1: 0x3c3c3c3d}, note: bit 13}
  - {in: {v2: 0x3f9c3f9c, v3: 0x3f9c3f9c, v4: 0x3f9c3f9c, v5: 0x3f9c3f9c, v6: 0x00002000}, out: {v0: 0x3c3d3c3d, v1: 0x3c3c3c3d}, note: bit 13}
  - {in: {v2: 0x3f973f97, v3: 0x3f973f97, v4: 0x3f973f97, v5: 0x3f973f97, v6: 0x00004000}, out: {v0: 0x3c3d3c3c, v1: 0x3c3c3c3c}, note: bit 14}
  - {in: {v2: 0x3f983f98, v3: 0x3f983f98, v4: 0x3f983f98, v5: 0x3f983f98, v6: 0x00004000}, out: {v0: 0x3c3d3c3d, v1: 0x3c3c3c3c}, note: bit 14}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x00008000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 15}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x00008000}, out: {v0: 0x3c3c3c3d, v1: 0x3c3c3c3c}, note: bit 15}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00010000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 16}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00020000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 17}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00040000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 18}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00080000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 19}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00100000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 20}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00200000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 21}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00400000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 22}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x00800000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 23}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x01000000}, out: {v0: 0x3c3c3c3c, v1: 0x3d3c3c3c}, note: bit 24}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x02000000}, out: {v0: 0x3c3c3c3c, v1: 0x3d3c3d3c}, note: bit 25}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x04000000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 26}
  - {in: {v2: 0x3f9e3f9e, v3: 0x3f9e3f9e, v4: 0x3f9e3f9e, v5: 0x3f9e3f9e, v6: 0x08000000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 27}
  - {in: {v2: 0x3f9f3f9f, v3: 0x3f9f3f9f, v4: 0x3f9f3f9f, v5: 0x3f9f3f9f, v6: 0x08000000}, out: {v0: 0x3d3c3d3c, v1: 0x3d3c3d3c}, note: bit 27}
  - {in: {v2: 0x3f9d3f9d, v3: 0x3f9d3f9d, v4: 0x3f9d3f9d, v5: 0x3f9d3f9d, v6: 0x10000000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 28}
  - {in: {v2: 0x3f9e3f9e, v3: 0x3f9e3f9e, v4: 0x3f9e3f9e, v5: 0x3f9e3f9e, v6: 0x10000000}, out: {v0: 0x3d3c3d3c, v1: 0x3d3c3d3c}, note: bit 28}
  - {in: {v2: 0x3f9b3f9b, v3: 0x3f9b3f9b, v4: 0x3f9b3f9b, v5: 0x3f9b3f9b, v6: 0x20000000}, out: {v0: 0x3d3c3c3c, v1: 0x3c3c3d3c}, note: bit 29}
  - {in: {v2: 0x3f9c3f9c, v3: 0x3f9c3f9c, v4: 0x3f9c3f9c, v5: 0x3f9c3f9c, v6: 0x20000000}, out: {v0: 0x3d3c3d3c, v1: 0x3c3c3d3c}, note: bit 29}
  - {in: {v2: 0x3f973f97, v3: 0x3f973f97, v4: 0x3f973f97, v5: 0x3f973f97, v6: 0x40000000}, out: {v0: 0x3d3c3c3c, v1: 0x3c3c3c3c}, note: bit 30}
  - {in: {v2: 0x3f983f98, v3: 0x3f983f98, v4: 0x3f983f98, v5: 0x3f983f98, v6: 0x40000000}, out: {v0: 0x3d3c3d3c, v1: 0x3c3c3c3c}, note: bit 30}
  - {in: {v2: 0x3f8f3f8f, v3: 0x3f8f3f8f, v4: 0x3f8f3f8f, v5: 0x3f8f3f8f, v6: 0x80000000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 31}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x80000000}, out: {v0: 0x3c3c3d3c, v1: 0x3c3c3c3c}, note: bit 31}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x9e3779b9}, out: {v0: 0x3c3d3d3c, v1: 0x3d3d3c3d}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x9e3779b9}, out: {v0: 0x3c3d3c3c, v1: 0x3d3d3c3d}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x243f6a88}, out: {v0: 0x3c3d3c3c, v1: 0x3c3c3d3d}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x243f6a88}, out: {v0: 0x3c3d3c3c, v1: 0x3c3c3c3c}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0x6a09e667}, out: {v0: 0x3d3d3c3d, v1: 0x3c3c3d3d}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0x6a09e667}, out: {v0: 0x3d3d3c3d, v1: 0x3c3c3c3c}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0xd1b54a32}, out: {v0: 0x3d3d3d3c, v1: 0x3d3c3c3c}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0xd1b54a32}, out: {v0: 0x3c3c3d3c, v1: 0x3c3c3c3c}}
  - {in: {v2: 0x3f903f90, v3: 0x3f903f90, v4: 0x3f903f90, v5: 0x3f903f90, v6: 0xffffffff}, out: {v0: 0x3d3d3d3d, v1: 0x3d3d3d3d}}
  - {in: {v2: 0x3f883f88, v3: 0x3f883f88, v4: 0x3f883f88, v5: 0x3f883f88, v6: 0xffffffff}, out: {v0: 0x3d3d3d3d, v1: 0x3d3d3d3d}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x9e3779b9}
  cases:
  - {in: {v7: 0x00000000}, out: {v0: 0xfc7cfc7c, v1: 0xfc7cfc7c}, note: zero stands for 2^-127}
  - {in: {v7: 0x807fffff}, out: {v0: 0xfc7cfc7c, v1: 0xfc7cfc7c}, note: so does a subnormal}
  - {in: {v7: 0x3fffffff}, out: {v0: 0xb0229404, v1: 0xe85acc3e}, note: the mantissa is ignored}
  - {in: {v7: 0x7f000000}, out: {v0: 0x80008000, v1: 0x80008000}, note: the largest}
  - {in: {v7: 0x7f800000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}, note: Inf stands for NaN}
  - {in: {v7: 0xffc00000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x9e3779b9, v7: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x00000000}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x12345678}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x80808080}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], s8, v7
  code: 00 00 c2 d6 02 11 1c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, s8: 0x9e3779b9, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], -4.0, v7
  code: 00 00 c2 d6 02 ef 1d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], 0x9e3779b9, v7
  code: 00 00 c2 d6 02 ff 1d 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, s8
  code: 00 00 c2 d6 02 0d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, -4.0
  code: 00 00 c2 d6 02 0d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x9e3779b9}, out: {v0: 0xa81a8c01, v1: 0xe052c436}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, 0xc0333333
  code: 00 00 c2 d6 02 0d fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x9e3779b9}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0x80808080, v1: 0x80808080}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v7: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0x00004341, v6: 0x9e3779b9, v7: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x6649fb42, 0xd46e41b0, 0x331e36d3, 0x81d8de5b, 0x94581a80, 0x9b45443d, 0x182b8d3f, 0x8b582538, 0xc2f066d3, 0x18afb8a3, 0xe6b26547, 0xc0d900ca, 0x29b9f233, 0xb0ca286f, 0xf114990e, 0x0d891195]
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0xba810001, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x243f6a88, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xab0a52e7, 0x7b9721b6, 0x2ab1bb83, 0xcc74c671, 0x4f8dec0f, 0xe652b77c, 0xdee51790, 0x313e5edd, 0x2047b176, 0xd6db715b, 0xb90ebeab, 0x70d2a887, 0x556afb78, 0xd84efb9c, 0xc0016520, 0xa88cf981]
- asm: v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[2:5], v6, v7
  code: 00 00 c2 d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v2: 0xba810001, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x6a09e667, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x686526fb, 0x336bdb58, 0x7d9ba6f4, 0x2f758e72, 0xb791203d, 0xc9f13e80, 0x23edc9b8, 0x4caac4ad, 0x0154f8c1, 0xe4f099b9, 0xa747a07d, 0xcf1ebe2d, 0xcbe6b15b, 0xf2a78a6b, 0xe6ccb1e8, 0xc436fa3f]
