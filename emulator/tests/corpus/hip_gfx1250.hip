#include "common.h"
// The builtins that only gfx1250 has, and what makes its compiler use the rest of that machine.
#define VECTOR(type, name, count) typedef type name __attribute__((ext_vector_type(count)))
VECTOR(u32, u2, 2); VECTOR(u32, u3, 3); VECTOR(float, f8, 8); VECTOR(float, f16, 16);
VECTOR(_Float16, h2, 2); VECTOR(_Float16, h8, 8);
#define CVT(name) __builtin_amdgcn_cvt_##name

// Each row of `y` has 10 words.
KERNEL narrow(const f16 *x, const float *scale, const u32 *seed, u32 *y) {
  u32 i = GID; f16 v = x[i]; y += 10 * i;
  u2 a = CVT(scalef32_pk8_fp8_f32)(v.lo, scale[i]);
  u3 b = CVT(scalef32_pk16_fp6_f32)(v, scale[i]), c = CVT(scalef32_sr_pk16_bf6_f32)(v, seed[i], scale[i]);
  y[0] = a.x; y[1] = a.y; y[2] = b.x; y[3] = b.y; y[4] = b.z; y[5] = c.x; y[6] = c.y; y[7] = c.z;
  y[8] = CVT(scalef32_pk8_fp4_bf16)(__builtin_convertvector(v.hi, b8), scale[i]);
  y[9] = CVT(scalef32_sr_pk8_fp4_f16)(__builtin_convertvector(v.hi, h8), seed[i], scale[i]);
}

// Only the first `n` lanes of each wave convert, but all have loaded a scale.
KERNEL widen(const u2 *x, const u32 *scale, f8 *y, u32 n) {
  u32 i = GID, s = scale[i];
  asm volatile("" : "+v"(s));
  if (i % 32 >= n) return;
  y[3 * i] = CVT(scale_pk8_f32_fp8)(x[i], s, 3);
  y[3 * i + 1] = CVT(scale_pk8_f32_fp4)(x[i].x, s, 0);
  y[3 * i + 2] = __builtin_convertvector(CVT(scale_pk8_bf16_fp8)(x[i], s, 8), f8);
}

KERNEL ue5m3(const float *x, u8 *y, float *back) {
  u32 i = GID, codes = CVT(pk_fp8_f32_e5m3)(0, x[i], 0, true);
  y[i] = codes >> 24; back[i] = CVT(f32_fp8_e5m3)(codes, 3);
}

KERNEL halves(const h2 *x, u16 *y, h2 *back, u8 *stochastic) {
  u32 i = GID; short codes = CVT(pk_fp8_f16)(x[i]);
  y[i] = codes; back[i] = h2{(_Float16)CVT(pk_f16_fp8)(codes)[0], (_Float16)CVT(f16_fp8)(codes, 1)};
  stochastic[i] = CVT(sr_bf8_f16)(x[i].y, -1, 0, 2) >> 16;
}

// All 300 values of a work-item are live at once, and MODE changes among them.
extern "C" __attribute__((global, amdgpu_flat_work_group_size(1, 32)))
void crowded(const volatile f4 *x, u8 *y, unsigned long *sum) {
  float v[300]; unsigned long total = 0;
#pragma unroll
  for (int k = 0; k < 300; k += 4) { f4 four = x[k * 8 + TID]; v[k] = four.x; v[k + 1] = four.y; v[k + 2] = four.z; v[k + 3] = four.w; }
  __builtin_amdgcn_s_setreg(1 | 23 << 6, 1);
#pragma unroll
  for (int k = 0; k < 300; k += 15) {
    float a = __builtin_fmaf(v[k], 0.75f, v[299 - k]), b = v[k + 1] < v[k + 2] ? v[k + 3] : v[(k + 150) % 300];
    y[k / 15 * 32 + TID] = to_fp8(a - b);
  }
  asm volatile("" ::: "memory");
#pragma unroll
  for (int k = 0; k < 300; k++) total += bits(v[k]);
  sum[TID] = total;
}

// Through one flat pointer it reaches scratch, LDS and a variable.
__attribute__((device)) long steps[2] = {0x123456789abc, -200};
__attribute__((device, noinline)) void bump(long *place, int by) { __atomic_fetch_max(place, *place + by, __ATOMIC_RELAXED); }
KERNEL spaces(long *y, const long *table, u32 place) {
  long own[4] = {}; __attribute__((shared)) long common[256];
  common[TID] = 0x80000000L;
  bump(own + TID % 4, TID); bump(common + TID, 2); bump(y + TID, 3);
  y[TID] += own[TID % 3] + common[TID] + steps[TID % 2] + table[TID] + table[place] + 0x5555555555L;
}

KERNEL bfloats(const b2 *a, const b2 *b, const b2 *c, b2 *y) {
  u32 i = GID;
  y[4 * i] = a[i] + b[i]; y[4 * i + 1] = a[i] * b[i]; y[4 * i + 2] = __builtin_elementwise_fma(a[i], b[i], c[i]);
  y[4 * i + 3] = __builtin_elementwise_max(a[i], b[i]);
}
