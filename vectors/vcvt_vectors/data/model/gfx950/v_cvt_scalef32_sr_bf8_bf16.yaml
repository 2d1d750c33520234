# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:ed04ae4f989558f79725782aa138f1fe3f7ccc7840110f22f290b8597bd02fa3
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
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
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
  - {in: {v1: 0x34ff34ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xb4ffb4ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x34ff34ff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x35003500, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb500b500, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x35003500, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x36ff36ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb6ffb6ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x36ff36ff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37003700, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb700b700, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37003700, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37013701, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb701b701, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37013701, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x377f377f, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xb77fb77f, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x377f377f, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x37803780, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0xb780b780, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x37803780, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x37813781, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0xb781b781, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x37813781, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x385f385f, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb85fb85f, v2: 0x80000000}, out: {v0: 0xdeadbe83}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x385f385f, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x38603860, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: the tie into the smallest normal}
  - {in: {v1: 0xb860b860, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: the tie into the smallest normal}
  - {in: {v1: 0x38603860, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: the tie into the smallest normal}
  - {in: {v1: 0x38613861, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xb861b861, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x38613861, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f8f3f8f, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbf8fbf8f, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a tie that goes down}
  - {in: {v1: 0x3f8f3f8f, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes down}
  - {in: {v1: 0x3f903f90, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: a tie that goes down}
  - {in: {v1: 0xbf90bf90, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: a tie that goes down}
  - {in: {v1: 0x3f903f90, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: a tie that goes down}
  - {in: {v1: 0x3f913f91, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just above a tie that goes down}
  - {in: {v1: 0xbf91bf91, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just above a tie that goes down}
  - {in: {v1: 0x3f913f91, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes down}
  - {in: {v1: 0x3faf3faf, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbfafbfaf, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just below a tie that goes up}
  - {in: {v1: 0x3faf3faf, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just below a tie that goes up}
  - {in: {v1: 0x3fb03fb0, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: a tie that goes up}
  - {in: {v1: 0xbfb0bfb0, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: a tie that goes up}
  - {in: {v1: 0x3fb03fb0, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0x3fb13fb1, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes up}
  - {in: {v1: 0xbfb1bfb1, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: just above a tie that goes up}
  - {in: {v1: 0x3fb13fb1, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x475f475f, v2: 0x00000000}, out: {v0: 0xdeadbe7a}, note: just below the largest finite value}
  - {in: {v1: 0xc75fc75f, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the largest finite value}
  - {in: {v1: 0x475f475f, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the largest finite value}
  - {in: {v1: 0x47604760, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0xc760c760, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest finite value}
  - {in: {v1: 0x47604760, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0x47614761, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0xc761c761, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the largest finite value}
  - {in: {v1: 0x47614761, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just above the largest finite value}
  - {in: {v1: 0x476f476f, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0xc76fc76f, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the tie at overflow}
  - {in: {v1: 0x476f476f, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just below the tie at overflow}
  - {in: {v1: 0x47704770, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0xc770c770, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: the tie at overflow}
  - {in: {v1: 0x47704770, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: the tie at overflow}
  - {in: {v1: 0x47714771, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0xc771c771, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: just above the tie at overflow}
  - {in: {v1: 0x47714771, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f7f7f, v2: 0x00000000}, out: {v0: 0xdeadbe7c}, note: the largest bf16}
  - {in: {v1: 0xff7fff7f, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: the largest bf16}
  - {in: {v1: 0x7f7f7f7f, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: the largest bf16}
  - {in: {v1: 0x7f807f80, v2: 0x00000000}, out: {v0: 0xdeadbe7c}, note: Inf}
  - {in: {v1: 0xff80ff80, v2: 0x80000000}, out: {v0: 0xdeadbefc}, note: Inf}
  - {in: {v1: 0x7f807f80, v2: 0xffffffff}, out: {v0: 0xdeadbe7c}, note: Inf}
  - {in: {v1: 0x7f817f81, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0xff81ff81, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7f817f81, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0xffc1ffc1, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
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
  - {in: {v1: 0x34ff34ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0xb4ffb4ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: too small for any seed to round up}
  - {in: {v1: 0x34ff34ff, v2: 0xffffffff}, out: {v0: 0xdeadbe00}, note: too small for any seed to round up}
  - {in: {v1: 0x35003500, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the smallest input that a seed can round up}
  - {in: {v1: 0xb500b500, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x35003500, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest input that a seed can round up}
  - {in: {v1: 0x36ff36ff, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb6ffb6ff, v2: 0x80000000}, out: {v0: 0xdeadbe80}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x36ff36ff, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37003700, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb700b700, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37003700, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37013701, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0xb701b701, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x37013701, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the tie between zero and the smallest subnormal}
  - {in: {v1: 0x377f377f, v2: 0x00000000}, out: {v0: 0xdeadbe00}, note: just below the smallest subnormal}
  - {in: {v1: 0xb77fb77f, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just below the smallest subnormal}
  - {in: {v1: 0x377f377f, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just below the smallest subnormal}
  - {in: {v1: 0x37803780, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0xb780b780, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: the smallest subnormal}
  - {in: {v1: 0x37803780, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: the smallest subnormal}
  - {in: {v1: 0x37813781, v2: 0x00000000}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0xb781b781, v2: 0x80000000}, out: {v0: 0xdeadbe81}, note: just above the smallest subnormal}
  - {in: {v1: 0x37813781, v2: 0xffffffff}, out: {v0: 0xdeadbe01}, note: just above the smallest subnormal}
  - {in: {v1: 0x385f385f, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just below the tie into the smallest normal}
  - {in: {v1: 0xb85fb85f, v2: 0x80000000}, out: {v0: 0xdeadbe83}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x385f385f, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just below the tie into the smallest normal}
  - {in: {v1: 0x38603860, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: the tie into the smallest normal}
  - {in: {v1: 0xb860b860, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: the tie into the smallest normal}
  - {in: {v1: 0x38603860, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: the tie into the smallest normal}
  - {in: {v1: 0x38613861, v2: 0x00000000}, out: {v0: 0xdeadbe03}, note: just above the tie into the smallest normal}
  - {in: {v1: 0xb861b861, v2: 0x80000000}, out: {v0: 0xdeadbe84}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x38613861, v2: 0xffffffff}, out: {v0: 0xdeadbe04}, note: just above the tie into the smallest normal}
  - {in: {v1: 0x3f8f3f8f, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just below a tie that goes down}
  - {in: {v1: 0xbf8fbf8f, v2: 0x80000000}, out: {v0: 0xdeadbebc}, note: just below a tie that goes down}
  - {in: {v1: 0x3f8f3f8f, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes down}
  - {in: {v1: 0x3f903f90, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: a tie that goes down}
  - {in: {v1: 0xbf90bf90, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: a tie that goes down}
  - {in: {v1: 0x3f903f90, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: a tie that goes down}
  - {in: {v1: 0x3f913f91, v2: 0x00000000}, out: {v0: 0xdeadbe3c}, note: just above a tie that goes down}
  - {in: {v1: 0xbf91bf91, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just above a tie that goes down}
  - {in: {v1: 0x3f913f91, v2: 0xffffffff}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes down}
  - {in: {v1: 0x3faf3faf, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just below a tie that goes up}
  - {in: {v1: 0xbfafbfaf, v2: 0x80000000}, out: {v0: 0xdeadbebd}, note: just below a tie that goes up}
  - {in: {v1: 0x3faf3faf, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just below a tie that goes up}
  - {in: {v1: 0x3fb03fb0, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: a tie that goes up}
  - {in: {v1: 0xbfb0bfb0, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: a tie that goes up}
  - {in: {v1: 0x3fb03fb0, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: a tie that goes up}
  - {in: {v1: 0x3fb13fb1, v2: 0x00000000}, out: {v0: 0xdeadbe3d}, note: just above a tie that goes up}
  - {in: {v1: 0xbfb1bfb1, v2: 0x80000000}, out: {v0: 0xdeadbebe}, note: just above a tie that goes up}
  - {in: {v1: 0x3fb13fb1, v2: 0xffffffff}, out: {v0: 0xdeadbe3e}, note: just above a tie that goes up}
  - {in: {v1: 0x3fff3fff, v2: 0x00000000}, out: {v0: 0xdeadbe3f}, note: just below a carry into the exponent}
  - {in: {v1: 0xbfffbfff, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just below a carry into the exponent}
  - {in: {v1: 0x3fff3fff, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: just below a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0xc000c000, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: a carry into the exponent}
  - {in: {v1: 0x40004000, v2: 0xffffffff}, out: {v0: 0xdeadbe40}, note: a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0x00000000}, out: {v0: 0xdeadbe40}, note: just above a carry into the exponent}
  - {in: {v1: 0xc001c001, v2: 0x80000000}, out: {v0: 0xdeadbec0}, note: just above a carry into the exponent}
  - {in: {v1: 0x40014001, v2: 0xffffffff}, out: {v0: 0xdeadbe41}, note: just above a carry into the exponent}
  - {in: {v1: 0x475f475f, v2: 0x00000000}, out: {v0: 0xdeadbe7a}, note: just below the largest finite value}
  - {in: {v1: 0xc75fc75f, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the largest finite value}
  - {in: {v1: 0x475f475f, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the largest finite value}
  - {in: {v1: 0x47604760, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0xc760c760, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest finite value}
  - {in: {v1: 0x47604760, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest finite value}
  - {in: {v1: 0x47614761, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0xc761c761, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the largest finite value}
  - {in: {v1: 0x47614761, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just above the largest finite value}
  - {in: {v1: 0x476f476f, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0xc76fc76f, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just below the tie at overflow}
  - {in: {v1: 0x476f476f, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just below the tie at overflow}
  - {in: {v1: 0x47704770, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0xc770c770, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the tie at overflow}
  - {in: {v1: 0x47704770, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the tie at overflow}
  - {in: {v1: 0x47714771, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0xc771c771, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: just above the tie at overflow}
  - {in: {v1: 0x47714771, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: just above the tie at overflow}
  - {in: {v1: 0x7f7f7f7f, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: the largest bf16}
  - {in: {v1: 0xff7fff7f, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: the largest bf16}
  - {in: {v1: 0x7f7f7f7f, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: the largest bf16}
  - {in: {v1: 0x7f807f80, v2: 0x00000000}, out: {v0: 0xdeadbe7b}, note: Inf}
  - {in: {v1: 0xff80ff80, v2: 0x80000000}, out: {v0: 0xdeadbefb}, note: Inf}
  - {in: {v1: 0x7f807f80, v2: 0xffffffff}, out: {v0: 0xdeadbe7b}, note: Inf}
  - {in: {v1: 0x7f817f81, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0xff81ff81, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7f817f81, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a signalling NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0x00000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0xffc1ffc1, v2: 0x80000000}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
  - {in: {v1: 0x7fc17fc1, v2: 0xffffffff}, out: {v0: 0xdeadbefe}, note: a quiet NaN}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbefc}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, -v1, v2, v3
  code: 00 00 47 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, |v1|, v2, v3
  code: 00 01 47 d2 01 05 0e 04
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbe3a}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe00}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbe7c}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, -|v1|, v2, v3
  code: 00 01 47 d2 01 05 0e 24
  note: abs, then neg
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v1: 0x3fb03fb0}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0xbfb0bfb0}, out: {v0: 0xdeadbeba}}
  - {in: {v1: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0xff80ff80}, out: {v0: 0xdeadbefc}}
  - {in: {v1: 0xffc0ffc0}, out: {v0: 0xdeadbefe}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: each seed bit on its own
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v3: 0x3f800000}
  cases:
  - {in: {v1: 0x00003f9f, v2: 0x00000001}, out: {v0: 0xdeadbe3c}, note: 'bit 0, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000002}, out: {v0: 0xdeadbe3c}, note: 'bit 1, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000004}, out: {v0: 0xdeadbe3c}, note: 'bit 2, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000008}, out: {v0: 0xdeadbe3c}, note: 'bit 3, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000010}, out: {v0: 0xdeadbe3c}, note: 'bit 4, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000020}, out: {v0: 0xdeadbe3c}, note: 'bit 5, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000040}, out: {v0: 0xdeadbe3c}, note: 'bit 6, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000080}, out: {v0: 0xdeadbe3c}, note: 'bit 7, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000100}, out: {v0: 0xdeadbe3c}, note: 'bit 8, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000200}, out: {v0: 0xdeadbe3c}, note: 'bit 9, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000400}, out: {v0: 0xdeadbe3c}, note: 'bit 10, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00000800}, out: {v0: 0xdeadbe3c}, note: 'bit 11, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00001000}, out: {v0: 0xdeadbe3c}, note: 'bit 12, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00002000}, out: {v0: 0xdeadbe3c}, note: 'bit 13, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00004000}, out: {v0: 0xdeadbe3c}, note: 'bit 14, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00008000}, out: {v0: 0xdeadbe3c}, note: 'bit 15, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00010000}, out: {v0: 0xdeadbe3c}, note: 'bit 16, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00020000}, out: {v0: 0xdeadbe3c}, note: 'bit 17, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00040000}, out: {v0: 0xdeadbe3c}, note: 'bit 18, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00080000}, out: {v0: 0xdeadbe3c}, note: 'bit 19, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00100000}, out: {v0: 0xdeadbe3c}, note: 'bit 20, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00200000}, out: {v0: 0xdeadbe3c}, note: 'bit 21, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00400000}, out: {v0: 0xdeadbe3c}, note: 'bit 22, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x00800000}, out: {v0: 0xdeadbe3c}, note: 'bit 23, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x01000000}, out: {v0: 0xdeadbe3c}, note: 'bit 24, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x02000000}, out: {v0: 0xdeadbe3c}, note: 'bit 25, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x04000000}, out: {v0: 0xdeadbe3c}, note: 'bit 26, normal'}
  - {in: {v1: 0x00003f9e, v2: 0x08000000}, out: {v0: 0xdeadbe3c}, note: 'bit 27, normal'}
  - {in: {v1: 0x00003f9f, v2: 0x08000000}, out: {v0: 0xdeadbe3d}, note: 'bit 27, normal'}
  - {in: {v1: 0x00003f9d, v2: 0x10000000}, out: {v0: 0xdeadbe3c}, note: 'bit 28, normal'}
  - {in: {v1: 0x00003f9e, v2: 0x10000000}, out: {v0: 0xdeadbe3d}, note: 'bit 28, normal'}
  - {in: {v1: 0x00003f9b, v2: 0x20000000}, out: {v0: 0xdeadbe3c}, note: 'bit 29, normal'}
  - {in: {v1: 0x00003f9c, v2: 0x20000000}, out: {v0: 0xdeadbe3d}, note: 'bit 29, normal'}
  - {in: {v1: 0x00003f97, v2: 0x40000000}, out: {v0: 0xdeadbe3c}, note: 'bit 30, normal'}
  - {in: {v1: 0x00003f98, v2: 0x40000000}, out: {v0: 0xdeadbe3d}, note: 'bit 30, normal'}
  - {in: {v1: 0x00003f8f, v2: 0x80000000}, out: {v0: 0xdeadbe3c}, note: 'bit 31, normal'}
  - {in: {v1: 0x00003f90, v2: 0x80000000}, out: {v0: 0xdeadbe3d}, note: 'bit 31, normal'}
  - {in: {v1: 0x0000383f, v2: 0x00000001}, out: {v0: 0xdeadbe02}, note: 'bit 0, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000002}, out: {v0: 0xdeadbe02}, note: 'bit 1, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000004}, out: {v0: 0xdeadbe02}, note: 'bit 2, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000008}, out: {v0: 0xdeadbe02}, note: 'bit 3, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000010}, out: {v0: 0xdeadbe02}, note: 'bit 4, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000020}, out: {v0: 0xdeadbe02}, note: 'bit 5, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000040}, out: {v0: 0xdeadbe02}, note: 'bit 6, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000080}, out: {v0: 0xdeadbe02}, note: 'bit 7, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000100}, out: {v0: 0xdeadbe02}, note: 'bit 8, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000200}, out: {v0: 0xdeadbe02}, note: 'bit 9, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000400}, out: {v0: 0xdeadbe02}, note: 'bit 10, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00000800}, out: {v0: 0xdeadbe02}, note: 'bit 11, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00001000}, out: {v0: 0xdeadbe02}, note: 'bit 12, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00002000}, out: {v0: 0xdeadbe02}, note: 'bit 13, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00004000}, out: {v0: 0xdeadbe02}, note: 'bit 14, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00008000}, out: {v0: 0xdeadbe02}, note: 'bit 15, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00010000}, out: {v0: 0xdeadbe02}, note: 'bit 16, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00020000}, out: {v0: 0xdeadbe02}, note: 'bit 17, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00040000}, out: {v0: 0xdeadbe02}, note: 'bit 18, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00080000}, out: {v0: 0xdeadbe02}, note: 'bit 19, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00100000}, out: {v0: 0xdeadbe02}, note: 'bit 20, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00200000}, out: {v0: 0xdeadbe02}, note: 'bit 21, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00400000}, out: {v0: 0xdeadbe02}, note: 'bit 22, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x00800000}, out: {v0: 0xdeadbe02}, note: 'bit 23, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x01000000}, out: {v0: 0xdeadbe02}, note: 'bit 24, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x02000000}, out: {v0: 0xdeadbe02}, note: 'bit 25, subnormal'}
  - {in: {v1: 0x0000383f, v2: 0x04000000}, out: {v0: 0xdeadbe02}, note: 'bit 26, subnormal'}
  - {in: {v1: 0x0000383d, v2: 0x08000000}, out: {v0: 0xdeadbe02}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x0000383e, v2: 0x08000000}, out: {v0: 0xdeadbe03}, note: 'bit 27, subnormal'}
  - {in: {v1: 0x0000383b, v2: 0x10000000}, out: {v0: 0xdeadbe02}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x0000383c, v2: 0x10000000}, out: {v0: 0xdeadbe03}, note: 'bit 28, subnormal'}
  - {in: {v1: 0x00003837, v2: 0x20000000}, out: {v0: 0xdeadbe02}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x00003838, v2: 0x20000000}, out: {v0: 0xdeadbe03}, note: 'bit 29, subnormal'}
  - {in: {v1: 0x0000382f, v2: 0x40000000}, out: {v0: 0xdeadbe02}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x00003830, v2: 0x40000000}, out: {v0: 0xdeadbe03}, note: 'bit 30, subnormal'}
  - {in: {v1: 0x0000381f, v2: 0x80000000}, out: {v0: 0xdeadbe02}, note: 'bit 31, subnormal'}
  - {in: {v1: 0x00003820, v2: 0x80000000}, out: {v0: 0xdeadbe03}, note: 'bit 31, subnormal'}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0xdeadbefc}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0xdeadbefc}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0xdeadbec3}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0xdeadbe80}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xdeadbefe}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xdeadbefe}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, -v3
  code: 00 00 47 d2 01 05 0e 84
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbebf}}
  - {in: {v0: 0x00000000}, out: {v0: 0x000000bf}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffffbf}}
  - {in: {v0: 0x12345678}, out: {v0: 0x123456bf}}
  - {in: {v0: 0x80808080}, out: {v0: 0x808080bf}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f7fbf}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v0, v2, v3
  code: 00 00 47 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3fb0c0bf}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 47 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdeadbfef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x0000bf00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffffbfff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x1234bf78}}
  - {in: {v0: 0x80808080}, out: {v0: 0x8080bf80}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7fbf7f}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v0, v2, v3 op_sel:[0,0,1,0]
  code: 00 20 47 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3fb0bf53}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 47 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdebfbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00bf0000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffbfffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12bf5678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80bf8080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7fbf7f7f}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v0, v2, v3 op_sel:[0,0,0,1]
  code: 00 40 47 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0x3fbfc053}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 47 d2 01 05 0e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbfadbeef}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbf000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbfffffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbf345678}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbf808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbf7f7f7f}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v0, v2, v3 op_sel:[0,0,1,1]
  code: 00 60 47 d2 00 05 0e 04
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbfb0c053}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3 op_sel:[1,0,1,1]
  code: 00 68 47 d2 01 05 0e 04
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xbfadbeef}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, s8, v2, v3
  code: 00 00 47 d2 08 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x3fb0c053, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, -4.0, v2, v3
  code: 00 00 47 d2 f7 04 0e 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbec0}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, s8, v3
  code: 00 00 47 d2 01 11 0c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, s8: 0x9e3779b9, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, -4.0, v3
  code: 00 00 47 d2 01 ef 0d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, s8
  code: 00 00 47 d2 01 05 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xdeadbebf}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, -4.0
  code: 00 00 47 d2 01 05 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x3fb0c053, v2: 0x9e3779b9}, out: {v0: 0xdeadbebb}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbe80}}
  - {in: {v1: 0x38413841, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v2: 0x9e3779b9}
  cases:
  - {in: {v1: 0x3fb0c053, v3: 0xc0333333}, out: {v0: 0xdeadbebf}}
  - {in: {v1: 0x80608060, v3: 0x00000000}, out: {v0: 0xdeadbebe}}
  - {in: {v1: 0x38413841, v3: 0x3f800000}, out: {v0: 0xdeadbe03}}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x3fb00000, v2: 0x9e3779b9, v3: 0x80333333}
  sweep: {register: v1, bits: 16, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x05981a47, 0x41294415, 0x62b72daf, 0x7e9e8bf4, 0xe76844b5, 0x70e81f87, 0x5ff16739, 0xec848246, 0xaceb5620, 0x5113ec1c, 0x1ea7b15b, 0x8084f7e0, 0x6ecf5699, 0x585fba8a, 0xd63882ff, 0x6195eafa]
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x3fb00003, v2: 0x243f6a88, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xf1a4c147, 0x16d46785, 0xbfe26f2b, 0x1fd1fb19, 0x009ca1fc, 0x0afa35af, 0x028b4530, 0x55ee41fa, 0xa8cb5279, 0xa022410c, 0xa17704c6, 0xf5db43f2, 0xa8157fbf, 0x472cd06c, 0x6ab51843, 0xb6e5d667]
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3
  code: 00 00 47 d2 01 05 0e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x3fb00003, v2: 0x6a09e667, v3: 0x80333333}
  sweep: {register: v1, bits: 12, shift: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x12d45b77, 0xffcb87dc, 0xf8db834c, 0x09bae8b7, 0x2ffc2ab0, 0x4b7e8fd2, 0xce8fef5e, 0xbaab4dba, 0x06321885, 0x600be741, 0xb7d59919, 0xa5987e12, 0xfbe17aa0, 0xf8194896, 0x103a0173, 0xa2d795bb]
