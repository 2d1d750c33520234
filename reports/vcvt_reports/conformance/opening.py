"""The top of a report: the verdict, and all that limits what it shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from vcvt.document import Block, Cautions, Code, Inline, Strong, Text, Tone, Verdict, names
from vcvt.result import Status
from vcvt.text import counted
from vcvt_conformance.captures import Capture, Limit, Qualification

_CAUTIONS = {  # a mark, and what it means
    Limit.SIMULATOR: ("Simulator", "This is a simulator's output. It says nothing about any GPU."),
    Limit.MODEL: ("Model vectors", "These are a model's output. They say nothing about any GPU."),
    Limit.PUBLISHED: (
        "Published results",
        "These are other people's reports, or what their tests expect. They are no capture.",
    ),
    Limit.UNSTABLE: (
        "Unstable",
        "Two runs gave different results for some inputs, which are counted nowhere.",
    ),
    Limit.INCOMPLETE: (
        "Incomplete",
        "Part of the capture is missing or does not belong to it, so it cannot pass.",
    ),
    Limit.NO_MODEL: (
        "No model",
        "vcvt has no model of this chip. It describes the chip, and cannot pass it.",
    ),
    Limit.OTHER_MODEL: (
        "Another chip's model",
        "The model is that of {target}, which this chip is not. A mismatch need not be a fault, and "
        "agreement is no evidence about that target.",
    ),
    Limit.NO_MANIFEST: (
        "Not a whole capture",
        "No manifest vouches for these files, so others may be missing.",
    ),
    Limit.QUICK_CAPTURE: (
        "Quick capture",
        "It holds every case, but only a small window of each large sweep.",
    ),
    Limit.REFINEMENT_ALONE: (
        "Refinement alone",
        "It holds only a few blocks of another capture, which was not given.",
    ),
    Limit.SOME_INSTRUCTIONS: (
        "Some instructions only",
        "It records some chosen instructions, and leaves the others out.",
    ),
    Limit.ABSENT_FORMS: (
        "Absent forms",
        "The compiler rejected some forms for this chip, so they were not recorded.",
    ),
    Limit.QUICK_CHECK: (
        "Quick check",
        "Each large sweep was tried only at the ends of its runs and on a seeded sample.",
    ),
    Limit.CHOSEN_RULES: ("Chosen rules", "The model was run with {rules}."),
}
_MOST_CAUTIONS = 16


def verdict(qualification: Qualification, highlights: list[Text]) -> Iterator[Block]:
    cautions = list(_cautions(qualification))
    lines = [*_subject(qualification), *highlights, *_meaning(qualification, bool(cautions))]
    yield Verdict(_tone(qualification.status, bool(cautions)), headline(qualification), lines)
    yield Cautions(cautions)


def badge(capture: Capture, qualification: Qualification) -> Strong:
    status = qualification.status_of(capture)
    tone = _tone(status, bool(qualification.limits_of(capture)))
    return Strong(_qualified(status, [capture], qualification), tone)


def _tone(status: Status, is_limited: bool) -> Tone:
    """Only a pass with no limit is green."""
    return "limited" if status is Status.PASS and is_limited else status.tone


def headline(qualification: Qualification) -> str:
    captures = qualification.captures
    inputs = sum(each.inputs for each in captures)
    if mismatches := sum(each.mismatches for each in captures):
        summary = f"{counted(mismatches, 'mismatch')} in {counted(inputs, 'input')}"
    elif qualification.status is Status.FAIL:
        summary = "captures of one kind of chip differ"
    elif inputs:
        summary = f"no mismatch in {counted(inputs, 'input')}"
    else:
        summary = "nothing was compared with a model"
    groups = (group for each in captures for file in each.files for group in file.groups)
    if unstable := sum(group.unstable_inputs for group in groups):
        summary = f"two runs disagreed within {counted(unstable, 'input')}; elsewhere, {summary}"
    return f"{_qualified(qualification.status, captures, qualification)}: {summary}"


def _qualified(status: Status, captures: Sequence[Capture], qualification: Qualification) -> str:
    """So that not even the one word, quoted alone, can pass for more than it is."""
    word, kinds = status.upper(), qualification.judged_kinds(captures)
    if kinds != {"silicon"}:
        return f"{word} ({_CAUTIONS[Limit(min(kinds))][0].lower() if len(kinds) == 1 else 'mixed origins'})"
    is_limited = status is Status.PASS and any(map(qualification.limits_of, captures))
    return f"{word} (with limits)" if is_limited else word


def _subject(qualification: Qualification) -> Iterator[tuple[Inline, ...]]:
    if len(qualification.captures) == 1:
        (capture,) = qualification.captures
        device = Code(capture.manifest.device if capture.manifest else capture.arch)
        model = f", compared with vcvt's model of {capture.target.title}" if capture.target else ""
        yield Code(capture.name), " holds results for ", device, f"{model}."
    else:
        chips = names(each.arch for each in qualification.captures)
        yield f"The report covers {len(qualification.captures):,} sets of results, for ", *chips, "."


def _meaning(qualification: Qualification, is_limited: bool) -> Iterator[str]:
    if not qualification.judges_a_gpu:
        yield "No GPU was compared with a model, so this qualifies no hardware and settles no question."
    elif qualification.status is Status.PASS and not is_limited:
        yield "By the files' own account a GPU ran the full plan. Each result checked is the model's."
    elif any(each.mismatches and each.has_own_model for each in qualification.captures):
        yield "A mismatch may be the model's fault or the GPU's. Other cards of its kind can tell which."


def _cautions(qualification: Qualification) -> Iterator[Text]:
    rules = ", ".join(f"{name}={choice}" for name, choice in qualification.rules.items())
    places: dict[tuple[Limit, str], list[str]] = defaultdict(list)
    for capture in qualification.captures:
        for limit in qualification.limits_of(capture):
            meaning = _CAUTIONS[limit][1].format(target=capture.target and capture.target.name, rules=rules)
            places[limit, meaning].append(capture.name)
    # Those that name a chip come last, since only they can be too many to show.
    for limit, meaning in sorted(places, key=lambda each: each[0] is Limit.OTHER_MODEL)[:_MOST_CAUTIONS]:
        where = places[limit, meaning]
        scope = (" This applies to ", *names(where), ".") if len(where) < len(qualification.captures) else ()
        yield Strong(f"{_CAUTIONS[limit][0]}."), f" {meaning}", *scope
