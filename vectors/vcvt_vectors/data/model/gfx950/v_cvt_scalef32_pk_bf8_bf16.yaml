# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:298db42c112c637ce8f6ce2c624da55b841b27682f9a5dffa0f9b8a48f3f81c5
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
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an bf16 subnormal}
  - {in: {v1: 0xb4ff34ff}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0xb5003500}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb6ff36ff}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7003700}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7013701}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb77f377f}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0xb7803780}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0xb7813781}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0xb85f385f}, out: {v0: 0xdead8303}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb8603860}, out: {v0: 0xdead8404}, note: the tie into the smallest normal}
  - {in: {v1: 0xb8613861}, out: {v0: 0xdead8404}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbf8f3f8f}, out: {v0: 0xdeadbc3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbf903f90}, out: {v0: 0xdeadbc3c}, note: a tie that goes down}
  - {in: {v1: 0xbf913f91}, out: {v0: 0xdeadbd3d}, note: just above a tie that goes down}
  - {in: {v1: 0xbfaf3faf}, out: {v0: 0xdeadbd3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbfb03fb0}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0xbfb13fb1}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xc75f475f}, out: {v0: 0xdeadfb7b}, note: just below the largest finite value}
  - {in: {v1: 0xc7604760}, out: {v0: 0xdeadfb7b}, note: the largest finite value}
  - {in: {v1: 0xc7614761}, out: {v0: 0xdeadfb7b}, note: just above the largest finite value}
  - {in: {v1: 0xc76f476f}, out: {v0: 0xdeadfb7b}, note: just below the tie at overflow}
  - {in: {v1: 0xc7704770}, out: {v0: 0xdeadfc7c}, note: the tie at overflow}
  - {in: {v1: 0xc7714771}, out: {v0: 0xdeadfc7c}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f7f7f}, out: {v0: 0xdeadfc7c}, note: the largest bf16}
  - {in: {v1: 0xff807f80}, out: {v0: 0xdeadfc7c}, note: Inf}
  - {in: {v1: 0xff817f81}, out: {v0: 0xdeadfefe}, note: a signalling NaN}
  - {in: {v1: 0xffc17fc1}, out: {v0: 0xdeadfefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v2: 0x3f800000}
  cases:
  - {in: {v1: 0x80000000}, out: {v0: 0xdead8000}, note: zero}
  - {in: {v1: 0x80010001}, out: {v0: 0xdead8000}, note: an bf16 subnormal}
  - {in: {v1: 0xb4ff34ff}, out: {v0: 0xdead8000}, note: too small for any seed to round up}
  - {in: {v1: 0xb5003500}, out: {v0: 0xdead8000}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb6ff36ff}, out: {v0: 0xdead8000}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7003700}, out: {v0: 0xdead8000}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7013701}, out: {v0: 0xdead8101}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb77f377f}, out: {v0: 0xdead8101}, note: just below the smallest subnormal}
  - {in: {v1: 0xb7803780}, out: {v0: 0xdead8101}, note: the smallest subnormal}
  - {in: {v1: 0xb7813781}, out: {v0: 0xdead8101}, note: just above the smallest subnormal}
  - {in: {v1: 0xb85f385f}, out: {v0: 0xdead8303}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb8603860}, out: {v0: 0xdead8404}, note: the tie into the smallest normal}
  - {in: {v1: 0xb8613861}, out: {v0: 0xdead8404}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbf8f3f8f}, out: {v0: 0xdeadbc3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbf903f90}, out: {v0: 0xdeadbc3c}, note: a tie that goes down}
  - {in: {v1: 0xbf913f91}, out: {v0: 0xdeadbd3d}, note: just above a tie that goes down}
  - {in: {v1: 0xbfaf3faf}, out: {v0: 0xdeadbd3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbfb03fb0}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0xbfb13fb1}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0xbfff3fff}, out: {v0: 0xdeadc040}, note: just below a carry into the exponent}
  - {in: {v1: 0xc0004000}, out: {v0: 0xdeadc040}, note: a carry into the exponent}
  - {in: {v1: 0xc0014001}, out: {v0: 0xdeadc040}, note: just above a carry into the exponent}
  - {in: {v1: 0xc75f475f}, out: {v0: 0xdeadfb7b}, note: just below the largest finite value}
  - {in: {v1: 0xc7604760}, out: {v0: 0xdeadfb7b}, note: the largest finite value}
  - {in: {v1: 0xc7614761}, out: {v0: 0xdeadfb7b}, note: just above the largest finite value}
  - {in: {v1: 0xc76f476f}, out: {v0: 0xdeadfb7b}, note: just below the tie at overflow}
  - {in: {v1: 0xc7704770}, out: {v0: 0xdeadfb7b}, note: the tie at overflow}
  - {in: {v1: 0xc7714771}, out: {v0: 0xdeadfb7b}, note: just above the tie at overflow}
  - {in: {v1: 0xff7f7f7f}, out: {v0: 0xdeadfb7b}, note: the largest bf16}
  - {in: {v1: 0xff807f80}, out: {v0: 0xdeadfb7b}, note: Inf}
  - {in: {v1: 0xff817f81}, out: {v0: 0xdeadfefe}, note: a signalling NaN}
  - {in: {v1: 0xffc17fc1}, out: {v0: 0xdeadfefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdead3a3a}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbaba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadfcfc}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, -v1, v2
  code: 00 00 45 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbaba}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdead3a3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdead7c7c}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, |v1|, v2
  code: 00 01 45 d2 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdead3a3a}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdead3a3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdead7c7c}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, -|v1|, v2
  code: 00 01 45 d2 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbaba}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbaba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadfcfc}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadfefe}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb0c053}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0xdead7cfc}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0xdead7cfc}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xdead3ec3}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xdead0080}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xdeadfefe}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xdeadfefe}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, -v2
  code: 00 00 45 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead3abf}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00003abf}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff3abf}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12343abf}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80803abf}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f3abf}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v0, v2
  code: 00 00 45 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0x3fb03abf}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 45 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3abfbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x3abf0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x3abfffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x3abf5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x3abf8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x3abf7f7f}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v0, v2 op_sel:[0,0,1]
  code: 00 40 45 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0x3abfc053}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, s8, v2
  code: 00 00 45 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, -4.0, v2
  code: 00 00 45 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0xdead00c0}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, s8
  code: 00 00 45 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, s8: 0xc0333333}, out: {v0: 0xdead3abf}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, -4.0
  code: 00 00 45 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053}, out: {v0: 0xdead36bb}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdead8080}}
  - {in: {v1: 0x38413841, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x3fb0c053, v2: 0xc0333333}, out: {v0: 0xdead3abf}}
  - {in: {v1: 0x80608060, v2: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v2: 0x3f800000}, out: {v0: 0xdead0303}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0000c053, v2: 0x80333333}
  sweep: {register: v1, bits: 16, shift: 16, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x1ab1eeb8, 0x4630bfb8, 0xbc2fda05, 0x6bd097da, 0xd898c275, 0xdef82b66, 0xd2d745c5, 0x0babf40c, 0x607d584b, 0x1085c7bb, 0x4821740e, 0x9531845e, 0xa7fc6322, 0x15906c04, 0x7e4cf0d3, 0xe2d084a2]
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3fb00003, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xfcb08920, 0xaf6a0f46, 0xe2158cdf, 0x85261a71, 0x32417ba3, 0x0174b8fc, 0xb4d4219f, 0xa5ff2a32, 0xfe03d9a6, 0x6846452e, 0xc60081b7, 0x8e380857, 0x25f06bb6, 0x5801ba2f, 0x36dbd91f, 0x18a7d207]
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  code: 00 00 45 d2 01 05 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3fb00003, v2: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x7965049f, 0x05391667, 0x372df240, 0x843464b0, 0xb615cc03, 0x54e2bd9f, 0xe9383f8e, 0xb60f0244, 0x4c563754, 0x74129b0d, 0xcd18ca81, 0x76b0da28, 0xe8f648d1, 0x41d358c1, 0x9c4c44eb, 0xb918184d]
