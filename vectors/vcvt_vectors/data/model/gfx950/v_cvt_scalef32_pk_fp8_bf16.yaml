# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:ac0cadc4208650f5bb14086c80c741ae41bd4aa6ca407db4581a9d96fa840cfc
arch: gfx950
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
    sdwa-mismatch: pseudo-code
    clamp-omod: refuse
    scalar-source: allowed
    constant-high-half: extended
    f16-other-half: zero
    pk-f16-rounding: mode
    bf16-widen: convert
    scaled-widen-nan: negative
    scaled-widen-overflow: through-f32
    scaled-f16-denormals: f16-field
    scaled-bf16-denormals: f32-field
    sr-source-half: low
    pair-modifiers: both
    scaled-f32-denormals: f32-field
    scaled-other-half: keep
    sr16-infinity: saturate
    f16-flushing: partial
    row-bcast: own-lane
groups:
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an bf16 subnormal}
  - {in: {v1: 0xb8ff38ff}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0xb9003900}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xba7f3a7f}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba803a80}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba813a81}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbaff3aff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0xbb003b00}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0xbb013b01}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0xbc6f3c6f}, out: {v0: 0xdead8707}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbc703c70}, out: {v0: 0xdead8808}, note: the tie into the smallest normal}
  - {in: {v1: 0xbc713c71}, out: {v0: 0xdead8808}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbf873f87}, out: {v0: 0xdeadb838}, note: just below a tie that goes down}
  - {in: {v1: 0xbf883f88}, out: {v0: 0xdeadb838}, note: a tie that goes down}
  - {in: {v1: 0xbf893f89}, out: {v0: 0xdeadb939}, note: just above a tie that goes down}
  - {in: {v1: 0xbf973f97}, out: {v0: 0xdeadb939}, note: just below a tie that goes up}
  - {in: {v1: 0xbf983f98}, out: {v0: 0xdeadba3a}, note: a tie that goes up}
  - {in: {v1: 0xbf993f99}, out: {v0: 0xdeadba3a}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xc3df43df}, out: {v0: 0xdeadfe7e}, note: just below the largest finite value}
  - {in: {v1: 0xc3e043e0}, out: {v0: 0xdeadfe7e}, note: the largest finite value}
  - {in: {v1: 0xc3e143e1}, out: {v0: 0xdeadfe7e}, note: just above the largest finite value}
  - {in: {v1: 0xc3e743e7}, out: {v0: 0xdeadfe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xc3e843e8}, out: {v0: 0xdeadfe7e}, note: the tie at overflow}
  - {in: {v1: 0xc3e943e9}, out: {v0: 0xdeadff7f}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f7f7f}, out: {v0: 0xdeadff7f}, note: the largest bf16}
  - {in: {v1: 0xff807f80}, out: {v0: 0xdeadff7f}, note: Inf}
  - {in: {v1: 0xff817f81}, out: {v0: 0xdeadffff}, note: a signalling NaN}
  - {in: {v1: 0xffc17fc1}, out: {v0: 0xdeadffff}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an bf16 subnormal}
  - {in: {v1: 0xb8ff38ff}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0xb9003900}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xba7f3a7f}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba803a80}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba813a81}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xbaff3aff}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0xbb003b00}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0xbb013b01}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0xbc6f3c6f}, out: {v0: 0xdead8707}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbc703c70}, out: {v0: 0xdead8808}, note: the tie into the smallest normal}
  - {in: {v1: 0xbc713c71}, out: {v0: 0xdead8808}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbf873f87}, out: {v0: 0xdeadb838}, note: just below a tie that goes down}
  - {in: {v1: 0xbf883f88}, out: {v0: 0xdeadb838}, note: a tie that goes down}
  - {in: {v1: 0xbf893f89}, out: {v0: 0xdeadb939}, note: just above a tie that goes down}
  - {in: {v1: 0xbf973f97}, out: {v0: 0xdeadb939}, note: just below a tie that goes up}
  - {in: {v1: 0xbf983f98}, out: {v0: 0xdeadba3a}, note: a tie that goes up}
  - {in: {v1: 0xbf993f99}, out: {v0: 0xdeadba3a}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xc3df43df}, out: {v0: 0xdeadfe7e}, note: just below the largest finite value}
  - {in: {v1: 0xc3e043e0}, out: {v0: 0xdeadfe7e}, note: the largest finite value}
  - {in: {v1: 0xc3e143e1}, out: {v0: 0xdeadfe7e}, note: just above the largest finite value}
  - {in: {v1: 0xc3e743e7}, out: {v0: 0xdeadfe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xc3e843e8}, out: {v0: 0xdeadfe7e}, note: the tie at overflow}
  - {in: {v1: 0xc3e943e9}, out: {v0: 0xdeadfe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f7f7f}, out: {v0: 0xdeadfe7e}, note: the largest bf16}
  - {in: {v1: 0xff807f80}, out: {v0: 0xdeadfe7e}, note: Inf}
  - {in: {v1: 0xff817f81}, out: {v0: 0xdeadffff}, note: a signalling NaN}
  - {in: {v1: 0xffc17fc1}, out: {v0: 0xdeadffff}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdead3333}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadb3b3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadffff}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadffff}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, -v1, v2
  code: 00 00 44 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadb3b3}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdead3333}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdead7f7f}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadffff}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, |v1|, v2
  code: 00 01 44 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdead3333}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdead3333}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdead7f7f}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadffff}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, -|v1|, v2
  code: 00 01 44 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadb3b3}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadb3b3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadffff}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadffff}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb0c053}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0xdead7fff}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0xdead7fff}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xdead3bc5}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xdead0080}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xdeadffff}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xdeadffff}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, -v2
  code: 00 00 44 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead33bd}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000033bd}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff33bd}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123433bd}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808033bd}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f33bd}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v0, v2
  code: 00 00 44 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0x3fb033bd}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 44 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x33bdbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x33bd0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x33bdffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x33bd5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x33bd8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x33bd7f7f}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v0, v2 op_sel:[0,0,1]
  code: 00 40 44 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0x33bdc053}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, s8, v2
  code: 00 00 44 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, -4.0, v2
  code: 00 00 44 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0xdead00c0}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, s8
  code: 00 00 44 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, s8: 0xc0333333}, out: {v0: 0xdead33bd}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, -4.0
  code: 00 00 44 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053}, out: {v0: 0xdead2bb5}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x3bc13bc1, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x3bc13bc1, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x3bc13bc1, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x3bc13bc1, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x3bc13bc1, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x3bc13bc1, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0x3bc13bc1, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead33bd}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbcbc}}
  - {in: {v1: 0x3bc13bc1, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0000c053, v2: 0x80333333}
  sweep: {register: v1, bits: 16, shift: 16, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x973a1978, 0x13b31095, 0xbb7cfc6d, 0xf4b38d06, 0x70c5e4be, 0x562d150f, 0x0399beee, 0x2a0bfef9, 0xa971978e, 0xf86a539b, 0x799d0893, 0x7da70a34, 0x9a3ac24a, 0x709c6439, 0x3de80e09, 0x10afe53e]
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3fb00003, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x22d46a37, 0xaaa47d1e, 0x3aaf5d8f, 0x0a907a1c, 0x17215487, 0xf9de2620, 0x703376d6, 0x0bb20b0d, 0x65770bcd, 0xe7f513e2, 0x60df8744, 0x390f2980, 0x51d64e4b, 0x6be6f645, 0x7746956d, 0x1c0bce9a]
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  code: 00 00 44 d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3fb00003, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xdd3d50ae, 0xa51f1e4d, 0x889d3002, 0x259b7295, 0x69913f40, 0x6c7ccded, 0x5169d35e, 0xcca2ac36, 0x7088270f, 0x8c9ca755, 0x04449f79, 0xd10b0dfb, 0x3385318c, 0xfa2cb1dd, 0xa536f030, 0x2ae3bb39]
