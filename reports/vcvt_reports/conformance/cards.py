"""Several captures side by side, so that one faulty card stands out."""

from collections.abc import Iterator

from vcvt.document import Block, Code, Heading, Inline, Row, Strong, Text, bounded_table, names
from vcvt.text import counted
from vcvt_conformance.captures import Capture, Peers, Qualification
from vcvt_reports.conformance.opening import badge

_MOST_CAPTURES, _MOST_DIFFERENCES, _MOST_CHIPS = 128, 24, 8


def peer_highlights(qualification: Qualification) -> Iterator[Text]:
    """For the verdict."""
    for peers in sorted(qualification.peers, key=lambda each: not each.differing)[:_MOST_CHIPS]:
        chip = Code(peers.members[0].arch)
        if peers.differing:
            yield _disagreement(peers)
        elif len(peers.agreeing) > 1:
            count = len(peers.agreeing)
            yield f"{count:,} captures of ", chip, " agree with each other."
        if unstable := [each.name for each in peers.oddly_unstable]:
            yield Strong("Unstable, where others are not:"), " ", *names(unstable), "."
        if peers.model_is_suspect:
            yield "Those that agree have the same mismatches, which points to the model and not to a card."
        if copies := [each.name for each in peers.copies]:
            yield Strong("Copies of a capture, not separate cards:"), " ", *names(copies), "."


def _disagreement(peers: Peers) -> tuple[Inline, ...]:
    odd, others = (names(each.name for each in side) for side in (peers.differing, peers.agreeing))
    count, total = len(peers.differing), len(peers.members)
    if peers.has_majority:
        title = f"{count:,} of {total:,} captures {'stands' if count == 1 else 'stand'} out:"
        return Strong(title), " ", *odd, f", while {len(peers.agreeing):,} others agree."
    title = f"{total:,} captures disagree, with no majority."
    if peers.model_decides:
        return Strong(title), " The model agrees with ", *others, ", and not with ", *odd, "."
    return Strong(title), " Nothing shows which is right: ", *others, " against ", *odd, "."


def comparison(qualification: Qualification) -> Iterator[Block]:
    yield Heading(2, "The captures compared")
    rows = [
        [
            Code(each.name),
            badge(each, qualification),
            Code(each.arch),
            f"{each.inputs:,}",
            f"{each.mismatches:,}",
            _standing(each, qualification),
        ]
        for each in qualification.worst_first
    ]
    header = ["Capture", "Result", "Chip", "Checked", "Mismatches", "Against the others"]
    yield from bounded_table(header, rows, _MOST_CAPTURES, numbers=(3, 4))
    differences: list[Row] = []
    for peers in qualification.peers:
        for capture, found in peers.differing.items():
            for finding in found.findings[: max(_MOST_DIFFERENCES // len(peers.differing), 1)]:
                each = finding.between("this one", "the other")
                differences.append(
                    [Code(capture.name), f"{each.count:,}", each.sentence, Code(each.example_text)]
                )
    if differences:
        yield Heading(3, "Where they differ")
        yield "Here a capture is compared with another of the same chip, and not with the model."
        yield from bounded_table(
            ["Capture", "Inputs", "Cause", "Example"], differences, _MOST_DIFFERENCES, (1,)
        )


def _standing(capture: Capture, qualification: Qualification) -> Text:
    for peers in (each for each in qualification.peers if capture in each.members):
        if found := peers.differing.get(capture):
            inputs = counted(sum(each.count for each in found.findings), "input")
            return Strong("differs"), " from ", Code(found.other.name), f" on {inputs}"
        if capture not in peers.agreeing:
            return "shares no stable input"
        others = len(peers.agreeing) - 1
        return f"agrees with {counted(others, 'other') if others else 'no other'}"
    return "not compared"
