# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:bde7395fd6f81656c2f482beadfb2174b0c79b37ca584f374a408357ddbdc821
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
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xacffffff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x2cffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xad000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x2d000000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x36ffffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb6ffffff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x36ffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7000000, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37000000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37000001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7000001, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37000001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x377fffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xb77fffff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x377fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x37800000, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0xb7800000, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x37800000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x37800001, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0xb7800001, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x37800001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x385fffff, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb85fffff, v2: 0x80000000}, out: {v0: 0xdeadbe83}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x385fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x38600000, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: the tie into the smallest normal}
  - {in: {v1: 0xb8600000, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: the tie into the smallest normal}
  - {in: {v1: 0x38600000, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: the tie into the smallest normal}
  - {in: {v1: 0x38600001, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xb8600001, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x38600001, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f8fffff, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbf8fffff, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a tie that goes down}
  - {in: {v1: 0x3f8fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes down}
  - {in: {v1: 0x3f900000, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: a tie that goes down}
  - {in: {v1: 0xbf900000, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: a tie that goes down}
  - {in: {v1: 0x3f900000, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: a tie that goes down}
  - {in: {v1: 0x3f900001, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just above a tie that goes down}
  - {in: {v1: 0xbf900001, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just above a tie that goes down}
  - {in: {v1: 0x3f900001, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes down}
  - {in: {v1: 0x3fafffff, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbfafffff, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just below a tie that goes up}
  - {in: {v1: 0x3fafffff, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just below a tie that goes up}
  - {in: {v1: 0x3fb00000, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: a tie that goes up}
  - {in: {v1: 0xbfb00000, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: a tie that goes up}
  - {in: {v1: 0x3fb00000, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0x3fb00001, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes up}
  - {in: {v1: 0xbfb00001, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: just above a tie that goes up}
  - {in: {v1: 0x3fb00001, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x475fffff, v2: 0x00000000}, out: {v0: 0xdeadbe7a}, note: just below the largest finite value}
  - {in: {v1: 0xc75fffff, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the largest finite value}
  - {in: {v1: 0x475fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the largest finite value}
  - {in: {v1: 0x47600000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0xc7600000, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest finite value}
  - {in: {v1: 0x47600000, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0x47600001, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0xc7600001, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the largest finite value}
  - {in: {v1: 0x47600001, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just above the largest finite value}
  - {in: {v1: 0x476fffff, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0xc76fffff, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the tie at overflow}
  - {in: {v1: 0x476fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just below the tie at overflow}
  - {in: {v1: 0x47700000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0xc7700000, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: the tie at overflow}
  - {in: {v1: 0x47700000, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: the tie at overflow}
  - {in: {v1: 0x47700001, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0xc7700001, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: just above the tie at overflow}
  - {in: {v1: 0x47700001, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0xdeadbe7c}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7c}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00000001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v1: 0x80000001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an f32 subnormal}
  - {in: {v1: 0x00000001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an f32 subnormal}
  - {in: {v1: 0x2cffffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xacffffff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x2cffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x2d000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xad000000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x2d000000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x36ffffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb6ffffff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x36ffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7000000, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37000000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37000001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb7000001, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37000001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x377fffff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xb77fffff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x377fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x37800000, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0xb7800000, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x37800000, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x37800001, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0xb7800001, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x37800001, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x385fffff, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb85fffff, v2: 0x80000000}, out: {v0: 0xdeadbe83}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x385fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x38600000, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: the tie into the smallest normal}
  - {in: {v1: 0xb8600000, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: the tie into the smallest normal}
  - {in: {v1: 0x38600000, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: the tie into the smallest normal}
  - {in: {v1: 0x38600001, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xb8600001, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x38600001, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f8fffff, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbf8fffff, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a tie that goes down}
  - {in: {v1: 0x3f8fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes down}
  - {in: {v1: 0x3f900000, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: a tie that goes down}
  - {in: {v1: 0xbf900000, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: a tie that goes down}
  - {in: {v1: 0x3f900000, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: a tie that goes down}
  - {in: {v1: 0x3f900001, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just above a tie that goes down}
  - {in: {v1: 0xbf900001, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just above a tie that goes down}
  - {in: {v1: 0x3f900001, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes down}
  - {in: {v1: 0x3fafffff, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbfafffff, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just below a tie that goes up}
  - {in: {v1: 0x3fafffff, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just below a tie that goes up}
  - {in: {v1: 0x3fb00000, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: a tie that goes up}
  - {in: {v1: 0xbfb00000, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: a tie that goes up}
  - {in: {v1: 0x3fb00000, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0x3fb00001, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes up}
  - {in: {v1: 0xbfb00001, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: just above a tie that goes up}
  - {in: {v1: 0x3fb00001, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0x3fffffff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffffff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fffffff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc0000000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40000000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc0000001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40000001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x475fffff, v2: 0x00000000}, out: {v0: 0xdeadbe7a}, note: just below the largest finite value}
  - {in: {v1: 0xc75fffff, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the largest finite value}
  - {in: {v1: 0x475fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the largest finite value}
  - {in: {v1: 0x47600000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0xc7600000, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest finite value}
  - {in: {v1: 0x47600000, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0x47600001, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0xc7600001, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the largest finite value}
  - {in: {v1: 0x47600001, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0x476fffff, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0xc76fffff, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the tie at overflow}
  - {in: {v1: 0x476fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0x47700000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0xc7700000, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the tie at overflow}
  - {in: {v1: 0x47700000, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0x47700001, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0xc7700001, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the tie at overflow}
  - {in: {v1: 0x47700001, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7fffff, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest f32}
  - {in: {v1: 0xff7fffff, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest f32}
  - {in: {v1: 0x7f7fffff, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest f32}
  - {in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: Inf}
  - {in: {v1: 0xff800000, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: Inf}
  - {in: {v1: 0x7f800000, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: Inf}
  - {in: {v1: 0x7f800001, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0xff800001, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7f800001, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7fc12345, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0xffc12345, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0x7fc12345, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadbefc}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, -v1, v2, v3
  code: 00 00 38 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, |v1|, v2, v3
  code: 00 01 38 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, -|v1|, v2, v3
  code: 00 01 38 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb00001}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0xbfb00001}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff800000}, out: {v0: 0xdeadbefc}}
  - {in: {v1: 0xffc00000}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x3f9fffff, v2: 0x00000001}, out: {v0: 0xdeadbe3c}, note: 'bit 0, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000002}, out: {v0: 0xdeadbe3c}, note: 'bit 1, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000004}, out: {v0: 0xdeadbe3c}, note: 'bit 2, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000008}, out: {v0: 0xdeadbe3c}, note: 'bit 3, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000010}, out: {v0: 0xdeadbe3c}, note: 'bit 4, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000020}, out: {v0: 0xdeadbe3c}, note: 'bit 5, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000040}, out: {v0: 0xdeadbe3c}, note: 'bit 6, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000080}, out: {v0: 0xdeadbe3c}, note: 'bit 7, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000100}, out: {v0: 0xdeadbe3c}, note: 'bit 8, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000200}, out: {v0: 0xdeadbe3c}, note: 'bit 9, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000400}, out: {v0: 0xdeadbe3c}, note: 'bit 10, normal'}
  - {in: {v1: 0x3f9ffffe, v2: 0x00000800}, out: {v0: 0xdeadbe3c}, note: 'bit 11, normal'}
  - {in: {v1: 0x3f9fffff, v2: 0x00000800}, out: {v0: 0xdeadbe3d}, note: 'bit 11, normal'}
  - {in: {v1: 0x3f9ffffd, v2: 0x00001000}, out: {v0: 0xdeadbe3c}, note: 'bit 12, normal'}
  - {in: {v1: 0x3f9ffffe, v2: 0x00001000}, out: {v0: 0xdeadbe3d}, note: 'bit 12, normal'}
  - {in: {v1: 0x3f9ffffb, v2: 0x00002000}, out: {v0: 0xdeadbe3c}, note: 'bit 13, normal'}
  - {in: {v1: 0x3f9ffffc, v2: 0x00002000}, out: {v0: 0xdeadbe3d}, note: 'bit 13, normal'}
  - {in: {v1: 0x3f9ffff7, v2: 0x00004000}, out: {v0: 0xdeadbe3c}, note: 'bit 14, normal'}
  - {in: {v1: 0x3f9ffff8, v2: 0x00004000}, out: {v0: 0xdeadbe3d}, note: 'bit 14, normal'}
  - {in: {v1: 0x3f9fffef, v2: 0x00008000}, out: {v0: 0xdeadbe3c}, note: 'bit 15, normal'}
  - {in: {v1: 0x3f9ffff0, v2: 0x00008000}, out: {v0: 0xdeadbe3d}, note: 'bit 15, normal'}
  - {in: {v1: 0x3f9fffdf, v2: 0x00010000}, out: {v0: 0xdeadbe3c}, note: 'bit 16, normal'}
  - {in: {v1: 0x3f9fffe0, v2: 0x00010000}, out: {v0: 0xdeadbe3d}, note: 'bit 16, normal'}
  - {in: {v1: 0x3f9fffbf, v2: 0x00020000}, out: {v0: 0xdeadbe3c}, note: 'bit 17, normal'}
  - {in: {v1: 0x3f9fffc0, v2: 0x00020000}, out: {v0: 0xdeadbe3d}, note: 'bit 17, normal'}
  - {in: {v1: 0x3f9fff7f, v2: 0x00040000}, out: {v0: 0xdeadbe3c}, note: 'bit 18, normal'}
  - {in: {v1: 0x3f9fff80, v2: 0x00040000}, out: {v0: 0xdeadbe3d}, note: 'bit 18, normal'}
  - {in: {v1: 0x3f9ffeff, v2: 0x00080000}, out: {v0: 0xdeadbe3c}, note: 'bit 19, normal'}
  - {in: {v1: 0x3f9fff00, v2: 0x00080000}, out: {v0: 0xdeadbe3d}, note: 'bit 19, normal'}
  - {in: {v1: 0x3f9ffdff, v2: 0x00100000}, out: {v0: 0xdeadbe3c}, note: 'bit 20, normal'}
  - {in: {v1: 0x3f9ffe00, v2: 0x00100000}, out: {v0: 0xdeadbe3d}, note: 'bit 20, normal'}
  - {in: {v1: 0x3f9ffbff, v2: 0x00200000}, out: {v0: 0xdeadbe3c}, note: 'bit 21, normal'}
  - {in: {v1: 0x3f9ffc00, v2: 0x00200000}, out: {v0: 0xdeadbe3d}, note: 'bit 21, normal'}
  - {in: {v1: 0x3f9ff7ff, v2: 0x00400000}, out: {v0: 0xdeadbe3c}, note: 'bit 22, normal'}
  - {in: {v1: 0x3f9ff800, v2: 0x00400000}, out: {v0: 0xdeadbe3d}, note: 'bit 22, normal'}
  - {in: {v1: 0x3f9fefff, v2: 0x00800000}, out: {v0: 0xdeadbe3c}, note: 'bit 23, normal'}
  - {in: {v1: 0x3f9ff000, v2: 0x00800000}, out: {v0: 0xdeadbe3d}, note: 'bit 23, normal'}
  - {in: {v1: 0x3f9fdfff, v2: 0x01000000}, out: {v0: 0xdeadbe3c}, note: 'bit 24, normal'}
  - {in: {v1: 0x3f9fe000, v2: 0x01000000}, out: {v0: 0xdeadbe3d}, note: 'bit 24, normal'}
  - {in: {v1: 0x3f9fbfff, v2: 0x02000000}, out: {v0: 0xdeadbe3c}, note: 'bit 25, normal'}
  - {in: {v1: 0x3f9fc000, v2: 0x02000000}, out: {v0: 0xdeadbe3d}, note: 'bit 25, normal'}
  - {in: {v1: 0x3f9f7fff, v2: 0x04000000}, out: {v0: 0xdeadbe3c}, note: 'bit 26, normal'}
  - {in: {v1: 0x3f9f8000, v2: 0x04000000}, out: {v0: 0xdeadbe3d}, note: 'bit 26, normal'}
  - {in: {v1: 0x3f9effff, v2: 0x08000000}, out: {v0: 0xdeadbe3c}, note: 'bit 27, normal'}
  - {in: {v1: 0x3f9f0000, v2: 0x08000000}, out: {v0: 0xdeadbe3d}, note: 'bit 27, normal'}
  - {in: {v1: 0x3f9dffff, v2: 0x10000000}, out: {v0: 0xdeadbe3c}, note: 'bit 28, normal'}
  - {in: {v1: 0x3f9e0000, v2: 0x10000000}, out: {v0: 0xdeadbe3d}, note: 'bit 28, normal'}
  - {in: {v1: 0x3f9bffff, v2: 0x20000000}, out: {v0: 0xdeadbe3c}, note: 'bit 29, normal'}
  - {in: {v1: 0x3f9c0000, v2: 0x20000000}, out: {v0: 0xdeadbe3d}, note: 'bit 29, normal'}
  - {in: {v1: 0x3f97ffff, v2: 0x40000000}, out: {v0: 0xdeadbe3c}, note: 'bit 30, normal'}
  - {in: {v1: 0x3f980000, v2: 0x40000000}, out: {v0: 0xdeadbe3d}, note: 'bit 30, normal'}
  - {in: {v1: 0x3f8fffff, v2: 0x80000000}, out: {v0: 0xdeadbe3c}, note: 'bit 31, normal'}
  - {in: {v1: 0x3f900000, v2: 0x80000000}, out: {v0: 0xdeadbe3d}, note: 'bit 31, normal'}
  - {in: {v1: 0x383fffff, v2: 0x00000001}, out: {v0: 0xdeadbe02}, note: 'bit 0, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000002}, out: {v0: 0xdeadbe02}, note: 'bit 1, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000004}, out: {v0: 0xdeadbe02}, note: 'bit 2, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000008}, out: {v0: 0xdeadbe02}, note: 'bit 3, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000010}, out: {v0: 0xdeadbe02}, note: 'bit 4, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000020}, out: {v0: 0xdeadbe02}, note: 'bit 5, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000040}, out: {v0: 0xdeadbe02}, note: 'bit 6, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000080}, out: {v0: 0xdeadbe02}, note: 'bit 7, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000100}, out: {v0: 0xdeadbe02}, note: 'bit 8, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000200}, out: {v0: 0xdeadbe02}, note: 'bit 9, subnormal'}
  - {in: {v1: 0x383fffff, v2: 0x00000400}, out: {v0: 0xdeadbe02}, note: 'bit 10, subnormal'}
  - {in: {v1: 0x383ffffd, v2: 0x00000800}, out: {v0: 0xdeadbe02}, note: 'bit 11, subnormal'}
  - {in: {v1: 0x383ffffe, v2: 0x00000800}, out: {v0: 0xdeadbe03}, note: 'bit 11, subnormal'}
  - {in: {v1: 0x383ffffb, v2: 0x00001000}, out: {v0: 0xdeadbe02}, note: 'bit 12, subnormal'}
  - {in: {v1: 0x383ffffc, v2: 0x00001000}, out: {v0: 0xdeadbe03}, note: 'bit 12, subnormal'}
  - {in: {v1: 0x383ffff7, v2: 0x00002000}, out: {v0: 0xdeadbe02}, note: 'bit 13, subnormal'}
  - {in: {v1: 0x383ffff8, v2: 0x00002000}, out: {v0: 0xdeadbe03}, note: 'bit 13, subnormal'}
  - {in: {v1: 0x383fffef, v2: 0x00004000}, out: {v0: 0xdeadbe02}, note: 'bit 14, subnormal'}
  - {in: {v1: 0x383ffff0, v2: 0x00004000}, out: {v0: 0xdeadbe03}, note: 'bit 14, subnormal'}
  - {in: {v1: 0x383fffdf, v2: 0x00008000}, out: {v0: 0xdeadbe02}, note: 'bit 15, subnormal'}
  - {in: {v1: 0x383fffe0, v2: 0x00008000}, out: {v0: 0xdeadbe03}, note: 'bit 15, subnormal'}
  - {in: {v1: 0x383fffbf, v2: 0x00010000}, out: {v0: 0xdeadbe02}, note: 'bit 16, subnormal'}
  - {in: {v1: 0x383fffc0, v2: 0x00010000}, out: {v0: 0xdeadbe03}, note: 'bit 16, subnormal'}
  - {in: {v1: 0x383fff7f, v2: 0x00020000}, out: {v0: 0xdeadbe02}, note: 'bit 17, subnormal'}
  - {in: {v1: 0x383fff80, v2: 0x00020000}, out: {v0: 0xdeadbe03}, note: 'bit 17, subnormal'}
  - {in: {v1: 0x383ffeff, v2: 0x00040000}, out: {v0: 0xdeadbe02}, note: 'bit 18, subnormal'}
  - {in: {v1: 0x383fff00, v2: 0x00040000}, out: {v0: 0xdeadbe03}, note: 'bit 18, subnormal'}
  - {in: {v1: 0x383ffdff, v2: 0x00080000}, out: {v0: 0xdeadbe02}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x383ffe00, v2: 0x00080000}, out: {v0: 0xdeadbe03}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x383ffbff, v2: 0x00100000}, out: {v0: 0xdeadbe02}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x383ffc00, v2: 0x00100000}, out: {v0: 0xdeadbe03}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x383ff7ff, v2: 0x00200000}, out: {v0: 0xdeadbe02}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x383ff800, v2: 0x00200000}, out: {v0: 0xdeadbe03}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x383fefff, v2: 0x00400000}, out: {v0: 0xdeadbe02}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x383ff000, v2: 0x00400000}, out: {v0: 0xdeadbe03}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x383fdfff, v2: 0x00800000}, out: {v0: 0xdeadbe02}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x383fe000, v2: 0x00800000}, out: {v0: 0xdeadbe03}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x383fbfff, v2: 0x01000000}, out: {v0: 0xdeadbe02}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x383fc000, v2: 0x01000000}, out: {v0: 0xdeadbe03}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x383f7fff, v2: 0x02000000}, out: {v0: 0xdeadbe02}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x383f8000, v2: 0x02000000}, out: {v0: 0xdeadbe03}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x383effff, v2: 0x04000000}, out: {v0: 0xdeadbe02}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x383f0000, v2: 0x04000000}, out: {v0: 0xdeadbe03}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x383dffff, v2: 0x08000000}, out: {v0: 0xdeadbe02}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x383e0000, v2: 0x08000000}, out: {v0: 0xdeadbe03}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x383bffff, v2: 0x10000000}, out: {v0: 0xdeadbe02}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x383c0000, v2: 0x10000000}, out: {v0: 0xdeadbe03}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x3837ffff, v2: 0x20000000}, out: {v0: 0xdeadbe02}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x38380000, v2: 0x20000000}, out: {v0: 0xdeadbe03}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x382fffff, v2: 0x40000000}, out: {v0: 0xdeadbe02}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x38300000, v2: 0x40000000}, out: {v0: 0xdeadbe03}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x381fffff, v2: 0x80000000}, out: {v0: 0xdeadbe02}, note: 'bit 31, subnormal'}
  - {in: {v1: 0x38200000, v2: 0x80000000}, out: {v0: 0xdeadbe03}, note: 'bit 31, subnormal'}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbefc}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbefc}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbec3}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe80}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbefe}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbefe}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, -v3
  code: 00 00 38 d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbebf}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000000bf}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffffbf}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123456bf}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808080bf}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7fbf}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v0, v2, v3
  code: 00 00 38 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xc05333bf}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 38 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbfef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000bf00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffbfff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234bf78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080bf80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fbf7f}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v0, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 38 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xc053bf33}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 38 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdebfbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00bf0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffbfffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12bf5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80bf8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7fbf7f7f}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v0, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 38 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xc0bf3333}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 38 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbfadbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbf000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbfffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbf345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbf808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbf7f7f7f}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v0, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 38 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbf533333}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, s8, v2, v3
  code: 00 00 38 d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0xc0533333, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, -4.0, v2, v3
  code: 00 00 38 d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbec0}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, s8, v3
  code: 00 00 38 d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, s8: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, -4.0, v3
  code: 00 00 38 d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, s8
  code: 00 00 38 d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, -4.0
  code: 00 00 38 d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0xc0533333, v2: 0x9e3779b9}, out: {v0: 0xdeadbebb}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38400001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38400001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38400001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38400001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38400001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38400001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0x38400001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0xc0533333, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80600000, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38400001, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  code: 00 00 38 d2 01 05 0e 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0x00000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0xdeadbe00]
  - [0x00000019, 0xdeadbe01]
  - [0x00000059, 0xdeadbe02]
  - [0x00000099, 0xdeadbe03]
  - [0x000000d9, 0xdeadbe04]
  - [0x00000119, 0xdeadbe05]
  - [0x00000159, 0xdeadbe06]
  - [0x00000199, 0xdeadbe07]
  - [0x000001d9, 0xdeadbe08]
  - [0x00000231, 0xdeadbe09]
  - [0x000002b1, 0xdeadbe0a]
  - [0x00000331, 0xdeadbe0b]
  - [0x000003b1, 0xdeadbe0c]
  - [0x00000462, 0xdeadbe0d]
  - [0x00000562, 0xdeadbe0e]
  - [0x00000662, 0xdeadbe0f]
  - [0x00000762, 0xdeadbe10]
  - [0x000008c4, 0xdeadbe11]
  - [0x00000ac4, 0xdeadbe12]
  - [0x00000cc4, 0xdeadbe13]
  - [0x00000ec4, 0xdeadbe14]
  - [0x00001188, 0xdeadbe15]
  - [0x00001588, 0xdeadbe16]
  - [0x00001988, 0xdeadbe17]
  - [0x00001d88, 0xdeadbe18]
  - [0x0000230f, 0xdeadbe19]
  - [0x00002b0f, 0xdeadbe1a]
  - [0x0000330f, 0xdeadbe1b]
  - [0x00003b0f, 0xdeadbe1c]
  - [0x0000461d, 0xdeadbe1d]
  - [0x0000561d, 0xdeadbe1e]
  - [0x0000661d, 0xdeadbe1f]
  - [0x0000761d, 0xdeadbe20]
  - [0x00008c3a, 0xdeadbe21]
  - [0x0000ac3a, 0xdeadbe22]
  - [0x0000cc3a, 0xdeadbe23]
  - [0x0000ec3a, 0xdeadbe24]
  - [0x00011873, 0xdeadbe25]
  - [0x00015873, 0xdeadbe26]
  - [0x00019873, 0xdeadbe27]
  - [0x0001d873, 0xdeadbe28]
  - [0x000230e5, 0xdeadbe29]
  - [0x0002b0e5, 0xdeadbe2a]
  - [0x000330e5, 0xdeadbe2b]
  - [0x0003b0e5, 0xdeadbe2c]
  - [0x000461c9, 0xdeadbe2d]
  - [0x000561c9, 0xdeadbe2e]
  - [0x000661c9, 0xdeadbe2f]
  - [0x000761c9, 0xdeadbe30]
  - [0x0008c392, 0xdeadbe31]
  - [0x000ac392, 0xdeadbe32]
  - [0x000cc392, 0xdeadbe33]
  - [0x000ec392, 0xdeadbe34]
  - [0x00118723, 0xdeadbe35]
  - [0x00158723, 0xdeadbe36]
  - [0x00198723, 0xdeadbe37]
  - [0x001d8723, 0xdeadbe38]
  - [0x00230e45, 0xdeadbe39]
  - [0x002b0e45, 0xdeadbe3a]
  - [0x00330e45, 0xdeadbe3b]
  - [0x003b0e45, 0xdeadbe3c]
  - [0x00461c89, 0xdeadbe3d]
  - [0x00561c89, 0xdeadbe3e]
  - [0x00661c89, 0xdeadbe3f]
  - [0x00761c89, 0xdeadbe40]
  - [0x008c3911, 0xdeadbe41]
  - [0x00ac3911, 0xdeadbe42]
  - [0x00cc3911, 0xdeadbe43]
  - [0x00ec3911, 0xdeadbe44]
  - [0x010c3911, 0xdeadbe45]
  - [0x012c3911, 0xdeadbe46]
  - [0x014c3911, 0xdeadbe47]
  - [0x016c3911, 0xdeadbe48]
  - [0x018c3911, 0xdeadbe49]
  - [0x01ac3911, 0xdeadbe4a]
  - [0x01cc3911, 0xdeadbe4b]
  - [0x01ec3911, 0xdeadbe4c]
  - [0x020c3911, 0xdeadbe4d]
  - [0x022c3911, 0xdeadbe4e]
  - [0x024c3911, 0xdeadbe4f]
  - [0x026c3911, 0xdeadbe50]
  - [0x028c3911, 0xdeadbe51]
  - [0x02ac3911, 0xdeadbe52]
  - [0x02cc3911, 0xdeadbe53]
  - [0x02ec3911, 0xdeadbe54]
  - [0x030c3911, 0xdeadbe55]
  - [0x032c3911, 0xdeadbe56]
  - [0x034c3911, 0xdeadbe57]
  - [0x036c3911, 0xdeadbe58]
  - [0x038c3911, 0xdeadbe59]
  - [0x03ac3911, 0xdeadbe5a]
  - [0x03cc3911, 0xdeadbe5b]
  - [0x03ec3911, 0xdeadbe5c]
  - [0x040c3911, 0xdeadbe5d]
  - [0x042c3911, 0xdeadbe5e]
  - [0x044c3911, 0xdeadbe5f]
  - [0x046c3911, 0xdeadbe60]
  - [0x048c3911, 0xdeadbe61]
  - [0x04ac3911, 0xdeadbe62]
  - [0x04cc3911, 0xdeadbe63]
  - [0x04ec3911, 0xdeadbe64]
  - [0x050c3911, 0xdeadbe65]
  - [0x052c3911, 0xdeadbe66]
  - [0x054c3911, 0xdeadbe67]
  - [0x056c3911, 0xdeadbe68]
  - [0x058c3911, 0xdeadbe69]
  - [0x05ac3911, 0xdeadbe6a]
  - [0x05cc3911, 0xdeadbe6b]
  - [0x05ec3911, 0xdeadbe6c]
  - [0x060c3911, 0xdeadbe6d]
  - [0x062c3911, 0xdeadbe6e]
  - [0x064c3911, 0xdeadbe6f]
  - [0x066c3911, 0xdeadbe70]
  - [0x068c3911, 0xdeadbe71]
  - [0x06ac3911, 0xdeadbe72]
  - [0x06cc3911, 0xdeadbe73]
  - [0x06ec3911, 0xdeadbe74]
  - [0x070c3911, 0xdeadbe75]
  - [0x072c3911, 0xdeadbe76]
  - [0x074c3911, 0xdeadbe77]
  - [0x076c3911, 0xdeadbe78]
  - [0x078c3911, 0xdeadbe79]
  - [0x07ac3911, 0xdeadbe7a]
  - [0x07cc3911, 0xdeadbe7b]
  - [0x07ec3911, 0xdeadbe7c]
  - [0x7f800001, 0xdeadbefe]
  - [0x80000000, 0xdeadbe80]
  - [0x80000019, 0xdeadbe81]
  - [0x80000059, 0xdeadbe82]
  - [0x80000099, 0xdeadbe83]
  - [0x800000d9, 0xdeadbe84]
  - [0x80000119, 0xdeadbe85]
  - [0x80000159, 0xdeadbe86]
  - [0x80000199, 0xdeadbe87]
  - [0x800001d9, 0xdeadbe88]
  - [0x80000231, 0xdeadbe89]
  - [0x800002b1, 0xdeadbe8a]
  - [0x80000331, 0xdeadbe8b]
  - [0x800003b1, 0xdeadbe8c]
  - [0x80000462, 0xdeadbe8d]
  - [0x80000562, 0xdeadbe8e]
  - [0x80000662, 0xdeadbe8f]
  - [0x80000762, 0xdeadbe90]
  - [0x800008c4, 0xdeadbe91]
  - [0x80000ac4, 0xdeadbe92]
  - [0x80000cc4, 0xdeadbe93]
  - [0x80000ec4, 0xdeadbe94]
  - [0x80001188, 0xdeadbe95]
  - [0x80001588, 0xdeadbe96]
  - [0x80001988, 0xdeadbe97]
  - [0x80001d88, 0xdeadbe98]
  - [0x8000230f, 0xdeadbe99]
  - [0x80002b0f, 0xdeadbe9a]
  - [0x8000330f, 0xdeadbe9b]
  - [0x80003b0f, 0xdeadbe9c]
  - [0x8000461d, 0xdeadbe9d]
  - [0x8000561d, 0xdeadbe9e]
  - [0x8000661d, 0xdeadbe9f]
  - [0x8000761d, 0xdeadbea0]
  - [0x80008c3a, 0xdeadbea1]
  - [0x8000ac3a, 0xdeadbea2]
  - [0x8000cc3a, 0xdeadbea3]
  - [0x8000ec3a, 0xdeadbea4]
  - [0x80011873, 0xdeadbea5]
  - [0x80015873, 0xdeadbea6]
  - [0x80019873, 0xdeadbea7]
  - [0x8001d873, 0xdeadbea8]
  - [0x800230e5, 0xdeadbea9]
  - [0x8002b0e5, 0xdeadbeaa]
  - [0x800330e5, 0xdeadbeab]
  - [0x8003b0e5, 0xdeadbeac]
  - [0x800461c9, 0xdeadbead]
  - [0x800561c9, 0xdeadbeae]
  - [0x800661c9, 0xdeadbeaf]
  - [0x800761c9, 0xdeadbeb0]
  - [0x8008c392, 0xdeadbeb1]
  - [0x800ac392, 0xdeadbeb2]
  - [0x800cc392, 0xdeadbeb3]
  - [0x800ec392, 0xdeadbeb4]
  - [0x80118723, 0xdeadbeb5]
  - [0x80158723, 0xdeadbeb6]
  - [0x80198723, 0xdeadbeb7]
  - [0x801d8723, 0xdeadbeb8]
  - [0x80230e45, 0xdeadbeb9]
  - [0x802b0e45, 0xdeadbeba]
  - [0x80330e45, 0xdeadbebb]
  - [0x803b0e45, 0xdeadbebc]
  - [0x80461c89, 0xdeadbebd]
  - [0x80561c89, 0xdeadbebe]
  - [0x80661c89, 0xdeadbebf]
  - [0x80761c89, 0xdeadbec0]
  - [0x808c3911, 0xdeadbec1]
  - [0x80ac3911, 0xdeadbec2]
  - [0x80cc3911, 0xdeadbec3]
  - [0x80ec3911, 0xdeadbec4]
  - [0x810c3911, 0xdeadbec5]
  - [0x812c3911, 0xdeadbec6]
  - [0x814c3911, 0xdeadbec7]
  - [0x816c3911, 0xdeadbec8]
  - [0x818c3911, 0xdeadbec9]
  - [0x81ac3911, 0xdeadbeca]
  - [0x81cc3911, 0xdeadbecb]
  - [0x81ec3911, 0xdeadbecc]
  - [0x820c3911, 0xdeadbecd]
  - [0x822c3911, 0xdeadbece]
  - [0x824c3911, 0xdeadbecf]
  - [0x826c3911, 0xdeadbed0]
  - [0x828c3911, 0xdeadbed1]
  - [0x82ac3911, 0xdeadbed2]
  - [0x82cc3911, 0xdeadbed3]
  - [0x82ec3911, 0xdeadbed4]
  - [0x830c3911, 0xdeadbed5]
  - [0x832c3911, 0xdeadbed6]
  - [0x834c3911, 0xdeadbed7]
  - [0x836c3911, 0xdeadbed8]
  - [0x838c3911, 0xdeadbed9]
  - [0x83ac3911, 0xdeadbeda]
  - [0x83cc3911, 0xdeadbedb]
  - [0x83ec3911, 0xdeadbedc]
  - [0x840c3911, 0xdeadbedd]
  - [0x842c3911, 0xdeadbede]
  - [0x844c3911, 0xdeadbedf]
  - [0x846c3911, 0xdeadbee0]
  - [0x848c3911, 0xdeadbee1]
  - [0x84ac3911, 0xdeadbee2]
  - [0x84cc3911, 0xdeadbee3]
  - [0x84ec3911, 0xdeadbee4]
  - [0x850c3911, 0xdeadbee5]
  - [0x852c3911, 0xdeadbee6]
  - [0x854c3911, 0xdeadbee7]
  - [0x856c3911, 0xdeadbee8]
  - [0x858c3911, 0xdeadbee9]
  - [0x85ac3911, 0xdeadbeea]
  - [0x85cc3911, 0xdeadbeeb]
  - [0x85ec3911, 0xdeadbeec]
  - [0x860c3911, 0xdeadbeed]
  - [0x862c3911, 0xdeadbeee]
  - [0x864c3911, 0xdeadbeef]
  - [0x866c3911, 0xdeadbef0]
  - [0x868c3911, 0xdeadbef1]
  - [0x86ac3911, 0xdeadbef2]
  - [0x86cc3911, 0xdeadbef3]
  - [0x86ec3911, 0xdeadbef4]
  - [0x870c3911, 0xdeadbef5]
  - [0x872c3911, 0xdeadbef6]
  - [0x874c3911, 0xdeadbef7]
  - [0x876c3911, 0xdeadbef8]
  - [0x878c3911, 0xdeadbef9]
  - [0x87ac3911, 0xdeadbefa]
  - [0x87cc3911, 0xdeadbefb]
  - [0x87ec3911, 0xdeadbefc]
  - [0xff800001, 0xdeadbefe]
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 38 d2 01 05 0e 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0x00000000, v2: 0x243f6a88, v3: 0x7f000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0x00000000]
  - [0x76dbc098, 0x00000100]
  - [0x776de04c, 0x00000200]
  - [0x77b6f026, 0x00000300]
  - [0x77f6f026, 0x00000400]
  - [0x781b7813, 0x00000500]
  - [0x783b7813, 0x00000600]
  - [0x785b7813, 0x00000700]
  - [0x787b7813, 0x00000800]
  - [0x789b7813, 0x00000900]
  - [0x78bb7813, 0x00000a00]
  - [0x78db7813, 0x00000b00]
  - [0x78fb7813, 0x00000c00]
  - [0x791b7813, 0x00000d00]
  - [0x793b7813, 0x00000e00]
  - [0x795b7813, 0x00000f00]
  - [0x797b7813, 0x00001000]
  - [0x799b7813, 0x00001100]
  - [0x79bb7813, 0x00001200]
  - [0x79db7813, 0x00001300]
  - [0x79fb7813, 0x00001400]
  - [0x7a1b7813, 0x00001500]
  - [0x7a3b7813, 0x00001600]
  - [0x7a5b7813, 0x00001700]
  - [0x7a7b7813, 0x00001800]
  - [0x7a9b7813, 0x00001900]
  - [0x7abb7813, 0x00001a00]
  - [0x7adb7813, 0x00001b00]
  - [0x7afb7813, 0x00001c00]
  - [0x7b1b7813, 0x00001d00]
  - [0x7b3b7813, 0x00001e00]
  - [0x7b5b7813, 0x00001f00]
  - [0x7b7b7813, 0x00002000]
  - [0x7b9b7813, 0x00002100]
  - [0x7bbb7813, 0x00002200]
  - [0x7bdb7813, 0x00002300]
  - [0x7bfb7813, 0x00002400]
  - [0x7c1b7813, 0x00002500]
  - [0x7c3b7813, 0x00002600]
  - [0x7c5b7813, 0x00002700]
  - [0x7c7b7813, 0x00002800]
  - [0x7c9b7813, 0x00002900]
  - [0x7cbb7813, 0x00002a00]
  - [0x7cdb7813, 0x00002b00]
  - [0x7cfb7813, 0x00002c00]
  - [0x7d1b7813, 0x00002d00]
  - [0x7d3b7813, 0x00002e00]
  - [0x7d5b7813, 0x00002f00]
  - [0x7d7b7813, 0x00003000]
  - [0x7d9b7813, 0x00003100]
  - [0x7dbb7813, 0x00003200]
  - [0x7ddb7813, 0x00003300]
  - [0x7dfb7813, 0x00003400]
  - [0x7e1b7813, 0x00003500]
  - [0x7e3b7813, 0x00003600]
  - [0x7e5b7813, 0x00003700]
  - [0x7e7b7813, 0x00003800]
  - [0x7e9b7813, 0x00003900]
  - [0x7ebb7813, 0x00003a00]
  - [0x7edb7813, 0x00003b00]
  - [0x7efb7813, 0x00003c00]
  - [0x7f1b7813, 0x00003d00]
  - [0x7f3b7813, 0x00003e00]
  - [0x7f5b7813, 0x00003f00]
  - [0x7f7b7813, 0x00004000]
  - [0x7f800000, 0x00007c00]
  - [0x7f800001, 0x0000fe00]
  - [0x80000000, 0x00008000]
  - [0xf6dbc098, 0x00008100]
  - [0xf76de04c, 0x00008200]
  - [0xf7b6f026, 0x00008300]
  - [0xf7f6f026, 0x00008400]
  - [0xf81b7813, 0x00008500]
  - [0xf83b7813, 0x00008600]
  - [0xf85b7813, 0x00008700]
  - [0xf87b7813, 0x00008800]
  - [0xf89b7813, 0x00008900]
  - [0xf8bb7813, 0x00008a00]
  - [0xf8db7813, 0x00008b00]
  - [0xf8fb7813, 0x00008c00]
  - [0xf91b7813, 0x00008d00]
  - [0xf93b7813, 0x00008e00]
  - [0xf95b7813, 0x00008f00]
  - [0xf97b7813, 0x00009000]
  - [0xf99b7813, 0x00009100]
  - [0xf9bb7813, 0x00009200]
  - [0xf9db7813, 0x00009300]
  - [0xf9fb7813, 0x00009400]
  - [0xfa1b7813, 0x00009500]
  - [0xfa3b7813, 0x00009600]
  - [0xfa5b7813, 0x00009700]
  - [0xfa7b7813, 0x00009800]
  - [0xfa9b7813, 0x00009900]
  - [0xfabb7813, 0x00009a00]
  - [0xfadb7813, 0x00009b00]
  - [0xfafb7813, 0x00009c00]
  - [0xfb1b7813, 0x00009d00]
  - [0xfb3b7813, 0x00009e00]
  - [0xfb5b7813, 0x00009f00]
  - [0xfb7b7813, 0x0000a000]
  - [0xfb9b7813, 0x0000a100]
  - [0xfbbb7813, 0x0000a200]
  - [0xfbdb7813, 0x0000a300]
  - [0xfbfb7813, 0x0000a400]
  - [0xfc1b7813, 0x0000a500]
  - [0xfc3b7813, 0x0000a600]
  - [0xfc5b7813, 0x0000a700]
  - [0xfc7b7813, 0x0000a800]
  - [0xfc9b7813, 0x0000a900]
  - [0xfcbb7813, 0x0000aa00]
  - [0xfcdb7813, 0x0000ab00]
  - [0xfcfb7813, 0x0000ac00]
  - [0xfd1b7813, 0x0000ad00]
  - [0xfd3b7813, 0x0000ae00]
  - [0xfd5b7813, 0x0000af00]
  - [0xfd7b7813, 0x0000b000]
  - [0xfd9b7813, 0x0000b100]
  - [0xfdbb7813, 0x0000b200]
  - [0xfddb7813, 0x0000b300]
  - [0xfdfb7813, 0x0000b400]
  - [0xfe1b7813, 0x0000b500]
  - [0xfe3b7813, 0x0000b600]
  - [0xfe5b7813, 0x0000b700]
  - [0xfe7b7813, 0x0000b800]
  - [0xfe9b7813, 0x0000b900]
  - [0xfebb7813, 0x0000ba00]
  - [0xfedb7813, 0x0000bb00]
  - [0xfefb7813, 0x0000bc00]
  - [0xff1b7813, 0x0000bd00]
  - [0xff3b7813, 0x0000be00]
  - [0xff5b7813, 0x0000bf00]
  - [0xff7b7813, 0x0000c000]
  - [0xff800000, 0x0000fc00]
  - [0xff800001, 0x0000fe00]
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 38 d2 01 05 0e 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0xffffffff, v2: 0x6a09e667, v3: 0x41000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0xff00ffff]
  - [0x3895f620, 0xff01ffff]
  - [0x394afb10, 0xff02ffff]
  - [0x39a57d88, 0xff03ffff]
  - [0x39e57d88, 0xff04ffff]
  - [0x3a12bec4, 0xff05ffff]
  - [0x3a32bec4, 0xff06ffff]
  - [0x3a52bec4, 0xff07ffff]
  - [0x3a72bec4, 0xff08ffff]
  - [0x3a92bec4, 0xff09ffff]
  - [0x3ab2bec4, 0xff0affff]
  - [0x3ad2bec4, 0xff0bffff]
  - [0x3af2bec4, 0xff0cffff]
  - [0x3b12bec4, 0xff0dffff]
  - [0x3b32bec4, 0xff0effff]
  - [0x3b52bec4, 0xff0fffff]
  - [0x3b72bec4, 0xff10ffff]
  - [0x3b92bec4, 0xff11ffff]
  - [0x3bb2bec4, 0xff12ffff]
  - [0x3bd2bec4, 0xff13ffff]
  - [0x3bf2bec4, 0xff14ffff]
  - [0x3c12bec4, 0xff15ffff]
  - [0x3c32bec4, 0xff16ffff]
  - [0x3c52bec4, 0xff17ffff]
  - [0x3c72bec4, 0xff18ffff]
  - [0x3c92bec4, 0xff19ffff]
  - [0x3cb2bec4, 0xff1affff]
  - [0x3cd2bec4, 0xff1bffff]
  - [0x3cf2bec4, 0xff1cffff]
  - [0x3d12bec4, 0xff1dffff]
  - [0x3d32bec4, 0xff1effff]
  - [0x3d52bec4, 0xff1fffff]
  - [0x3d72bec4, 0xff20ffff]
  - [0x3d92bec4, 0xff21ffff]
  - [0x3db2bec4, 0xff22ffff]
  - [0x3dd2bec4, 0xff23ffff]
  - [0x3df2bec4, 0xff24ffff]
  - [0x3e12bec4, 0xff25ffff]
  - [0x3e32bec4, 0xff26ffff]
  - [0x3e52bec4, 0xff27ffff]
  - [0x3e72bec4, 0xff28ffff]
  - [0x3e92bec4, 0xff29ffff]
  - [0x3eb2bec4, 0xff2affff]
  - [0x3ed2bec4, 0xff2bffff]
  - [0x3ef2bec4, 0xff2cffff]
  - [0x3f12bec4, 0xff2dffff]
  - [0x3f32bec4, 0xff2effff]
  - [0x3f52bec4, 0xff2fffff]
  - [0x3f72bec4, 0xff30ffff]
  - [0x3f92bec4, 0xff31ffff]
  - [0x3fb2bec4, 0xff32ffff]
  - [0x3fd2bec4, 0xff33ffff]
  - [0x3ff2bec4, 0xff34ffff]
  - [0x4012bec4, 0xff35ffff]
  - [0x4032bec4, 0xff36ffff]
  - [0x4052bec4, 0xff37ffff]
  - [0x4072bec4, 0xff38ffff]
  - [0x4092bec4, 0xff39ffff]
  - [0x40b2bec4, 0xff3affff]
  - [0x40d2bec4, 0xff3bffff]
  - [0x40f2bec4, 0xff3cffff]
  - [0x4112bec4, 0xff3dffff]
  - [0x4132bec4, 0xff3effff]
  - [0x4152bec4, 0xff3fffff]
  - [0x4172bec4, 0xff40ffff]
  - [0x4192bec4, 0xff41ffff]
  - [0x41b2bec4, 0xff42ffff]
  - [0x41d2bec4, 0xff43ffff]
  - [0x41f2bec4, 0xff44ffff]
  - [0x4212bec4, 0xff45ffff]
  - [0x4232bec4, 0xff46ffff]
  - [0x4252bec4, 0xff47ffff]
  - [0x4272bec4, 0xff48ffff]
  - [0x4292bec4, 0xff49ffff]
  - [0x42b2bec4, 0xff4affff]
  - [0x42d2bec4, 0xff4bffff]
  - [0x42f2bec4, 0xff4cffff]
  - [0x4312bec4, 0xff4dffff]
  - [0x4332bec4, 0xff4effff]
  - [0x4352bec4, 0xff4fffff]
  - [0x4372bec4, 0xff50ffff]
  - [0x4392bec4, 0xff51ffff]
  - [0x43b2bec4, 0xff52ffff]
  - [0x43d2bec4, 0xff53ffff]
  - [0x43f2bec4, 0xff54ffff]
  - [0x4412bec4, 0xff55ffff]
  - [0x4432bec4, 0xff56ffff]
  - [0x4452bec4, 0xff57ffff]
  - [0x4472bec4, 0xff58ffff]
  - [0x4492bec4, 0xff59ffff]
  - [0x44b2bec4, 0xff5affff]
  - [0x44d2bec4, 0xff5bffff]
  - [0x44f2bec4, 0xff5cffff]
  - [0x4512bec4, 0xff5dffff]
  - [0x4532bec4, 0xff5effff]
  - [0x4552bec4, 0xff5fffff]
  - [0x4572bec4, 0xff60ffff]
  - [0x4592bec4, 0xff61ffff]
  - [0x45b2bec4, 0xff62ffff]
  - [0x45d2bec4, 0xff63ffff]
  - [0x45f2bec4, 0xff64ffff]
  - [0x4612bec4, 0xff65ffff]
  - [0x4632bec4, 0xff66ffff]
  - [0x4652bec4, 0xff67ffff]
  - [0x4672bec4, 0xff68ffff]
  - [0x4692bec4, 0xff69ffff]
  - [0x46b2bec4, 0xff6affff]
  - [0x46d2bec4, 0xff6bffff]
  - [0x46f2bec4, 0xff6cffff]
  - [0x4712bec4, 0xff6dffff]
  - [0x4732bec4, 0xff6effff]
  - [0x4752bec4, 0xff6fffff]
  - [0x4772bec4, 0xff70ffff]
  - [0x4792bec4, 0xff71ffff]
  - [0x47b2bec4, 0xff72ffff]
  - [0x47d2bec4, 0xff73ffff]
  - [0x47f2bec4, 0xff74ffff]
  - [0x4812bec4, 0xff75ffff]
  - [0x4832bec4, 0xff76ffff]
  - [0x4852bec4, 0xff77ffff]
  - [0x4872bec4, 0xff78ffff]
  - [0x4892bec4, 0xff79ffff]
  - [0x48b2bec4, 0xff7affff]
  - [0x48d2bec4, 0xff7bffff]
  - [0x7f800001, 0xfffeffff]
  - [0x80000000, 0xff80ffff]
  - [0xb895f620, 0xff81ffff]
  - [0xb94afb10, 0xff82ffff]
  - [0xb9a57d88, 0xff83ffff]
  - [0xb9e57d88, 0xff84ffff]
  - [0xba12bec4, 0xff85ffff]
  - [0xba32bec4, 0xff86ffff]
  - [0xba52bec4, 0xff87ffff]
  - [0xba72bec4, 0xff88ffff]
  - [0xba92bec4, 0xff89ffff]
  - [0xbab2bec4, 0xff8affff]
  - [0xbad2bec4, 0xff8bffff]
  - [0xbaf2bec4, 0xff8cffff]
  - [0xbb12bec4, 0xff8dffff]
  - [0xbb32bec4, 0xff8effff]
  - [0xbb52bec4, 0xff8fffff]
  - [0xbb72bec4, 0xff90ffff]
  - [0xbb92bec4, 0xff91ffff]
  - [0xbbb2bec4, 0xff92ffff]
  - [0xbbd2bec4, 0xff93ffff]
  - [0xbbf2bec4, 0xff94ffff]
  - [0xbc12bec4, 0xff95ffff]
  - [0xbc32bec4, 0xff96ffff]
  - [0xbc52bec4, 0xff97ffff]
  - [0xbc72bec4, 0xff98ffff]
  - [0xbc92bec4, 0xff99ffff]
  - [0xbcb2bec4, 0xff9affff]
  - [0xbcd2bec4, 0xff9bffff]
  - [0xbcf2bec4, 0xff9cffff]
  - [0xbd12bec4, 0xff9dffff]
  - [0xbd32bec4, 0xff9effff]
  - [0xbd52bec4, 0xff9fffff]
  - [0xbd72bec4, 0xffa0ffff]
  - [0xbd92bec4, 0xffa1ffff]
  - [0xbdb2bec4, 0xffa2ffff]
  - [0xbdd2bec4, 0xffa3ffff]
  - [0xbdf2bec4, 0xffa4ffff]
  - [0xbe12bec4, 0xffa5ffff]
  - [0xbe32bec4, 0xffa6ffff]
  - [0xbe52bec4, 0xffa7ffff]
  - [0xbe72bec4, 0xffa8ffff]
  - [0xbe92bec4, 0xffa9ffff]
  - [0xbeb2bec4, 0xffaaffff]
  - [0xbed2bec4, 0xffabffff]
  - [0xbef2bec4, 0xffacffff]
  - [0xbf12bec4, 0xffadffff]
  - [0xbf32bec4, 0xffaeffff]
  - [0xbf52bec4, 0xffafffff]
  - [0xbf72bec4, 0xffb0ffff]
  - [0xbf92bec4, 0xffb1ffff]
  - [0xbfb2bec4, 0xffb2ffff]
  - [0xbfd2bec4, 0xffb3ffff]
  - [0xbff2bec4, 0xffb4ffff]
  - [0xc012bec4, 0xffb5ffff]
  - [0xc032bec4, 0xffb6ffff]
  - [0xc052bec4, 0xffb7ffff]
  - [0xc072bec4, 0xffb8ffff]
  - [0xc092bec4, 0xffb9ffff]
  - [0xc0b2bec4, 0xffbaffff]
  - [0xc0d2bec4, 0xffbbffff]
  - [0xc0f2bec4, 0xffbcffff]
  - [0xc112bec4, 0xffbdffff]
  - [0xc132bec4, 0xffbeffff]
  - [0xc152bec4, 0xffbfffff]
  - [0xc172bec4, 0xffc0ffff]
  - [0xc192bec4, 0xffc1ffff]
  - [0xc1b2bec4, 0xffc2ffff]
  - [0xc1d2bec4, 0xffc3ffff]
  - [0xc1f2bec4, 0xffc4ffff]
  - [0xc212bec4, 0xffc5ffff]
  - [0xc232bec4, 0xffc6ffff]
  - [0xc252bec4, 0xffc7ffff]
  - [0xc272bec4, 0xffc8ffff]
  - [0xc292bec4, 0xffc9ffff]
  - [0xc2b2bec4, 0xffcaffff]
  - [0xc2d2bec4, 0xffcbffff]
  - [0xc2f2bec4, 0xffccffff]
  - [0xc312bec4, 0xffcdffff]
  - [0xc332bec4, 0xffceffff]
  - [0xc352bec4, 0xffcfffff]
  - [0xc372bec4, 0xffd0ffff]
  - [0xc392bec4, 0xffd1ffff]
  - [0xc3b2bec4, 0xffd2ffff]
  - [0xc3d2bec4, 0xffd3ffff]
  - [0xc3f2bec4, 0xffd4ffff]
  - [0xc412bec4, 0xffd5ffff]
  - [0xc432bec4, 0xffd6ffff]
  - [0xc452bec4, 0xffd7ffff]
  - [0xc472bec4, 0xffd8ffff]
  - [0xc492bec4, 0xffd9ffff]
  - [0xc4b2bec4, 0xffdaffff]
  - [0xc4d2bec4, 0xffdbffff]
  - [0xc4f2bec4, 0xffdcffff]
  - [0xc512bec4, 0xffddffff]
  - [0xc532bec4, 0xffdeffff]
  - [0xc552bec4, 0xffdfffff]
  - [0xc572bec4, 0xffe0ffff]
  - [0xc592bec4, 0xffe1ffff]
  - [0xc5b2bec4, 0xffe2ffff]
  - [0xc5d2bec4, 0xffe3ffff]
  - [0xc5f2bec4, 0xffe4ffff]
  - [0xc612bec4, 0xffe5ffff]
  - [0xc632bec4, 0xffe6ffff]
  - [0xc652bec4, 0xffe7ffff]
  - [0xc672bec4, 0xffe8ffff]
  - [0xc692bec4, 0xffe9ffff]
  - [0xc6b2bec4, 0xffeaffff]
  - [0xc6d2bec4, 0xffebffff]
  - [0xc6f2bec4, 0xffecffff]
  - [0xc712bec4, 0xffedffff]
  - [0xc732bec4, 0xffeeffff]
  - [0xc752bec4, 0xffefffff]
  - [0xc772bec4, 0xfff0ffff]
  - [0xc792bec4, 0xfff1ffff]
  - [0xc7b2bec4, 0xfff2ffff]
  - [0xc7d2bec4, 0xfff3ffff]
  - [0xc7f2bec4, 0xfff4ffff]
  - [0xc812bec4, 0xfff5ffff]
  - [0xc832bec4, 0xfff6ffff]
  - [0xc852bec4, 0xfff7ffff]
  - [0xc872bec4, 0xfff8ffff]
  - [0xc892bec4, 0xfff9ffff]
  - [0xc8b2bec4, 0xfffaffff]
  - [0xc8d2bec4, 0xfffbffff]
  - [0xff800001, 0xfffeffff]
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 38 d2 01 05 0e 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0x12345678, v2: 0xd1b54a32, v3: 0x32000000}
  sweep: {register: v1, bits: 32}
  runs:
  - [0x00000000, 0x00345678]
  - [0x28b92ae0, 0x01345678]
  - [0x2a17255c, 0x02345678]
  - [0x2a8b92ae, 0x03345678]
  - [0x2acb92ae, 0x04345678]
  - [0x2b05c957, 0x05345678]
  - [0x2b25c957, 0x06345678]
  - [0x2b45c957, 0x07345678]
  - [0x2b65c957, 0x08345678]
  - [0x2b85c957, 0x09345678]
  - [0x2ba5c957, 0x0a345678]
  - [0x2bc5c957, 0x0b345678]
  - [0x2be5c957, 0x0c345678]
  - [0x2c05c957, 0x0d345678]
  - [0x2c25c957, 0x0e345678]
  - [0x2c45c957, 0x0f345678]
  - [0x2c65c957, 0x10345678]
  - [0x2c85c957, 0x11345678]
  - [0x2ca5c957, 0x12345678]
  - [0x2cc5c957, 0x13345678]
  - [0x2ce5c957, 0x14345678]
  - [0x2d05c957, 0x15345678]
  - [0x2d25c957, 0x16345678]
  - [0x2d45c957, 0x17345678]
  - [0x2d65c957, 0x18345678]
  - [0x2d85c957, 0x19345678]
  - [0x2da5c957, 0x1a345678]
  - [0x2dc5c957, 0x1b345678]
  - [0x2de5c957, 0x1c345678]
  - [0x2e05c957, 0x1d345678]
  - [0x2e25c957, 0x1e345678]
  - [0x2e45c957, 0x1f345678]
  - [0x2e65c957, 0x20345678]
  - [0x2e85c957, 0x21345678]
  - [0x2ea5c957, 0x22345678]
  - [0x2ec5c957, 0x23345678]
  - [0x2ee5c957, 0x24345678]
  - [0x2f05c957, 0x25345678]
  - [0x2f25c957, 0x26345678]
  - [0x2f45c957, 0x27345678]
  - [0x2f65c957, 0x28345678]
  - [0x2f85c957, 0x29345678]
  - [0x2fa5c957, 0x2a345678]
  - [0x2fc5c957, 0x2b345678]
  - [0x2fe5c957, 0x2c345678]
  - [0x3005c957, 0x2d345678]
  - [0x3025c957, 0x2e345678]
  - [0x3045c957, 0x2f345678]
  - [0x3065c957, 0x30345678]
  - [0x3085c957, 0x31345678]
  - [0x30a5c957, 0x32345678]
  - [0x30c5c957, 0x33345678]
  - [0x30e5c957, 0x34345678]
  - [0x3105c957, 0x35345678]
  - [0x3125c957, 0x36345678]
  - [0x3145c957, 0x37345678]
  - [0x3165c957, 0x38345678]
  - [0x3185c957, 0x39345678]
  - [0x31a5c957, 0x3a345678]
  - [0x31c5c957, 0x3b345678]
  - [0x31e5c957, 0x3c345678]
  - [0x3205c957, 0x3d345678]
  - [0x3225c957, 0x3e345678]
  - [0x3245c957, 0x3f345678]
  - [0x3265c957, 0x40345678]
  - [0x3285c957, 0x41345678]
  - [0x32a5c957, 0x42345678]
  - [0x32c5c957, 0x43345678]
  - [0x32e5c957, 0x44345678]
  - [0x3305c957, 0x45345678]
  - [0x3325c957, 0x46345678]
  - [0x3345c957, 0x47345678]
  - [0x3365c957, 0x48345678]
  - [0x3385c957, 0x49345678]
  - [0x33a5c957, 0x4a345678]
  - [0x33c5c957, 0x4b345678]
  - [0x33e5c957, 0x4c345678]
  - [0x3405c957, 0x4d345678]
  - [0x3425c957, 0x4e345678]
  - [0x3445c957, 0x4f345678]
  - [0x3465c957, 0x50345678]
  - [0x3485c957, 0x51345678]
  - [0x34a5c957, 0x52345678]
  - [0x34c5c957, 0x53345678]
  - [0x34e5c957, 0x54345678]
  - [0x3505c957, 0x55345678]
  - [0x3525c957, 0x56345678]
  - [0x3545c957, 0x57345678]
  - [0x3565c957, 0x58345678]
  - [0x3585c957, 0x59345678]
  - [0x35a5c957, 0x5a345678]
  - [0x35c5c957, 0x5b345678]
  - [0x35e5c957, 0x5c345678]
  - [0x3605c957, 0x5d345678]
  - [0x3625c957, 0x5e345678]
  - [0x3645c957, 0x5f345678]
  - [0x3665c957, 0x60345678]
  - [0x3685c957, 0x61345678]
  - [0x36a5c957, 0x62345678]
  - [0x36c5c957, 0x63345678]
  - [0x36e5c957, 0x64345678]
  - [0x3705c957, 0x65345678]
  - [0x3725c957, 0x66345678]
  - [0x3745c957, 0x67345678]
  - [0x3765c957, 0x68345678]
  - [0x3785c957, 0x69345678]
  - [0x37a5c957, 0x6a345678]
  - [0x37c5c957, 0x6b345678]
  - [0x37e5c957, 0x6c345678]
  - [0x3805c957, 0x6d345678]
  - [0x3825c957, 0x6e345678]
  - [0x3845c957, 0x6f345678]
  - [0x3865c957, 0x70345678]
  - [0x3885c957, 0x71345678]
  - [0x38a5c957, 0x72345678]
  - [0x38c5c957, 0x73345678]
  - [0x38e5c957, 0x74345678]
  - [0x3905c957, 0x75345678]
  - [0x3925c957, 0x76345678]
  - [0x3945c957, 0x77345678]
  - [0x3965c957, 0x78345678]
  - [0x3985c957, 0x79345678]
  - [0x39a5c957, 0x7a345678]
  - [0x39c5c957, 0x7b345678]
  - [0x7f800001, 0xfe345678]
  - [0x80000000, 0x80345678]
  - [0xa8b92ae0, 0x81345678]
  - [0xaa17255c, 0x82345678]
  - [0xaa8b92ae, 0x83345678]
  - [0xaacb92ae, 0x84345678]
  - [0xab05c957, 0x85345678]
  - [0xab25c957, 0x86345678]
  - [0xab45c957, 0x87345678]
  - [0xab65c957, 0x88345678]
  - [0xab85c957, 0x89345678]
  - [0xaba5c957, 0x8a345678]
  - [0xabc5c957, 0x8b345678]
  - [0xabe5c957, 0x8c345678]
  - [0xac05c957, 0x8d345678]
  - [0xac25c957, 0x8e345678]
  - [0xac45c957, 0x8f345678]
  - [0xac65c957, 0x90345678]
  - [0xac85c957, 0x91345678]
  - [0xaca5c957, 0x92345678]
  - [0xacc5c957, 0x93345678]
  - [0xace5c957, 0x94345678]
  - [0xad05c957, 0x95345678]
  - [0xad25c957, 0x96345678]
  - [0xad45c957, 0x97345678]
  - [0xad65c957, 0x98345678]
  - [0xad85c957, 0x99345678]
  - [0xada5c957, 0x9a345678]
  - [0xadc5c957, 0x9b345678]
  - [0xade5c957, 0x9c345678]
  - [0xae05c957, 0x9d345678]
  - [0xae25c957, 0x9e345678]
  - [0xae45c957, 0x9f345678]
  - [0xae65c957, 0xa0345678]
  - [0xae85c957, 0xa1345678]
  - [0xaea5c957, 0xa2345678]
  - [0xaec5c957, 0xa3345678]
  - [0xaee5c957, 0xa4345678]
  - [0xaf05c957, 0xa5345678]
  - [0xaf25c957, 0xa6345678]
  - [0xaf45c957, 0xa7345678]
  - [0xaf65c957, 0xa8345678]
  - [0xaf85c957, 0xa9345678]
  - [0xafa5c957, 0xaa345678]
  - [0xafc5c957, 0xab345678]
  - [0xafe5c957, 0xac345678]
  - [0xb005c957, 0xad345678]
  - [0xb025c957, 0xae345678]
  - [0xb045c957, 0xaf345678]
  - [0xb065c957, 0xb0345678]
  - [0xb085c957, 0xb1345678]
  - [0xb0a5c957, 0xb2345678]
  - [0xb0c5c957, 0xb3345678]
  - [0xb0e5c957, 0xb4345678]
  - [0xb105c957, 0xb5345678]
  - [0xb125c957, 0xb6345678]
  - [0xb145c957, 0xb7345678]
  - [0xb165c957, 0xb8345678]
  - [0xb185c957, 0xb9345678]
  - [0xb1a5c957, 0xba345678]
  - [0xb1c5c957, 0xbb345678]
  - [0xb1e5c957, 0xbc345678]
  - [0xb205c957, 0xbd345678]
  - [0xb225c957, 0xbe345678]
  - [0xb245c957, 0xbf345678]
  - [0xb265c957, 0xc0345678]
  - [0xb285c957, 0xc1345678]
  - [0xb2a5c957, 0xc2345678]
  - [0xb2c5c957, 0xc3345678]
  - [0xb2e5c957, 0xc4345678]
  - [0xb305c957, 0xc5345678]
  - [0xb325c957, 0xc6345678]
  - [0xb345c957, 0xc7345678]
  - [0xb365c957, 0xc8345678]
  - [0xb385c957, 0xc9345678]
  - [0xb3a5c957, 0xca345678]
  - [0xb3c5c957, 0xcb345678]
  - [0xb3e5c957, 0xcc345678]
  - [0xb405c957, 0xcd345678]
  - [0xb425c957, 0xce345678]
  - [0xb445c957, 0xcf345678]
  - [0xb465c957, 0xd0345678]
  - [0xb485c957, 0xd1345678]
  - [0xb4a5c957, 0xd2345678]
  - [0xb4c5c957, 0xd3345678]
  - [0xb4e5c957, 0xd4345678]
  - [0xb505c957, 0xd5345678]
  - [0xb525c957, 0xd6345678]
  - [0xb545c957, 0xd7345678]
  - [0xb565c957, 0xd8345678]
  - [0xb585c957, 0xd9345678]
  - [0xb5a5c957, 0xda345678]
  - [0xb5c5c957, 0xdb345678]
  - [0xb5e5c957, 0xdc345678]
  - [0xb605c957, 0xdd345678]
  - [0xb625c957, 0xde345678]
  - [0xb645c957, 0xdf345678]
  - [0xb665c957, 0xe0345678]
  - [0xb685c957, 0xe1345678]
  - [0xb6a5c957, 0xe2345678]
  - [0xb6c5c957, 0xe3345678]
  - [0xb6e5c957, 0xe4345678]
  - [0xb705c957, 0xe5345678]
  - [0xb725c957, 0xe6345678]
  - [0xb745c957, 0xe7345678]
  - [0xb765c957, 0xe8345678]
  - [0xb785c957, 0xe9345678]
  - [0xb7a5c957, 0xea345678]
  - [0xb7c5c957, 0xeb345678]
  - [0xb7e5c957, 0xec345678]
  - [0xb805c957, 0xed345678]
  - [0xb825c957, 0xee345678]
  - [0xb845c957, 0xef345678]
  - [0xb865c957, 0xf0345678]
  - [0xb885c957, 0xf1345678]
  - [0xb8a5c957, 0xf2345678]
  - [0xb8c5c957, 0xf3345678]
  - [0xb8e5c957, 0xf4345678]
  - [0xb905c957, 0xf5345678]
  - [0xb925c957, 0xf6345678]
  - [0xb945c957, 0xf7345678]
  - [0xb965c957, 0xf8345678]
  - [0xb985c957, 0xf9345678]
  - [0xb9a5c957, 0xfa345678]
  - [0xb9c5c957, 0xfb345678]
  - [0xff800001, 0xfe345678]
