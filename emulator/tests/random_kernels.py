"""Seeded random C programs with no undefined behaviour, to compile both for a GPU and for this machine.

Each work-item reads a few words, works on them, and stores every variable. A NaN is stored as one code, since C
leaves its bits open. Both compilers are told not to fuse a multiply and an add, which C leaves open too.
"""

import random

INPUTS = 8  # 64-bit words for each work-item
INTEGERS = {f"{letter}{width}": width for width in (8, 16, 32, 64) for letter in "ui"}
FLOATS = {"f16": 16, "f32": 32, "f64": 64}
OPTIONS = [
    "-ffp-contract=off",
    "-fwrapv",
    "-fno-math-errno",  # else the host calls sqrtf16, which its C library may lack
    "-fno-strict-aliasing",
    "-Xclang",
    "-ffloat16-excess-precision=none",
]

PRELUDE = """
typedef unsigned char u8; typedef unsigned short u16; typedef unsigned u32; typedef unsigned long u64;
typedef signed char i8; typedef short i16; typedef int i32; typedef long i64;
typedef _Float16 f16; typedef float f32; typedef double f64;
#define PAIR(t) typedef t t##x2 __attribute__((ext_vector_type(2)));
PAIR(u16) PAIR(i16) PAIR(f16) PAIR(f32)
#define AS __builtin_bit_cast
#ifdef __HIP__
#define FUNCTION static __attribute__((device))
#define TABLE static const __attribute__((device))
#else
#define FUNCTION static
#define TABLE static const
#endif
#define FLOAT(f, u) FUNCTION u bits(f x) { return x != x ? (u)-1 : AS(u, x); } \\
                    FUNCTION f value(u x) { f y = AS(f, x); return y != y ? (f)__builtin_nanf("") : y; }
FLOAT(f16, u16) FLOAT(f32, u32) FLOAT(f64, u64)
"""
ENTRY = """
#ifdef __HIP__
extern "C" __attribute__((global)) void kernel(const u64 *in, u64 *out) {
  u32 i = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() + __builtin_amdgcn_workitem_id_x();
  item(in + i * INPUTS, out + i * OUTPUTS, in[0]);
}
#else
extern "C" void kernel(const u64 *in, u64 *out, u32 count) {
  for (u32 i = 0; i < count; i++) item(in + i * INPUTS, out + i * OUTPUTS, in[0]);
}
#endif
"""
_SUFFIXES = {"f16": "f16", "f32": "f", "f64": ""}


class Program:
    def __init__(self, seed, statements=24):
        self.random, self.functions, self.variables = random.Random(seed), [], []
        self.is_uniform = False  # while it makes a statement that the compiler can put on the scalar ALU
        lines = []
        for index, kind in enumerate([*INTEGERS, *FLOATS, "f32", "u32"]):
            lines.append(
                self.declare(kind, self.from_bits(kind, f"in[{index % INPUTS}] >> {index // INPUTS * 32}"))
            )
        lines += [self.statement() for _ in range(statements)]
        stores = [
            f"out[{index}] = {f'bits({name})' if kind in FLOATS else name};"
            for index, (name, kind) in enumerate(self.variables)
        ]
        self.outputs = len(stores)
        table = ", ".join(hex(self.random.getrandbits(32)) for _ in range(16))
        head = [
            PRELUDE,
            f"enum {{ INPUTS = {INPUTS}, OUTPUTS = {self.outputs} }};",
            f"TABLE u32 table[16] = {{{table}}};",
        ]
        body = [
            "FUNCTION inline __attribute__((always_inline)) void item(const u64 *in, u64 *out, u64 uniform) {",
            *lines,
            *stores,
            "}",
        ]
        self.source = "\n".join([*head, *self.functions, *body, ENTRY])

    def declare(self, kind, value):
        self.variables.append((name := f"x{len(self.variables)}", kind))
        return f"{kind} {name} = {value};"

    def from_bits(self, kind, bits):
        return f"value((u{FLOATS[kind]})({bits}))" if kind in FLOATS else f"({kind})({bits})"

    def statement(self):
        choose, kind = (
            self.random.choice,
            self.random.choice([*INTEGERS, *FLOATS, "u32", "i32", "f32", "f32"]),
        )
        form, name = (
            choose(["plain"] * 5 + ["uniform"] * 2 + ["branch", "loop", "array", "call", "pair"]),
            f"x{len(self.variables)}",
        )
        self.is_uniform = form == "uniform"
        value, other, third = (self.expression(kind, depth) for depth in (3, 2, 2))
        condition, index, second_index = (
            self.condition(2),
            self.expression("u32", 1),
            self.expression("u32", 1),
        )
        if form == "pair":
            kind = choose(["u16", "i16", "f16", "f32"])
            a, b = (f"({kind}x2){{{self.expression(kind, 1)}, {self.expression(kind, 1)}}}" for _ in range(2))
            forms = [f"{a} + {b}", f"{a} * {b}", f"{a}.yx - {b}"]
            forms += [f"__builtin_elementwise_fma({a}, -{b}, {a}.yx)"] if kind == "f32" else []
            forms += (
                []
                if kind in FLOATS
                else [
                    f"__builtin_elementwise_{each}({a}, {b})" for each in ("min", "max", "add_sat", "sub_sat")
                ]
                + [f"{a} >> ({b} & 15)", f"{a} << ({b} & 15)"]
            )
            return f"{kind}x2 p{name} = {choose(forms)}; {self.declare(kind, f'p{name}.x')} {self.declare(kind, f'p{name}.y')}"
        if form == "array":
            size = choose([4, 16, 64])
            return (
                f"{kind} a{name}[{size}]; for (int k = 0; k < {size}; k++) a{name}[k] = {other} + ({kind})k; "
                f"a{name}[{index} % {size}] = {value}; {self.declare(kind, f'a{name}[{second_index} % {size}]')}"
            )
        if form == "call":
            self.functions.append(
                f"FUNCTION __attribute__((noinline)) {kind} f{name}({kind} a, {kind} *b, u32 n) {{ return n & 1 ? a * *b : *b = *b - a; }}"
            )
            return f"{self.declare(kind, value)} {name} += f{name}({other}, &{name}, {index});"
        declaration = self.declare(kind, value)
        if form == "branch":
            return f"{declaration} if ({condition}) {name} = {other}; else if ({self.condition(1)}) {name} *= {third};"
        if form == "loop":
            return f"{declaration} for (u32 k = {index} % 7; k; k--) {{ {name} = {name} * {other} + {third}; if ({self.condition(1)}) break; }}"
        return declaration

    def condition(self, depth):
        kind = self.random.choice([*INTEGERS, *FLOATS])
        a, b = self.expression(kind, depth - 1), self.expression(kind, depth - 1)
        forms = [f"({a} {each} {b})" for each in ("<", "<=", ">", ">=", "==", "!=")] + [
            f"!({a} < {b})",
            f"!({a} >= {b})",
        ]
        if kind in FLOATS:
            forms += [f"__builtin_{each}({a})" for each in ("isnan", "isinf", "isnormal", "isfinite")] + [
                f"__builtin_islessgreater({a}, {b})"
            ]
        if depth > 1 and self.random.random() < 0.3:
            return f"({self.condition(1)} {self.random.choice(['&&', '||', '!='])} {self.condition(1)})"
        return f"(bool){self.random.choice(forms)}"

    def leaf(self, kind):
        if self.random.random() < 0.2:
            if kind in FLOATS:  # no +0, since clang 22 can turn 0 - x into -x
                return f"({kind}){self.random.choice([-0.0, 0.5, -1.0, 2.0, 4.0, 3.25, -448.0, 1e-3, 0.15915494309189532])}"
            return f"({kind}){self.random.choice([0, 1, -1, 8, 24, 255, 65535, -200, self.random.getrandbits(31), self.random.getrandbits(63)])}"
        if self.is_uniform:
            return self.from_bits(kind, f"uniform * {self.random.getrandbits(62) | 1}")
        return self.random.choice([name for name, each in self.variables if each == kind][-5:])

    def expression(self, kind, depth):
        if depth <= 0:
            return self.leaf(kind)
        a, b, c = (self.expression(kind, depth - 1 - self.random.randrange(2)) for _ in range(3))
        roll = self.random.random()
        if roll < 0.1:
            return f"({self.condition(depth)} ? {a} : {b})"
        if roll < 0.3:
            source = self.random.choice([*INTEGERS, *FLOATS])
            return self.converted(kind, source, self.expression(source, depth - 1))
        return f"({kind})({self.random.choice((self.float_forms if kind in FLOATS else self.integer_forms)(kind, a, b, c))})"

    def converted(self, kind, source, value):
        if source in FLOATS and kind in INTEGERS:
            if self.random.random() < 0.4:
                return f"({kind})bits({value})"
            low, high = (
                (0, 2.0 ** INTEGERS[kind])
                if kind[0] == "u"
                else (-(2.0 ** (INTEGERS[kind] - 1)), 2.0 ** (INTEGERS[kind] - 1))
            )
            return f"({{ {source} t = {value}; t >= {low} && t < {high} ? ({kind})t : ({kind})7; }})"
        if source in INTEGERS and kind in FLOATS and self.random.random() < 0.3:
            # Given a sign extension alone, clang 22 can fold it into a float's SDWA, which has none.
            return self.from_bits(kind, f"(u64){value} + 1")
        return f"({kind})({value})"

    def integer_forms(self, kind, a, b, c):
        width, unsigned, amount = (
            INTEGERS[kind],
            f"u{INTEGERS[kind]}",
            self.random.randrange(1, INTEGERS[kind]),
        )
        forms = [f"{a} {each} {b}" for each in "+-*&|^"] * 2
        forms += [
            f"{a} * {b} + {c}",
            f"({a} & {b}) | (~{a} & {c})",
            f"({a} ^ {b}) + {c}",
            f"{a} | {b} | {c}",
            f"~{a} & {b}",
            f"-{a}",
        ]
        forms += [
            f"{a} >> ({b} & {width - 1})",
            f"({unsigned}){a} << ({b} & {width - 1})",
            f"{a} >> {amount} & 255",
            f"(({unsigned}){a} << {amount}) + {b}",
        ]
        forms += [f"{a} {each} ({kind})(({b} & ~2) | 1)" for each in "/%"] + [
            f"{a} / {amount + 1}",
            f"table[{a} & 15]",
        ]
        forms += [
            f"__builtin_elementwise_{each}(({kind}){a}, ({kind}){b})"
            for each in ("min", "max", "add_sat", "sub_sat")
        ]
        forms += [f"__builtin_elementwise_min(__builtin_elementwise_max(({kind}){a}, ({kind})3), ({kind})99)"]
        forms += [
            f"__builtin_rotateleft{width}({a}, {b})",
            f"__builtin_bitreverse{width}({a})",
            f"__builtin_popcountg(({unsigned}){a})",
        ]
        forms += [f"__builtin_{each}g(({unsigned}){a}, 77)" for each in ("clz", "ctz")] + [
            f"__builtin_bswap{max(width, 16)}({a})"
        ]
        wide = "__int128" if kind[0] == "i" else "unsigned __int128"
        return [
            *forms,
            f"({wide}){a} * {b} >> {width}",
            # On 64 bits clang 22 drops a mask of 24, and takes a product's own carry for a sum's.
            f"({a} & {0x1FFFFFF if width == 64 else 0xFFFFFF:#x}) * ({b} & 0xffff) + {c}",
            f"({{ {kind} t; __builtin_add_overflow(({kind})({a} ^ 1L << 40), ({kind})({b} ^ 1L << 40), &t) + t; }})",
        ]

    def float_forms(self, kind, a, b, c):
        suffix = _SUFFIXES[kind]
        forms = [f"{a} {each} {b}" for each in "+-*/"] * 3 + [f"-{a}", f"__builtin_fabs{suffix}({a}) * {b}"]
        forms += [
            f"__builtin_{each}{suffix}({a})" for each in ("floor", "ceil", "trunc", "rint", "round", "sqrt")
        ]
        # C leaves the sign of a NaN open, and which zero is the lesser.
        forms += [f"__builtin_{each}{suffix}({a}, {b}) + ({kind})0" for each in ("fmin", "fmax")]
        forms += [
            f"__builtin_fmax{suffix}(__builtin_fmin{suffix}({a}, 1), 0) + ({kind})0",
            f"__builtin_copysign{suffix}({a}, value(bits({b})))",
        ]
        if kind == "f16":  # the host has no fused f16 multiply, but f64 holds the sum
            return [*forms, f"__builtin_fma({a}, {b}, {c})"]
        return [
            *forms,
            f"__builtin_fma{suffix}({a}, {b}, {c})",
            f"__builtin_ldexp{suffix}({a}, {self.expression('i16', 0)} >> 6)",
            f"({{ int e; __builtin_frexp{suffix}({a}, &e); }})",
        ]
