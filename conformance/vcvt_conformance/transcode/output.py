"""Writes the new checkpoint, whole or not at all, and counts the codes as they pass."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from vcvt_conformance.execution import Progress, counter
from vcvt_conformance.transcode.checkpoint import Checkpoint
from vcvt_conformance.transcode.codes import TensorAudit
from vcvt_conformance.transcode.plan import Plan
from vcvt_conformance.transcode.scales import adjusted_chunks
from vcvt_conformance.transcode.tensors import StoredTensor, read_chunks, writing
from vcvt_vectors.store import TEMPORARY_PREFIX, atomic_file


def audit_checkpoint(checkpoint: Checkpoint, plan: Plan, progress: Progress | None) -> list[TensorAudit]:
    """A dry run, which reads only the tensors that would be converted."""
    tensors = [checkpoint.tensors[name] for name in plan.conversions]
    audits: list[TensorAudit] = []
    advance = counter(sum(tensor.length for tensor in tensors), progress)
    for chunk in _new_chunks(tensors, plan, audits):
        advance(len(chunk))
    return audits


def write_checkpoint(
    checkpoint: Checkpoint, plan: Plan, output: Path, is_folder: bool, progress: Progress | None
) -> list[TensorAudit]:
    audits: list[TensorAudit] = []
    dtypes = {name: conversion.target.dtype for name, conversion in plan.conversions.items()}
    total = sum(tensor.length for tensor in checkpoint.tensors.values()) + sum(checkpoint.copied.values())
    advance = counter(total, progress)

    def write(source: Path, header: bytes, chunks: Iterator[bytes]) -> None:
        with atomic_file(place(source), output / source.name if is_folder else None) as file:
            file.write(header)
            for chunk in chunks:
                advance(file.write(chunk))

    with _destination(output, is_folder) as place:
        for source in checkpoint.files:
            tensors = [checkpoint.tensors[tensor.name] for tensor in source.tensors]
            write(source.path, source.header(dtypes), _new_chunks(tensors, plan, audits))
        for path, size in checkpoint.copied.items():
            write(path, b"", read_chunks(path, 0, size))
    return audits


def _new_chunks(tensors: list[StoredTensor], plan: Plan, audits: list[TensorAudit]) -> Iterator[bytes]:
    for tensor in tensors:
        if conversion := plan.conversions.get(tensor.name):
            table, histogram = bytes(fate.code for fate in conversion.fates), np.zeros(256, np.int64)
            for chunk in tensor.chunks():
                histogram += np.bincount(np.frombuffer(chunk, np.uint8), minlength=256)
                yield chunk.translate(table)
            audits.append(conversion.audit(tensor, histogram.tolist()))
        elif tensor.name in plan.factors:
            yield from adjusted_chunks(tensor, plan.factors[tensor.name])
        else:
            yield from tensor.chunks()


@contextmanager
def _destination(output: Path, is_folder: bool) -> Iterator[Callable[[Path], Path]]:
    """Says where each file goes. A folder appears at once, so that no weight is seen without its scale."""
    if not is_folder:
        with _set_aside(output) as path:
            yield lambda _: path
        return
    final = output.resolve()
    temporary = final.with_name(f"{TEMPORARY_PREFIX}{secrets.token_hex(8)}.tmp")
    try:
        with writing(output):
            temporary.mkdir(parents=True)
            yield lambda source: temporary / source.name
            os.replace(temporary, final)
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


@contextmanager
def _set_aside(output: Path) -> Iterator[Path]:
    """After a failure or SIGKILL, an earlier output is neither lost nor taken for this run's."""
    if not output.is_file():
        yield output
        return
    final = output.resolve()
    aside = final.with_name(f"{final.name[:50]}.{secrets.token_hex(4)}.old")
    try:
        with writing(output):
            final.rename(aside)
            yield final
            shutil.copymode(aside, final)
            aside.unlink()
    except BaseException as error:
        if os.path.exists(aside):
            error.add_note(f"the file that was at {output} before this run is kept as {aside}")
        raise
