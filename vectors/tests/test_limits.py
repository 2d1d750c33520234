"""Files past the limits are refused before anything large is built."""

import tracemalloc

import pytest

from vcvt_vectors import VectorFileError, validate
from vcvt_vectors.format import nodes


def doubling(first, levels, width=10):
    return f"a0: &a0 {first}\n" + "".join(
        f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]\n" for n in range(1, levels)
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 200_000, "nesting"),
        ("- " * 100_000 + "x", "nesting"),
        (doubling("x", 40, width=1), "nesting"),
        (doubling("x", 12), "aliases expanded"),
        (doubling("x" * 100_000, 4), "aliases expanded"),
        ("a: &a [*a]", "no finished anchor"),
    ],
    ids=["brackets", "dashes", "alias chain", "alias bomb", "long aliased text", "cycle"],
)
def test_refusals_take_little_memory(write, text, cause):
    path = write(text)
    tracemalloc.start()
    try:
        with pytest.raises(VectorFileError, match=cause):
            validate(path)
        assert tracemalloc.get_traced_memory()[1] < 40 << 20
    finally:
        tracemalloc.stop()


def test_too_many_plain_values(write, monkeypatch):
    monkeypatch.setattr(nodes, "MAX_VALUES", 1000)
    with pytest.raises(VectorFileError, match=r":500: .*1,000 values"):
        validate(write("- [0]\n" * 900))
    with pytest.raises(VectorFileError, match="1,000 commas, colons and lines"):
        validate(write("- 0\n" * 2000))


def test_a_huge_file_is_not_read(write):
    path = write("")
    with path.open("wb") as file:
        file.truncate(1 << 33)
    with pytest.raises(VectorFileError, match="size limit of 32 MiB"):
        validate(path)


SEEDED = "\\n".join(f"v_cvt_sr_fp8_f32 v0, v1, v{seed}" for seed in range(2, 6))
MOVES = "v_mov_b32 v0, v1\\n" * 1000


@pytest.mark.parametrize(
    "group",
    [
        f'asm: "{MOVES}", cases: [{{in: {{v1: {[0] * 4001}}}, out: {{v0: 0}}}}]',
        f'asm: "{SEEDED}", match: some-seed, cases: [{{in: {{v1: {[0] * 1601}}}, out: {{v0: 0}}}}]',
        f'asm: "{MOVES}", sweep: {{register: v1, bits: 32}}, runs: [[0, 0]]',
        "asm: 'v_cvt_pk_fp8_f32 v0, v1, v2', runs: [[0, 0]], "
        "sweep: {register: v1, bits: 1, outer: {register: v2, bits: 31}}",
    ],
    ids=["lanes", "seeds", "sweep", "outer field"],
)
def test_a_short_file_that_asks_for_too_much_work(write, group):
    head = "schema: vcvt-vectors/1\narch: gfx942\norigin: {kind: model}\ngroups:\n"
    with pytest.raises(VectorFileError, match=r":5: .*limit of 4,000,000 steps"):
        validate(write(f"{head}- {{{group}}}\n"))


def test_too_many_lines_of_assembly_in_all(write):
    head = "schema: vcvt-vectors/1\narch: gfx942\norigin: {kind: model}\ngroups:\n"
    with pytest.raises(VectorFileError, match="limit of 250,000 lines of assembly"):
        validate(write(f'{head}- &long {{asm: "{MOVES}"}}\n' + "- *long\n" * 250))


def test_an_endless_file():
    with pytest.raises(VectorFileError, match="size limit of 32 MiB"):
        validate("/dev/zero")
