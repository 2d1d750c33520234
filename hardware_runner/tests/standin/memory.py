"""The device's memory. Every access must lie within one allocation."""

import numpy as np


class Memory:
    def __init__(self):
        self._allocations = {}
        # Just below a multiple of 2^32, so that an address that loses its carry is caught.
        self._next = 0x7E00_FFFF_F000

    def allocate(self, size):
        address, self._next = self._next, self._next + (1 << 36)
        self._allocations[address] = np.full(-(-size // 4), 0xBAD0BAD0, np.uint32)
        return address

    def free(self, address):
        del self._allocations[address]

    def span(self, address, size):
        words, (index,) = self.locate(np.array([address], np.uint64))
        assert size % 4 == 0, f"a copy of {size} bytes"
        assert index + size // 4 <= words.size, "a copy runs past its allocation"
        return words[index : index + size // 4]

    def locate(self, addresses):
        """The allocation, and each address as an index of its words."""
        low, high = int(addresses.min()), int(addresses.max())
        assert not (addresses & np.uint64(3)).any(), "a misaligned address"
        for base, words in self._allocations.items():
            if base <= low and high < base + words.nbytes:
                return words, ((addresses - np.uint64(base)) >> np.uint64(2)).astype(np.int64)
        raise AssertionError(f"the addresses {low:#x} to {high:#x} are in no allocation")
