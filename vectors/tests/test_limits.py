"""Files past the limits are refused before anything large is built."""

import tracemalloc

import pytest

from vcvt_vectors import VectorFileError, _limits, validate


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
    monkeypatch.setattr(_limits, "MAX_VALUES", 1000)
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
