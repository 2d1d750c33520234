"""Loads, stores and atomics in compiled code.

Where the lanes' bytes lie side by side in one array, one check covers them all. Otherwise the runtime checks
each lane, and moves its bytes through a buffer.
"""

from collections import deque
from collections.abc import Callable, Sequence

from vcvt.backends.function_writer import LIKELY, FunctionWriter
from vcvt.backends.interleaving import load_words, store_words
from vcvt.errors import VcvtError
from vcvt.loader import KERNARG_BASE
from vcvt.wave import Access, Bits, Problem, ballot, constant, permute

_BUFFERS = 16  # so this many loads may wait to be read
_WIDEST = 16  # bytes that a lane moves at once


class Accesses:
    def __init__(self, out: FunctionWriter, lane_ids: Bits, stop: Callable[[Problem, int], str]) -> None:
        """`stop` gives the label to go to when an access of that size fails."""
        self._out, self._lane_ids, self._stop = out, lane_ids, stop
        self._unread = deque[Sequence[Bits]]()  # a load is read where it is needed, like any other value
        self._loads = 0

    def buffers(self) -> list[str]:
        size = self._out.lanes * _WIDEST
        return [
            f"%buffer{each} = alloca [{size} x i8], align 64" for each in range(min(self._loads, _BUFFERS))
        ]

    def begin_block(self) -> None:
        self._unread.clear()

    def finish_loads(self, *others: Bits) -> None:
        """Before memory may change. `others` are computed with them."""
        self._out.compute([*(part for parts in self._unread for part in parts), *others])
        self._unread.clear()

    def load(self, access: Access) -> list[Bits]:
        out, buffer = self._out, self._next_buffer()
        host = self._contiguous(access, writes=False)
        with out.unless(self._is_there(host)) as done:
            self._by_lanes(access, buffer, Problem.LOAD, done)
        place = self._either(host, buffer)
        if access.size > 4:
            parts = load_words(out, place, access.size // 4)
        else:
            parts = [out.loaded(8 * access.size, place, True)]
        self._unread.append(parts)
        return parts

    def store(self, access: Access, parts: Sequence[Bits]) -> None:
        out, host = self._out, self._contiguous(access, writes=True)
        place = self._either(host, "%data")
        self.finish_loads(*parts)
        out.for_each_slice(store_words(out, place, parts) if parts[1:] else out.slice_store(parts[0], place))
        with out.unless(self._is_there(host)) as done:
            self._by_lanes(access, "%data", Problem.STORE, done)

    def load_scalar(self, address: Bits, size: int, kernarg_size: int) -> list[Bits]:
        out, unit = self._out, min(8 * size, 32)
        if isinstance(address.value, int) and 0 <= address.value - KERNARG_BASE <= kernarg_size - size:
            first = out.effect(f"call ptr @unchecked(ptr %context, {out.typed(address)})")
        else:
            arguments = f"ptr %context, {out.typed(address)}, i64 {size}"
            host = out.effect(f"call ptr @whole({arguments}, i1 false)")
            with out.unless(self._is_there(host)) as done:
                is_good = out.effect(f"call i1 @by_bytes({arguments})")
                out.line(f"br i1 {is_good}, label %{done}, label %{self._stop(Problem.LOAD, size)}")
            first = self._either(host, "%data")
        places = (out.effect(f"getelementptr i8, ptr {first}, i64 {at}") for at in range(0, size, unit // 8))
        return [out.bits(unit, out.effect(f"load i{unit}, ptr {place}, align 1")) for place in places]

    def atomic(self, access: Access, update: Callable[..., Bits], operands: Sequence[Bits]) -> Bits:
        out, width = self._out, 8 * access.size
        self.finish_loads()
        # The loop below comes round again, so all that it reads is fixed first.
        arrays = [
            out.effect(f"getelementptr [{out.lanes} x i64], ptr %data, i64 {index}")
            for index in range(len(operands))
        ]
        out.for_each_slice(*self._address_stores(access), *map(out.slice_store, operands, arrays))
        base, mask, limit = (out.effect(f"freeze {each}") for each in self._scalars(access))
        buffer, test, attempt, stored, on = (
            self._next_buffer(),
            *map(out.name, ("test", "attempt", "stored", "on")),
        )
        out.line(f"store i64 {mask}, ptr %lanes_left\nbr label %{test}\n{test}:")
        left = out.effect("load i64, ptr %lanes_left")
        with out.unless(out.effect(f"icmp eq i64 {left}, 0"), is_rare=False):
            lane = out.effect(f"call i64 @llvm.cttz(i64 {left}, i1 true)")
            arguments = f"ptr %context, i64 {base}, i64 {limit}, i64 {access.size}, i64 {lane}"
            place = out.effect(f"call ptr @atomic_place({arguments})")
            stop = self._stop(Problem.ATOMIC, access.size)
            out.line(f"br i1 {self._is_there(place)}, label %{on}, label %{stop}{LIKELY}\n{on}:")
            result, *places = (
                out.effect(f"getelementptr i{width}, ptr {each}, i64 {lane}") for each in (buffer, *arrays)
            )
            out.line(f"br label %{attempt}\n{attempt}:")
            old, *data = (
                out.bits(width, out.effect(f"load i{width}, ptr {each}, align 1"))
                for each in (place, *places)
            )
            new = out.typed(update(old, *data))
            pair = out.effect(f"cmpxchg ptr {place}, {out.typed(old)}, {new} seq_cst seq_cst")
            is_stored = out.effect(f"extractvalue {{i{width}, i1}} {pair}, 1")
            out.line(f"br i1 {is_stored}, label %{stored}, label %{attempt}\n{stored}:")
            rest = out.effect(f"and i64 {left}, {out.effect(f'sub i64 {left}, 1')}")
            out.line(f"store {out.typed(old)}, ptr {result}\nstore i64 {rest}, ptr %lanes_left")
            out.line(f"br label %{test}")
        self._unread.append([olds := out.loaded(width, buffer, True)])
        return olds

    def _next_buffer(self) -> str:
        if len(self._unread) == _BUFFERS:
            self._out.compute(self._unread.popleft())
        self._loads += 1
        return f"%buffer{(self._loads - 1) % _BUFFERS}"

    def _contiguous(self, access: Access, writes: bool) -> str:
        """The host's pointer if every lane is active, in range, and next to the one before; else null."""
        out, total = self._out, access.size * self._out.lanes
        if access.base.has_lanes or access.limit.has_lanes:
            raise VcvtError("this part of an address cannot come from a vector register")
        low, high = (permute(each, constant(32, 0)) for each in (access.low, access.high))
        is_placed = (access.low ^ (low + self._lane_ids * access.size) | access.high ^ high).equals(0)
        is_whole = out.in_every_lane(is_placed & access.active)
        is_whole &= ~(low.to(64) + total > access.limit.min(1 << 32, False))
        address = access.base + (high.to(64) << 32 | low.to(64))
        host = out.effect(
            f"call ptr @whole(ptr %context, {out.typed(address)}, i64 {total}, i1 {int(writes)})"
        )
        return out.effect(f"select {out.typed(is_whole)}, ptr {host}, ptr null")

    def _is_there(self, host: str) -> str:
        return self._out.pure(f"icmp ne ptr {host}, null")

    def _either(self, host: str, buffer: str) -> str:
        return self._out.pure(f"select i1 {self._is_there(host)}, ptr {host}, ptr {buffer}")

    def _address_stores(self, access: Access) -> list[str]:
        return [self._out.slice_store(access.low, "%lows"), self._out.slice_store(access.high, "%highs")]

    def _scalars(self, access: Access) -> list[str]:
        out = self._out
        return [
            out.typed(each) for each in (access.base, ballot(access.active, out.lanes).to(64), access.limit)
        ]

    def _by_lanes(self, access: Access, buffer: str, problem: Problem, done: str) -> None:
        out, writes = self._out, problem is Problem.STORE
        name = f"@{problem.name.lower()}_{access.size}"
        parameters = "ptr %context, ptr %data, i64 %base, i64 %mask, i64 %limit"
        out.helpers[name] = f"""
            define internal i1 {name}({parameters}) noinline {{
              %is_good = call i1 @by_lanes({parameters}, i64 {access.size}, i1 {int(writes)})
              ret i1 %is_good
            }}"""
        out.for_each_slice(*self._address_stores(access))
        is_good = out.effect(
            f"call i1 {name}(ptr %context, ptr {buffer}, {', '.join(self._scalars(access))})"
        )
        out.line(f"br i1 {is_good}, label %{done}, label %{self._stop(problem, access.size)}")
