"""Brings two spellings to one source and one result, makes their casts, and finds idle options."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from vcvt.errors import VcvtError
from vcvt.isa import F32, FP8_OCP, Format
from vcvt.machine import SCALE_BIAS
from vcvt_conformance.casts.cast import Cast, CastSettings, Job, from_narrower, to_f32
from vcvt_conformance.casts.spelling import Spelling, read_spelling


def require_applicable(spellings: Sequence[Spelling], settings: CastSettings) -> None:
    given = {"random-bits": settings.random_bits is not None, "rule": settings.rules}
    for option in [*settings.flags, *(name for name, value in given.items() if value)]:
        if not any(option in each.maker.options for each in spellings):
            raise VcvtError(f"--{option} applies to neither cast")
    for each in spellings:
        if settings.scale != SCALE_BIAS and "scale" not in each.maker.options:
            raise VcvtError(f"{each.text} has no scale, so it cannot be compared under --scale")


def idle_options(spellings: Sequence[Spelling], settings: CastSettings, widens: bool) -> Iterator[str]:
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


def make_casts(
    texts: Sequence[str],
    settings: CastSettings,
    source: Format | None = None,
    result: Format | None = None,
    warn: Callable[[str], None] = lambda _: None,
) -> list[Cast]:
    """A cast that names no format, or goes both ways, follows the others and then `source` and `result`."""
    spellings = [read_spelling(text, settings) for text in texts]
    require_applicable(spellings, settings)
    widens = _direction(spellings, source, result)
    for warning in idle_options(spellings, settings, widens):
        warn(warning)
    narrow, wide = (source, result) if widens else (result, source)
    named = [(each.text, each.maker.narrow) for each in spellings if each.maker.narrow]
    named += [("--from" if widens else "--to", narrow)] if narrow else []
    if len({fmt.width for _, fmt in named}) > 1:
        listed = ", ".join(f"{text} has {fmt.name}" for text, fmt in named)
        raise VcvtError(f"codes of different widths cannot be compared: {listed}")
    if narrow and len(named) > len(spellings) and all(fmt is not narrow for _, fmt in named[:-1]):
        raise VcvtError(f"{named[-1][0]} names {narrow.name}, but {named[0][0]} has {named[0][1].name}")
    narrow = named[-1][1] if named else FP8_OCP
    fixed = [each.maker.wides[0] for each in spellings if each.maker.widens is not None]
    wide = wide or (max if widens else min)(fixed, key=lambda fmt: fmt.width, default=F32)
    if wide.width <= max(narrow.width, 8):
        ends = (narrow, wide) if widens else (wide, narrow)
        raise VcvtError(f"{ends[0].name} to {ends[1].name} is no {'widening' if widens else 'narrowing'}")
    return [_cast(each, Job(wide, each.maker.narrow or narrow, widens, each.settings)) for each in spellings]


def _direction(spellings: list[Spelling], source: Format | None, result: Format | None) -> bool:
    fixed = {each.maker.widens: each.text for each in spellings if each.maker.widens is not None}
    if len(fixed) > 1:
        raise VcvtError(f"{fixed[False]} narrows and {fixed[True]} widens, so they cannot be compared")
    if fixed:
        return next(iter(fixed))
    narrow = next((each.maker.narrow for each in spellings if each.maker.narrow), None)
    if source and result:
        return source.width < result.width
    if source:
        return source.width <= (narrow.width if narrow else 8)
    return result is not None and result.width > (narrow.width if narrow else 16)


def _cast(spelling: Spelling, job: Job) -> Cast:
    """An f16 or bf16 is widened exactly for a cast that takes only f32, or beside one that gives f32."""
    text, maker, settings, _ = spelling
    wide = job.wide if job.wide in maker.wides else maker.wides[0]
    if wide is not job.wide and F32 is not (job.wide if job.widens else wide):
        raise VcvtError(f"{text} {'gives' if job.widens else 'takes'} {wide.name}, not {job.wide.name}")
    origin, title, convert, table, takes_seed = maker.make(job._replace(wide=wide))
    if wide is not job.wide:
        convert = partial(to_f32, convert, wide) if job.widens else partial(from_narrower, convert, job.wide)
        title, table = (
            title + f"; its {'results' if job.widens else 'inputs'} are widened exactly to f32",
            None,
        )
    seed = None if job.widens else settings.random_bits
    title += "" if seed is None else f"; the seed is {seed:#010x}"
    ends = (job.narrow, job.wide) if job.widens else (job.wide, job.narrow)
    return Cast(text, origin, title, *ends, convert, wide.mantissa_bits, seed, table, takes_seed)
