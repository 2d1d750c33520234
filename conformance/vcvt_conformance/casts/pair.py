"""Brings two spellings to one source and one result, makes their casts, and finds idle options."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from vcvt.errors import VcvtError, warn_caller
from vcvt.fast import Words
from vcvt.isa import F32, FP8_OCP, Format
from vcvt.machine import SCALE_BIAS
from vcvt.text import option
from vcvt_conformance.casts.cast import Cast, CastSettings, CastSpec, Job
from vcvt_conformance.casts.python_function import Function
from vcvt_conformance.casts.spelling import Spelling, read_spelling
from vcvt_conformance.code_arrays import Integers, as_f32

_KEYWORDS = {
    "fp16-ovfl": "fp16_ovfl",
    "random-bits": "random_bits",
    "rule": "rules",
}  # by a cast's own option


def _require_applicable(spellings: Sequence[Spelling], settings: CastSettings) -> None:
    given = {"random-bits": settings.random_bits is not None, "rule": settings.rules}
    for name in [*settings.flags, *(name for name, value in given.items() if value)]:
        if not any(name in each.spec.options for each in spellings):
            raise VcvtError(f"{option(_KEYWORDS[name])} applies to neither cast")
    for each in spellings:
        if settings.scale != SCALE_BIAS and "scale" not in each.spec.options:
            raise VcvtError(f"{each.text} has no scale, so it cannot be compared under {option('scale')}")


def _idle_options(spellings: Sequence[Spelling], settings: CastSettings, widens: bool) -> Iterator[str]:
    """A warning for each option that a cast takes, but that changes nothing here."""
    if widens and any(each.settings.random_bits is not None for each in spellings):
        yield "a widening does not round, so the seed has no effect"
    elif settings.random_bits is not None and all(
        each.settings.random_bits != settings.random_bits for each in spellings
    ):
        yield f"{option('random_bits')} has no effect, since the casts' own options override it"
    for name, choice in settings.rules.items():
        if not any(name in each.spec.rules and each.settings.rules[name] == choice for each in spellings):
            yield f"{option('rules', {name: choice})} has no effect on either cast"
    for text, spec, own, overridden in spellings:
        own_rules = sorted(own.rules.items() - settings.rules.items())
        idle = [f"{name}={choice}" for name, choice in own_rules if name not in spec.rules]
        idle += [flag for flag in sorted(own.flags) if widens and flag in spec.narrowing_flags]
        idle += sorted(own.flags.intersection(spec.idle_flags))
        yield from (f"the option {each} has no effect on {text}" for each in [*idle, *overridden])


def make_casts(
    texts: Sequence[str | Function],
    settings: CastSettings,
    source: Format | None = None,
    result: Format | None = None,
) -> list[Cast]:
    """A cast that names no format, or goes both ways, follows the others and then `source` and `result`."""
    spellings = [read_spelling(text, settings) for text in texts]
    _require_applicable(spellings, settings)
    widens = _direction(spellings, source, result)
    warn_caller(_idle_options(spellings, settings, widens))
    narrow, wide = (source, result) if widens else (result, source)
    named = [(each.text, each.spec.narrow) for each in spellings if each.spec.narrow]
    named += [(option("source" if widens else "result"), narrow)] if narrow else []
    if len({fmt.width for _, fmt in named}) > 1:
        listed = ", ".join(f"{text} has {fmt.name}" for text, fmt in named)
        raise VcvtError(f"codes of different widths cannot be compared: {listed}")
    if narrow and len(named) > len(spellings) and all(fmt is not narrow for _, fmt in named[:-1]):
        raise VcvtError(f"{named[-1][0]} names {narrow.name}, but {named[0][0]} has {named[0][1].name}")
    narrow = named[-1][1] if named else FP8_OCP
    fixed = [each.spec.wides[0] for each in spellings if each.spec.widens is not None]
    wide = wide or (max if widens else min)(fixed, key=lambda fmt: fmt.width, default=F32)
    if wide.width <= max(narrow.width, 8):
        ends = (narrow, wide) if widens else (wide, narrow)
        raise VcvtError(f"{ends[0].name} to {ends[1].name} is no {'widening' if widens else 'narrowing'}")
    target = next((each.spec.target for each in spellings if each.spec.target), None)
    return [
        _cast(each.spec, Job(each.text, wide, each.spec.narrow or narrow, widens, each.settings, target))
        for each in spellings
    ]


def _direction(spellings: list[Spelling], source: Format | None, result: Format | None) -> bool:
    fixed = {each.spec.widens: each.text for each in spellings if each.spec.widens is not None}
    if len(fixed) > 1:
        raise VcvtError(f"{fixed[False]} narrows and {fixed[True]} widens, so they cannot be compared")
    if fixed:
        return next(iter(fixed))
    narrow = next((each.spec.narrow for each in spellings if each.spec.narrow), None)
    if source and result:
        return source.width < result.width
    if source:
        return source.width <= (narrow.width if narrow else 8)
    return result is not None and result.width > (narrow.width if narrow else 16)


def _cast(spec: CastSpec, job: Job) -> Cast:
    """An f16 or bf16 is widened exactly for a cast that takes only f32, or beside one that gives f32."""
    wide = job.wide if job.wide in spec.wides else spec.wides[0]
    if wide is not job.wide and F32 is not (job.wide if job.widens else wide):
        raise VcvtError(
            f"{job.spelling} {'gives' if job.widens else 'takes'} {wide.name}, not {job.wide.name}"
        )
    cast = spec.make(job._replace(wide=wide))
    if wide is not job.wide:
        cast = replace(
            cast,
            title=f"{cast.title}; its {'results' if job.widens else 'inputs'} are widened exactly to f32",
            source=job.ends[0],
            result=job.ends[1],
            convert=partial(_to_f32, cast) if job.widens else partial(_from_narrower, cast, job.wide),
            table=None,
        )
    return cast if cast.seed is None else replace(cast, title=f"{cast.title}; the seed is {cast.seed:#010x}")


def _from_narrower(cast: Cast, source: Format, bits: Words) -> Integers:
    return cast.convert(as_f32(bits, source))


def _to_f32(cast: Cast, bits: Words) -> Integers:
    return as_f32(cast.convert(bits), cast.result)
