"""Finds the code in files, folders and archives, and scans it."""

import io
import os
import re
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from vcvt.errors import UnknownTargetError, UnmodelledTargetError, VcvtError
from vcvt.files import MAX_BYTES, decode
from vcvt.isa import Target
from vcvt.loader import BINARY_MAGICS, gpu_code_in, read_at, read_routines
from vcvt_conformance.scanning import archives
from vcvt_conformance.scanning.findings import ScannedKernel
from vcvt_conformance.scanning.inspecting import inspect

MAX_FILES = 1_000_000  # under the paths of one scan, and again in one archive
MAX_UNPACKED_BYTES = 32 << 30  # of one archive, with those inside it
MAX_MEMBER_BYTES = 8 << 30
MAX_NESTING = 3  # archives in one another
MAX_ASSEMBLY_BYTES = 4 * MAX_BYTES

_STATIC_MAGIC, _STATIC_HEADER_BYTES = b"!<arch>\n", 60
_CONTAINER_MAGICS = (_STATIC_MAGIC, *BINARY_MAGICS)
_ASSEMBLY_SUFFIXES = (".s", ".asm", ".amdgcn", ".gcn", ".isa")
_CODE_NAME = re.compile(r"\.(?:co|hsaco|hipfb|fatbin|bundle|elf|bin|o|a|so(?:\.\d+)*|whl|zip|tar|tgz)$", re.I)
_ARCHIVE_NAME = re.compile(r"\.(?:zip|whl|tar|t?gz|t?bz2?|t?xz|lzma|deb)$", re.I)
_GPU_ASSEMBLY = re.compile(
    r"^[ \t]*(?:[\w.$]+:[ \t]*)?(?:[vs]_[a-z]\w+(?:[ \t]+[vsa]\[?\d|[ \t]*$)|\.amdgcn_target)", re.M
)
_MEMBERS_IN_A_TASK, _LONGEST_NAME = 16, 4096


class Omission(NamedTuple):
    """A file, or a `member` inside it, that was not scanned, or not wholly."""

    file: str
    member: str
    reason: str


@dataclass
class Harvest:
    kernels: list[ScannedKernel] = field(default_factory=list)
    unread: list[Omission] = field(default_factory=list)
    skipped: list[Omission] = field(default_factory=list)  # those that plainly hold nothing to scan

    def add(self, other: "Harvest") -> None:
        self.kernels += other.kernels
        self.unread += other.unread
        self.skipped += other.skipped


class Request(NamedTuple):
    to: Target | None
    arch: Target | None
    arch_option: str  # as the caller spells it, which a worker process does not know


class Source(NamedTuple):
    path: Path
    size: int
    is_named: bool  # by the user, and not found in a folder
    members: range | None = None  # a share of an archive's, by their indexes


def find_sources(paths: list[Path], harvest: Harvest) -> list[Source]:
    """Each file once, in the order of their names. Links to folders are not followed."""
    sources: dict[str, Source] = {}

    def add(path: Path, is_named: bool) -> None:
        if len(sources) + len(harvest.skipped) >= MAX_FILES:
            raise VcvtError(f"there are more files than the limit of {MAX_FILES:,}; scan fewer at a time")
        if not os.path.exists(path):
            harvest.unread.append(Omission(str(path), "", "it is a link to nothing"))
        elif not os.path.isfile(path):
            omissions = harvest.unread if is_named else harvest.skipped
            omissions.append(Omission(str(path), "", "it is a device or a pipe"))
        elif not is_named and path.suffix == ".amdgcn" and os.path.isfile(path.with_suffix(".hsaco")):
            harvest.skipped.append(Omission(str(path), "", "its code object lies beside it"))
        else:
            sources.setdefault(os.path.realpath(path), Source(path, os.path.getsize(path), is_named))

    def refused(error: OSError) -> None:
        harvest.unread.append(Omission(str(error.filename), "", f"cannot read it: {error.strerror}"))

    for path in paths:
        if not os.path.lexists(path):
            raise VcvtError(f"{path}: there is no such file or folder")
    for path in sorted(paths, key=os.path.isdir):
        if not os.path.isdir(path):
            add(path, True)
            continue
        for folder, folders, names in os.walk(path, onerror=refused):
            folders[:] = sorted(set(folders) - {".git"})
            for name in sorted(names):
                add(Path(folder, name), False)
    return [share for each in sources.values() for share in _shares(each)]


def _shares(source: Source) -> Iterator[Source]:
    """So that all cores work on one wheel. An archive with archives in it stays whole, for its one limit."""
    try:
        with source.path.open("rb") as file:
            members = zipfile.ZipFile(file).infolist() if file.read(4) in archives.ZIP_MAGICS else []
        _check_size(len(members), sum(each.file_size for each in members), MAX_UNPACKED_BYTES)
    except (OSError, VcvtError, *archives.DAMAGE):  # its scan will say so
        members = []
    count = max(_MEMBERS_IN_A_TASK, len(members) // 64)  # each share reads the archive's list again
    if len(members) <= count or any(_ARCHIVE_NAME.search(each.filename) for each in members):
        yield source
        return
    for first in range(0, len(members), count):
        size = sum(each.compress_size for each in members[first : first + count])
        yield Source(source.path, size, False, range(first, min(first + count, len(members))))


def _check_size(members: int, size: int, allowed: int) -> None:
    if members > MAX_FILES:
        raise VcvtError(f"it has more members than the limit of {MAX_FILES:,}")
    if size > allowed:
        raise VcvtError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GiB")


def _check_member_size(size: int) -> None:
    if size > MAX_MEMBER_BYTES:
        raise VcvtError(f"it is over the limit of {MAX_MEMBER_BYTES >> 30} GiB for a member")


def scan_sources(sources: list[Source], request: Request) -> Harvest:
    harvest = Harvest()
    for source in sources:
        reader = _Reader(source, request, harvest)
        with reader.guarded(()), source.path.open("rb") as file:
            reader.read(file, (), source.path.name, source.is_named)
    return harvest


class _Reader:
    """`inside` holds the names of the members that lead to a piece of the file."""

    def __init__(self, source: Source, request: Request, harvest: Harvest) -> None:
        self.source, self.request, self.harvest = source, request, harvest
        self.allowed_bytes = MAX_UNPACKED_BYTES

    def _omission(self, inside: tuple[str, ...], reason: str) -> Omission:
        return Omission(str(self.source.path), "!".join(inside), reason)

    @contextmanager
    def guarded(self, inside: tuple[str, ...]) -> Iterator[None]:
        try:
            yield
        except (UnknownTargetError, UnmodelledTargetError) as error:
            reason = f"{error}. To read it as another GPU's, name that with {self.request.arch_option}"
            self.harvest.unread.append(self._omission(inside, reason))
        except VcvtError as error:
            self.harvest.unread.append(self._omission(inside, str(error)))
        except OSError as error:
            self.harvest.unread.append(self._omission(inside, f"cannot read it: {error.strerror or error}"))

    def read(self, file: IO[bytes], inside: tuple[str, ...], name: str, is_named: bool) -> None:
        start, known = file.read(archives.START_BYTES), len(self.harvest.kernels) + len(self.harvest.unread)
        if archives.is_archive(start):
            self._read_archive(file, inside, name, start.startswith(archives.ZIP_MAGICS))
        elif start.startswith(_STATIC_MAGIC):
            self._read_static_library(file, inside)
        elif start.startswith(BINARY_MAGICS):
            self._read_binary(file, inside)
        elif _CODE_NAME.search(name) and not is_named and not start.startswith((b"INPUT", b"/* GNU ld")):
            raise VcvtError(
                "it is named like compiled code, but is no code object, bundle, library or archive"
            )
        elif is_named or name.lower().endswith(_ASSEMBLY_SUFFIXES):
            self._read_assembly(start + file.read(MAX_ASSEMBLY_BYTES), inside)
        if len(self.harvest.kernels) + len(self.harvest.unread) == known and (
            inside or not self.source.members
        ):
            omissions = self.harvest.unread if is_named else self.harvest.skipped
            omissions.append(self._omission(inside, "it holds no code for an AMD GPU that has fp8"))

    def _read_static_library(self, file: IO[bytes], inside: tuple[str, ...]) -> None:
        """Each member has a header of text. The member `//` holds the names that are too long for that."""
        place, end, long_names = len(_STATIC_MAGIC), file.seek(0, io.SEEK_END), b""
        while place < end:
            header = read_at(file, place, _STATIC_HEADER_BYTES)
            name, size = header[:16].rstrip(), header[48:58].strip()
            if not size.isdigit():
                raise VcvtError("it is damaged: a member has no valid header")
            content = read_at(file, place + len(header), int(size))
            place += len(header) + len(content) + len(content) % 2
            long_names = content if name == b"//" else long_names
            if name[:1] == b"/" and name[1:].isdigit():
                name = long_names[int(name[1:]) :][:_LONGEST_NAME].partition(b"\n")[0]
            with self.guarded(member := (*inside, name.decode(errors="replace").removesuffix("/"))):
                if content.startswith(BINARY_MAGICS):
                    self._read_binary(io.BytesIO(content), member)
                elif archives.is_archive(content):  # as in a Debian package
                    self.read(io.BytesIO(content), member, member[-1], False)

    def _read_binary(self, file: IO[bytes], inside: tuple[str, ...]) -> None:
        for chip, content in gpu_code_in(file):
            self._scan(content, (*inside, chip) if chip else inside)

    def _read_assembly(self, content: bytes, inside: tuple[str, ...]) -> None:
        if len(content) > MAX_ASSEMBLY_BYTES:
            raise VcvtError(f"it is no binary, and assembly has a limit of {MAX_ASSEMBLY_BYTES >> 20} MiB")
        try:
            text = decode(content)
        except VcvtError:
            raise VcvtError("it is no code object, bundle, library, archive or text") from None
        if _GPU_ASSEMBLY.search(text.replace("\r", "\n")):
            self._scan(content, inside)

    def _scan(self, content: bytes, inside: tuple[str, ...]) -> None:
        with self.guarded(inside):
            routines = read_routines(content, self.request.arch)
            inspection = inspect(routines, str(self.source.path), "!".join(inside), self.request.to)
            self.harvest.kernels += inspection.kernels
            self.harvest.unread += [self._omission(inside, each) for each in inspection.gaps]

    def _read_archive(self, file: IO[bytes], inside: tuple[str, ...], name: str, is_zip: bool) -> None:
        if len(inside) >= MAX_NESTING:
            raise VcvtError(f"it lies deeper than the limit of {MAX_NESTING} archives in one another")
        members: Iterable[archives.Member]
        if is_zip:
            members = archives.zip_members(file)
            _check_size(len(members), sum(each.size or 0 for each in members), self.allowed_bytes)
            if (share := self.source.members) and not inside:
                members = members[share.start : share.stop]
        else:
            members = archives.streamed_members(file, name)
        for count, member in enumerate(members, 1):
            self._spend(member.size or 0, count)
            with self.guarded(place := (*inside, member.name)):
                self._read_member(member, place)

    def _spend(self, size: int, members: int = 1) -> None:
        _check_size(members, size, self.allowed_bytes)
        self.allowed_bytes -= size

    def _read_member(self, member: archives.Member, inside: tuple[str, ...]) -> None:
        if member.open is None:
            return
        _check_member_size(member.size or 0)
        name = PurePosixPath(member.name).name
        with tempfile.SpooledTemporaryFile(MAX_BYTES) as copy:
            with archives.naming_damage(), member.open() as packed:
                piece = packed.read(archives.START_BYTES)
                is_container = piece.startswith(_CONTAINER_MAGICS) or archives.is_archive(piece)
                is_wanted = is_container or name.lower().endswith(_ASSEMBLY_SUFFIXES)
                while piece:
                    _check_member_size(copy.tell() + len(piece))
                    self._spend(len(piece) if member.size is None else 0)
                    copy.write(piece)
                    piece = packed.read(1 << 20) if is_wanted else b""
            copy.seek(0)
            self.read(copy, inside, name, False)
