# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:5dc0f5c73b1c75ad4b5a28850672afecf6e862278912a1c1af77f97d0738a30a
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
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9, v11: 0x3f800000}
  cases:
  - {in: {v2: 0x00000000, v3: 0x00000001, v4: 0x33ffffff, v5: 0x34000000, v6: 0x3e7fffff, v7: 0x3e800000, v8: 0x3e800001, v9: 0x3effffff}, out: {v0: 0x11010000}}
  - {in: {v2: 0x3f000000, v3: 0x3f000001, v4: 0x3f3fffff, v5: 0x3f400000, v6: 0x3f400001, v7: 0x3f9fffff, v8: 0x3fa00000, v9: 0x3fa00001}, out: {v0: 0x33221211}}
  - {in: {v2: 0x3fdfffff, v3: 0x3fe00000, v4: 0x3fe00001, v5: 0x3fffffff, v6: 0x40000000, v7: 0x40000001, v8: 0x40bfffff, v9: 0x40c00000}, out: {v0: 0x77444443}}
  - {in: {v2: 0x40c00001, v3: 0x40dfffff, v4: 0x40e00000, v5: 0x40e00001, v6: 0x7f7fffff, v7: 0x7f800000, v8: 0x7f800001, v9: 0x7fc12345}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80000000, v3: 0x80000001, v4: 0xb3ffffff, v5: 0xb4000000, v6: 0xbe7fffff, v7: 0xbe800000, v8: 0xbe800001, v9: 0xbeffffff}, out: {v0: 0x99898888}}
  - {in: {v2: 0xbf000000, v3: 0xbf000001, v4: 0xbf3fffff, v5: 0xbf400000, v6: 0xbf400001, v7: 0xbf9fffff, v8: 0xbfa00000, v9: 0xbfa00001}, out: {v0: 0xbbaa9a99}}
  - {in: {v2: 0xbfdfffff, v3: 0xbfe00000, v4: 0xbfe00001, v5: 0xbfffffff, v6: 0xc0000000, v7: 0xc0000001, v8: 0xc0bfffff, v9: 0xc0c00000}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc0c00001, v3: 0xc0dfffff, v4: 0xc0e00000, v5: 0xc0e00001, v6: 0xff7fffff, v7: 0xff800000, v8: 0xff800001, v9: 0xffc12345}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9, v11: 0x3f800000}
  cases:
  - {in: {v2: 0x00000000, v3: 0x00000001, v4: 0x33ffffff, v5: 0x34000000, v6: 0x3e7fffff, v7: 0x3e800000, v8: 0x3e800001, v9: 0x3effffff}, out: {v0: 0x11010000}}
  - {in: {v2: 0x3f000000, v3: 0x3f000001, v4: 0x3f3fffff, v5: 0x3f400000, v6: 0x3f400001, v7: 0x3f9fffff, v8: 0x3fa00000, v9: 0x3fa00001}, out: {v0: 0x33221211}}
  - {in: {v2: 0x3fdfffff, v3: 0x3fe00000, v4: 0x3fe00001, v5: 0x3fffffff, v6: 0x40000000, v7: 0x40000001, v8: 0x40bfffff, v9: 0x40c00000}, out: {v0: 0x77444443}}
  - {in: {v2: 0x40c00001, v3: 0x40dfffff, v4: 0x40e00000, v5: 0x40e00001, v6: 0x7f7fffff, v7: 0x7f800000, v8: 0x7f800001, v9: 0x7fc12345}, out: {v0: 0x77777777}}
  - {in: {v2: 0x80000000, v3: 0x80000001, v4: 0xb3ffffff, v5: 0xb4000000, v6: 0xbe7fffff, v7: 0xbe800000, v8: 0xbe800001, v9: 0xbeffffff}, out: {v0: 0x99898888}}
  - {in: {v2: 0xbf000000, v3: 0xbf000001, v4: 0xbf3fffff, v5: 0xbf400000, v6: 0xbf400001, v7: 0xbf9fffff, v8: 0xbfa00000, v9: 0xbfa00001}, out: {v0: 0xbbaa9a99}}
  - {in: {v2: 0xbfdfffff, v3: 0xbfe00000, v4: 0xbfe00001, v5: 0xbfffffff, v6: 0xc0000000, v7: 0xc0000001, v8: 0xc0bfffff, v9: 0xc0c00000}, out: {v0: 0xffcccccb}}
  - {in: {v2: 0xc0c00001, v3: 0xc0dfffff, v4: 0xc0e00000, v5: 0xc0e00001, v6: 0xff7fffff, v7: 0xff800000, v8: 0xff800001, v9: 0xffc12345}, out: {v0: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v11: 0x3f800000}
  cases:
  - {in: {v2: 0x3fbfffbf, v3: 0x3fbfffbf, v4: 0x3fbfffbf, v5: 0x3fbfffbf, v6: 0x3fbfffbf, v7: 0x3fbfffbf, v8: 0x3fbfffbf, v9: 0x3fbfffbf, v10: 0x00000001}, out: {v0: 0x23232322}, note: bit 0}
  - {in: {v2: 0x3fbfffc0, v3: 0x3fbfffc0, v4: 0x3fbfffc0, v5: 0x3fbfffc0, v6: 0x3fbfffc0, v7: 0x3fbfffc0, v8: 0x3fbfffc0, v9: 0x3fbfffc0, v10: 0x00000001}, out: {v0: 0x23232323}, note: bit 0}
  - {in: {v2: 0x3fbfff7f, v3: 0x3fbfff7f, v4: 0x3fbfff7f, v5: 0x3fbfff7f, v6: 0x3fbfff7f, v7: 0x3fbfff7f, v8: 0x3fbfff7f, v9: 0x3fbfff7f, v10: 0x00000002}, out: {v0: 0x23232322}, note: bit 1}
  - {in: {v2: 0x3fbfff80, v3: 0x3fbfff80, v4: 0x3fbfff80, v5: 0x3fbfff80, v6: 0x3fbfff80, v7: 0x3fbfff80, v8: 0x3fbfff80, v9: 0x3fbfff80, v10: 0x00000002}, out: {v0: 0x23232323}, note: bit 1}
  - {in: {v2: 0x3fbffeff, v3: 0x3fbffeff, v4: 0x3fbffeff, v5: 0x3fbffeff, v6: 0x3fbffeff, v7: 0x3fbffeff, v8: 0x3fbffeff, v9: 0x3fbffeff, v10: 0x00000004}, out: {v0: 0x23232322}, note: bit 2}
  - {in: {v2: 0x3fbfff00, v3: 0x3fbfff00, v4: 0x3fbfff00, v5: 0x3fbfff00, v6: 0x3fbfff00, v7: 0x3fbfff00, v8: 0x3fbfff00, v9: 0x3fbfff00, v10: 0x00000004}, out: {v0: 0x23232323}, note: bit 2}
  - {in: {v2: 0x3fbffdff, v3: 0x3fbffdff, v4: 0x3fbffdff, v5: 0x3fbffdff, v6: 0x3fbffdff, v7: 0x3fbffdff, v8: 0x3fbffdff, v9: 0x3fbffdff, v10: 0x00000008}, out: {v0: 0x23232322}, note: bit 3}
  - {in: {v2: 0x3fbffe00, v3: 0x3fbffe00, v4: 0x3fbffe00, v5: 0x3fbffe00, v6: 0x3fbffe00, v7: 0x3fbffe00, v8: 0x3fbffe00, v9: 0x3fbffe00, v10: 0x00000008}, out: {v0: 0x23232323}, note: bit 3}
  - {in: {v2: 0x3fbffbff, v3: 0x3fbffbff, v4: 0x3fbffbff, v5: 0x3fbffbff, v6: 0x3fbffbff, v7: 0x3fbffbff, v8: 0x3fbffbff, v9: 0x3fbffbff, v10: 0x00000010}, out: {v0: 0x23232322}, note: bit 4}
  - {in: {v2: 0x3fbffc00, v3: 0x3fbffc00, v4: 0x3fbffc00, v5: 0x3fbffc00, v6: 0x3fbffc00, v7: 0x3fbffc00, v8: 0x3fbffc00, v9: 0x3fbffc00, v10: 0x00000010}, out: {v0: 0x23232323}, note: bit 4}
  - {in: {v2: 0x3fbff7ff, v3: 0x3fbff7ff, v4: 0x3fbff7ff, v5: 0x3fbff7ff, v6: 0x3fbff7ff, v7: 0x3fbff7ff, v8: 0x3fbff7ff, v9: 0x3fbff7ff, v10: 0x00000020}, out: {v0: 0x23232322}, note: bit 5}
  - {in: {v2: 0x3fbff800, v3: 0x3fbff800, v4: 0x3fbff800, v5: 0x3fbff800, v6: 0x3fbff800, v7: 0x3fbff800, v8: 0x3fbff800, v9: 0x3fbff800, v10: 0x00000020}, out: {v0: 0x23232323}, note: bit 5}
  - {in: {v2: 0x3fbfefff, v3: 0x3fbfefff, v4: 0x3fbfefff, v5: 0x3fbfefff, v6: 0x3fbfefff, v7: 0x3fbfefff, v8: 0x3fbfefff, v9: 0x3fbfefff, v10: 0x00000040}, out: {v0: 0x23232322}, note: bit 6}
  - {in: {v2: 0x3fbff000, v3: 0x3fbff000, v4: 0x3fbff000, v5: 0x3fbff000, v6: 0x3fbff000, v7: 0x3fbff000, v8: 0x3fbff000, v9: 0x3fbff000, v10: 0x00000040}, out: {v0: 0x23232323}, note: bit 6}
  - {in: {v2: 0x3fbfdfff, v3: 0x3fbfdfff, v4: 0x3fbfdfff, v5: 0x3fbfdfff, v6: 0x3fbfdfff, v7: 0x3fbfdfff, v8: 0x3fbfdfff, v9: 0x3fbfdfff, v10: 0x00000080}, out: {v0: 0x23232322}, note: bit 7}
  - {in: {v2: 0x3fbfe000, v3: 0x3fbfe000, v4: 0x3fbfe000, v5: 0x3fbfe000, v6: 0x3fbfe000, v7: 0x3fbfe000, v8: 0x3fbfe000, v9: 0x3fbfe000, v10: 0x00000080}, out: {v0: 0x23232323}, note: bit 7}
  - {in: {v2: 0x3fbfbfff, v3: 0x3fbfbfff, v4: 0x3fbfbfff, v5: 0x3fbfbfff, v6: 0x3fbfbfff, v7: 0x3fbfbfff, v8: 0x3fbfbfff, v9: 0x3fbfbfff, v10: 0x00000100}, out: {v0: 0x23232322}, note: bit 8}
  - {in: {v2: 0x3fbfc000, v3: 0x3fbfc000, v4: 0x3fbfc000, v5: 0x3fbfc000, v6: 0x3fbfc000, v7: 0x3fbfc000, v8: 0x3fbfc000, v9: 0x3fbfc000, v10: 0x00000100}, out: {v0: 0x23232323}, note: bit 8}
  - {in: {v2: 0x3fbf7fff, v3: 0x3fbf7fff, v4: 0x3fbf7fff, v5: 0x3fbf7fff, v6: 0x3fbf7fff, v7: 0x3fbf7fff, v8: 0x3fbf7fff, v9: 0x3fbf7fff, v10: 0x00000200}, out: {v0: 0x23232322}, note: bit 9}
  - {in: {v2: 0x3fbf8000, v3: 0x3fbf8000, v4: 0x3fbf8000, v5: 0x3fbf8000, v6: 0x3fbf8000, v7: 0x3fbf8000, v8: 0x3fbf8000, v9: 0x3fbf8000, v10: 0x00000200}, out: {v0: 0x23232323}, note: bit 9}
  - {in: {v2: 0x3fbeffff, v3: 0x3fbeffff, v4: 0x3fbeffff, v5: 0x3fbeffff, v6: 0x3fbeffff, v7: 0x3fbeffff, v8: 0x3fbeffff, v9: 0x3fbeffff, v10: 0x00000400}, out: {v0: 0x23232322}, note: bit 10}
  - {in: {v2: 0x3fbf0000, v3: 0x3fbf0000, v4: 0x3fbf0000, v5: 0x3fbf0000, v6: 0x3fbf0000, v7: 0x3fbf0000, v8: 0x3fbf0000, v9: 0x3fbf0000, v10: 0x00000400}, out: {v0: 0x23232323}, note: bit 10}
  - {in: {v2: 0x3fbdffff, v3: 0x3fbdffff, v4: 0x3fbdffff, v5: 0x3fbdffff, v6: 0x3fbdffff, v7: 0x3fbdffff, v8: 0x3fbdffff, v9: 0x3fbdffff, v10: 0x00000800}, out: {v0: 0x23232322}, note: bit 11}
  - {in: {v2: 0x3fbe0000, v3: 0x3fbe0000, v4: 0x3fbe0000, v5: 0x3fbe0000, v6: 0x3fbe0000, v7: 0x3fbe0000, v8: 0x3fbe0000, v9: 0x3fbe0000, v10: 0x00000800}, out: {v0: 0x23232323}, note: bit 11}
  - {in: {v2: 0x3fbbffff, v3: 0x3fbbffff, v4: 0x3fbbffff, v5: 0x3fbbffff, v6: 0x3fbbffff, v7: 0x3fbbffff, v8: 0x3fbbffff, v9: 0x3fbbffff, v10: 0x00001000}, out: {v0: 0x23232322}, note: bit 12}
  - {in: {v2: 0x3fbc0000, v3: 0x3fbc0000, v4: 0x3fbc0000, v5: 0x3fbc0000, v6: 0x3fbc0000, v7: 0x3fbc0000, v8: 0x3fbc0000, v9: 0x3fbc0000, v10: 0x00001000}, out: {v0: 0x23232323}, note: bit 12}
  - {in: {v2: 0x3fb7ffff, v3: 0x3fb7ffff, v4: 0x3fb7ffff, v5: 0x3fb7ffff, v6: 0x3fb7ffff, v7: 0x3fb7ffff, v8: 0x3fb7ffff, v9: 0x3fb7ffff, v10: 0x00002000}, out: {v0: 0x22232322}, note: bit 13}
  - {in: {v2: 0x3fb80000, v3: 0x3fb80000, v4: 0x3fb80000, v5: 0x3fb80000, v6: 0x3fb80000, v7: 0x3fb80000, v8: 0x3fb80000, v9: 0x3fb80000, v10: 0x00002000}, out: {v0: 0x22232323}, note: bit 13}
  - {in: {v2: 0x3fafffff, v3: 0x3fafffff, v4: 0x3fafffff, v5: 0x3fafffff, v6: 0x3fafffff, v7: 0x3fafffff, v8: 0x3fafffff, v9: 0x3fafffff, v10: 0x00004000}, out: {v0: 0x22222322}, note: bit 14}
  - {in: {v2: 0x3fb00000, v3: 0x3fb00000, v4: 0x3fb00000, v5: 0x3fb00000, v6: 0x3fb00000, v7: 0x3fb00000, v8: 0x3fb00000, v9: 0x3fb00000, v10: 0x00004000}, out: {v0: 0x22222323}, note: bit 14}
  - {in: {v2: 0x3f9fffff, v3: 0x3f9fffff, v4: 0x3f9fffff, v5: 0x3f9fffff, v6: 0x3f9fffff, v7: 0x3f9fffff, v8: 0x3f9fffff, v9: 0x3f9fffff, v10: 0x00008000}, out: {v0: 0x22222222}, note: bit 15}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x3fa00000, v5: 0x3fa00000, v6: 0x3fa00000, v7: 0x3fa00000, v8: 0x3fa00000, v9: 0x3fa00000, v10: 0x00008000}, out: {v0: 0x22222223}, note: bit 15}
  - {in: {v2: 0x3fbfffbf, v3: 0x3fbfffbf, v4: 0x3fbfffbf, v5: 0x3fbfffbf, v6: 0x3fbfffbf, v7: 0x3fbfffbf, v8: 0x3fbfffbf, v9: 0x3fbfffbf, v10: 0x00010000}, out: {v0: 0x32323222}, note: bit 16}
  - {in: {v2: 0x3fbfffc0, v3: 0x3fbfffc0, v4: 0x3fbfffc0, v5: 0x3fbfffc0, v6: 0x3fbfffc0, v7: 0x3fbfffc0, v8: 0x3fbfffc0, v9: 0x3fbfffc0, v10: 0x00010000}, out: {v0: 0x32323232}, note: bit 16}
  - {in: {v2: 0x3fbfff7f, v3: 0x3fbfff7f, v4: 0x3fbfff7f, v5: 0x3fbfff7f, v6: 0x3fbfff7f, v7: 0x3fbfff7f, v8: 0x3fbfff7f, v9: 0x3fbfff7f, v10: 0x00020000}, out: {v0: 0x32323222}, note: bit 17}
  - {in: {v2: 0x3fbfff80, v3: 0x3fbfff80, v4: 0x3fbfff80, v5: 0x3fbfff80, v6: 0x3fbfff80, v7: 0x3fbfff80, v8: 0x3fbfff80, v9: 0x3fbfff80, v10: 0x00020000}, out: {v0: 0x32323232}, note: bit 17}
  - {in: {v2: 0x3fbffeff, v3: 0x3fbffeff, v4: 0x3fbffeff, v5: 0x3fbffeff, v6: 0x3fbffeff, v7: 0x3fbffeff, v8: 0x3fbffeff, v9: 0x3fbffeff, v10: 0x00040000}, out: {v0: 0x32323222}, note: bit 18}
  - {in: {v2: 0x3fbfff00, v3: 0x3fbfff00, v4: 0x3fbfff00, v5: 0x3fbfff00, v6: 0x3fbfff00, v7: 0x3fbfff00, v8: 0x3fbfff00, v9: 0x3fbfff00, v10: 0x00040000}, out: {v0: 0x32323232}, note: bit 18}
  - {in: {v2: 0x3fbffdff, v3: 0x3fbffdff, v4: 0x3fbffdff, v5: 0x3fbffdff, v6: 0x3fbffdff, v7: 0x3fbffdff, v8: 0x3fbffdff, v9: 0x3fbffdff, v10: 0x00080000}, out: {v0: 0x32323222}, note: bit 19}
  - {in: {v2: 0x3fbffe00, v3: 0x3fbffe00, v4: 0x3fbffe00, v5: 0x3fbffe00, v6: 0x3fbffe00, v7: 0x3fbffe00, v8: 0x3fbffe00, v9: 0x3fbffe00, v10: 0x00080000}, out: {v0: 0x32323232}, note: bit 19}
  - {in: {v2: 0x3fbffbff, v3: 0x3fbffbff, v4: 0x3fbffbff, v5: 0x3fbffbff, v6: 0x3fbffbff, v7: 0x3fbffbff, v8: 0x3fbffbff, v9: 0x3fbffbff, v10: 0x00100000}, out: {v0: 0x32323222}, note: bit 20}
  - {in: {v2: 0x3fbffc00, v3: 0x3fbffc00, v4: 0x3fbffc00, v5: 0x3fbffc00, v6: 0x3fbffc00, v7: 0x3fbffc00, v8: 0x3fbffc00, v9: 0x3fbffc00, v10: 0x00100000}, out: {v0: 0x32323232}, note: bit 20}
  - {in: {v2: 0x3fbff7ff, v3: 0x3fbff7ff, v4: 0x3fbff7ff, v5: 0x3fbff7ff, v6: 0x3fbff7ff, v7: 0x3fbff7ff, v8: 0x3fbff7ff, v9: 0x3fbff7ff, v10: 0x00200000}, out: {v0: 0x32323222}, note: bit 21}
  - {in: {v2: 0x3fbff800, v3: 0x3fbff800, v4: 0x3fbff800, v5: 0x3fbff800, v6: 0x3fbff800, v7: 0x3fbff800, v8: 0x3fbff800, v9: 0x3fbff800, v10: 0x00200000}, out: {v0: 0x32323232}, note: bit 21}
  - {in: {v2: 0x3fbfefff, v3: 0x3fbfefff, v4: 0x3fbfefff, v5: 0x3fbfefff, v6: 0x3fbfefff, v7: 0x3fbfefff, v8: 0x3fbfefff, v9: 0x3fbfefff, v10: 0x00400000}, out: {v0: 0x32323222}, note: bit 22}
  - {in: {v2: 0x3fbff000, v3: 0x3fbff000, v4: 0x3fbff000, v5: 0x3fbff000, v6: 0x3fbff000, v7: 0x3fbff000, v8: 0x3fbff000, v9: 0x3fbff000, v10: 0x00400000}, out: {v0: 0x32323232}, note: bit 22}
  - {in: {v2: 0x3fbfdfff, v3: 0x3fbfdfff, v4: 0x3fbfdfff, v5: 0x3fbfdfff, v6: 0x3fbfdfff, v7: 0x3fbfdfff, v8: 0x3fbfdfff, v9: 0x3fbfdfff, v10: 0x00800000}, out: {v0: 0x32323222}, note: bit 23}
  - {in: {v2: 0x3fbfe000, v3: 0x3fbfe000, v4: 0x3fbfe000, v5: 0x3fbfe000, v6: 0x3fbfe000, v7: 0x3fbfe000, v8: 0x3fbfe000, v9: 0x3fbfe000, v10: 0x00800000}, out: {v0: 0x32323232}, note: bit 23}
  - {in: {v2: 0x3fbfbfff, v3: 0x3fbfbfff, v4: 0x3fbfbfff, v5: 0x3fbfbfff, v6: 0x3fbfbfff, v7: 0x3fbfbfff, v8: 0x3fbfbfff, v9: 0x3fbfbfff, v10: 0x01000000}, out: {v0: 0x32323222}, note: bit 24}
  - {in: {v2: 0x3fbfc000, v3: 0x3fbfc000, v4: 0x3fbfc000, v5: 0x3fbfc000, v6: 0x3fbfc000, v7: 0x3fbfc000, v8: 0x3fbfc000, v9: 0x3fbfc000, v10: 0x01000000}, out: {v0: 0x32323232}, note: bit 24}
  - {in: {v2: 0x3fbf7fff, v3: 0x3fbf7fff, v4: 0x3fbf7fff, v5: 0x3fbf7fff, v6: 0x3fbf7fff, v7: 0x3fbf7fff, v8: 0x3fbf7fff, v9: 0x3fbf7fff, v10: 0x02000000}, out: {v0: 0x32323222}, note: bit 25}
  - {in: {v2: 0x3fbf8000, v3: 0x3fbf8000, v4: 0x3fbf8000, v5: 0x3fbf8000, v6: 0x3fbf8000, v7: 0x3fbf8000, v8: 0x3fbf8000, v9: 0x3fbf8000, v10: 0x02000000}, out: {v0: 0x32323232}, note: bit 25}
  - {in: {v2: 0x3fbeffff, v3: 0x3fbeffff, v4: 0x3fbeffff, v5: 0x3fbeffff, v6: 0x3fbeffff, v7: 0x3fbeffff, v8: 0x3fbeffff, v9: 0x3fbeffff, v10: 0x04000000}, out: {v0: 0x32323222}, note: bit 26}
  - {in: {v2: 0x3fbf0000, v3: 0x3fbf0000, v4: 0x3fbf0000, v5: 0x3fbf0000, v6: 0x3fbf0000, v7: 0x3fbf0000, v8: 0x3fbf0000, v9: 0x3fbf0000, v10: 0x04000000}, out: {v0: 0x32323232}, note: bit 26}
  - {in: {v2: 0x3fbdffff, v3: 0x3fbdffff, v4: 0x3fbdffff, v5: 0x3fbdffff, v6: 0x3fbdffff, v7: 0x3fbdffff, v8: 0x3fbdffff, v9: 0x3fbdffff, v10: 0x08000000}, out: {v0: 0x32323222}, note: bit 27}
  - {in: {v2: 0x3fbe0000, v3: 0x3fbe0000, v4: 0x3fbe0000, v5: 0x3fbe0000, v6: 0x3fbe0000, v7: 0x3fbe0000, v8: 0x3fbe0000, v9: 0x3fbe0000, v10: 0x08000000}, out: {v0: 0x32323232}, note: bit 27}
  - {in: {v2: 0x3fbbffff, v3: 0x3fbbffff, v4: 0x3fbbffff, v5: 0x3fbbffff, v6: 0x3fbbffff, v7: 0x3fbbffff, v8: 0x3fbbffff, v9: 0x3fbbffff, v10: 0x10000000}, out: {v0: 0x32323222}, note: bit 28}
  - {in: {v2: 0x3fbc0000, v3: 0x3fbc0000, v4: 0x3fbc0000, v5: 0x3fbc0000, v6: 0x3fbc0000, v7: 0x3fbc0000, v8: 0x3fbc0000, v9: 0x3fbc0000, v10: 0x10000000}, out: {v0: 0x32323232}, note: bit 28}
  - {in: {v2: 0x3fb7ffff, v3: 0x3fb7ffff, v4: 0x3fb7ffff, v5: 0x3fb7ffff, v6: 0x3fb7ffff, v7: 0x3fb7ffff, v8: 0x3fb7ffff, v9: 0x3fb7ffff, v10: 0x20000000}, out: {v0: 0x22323222}, note: bit 29}
  - {in: {v2: 0x3fb80000, v3: 0x3fb80000, v4: 0x3fb80000, v5: 0x3fb80000, v6: 0x3fb80000, v7: 0x3fb80000, v8: 0x3fb80000, v9: 0x3fb80000, v10: 0x20000000}, out: {v0: 0x22323232}, note: bit 29}
  - {in: {v2: 0x3fafffff, v3: 0x3fafffff, v4: 0x3fafffff, v5: 0x3fafffff, v6: 0x3fafffff, v7: 0x3fafffff, v8: 0x3fafffff, v9: 0x3fafffff, v10: 0x40000000}, out: {v0: 0x22223222}, note: bit 30}
  - {in: {v2: 0x3fb00000, v3: 0x3fb00000, v4: 0x3fb00000, v5: 0x3fb00000, v6: 0x3fb00000, v7: 0x3fb00000, v8: 0x3fb00000, v9: 0x3fb00000, v10: 0x40000000}, out: {v0: 0x22223232}, note: bit 30}
  - {in: {v2: 0x3f9fffff, v3: 0x3f9fffff, v4: 0x3f9fffff, v5: 0x3f9fffff, v6: 0x3f9fffff, v7: 0x3f9fffff, v8: 0x3f9fffff, v9: 0x3f9fffff, v10: 0x80000000}, out: {v0: 0x22222222}, note: bit 31}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x3fa00000, v5: 0x3fa00000, v6: 0x3fa00000, v7: 0x3fa00000, v8: 0x3fa00000, v9: 0x3fa00000, v10: 0x80000000}, out: {v0: 0x22222232}, note: bit 31}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x3fa00000, v5: 0x3fa00000, v6: 0x3fa00000, v7: 0x3fa00000, v8: 0x3fa00000, v9: 0x3fa00000, v10: 0x9e3779b9}, out: {v0: 0x33232332}}
  - {in: {v2: 0x3f900000, v3: 0x3f900000, v4: 0x3f900000, v5: 0x3f900000, v6: 0x3f900000, v7: 0x3f900000, v8: 0x3f900000, v9: 0x3f900000, v10: 0x9e3779b9}, out: {v0: 0x33232322}}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x3fa00000, v5: 0x3fa00000, v6: 0x3fa00000, v7: 0x3fa00000, v8: 0x3fa00000, v9: 0x3fa00000, v10: 0x243f6a88}, out: {v0: 0x22332322}}
  - {in: {v2: 0x3f900000, v3: 0x3f900000, v4: 0x3f900000, v5: 0x3f900000, v6: 0x3f900000, v7: 0x3f900000, v8: 0x3f900000, v9: 0x3f900000, v10: 0x243f6a88}, out: {v0: 0x22222322}}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x3fa00000, v5: 0x3fa00000, v6: 0x3fa00000, v7: 0x3fa00000, v8: 0x3fa00000, v9: 0x3fa00000, v10: 0x6a09e667}, out: {v0: 0x22333323}}
  - {in: {v2: 0x3f900000, v3: 0x3f900000, v4: 0x3f900000, v5: 0x3f900000, v6: 0x3f900000, v7: 0x3f900000, v8: 0x3f900000, v9: 0x3f900000, v10: 0x6a09e667}, out: {v0: 0x22223323}}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x3fa00000, v5: 0x3fa00000, v6: 0x3fa00000, v7: 0x3fa00000, v8: 0x3fa00000, v9: 0x3fa00000, v10: 0xd1b54a32}, out: {v0: 0x32223332}}
  - {in: {v2: 0x3f900000, v3: 0x3f900000, v4: 0x3f900000, v5: 0x3f900000, v6: 0x3f900000, v7: 0x3f900000, v8: 0x3f900000, v9: 0x3f900000, v10: 0xd1b54a32}, out: {v0: 0x22222232}}
  - {in: {v2: 0x3fa00000, v3: 0x3fa00000, v4: 0x3fa00000, v5: 0x3fa00000, v6: 0x3fa00000, v7: 0x3fa00000, v8: 0x3fa00000, v9: 0x3fa00000, v10: 0xffffffff}, out: {v0: 0x33333333}}
  - {in: {v2: 0x3f900000, v3: 0x3f900000, v4: 0x3f900000, v5: 0x3f900000, v6: 0x3f900000, v7: 0x3f900000, v8: 0x3f900000, v9: 0x3f900000, v10: 0xffffffff}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}
  cases:
  - {in: {v11: 0x00000000}, out: {v0: 0x778fff07}, note: zero stands for 2^-127}
  - {in: {v11: 0x807fffff}, out: {v0: 0x778fff07}, note: so does a subnormal}
  - {in: {v11: 0x3fffffff}, out: {v0: 0x678cef04}, note: the mantissa is ignored}
  - {in: {v11: 0x7f000000}, out: {v0: 0x00888800}, note: the largest}
  - {in: {v11: 0x7f800000}, out: {v0: 0x77ffff77}, note: Inf stands for NaN}
  - {in: {v11: 0xffc00000}, out: {v0: 0x77ffff77}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: old destinations
  mode: 0x000000f0
  in: {v10: 0x9e3779b9, v11: 0xc0333333, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x00000000}, out: {v0: 0x468ace02}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x12345678}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x80808080}, out: {v0: 0x468ace02}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], s8, v11
  code: 00 00 97 d6 02 11 2c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, s8: 0x9e3779b9, v11: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], -4.0, v11
  code: 00 00 97 d6 02 ef 2d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], 0x9e3779b9, v11
  code: 00 00 97 d6 02 ff 2d 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, s8
  code: 00 00 97 d6 02 15 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, -4.0
  code: 00 00 97 d6 02 15 de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0x9e3779b9}, out: {v0: 0x2489ac01}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, 0xc0333333
  code: 00 00 97 d6 02 15 fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v10: 0x9e3779b9}, out: {v0: 0x468ace02}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v11: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v11: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v11: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v11: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v11: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v11: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v11: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v11: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v11: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v11: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v11: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v11: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v11: 0x00000000}, out: {v0: 0x88888888}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v11: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9}
  cases:
  - {in: {v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001, v11: 0xc0333333}, out: {v0: 0x468ace02}}
  - {in: {v2: 0x80600000, v3: 0x80600000, v4: 0x80600000, v5: 0x80600000, v6: 0x80600000, v7: 0x80600000, v8: 0x80600000, v9: 0x80600000, v11: 0x00000000}, out: {v0: 0xbbbbbbbb}}
  - {in: {v2: 0x3fc00001, v3: 0x3fc00001, v4: 0x3fc00001, v5: 0x3fc00001, v6: 0x3fc00001, v7: 0x3fc00001, v8: 0x3fc00001, v9: 0x3fc00001, v11: 0x3f800000}, out: {v0: 0x33333333}}
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v10: 0x9e3779b9, v11: 0x00000000, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}
  sweep: {register: v2, bits: 32}
  runs:
  - [0x00000000, 0x778fff00]
  - [0x0010c8e0, 0x778fff01]
  - [0x0030c8e0, 0x778fff02]
  - [0x0050c8e0, 0x778fff03]
  - [0x0070c8e0, 0x778fff04]
  - [0x00a191c0, 0x778fff05]
  - [0x00e191c0, 0x778fff06]
  - [0x012191c0, 0x778fff07]
  - [0x80000000, 0x778fff08]
  - [0x8010c8e0, 0x778fff09]
  - [0x8030c8e0, 0x778fff0a]
  - [0x8050c8e0, 0x778fff0b]
  - [0x8070c8e0, 0x778fff0c]
  - [0x80a191c0, 0x778fff0d]
  - [0x80e191c0, 0x778fff0e]
  - [0x812191c0, 0x778fff0f]
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: every input
  mode: 0x000000f0
  in: {v0: 0x00000000, v10: 0x243f6a88, v11: 0x7f000000, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v8: 0x41000001, v9: 0x40800001}
  sweep: {register: v7, bits: 32}
  runs:
  - [0x00000000, 0x00088800]
  - [0x7dde0600, 0x00188800]
  - [0x7eb78180, 0x00288800]
  - [0x7f1bc0c0, 0x00388800]
  - [0x7f5bc0c0, 0x00488800]
  - [0x7f800000, 0x00788800]
  - [0x80000000, 0x00888800]
  - [0xfdde0600, 0x00988800]
  - [0xfeb78180, 0x00a88800]
  - [0xff1bc0c0, 0x00b88800]
  - [0xff5bc0c0, 0x00c88800]
  - [0xff800000, 0x00f88800]
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0xffffffff, v10: 0x6a09e667, v11: 0x41000000, v2: 0x40000001, v3: 0x00000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001, v9: 0x40800001}
  sweep: {register: v4, bits: 32}
  runs:
  - [0x00000000, 0x12899001]
  - [0x3f4cc800, 0x12899101]
  - [0x40999900, 0x12899201]
  - [0x410ccc80, 0x12899301]
  - [0x414ccc80, 0x12899401]
  - [0x418ccc80, 0x12899501]
  - [0x41cccc80, 0x12899601]
  - [0x420ccc80, 0x12899701]
  - [0x80000000, 0x12899801]
  - [0xbf4cc800, 0x12899901]
  - [0xc0999900, 0x12899a01]
  - [0xc10ccc80, 0x12899b01]
  - [0xc14ccc80, 0x12899c01]
  - [0xc18ccc80, 0x12899d01]
  - [0xc1cccc80, 0x12899e01]
  - [0xc20ccc80, 0x12899f01]
- asm: v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[2:9], v10, v11
  code: 00 00 97 d6 02 15 2e 04
  note: every input
  mode: 0x008000f0
  in: {v0: 0x12345678, v10: 0xd1b54a32, v11: 0x32000000, v2: 0x40000001, v3: 0x00000001, v4: 0xc1000001, v5: 0xc0800001, v6: 0xc0000001, v7: 0x80000001, v8: 0x41000001}
  sweep: {register: v9, bits: 32}
  runs:
  - [0x00000000, 0x078fff07]
  - [0x30e4ac00, 0x178fff07]
  - [0x31b92b00, 0x278fff07]
  - [0x321c9580, 0x378fff07]
  - [0x325c9580, 0x478fff07]
  - [0x329c9580, 0x578fff07]
  - [0x32dc9580, 0x678fff07]
  - [0x331c9580, 0x778fff07]
  - [0x80000000, 0x878fff07]
  - [0xb0e4ac00, 0x978fff07]
  - [0xb1b92b00, 0xa78fff07]
  - [0xb21c9580, 0xb78fff07]
  - [0xb25c9580, 0xc78fff07]
  - [0xb29c9580, 0xd78fff07]
  - [0xb2dc9580, 0xe78fff07]
  - [0xb31c9580, 0xf78fff07]
