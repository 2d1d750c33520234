"""A capture of every GPU of a node, each in a process of its own."""

from vcvt_runner.node.cards import Card
from vcvt_runner.node.outline import CardOutcome, capture_node, on_checked_card, rehearse_node

__all__ = ["Card", "CardOutcome", "capture_node", "on_checked_card", "rehearse_node"]
