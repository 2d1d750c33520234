# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx942
origin:
  kind: published
  grade: vendor-test
  source: https://github.com/rumisle/thin/blob/15e012a678a1957651cdfcb3af8e2ccf2abad973/tests/hw/test_gfx942_hw.py
  device: MI300X VF (ROCm 10.1)
note: >-
  Expectations of a third party's test, not AMD's, which its author runs on an MI300X. In assembly it writes
  the low half and then the high half, with no clamp, so the old value in a write of the high half is inferred
  from the first write. No log of a run was seen.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx942-thin-001, in: {v0: 0xdeadbeef, v1: 0x3f800000, v2: 0x7f800000}, out: {v0: 0x00008040}, mask: {v0: 0x0000ffff}, note: 'Lane 2, 1 and inf.'}
  - {id: gfx942-thin-003, in: {v0: 0xdeadbeef, v1: 0x3f000000, v2: 0x7fc00000}, out: {v0: 0x00008038}, mask: {v0: 0x0000ffff}, note: 'Lane 4, 0.5 and nan.'}
  - {id: gfx942-thin-005, in: {v0: 0xdeadbeef, v1: 0xba800000, v2: 0x47600000}, out: {v0: 0x00008081}, mask: {v0: 0x0000ffff}, note: 'Lane 15, -0.0009765625 and 57344.'}
  - {id: gfx942-thin-007, in: {v0: 0xdeadbeef, v1: 0x37800000, v2: 0xc7600000}, out: {v0: 0x00008000}, mask: {v0: 0x0000ffff}, note: 'Lane 16, 1.5258789e-05 and -57344.'}
  - {id: gfx942-thin-009, in: {v0: 0xdeadbeef, v1: 0xb7800000, v2: 0x49742400}, out: {v0: 0x00008000}, mask: {v0: 0x0000ffff}, note: 'Lane 17, -1.5258789e-05 and 1000000.'}
  - {id: gfx942-thin-011, in: {v0: 0xdeadbeef, v1: 0x7f800000, v2: 0xc9742400}, out: {v0: 0x00008080}, mask: {v0: 0x0000ffff}, note: 'Lane 18, inf and -1000000.'}
  - {id: gfx942-thin-013, in: {v0: 0xdeadbeef, v1: 0xff800000, v2: 0x3a800000}, out: {v0: 0x00000180}, mask: {v0: 0x0000ffff}, note: 'Lane 19, -inf and 0.0009765625.'}
  - {id: gfx942-thin-015, in: {v0: 0xdeadbeef, v1: 0x7fc00000, v2: 0xba800000}, out: {v0: 0x00008180}, mask: {v0: 0x0000ffff}, note: 'Lane 20, nan and -0.0009765625.'}
  - {id: gfx942-thin-017, in: {v0: 0xdeadbeef, v1: 0x437dd692, v2: 0x4288e30f}, out: {v0: 0x00007180}, mask: {v0: 0x0000ffff}, note: 'Lane 28, 253.83817 and 68.443474.'}
  - {id: gfx942-thin-019, in: {v0: 0xdeadbeef, v1: 0xc305d678, v2: 0xc384bf57}, out: {v0: 0x000080f8}, mask: {v0: 0x0000ffff}, note: 'Lane 43, -133.83777 and -265.49484.'}
  - {id: gfx942-thin-021, in: {v0: 0xdeadbeef, v1: 0x43740e92, v2: 0xc25bfab5}, out: {v0: 0x0000ee7f}, mask: {v0: 0x0000ffff}, note: 'Lane 44, 244.05692 and -54.994831.'}
  - {id: gfx942-thin-023, in: {v0: 0xdeadbeef, v1: 0x422ee827, v2: 0xc37f26cf}, out: {v0: 0x0000806b}, mask: {v0: 0x0000ffff}, note: 'Lane 45, 43.726711 and -255.1516.'}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x000000f0
  cases:
  - {id: gfx942-thin-002, in: {v0: 0xdead8040, v1: 0xc9742400, v2: 0x43960000}, out: {v0: 0x80808040}, note: 'Lane 2, -1000000 and 300.'}
  - {id: gfx942-thin-004, in: {v0: 0xdead8038, v1: 0xba800000, v2: 0x47600000}, out: {v0: 0x80818038}, note: 'Lane 4, -0.0009765625 and 57344.'}
  - {id: gfx942-thin-006, in: {v0: 0xdead8081, v1: 0xbf000000, v2: 0x00000000}, out: {v0: 0x00b88081}, note: 'Lane 15, -0.5 and 0.'}
  - {id: gfx942-thin-008, in: {v0: 0xdead8000, v1: 0x43700000, v2: 0x80000000}, out: {v0: 0x007f8000}, note: 'Lane 16, 240 and -0.'}
  - {id: gfx942-thin-010, in: {v0: 0xdead8000, v1: 0xc3700000, v2: 0x3f800000}, out: {v0: 0x40ff8000}, note: 'Lane 17, -240 and 1.'}
  - {id: gfx942-thin-012, in: {v0: 0xdead8080, v1: 0x43960000, v2: 0xbf800000}, out: {v0: 0xc0808080}, note: 'Lane 18, 300 and -1.'}
  - {id: gfx942-thin-014, in: {v0: 0xdead0180, v1: 0xc3960000, v2: 0x3f000000}, out: {v0: 0x38800180}, note: 'Lane 19, -300 and 0.5.'}
  - {id: gfx942-thin-016, in: {v0: 0xdead8180, v1: 0x47600000, v2: 0xbf000000}, out: {v0: 0xb8808180}, note: 'Lane 20, 57344 and -0.5.'}
  - {id: gfx942-thin-018, in: {v0: 0xdead7180, v1: 0x438bb504, v2: 0x4300a335}, out: {v0: 0x78807180}, note: 'Lane 28, 279.41418 and 128.63753.'}
  - {id: gfx942-thin-020, in: {v0: 0xdead80f8, v1: 0xc373374b, v2: 0x42f408db}, out: {v0: 0x77ff80f8}, note: 'Lane 43, -243.21599 and 122.0173.'}
  - {id: gfx942-thin-022, in: {v0: 0xdeadee7f, v1: 0xc247bc88, v2: 0x435ae48d}, out: {v0: 0x7eecee7f}, note: 'Lane 44, -49.934113 and 218.89278.'}
  - {id: gfx942-thin-024, in: {v0: 0xdead806b, v1: 0xc3192474, v2: 0xc2ca563c}, out: {v0: 0xf5fa806b}, note: 'Lane 45, -153.1424 and -101.16843.'}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx942-thin-025, in: {v0: 0xcafef00d, v1: 0x3f800000, v2: 0x7f800000}, out: {v0: 0x00008040}, mask: {v0: 0x0000ffff}, note: 'Lane 2, 1 and inf.'}
  - {id: gfx942-thin-027, in: {v0: 0xcafef00d, v1: 0x3f000000, v2: 0x7fc00000}, out: {v0: 0x0000803c}, mask: {v0: 0x0000ffff}, note: 'Lane 4, 0.5 and nan.'}
  - {id: gfx942-thin-029, in: {v0: 0xcafef00d, v1: 0xba800000, v2: 0x47600000}, out: {v0: 0x00007f98}, mask: {v0: 0x0000ffff}, note: 'Lane 15, -0.0009765625 and 57344.'}
  - {id: gfx942-thin-031, in: {v0: 0xcafef00d, v1: 0x37800000, v2: 0xc7600000}, out: {v0: 0x0000ff02}, mask: {v0: 0x0000ffff}, note: 'Lane 16, 1.5258789e-05 and -57344.'}
  - {id: gfx942-thin-033, in: {v0: 0xcafef00d, v1: 0xb7800000, v2: 0x49742400}, out: {v0: 0x00008082}, mask: {v0: 0x0000ffff}, note: 'Lane 17, -1.5258789e-05 and 1000000.'}
  - {id: gfx942-thin-035, in: {v0: 0xcafef00d, v1: 0x7f800000, v2: 0xc9742400}, out: {v0: 0x00008080}, mask: {v0: 0x0000ffff}, note: 'Lane 18, inf and -1000000.'}
  - {id: gfx942-thin-037, in: {v0: 0xcafef00d, v1: 0xff800000, v2: 0x3a800000}, out: {v0: 0x00001880}, mask: {v0: 0x0000ffff}, note: 'Lane 19, -inf and 0.0009765625.'}
  - {id: gfx942-thin-039, in: {v0: 0xcafef00d, v1: 0x7fc00000, v2: 0xba800000}, out: {v0: 0x00009880}, mask: {v0: 0x0000ffff}, note: 'Lane 20, nan and -0.0009765625.'}
  - {id: gfx942-thin-041, in: {v0: 0xcafef00d, v1: 0x437dd692, v2: 0x4288e30f}, out: {v0: 0x00005860}, mask: {v0: 0x0000ffff}, note: 'Lane 28, 253.83817 and 68.443474.'}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x000000f0
  cases:
  - {id: gfx942-thin-026, in: {v0: 0xcafe8040, v1: 0xc9742400, v2: 0x43960000}, out: {v0: 0x61808040}, note: 'Lane 2, -1000000 and 300.'}
  - {id: gfx942-thin-028, in: {v0: 0xcafe803c, v1: 0xba800000, v2: 0x47600000}, out: {v0: 0x7f98803c}, note: 'Lane 4, -0.0009765625 and 57344.'}
  - {id: gfx942-thin-030, in: {v0: 0xcafe7f98, v1: 0xbf000000, v2: 0x00000000}, out: {v0: 0x00bc7f98}, note: 'Lane 15, -0.5 and 0.'}
  - {id: gfx942-thin-032, in: {v0: 0xcafeff02, v1: 0x43700000, v2: 0x80000000}, out: {v0: 0x0060ff02}, note: 'Lane 16, 240 and -0.'}
  - {id: gfx942-thin-034, in: {v0: 0xcafe8082, v1: 0xc3700000, v2: 0x3f800000}, out: {v0: 0x40e08082}, note: 'Lane 17, -240 and 1.'}
  - {id: gfx942-thin-036, in: {v0: 0xcafe8080, v1: 0x43960000, v2: 0xbf800000}, out: {v0: 0xc0618080}, note: 'Lane 18, 300 and -1.'}
  - {id: gfx942-thin-038, in: {v0: 0xcafe1880, v1: 0xc3960000, v2: 0x3f000000}, out: {v0: 0x3ce11880}, note: 'Lane 19, -300 and 0.5.'}
  - {id: gfx942-thin-040, in: {v0: 0xcafe9880, v1: 0x47600000, v2: 0xbf000000}, out: {v0: 0xbc7f9880}, note: 'Lane 20, 57344 and -0.5.'}
  - {id: gfx942-thin-042, in: {v0: 0xcafe5860, v1: 0x438bb504, v2: 0x4300a335}, out: {v0: 0x5c605860}, note: 'Lane 28, 279.41418 and 128.63753.'}
