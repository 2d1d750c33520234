# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:bbf1b1286cca5ea966a5f3aea56ce62deb2b9267a93cdbcf9ba0e406dc0fe15f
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
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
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
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef}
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
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe3e}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbefc}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f16 v0, -v1, v2
  code: 00 00 75 d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe3e}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f16 v0, |v1|, v2
  code: 00 01 75 d7 01 05 02 00
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbe3e}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbe3e}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f16 v0, -|v1|, v2
  code: 00 01 75 d7 01 05 02 20
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3d803d80}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0xbd80bd80}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xfc00fc00}, out: {v0: 0xdeadbefc}}
  - {in: {v1: 0xfe00fe00}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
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
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbec3}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000000c3}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffffc3}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123456c3}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808080c3}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7fc3}}
- asm: v_cvt_sr_bf8_f16 v0, v0, v2
  code: 00 00 75 d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0x3d80c2c3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2 byte_sel:1
  code: 00 20 75 d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadc3ef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000c300}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffc3ff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234c378}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080c380}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fc37f}}
- asm: v_cvt_sr_bf8_f16 v0, v0, v2 byte_sel:1
  code: 00 20 75 d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0x3d80c39a}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2 byte_sel:2
  code: 00 40 75 d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdec3beef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00c30000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffc3ffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12c35678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80c38080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7fc37f7f}}
- asm: v_cvt_sr_bf8_f16 v0, v0, v2 byte_sel:2
  code: 00 40 75 d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0x3dc3c29a}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2 byte_sel:3
  code: 00 60 75 d7 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3d80c29a, v2: 0x9e3779b9}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xc3adbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xc3000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xc3ffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xc3345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xc3808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xc37f7f7f}}
- asm: v_cvt_sr_bf8_f16 v0, v0, v2 byte_sel:3
  code: 00 60 75 d7 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xc380c29a}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2 op_sel:[1,0,0] byte_sel:3
  code: 00 68 75 d7 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0x3eadbeef}}
- asm: v_cvt_sr_bf8_f16 v0, s8, v2
  code: 00 00 75 d7 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, 0, v2
  code: 00 00 75 d7 80 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_bf8_f16 v0, 56, v2
  code: 00 00 75 d7 b8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_bf8_f16 v0, -1, v2
  code: 00 00 75 d7 c1 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f16 v0, -16, v2
  code: 00 00 75 d7 d0 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f16 v0, 1.0, v2
  code: 00 00 75 d7 f2 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe3c}}
- asm: v_cvt_sr_bf8_f16 v0, -4.0, v2
  code: 00 00 75 d7 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbec4}}
- asm: v_cvt_sr_bf8_f16 v0, 0.15915494, v2
  code: 00 00 75 d7 f8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe31}}
- asm: v_cvt_sr_bf8_f16 v0, 0xc29a, v2
  code: 00 00 75 d7 ff 04 02 00 9a c2 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, s8
  code: 00 00 75 d7 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0x9e3779b9}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 0
  code: 00 00 75 d7 01 01 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec2}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 56
  code: 00 00 75 d7 01 71 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec2}}
- asm: v_cvt_sr_bf8_f16 v0, v1, -1
  code: 00 00 75 d7 01 83 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, -16
  code: 00 00 75 d7 01 a1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 1.0
  code: 00 00 75 d7 01 e5 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec2}}
- asm: v_cvt_sr_bf8_f16 v0, v1, -4.0
  code: 00 00 75 d7 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 0.15915494
  code: 00 00 75 d7 01 f1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec2}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 0x9e3779b9
  code: 00 00 75 d7 01 ff 01 00 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, s8, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbe3e}}
- asm: v_cvt_sr_bf8_f16 v0, 0, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 80 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_bf8_f16 v0, 56, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 b8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_bf8_f16 v0, -1, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 c1 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f16 v0, -16, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 d0 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_sr_bf8_f16 v0, 1.0, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 f2 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_bf8_f16 v0, -4.0, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_bf8_f16 v0, 0.15915494, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 f8 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_bf8_f16 v0, 0xc29a, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 ff 04 02 00 9a c2 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9}, out: {v0: 0xdeadbe00}}
- asm: v_cvt_sr_bf8_f16 v0, v1, s8 op_sel:[1,0,0]
  code: 00 08 75 d7 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, s8: 0x9e3779b9}, out: {v0: 0xdeadbe3e}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 0 op_sel:[1,0,0]
  code: 00 08 75 d7 01 01 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3d}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 56 op_sel:[1,0,0]
  code: 00 08 75 d7 01 71 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3d}}
- asm: v_cvt_sr_bf8_f16 v0, v1, -1 op_sel:[1,0,0]
  code: 00 08 75 d7 01 83 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3e}}
- asm: v_cvt_sr_bf8_f16 v0, v1, -16 op_sel:[1,0,0]
  code: 00 08 75 d7 01 a1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3e}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 1.0 op_sel:[1,0,0]
  code: 00 08 75 d7 01 e5 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3d}}
- asm: v_cvt_sr_bf8_f16 v0, v1, -4.0 op_sel:[1,0,0]
  code: 00 08 75 d7 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3e}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 0.15915494 op_sel:[1,0,0]
  code: 00 08 75 d7 01 f1 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3d}}
- asm: v_cvt_sr_bf8_f16 v0, v1, 0x9e3779b9 op_sel:[1,0,0]
  code: 00 08 75 d7 01 ff 01 00 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a}, out: {v0: 0xdeadbe3e}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000f5
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000fa
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x000000ff
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: the rounding and denormal fields have no effect
  mode: 0x00000000
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3d80c29a, v2: 0x9e3779b9}, out: {v0: 0xdeadbec3}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 quad_perm:[2,1,2,1] row_mask:0xf bank_mask:0xf
  code: 00 00 75 d7 fa 04 02 00 01 66 00 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe2a, 0xdeadbe29, 0xdeadbe2a, 0xdeadbe29, 0xdeadbe2e, 0xdeadbe2d, 0xdeadbe2e, 0xdeadbe2d, 0xdeadbe32, 0xdeadbe31, 0xdeadbe32, 0xdeadbe31, 0xdeadbe36, 0xdeadbe35, 0xdeadbe36, 0xdeadbe35, 0xdeadbe3a, 0xdeadbe39, 0xdeadbe3a, 0xdeadbe39, 0xdeadbe3e, 0xdeadbe3d, 0xdeadbe3e, 0xdeadbe3d, 0xdeadbe42, 0xdeadbe41, 0xdeadbe42, 0xdeadbe41, 0xdeadbe46, 0xdeadbe45, 0xdeadbe46, 0xdeadbe45]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_shl:7 row_mask:0xf bank_mask:0xf
  code: 00 00 75 d7 fa 04 02 00 01 07 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe2f, 0xdeadbe30, 0xdeadbe31, 0xdeadbe32, 0xdeadbe33, 0xdeadbe34, 0xdeadbe35, 0xdeadbe36, 0xdeadbe37, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe3f, 0xdeadbe40, 0xdeadbe41, 0xdeadbe42, 0xdeadbe43, 0xdeadbe44, 0xdeadbe45, 0xdeadbe46, 0xdeadbe47, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_shr:7 row_mask:0xf bank_mask:0xf
  code: 00 00 75 d7 fa 04 02 00 01 17 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe28, 0xdeadbe29, 0xdeadbe2a, 0xdeadbe2b, 0xdeadbe2c, 0xdeadbe2d, 0xdeadbe2e, 0xdeadbe2f, 0xdeadbe30, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe38, 0xdeadbe39, 0xdeadbe3a, 0xdeadbe3b, 0xdeadbe3c, 0xdeadbe3d, 0xdeadbe3e, 0xdeadbe3f, 0xdeadbe40]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_ror:7 row_mask:0xf bank_mask:0xf
  code: 00 00 75 d7 fa 04 02 00 01 27 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe31, 0xdeadbe32, 0xdeadbe33, 0xdeadbe34, 0xdeadbe35, 0xdeadbe36, 0xdeadbe37, 0xdeadbe28, 0xdeadbe29, 0xdeadbe2a, 0xdeadbe2b, 0xdeadbe2c, 0xdeadbe2d, 0xdeadbe2e, 0xdeadbe2f, 0xdeadbe30, 0xdeadbe41, 0xdeadbe42, 0xdeadbe43, 0xdeadbe44, 0xdeadbe45, 0xdeadbe46, 0xdeadbe47, 0xdeadbe38, 0xdeadbe39, 0xdeadbe3a, 0xdeadbe3b, 0xdeadbe3c, 0xdeadbe3d, 0xdeadbe3e, 0xdeadbe3f, 0xdeadbe40]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 75 d7 fa 04 02 00 01 40 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe37, 0xdeadbe36, 0xdeadbe35, 0xdeadbe34, 0xdeadbe33, 0xdeadbe32, 0xdeadbe31, 0xdeadbe30, 0xdeadbe2f, 0xdeadbe2e, 0xdeadbe2d, 0xdeadbe2c, 0xdeadbe2b, 0xdeadbe2a, 0xdeadbe29, 0xdeadbe28, 0xdeadbe47, 0xdeadbe46, 0xdeadbe45, 0xdeadbe44, 0xdeadbe43, 0xdeadbe42, 0xdeadbe41, 0xdeadbe40, 0xdeadbe3f, 0xdeadbe3e, 0xdeadbe3d, 0xdeadbe3c, 0xdeadbe3b, 0xdeadbe3a, 0xdeadbe39, 0xdeadbe38]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_half_mirror row_mask:0xf bank_mask:0xf
  code: 00 00 75 d7 fa 04 02 00 01 41 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe2f, 0xdeadbe2e, 0xdeadbe2d, 0xdeadbe2c, 0xdeadbe2b, 0xdeadbe2a, 0xdeadbe29, 0xdeadbe28, 0xdeadbe37, 0xdeadbe36, 0xdeadbe35, 0xdeadbe34, 0xdeadbe33, 0xdeadbe32, 0xdeadbe31, 0xdeadbe30, 0xdeadbe3f, 0xdeadbe3e, 0xdeadbe3d, 0xdeadbe3c, 0xdeadbe3b, 0xdeadbe3a, 0xdeadbe39, 0xdeadbe38, 0xdeadbe47, 0xdeadbe46, 0xdeadbe45, 0xdeadbe44, 0xdeadbe43, 0xdeadbe42, 0xdeadbe41, 0xdeadbe40]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_share:6 row_mask:0xf bank_mask:0xf
  code: 00 00 75 d7 fa 04 02 00 01 56 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe2e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e, 0xdeadbe3e]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_xmask:6 row_mask:0xf bank_mask:0xf
  code: 00 00 75 d7 fa 04 02 00 01 66 01 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe2e, 0xdeadbe2f, 0xdeadbe2c, 0xdeadbe2d, 0xdeadbe2a, 0xdeadbe2b, 0xdeadbe28, 0xdeadbe29, 0xdeadbe36, 0xdeadbe37, 0xdeadbe34, 0xdeadbe35, 0xdeadbe32, 0xdeadbe33, 0xdeadbe30, 0xdeadbe31, 0xdeadbe3e, 0xdeadbe3f, 0xdeadbe3c, 0xdeadbe3d, 0xdeadbe3a, 0xdeadbe3b, 0xdeadbe38, 0xdeadbe39, 0xdeadbe46, 0xdeadbe47, 0xdeadbe44, 0xdeadbe45, 0xdeadbe42, 0xdeadbe43, 0xdeadbe40, 0xdeadbe41]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_shr:3 row_mask:0xf bank_mask:0xf bound_ctrl:1
  code: 00 00 75 d7 fa 04 02 00 01 13 09 ff
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe00, 0xdeadbe00, 0xdeadbe00, 0xdeadbe28, 0xdeadbe29, 0xdeadbe2a, 0xdeadbe2b, 0xdeadbe2c, 0xdeadbe2d, 0xdeadbe2e, 0xdeadbe2f, 0xdeadbe30, 0xdeadbe31, 0xdeadbe32, 0xdeadbe33, 0xdeadbe34, 0xdeadbe00, 0xdeadbe00, 0xdeadbe00, 0xdeadbe38, 0xdeadbe39, 0xdeadbe3a, 0xdeadbe3b, 0xdeadbe3c, 0xdeadbe3d, 0xdeadbe3e, 0xdeadbe3f, 0xdeadbe40, 0xdeadbe41, 0xdeadbe42, 0xdeadbe43, 0xdeadbe44]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 row_ror:3 row_mask:0xa bank_mask:0x5
  code: 00 00 75 d7 fa 04 02 00 01 23 01 a5
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe45, 0xdeadbe46, 0xdeadbe47, 0xdeadbe38, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbe3d, 0xdeadbe3e, 0xdeadbe3f, 0xdeadbe40, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
- asm: v_cvt_sr_bf8_f16_e64_dpp v0, v1, v2 dpp8:[7,6,5,4,3,2,1,0]
  code: 00 00 75 d7 e9 04 02 00 01 77 39 05
  note: DPP
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: [0x28282828, 0x29292929, 0x2a2a2a2a, 0x2b2b2b2b, 0x2c2c2c2c, 0x2d2d2d2d, 0x2e2e2e2e, 0x2f2f2f2f, 0x30303030, 0x31313131, 0x32323232, 0x33333333, 0x34343434, 0x35353535, 0x36363636, 0x37373737, 0x38383838, 0x39393939, 0x3a3a3a3a, 0x3b3b3b3b, 0x3c3c3c3c, 0x3d3d3d3d, 0x3e3e3e3e, 0x3f3f3f3f, 0x40404040, 0x41414141, 0x42424242, 0x43434343, 0x44444444, 0x45454545, 0x46464646, 0x47474747]}, out: {v0: [0xdeadbe2f, 0xdeadbe2e, 0xdeadbe2d, 0xdeadbe2c, 0xdeadbe2b, 0xdeadbe2a, 0xdeadbe29, 0xdeadbe28, 0xdeadbe37, 0xdeadbe36, 0xdeadbe35, 0xdeadbe34, 0xdeadbe33, 0xdeadbe32, 0xdeadbe31, 0xdeadbe30, 0xdeadbe3f, 0xdeadbe3e, 0xdeadbe3d, 0xdeadbe3c, 0xdeadbe3b, 0xdeadbe3a, 0xdeadbe39, 0xdeadbe38, 0xdeadbe47, 0xdeadbe46, 0xdeadbe45, 0xdeadbe44, 0xdeadbe43, 0xdeadbe42, 0xdeadbe41, 0xdeadbe40]}}
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3d800000, v2: 0x9e3779b9}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x3c9e60cd, 0x32a16c23, 0xd5c65c1f, 0xb6eb3786, 0x6b19272d, 0x9eb83421, 0xedf755ba, 0xfaec0061, 0xbd449fac, 0x5f5f42e1, 0xd8ba2ff2, 0xc92330a8, 0xbced2b34, 0xb333fe4c, 0xcf885189, 0x6e76ec43]
- asm: v_cvt_sr_bf8_f16 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 75 d7 01 05 02 00
  note: every code
  mode: 0x000000f0
  in: {v0: 0x00000000, v1: 0x0000c29a, v2: 0x243f6a88}
  sweep: {register: v1, bits: 16, shift: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xcc5e13fe, 0xd76801ba, 0x45dfc4c8, 0x1cb91c07, 0x3be87bc0, 0x22333a24, 0x12c638da, 0xea9b2a4d, 0x9c152b59, 0x8b41d830, 0x60205c91, 0x638a1527, 0x6bba6642, 0xc7ed5012, 0x9f166ccf, 0x758237b2]
- asm: v_cvt_sr_bf8_f16 v0, v1, v2
  code: 00 00 75 d7 01 05 02 00
  note: every code
  mode: 0x008000f0
  in: {v0: 0xffffffff, v1: 0x3d800000, v2: 0x6a09e667}
  sweep: {register: v1, bits: 16}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x17f40337, 0x79c8c674, 0x793d98e0, 0x0ef73cad, 0x51bad638, 0x738bbd7a, 0x0d5e9a91, 0xce6a313f, 0xb728bab0, 0x3e46891d, 0x2c98b40b, 0x0ae053cc, 0xb511a7a8, 0x3eae41f8, 0x40b7801b, 0x063c53d7]
