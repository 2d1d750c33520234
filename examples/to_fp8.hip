// The kernel of docs/tutorial.md. Its limit is wrong for an MI300X, on purpose.
// It includes no header, so clang compiles it without ROCm.

#define FP8_MAX 448.0f

extern "C" __attribute__((global)) void to_fp8(const float *x, unsigned char *y, unsigned n) {
  unsigned i = __builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x();
  if (i < n) {
    float clamped = __builtin_amdgcn_fmed3f(x[i], -FP8_MAX, FP8_MAX);
    y[i] = __builtin_amdgcn_cvt_pk_fp8_f32(clamped, clamped, 0, false);
  }
}
