"""What a capture tells its caller while it runs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from vcvt.document import Block, Facts, Lines, Paragraph, Table
from vcvt.result import Summarised
from vcvt.text import counted, on_one_line
from vcvt_runner.capturing.schedule import Schedule
from vcvt_runner.devices import Device
from vcvt_runner.kernels import Build
from vcvt_vectors.store import Manifest

Warn = Callable[[str], None]

_MOST_LISTED = 10
_SCOPES = {
    "full": "full",
    "quick": "quick: a short range of each large sweep's inputs",
    "refine": "refinement",
}


@dataclass(frozen=True, repr=False)
class _Notice(Summarised):
    blocks: list[Block]

    def summary(self) -> list[Block]:
        return self.blocks


@dataclass(frozen=True)
class Observer:
    on_notice: Callable[[Summarised], object] | None
    on_progress: Callable[[int, int], object] | None
    on_warning: Callable[[str], object]
    _given: set[str] = field(default_factory=set)

    def announce(self, blocks: Iterable[Block]) -> None:
        if self.on_notice:
            self.on_notice(_Notice(list(blocks)))

    def progress(self, done: int, total: int) -> None:
        if self.on_progress:
            self.on_progress(done, total)

    def warn(self, message: str, device: Device | None = None) -> None:
        """What holds for the whole run is said once, and not again for each card of a node."""
        if message not in self._given:
            self.on_warning(f"device {device.index}: {message}" if device else message)
        if device is None:
            self._given.add(message)


def device_block(device: Device) -> Block:
    return Lines([f"Device {device.index}: {device.title}", f"Label: {device.label}"])


def plan_blocks(schedule: Schedule) -> Iterator[Block]:
    chip, seconds = schedule.chip, schedule.seconds
    followed = f", following {chip.like}" if chip.like else ""
    yield Paragraph(f"Plan for {chip.name}{followed} ({_SCOPES[schedule.scope]})")
    extents = {name: schedule.extent(name) for name in schedule.files}
    extents["In all"] = schedule.extent(*schedule.files)
    rows = [[name, *(f"{count:,}" for count in extent)] for name, extent in extents.items()]
    yield Table(["File", "Groups", "Cases", "Sweeps", "Inputs"], rows, numbers=range(1, 5))
    yield Paragraph(
        "A group tests one way of writing an instruction, on listed inputs (cases) "
        "or on every value of an operand (a sweep)."
    )
    duration = f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} minutes"
    yield Paragraph(f"Estimate: {duration} on a GPU, at generous rates; every input runs twice")


def build_blocks(build: Build) -> Iterator[Block]:
    how = (
        "each holds exactly the instructions under test"
        if build.verified
        else "vcvt cannot check their machine code"
    )
    lines = [f"Compiler: {build.compiler}", f"Kernels: {len(build.forms):,}; {how}"]
    if build.respelled:
        forms = counted(len(build.respelled), "form")
        lines.append(
            f"This compiler rejects or misreads the assembly text of {forms}, so vcvt gave it the machine "
            "code instead. Nothing is lost."
        )
    if build.absent:
        forms = counted(len(build.absent), "form")
        lines.append(f"Left out: {forms} that the compiler rejects for this chip, such as")
    yield Lines(lines)
    yield Facts([(on_one_line(asm), why) for asm, why in build.absent.items()][:3])


def resuming_blocks(manifests: list[Manifest], is_new_plan: bool) -> Iterator[Block]:
    lines = []
    if is_new_plan:
        lines.append(
            "Another release of vcvt began this capture, with another list of tests. Every test that it "
            "recorded is kept, and those that it lacks are added."
        )
    finished = sum(each.total("finished") for each in manifests)
    lines.append(f"Resuming: {counted(finished, 'group')} already finished")
    started = list(dict.fromkeys(asm for each in manifests for asm in each.started.values()))
    lines += [
        f"An earlier run did not finish {asm!r}, so that is tried last" for asm in started[-_MOST_LISTED:]
    ]
    yield Lines(lines)
