"""`vcvt diff` on a C function, against a bare C loop that calls it on every input."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import best_seconds, print_table

_CASTS = {
    "A shift": "uint8_t cast(float x) { uint32_t b; memcpy(&b, &x, 4); return b >> 24; }",
    "A whole cast to E5M2": """
        uint8_t cast(float x) {
          uint32_t b; memcpy(&b, &x, 4);
          uint32_t sign = b >> 24 & 0x80, size = b & 0x7fffffff;
          if (size > 0x7f800000) return 0xfe;
          if (size >= 0x47700000) return sign | 0x7c;
          if (size < 0x38800000) return sign | (uint8_t)(__builtin_fabs(x) * 65536 + 0.5);
          return sign | (size - 0x38000000 + 0xfffff + (size >> 21 & 1)) >> 21;
        }""",
}
_HEADERS = "#include <stdint.h>\n#include <string.h>\n"
_LOOP = """
uint8_t cast(float);
int main(void) {
  uint32_t b = 0, sum = 0;
  do { float x; memcpy(&x, &b, 4); sum += cast(x); } while (++b);
  return sum == 1;
}"""


def print_c_casts() -> None:
    rows = []
    for name, source in _CASTS.items():
        with tempfile.TemporaryDirectory() as folder:
            library, loop = Path(folder, "cast.so"), Path(folder, "loop")
            for text, options in (
                (source, ["-shared", "-fPIC", "-o", library]),
                (_LOOP, ["-o", loop, library]),
            ):
                command = ["cc", "-O2", "-x", "c", "-", "-x", "none", *map(str, options)]
                subprocess.run(command, input=_HEADERS + text, text=True, check=True)
            diff = [
                sys.executable,
                "-m",
                "vcvt_cli",
                "diff",
                "gfx950:v_cvt_pk_bf8_f32",
                f"lib:{library}:cast",
            ]
            took = best_seconds(
                {
                    "loop": partial(subprocess.run, [loop], check=True),
                    "one": partial(_run_diff, [*diff, "--threads", "1"]),
                    "two": partial(_run_diff, [*diff, "--threads", "2"]),
                }
            )
        rows.append(
            [name, f"{took['loop']:.1f} s", *(f"{took['loop'] / took[each]:.2f}" for each in ("one", "two"))]
        )
    header = ["C function", "The bare loop", "x that, on one core", "On two"]
    print_table("The whole `vcvt diff` command, over all of f32. Goal: 0.5.", header, rows)


def _run_diff(command: list[str]) -> None:
    if (
        "of all 4,294,967,296"
        not in subprocess.run(command, capture_output=True, text=True, check=False).stdout
    ):
        sys.exit("the diff did not finish, so its time means nothing")
