"""`scan`, which shares the files out among the cores."""

from collections.abc import Iterable, Iterator
from functools import partial

from vcvt.arguments import PathName, as_paths
from vcvt.errors import VcvtError, warn_caller
from vcvt.isa import find_target
from vcvt.text import option
from vcvt_conformance.execution import Execution, Listed, Progress, Shard, counter
from vcvt_conformance.scanning.result import ScanResult
from vcvt_conformance.scanning.sources import Harvest, Request, Source, find_sources, scan_sources

_BYTES_IN_A_TASK = 1 << 18
_MOST_BYTES_IN_PROCESS = 1 << 20  # less takes no longer than workers take to start


def _batches(sources: list[Source]) -> Iterator[list[Source]]:
    batch, size = [], 0
    for each in sources:
        batch.append(each)
        if (size := size + each.size) >= _BYTES_IN_A_TASK:
            yield batch
            batch, size = [], 0
    yield batch


def scan(
    paths: PathName | Iterable[PathName],
    *,
    to: str | None = None,
    arch: str | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> ScanResult:
    """Finds conversion traps in code objects, bundles, libraries, wheels, assembly and folders of them.

    `to` adds what changes on that GPU. `arch` is the GPU of files that name none, and the stepping of those
    that name its chip. `progress` gets the bytes done, and in all. A file that cannot be read raises nothing:
    it is in the result's `unread`.
    """
    port, assumed = (None if each is None else find_target(each) for each in (to, arch))
    request = Request(port, assumed, option("arch"))
    execution, harvest = Execution(threads, offers_journal=False), Harvest()
    if not (named := as_paths(paths, "paths")):
        raise VcvtError("name a file or a folder to scan")
    sources = find_sources(named, harvest)
    total = sum(each.size for each in sources)
    advance = counter(total, progress)
    shards = [
        Shard(sum(each.size for each in batch), partial(scan_sources, batch, request))
        for batch in _batches(sources)
    ]
    with execution.runner(dict, most_processes=len(shards) * (total > _MOST_BYTES_IN_PROCESS)) as runner:
        runner.run([parts := Listed(shards)], advance)
    for part in parts.results:
        harvest.add(part)
    if assumed and harvest.kernels and all(each.arch != assumed.name for each in harvest.kernels):
        message = (
            f"{option('arch')} has no effect, since every kernel is compiled for another GPU than "
            f"{assumed.name}; to see what changes there, use {option('to')}"
        )
        warn_caller([message])
    return ScanResult(harvest.kernels, harvest.unread, harvest.skipped, port.name if port else None)
