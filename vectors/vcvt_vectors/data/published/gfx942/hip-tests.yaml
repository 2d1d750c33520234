# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx942
origin:
  kind: published
  grade: vendor-test
  device: gfx940, gfx941, gfx942
  source: https://github.com/ROCm/hip-tests/blob/87c8a0417c6f4ef2c7d905b71eb42e02a0c4ef4a/catch/unit/deviceLib/fp8_fnuz.cc
note: Codes implied by the values that AMD's HIP tests expect back from a round trip. The library's clamp
  does not touch these inputs.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx942-hiptests-001, in: {v0: 0x00000000, v1: 0x3a7ffff7, v2: 0x3a7ffff7}, out: {v0: 0x00000001}, mask: {v0: 0x000000ff}}
  - {id: gfx942-hiptests-002, in: {v0: 0x00000000, v1: 0x3be00005, v2: 0x3be00005}, out: {v0: 0x00000007}, mask: {v0: 0x000000ff}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx942-hiptests-003, in: {v0: 0x00000000, v1: 0x36fffff6, v2: 0x36fffff6}, out: {v0: 0x00000001}, mask: {v0: 0x000000ff}}
  - {id: gfx942-hiptests-004, in: {v0: 0x00000000, v1: 0xb6fffff6, v2: 0xb6fffff6}, out: {v0: 0x00000081}, mask: {v0: 0x000000ff}}
  - {id: gfx942-hiptests-005, in: {v0: 0x00000000, v1: 0x47600000, v2: 0x47600000}, out: {v0: 0x0000007f}, mask: {v0: 0x000000ff}}
