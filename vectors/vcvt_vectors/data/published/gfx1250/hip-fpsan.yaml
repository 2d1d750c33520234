# Model-transcribed from the sources below.
schema: vcvt-vectors/1
arch: gfx1250
origin:
  kind: published
  grade: claim
  device: gfx1250, or a simulator of it
  source: https://github.com/ROCm/hip-fpsan
note: What the tests of hip-fpsan expect of gfx1250. They are known to run on the simulator rocjitsu, and no run on
  the chip is published, so these settle nothing.
groups:
- asm: v_cvt_scale_pk8_f32_fp8 v[0:7], v[8:9], v10
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-001, in: {v8: 0xc03cb830, v9: 0xb04cc844, v10: 0x0000007f}, out: {v0: 0x3f000000, v1: 0xbf800000, v2: 0x3fc00000, v3: 0xc0000000, v4: 0x40400000, v5: 0xc0800000, v6: 0x40c00000, v7: 0xbf000000}, lane: 0}
  - {id: gfx1250-fpsan-031, in: {v8: 0xc03cb830, v9: 0xb04cc844, v10: 0x00000080}, out: {v0: 0x3f800000, v1: 0xc0000000, v2: 0x40400000, v3: 0xc0800000, v4: 0x40c00000, v5: 0xc1000000, v6: 0x41400000, v7: 0xbf800000}, lane: 0}
- asm: v_cvt_scalef32_pk8_fp8_f32 v[0:1], v[2:9], v10
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/72d0eaf24d730ec3394381bacef038bef91b9388/tests/cvt_scalef32_pk_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-002, in: {v2: 0x3f000000, v3: 0xbf800000, v4: 0x3fc00000, v5: 0xc0000000, v6: 0x40400000, v7: 0xc0800000, v8: 0x40c00000, v9: 0xbf000000, v10: 0x3f800000}, out: {v0: 0xc03cb830, v1: 0xb04cc844}}
- asm: v_cvt_scale_pk8_f16_fp8 v[0:3], v[4:5], v6
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-003, in: {v4: 0xc03cb830, v5: 0xb04cc844, v6: 0x0000007f}, out: {v0: 0xbc003800, v1: 0xc0003e00, v2: 0xc4004200, v3: 0xb8004600}, lane: 0}
- asm: v_cvt_scale_pk8_bf16_fp8 v[0:3], v[4:5], v6
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-005, in: {v4: 0xc03cb830, v5: 0xb04cc844, v6: 0x0000007f}, out: {v0: 0xbf803f00, v1: 0xc0003fc0, v2: 0xc0804040, v3: 0xbf0040c0}, lane: 0}
- asm: v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[2:5], v6
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/72d0eaf24d730ec3394381bacef038bef91b9388/tests/cvt_scalef32_pk_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-006, in: {v2: 0xbf803f00, v3: 0xc0003fc0, v4: 0xc0804040, v5: 0xbf0040c0, v6: 0x3f800000}, out: {v0: 0xc03cb830, v1: 0xb04cc844}}
- asm: v_cvt_scale_pk8_f32_bf8 v[0:7], v[8:9], v10
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-007, in: {v8: 0xc03ebc38, v9: 0xb846c442, v10: 0x0000007f}, out: {v0: 0x3f000000, v1: 0xbf800000, v2: 0x3fc00000, v3: 0xc0000000, v4: 0x40400000, v5: 0xc0800000, v6: 0x40c00000, v7: 0xbf000000}, lane: 0}
- asm: v_cvt_scale_pk8_f16_bf8 v[0:3], v[4:5], v6
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-009, in: {v4: 0xc03ebc38, v5: 0xb846c442, v6: 0x0000007f}, out: {v0: 0xbc003800, v1: 0xc0003e00, v2: 0xc4004200, v3: 0xb8004600}, lane: 0}
- asm: v_cvt_scalef32_pk8_bf8_f16 v[0:1], v[2:5], v6
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/72d0eaf24d730ec3394381bacef038bef91b9388/tests/cvt_scalef32_pk_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-010, in: {v2: 0xbc003800, v3: 0xc0003e00, v4: 0xc4004200, v5: 0xb8004600, v6: 0x3f800000}, out: {v0: 0xc03ebc38, v1: 0xb846c442}}
- asm: v_cvt_scale_pk8_bf16_bf8 v[0:3], v[4:5], v6
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-011, in: {v4: 0xc03ebc38, v5: 0xb846c442, v6: 0x0000007f}, out: {v0: 0xbf803f00, v1: 0xc0003fc0, v2: 0xc0804040, v3: 0xbf0040c0}, lane: 0}
- asm: v_cvt_scale_pk8_f32_fp4 v[0:7], v8, v9
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-013, in: {v8: 0x97e5c3a1, v9: 0x0000007f}, out: {v0: 0x3f000000, v1: 0xbf800000, v2: 0x3fc00000, v3: 0xc0000000, v4: 0x40400000, v5: 0xc0800000, v6: 0x40c00000, v7: 0xbf000000}, lane: 0}
- asm: v_cvt_scalef32_pk8_fp4_f32 v0, v[2:9], v10
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/72d0eaf24d730ec3394381bacef038bef91b9388/tests/cvt_scalef32_pk_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-014, in: {v2: 0x3f000000, v3: 0xbf800000, v4: 0x3fc00000, v5: 0xc0000000, v6: 0x40400000, v7: 0xc0800000, v8: 0x40c00000, v9: 0xbf000000, v10: 0x3f800000}, out: {v0: 0x97e5c3a1}}
- asm: v_cvt_scale_pk8_f16_fp4 v[0:3], v4, v5
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-015, in: {v4: 0x97e5c3a1, v5: 0x0000007f}, out: {v0: 0xbc003800, v1: 0xc0003e00, v2: 0xc4004200, v3: 0xb8004600}, lane: 0}
- asm: v_cvt_scale_pk8_bf16_fp4 v[0:3], v4, v5
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-017, in: {v4: 0x97e5c3a1, v5: 0x0000007f}, out: {v0: 0xbf803f00, v1: 0xc0003fc0, v2: 0xc0804040, v3: 0xbf0040c0}, lane: 0}
- asm: v_cvt_scalef32_pk8_fp4_bf16 v0, v[2:5], v6
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/72d0eaf24d730ec3394381bacef038bef91b9388/tests/cvt_scalef32_pk_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-018, in: {v2: 0xbf803f00, v3: 0xc0003fc0, v4: 0xc0804040, v5: 0xbf0040c0, v6: 0x3f800000}, out: {v0: 0x97e5c3a1}}
- asm: v_cvt_scale_pk16_f32_fp6 v[0:15], v[16:18], v19
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-019, in: {v16: 0x14c0ca04, v17: 0x840891ce, v18: 0xc00f34b1, v19: 0x0000007f}, out: {v0: 0x3f000000, v1: 0xbf800000, v2: 0x3fc00000, v3: 0xc0000000, v4: 0x40400000, v5: 0xc0800000, v6: 0x40c00000, v7: 0xbf000000, v8: 0x3f800000, v9: 0x40000000, v10: 0x40800000, v11: 0xbfc00000, v12: 0xc0400000, v13: 0xc0c00000, v14: 0x00000000, v15: 0xc0000000}, mask: {v14: 0x7fffffff}, lane: 0}
- asm: v_cvt_scale_pk16_f16_fp6 v[0:7], v[8:10], v11
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-021, in: {v8: 0x14c0ca04, v9: 0x840891ce, v10: 0xc00f34b1, v11: 0x0000007f}, out: {v0: 0xbc003800, v1: 0xc0003e00, v2: 0xc4004200, v3: 0xb8004600, v4: 0x40003c00, v5: 0xbe004400, v6: 0xc600c200, v7: 0xc0000000}, mask: {v7: 0xffff7fff}, lane: 0}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/72d0eaf24d730ec3394381bacef038bef91b9388/tests/cvt_scalef32_pk_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-022, in: {v4: 0xbc003800, v5: 0xc0003e00, v6: 0xc4004200, v7: 0xb8004600, v8: 0x40003c00, v9: 0xbe004400, v10: 0xc600c200, v11: 0xc0000000, v12: 0x3f800000}, out: {v0: 0x14c0ca04, v1: 0x840891ce, v2: 0xc00f34b1}}
- asm: v_cvt_scale_pk16_bf16_fp6 v[0:7], v[8:10], v11
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-023, in: {v8: 0x14c0ca04, v9: 0x840891ce, v10: 0xc00f34b1, v11: 0x0000007f}, out: {v0: 0xbf803f00, v1: 0xc0003fc0, v2: 0xc0804040, v3: 0xbf0040c0, v4: 0x40003f80, v5: 0xbfc04080, v6: 0xc0c0c040, v7: 0xc0000000}, mask: {v7: 0xffff7fff}, lane: 0}
- asm: v_cvt_scale_pk16_f32_bf6 v[0:15], v[16:18], v19
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-025, in: {v16: 0x12c0eb08, v17: 0x440ca16d, v18: 0xc00db2b9, v19: 0x0000007f}, out: {v0: 0x3f000000, v1: 0xbf800000, v2: 0x3fc00000, v3: 0xc0000000, v4: 0x40400000, v5: 0xc0800000, v6: 0x40c00000, v7: 0xbf000000, v8: 0x3f800000, v9: 0x40000000, v10: 0x40800000, v11: 0xbfc00000, v12: 0xc0400000, v13: 0xc0c00000, v14: 0x00000000, v15: 0xc0000000}, mask: {v14: 0x7fffffff}, lane: 0}
- asm: v_cvt_scalef32_pk16_bf6_f32 v[0:2], v[4:19], v20
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/72d0eaf24d730ec3394381bacef038bef91b9388/tests/cvt_scalef32_pk_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-026, in: {v4: 0x3f000000, v5: 0xbf800000, v6: 0x3fc00000, v7: 0xc0000000, v8: 0x40400000, v9: 0xc0800000, v10: 0x40c00000, v11: 0xbf000000, v12: 0x3f800000, v13: 0x40000000, v14: 0x40800000, v15: 0xbfc00000, v16: 0xc0400000, v17: 0xc0c00000, v18: 0x00000000, v19: 0xc0000000, v20: 0x3f800000}, out: {v0: 0x12c0eb08, v1: 0x440ca16d, v2: 0xc00db2b9}}
- asm: v_cvt_scale_pk16_f16_bf6 v[0:7], v[8:10], v11
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-027, in: {v8: 0x12c0eb08, v9: 0x440ca16d, v10: 0xc00db2b9, v11: 0x0000007f}, out: {v0: 0xbc003800, v1: 0xc0003e00, v2: 0xc4004200, v3: 0xb8004600, v4: 0x40003c00, v5: 0xbe004400, v6: 0xc600c200, v7: 0xc0000000}, mask: {v7: 0xffff7fff}, lane: 0}
- asm: v_cvt_scale_pk16_bf16_bf6 v[0:7], v[8:10], v11
  mode: 0x000000f0
  exec: 0x00000001
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/e01d472f7f3873565274eec418c81869aee1cba0/tests/cvt_scale_unpack_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-029, in: {v8: 0x12c0eb08, v9: 0x440ca16d, v10: 0xc00db2b9, v11: 0x0000007f}, out: {v0: 0xbf803f00, v1: 0xc0003fc0, v2: 0xc0804040, v3: 0xbf0040c0, v4: 0x40003f80, v5: 0xbfc04080, v6: 0xc0c0c040, v7: 0xc0000000}, mask: {v7: 0xffff7fff}, lane: 0}
- asm: v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[4:11], v12
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/72d0eaf24d730ec3394381bacef038bef91b9388/tests/cvt_scalef32_pk_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-030, in: {v4: 0xbf803f00, v5: 0xc0003fc0, v6: 0xc0804040, v7: 0xbf0040c0, v8: 0x40003f80, v9: 0xbfc04080, v10: 0xc0c0c040, v11: 0xc0000000, v12: 0x3f800000}, out: {v0: 0x12c0eb08, v1: 0x440ca16d, v2: 0xc00db2b9}}
- asm: v_cvt_f32_fp8_e64 v0, v1 clamp
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/ccad9db77db2d131b8d451f4f6ba9ae5c3a6cdc5/tests/cvt_fp8_e5m3_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-033, in: {v1: 0x00000007}, out: {v0: 0x38600000}}
  - {id: gfx1250-fpsan-034, in: {v1: 0x00000008}, out: {v0: 0x38800000}}
  - {id: gfx1250-fpsan-038, in: {v1: 0x000000ff}, out: {v0: 0x7fc00000}, match: nan}
- asm: v_cvt_f32_fp8_e64 v0, v1 byte_sel:1 clamp
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/ccad9db77db2d131b8d451f4f6ba9ae5c3a6cdc5/tests/cvt_fp8_e5m3_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-035, in: {v1: 0x00007800}, out: {v0: 0x3f800000}}
- asm: v_cvt_f32_fp8_e64 v0, v1 byte_sel:3 clamp
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/ccad9db77db2d131b8d451f4f6ba9ae5c3a6cdc5/tests/cvt_fp8_e5m3_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-037, in: {v1: 0xfe000000}, out: {v0: 0x47e00000}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 clamp
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/ccad9db77db2d131b8d451f4f6ba9ae5c3a6cdc5/tests/cvt_fp8_e5m3_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-039, in: {v0: 0xa5a5a5a5, v1: 0x37000000, v2: 0x47e00000}, out: {v0: 0xa5a5fe01}}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1] clamp
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/ccad9db77db2d131b8d451f4f6ba9ae5c3a6cdc5/tests/cvt_fp8_e5m3_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-041, in: {v0: 0xa5a5a5a5, v1: 0x38600000, v2: 0x38800000}, out: {v0: 0x0807a5a5}}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2 byte_sel:2 clamp
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/ccad9db77db2d131b8d451f4f6ba9ae5c3a6cdc5/tests/cvt_fp8_e5m3_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-042, in: {v0: 0xdeadbeef, v1: 0x37000000, v2: 0x00001235}, out: {v0: 0xde01beef}}
  - {id: gfx1250-fpsan-043, in: {v0: 0xdeadbeef, v1: 0x3f800000, v2: 0x000012ac}, out: {v0: 0xde78beef}}
- asm: v_cvt_f16_fp8_e64 v0, v1
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/a97a1df642e2de588b601d06504da0bb231928fd/tests/cvt_f16_fp8_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-045, in: {v1: 0x00000001}, out: {v0: 0x00001800}, mask: {v0: 0x0000ffff}}
  - {id: gfx1250-fpsan-046, in: {v1: 0x0000007e}, out: {v0: 0x00005f00}, mask: {v0: 0x0000ffff}}
  - {id: gfx1250-fpsan-047, in: {v1: 0x00000080}, out: {v0: 0x00008000}, mask: {v0: 0x0000ffff}}
- asm: v_cvt_f16_bf8_e64 v0, v1
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/a97a1df642e2de588b601d06504da0bb231928fd/tests/cvt_f16_fp8_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-049, in: {v1: 0x00000001}, out: {v0: 0x00000100}, mask: {v0: 0x0000ffff}}
  - {id: gfx1250-fpsan-050, in: {v1: 0x0000007b}, out: {v0: 0x00007b00}, mask: {v0: 0x0000ffff}}
  - {id: gfx1250-fpsan-051, in: {v1: 0x0000007c}, out: {v0: 0x00007c00}, mask: {v0: 0x0000ffff}}
  - {id: gfx1250-fpsan-053, in: {v1: 0x0000007d}, out: {v0: 0x00007e00}, mask: {v0: 0x0000ffff}, match: nan}
- asm: v_cvt_sr_pk_f16_f32 v0, v1, v2, v3
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/6f0988f0a57d50606475c2345202d0098bd83a39/tests/cvt_sr_pk_f16_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-054, in: {v1: 0x3f800000, v2: 0xbf800000, v3: 0x0000abce}, out: {v0: 0xbc003c00}}
  - {id: gfx1250-fpsan-055, in: {v1: 0x40400000, v2: 0x40800000, v3: 0x0000abd1}, out: {v0: 0x44004200}}
- asm: v_cvt_sr_pk_bf16_f32 v0, v1, v2, v3
  mode: 0x000000f0
  origin:
    device: gfx1250; known to run on the rocjitsu simulator, no run on silicon is published
    source: https://github.com/ROCm/hip-fpsan/blob/6f0988f0a57d50606475c2345202d0098bd83a39/tests/cvt_sr_pk_f16_gfx1250_test.cpp
  cases:
  - {id: gfx1250-fpsan-057, in: {v1: 0x3f800000, v2: 0xbf800000, v3: 0x0000abce}, out: {v0: 0xbf803f80}}
  - {id: gfx1250-fpsan-058, in: {v1: 0x40400000, v2: 0x40800000, v3: 0x0000abd1}, out: {v0: 0x40804040}}
  - {id: gfx1250-fpsan-059, in: {v1: 0xbfc00000, v2: 0x40c00000, v3: 0x0000abd4}, out: {v0: 0x40c0bfc0}}
