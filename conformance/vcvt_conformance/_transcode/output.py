"""Writes the new checkpoint, whole or not at all, and counts the codes as they pass."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from vcvt._errors import VcvtError
from vcvt_conformance._transcode.checkpoint import SUFFIXES, Checkpoint
from vcvt_conformance._transcode.codes import TensorAudit
from vcvt_conformance._transcode.plan import Plan
from vcvt_conformance._transcode.scales import adjusted_chunks
from vcvt_conformance._transcode.tensors import Tensor, read_chunks
from vcvt_vectors._atomic import TEMPORARY_PREFIX, atomic_file, require_writable


def write_checkpoint(
    checkpoint: Checkpoint,
    plan: Plan,
    sources: Sequence[Path],
    output: Path,
    progress: Callable[[int, int], None] | None,
) -> list[TensorAudit]:
    is_folder = list(sources) != [checkpoint.files[0].path]
    _require_apart(sources, output)
    (_require_folder if is_folder else _require_file)(checkpoint, output)
    audits: list[TensorAudit] = []
    dtypes = {name: conversion.target.dtype for name, conversion in plan.conversions.items()}
    total = sum(tensor.length for tensor in checkpoint.tensors.values()) + sum(checkpoint.copied.values())
    done = 0

    def write(path: Path, header: bytes, chunks: Iterator[bytes]) -> None:
        nonlocal done
        with atomic_file(path) as file:
            file.write(header)
            for chunk in chunks:
                done += file.write(chunk)
                if progress:
                    progress(done, total)

    with _destination(output, is_folder) as place:
        for source in checkpoint.files:
            tensors = [checkpoint.tensors[tensor.name] for tensor in source.tensors]
            write(place(source.path), source.header(dtypes), _new_chunks(tensors, plan, audits))
        for path, size in checkpoint.copied.items():
            write(place(path), b"", read_chunks(path, 0, size))
    return audits


def _new_chunks(tensors: list[Tensor], plan: Plan, audits: list[TensorAudit]) -> Iterator[bytes]:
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
        yield lambda _: output
        return
    final = output.resolve()
    temporary = final.with_name(f"{TEMPORARY_PREFIX}{secrets.token_hex(8)}.tmp")
    try:
        temporary.mkdir(parents=True)
        yield lambda source: temporary / source.name
        os.replace(temporary, final)
    except OSError as error:
        raise VcvtError(f"cannot write {output}: {error.strerror}") from None
    except VcvtError as error:
        raise VcvtError(str(error).replace(str(temporary), str(output))) from None
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


def _require_apart(sources: Sequence[Path], output: Path) -> None:
    real = Path(os.path.realpath(output))
    if os.path.islink(real):
        raise VcvtError(f"cannot write {output}: its links form a loop")
    for place in filter(os.path.exists, (real, *real.parents)):
        for source in filter(place.samefile, sources):
            relation = "is" if place == real else "is inside"
            raise VcvtError(f"the output {output} {relation} the input {source}; give -o another place")


def _require_file(checkpoint: Checkpoint, output: Path) -> None:
    suffix = ".npy" if checkpoint.files[0].is_npy else ".safetensors"
    if output.suffix.lower() in {*SUFFIXES} - {suffix}:
        raise VcvtError(f"a {suffix} file stays one, so {output} would be misnamed")
    require_writable(output)


def _require_folder(checkpoint: Checkpoint, output: Path) -> None:
    names = [file.path.name for file in checkpoint.files]
    if len({*names}) < len(names):
        raise VcvtError(
            f"two inputs are called {max(names, key=names.count)}, and one folder cannot hold both"
        )
    is_taken = os.path.exists(output) and (not output.is_dir() or any(output.glob("*")))
    if is_taken or output.suffix.lower() in SUFFIXES:
        raise VcvtError(f"a folder or several files need a new or empty folder as -o, which {output} is not")
    if os.path.ismount(output.resolve()) or output.resolve() == Path.cwd():
        raise VcvtError(f"{output} is in use and cannot be replaced; name a new folder inside it")
