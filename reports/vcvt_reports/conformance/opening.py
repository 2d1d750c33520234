"""The top of a report: the verdict, and all that limits what it shows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from vcvt.document import Cautions, Code, Inline, Strong, Text, Tone, Verdict, names
from vcvt.result import Status
from vcvt.text import counted
from vcvt_conformance.captures import Capture, Limit, Qualification

_CAUTIONS = {  # a mark, and what it means
    Limit.SIMULATOR: ("Simulator", "This is a simulator's output. It says nothing about any GPU."),
    Limit.MODEL: (
        "Model vectors",
        "These results were computed by vcvt itself. They say nothing about any GPU.",
    ),
    Limit.PUBLISHED: (
        "Published results",
        "These come from other people's reports, or from what their tests expect. vcvt did not record them.",
    ),
    Limit.UNSTABLE: (
        "Unstable",
        "Some inputs gave two different results. They were not compared with the model, so it cannot pass.",
    ),
    Limit.INCOMPLETE: (
        "Incomplete",
        "Part of the capture is missing or does not belong to it, so it cannot pass.",
    ),
    Limit.NO_MODEL: (
        "No model",
        "vcvt has no model of this chip, so it can only describe what the chip does.",
    ),
    Limit.OTHER_MODEL: (
        "Another chip's model",
        "This chip was compared with the model of {target}. A mismatch need not be a fault, and "
        "agreement says nothing about {target}.",
    ),
    Limit.NO_MANIFEST: (
        "Not a whole capture",
        "These files came without the manifest that lists a capture's files, so others may be missing.",
    ),
    Limit.QUICK_CAPTURE: (
        "Quick capture",
        "It holds the chosen test inputs, but only a small part of each sweep over all inputs.",
    ),
    Limit.REFINEMENT_ALONE: (
        "Refinement alone",
        "It records a few blocks of inputs for another capture, which is not in this report.",
    ),
    Limit.SOME_INSTRUCTIONS: (
        "Some instructions only",
        "The capture was asked to leave the others out. Coverage names them.",
    ),
    Limit.ABSENT_FORMS: (
        "Absent forms",
        "The compiler rejected some instructions or modifiers for this chip, so they were not recorded.",
    ),
    Limit.QUICK_CHECK: (
        "Quick check",
        "Of each large sweep, only a sample and the inputs where the result changes were checked.",
    ),
    Limit.CHOSEN_RULES: ("Chosen rules", "The model's usual assumptions were changed, with {rules}."),
}
_MOST_CAUTIONS = 16


def verdict(qualification: Qualification, highlights: Iterable[Text]) -> Verdict:
    is_limited = any(map(qualification.limits_of, qualification.captures))
    lines = [(*_subject(qualification), _meaning(qualification, is_limited)), *highlights]
    return Verdict(_tone(qualification.status, is_limited), headline(qualification), lines)


def cautions(qualification: Qualification) -> Cautions:
    return Cautions(list(_cautions(qualification)))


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


def _subject(qualification: Qualification) -> tuple[Inline, ...]:
    captures = qualification.captures
    if len(captures) > 1:
        return (
            f"This covers {len(captures):,} captures (recorded results) of ",
            *names(each.arch for each in captures),
            ".",
        )
    (capture,) = captures
    device = Code(capture.manifest.device if capture.manifest else capture.arch)
    model = f", compared with vcvt's software model of {capture.target.title}" if capture.target else ""
    if capture.target and not capture.has_own_model:
        model += ", which is another chip"
    return Code(capture.name), " holds the results of ", device, f"{model}."


def _meaning(qualification: Qualification, is_limited: bool) -> str:
    if not qualification.judges_a_gpu:
        return " No GPU was checked, so this qualifies no hardware."
    if qualification.status is Status.PASS and is_limited:
        return " Each result that was checked is the model's, but see the limits below."
    if qualification.status is Status.PASS:
        return " The files say that a GPU ran all of vcvt's tests, and each result checked is the model's."
    if not qualification.peers and any(
        each.mismatches and each.has_own_model for each in qualification.captures
    ):
        return " The GPU or the model may be wrong; a second card can tell which."
    return ""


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
