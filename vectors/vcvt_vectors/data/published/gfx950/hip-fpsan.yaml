# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: vendor-test
  device: MI350
  source: https://github.com/ROCm/hip-fpsan/blob/7e891b4de348dc471cb3bd6dc368fdf75d7512c5/tests/cvt_scalef32_mx_gfx950_test.cpp
note: Expectations of hip-fpsan's tests of layouts and selectors. Their narrowing inputs are exact values.
  An operand that the source does not give is 0, and the mask leaves its result out.
groups:
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-001, in: {v0: 0xabcdef12, v1: 0x40800000, v2: 0x40c00000, v3: 0x3f800000}, out: {v0: 0xabcdef76}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-002, in: {v2: 0x07654321, v3: 0x3f800000}, out: {v0: 0x3f000000}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-003, in: {v0: 0xabcdef12, v1: 0x40800000, v2: 0x40c00000, v3: 0x3f800000}, out: {v0: 0xabcd7612}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3 op_sel:[1,0,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-004, in: {v2: 0x07654321, v3: 0x3f800000}, out: {v0: 0x3fc00000}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-005, in: {v0: 0xabcdef12, v1: 0x40800000, v2: 0x40c00000, v3: 0x3f800000}, out: {v0: 0xab76ef12}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3 op_sel:[0,1,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-006, in: {v2: 0x07654321, v3: 0x3f800000}, out: {v0: 0x40400000}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-007, in: {v0: 0xabcdef12, v1: 0x40800000, v2: 0x40c00000, v3: 0x3f800000}, out: {v0: 0x76cdef12}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3 op_sel:[1,1,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-008, in: {v2: 0x07654321, v3: 0x3f800000}, out: {v0: 0x40c00000}}
- asm: v_cvt_scalef32_sr_pk_fp4_f32 v0, v[2:3], v4, v5
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-009, in: {v0: 0x00000000, v2: 0x3f000000, v3: 0x40c00000, v4: 0xdeadbeef, v5: 0x3f800000}, out: {v0: 0x00000071}, mask: {v0: 0x000000ff}}
- asm: v_cvt_scalef32_2xpk16_fp6_f32 v[0:5], v[6:21], v[22:37], v38
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-010, in: {v6: 0x00000000, v7: 0x3e000000, v8: 0x3e800000, v9: 0x3ec00000, v10: 0x3f000000, v11: 0x3f200000, v12: 0x3f400000, v13: 0x3f600000, v14: 0x3f800000, v15: 0x3f900000, v16: 0x3fa00000, v17: 0x3fb00000, v18: 0x3fc00000, v19: 0x3fd00000, v20: 0x3fe00000, v21: 0x3ff00000, v22: 0x40000000, v23: 0x40100000, v24: 0x40200000, v25: 0x40300000, v26: 0x40400000, v27: 0x40500000, v28: 0x40600000, v29: 0x40700000, v30: 0x40800000, v31: 0x40900000, v32: 0x40a00000, v33: 0x40b00000, v34: 0x40c00000, v35: 0x40d00000, v36: 0x40e00000, v37: 0x40f00000, v38: 0x3f800000}, out: {v0: 0x82441400, v1: 0x55044c34, v2: 0x5c758654, v3: 0x8a649608, v4: 0xd70c6cb6, v5: 0x7cf78e74}}
- asm: v_cvt_scalef32_pk32_f32_fp6 v[0:31], v[32:37], v38
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-011, in: {v32: 0x440c2040, v33: 0xa2481c61, v34: 0x3ce34c2c, v35: 0x544d2450, v36: 0xa6585d65, v37: 0x7de75c6d, v38: 0x3f800000}, out: {v0: 0x00000000, v1: 0x3e000000, v2: 0x3e800000, v3: 0x3ec00000, v4: 0x3f000000, v5: 0x3f200000, v6: 0x3f400000, v7: 0x3f600000, v8: 0x3f800000, v9: 0x3f900000, v10: 0x3fa00000, v11: 0x3fb00000, v12: 0x3fc00000, v13: 0x3fd00000, v14: 0x3fe00000, v15: 0x3ff00000, v16: 0x40000000, v17: 0x40100000, v18: 0x40200000, v19: 0x40300000, v20: 0x40400000, v21: 0x40500000, v22: 0x40600000, v23: 0x40700000, v24: 0x40800000, v25: 0x40900000, v26: 0x40a00000, v27: 0x40b00000, v28: 0x40c00000, v29: 0x40d00000, v30: 0x40e00000, v31: 0x40f00000}}
- asm: v_cvt_scalef32_2xpk16_bf6_f32 v[0:5], v[6:21], v[22:37], v38
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-012, in: {v6: 0x00000000, v7: 0x3d800000, v8: 0x3e000000, v9: 0x3e400000, v10: 0x3e800000, v11: 0x3ea00000, v12: 0x3ec00000, v13: 0x3ee00000, v14: 0x3f000000, v15: 0x3f200000, v16: 0x3f400000, v17: 0x3f600000, v18: 0x3f800000, v19: 0x3fa00000, v20: 0x3fc00000, v21: 0x3fe00000, v22: 0x40000000, v23: 0x40200000, v24: 0x40400000, v25: 0x40600000, v26: 0x40800000, v27: 0x40a00000, v28: 0x40c00000, v29: 0x40e00000, v30: 0x41000000, v31: 0x41200000, v32: 0x41400000, v33: 0x41600000, v34: 0x41800000, v35: 0x41a00000, v36: 0x41c00000, v37: 0x41e00000, v38: 0x3f800000}, out: {v0: 0x82441400, v1: 0x55044c34, v2: 0x5c758654, v3: 0x8a649608, v4: 0xd70c6cb6, v5: 0x7cf78e74}}
- asm: v_cvt_scalef32_pk32_f32_bf6 v[0:31], v[32:37], v38
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-013, in: {v32: 0x440c2040, v33: 0xa2481c61, v34: 0x3ce34c2c, v35: 0x544d2450, v36: 0xa6585d65, v37: 0x7de75c6d, v38: 0x3f800000}, out: {v0: 0x00000000, v1: 0x3d800000, v2: 0x3e000000, v3: 0x3e400000, v4: 0x3e800000, v5: 0x3ea00000, v6: 0x3ec00000, v7: 0x3ee00000, v8: 0x3f000000, v9: 0x3f200000, v10: 0x3f400000, v11: 0x3f600000, v12: 0x3f800000, v13: 0x3fa00000, v14: 0x3fc00000, v15: 0x3fe00000, v16: 0x40000000, v17: 0x40200000, v18: 0x40400000, v19: 0x40600000, v20: 0x40800000, v21: 0x40a00000, v22: 0x40c00000, v23: 0x40e00000, v24: 0x41000000, v25: 0x41200000, v26: 0x41400000, v27: 0x41600000, v28: 0x41800000, v29: 0x41a00000, v30: 0x41c00000, v31: 0x41e00000}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f32 v[0:5], v[6:37], v38, v39
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-014, in: {v6: 0x00000000, v7: 0x3e000000, v8: 0x3e800000, v9: 0x3ec00000, v10: 0x3f000000, v11: 0x3f200000, v12: 0x3f400000, v13: 0x3f600000, v14: 0x3f800000, v15: 0x3f900000, v16: 0x3fa00000, v17: 0x3fb00000, v18: 0x3fc00000, v19: 0x3fd00000, v20: 0x3fe00000, v21: 0x3ff00000, v22: 0x40000000, v23: 0x40100000, v24: 0x40200000, v25: 0x40300000, v26: 0x40400000, v27: 0x40500000, v28: 0x40600000, v29: 0x40700000, v30: 0x40800000, v31: 0x40900000, v32: 0x40a00000, v33: 0x40b00000, v34: 0x40c00000, v35: 0x40d00000, v36: 0x40e00000, v37: 0x40f00000, v38: 0xffffffff, v39: 0x3f800000}, out: {v0: 0x440c2040, v1: 0xa2481c61, v2: 0x3ce34c2c, v3: 0x544d2450, v4: 0xa6585d65, v5: 0x7de75c6d}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  origin:
    device: gfx950
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-015, in: {v0: 0x5af056f0, v1: 0x4430c038, v2: 0x40000000}, out: {v0: 0x5af04000}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2 op_sel:[0,1,1]
  origin:
    device: gfx950
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-016, in: {v0: 0x5af056f0, v1: 0x4430c038, v2: 0x40000000}, out: {v0: 0x3c0056f0}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2 op_sel:[0,1,1]
  origin:
    device: gfx950
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan-017, in: {v0: 0x5af056f0, v1: 0x4238c03c, v2: 0x40000000}, out: {v0: 0x3c0056f0}}
