# Recorded from release 68da55c. Do not edit.
'vcvt.execute("v_cvt_pk_fp8_f32 v0, v1, v2", "mi300x", {"v0": 0xDEADBEEF, "v1": 1.0, "v2": 2.0})':
  v0: int 3735898176
'vcvt.execute(bytes.fromhex("0000a2d201050200"), "gfx950", {"v1": [1.0, 1e9], "v2": 0}, mode=0x8000F0)':
  v0: uint32 array [56, 126]
vcvt.Mode(fp16_ovfl=True, round_f32=1, round_f16=2, denorm_f32=0, denorm_f16=1).bits: int 8388681
vcvt.quantize([1.0, 240.0, 300.0], "fp8", "mi300x"): uint8 array [64, 127, 128]
vcvt.quantize(1.0625, "fp8", "gfx950", random_bits=[0x7FFFFFFF, 0x80000000]): uint8 array [56, 57]
vcvt.dequantize(np.uint8([0x3C, 0xC0]), "bf8", "rdna4"): float32 array [1.0, -2.0]
vcvt.pack_codes(np.uint8([1, 2, 3, 4]), "fp4"): uint8 array [33, 67]
vcvt.unpack_codes(np.uint8([0x21]), "fp4"): uint8 array [1, 2]
vcvt.cvt_pk_fp8_f32(1.0, 1e9, 0xDEADBEEF, False, "gfx950", mode=vcvt.Mode(fp16_ovfl=True), strict=False): int 3735911992
vcvt.cvt_sr_bf8_f32(1.125, 0x80000000, 0, 2, "gfx1201", mode=0xF0, rules=None, strict=False): int 3997696
'vcvt.cvt_f32_fp8(0x3800, 1, "gfx942", rules={"fp8-format": "ocp"})': float32 scalar 1.0
vcvt.cvt_pk_f32_fp8(0x4038, False, "gfx950", mode=0xF0, rules={}, strict=False):
  tuple:
  - float32 scalar 1.0
  - float32 scalar 2.0
vcvt.cvt_scalef32_pk_fp8_f16(0xDEADBEEF, (2.0, 4.0), 2.0, True, "gfx950", mode=0xF0, rules={}, strict=False): int 1077460719
vcvt.cvt_scalef32_pk32_fp6_f16([1.0] * 32, 1.0, "gfx950"):
  tuple:
  - int 136348168
  - int 2181570690
  - int 545392672
  - int 136348168
  - int 2181570690
  - int 545392672
vcvt.prng_b32(1, "gfx950", mode=0xF0, rules={}, strict=False): int 2
vcvt.assemble("v_cvt_f32_fp8 v2, v4 byte_sel:1", "gfx1201"): bytes b'\x02\x10\xec\xd5\x04\x01\x00\x00'
vcvt.disassemble(bytes.fromhex("0210ecd504010000"), "gfx1201"): str v_cvt_f32_fp8_e64 v2, v4 byte_sel:1
vcvt.format_info("HIP_R_8F_E4M3_FNUZ").name: str fp8 FNUZ
vcvt.format_info(1000).targets:
  tuple:
  - str gfx942
vcvt.format_info("fp8", "mi355x").largest: float 448.0
raised(vcvt.VcvtError, vcvt.assemble, "nonesuch", "gfx942"): raised
raised(vcvt.VcvtWarning, vcvt.execute, "v_cvt_f32_fp8 v0, v1", "gfx942", dict(v1=1.0)): raised
raised(vcvt.UnsettledRuleError, vcvt.cvt_sr_fp8_f32, 0x39800000, 0xFFFFFFFF, 0, 0, "gfx942", strict=True): raised
vcvt_vectors.validate("digests.yaml"):
  list: []
vcvt_vectors.json_schema()["properties"]["schema"]:
  const: str vcvt-vectors/1
isinstance(vcvt_vectors.shipped_files()[0], Path): bool True
raised(vcvt_vectors.VectorFileError, vcvt_vectors.validate, "broken.yaml").path.name: str broken.yaml
raised(vcvt_vectors.VectorFileError, vcvt_vectors.validate, "broken.yaml").line: int 1
type(raised(vcvt_vectors.VectorFileError, vcvt_vectors.validate, "broken.yaml").cause): type <class 'str'>
libraries.ck_host(np.float32([0.0015, 460.0]), "e4m3"): uint8 array [0, 126]
libraries.ck_host_widen(np.uint8([0x38]), "e4m3", dtype=np.float16): float16 array [1.0]
libraries.hip_bfloat16(np.float32([1.0])): uint16 array [16256]
libraries.HALF_NAN: int 31745
testing.assert_bits_equal([0x38], np.uint8([0x38]), fmt="fp8", arch="mi355x"): NoneType None
raised(AssertionError, testing.assert_bits_equal, [0x39], np.uint8([0x38])): raised
transcode.transcode("w.npy", "out.npy", "mi300x", method="round", formats="e4m3fn").tensors[0].shape:
  tuple:
  - int 4
