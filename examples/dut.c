/* A program for `vcvt check --dut`: the PK and SR narrowing instructions, decoded from the machine code.
 *
 *   cc -O2 -o dut examples/dut.c && vcvt check --arch mi300x --dut ./dut
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define FP16_OVFL (1u << 23)

struct machine {
  int fnuz, gfx12, keeps_infinity;
  uint32_t mode, v[256];
};

/* The code of an f32. With a seed it rounds stochastically, and with NULL to nearest even. */
static uint32_t narrow(const struct machine *m, int bf8, uint32_t f32, const uint32_t *seed) {
  uint32_t sign = f32 >> 24 & 0x80, size = f32 & 0x7fffffff, largest = m->fnuz ? 0x7f : bf8 ? 0x7b : 0x7e;
  if (size > 0x7f800000) return m->fnuz ? 0x80 : bf8 ? 0xfe : 0xff;

  /* Make a fixed-point number whose whole part is the code, with `point` bits below it. */
  int point = bf8 ? 21 : 20, exponent = (int)(size >> 23) - 127 + (bf8 ? 15 : 7) + m->fnuz;
  uint32_t fixed = size & 0x7fffff, lost = 0;
  if (exponent > 0)
    fixed |= (uint32_t)exponent << 23;
  else
    for (fixed |= 0x800000; exponent < 1; exponent++) lost |= fixed & 1, fixed >>= 1;

  uint32_t odd = fixed >> point & 1, almost_half = (1u << (point - 1)) - 1;
  uint32_t code = (fixed + (seed ? *seed >> (32 - point) : almost_half + (odd | lost))) >> point;
  if (code > largest) {
    int saturates = m->mode & FP16_OVFL && !(m->keeps_infinity && size == 0x7f800000);
    code = saturates ? largest : largest + 1;
  }
  return m->fnuz && code == 0 ? 0 : sign | code;
}

/* Runs a VOP3 instruction on VGPRs. Gives the number of its destination, or -1 for anything else. */
static int execute(struct machine *m, uint32_t first, uint32_t second) {
  uint32_t form = (first >> 16) - (m->gfx12 ? 0xd769 : 0xd2a2); /* pk fp8, pk bf8, sr fp8, sr bf8 */
  uint32_t op_sel = first >> 11 & 15, source[2], *result = &m->v[first & 0xff];
  if (form > 3 || first >> 15 & 1 || second >> 27 & 3) return -1; /* or it has clamp or omod */
  for (int i = 0; i < 2; i++) {
    uint32_t operand = second >> 9 * i & 0x1ff;
    if (operand < 256) return -1;
    source[i] = m->v[operand - 256];
    if (first >> (8 + i) & 1) source[i] &= 0x7fffffff;
    if (second >> (29 + i) & 1) source[i] ^= 0x80000000;
  }
  int bf8 = form & 1, stochastic = form >> 1, shift = 8 * (op_sel >> 2 & (stochastic ? 3 : 2));
  uint32_t codes = narrow(m, bf8, source[0], stochastic ? &source[1] : NULL);
  if (!stochastic) codes |= narrow(m, bf8, source[1], NULL) << 8;
  *result = (*result & ~((stochastic ? 0xffu : 0xffffu) << shift)) | codes << shift;
  return first & 0xff;
}

/* The little-endian word whose bytes these 8 hex digits give. */
static uint32_t word_at(const char *hex) {
  uint32_t x = 0;
  sscanf(hex, "%8" SCNx32, &x);
  return x >> 24 | (x >> 8 & 0xff00) | (x & 0xff00) << 8 | x << 24;
}

int main(void) {
  static char line[1 << 20];
  while (fgets(line, sizeof line, stdin)) {
    struct machine m = {0};
    char arch[16], code[18];
    unsigned long number;
    unsigned lanes, index;
    uint32_t bits;
    uint64_t exec;
    int at = 0, length, written = -1;
    if (sscanf(line, "vcvt/1 %lu %15s %17s", &number, arch, code) != 3) {
      fprintf(stderr, "not a vcvt/1 request: %s", line);
      return 1;
    }
    sscanf(line, "%*s %*s %*s %*s %" SCNx32 " %*u %u %" SCNx64 " ;%n", &m.mode, &lanes, &exec, &at);
    if (strlen(code) == 16 && lanes == 1 && exec == 1) {
      m.fnuz = !strcmp(arch, "gfx942");
      m.gfx12 = !strncmp(arch, "gfx12", 5);
      m.keeps_infinity = !strncmp(arch, "gfx120", 6);
      for (char name[16]; sscanf(line + at, " %15[^=;]=%" SCNx32 "%n", name, &bits, &length) == 2; at += length)
        if (sscanf(name, "v%u", &index) == 1 && index < 256) m.v[index] = bits;
      written = execute(&m, word_at(code), word_at(code + 8));
    }
    if (written < 0)
      printf("%lu unsupported\n", number);
    else
      printf("%lu v%d=%08" PRIx32 "\n", number, written, m.v[written]);
    fflush(stdout);
  }
  return 0;
}
