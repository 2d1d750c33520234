# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: vendor-test
  source: https://github.com/sgl-project/sglang/pull/37140
  device: MI35x (SGLang's CI)
note: >-
  Expectations of the class TestDsv4Fp8Cast in this pull request; the file's path and commit are not known,
  and no log of a run was seen. The kernel first clips to 448, which changes none of these inputs. The test's
  reference, PyTorch's cast, is taken to be software.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-sglang-001, in: {v0: 0x00000000, v1: 0x43800000, v2: 0x43900000}, out: {v0: 0x00007978}, mask: {v0: 0x0000ffff}, note: A pair from the test of the top binade.}
  - {id: gfx950-sglang-002, in: {v0: 0x00000000, v1: 0x43c00000, v2: 0x43d00000}, out: {v0: 0x00007d7c}, mask: {v0: 0x0000ffff}, note: A pair from the test of the top binade.}
  - {id: gfx950-sglang-003, in: {v0: 0x00000000, v1: 0x43e00000, v2: 0xc3800000}, out: {v0: 0x0000f87e}, mask: {v0: 0x0000ffff}, note: A pair from the test of the top binade.}
  - {id: gfx950-sglang-004, in: {v0: 0x00000000, v1: 0x3a801000, v2: 0x3a802000}, out: {v0: 0x00000101}, mask: {v0: 0x0000ffff}, note: The first pair just past half the smallest subnormal.}
  - {id: gfx950-sglang-005, in: {v0: 0x00000000, v1: 0x3afff000, v2: 0xba801000}, out: {v0: 0x00008101}, mask: {v0: 0x0000ffff}, note: 'The middle pair of that test, where the sign turns.'}
  - {id: gfx950-sglang-006, in: {v0: 0x00000000, v1: 0x3f878000, v2: 0x3f880000}, out: {v0: 0x00003838}, mask: {v0: 0x0000ffff}, note: 'Tie, down to even (1.0625), with its neighbour in the sorted sweep. The pairing was worked out with PyTorch.'}
  - {id: gfx950-sglang-007, in: {v0: 0x00000000, v1: 0xbf980000, v2: 0xbf978000}, out: {v0: 0x0000b9ba}, mask: {v0: 0x0000ffff}, note: 'Tie, up to even (-1.1875), with its neighbour in the sorted sweep. The pairing was worked out with PyTorch.'}
  - {id: gfx950-sglang-008, in: {v0: 0x00000000, v1: 0x43d80000, v2: 0x43d800dc}, out: {v0: 0x00007e7e}, mask: {v0: 0x0000ffff}, note: 'Tie, up to the largest (432), with its neighbour in the sorted sweep. The pairing was worked out with PyTorch.'}
  - {id: gfx950-sglang-009, in: {v0: 0x00000000, v1: 0x3a7f0000, v2: 0x3a800000}, out: {v0: 0x00000000}, mask: {v0: 0x0000ffff}, note: 'Tie, down to zero (0.0009765625), with its neighbour in the sorted sweep. The pairing was worked out with PyTorch.'}
  - {id: gfx950-sglang-010, in: {v0: 0x00000000, v1: 0x3b3f0000, v2: 0x3b400000}, out: {v0: 0x00000201}, mask: {v0: 0x0000ffff}, note: 'Subnormal tie (0.0029296875), with its neighbour in the sorted sweep. The pairing was worked out with PyTorch.'}
  - {id: gfx950-sglang-011, in: {v0: 0x00000000, v1: 0xb5800000, v2: 0xb57f0000}, out: {v0: 0x00008080}, mask: {v0: 0x0000ffff}, note: 'Negative underflow (-9.5367432e-07), with its neighbour in the sorted sweep. The pairing was worked out with PyTorch.'}
  - {id: gfx950-sglang-012, in: {v0: 0x00000000, v1: 0x1b800000, v2: 0x1b810000}, out: {v0: 0x00000000}, mask: {v0: 0x0000ffff}, note: '2^64 times smaller than a subnormal (2.1175824e-22), with its neighbour in the sorted sweep. The pairing was worked out with PyTorch.'}
