# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:7ad499319a83a4417ad5a799ab938c902e91d69da1b53ef1833c07d5b74238bc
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
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an f16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: an f16 subnormal}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x007f007f, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x807f807f, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x007f007f, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00800080, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80808080, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00800080, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00810081, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80818081, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00810081, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00ff00ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0x80ff80ff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x00ff00ff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x01000100, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x81008100, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x01000100, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x01010101, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x81018101, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x01010101, v2: 0xffffffff}, out: {v0: 0xdeadbe02}, note: just above the smallest subnormal}
  - {in: {v1: 0x037f037f, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x837f837f, v2: 0x80000000}, out: {v0: 0xdeadbe83}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x037f037f, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x03800380, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: the tie into the smallest normal}
  - {in: {v1: 0x83808380, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: the tie into the smallest normal}
  - {in: {v1: 0x03800380, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: the tie into the smallest normal}
  - {in: {v1: 0x03810381, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x83818381, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x03810381, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3c7f3c7f, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbc7fbc7f, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a tie that goes down}
  - {in: {v1: 0x3c7f3c7f, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes down}
  - {in: {v1: 0x3c803c80, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: a tie that goes down}
  - {in: {v1: 0xbc80bc80, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: a tie that goes down}
  - {in: {v1: 0x3c803c80, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: a tie that goes down}
  - {in: {v1: 0x3c813c81, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just above a tie that goes down}
  - {in: {v1: 0xbc81bc81, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just above a tie that goes down}
  - {in: {v1: 0x3c813c81, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes down}
  - {in: {v1: 0x3d7f3d7f, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbd7fbd7f, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just below a tie that goes up}
  - {in: {v1: 0x3d7f3d7f, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just below a tie that goes up}
  - {in: {v1: 0x3d803d80, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: a tie that goes up}
  - {in: {v1: 0xbd80bd80, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: a tie that goes up}
  - {in: {v1: 0x3d803d80, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0x3d813d81, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes up}
  - {in: {v1: 0xbd81bd81, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: just above a tie that goes up}
  - {in: {v1: 0x3d813d81, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x7aff7aff, v2: 0x00000000}, out: {v0: 0xdeadbe7a}, note: just below the largest finite value}
  - {in: {v1: 0xfafffaff, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the largest finite value}
  - {in: {v1: 0x7aff7aff, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the largest finite value}
  - {in: {v1: 0x7b007b00, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0xfb00fb00, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest finite value}
  - {in: {v1: 0x7b007b00, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0x7b017b01, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0xfb01fb01, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the largest finite value}
  - {in: {v1: 0x7b017b01, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just above the largest finite value}
  - {in: {v1: 0x7b7f7b7f, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0xfb7ffb7f, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the tie at overflow}
  - {in: {v1: 0x7b7f7b7f, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just below the tie at overflow}
  - {in: {v1: 0x7b807b80, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0xfb80fb80, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: the tie at overflow}
  - {in: {v1: 0x7b807b80, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: the tie at overflow}
  - {in: {v1: 0x7b817b81, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0xfb81fb81, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: just above the tie at overflow}
  - {in: {v1: 0x7b817b81, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just above the tie at overflow}
  - {in: {v1: 0x7bff7bff, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest f16}
  - {in: {v1: 0xfbfffbff, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: the largest f16}
  - {in: {v1: 0x7bff7bff, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: the largest f16}
  - {in: {v1: 0x7c007c00, v2: 0x00000000}, out: {v0: 0xdeadbe7c}, note: Inf}
  - {in: {v1: 0xfc00fc00, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: Inf}
  - {in: {v1: 0x7c007c00, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: Inf}
  - {in: {v1: 0x7c017c01, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0xfc01fc01, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7c017c01, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7e097e09, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0xfe09fe09, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0x7e097e09, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an f16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: an f16 subnormal}
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x007f007f, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x807f807f, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x007f007f, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00800080, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80808080, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00800080, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00810081, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x80818081, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00810081, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x00ff00ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0x80ff80ff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x00ff00ff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x01000100, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x81008100, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x01000100, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x01010101, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x81018101, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x01010101, v2: 0xffffffff}, out: {v0: 0xdeadbe02}, note: just above the smallest subnormal}
  - {in: {v1: 0x037f037f, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x837f837f, v2: 0x80000000}, out: {v0: 0xdeadbe83}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x037f037f, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x03800380, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: the tie into the smallest normal}
  - {in: {v1: 0x83808380, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: the tie into the smallest normal}
  - {in: {v1: 0x03800380, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: the tie into the smallest normal}
  - {in: {v1: 0x03810381, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x83818381, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x03810381, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3c7f3c7f, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbc7fbc7f, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a tie that goes down}
  - {in: {v1: 0x3c7f3c7f, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes down}
  - {in: {v1: 0x3c803c80, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: a tie that goes down}
  - {in: {v1: 0xbc80bc80, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: a tie that goes down}
  - {in: {v1: 0x3c803c80, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: a tie that goes down}
  - {in: {v1: 0x3c813c81, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just above a tie that goes down}
  - {in: {v1: 0xbc81bc81, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just above a tie that goes down}
  - {in: {v1: 0x3c813c81, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes down}
  - {in: {v1: 0x3d7f3d7f, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbd7fbd7f, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just below a tie that goes up}
  - {in: {v1: 0x3d7f3d7f, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just below a tie that goes up}
  - {in: {v1: 0x3d803d80, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: a tie that goes up}
  - {in: {v1: 0xbd80bd80, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: a tie that goes up}
  - {in: {v1: 0x3d803d80, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0x3d813d81, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes up}
  - {in: {v1: 0xbd81bd81, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: just above a tie that goes up}
  - {in: {v1: 0x3d813d81, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x7aff7aff, v2: 0x00000000}, out: {v0: 0xdeadbe7a}, note: just below the largest finite value}
  - {in: {v1: 0xfafffaff, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the largest finite value}
  - {in: {v1: 0x7aff7aff, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the largest finite value}
  - {in: {v1: 0x7b007b00, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0xfb00fb00, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest finite value}
  - {in: {v1: 0x7b007b00, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0x7b017b01, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0xfb01fb01, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the largest finite value}
  - {in: {v1: 0x7b017b01, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0x7b7f7b7f, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0xfb7ffb7f, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the tie at overflow}
  - {in: {v1: 0x7b7f7b7f, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0x7b807b80, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0xfb80fb80, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the tie at overflow}
  - {in: {v1: 0x7b807b80, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0x7b817b81, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0xfb81fb81, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the tie at overflow}
  - {in: {v1: 0x7b817b81, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0x7bff7bff, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest f16}
  - {in: {v1: 0xfbfffbff, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest f16}
  - {in: {v1: 0x7bff7bff, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest f16}
  - {in: {v1: 0x7c007c00, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: Inf}
  - {in: {v1: 0xfc00fc00, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: Inf}
  - {in: {v1: 0x7c007c00, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: Inf}
  - {in: {v1: 0x7c017c01, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0xfc01fc01, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7c017c01, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7e097e09, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0xfe09fe09, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0x7e097e09, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbefc}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, -v1, v2, v3
  code: 00 00 43 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, |v1|, v2, v3
  code: 00 01 43 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, -|v1|, v2, v3
  code: 00 01 43 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbefc}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00003cff, v2: 0x00000001}, out: {v0: 0xdeadbe3c}, note: 'bit 0, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000002}, out: {v0: 0xdeadbe3c}, note: 'bit 1, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000004}, out: {v0: 0xdeadbe3c}, note: 'bit 2, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000008}, out: {v0: 0xdeadbe3c}, note: 'bit 3, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000010}, out: {v0: 0xdeadbe3c}, note: 'bit 4, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000020}, out: {v0: 0xdeadbe3c}, note: 'bit 5, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000040}, out: {v0: 0xdeadbe3c}, note: 'bit 6, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000080}, out: {v0: 0xdeadbe3c}, note: 'bit 7, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000100}, out: {v0: 0xdeadbe3c}, note: 'bit 8, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000200}, out: {v0: 0xdeadbe3c}, note: 'bit 9, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000400}, out: {v0: 0xdeadbe3c}, note: 'bit 10, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00000800}, out: {v0: 0xdeadbe3c}, note: 'bit 11, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00001000}, out: {v0: 0xdeadbe3c}, note: 'bit 12, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00002000}, out: {v0: 0xdeadbe3c}, note: 'bit 13, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00004000}, out: {v0: 0xdeadbe3c}, note: 'bit 14, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00008000}, out: {v0: 0xdeadbe3c}, note: 'bit 15, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00010000}, out: {v0: 0xdeadbe3c}, note: 'bit 16, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00020000}, out: {v0: 0xdeadbe3c}, note: 'bit 17, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00040000}, out: {v0: 0xdeadbe3c}, note: 'bit 18, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00080000}, out: {v0: 0xdeadbe3c}, note: 'bit 19, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00100000}, out: {v0: 0xdeadbe3c}, note: 'bit 20, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00200000}, out: {v0: 0xdeadbe3c}, note: 'bit 21, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00400000}, out: {v0: 0xdeadbe3c}, note: 'bit 22, normal'}
  - {in: {v1: 0x00003cff, v2: 0x00800000}, out: {v0: 0xdeadbe3c}, note: 'bit 23, normal'}
  - {in: {v1: 0x00003cfe, v2: 0x01000000}, out: {v0: 0xdeadbe3c}, note: 'bit 24, normal'}
  - {in: {v1: 0x00003cff, v2: 0x01000000}, out: {v0: 0xdeadbe3d}, note: 'bit 24, normal'}
  - {in: {v1: 0x00003cfd, v2: 0x02000000}, out: {v0: 0xdeadbe3c}, note: 'bit 25, normal'}
  - {in: {v1: 0x00003cfe, v2: 0x02000000}, out: {v0: 0xdeadbe3d}, note: 'bit 25, normal'}
  - {in: {v1: 0x00003cfb, v2: 0x04000000}, out: {v0: 0xdeadbe3c}, note: 'bit 26, normal'}
  - {in: {v1: 0x00003cfc, v2: 0x04000000}, out: {v0: 0xdeadbe3d}, note: 'bit 26, normal'}
  - {in: {v1: 0x00003cf7, v2: 0x08000000}, out: {v0: 0xdeadbe3c}, note: 'bit 27, normal'}
  - {in: {v1: 0x00003cf8, v2: 0x08000000}, out: {v0: 0xdeadbe3d}, note: 'bit 27, normal'}
  - {in: {v1: 0x00003cef, v2: 0x10000000}, out: {v0: 0xdeadbe3c}, note: 'bit 28, normal'}
  - {in: {v1: 0x00003cf0, v2: 0x10000000}, out: {v0: 0xdeadbe3d}, note: 'bit 28, normal'}
  - {in: {v1: 0x00003cdf, v2: 0x20000000}, out: {v0: 0xdeadbe3c}, note: 'bit 29, normal'}
  - {in: {v1: 0x00003ce0, v2: 0x20000000}, out: {v0: 0xdeadbe3d}, note: 'bit 29, normal'}
  - {in: {v1: 0x00003cbf, v2: 0x40000000}, out: {v0: 0xdeadbe3c}, note: 'bit 30, normal'}
  - {in: {v1: 0x00003cc0, v2: 0x40000000}, out: {v0: 0xdeadbe3d}, note: 'bit 30, normal'}
  - {in: {v1: 0x00003c7f, v2: 0x80000000}, out: {v0: 0xdeadbe3c}, note: 'bit 31, normal'}
  - {in: {v1: 0x00003c80, v2: 0x80000000}, out: {v0: 0xdeadbe3d}, note: 'bit 31, normal'}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbefc}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbefc}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbec3}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe80}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbefe}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbefe}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, -v3
  code: 00 00 43 d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbebf}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000000bf}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffffbf}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123456bf}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808080bf}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7fbf}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v0, v2, v3
  code: 00 00 43 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3d80c2bf}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 43 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbfef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000bf00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffbfff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234bf78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080bf80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fbf7f}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v0, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 43 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3d80bf9a}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 43 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdebfbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00bf0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffbfffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12bf5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80bf8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7fbf7f7f}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v0, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 43 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3dbfc29a}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 43 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbfadbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbf000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbfffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbf345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbf808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbf7f7f7f}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v0, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 43 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbf80c29a}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3 op_sel:[1,0,1,1]
  code: 00 68 43 d2 01 05 0e 04
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbfadbeef}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, s8, v2, v3
  code: 00 00 43 d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, -4.0, v2, v3
  code: 00 00 43 d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbec0}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, s8, v3
  code: 00 00 43 d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, -4.0, v3
  code: 00 00 43 d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, s8
  code: 00 00 43 d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, -4.0
  code: 00 00 43 d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbebb}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0x03010301, v3: 0x3f800000}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d80c29a, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x83008300, v3: 0x38000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x03010301, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d800000, v2: 0x9e3779b9, v3: 0x80333333}
  sweep: {register: v1, bits: 16, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xb423a89f, 0xea23300f, 0x0ab4b0ff, 0x6b952a32, 0xa165beae, 0x3b2886ae, 0x20aa4df5, 0xd5fe632b, 0x0ab5941e, 0xa1c1d771, 0x338c58f0, 0x48ef4cf6, 0xcfbf1033, 0x3231516f, 0xee015cd7, 0xe6f554e1]
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3d80000a, v2: 0x243f6a88, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xe8d2bbbd, 0xe16a7fac, 0xb6954206, 0xa7d807c0, 0x37e9e121, 0x4c4bac98, 0x09eca467, 0x1b0c55c0, 0x1be85c49, 0xd177712b, 0xd87d6a9b, 0x03cc311b, 0x947c071e, 0x1db9edee, 0xdfdc9de6, 0xf6f71097]
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3
  code: 00 00 43 d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3d80000a, v2: 0x6a09e667, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xebd492ff, 0x6bcc2510, 0x907b6055, 0xdb2a6ef1, 0xcd5b8885, 0x423f0bfd, 0x388bca4b, 0xd58a8fbe, 0xd3bc4cb4, 0xc1b3d3b2, 0xce644529, 0x52767d16, 0xef8eaa0b, 0xba0842e6, 0x47f76893, 0x8e4ad6d3]
