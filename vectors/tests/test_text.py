"""Bytes become the text that was saved."""

import pytest

from vcvt import VcvtError
from vcvt.files import decode

ID = "gfx942/model/v_cvt_sr_fp8_f32\n"
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "s_nop 0",
        "# Größe",
        f"# Größe\n{ID}",
        f"{ID}# ±448, “saturated” – 5 €\n",  # noqa: RUF001
        f"# coding: cp1252, café\n{ID}",
        f"{'#' * 70}\n# *** ! ***\n{ID}",
        f"{ID * 5000}# é",
    ],
    ids=["short", "short word", "word", "signs", "declaration", "banner", "late"],
)
def test_every_encoding_gives_the_same_text(text, encoding):
    for whole in (text, f"{text}\n"):  # only an even number of bytes can pass for UTF-16
        assert decode(whole.encode(encoding)) == whole


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", ["# °\ngfx942\n", "#€\r\n*\r\n", "*\n#±448\n"])
def test_a_short_file_with_one_odd_character(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_other_scripts(encoding):
    text = f"# 溢出时饱和, проверка 🙂\n{ID * 3}"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "\n", "*", "*\n", "*\r\n", "gfx942"])
def test_the_shortest_files(text):
    assert decode(text.encode()) == decode(text.encode("utf-16")) == text


@pytest.mark.parametrize(
    "data", [ID.encode("utf-16")[:-1], b"\x7fELF\x81\x8d\xd8\xd8\x90"], ids=["cut", "binary"]
)
def test_what_is_no_text_is_refused(data):
    with pytest.raises(VcvtError, match="binary, or cut short"):
        decode(data)


@pytest.mark.parametrize("text", ["*/v_cvt_pk_*", "*/v_cvt_sr_*\r\n", "*/*/*/*/"])
def test_short_patterns_are_not_taken_for_utf_16(text):
    assert decode(text.encode()) == text
