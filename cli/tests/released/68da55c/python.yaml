# Recorded from release 68da55c. Do not edit.
vcvt:
  FormatInfo:
    bases: []
    attributes: [bias, dtype, exponent_bits, has_inf, has_nan, has_negative_zero, hip_data_type, hip_data_type_value, hip_type, largest, mantissa_bits, name, smallest_normal, smallest_subnormal, targets,
      torch_dtype, width]
    parameters: [name, width, exponent_bits, mantissa_bits, bias, largest, smallest_normal, smallest_subnormal, has_inf, has_nan, has_negative_zero, hip_type, hip_data_type, hip_data_type_value, dtype,
      torch_dtype, targets]
  Mode:
    bases: []
    attributes: [bits, denorm_f16, denorm_f32, fp16_ovfl, round_f16, round_f32]
    parameters: ['*', fp16_ovfl=False, round_f32=0, round_f16=0, denorm_f32=3, denorm_f16=3]
  UnsettledRuleError:
    bases: [VcvtError, Exception, BaseException]
    attributes: []
  VcvtError:
    bases: [Exception, BaseException]
    attributes: []
  VcvtWarning:
    bases: [UserWarning, Warning, Exception, BaseException]
    attributes: []
  __version__: {type: str}
  assemble:
    parameters: [text, arch]
  cvt_f32_bf8:
    parameters: [src, byte, arch, '**options']
  cvt_f32_fp8:
    parameters: [src, byte, arch, '**options']
  cvt_pk_bf8_f32:
    parameters: [a, b, old, high_half, arch, '**options']
  cvt_pk_f32_bf8:
    parameters: [src, high_half, arch, '**options']
  cvt_pk_f32_fp8:
    parameters: [src, high_half, arch, '**options']
  cvt_pk_fp8_f32:
    parameters: [a, b, old, high_half, arch, '**options']
  cvt_scalef32_2xpk16_bf6_f32:
    parameters: [a, b, scale, arch, '**options']
  cvt_scalef32_2xpk16_fp6_f32:
    parameters: [a, b, scale, arch, '**options']
  cvt_scalef32_f16_bf8:
    parameters: [old, src, scale, byte, high_half, arch, '**options']
  cvt_scalef32_f16_fp8:
    parameters: [old, src, scale, byte, high_half, arch, '**options']
  cvt_scalef32_f32_bf8:
    parameters: [src, scale, byte, arch, '**options']
  cvt_scalef32_f32_fp8:
    parameters: [src, scale, byte, arch, '**options']
  cvt_scalef32_pk32_bf6_bf16:
    parameters: [a, scale, arch, '**options']
  cvt_scalef32_pk32_bf6_f16:
    parameters: [a, scale, arch, '**options']
  cvt_scalef32_pk32_bf16_bf6:
    parameters: [src, scale, arch, '**options']
  cvt_scalef32_pk32_bf16_fp6:
    parameters: [src, scale, arch, '**options']
  cvt_scalef32_pk32_f16_bf6:
    parameters: [src, scale, arch, '**options']
  cvt_scalef32_pk32_f16_fp6:
    parameters: [src, scale, arch, '**options']
  cvt_scalef32_pk32_f32_bf6:
    parameters: [src, scale, arch, '**options']
  cvt_scalef32_pk32_f32_fp6:
    parameters: [src, scale, arch, '**options']
  cvt_scalef32_pk32_fp6_bf16:
    parameters: [a, scale, arch, '**options']
  cvt_scalef32_pk32_fp6_f16:
    parameters: [a, scale, arch, '**options']
  cvt_scalef32_pk_bf8_bf16:
    parameters: [old, a, scale, high_half, arch, '**options']
  cvt_scalef32_pk_bf8_f16:
    parameters: [old, a, scale, high_half, arch, '**options']
  cvt_scalef32_pk_bf8_f32:
    parameters: [old, a, b, scale, high_half, arch, '**options']
  cvt_scalef32_pk_bf16_bf8:
    parameters: [src, scale, high_half, arch, '**options']
  cvt_scalef32_pk_bf16_fp4:
    parameters: [src, scale, byte, arch, '**options']
  cvt_scalef32_pk_bf16_fp8:
    parameters: [src, scale, high_half, arch, '**options']
  cvt_scalef32_pk_f16_bf8:
    parameters: [src, scale, high_half, arch, '**options']
  cvt_scalef32_pk_f16_fp4:
    parameters: [src, scale, byte, arch, '**options']
  cvt_scalef32_pk_f16_fp8:
    parameters: [src, scale, high_half, arch, '**options']
  cvt_scalef32_pk_f32_bf8:
    parameters: [src, scale, high_half, arch, '**options']
  cvt_scalef32_pk_f32_fp4:
    parameters: [src, scale, byte, arch, '**options']
  cvt_scalef32_pk_f32_fp8:
    parameters: [src, scale, high_half, arch, '**options']
  cvt_scalef32_pk_fp4_bf16:
    parameters: [old, a, scale, byte, arch, '**options']
  cvt_scalef32_pk_fp4_f16:
    parameters: [old, a, scale, byte, arch, '**options']
  cvt_scalef32_pk_fp4_f32:
    parameters: [old, a, b, scale, byte, arch, '**options']
  cvt_scalef32_pk_fp8_bf16:
    parameters: [old, a, scale, high_half, arch, '**options']
  cvt_scalef32_pk_fp8_f16:
    parameters: [old, a, scale, high_half, arch, '**options']
  cvt_scalef32_pk_fp8_f32:
    parameters: [old, a, b, scale, high_half, arch, '**options']
  cvt_scalef32_sr_bf8_bf16:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_scalef32_sr_bf8_f16:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_scalef32_sr_bf8_f32:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_scalef32_sr_fp8_bf16:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_scalef32_sr_fp8_f16:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_scalef32_sr_fp8_f32:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_scalef32_sr_pk32_bf6_bf16:
    parameters: [a, seed, scale, arch, '**options']
  cvt_scalef32_sr_pk32_bf6_f16:
    parameters: [a, seed, scale, arch, '**options']
  cvt_scalef32_sr_pk32_bf6_f32:
    parameters: [a, seed, scale, arch, '**options']
  cvt_scalef32_sr_pk32_fp6_bf16:
    parameters: [a, seed, scale, arch, '**options']
  cvt_scalef32_sr_pk32_fp6_f16:
    parameters: [a, seed, scale, arch, '**options']
  cvt_scalef32_sr_pk32_fp6_f32:
    parameters: [a, seed, scale, arch, '**options']
  cvt_scalef32_sr_pk_fp4_bf16:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_scalef32_sr_pk_fp4_f16:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_scalef32_sr_pk_fp4_f32:
    parameters: [old, a, seed, scale, byte, arch, '**options']
  cvt_sr_bf8_f32:
    parameters: [a, seed, old, byte, arch, '**options']
  cvt_sr_bf16_f32:
    parameters: [old, a, seed, high_half, arch, '**options']
  cvt_sr_f16_f32:
    parameters: [old, a, seed, high_half, arch, '**options']
  cvt_sr_fp8_f32:
    parameters: [a, seed, old, byte, arch, '**options']
  dequantize:
    parameters: [codes, fmt, arch, '*', scale=None, out=None, threads=None, rules=None, strict=False]
  disassemble:
    parameters: [code, arch]
  execute:
    parameters: [program, arch, registers=None, '*', mode=Mode(), exec_mask=None, wave=None, rules=None, strict=False, threads=None]
  format_info:
    parameters: [name, arch=None]
  pack_codes:
    parameters: [codes, fmt]
  prng_b32:
    parameters: [src, arch, '**options']
  quantize:
    parameters: [x, fmt, arch, '*', fp16_ovfl=False, random_bits=None, scale=None, out=None, threads=None, rules=None, strict=False]
  unpack_codes:
    parameters: [packed, fmt]
vcvt_cli: {}
vcvt_conformance: {}
vcvt_conformance.libraries:
  HALF_NAN: {type: int}
  ck_device:
    parameters: [x, fmt, arch=None, '*', clip=True, random_bits=None]
  ck_device_widen:
    parameters: [codes, fmt, arch=None, '*', dtype=float32]
  ck_host:
    parameters: [x, fmt, '*', clip=True, random_bits=None]
  ck_host_widen:
    parameters: [codes, fmt, '*', clip=True, dtype=float32]
  half:
    parameters: [x]
  half_widen:
    parameters: [bits]
  hip_bfloat16:
    parameters: [x, '*', truncate=False]
  hip_bfloat16_arithmetic:
    parameters: [a, operator, b]
  hip_bfloat16_widen:
    parameters: [bits]
vcvt_conformance.testing:
  assert_bits_equal:
    parameters: [actual, expected, '*', inputs=None, fmt=None, arch=None]
  codes:
    parameters: [fmt, arch=None]
  f32_arrays:
    parameters: [fmt, arch=None, '*', shape=None, allow_nan=True, allow_infinity=True]
  f32_values:
    parameters: [fmt, arch=None, '*', allow_nan=True, allow_infinity=True]
  seeds:
    parameters: []
vcvt_conformance.transcode:
  Audit:
    bases: []
    attributes: [scales, tensors, to, unchanged, warnings]
    parameters: [to, tensors, scales, unchanged, warnings]
  TensorAudit:
    bases: []
    attributes: [exact, infinities, max_error, max_relative_error, method, name, nan, negative_zeros, rounded, saturated, scale, shape, source_format, target_format, values]
    parameters: [name, shape, source_format, target_format, method, scale, values, exact, rounded, saturated, nan, negative_zeros, infinities, max_error, max_relative_error]
  transcode:
    parameters: [source, output, to, '*', method='keep-bits', formats=None, scales=None, activation_scales=(), progress=None]
vcvt_reports: {}
vcvt_runner: {}
vcvt_vectors:
  VectorFileError:
    bases: [VcvtError, Exception, BaseException]
    attributes: []
    parameters: [path, line, cause]
  json_schema:
    parameters: []
  shipped_files:
    parameters: []
  validate:
    parameters: [path]
