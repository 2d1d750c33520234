"""The plain back end: it runs each instruction as it comes to it, on Python's integers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from vcvt.backends.dispatch import Dispatch, Region, Stop, locate
from vcvt.isa import ones
from vcvt.loader import IMAGE_BASE
from vcvt.wave import Access, Bits, Problem, Setting, Usage, WaveState, constant, per_lane, start, step


class PlainWorker:
    def __init__(self, dispatch: Dispatch) -> None:
        self.dispatch, self.regions, self.usage = dispatch, dispatch.own_regions(), Usage()
        self.loop_limit = dispatch.loop_limit

    def interrupt(self) -> None:
        self.loop_limit = -1

    def run(self, groups: range) -> None:
        for group in groups:
            if self.loop_limit < 0:
                return
            for region in self.regions[1:3]:  # so that no result depends on the group before
                region.data[:] = 0
            waves = [PlainWave(self, group, index) for index in range(len(self.dispatch.masks))]
            while waves := [wave for wave in waves if wave.run_to_barrier()]:
                pass


class PlainWave(WaveState):
    def __init__(self, worker: PlainWorker, group: int, index: int) -> None:
        dispatch, descriptor = worker.dispatch, worker.dispatch.code.descriptor
        super().__init__(
            descriptor.wave_size, dispatch.rules, dispatch.error, Setting(descriptor.mode), worker.usage
        )
        self.values: dict[str, Bits] = defaultdict(partial(constant, 32, 0), scc=constant(1, 0))
        self._worker, self._group, self._index = worker, group, index
        self._address: int | None = dispatch.code.entry
        self._is_waiting, self._loops = False, 0
        ids, mask = (
            per_lane(32, dispatch.item_ids[index].tolist()),
            constant(self.size, dispatch.masks[index]),
        )
        start(
            self,
            descriptor,
            [constant(32, each) for each in dispatch.group_ids(group)],
            constant(32, index),
            ids,
            mask,
        )

    def run_to_barrier(self) -> bool:
        """False once the wave has ended."""
        self._is_waiting = False
        while self._address is not None and not self._is_waiting:
            line = self._worker.dispatch.code.image.line_at(self._address)
            self._address = line.next
            step(self, line)
        return self._is_waiting

    def __getitem__(self, register: str) -> Bits:
        return self.values[register]

    def __setitem__(self, register: str, value: Bits) -> None:
        self.values[register] = value

    def branch(self, condition: Bits, address: Bits, setting: Setting | None = None) -> None:
        if condition.lane(0):
            self._address, self.setting = address.lane(0) - IMAGE_BASE, setting or self.setting
            self._loops += self._address <= self.line.address
            if self._loops > self._worker.loop_limit:
                raise self._stop(Problem.LOOP)

    def barrier(self) -> None:
        self._is_waiting = True

    def end(self) -> None:
        self._address = None

    def stop_if(self, condition: Bits, problem: Problem, reason: str) -> None:
        if any(map(condition.lane, range(self.size))):
            raise self._stop(problem, reason)

    def load(self, access: Access) -> list[Bits]:
        unit = min(access.size, 4)
        parts = [[0] * self.size for _ in range(access.size // unit)]
        for lane, part, memory in self._places(access, Problem.LOAD, unit):
            parts[part][lane] = int.from_bytes(memory, "little")
        return [per_lane(8 * unit, each) for each in parts]

    def store(self, access: Access, parts: Sequence[Bits]) -> None:
        for lane, part, memory in self._places(access, Problem.STORE, min(access.size, 4)):
            memory[:] = parts[part].lane(lane).to_bytes(len(memory), "little")

    def atomic(self, access: Access, update: Callable[..., Bits], operands: Sequence[Bits]) -> Bits:
        width, old = 8 * access.size, [0] * self.size
        for lane, _, memory in self._places(access, Problem.ATOMIC, access.size):
            old[lane] = int.from_bytes(memory, "little")
            new = update(constant(width, old[lane]), *(constant(width, each.lane(lane)) for each in operands))
            memory[:] = new.lane(0).to_bytes(access.size, "little")
        return per_lane(width, old)

    def load_scalar(self, address: Bits, size: int) -> list[Bits]:
        (region, offset), data = locate(self._worker.regions, first := address.lane(0)), bytearray(size)
        for index in range(size):
            if _holds(region, offset + index, 1):
                data[index] = region.data[offset + index]
            elif index == 0 or first % min(size, 16):
                raise self._stop(Problem.LOAD, size=size, address=first)
        unit = min(size, 4)
        return [
            constant(8 * unit, int.from_bytes(data[at : at + unit], "little")) for at in range(0, size, unit)
        ]

    def _places(self, access: Access, problem: Problem, unit: int) -> Iterator[tuple[int, int, memoryview]]:
        """Each lane and part of an access, with its bytes."""
        for lane in filter(access.active.lane, range(self.size)):
            low = access.low.lane(lane)
            address = (access.base.lane(lane) + (access.high.lane(lane) << 32) + low) & ones(64)
            region, first = locate(self._worker.regions, address)
            for part in range(access.size // unit):
                if low + part * unit >= access.limit.lane(0):
                    break
                offset = first + part * unit
                is_allowed = problem is Problem.LOAD or offset >= region.writable_from
                if not (_holds(region, offset, unit) and is_allowed) or (
                    problem is Problem.ATOMIC and address % unit
                ):
                    raise self._stop(problem, size=access.size, lane=lane, address=address)
                offset += (self._index * self.size + lane) * region.item_stride
                yield lane, part, region.data.data[offset : offset + unit]

    def _stop(
        self, problem: Problem, reason: str = "", size: int = 0, lane: int | None = None, address: int = 0
    ) -> Stop:
        return Stop(self.line, problem, reason, size, lane, address, self._index, self._group)


def _holds(region: Region, offset: int, size: int) -> bool:
    is_inside = 0 <= offset <= region.size - size
    return is_inside and (region.present is None or bool(region.present[offset : offset + size].all()))
