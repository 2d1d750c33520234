# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:6bf4c9397f1cd3b90526a46dd8ecaa904bcc57ab32731fd89860c945aa20d8ae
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
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x350034ff, v4: 0x370036ff, v5: 0x377f3701}, out: {v0: 0x00000000, v1: 0x01010000}}
  - {in: {v2: 0x37813780, v3: 0x3860385f, v4: 0x3f8f3861, v5: 0x3f913f90}, out: {v0: 0x04030101, v1: 0x3d3c3c04}}
  - {in: {v2: 0x3fb03faf, v3: 0x3fff3fb1, v4: 0x40014000, v5: 0x4760475f}, out: {v0: 0x403e3e3d, v1: 0x7b7b4040}}
  - {in: {v2: 0x476f4761, v3: 0x47714770, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x7c7c7b7b, v1: 0xfefe7c7c}}
  - {in: {v2: 0x80018000, v3: 0xb500b4ff, v4: 0xb700b6ff, v5: 0xb77fb701}, out: {v0: 0x80808080, v1: 0x81818080}}
  - {in: {v2: 0xb781b780, v3: 0xb860b85f, v4: 0xbf8fb861, v5: 0xbf91bf90}, out: {v0: 0x84838181, v1: 0xbdbcbc84}}
  - {in: {v2: 0xbfb0bfaf, v3: 0xbfffbfb1, v4: 0xc001c000, v5: 0xc760c75f}, out: {v0: 0xc0bebebd, v1: 0xfbfbc0c0}}
  - {in: {v2: 0xc76fc761, v3: 0xc771c770, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xfcfcfbfb, v1: 0xfefefcfc}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x350034ff, v4: 0x370036ff, v5: 0x377f3701}, out: {v0: 0x00000000, v1: 0x01010000}}
  - {in: {v2: 0x37813780, v3: 0x3860385f, v4: 0x3f8f3861, v5: 0x3f913f90}, out: {v0: 0x04030101, v1: 0x3d3c3c04}}
  - {in: {v2: 0x3fb03faf, v3: 0x3fff3fb1, v4: 0x40014000, v5: 0x4760475f}, out: {v0: 0x403e3e3d, v1: 0x7b7b4040}}
  - {in: {v2: 0x476f4761, v3: 0x47714770, v4: 0x7f807f7f, v5: 0x7fc17f81}, out: {v0: 0x7b7b7b7b, v1: 0xfefefe7b}}
  - {in: {v2: 0x80018000, v3: 0xb500b4ff, v4: 0xb700b6ff, v5: 0xb77fb701}, out: {v0: 0x80808080, v1: 0x81818080}}
  - {in: {v2: 0xb781b780, v3: 0xb860b85f, v4: 0xbf8fb861, v5: 0xbf91bf90}, out: {v0: 0x84838181, v1: 0xbdbcbc84}}
  - {in: {v2: 0xbfb0bfaf, v3: 0xbfffbfb1, v4: 0xc001c000, v5: 0xc760c75f}, out: {v0: 0xc0bebebd, v1: 0xfbfbc0c0}}
  - {in: {v2: 0xc76fc761, v3: 0xc771c770, v4: 0xff80ff7f, v5: 0xffc1ff81}, out: {v0: 0xfbfbfbfb, v1: 0xfefefefb}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341}
  cases:
  - {in: {v6: 0x00000000}, out: {v0: 0xfc7cfc7c, v1: 0xfc7cfc7c}, note: zero stands for 2^-127}
  - {in: {v6: 0x807fffff}, out: {v0: 0xfc7cfc7c, v1: 0xfc7cfc7c}, note: so does a subnormal}
  - {in: {v6: 0x3fffffff}, out: {v0: 0xb0229404, v1: 0xe85acc3e}, note: the mantissa is ignored}
  - {in: {v6: 0x7f000000}, out: {v0: 0x80008000, v1: 0x80008000}, note: the largest}
  - {in: {v6: 0x7f800000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}, note: Inf stands for NaN}
  - {in: {v6: 0xffc00000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}, note: so does a NaN}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x00000000}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x12345678}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x80808080}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], s8
  code: 00 00 b5 d6 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, s8: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], -4.0
  code: 00 00 b5 d6 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341}, out: {v0: 0xa81a8c01, v1: 0xe052c436}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], 0xc0333333
  code: 00 00 b5 d6 02 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0x80808080, v1: 0x80808080}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x80608060, v3: 0x80608060, v4: 0x80608060, v5: 0x80608060, v6: 0x00000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x38413841, v3: 0x38413841, v4: 0x38413841, v5: 0x38413841, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xba813881, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0x00004341, v6: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xed84cc73, 0x28973009, 0x36dbe38f, 0xc6f61928, 0x90c9e7df, 0x969d64f9, 0x777bd4b3, 0xa7dcf10e, 0x76c5d19c, 0xc7b6d78f, 0x51236e9f, 0x99820ad3, 0x6ff9ba05, 0x2b5cfb81, 0xdf7630fd, 0x9495accd]
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0xba810001, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x513c5328, 0x4b2dc571, 0x3b49d5db, 0x6b66df28, 0xf94817cd, 0x1deba316, 0x75d6f90b, 0xec5f908f, 0x0570fdfa, 0xdc3e00fc, 0x95acfc20, 0x97d158d9, 0x939f7ece, 0xe6d70ce8, 0x8134d2e9, 0x645f1b78]
- asm: v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[2:5], v6
  code: 00 00 b5 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v2: 0xba810001, v3: 0xbe013c41, v4: 0xc1813fc1, v5: 0xc5014341, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x686526fb, 0x45933d06, 0x0db3d0d8, 0x5be075fc, 0x946c43d8, 0x4cedc8a8, 0x3d2af3d7, 0x81729e79, 0x133b6fc0, 0x59b5cda7, 0x7d15e90d, 0x39d08e35, 0x1668e1ed, 0x394f494d, 0xb06351ad, 0x645f1b78]
