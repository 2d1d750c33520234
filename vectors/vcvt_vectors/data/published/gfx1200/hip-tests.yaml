# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx1200
origin:
  kind: published
  grade: vendor-test
  device: gfx1200, gfx1201
  source: https://github.com/ROCm/hip-tests/blob/87c8a0417c6f4ef2c7d905b71eb42e02a0c4ef4a/catch/unit/deviceLib/fp8_ocp.cc
note: Codes implied by the values that AMD's HIP tests expect back from a round trip. The library's clamp
  does not touch these inputs. The same test covers gfx1201.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-hiptests-001, in: {v0: 0x00000000, v1: 0x43e00000, v2: 0x43e00000}, out: {v0: 0x0000007e}, mask: {v0: 0x000000ff}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx1201-hiptests-002, in: {v0: 0x00000000, v1: 0x37800006, v2: 0x37800006}, out: {v0: 0x00000001}, mask: {v0: 0x000000ff}}
  - {id: gfx1201-hiptests-003, in: {v0: 0x00000000, v1: 0x47600000, v2: 0x47600000}, out: {v0: 0x0000007b}, mask: {v0: 0x000000ff}}
