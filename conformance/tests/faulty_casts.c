/* Casts with planted faults, for the tests of `vcvt diff`. They share nothing with vcvt. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  FNUZ = 1, TRUNCATE = 2, TIES_AWAY = 4, EARLY_TEST = 8, SATURATE = 16, FLUSH = 32, ODD_ZERO = 64, SIGNED_NAN = 128,
  TOP_SEED = 256, LOW_SEED = 512, NO_CARRY = 1024, TOP_BINADE = 2048, E5M2 = 4096, CLAMP_INF = 8192, TWICE = 16384,
};

static uint32_t bits_of(float x) {
  uint32_t bits;
  memcpy(&bits, &x, 4);
  return bits;
}

static inline uint8_t cast(float x, uint32_t seed, int faults) {
  int m = faults & E5M2 ? 2 : 3, bias = (faults & E5M2 ? 15 : 7) + !!(faults & FNUZ), cut = 23 - m;
  uint32_t bits = bits_of(x), sign = bits >> 24 & 0x80, size = bits & 0x7fffffff;
  uint32_t largest = faults & FNUZ ? 0x7f : faults & E5M2 ? 0x7b : 0x7e;
  if (size > 0x7f800000) return faults & FNUZ ? 0x80 : faults & SIGNED_NAN ? sign | 0x7f : faults & E5M2 ? 0xfe : 0xff;
  if (size == 0x7f800000) return sign | (largest + !(faults & CLAMP_INF));
  if (faults & TWICE) size = (size + 0x7fff + (size >> 16 & 1)) & 0xffff0000;

  int exponent = (int)(size >> 23) - 127 + bias, lost = exponent < 1 ? 1 - exponent : 0;
  uint64_t wide = lost > 31 || !size ? 0 : (uint64_t)((size & 0x7fffff) | 0x800000) << 32 >> lost;
  uint64_t half = 1ull << (cut + 31), rest = wide & (2 * half - 1);
  uint32_t below = (wide >> (cut + 32)) + (lost ? 0 : (exponent - 1) << m), up = rest + (below & 1) > half;
  if (faults & TIES_AWAY) up = rest >= half;
  if (faults & TRUNCATE) up = 0;
  if (faults & TOP_SEED) up = ((rest >> 32) + (seed >> (32 - cut))) >> cut;
  if (faults & LOW_SEED) up = ((rest >> 32) + (seed & ((1u << cut) - 1))) >> cut;

  uint32_t mantissa = (1u << m) - 1, code = below + up;
  if (faults & NO_CARRY) code = (below & ~mantissa) | (code & mantissa);
  if (faults & FLUSH && lost) code = 0;
  if (code > largest || (faults & EARLY_TEST && below == largest && rest) || (faults & TOP_BINADE && code >= 0x78))
    return sign | (largest + !(faults & SATURATE));
  return code == 0 && !(faults & FNUZ) == !!(faults & ODD_ZERO) ? 0 : sign | code;
}

#define CAST(name, faults) uint8_t name(float x, uint32_t seed) { return cast(x, seed, faults); }
CAST(ocp, 0)
CAST(fnuz, FNUZ)
CAST(e5m2, E5M2)
CAST(truncates, TRUNCATE)
CAST(ties_away, TIES_AWAY)
CAST(tests_early, EARLY_TEST)
CAST(saturates, SATURATE)
CAST(flushes, FLUSH)
CAST(unsigned_zero, ODD_ZERO)
CAST(fnuz_signed_zero, FNUZ | ODD_ZERO)
CAST(signed_nan, SIGNED_NAN)
CAST(clamps_inf, CLAMP_INF)
CAST(top_seed, TOP_SEED)
CAST(low_seed, LOW_SEED)
CAST(no_carry, NO_CARRY)
CAST(seeded_no_carry, TOP_SEED | NO_CARRY)
CAST(twice, TWICE)
CAST(by_hand, TOP_BINADE | SATURATE | TIES_AWAY)
CAST(fnuz_truncates, FNUZ | TRUNCATE)
CAST(e5m2_many, E5M2 | TIES_AWAY | FLUSH | SATURATE | SIGNED_NAN)

uint8_t clamps_at_224(float x) { return cast(x > 224 ? 224 : x < -224 ? -224 : x, 0, FNUZ); }
uint8_t fnuz_saturates(float x) { return cast(x, 0, FNUZ | SATURATE); }
uint8_t divides(float x) { return cast(x / 8, 0, 0); }
uint8_t gives_values(float x) { return x > 0 && x < 256 ? x : 0; }

uint8_t one_wrong(float x) { return cast(x, 0, bits_of(x) == 0x3f8fffff ? TRUNCATE : 0); }
uint8_t one_binade(float x) { return cast(x, 0, x >= 2 && x < 4 ? TRUNCATE : 0); }
uint8_t stub(float x) { return 0; }
uint8_t noise(float x) { return bits_of(x) * 0x9e3779b9u >> 24; }
uint8_t prints(float x) { return puts("chatter"), fflush(stdout), cast(x, 0, 0); }

uint8_t crashes(float x) {
  if (bits_of(x) == 0x3f812345) abort();
  return cast(x, 0, 0);
}

uint8_t hangs(float x) {
  for (volatile float seen = x; bits_of(seen) == 0x3f812345;) {}
  return cast(x, 0, 0);
}

/* FNUZ E4M3, but 0x80 is read as -0. */
float widens(uint8_t code) {
  float size = code & 0x78 ? ldexpf(8 + (code & 7), (code >> 3 & 15) - 11) : ldexpf(code & 7, -10);
  return code & 0x80 ? -size : size;
}

/* E5M2 is the top byte of an f16. */
uint8_t top_byte(uint16_t half) { return half >> 8; }
uint16_t top_half(float x) { return bits_of(x) >> 16; }
