# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: vendor-test
  device: gfx950
  source: https://github.com/tinygrad/tinygrad/blob/a9069c177a9da9cca18593edf55acd2e6073cca6/test/amd/hw/test_cdna_vop3.py
note: An emulator test that can also run on the GPU, on request.
groups:
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-tinygrad-001, in: {v0: 0xdeadbeef, v1: 0xff800000, v2: 0x3f800000}, out: {v0: 0xdead3cfc}}
