"""The comparisons with a release allow what is added, and notice what is taken away."""

import pytest

from .released import flags, python_names, shapes


def cast(x, fmt, *, clip=True): ...


@pytest.mark.parametrize(
    ("present", "is_compatible"),
    [
        (lambda x, fmt="fp8", arch=None, *, out=None, clip=True: None, True),
        (lambda x, fmt, clip=True: None, True),
        (lambda x, fmt: None, False),
        (lambda x, fmt, *, clip=False: None, False),
        (lambda x, fmt, *, clip: None, False),
        (lambda fmt, x, *, clip=True: None, False),
        (lambda x, *, fmt, clip=True: None, False),
        (lambda x, /, fmt, *, clip=True: None, False),
        (lambda x, fmt, arch, *, clip=True: None, False),
    ],
)
def test_signatures(present, is_compatible):
    old, new = ({"cast": python_names.describe(function)} for function in (cast, present))
    assert (not list(python_names.breaks(old, new))) == is_compatible


OPTIONS = {"--output": "required value", "-o": "short for --output", "--quick": "optional switch"}


@pytest.mark.parametrize(
    ("arguments", "options", "is_compatible"),
    [
        (["optional list"], OPTIONS | {"--output": "optional value", "--new": "optional value"}, True),
        ([], OPTIONS, False),
        (["required", "required"], OPTIONS, False),
        (["required"], OPTIONS | {"--quick": "optional value"}, False),
        (["required"], OPTIONS | {"-o": "short for --only"}, False),
        (["required"], OPTIONS | {"--new": "required value"}, False),
    ],
)
def test_flags(arguments, options, is_compatible):
    old = {"vcvt": {"arguments": ["required"], "options": OPTIONS}}
    assert (
        not list(flags.breaks(old, {"vcvt": {"arguments": arguments, "options": options}}))
    ) == is_compatible


@pytest.mark.parametrize(
    ("present", "is_compatible"),
    [
        ({"ranges": [{"error": 1, "lane": 3, "new": ""}], "more": []}, True),
        ({"ranges": []}, False),
        ({"ranges": [{"error": "0.5", "lane": None}]}, False),
        ({"ranges": [{"error": None, "lane": None}]}, False),
        ({"ranges": [{"error": 0.5, "lane": None}, {"error": 0.5}]}, False),
    ],
)
def test_json(present, is_compatible):
    old = shapes.json_shape({"ranges": [{"error": 0.5, "lane": None}]})
    assert (not list(shapes.breaks(old, shapes.json_shape(present)))) == is_compatible
