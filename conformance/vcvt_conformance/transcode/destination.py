"""Where the output may go: never onto the input, nor onto another file of its checkpoint."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt.text import option
from vcvt_conformance.transcode.checkpoint import SUFFIXES, Checkpoint, read_file
from vcvt_conformance.transcode.conventions import usual_scales
from vcvt_conformance.transcode.plan import Plan
from vcvt_conformance.transcode.shards import indexes_in, series_of
from vcvt_conformance.transcode.tensors import TensorFile, writing
from vcvt_vectors.store import require_writable


def makes_folder(checkpoint: Checkpoint, sources: Sequence[Path]) -> bool:
    return list(sources) != [checkpoint.files[0].path]


def require_destination(checkpoint: Checkpoint, plan: Plan, sources: Sequence[Path], output: Path) -> None:
    with writing(output):
        _require_apart(sources, output)
        if makes_folder(checkpoint, sources):
            _require_folder(checkpoint, output)
        else:
            _require_file(checkpoint.files[0], plan, output)


def _misplaced(output: Path, fault: str) -> VcvtError:
    return VcvtError(f"the output {output} {fault}; give {option('output')} another place")


def _require_apart(sources: Sequence[Path], output: Path) -> None:
    real = Path(os.path.realpath(output))
    if os.path.islink(real):
        raise VcvtError(f"cannot write {output}: its links form a loop")
    for place in filter(os.path.exists, (real, *real.parents)):
        for source in filter(place.samefile, filter(os.path.exists, sources)):
            relation = "is" if place == real else "is inside"
            raise _misplaced(output, f"{relation} the input {source}")


def _require_file(source: TensorFile, plan: Plan, output: Path) -> None:
    suffix = ".npy" if source.is_npy else ".safetensors"
    if output.suffix.lower() in {*SUFFIXES} - {suffix}:
        raise VcvtError(f"a {suffix} file stays one, so {output} would be misnamed")
    require_writable(output)
    for neighbour in _names_beside(source.path, output):
        if _is_of_checkpoint(neighbour, source, plan):
            fault = "lies beside the input and is no earlier conversion of it"
            raise _misplaced(output, f"would replace {neighbour}, which {fault}")
    if output.is_file() and output.stat().st_size and not _is_named_as_output(output):
        try:
            read_file(output)
        except VcvtError:
            raise _misplaced(output, "would replace a file that holds no tensors") from None


def _is_named_as_output(path: Path) -> bool:
    """Under such a name, a file that cannot be read is taken for an output that was cut short."""
    return path.suffix.lower() in ("", *SUFFIXES)


def _names_beside(source: Path, output: Path) -> Iterator[Path]:
    """The output's names beside the input or its target. In a cache, these are links to the real files."""
    real = os.path.realpath(output)
    for folder in dict.fromkeys([source.parent, source.resolve().parent]):
        if not os.path.exists(output):
            candidate = folder / os.path.basename(real)
            yield from [candidate] if os.path.realpath(candidate) == real else []
        elif os.path.isfile(output):
            yield from (path for path in folder.glob("*") if os.path.exists(path) and path.samefile(output))


def _is_of_checkpoint(path: Path, source: TensorFile, plan: Plan) -> bool:
    """An earlier output may lie beside the input too, and may be replaced."""
    if series_of(path.name) and series_of(path.name) == series_of(source.path.name):
        return True
    if any(path.name in index.shards.values() for index in indexes_in(path.parent)):
        return True
    if not path.exists() or not path.stat().st_size:
        return False
    try:
        other = read_file(path)
    except VcvtError:
        return not _is_named_as_output(path)  # a configuration, an index, a tokenizer
    if other.is_npy or source.is_npy:  # nothing in an array says what its bytes are
        return other.is_npy != source.is_npy or path.stem in usual_scales(source.path.stem)
    targets = {conversion.target.dtype for conversion in plan.conversions.values()}
    namesakes = [tensor for tensor in other.tensors if tensor.name in plan.conversions]
    # Where none of them is converted, the file is another rank, a fine-tune or the original.
    return not any(tensor.dtype in targets for tensor in namesakes or other.tensors)


def _require_folder(checkpoint: Checkpoint, output: Path) -> None:
    [(name, count)] = Counter(file.path.name for file in checkpoint.files).most_common(1)
    if count > 1:
        raise VcvtError(f"two inputs are called {name}, and one folder cannot hold both")
    is_taken = os.path.exists(output) and (not output.is_dir() or os.listdir(output))
    if is_taken or output.suffix.lower() in SUFFIXES:
        advice = f"; {option('dry_run', True)} writes nothing" if output == Path(os.devnull) else ""
        raise VcvtError(
            f"a folder or several files need a new or empty folder as {option('output')}, "
            f"which {output} is not{advice}"
        )
    if os.path.ismount(output.resolve()) or output.resolve() == Path.cwd():
        raise VcvtError(f"{output} is in use and cannot be replaced; name a new folder inside it")
    nearest = next(filter(os.path.exists, output.resolve().parents))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise VcvtError(f"cannot write {output}: {nearest} is not a folder that you may write to")
