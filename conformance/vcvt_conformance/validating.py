"""`validate_vectors`: whether files are well formed and captures are whole, with no model."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from vcvt.arguments import PathName
from vcvt.document import Block, Cautions, Lines
from vcvt.errors import warn_caller
from vcvt.isa import find_target
from vcvt.result import Summarised
from vcvt_conformance.selecting import named_paths
from vcvt_vectors.format import VectorFile, VectorFileError, read_file
from vcvt_vectors.store import Gap, Manifest, shipped_folders, survey

__all__ = ["Validation", "validate_vectors"]


@dataclass(frozen=True, repr=False)
class Validation(Summarised):
    """What `validate_vectors` found. All is well if there are no `errors` and nothing is `incomplete`."""

    files: list[VectorFile]  # the valid ones
    errors: list[VectorFileError]  # the first fault of each other file
    incomplete: list[Gap]  # looked for only if there is no error
    captures: dict[Path, Manifest]

    def summary(self, *, with_faults: bool = True) -> Iterator[Block]:
        faults = list(map(str, (*self.errors, *self.incomplete)))
        lines = [f"{file.path}: valid ({file.arch}, {file.origin.kind})" for file in self.files]
        for folder, manifest in () if faults else self.captures.items():
            lines.append(f"{folder}: a whole capture ({manifest.scope}) of {manifest.arch}")
        yield Lines(lines)
        yield Cautions(faults if with_faults else [])


def validate_vectors(
    paths: PathName | Iterable[PathName] | None = None, *, like: str | None = None
) -> Validation:
    """Reads vector files and folders, by default the shipped ones, without evaluating them.

    `like` reads the assembly as that GPU's.
    """
    target = None if like is None else find_target(like)
    found, files, errors = survey(named_paths(paths) or shipped_folders()), [], []
    for path in found.paths:
        try:
            files.append(read_file(path, target))
        except VectorFileError as error:
            errors.append(error)
    warn_caller(warning for file in files for warning in file.warnings)
    return Validation(files, errors, [] if errors else found.gaps(files, found.manifests), found.manifests)
