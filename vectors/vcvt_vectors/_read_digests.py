"""Reads a sweep's `digests` and `unstable`."""

from vcvt._errors import quoted
from vcvt._tables.formats import WORD
from vcvt_vectors._digest import RECIPE
from vcvt_vectors._model import Digests, Span, Sweep
from vcvt_vectors._nodes import Node

DIGEST_KEYS = ("recipe", "block", "sums")


def read_digests(node: Node, sweep: Sweep) -> Digests:
    fields = node.fields("digests", DIGEST_KEYS, required=DIGEST_KEYS)
    if (recipe := fields["recipe"].text("recipe")).lower() != RECIPE:
        raise fields["recipe"].error(
            f"unknown recipe {quoted(recipe)}; this vcvt knows {RECIPE}, and a newer one may know more"
        )
    block = fields["block"].integer("block", 1, WORD + 1)
    nodes, wanted = fields["sums"].items("sums"), -(-sweep.size // block)
    if len(nodes) != wanted:
        raise fields["sums"].error(
            f"{sweep.size:,} inputs in blocks of {block:,} need {wanted:,} sums, but there are {len(nodes):,}"
        )
    return Digests(block, tuple(each.integer("a sum", 0, WORD) for each in nodes))


def read_unstable(node: Node, sweep: Sweep) -> tuple[Span, ...]:
    spans: list[Span] = []
    for row in node.items("unstable"):
        cells = row.items("an unstable range")
        if len(cells) != 2:
            raise row.error(f"an unstable range is [first, last], but this one has {len(cells)} entries")
        span = Span(*(cell.integer("an unstable input", sweep.first, sweep.last) for cell in cells))
        if span.first > span.last or (spans and span.first <= spans[-1].last):
            raise row.error("unstable ranges must be in increasing order, and must not overlap")
        spans.append(span)
    return tuple(spans)
