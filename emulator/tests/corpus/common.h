// Enough of HIP for -nogpuinc -nogpulib.
#define KERNEL extern "C" __attribute__((global)) __attribute__((amdgpu_flat_work_group_size(1, 256))) void
#define DEV static inline __attribute__((device, always_inline))
#define TID __builtin_amdgcn_workitem_id_x()
#define BID __builtin_amdgcn_workgroup_id_x()
#define DIM __builtin_amdgcn_workgroup_size_x()
#define GID (BID * DIM + TID)
typedef unsigned char u8; typedef unsigned short u16; typedef unsigned u32;
typedef float f2 __attribute__((ext_vector_type(2))); typedef float f4 __attribute__((ext_vector_type(4)));
typedef __bf16 b2 __attribute__((ext_vector_type(2))); typedef __bf16 b8 __attribute__((ext_vector_type(8)));
#ifdef __gfx942__
#define MAX 240.0f
#else
#define MAX 448.0f
#endif
#ifdef __GFX12__
#define WAVE 32
#else
#define WAVE 64
#endif
DEV u32 bits(float x) { return __builtin_bit_cast(u32, x); }
DEV float value(u32 x) { return __builtin_bit_cast(float, x); }
DEV void sync() { __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"); __builtin_amdgcn_s_barrier(); __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"); }
DEV float shfl_xor(float x, int m) { return value(__builtin_amdgcn_ds_bpermute(((TID % WAVE) ^ m) << 2, bits(x))); }
DEV float clamp(float x) { return __builtin_fmaxf(-MAX, __builtin_fminf(x, MAX)); }
DEV u8 to_fp8(float x) { return __builtin_amdgcn_cvt_pk_fp8_f32(x, x, 0, false); }
