# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:1ff3a7acefe804a3bbb12eae25ddf0813c04d1188f6c042f851d58a17c6bc394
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
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an bf16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an bf16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an bf16 subnormal}
  - {in: {v1: 0x38ff38ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xb8ffb8ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x38ff38ff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x39003900, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb900b900, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x39003900, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3a7f3a7f, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba7fba7f, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a7f3a7f, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a803a80, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba80ba80, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a803a80, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a813a81, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba81ba81, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a813a81, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3aff3aff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xbaffbaff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x3aff3aff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x3b003b00, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0xbb00bb00, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x3b003b00, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x3b013b01, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0xbb01bb01, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x3b013b01, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x3c6f3c6f, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbc6fbc6f, v2: 0x80000000}, out: {v0: 0xdeadbe87}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3c6f3c6f, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3c703c70, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: the tie into the smallest normal}
  - {in: {v1: 0xbc70bc70, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the tie into the smallest normal}
  - {in: {v1: 0x3c703c70, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: the tie into the smallest normal}
  - {in: {v1: 0x3c713c71, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc71bc71, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3c713c71, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f873f87, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just below a tie that goes down}
  - {in: {v1: 0xbf87bf87, v2: 0x80000000}, out: {v0: 0xdeadbeb8}, note: just below a tie that goes down}
  - {in: {v1: 0x3f873f87, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just below a tie that goes down}
  - {in: {v1: 0x3f883f88, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: a tie that goes down}
  - {in: {v1: 0xbf88bf88, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: a tie that goes down}
  - {in: {v1: 0x3f883f88, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: a tie that goes down}
  - {in: {v1: 0x3f893f89, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just above a tie that goes down}
  - {in: {v1: 0xbf89bf89, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just above a tie that goes down}
  - {in: {v1: 0x3f893f89, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just above a tie that goes down}
  - {in: {v1: 0x3f973f97, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just below a tie that goes up}
  - {in: {v1: 0xbf97bf97, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just below a tie that goes up}
  - {in: {v1: 0x3f973f97, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just below a tie that goes up}
  - {in: {v1: 0x3f983f98, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: a tie that goes up}
  - {in: {v1: 0xbf98bf98, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: a tie that goes up}
  - {in: {v1: 0x3f983f98, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: a tie that goes up}
  - {in: {v1: 0x3f993f99, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just above a tie that goes up}
  - {in: {v1: 0xbf99bf99, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: just above a tie that goes up}
  - {in: {v1: 0x3f993f99, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x43df43df, v2: 0x00000000}, out: {v0: 0xdeadbe7d}, note: just below the largest finite value}
  - {in: {v1: 0xc3dfc3df, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the largest finite value}
  - {in: {v1: 0x43df43df, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the largest finite value}
  - {in: {v1: 0x43e043e0, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0xc3e0c3e0, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest finite value}
  - {in: {v1: 0x43e043e0, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0x43e143e1, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0xc3e1c3e1, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the largest finite value}
  - {in: {v1: 0x43e143e1, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just above the largest finite value}
  - {in: {v1: 0x43e743e7, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xc3e7c3e7, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the tie at overflow}
  - {in: {v1: 0x43e743e7, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just below the tie at overflow}
  - {in: {v1: 0x43e843e8, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0xc3e8c3e8, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the tie at overflow}
  - {in: {v1: 0x43e843e8, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: the tie at overflow}
  - {in: {v1: 0x43e943e9, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xc3e9c3e9, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: just above the tie at overflow}
  - {in: {v1: 0x43e943e9, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f7f7f, v2: 0x00000000}, out: {v0: 0xdeadbe7f}, note: the largest bf16}
  - {in: {v1: 0xff7fff7f, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: the largest bf16}
  - {in: {v1: 0x7f7f7f7f, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: the largest bf16}
  - {in: {v1: 0x7f807f80, v2: 0x00000000}, out: {v0: 0xdeadbe7f}, note: Inf}
  - {in: {v1: 0xff80ff80, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: Inf}
  - {in: {v1: 0x7f807f80, v2: 0xffffffff}, out: {v0: 0xdeadbe7f}, note: Inf}
  - {in: {v1: 0x7f817f81, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0xff81ff81, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7f817f81, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0xffc1ffc1, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00000000, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x80008000, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: zero}
  - {in: {v1: 0x00000000, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: zero}
  - {in: {v1: 0x00010001, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: an bf16 subnormal}
  - {in: {v1: 0x80018001, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: an bf16 subnormal}
  - {in: {v1: 0x00010001, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: an bf16 subnormal}
  - {in: {v1: 0x38ff38ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xb8ffb8ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x38ff38ff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x39003900, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb900b900, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x39003900, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x3a7f3a7f, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba7fba7f, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a7f3a7f, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a803a80, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba80ba80, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a803a80, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a813a81, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xba81ba81, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3a813a81, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x3aff3aff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xbaffbaff, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x3aff3aff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x3b003b00, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0xbb00bb00, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x3b003b00, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x3b013b01, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0xbb01bb01, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x3b013b01, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x3c6f3c6f, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xbc6fbc6f, v2: 0x80000000}, out: {v0: 0xdeadbe87}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3c6f3c6f, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x3c703c70, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: the tie into the smallest normal}
  - {in: {v1: 0xbc70bc70, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: the tie into the smallest normal}
  - {in: {v1: 0x3c703c70, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: the tie into the smallest normal}
  - {in: {v1: 0x3c713c71, v2: 0x00000000}, out: {v0: 0xdeadbe07}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xbc71bc71, v2: 0x80000000}, out: {v0: 0xdeadbe88}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3c713c71, v2: 0xffffffff}, out: {v0: 0xdeadbe08}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f873f87, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just below a tie that goes down}
  - {in: {v1: 0xbf87bf87, v2: 0x80000000}, out: {v0: 0xdeadbeb8}, note: just below a tie that goes down}
  - {in: {v1: 0x3f873f87, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just below a tie that goes down}
  - {in: {v1: 0x3f883f88, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: a tie that goes down}
  - {in: {v1: 0xbf88bf88, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: a tie that goes down}
  - {in: {v1: 0x3f883f88, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: a tie that goes down}
  - {in: {v1: 0x3f893f89, v2: 0x00000000}, out: {v0: 0xdeadbe38}, note: just above a tie that goes down}
  - {in: {v1: 0xbf89bf89, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just above a tie that goes down}
  - {in: {v1: 0x3f893f89, v2: 0xffffffff}, out: {v0: 0xdeadbe39}, note: just above a tie that goes down}
  - {in: {v1: 0x3f973f97, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just below a tie that goes up}
  - {in: {v1: 0xbf97bf97, v2: 0x80000000}, out: {v0: 0xdeadbeb9}, note: just below a tie that goes up}
  - {in: {v1: 0x3f973f97, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just below a tie that goes up}
  - {in: {v1: 0x3f983f98, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: a tie that goes up}
  - {in: {v1: 0xbf98bf98, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: a tie that goes up}
  - {in: {v1: 0x3f983f98, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: a tie that goes up}
  - {in: {v1: 0x3f993f99, v2: 0x00000000}, out: {v0: 0xdeadbe39}, note: just above a tie that goes up}
  - {in: {v1: 0xbf99bf99, v2: 0x80000000}, out: {v0: 0xdeadbeba}, note: just above a tie that goes up}
  - {in: {v1: 0x3f993f99, v2: 0xffffffff}, out: {v0: 0xdeadbe3a}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x43df43df, v2: 0x00000000}, out: {v0: 0xdeadbe7d}, note: just below the largest finite value}
  - {in: {v1: 0xc3dfc3df, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the largest finite value}
  - {in: {v1: 0x43df43df, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the largest finite value}
  - {in: {v1: 0x43e043e0, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0xc3e0c3e0, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest finite value}
  - {in: {v1: 0x43e043e0, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest finite value}
  - {in: {v1: 0x43e143e1, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0xc3e1c3e1, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the largest finite value}
  - {in: {v1: 0x43e143e1, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just above the largest finite value}
  - {in: {v1: 0x43e743e7, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0xc3e7c3e7, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just below the tie at overflow}
  - {in: {v1: 0x43e743e7, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just below the tie at overflow}
  - {in: {v1: 0x43e843e8, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0xc3e8c3e8, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the tie at overflow}
  - {in: {v1: 0x43e843e8, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the tie at overflow}
  - {in: {v1: 0x43e943e9, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0xc3e9c3e9, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: just above the tie at overflow}
  - {in: {v1: 0x43e943e9, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f7f7f, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: the largest bf16}
  - {in: {v1: 0xff7fff7f, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: the largest bf16}
  - {in: {v1: 0x7f7f7f7f, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: the largest bf16}
  - {in: {v1: 0x7f807f80, v2: 0x00000000}, out: {v0: 0xdeadbe7e}, note: Inf}
  - {in: {v1: 0xff80ff80, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: Inf}
  - {in: {v1: 0x7f807f80, v2: 0xffffffff}, out: {v0: 0xdeadbe7e}, note: Inf}
  - {in: {v1: 0x7f817f81, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0xff81ff81, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7f817f81, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a signalling NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0x00000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0xffc1ffc1, v2: 0x80000000}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0xffffffff}, out: {v0: 0xdeadbeff}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, -v1, v2, v3
  code: 00 00 46 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, |v1|, v2, v3
  code: 00 01 46 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe33}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbe7f}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, -|v1|, v2, v3
  code: 00 01 46 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbeb3}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbeff}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbeff}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00003f8f, v2: 0x00000001}, out: {v0: 0xdeadbe38}, note: 'bit 0, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000002}, out: {v0: 0xdeadbe38}, note: 'bit 1, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000004}, out: {v0: 0xdeadbe38}, note: 'bit 2, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000008}, out: {v0: 0xdeadbe38}, note: 'bit 3, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000010}, out: {v0: 0xdeadbe38}, note: 'bit 4, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000020}, out: {v0: 0xdeadbe38}, note: 'bit 5, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000040}, out: {v0: 0xdeadbe38}, note: 'bit 6, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000080}, out: {v0: 0xdeadbe38}, note: 'bit 7, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000100}, out: {v0: 0xdeadbe38}, note: 'bit 8, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000200}, out: {v0: 0xdeadbe38}, note: 'bit 9, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000400}, out: {v0: 0xdeadbe38}, note: 'bit 10, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00000800}, out: {v0: 0xdeadbe38}, note: 'bit 11, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00001000}, out: {v0: 0xdeadbe38}, note: 'bit 12, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00002000}, out: {v0: 0xdeadbe38}, note: 'bit 13, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00004000}, out: {v0: 0xdeadbe38}, note: 'bit 14, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00008000}, out: {v0: 0xdeadbe38}, note: 'bit 15, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00010000}, out: {v0: 0xdeadbe38}, note: 'bit 16, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00020000}, out: {v0: 0xdeadbe38}, note: 'bit 17, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00040000}, out: {v0: 0xdeadbe38}, note: 'bit 18, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00080000}, out: {v0: 0xdeadbe38}, note: 'bit 19, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00100000}, out: {v0: 0xdeadbe38}, note: 'bit 20, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00200000}, out: {v0: 0xdeadbe38}, note: 'bit 21, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00400000}, out: {v0: 0xdeadbe38}, note: 'bit 22, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x00800000}, out: {v0: 0xdeadbe38}, note: 'bit 23, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x01000000}, out: {v0: 0xdeadbe38}, note: 'bit 24, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x02000000}, out: {v0: 0xdeadbe38}, note: 'bit 25, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x04000000}, out: {v0: 0xdeadbe38}, note: 'bit 26, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x08000000}, out: {v0: 0xdeadbe38}, note: 'bit 27, normal'}
  - {in: {v1: 0x00003f8e, v2: 0x10000000}, out: {v0: 0xdeadbe38}, note: 'bit 28, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x10000000}, out: {v0: 0xdeadbe39}, note: 'bit 28, normal'}
  - {in: {v1: 0x00003f8d, v2: 0x20000000}, out: {v0: 0xdeadbe38}, note: 'bit 29, normal'}
  - {in: {v1: 0x00003f8e, v2: 0x20000000}, out: {v0: 0xdeadbe39}, note: 'bit 29, normal'}
  - {in: {v1: 0x00003f8b, v2: 0x40000000}, out: {v0: 0xdeadbe38}, note: 'bit 30, normal'}
  - {in: {v1: 0x00003f8c, v2: 0x40000000}, out: {v0: 0xdeadbe39}, note: 'bit 30, normal'}
  - {in: {v1: 0x00003f87, v2: 0x80000000}, out: {v0: 0xdeadbe38}, note: 'bit 31, normal'}
  - {in: {v1: 0x00003f88, v2: 0x80000000}, out: {v0: 0xdeadbe39}, note: 'bit 31, normal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000001}, out: {v0: 0xdeadbe04}, note: 'bit 0, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000002}, out: {v0: 0xdeadbe04}, note: 'bit 1, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000004}, out: {v0: 0xdeadbe04}, note: 'bit 2, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000008}, out: {v0: 0xdeadbe04}, note: 'bit 3, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000010}, out: {v0: 0xdeadbe04}, note: 'bit 4, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000020}, out: {v0: 0xdeadbe04}, note: 'bit 5, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000040}, out: {v0: 0xdeadbe04}, note: 'bit 6, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000080}, out: {v0: 0xdeadbe04}, note: 'bit 7, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000100}, out: {v0: 0xdeadbe04}, note: 'bit 8, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000200}, out: {v0: 0xdeadbe04}, note: 'bit 9, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000400}, out: {v0: 0xdeadbe04}, note: 'bit 10, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00000800}, out: {v0: 0xdeadbe04}, note: 'bit 11, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00001000}, out: {v0: 0xdeadbe04}, note: 'bit 12, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00002000}, out: {v0: 0xdeadbe04}, note: 'bit 13, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00004000}, out: {v0: 0xdeadbe04}, note: 'bit 14, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00008000}, out: {v0: 0xdeadbe04}, note: 'bit 15, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00010000}, out: {v0: 0xdeadbe04}, note: 'bit 16, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00020000}, out: {v0: 0xdeadbe04}, note: 'bit 17, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00040000}, out: {v0: 0xdeadbe04}, note: 'bit 18, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00080000}, out: {v0: 0xdeadbe04}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00100000}, out: {v0: 0xdeadbe04}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00200000}, out: {v0: 0xdeadbe04}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00400000}, out: {v0: 0xdeadbe04}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x00800000}, out: {v0: 0xdeadbe04}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x01000000}, out: {v0: 0xdeadbe04}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x02000000}, out: {v0: 0xdeadbe04}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x04000000}, out: {v0: 0xdeadbe04}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x00003c1f, v2: 0x08000000}, out: {v0: 0xdeadbe04}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x00003c1d, v2: 0x10000000}, out: {v0: 0xdeadbe04}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x00003c1e, v2: 0x10000000}, out: {v0: 0xdeadbe05}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x00003c1b, v2: 0x20000000}, out: {v0: 0xdeadbe04}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x00003c1c, v2: 0x20000000}, out: {v0: 0xdeadbe05}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x00003c17, v2: 0x40000000}, out: {v0: 0xdeadbe04}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x00003c18, v2: 0x40000000}, out: {v0: 0xdeadbe05}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x00003c0f, v2: 0x80000000}, out: {v0: 0xdeadbe04}, note: 'bit 31, subnormal'}
  - {in: {v1: 0x00003c10, v2: 0x80000000}, out: {v0: 0xdeadbe05}, note: 'bit 31, subnormal'}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbeff}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbeff}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbec5}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe80}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbeff}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbeff}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, -v3
  code: 00 00 46 d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbebd}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000000bd}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffffbd}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123456bd}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808080bd}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7fbd}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v0, v2, v3
  code: 00 00 46 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3fb0c0bd}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 46 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbdef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000bd00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffbdff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234bd78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080bd80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fbd7f}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v0, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 46 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3fb0bd53}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 46 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdebdbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00bd0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffbdffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12bd5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80bd8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7fbd7f7f}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v0, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 46 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3fbdc053}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 46 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbdadbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbd000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbdffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbd345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbd808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbd7f7f7f}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v0, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 46 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbdb0c053}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3 op_sel:[1,0,1,1]
  code: 00 68 46 d2 01 05 0e 04
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbdadbeef}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, s8, v2, v3
  code: 00 00 46 d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, -4.0, v2, v3
  code: 00 00 46 d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbec0}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, s8, v3
  code: 00 00 46 d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, s8: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, -4.0, v3
  code: 00 00 46 d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, s8
  code: 00 00 46 d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbebd}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, -4.0
  code: 00 00 46 d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9}, out: {v0: 0xdeadbeb5}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc13bc1, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc13bc1, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc13bc1, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc13bc1, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc13bc1, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc13bc1, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0x3bc13bc1, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebd}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebc}}
  - {in: {v1: 0x3bc13bc1, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb00000, v2: 0x9e3779b9, v3: 0x80333333}
  sweep: {register: v1, bits: 16, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x09c90254, 0x641d5ea8, 0xaa41eba2, 0x110fc38d, 0x95d4dabe, 0xbfcde3a0, 0x4f37650a, 0xc04f19cc, 0x0b6eab94, 0xeb71c179, 0x83a87ff2, 0xe28586ab, 0x0a7ea8b1, 0xc3122ad8, 0xc2f49d11, 0x019f562b]
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3fb00003, v2: 0x243f6a88, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xd4d4becc, 0xad821466, 0xd6324612, 0x5e413e1a, 0x0cd057dd, 0x1bc075a5, 0xae9c9c27, 0x1cbb8e93, 0x806ecf4b, 0x7d1db00f, 0x6d6b077b, 0x2ee30ccf, 0x506516e7, 0x61e36a65, 0xdb35254c, 0x79114900]
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3
  code: 00 00 46 d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3fb00003, v2: 0x6a09e667, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x96026724, 0xe3468262, 0x47bea85a, 0x01c2b585, 0x2b07e6b1, 0xb789e309, 0x18201882, 0x89fb8e32, 0x0fc535f8, 0x0214898a, 0x67286243, 0xad631754, 0x9339753b, 0xfb635478, 0xb4d4c3ce, 0x6ec14961]
