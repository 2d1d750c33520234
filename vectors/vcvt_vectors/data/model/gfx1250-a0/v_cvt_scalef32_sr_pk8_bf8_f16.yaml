# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:b0e5840c166d999aedd8a4361aaa24976b2e92b758a0d02c729479e2bcf58190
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
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x00010000, v4: 0x0080007f, v5: 0x00ff0081}, out: {v0: 0x00000000, v1: 0x01010001}}
  - {in: {v2: 0x01010100, v3: 0x0380037f, v4: 0x3c7f0381, v5: 0x3c813c80}, out: {v0: 0x03040101, v1: 0x3d3d3c04}}
  - {in: {v2: 0x3d803d7f, v3: 0x3fff3d81, v4: 0x40014000, v5: 0x7b007aff}, out: {v0: 0x403e3e3d, v1: 0x7b7b4040}}
  - {in: {v2: 0x7b7f7b01, v3: 0x7b817b80, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x7b7c7c7b, v1: 0xfefe7c7c}}
  - {in: {v2: 0x80018000, v3: 0x80018000, v4: 0x8080807f, v5: 0x80ff8081}, out: {v0: 0x80808080, v1: 0x81818081}}
  - {in: {v2: 0x81018100, v3: 0x8380837f, v4: 0xbc7f8381, v5: 0xbc81bc80}, out: {v0: 0x83848181, v1: 0xbdbdbc84}}
  - {in: {v2: 0xbd80bd7f, v3: 0xbfffbd81, v4: 0xc001c000, v5: 0xfb00faff}, out: {v0: 0xc0bebebd, v1: 0xfbfbc0c0}}
  - {in: {v2: 0xfb7ffb01, v3: 0xfb81fb80, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xfbfcfcfb, v1: 0xfefefcfc}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x00010000, v4: 0x0080007f, v5: 0x00ff0081}, out: {v0: 0x00000000, v1: 0x01010001}}
  - {in: {v2: 0x01010100, v3: 0x0380037f, v4: 0x3c7f0381, v5: 0x3c813c80}, out: {v0: 0x03040101, v1: 0x3d3d3c04}}
  - {in: {v2: 0x3d803d7f, v3: 0x3fff3d81, v4: 0x40014000, v5: 0x7b007aff}, out: {v0: 0x403e3e3d, v1: 0x7b7b4040}}
  - {in: {v2: 0x7b7f7b01, v3: 0x7b817b80, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x7b7b7b7b, v1: 0xfefefe7b}}
  - {in: {v2: 0x80018000, v3: 0x80018000, v4: 0x8080807f, v5: 0x80ff8081}, out: {v0: 0x80808080, v1: 0x81818081}}
  - {in: {v2: 0x81018100, v3: 0x8380837f, v4: 0xbc7f8381, v5: 0xbc81bc80}, out: {v0: 0x83848181, v1: 0xbdbdbc84}}
  - {in: {v2: 0xbd80bd7f, v3: 0xbfffbd81, v4: 0xc001c000, v5: 0xfb00faff}, out: {v0: 0xc0bebebd, v1: 0xfbfbc0c0}}
  - {in: {v2: 0xfb7ffb01, v3: 0xfb81fb80, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xfbfbfbfb, v1: 0xfefefefb}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the seed of each element
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v7: 0x3f800000}
  cases:
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000001}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 0}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000002}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 1}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000004}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 2}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000008}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 3}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000010}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 4}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000020}, out: {v0: 0x3c3c3c3c, v1: 0x3c3d3c3c}, note: bit 5}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000040}, out: {v0: 0x3c3c3c3c, v1: 0x3c3d3c3d}, note: bit 6}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000080}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 7}
  - {in: {v2: 0x3cfe3cfe, v3: 0x3cfe3cfe, v4: 0x3cfe3cfe, v5: 0x3cfe3cfe, v6: 0x00000100}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 8}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00000100}, out: {v0: 0x3c3d3c3d, v1: 0x3c3d3c3d}, note: bit 8}
  - {in: {v2: 0x3cfd3cfd, v3: 0x3cfd3cfd, v4: 0x3cfd3cfd, v5: 0x3cfd3cfd, v6: 0x00000200}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 9}
  - {in: {v2: 0x3cfe3cfe, v3: 0x3cfe3cfe, v4: 0x3cfe3cfe, v5: 0x3cfe3cfe, v6: 0x00000200}, out: {v0: 0x3c3d3c3d, v1: 0x3c3d3c3d}, note: bit 9}
  - {in: {v2: 0x3cfb3cfb, v3: 0x3cfb3cfb, v4: 0x3cfb3cfb, v5: 0x3cfb3cfb, v6: 0x00000400}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 10}
  - {in: {v2: 0x3cfc3cfc, v3: 0x3cfc3cfc, v4: 0x3cfc3cfc, v5: 0x3cfc3cfc, v6: 0x00000400}, out: {v0: 0x3c3d3c3d, v1: 0x3c3d3c3d}, note: bit 10}
  - {in: {v2: 0x3cf73cf7, v3: 0x3cf73cf7, v4: 0x3cf73cf7, v5: 0x3cf73cf7, v6: 0x00000800}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 11}
  - {in: {v2: 0x3cf83cf8, v3: 0x3cf83cf8, v4: 0x3cf83cf8, v5: 0x3cf83cf8, v6: 0x00000800}, out: {v0: 0x3c3d3c3d, v1: 0x3c3d3c3d}, note: bit 11}
  - {in: {v2: 0x3cef3cef, v3: 0x3cef3cef, v4: 0x3cef3cef, v5: 0x3cef3cef, v6: 0x00001000}, out: {v0: 0x3c3d3c3c, v1: 0x3c3d3c3d}, note: bit 12}
  - {in: {v2: 0x3cf03cf0, v3: 0x3cf03cf0, v4: 0x3cf03cf0, v5: 0x3cf03cf0, v6: 0x00001000}, out: {v0: 0x3c3d3c3d, v1: 0x3c3d3c3d}, note: bit 12}
  - {in: {v2: 0x3cdf3cdf, v3: 0x3cdf3cdf, v4: 0x3cdf3cdf, v5: 0x3cdf3cdf, v6: 0x00002000}, out: {v0: 0x3c3d3c3c, v1: 0x3c3c3c3d}, note: bit 13}
  - {in: {v2: 0x3ce03ce0, v3: 0x3ce03ce0, v4: 0x3ce03ce0, v5: 0x3ce03ce0, v6: 0x00002000}, out: {v0: 0x3c3d3c3d, v1: 0x3c3c3c3d}, note: bit 13}
  - {in: {v2: 0x3cbf3cbf, v3: 0x3cbf3cbf, v4: 0x3cbf3cbf, v5: 0x3cbf3cbf, v6: 0x00004000}, out: {v0: 0x3c3d3c3c, v1: 0x3c3c3c3c}, note: bit 14}
  - {in: {v2: 0x3cc03cc0, v3: 0x3cc03cc0, v4: 0x3cc03cc0, v5: 0x3cc03cc0, v6: 0x00004000}, out: {v0: 0x3c3d3c3d, v1: 0x3c3c3c3c}, note: bit 14}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x00008000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 15}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x00008000}, out: {v0: 0x3c3c3c3d, v1: 0x3c3c3c3c}, note: bit 15}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00010000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 16}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00020000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 17}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00040000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 18}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00080000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 19}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00100000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 20}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00200000}, out: {v0: 0x3c3c3c3c, v1: 0x3d3c3c3c}, note: bit 21}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00400000}, out: {v0: 0x3c3c3c3c, v1: 0x3d3c3d3c}, note: bit 22}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x00800000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 23}
  - {in: {v2: 0x3cfe3cfe, v3: 0x3cfe3cfe, v4: 0x3cfe3cfe, v5: 0x3cfe3cfe, v6: 0x01000000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 24}
  - {in: {v2: 0x3cff3cff, v3: 0x3cff3cff, v4: 0x3cff3cff, v5: 0x3cff3cff, v6: 0x01000000}, out: {v0: 0x3d3c3d3c, v1: 0x3d3c3d3c}, note: bit 24}
  - {in: {v2: 0x3cfd3cfd, v3: 0x3cfd3cfd, v4: 0x3cfd3cfd, v5: 0x3cfd3cfd, v6: 0x02000000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 25}
  - {in: {v2: 0x3cfe3cfe, v3: 0x3cfe3cfe, v4: 0x3cfe3cfe, v5: 0x3cfe3cfe, v6: 0x02000000}, out: {v0: 0x3d3c3d3c, v1: 0x3d3c3d3c}, note: bit 25}
  - {in: {v2: 0x3cfb3cfb, v3: 0x3cfb3cfb, v4: 0x3cfb3cfb, v5: 0x3cfb3cfb, v6: 0x04000000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 26}
  - {in: {v2: 0x3cfc3cfc, v3: 0x3cfc3cfc, v4: 0x3cfc3cfc, v5: 0x3cfc3cfc, v6: 0x04000000}, out: {v0: 0x3d3c3d3c, v1: 0x3d3c3d3c}, note: bit 26}
  - {in: {v2: 0x3cf73cf7, v3: 0x3cf73cf7, v4: 0x3cf73cf7, v5: 0x3cf73cf7, v6: 0x08000000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 27}
  - {in: {v2: 0x3cf83cf8, v3: 0x3cf83cf8, v4: 0x3cf83cf8, v5: 0x3cf83cf8, v6: 0x08000000}, out: {v0: 0x3d3c3d3c, v1: 0x3d3c3d3c}, note: bit 27}
  - {in: {v2: 0x3cef3cef, v3: 0x3cef3cef, v4: 0x3cef3cef, v5: 0x3cef3cef, v6: 0x10000000}, out: {v0: 0x3d3c3c3c, v1: 0x3d3c3d3c}, note: bit 28}
  - {in: {v2: 0x3cf03cf0, v3: 0x3cf03cf0, v4: 0x3cf03cf0, v5: 0x3cf03cf0, v6: 0x10000000}, out: {v0: 0x3d3c3d3c, v1: 0x3d3c3d3c}, note: bit 28}
  - {in: {v2: 0x3cdf3cdf, v3: 0x3cdf3cdf, v4: 0x3cdf3cdf, v5: 0x3cdf3cdf, v6: 0x20000000}, out: {v0: 0x3d3c3c3c, v1: 0x3c3c3d3c}, note: bit 29}
  - {in: {v2: 0x3ce03ce0, v3: 0x3ce03ce0, v4: 0x3ce03ce0, v5: 0x3ce03ce0, v6: 0x20000000}, out: {v0: 0x3d3c3d3c, v1: 0x3c3c3d3c}, note: bit 29}
  - {in: {v2: 0x3cbf3cbf, v3: 0x3cbf3cbf, v4: 0x3cbf3cbf, v5: 0x3cbf3cbf, v6: 0x40000000}, out: {v0: 0x3d3c3c3c, v1: 0x3c3c3c3c}, note: bit 30}
  - {in: {v2: 0x3cc03cc0, v3: 0x3cc03cc0, v4: 0x3cc03cc0, v5: 0x3cc03cc0, v6: 0x40000000}, out: {v0: 0x3d3c3d3c, v1: 0x3c3c3c3c}, note: bit 30}
  - {in: {v2: 0x3c7f3c7f, v3: 0x3c7f3c7f, v4: 0x3c7f3c7f, v5: 0x3c7f3c7f, v6: 0x80000000}, out: {v0: 0x3c3c3c3c, v1: 0x3c3c3c3c}, note: bit 31}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x80000000}, out: {v0: 0x3c3c3d3c, v1: 0x3c3c3c3c}, note: bit 31}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x9e3779b9}, out: {v0: 0x3c3d3d3c, v1: 0x3d3d3c3d}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x9e3779b9}, out: {v0: 0x3c3d3c3c, v1: 0x3d3d3c3d}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x243f6a88}, out: {v0: 0x3c3d3c3c, v1: 0x3c3c3d3d}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x243f6a88}, out: {v0: 0x3c3d3c3c, v1: 0x3c3c3c3c}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0x6a09e667}, out: {v0: 0x3d3d3c3d, v1: 0x3c3c3d3d}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0x6a09e667}, out: {v0: 0x3d3d3c3d, v1: 0x3c3c3c3c}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0xd1b54a32}, out: {v0: 0x3d3d3d3c, v1: 0x3d3c3c3c}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0xd1b54a32}, out: {v0: 0x3c3c3d3c, v1: 0x3c3c3c3c}}
  - {in: {v2: 0x3c803c80, v3: 0x3c803c80, v4: 0x3c803c80, v5: 0x3c803c80, v6: 0xffffffff}, out: {v0: 0x3d3d3d3d, v1: 0x3d3d3d3d}}
  - {in: {v2: 0x3c403c40, v3: 0x3c403c40, v4: 0x3c403c40, v5: 0x3c403c40, v6: 0xffffffff}, out: {v0: 0x3d3d3d3d, v1: 0x3d3d3d3d}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v6: 0x9e3779b9}
  cases:
  - {in: {v7: 0x00000000}, out: {v0: 0xfc7cfc7c, v1: 0xfc7cfc7c}, note: zero stands for 2^-127}
  - {in: {v7: 0x807fffff}, out: {v0: 0xfc7cfc7c, v1: 0xfc7cfc7c}, note: so does a subnormal}
  - {in: {v7: 0x3fffffff}, out: {v0: 0xb0229404, v1: 0xe85acc3e}, note: the mantissa is ignored}
  - {in: {v7: 0x7f000000}, out: {v0: 0x80008000, v1: 0x80008000}, note: the largest}
  - {in: {v7: 0x7f800000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}, note: Inf stands for NaN}
  - {in: {v7: 0xffc00000}, out: {v0: 0xfefefefe, v1: 0xfefefefe}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v6: 0x9e3779b9, v7: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x00000000}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x12345678}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x80808080}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], s8, v7
  code: 00 00 c1 d6 02 11 1c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, s8: 0x9e3779b9, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], -4.0, v7
  code: 00 00 c1 d6 02 ef 1d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], 0x9e3779b9, v7
  code: 00 00 c1 d6 02 ff 1d 04 b9 79 37 9e
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, s8
  code: 00 00 c1 d6 02 0d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v6: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, -4.0
  code: 00 00 c1 d6 02 0d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v6: 0x9e3779b9}, out: {v0: 0xa81a8c01, v1: 0xe052c436}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, 0xc0333333
  code: 00 00 c1 d6 02 0d fe 03 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v6: 0x9e3779b9}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x03010301, v3: 0x03010301, v4: 0x03010301, v5: 0x03010301, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x03010301, v3: 0x03010301, v4: 0x03010301, v5: 0x03010301, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x03010301, v3: 0x03010301, v4: 0x03010301, v5: 0x03010301, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x03010301, v3: 0x03010301, v4: 0x03010301, v5: 0x03010301, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0x80808080, v1: 0x80808080}}
  - {in: {v2: 0x03010301, v3: 0x03010301, v4: 0x03010301, v5: 0x03010301, v7: 0x3f800000}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x03010301, v3: 0x03010301, v4: 0x03010301, v5: 0x03010301, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x03010301, v3: 0x03010301, v4: 0x03010301, v5: 0x03010301, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x9e3779b9}
  cases:
  - {in: {v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v7: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v7: 0x38000000}, out: {v0: 0xbebebebe, v1: 0xbebebebe}}
  - {in: {v2: 0x03010301, v3: 0x03010301, v4: 0x03010301, v5: 0x03010301, v7: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x94010401, v3: 0xb0012201, v4: 0xcc013e01, v5: 0x00005a01, v6: 0x9e3779b9, v7: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x19c653cb, 0xba46db3c, 0xbe9e903b, 0xb36fb518, 0xf1b32bec, 0xf283ac3f, 0x0a83cec3, 0x6a63b84f, 0x18ad7dda, 0x4b3c47c1, 0x7b145956, 0x08e18892, 0xa51fa455, 0xb155f567, 0xfd394d68, 0xe7f6a983]
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0x94010001, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v6: 0x243f6a88, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x19dd5951, 0xfc01fce4, 0x611453c3, 0xa52dcd50, 0xd0940ddd, 0x72f0d665, 0xaa905a2f, 0x9fe24b1b, 0x3f9e1d13, 0x3b9b556a, 0x2bf30e5c, 0xf88256ec, 0xb54099dd, 0x93e04b38, 0x9f3dcfee, 0x61c995ef]
- asm: v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[2:5], v6, v7
  code: 00 00 c1 d6 02 0d 1e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v2: 0x94010001, v3: 0xb0012201, v4: 0xcc013e01, v5: 0xe8015a01, v6: 0x6a09e667, v7: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v7, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x5e1f7aa2, 0x8d5201ac, 0x06bff56b, 0x76931c74, 0xae5f6429, 0xd1e88ed2, 0xfd609b45, 0x533bf143, 0x6b0d544a, 0x0e55b85e, 0x480e321c, 0xf88256ec, 0xb54099dd, 0x93e04b38, 0x9f3dcfee, 0x61c995ef]
