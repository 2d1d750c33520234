"""Options that have no effect on the casts that they were given for."""

from collections.abc import Iterator, Sequence

from vcvt._errors import VcvtError
from vcvt._machine.arithmetic import SCALE_BIAS
from vcvt_conformance._diff.casts.cast import Settings
from vcvt_conformance._diff.casts.spelling import Spelling


def require_applicable(spellings: Sequence[Spelling], settings: Settings) -> None:
    given = {"random-bits": settings.random_bits is not None, "rule": settings.rules}
    for option in [*settings.flags, *(name for name, value in given.items() if value)]:
        if not any(option in each.maker.options for each in spellings):
            raise VcvtError(f"--{option} applies to neither cast")
    for each in spellings:
        if settings.scale != SCALE_BIAS and "scale" not in each.maker.options:
            raise VcvtError(f"{each.text} has no scale, so it cannot be compared under --scale")


def idle_options(spellings: Sequence[Spelling], settings: Settings, widens: bool) -> Iterator[str]:
    """A warning for each option that a cast takes, but that changes nothing here."""
    if widens and any(each.settings.random_bits is not None for each in spellings):
        yield "a widening does not round, so the seed has no effect"
    elif settings.random_bits is not None and all(
        each.settings.random_bits != settings.random_bits for each in spellings
    ):
        yield "--random-bits has no effect, since the casts' own options override it"
    for name, choice in settings.rules.items():
        if not any(name in each.maker.rules and each.settings.rules[name] == choice for each in spellings):
            yield f"--rule {name}={choice} has no effect on either cast"
    for text, maker, own, overridden in spellings:
        idle = [f"{name}={choice}" for name, choice in own.rules.items() - settings.rules.items()]
        idle = [option for option in sorted(idle) if option.partition("=")[0] not in maker.rules]
        idle += [flag for flag in sorted(own.flags) if widens and flag in maker.narrowing_flags]
        yield from (f"the option {option} has no effect on {text}" for option in [*idle, *overridden])
