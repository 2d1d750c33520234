"""A capture of every GPU of a node, each in a process of its own."""

from vcvt_runner.node.results import NodeResult
from vcvt_runner.node.running import capture_node, find_gpus, on_checked_card

__all__ = ["NodeResult", "capture_node", "find_gpus", "on_checked_card"]
