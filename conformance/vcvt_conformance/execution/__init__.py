"""Where the work of a check or a diff runs, in shards, and the journal from which it resumes."""

from vcvt_conformance.execution.executors import PROCESSES, Execution, start_worker
from vcvt_conformance.execution.identity import Code, code_files, code_job, fingerprints
from vcvt_conformance.execution.journal import Journal, unusable_journal
from vcvt_conformance.execution.runner import (
    Listed,
    Progress,
    Runner,
    Shard,
    UnfinishedError,
    counter,
    keep_freed_memory,
)

__all__ = [
    "PROCESSES",
    "Code",
    "Execution",
    "Journal",
    "Listed",
    "Progress",
    "Runner",
    "Shard",
    "UnfinishedError",
    "code_files",
    "code_job",
    "counter",
    "fingerprints",
    "keep_freed_memory",
    "start_worker",
    "unusable_journal",
]
