"""Faults in the VGPRs above v255, whose bank s_set_vgpr_msb chooses for each operand."""

from dataclasses import replace

from vcvt.isa import BANK, BANKS_OFFSET, Operation
from vcvt.machine import Bitwise, is_vgpr
from wrong_emulators.fault import Fault, chips


def _fault(slip, rebind):
    return Fault("Banks", slip, rebind=rebind, on=chips(lambda target: target.family.vgprs > BANK))


def _renamed(action, number):
    """`number` gives a register's from its own, the first of its operand, and that operand's slot."""

    def operand(names, slot):
        if not (isinstance(names[0], str) and is_vgpr(names[0])):
            return names
        return tuple(f"v{number(int(name[1:]), int(names[0][1:]), slot)}" for name in names)

    sources = tuple(operand(names, slot) for slot, names in enumerate(action.sources, 1))
    return [replace(action, destination=operand(action.destination, 0), sources=sources)]


def _chosen(slip, change):
    """`change` gives the banks that are used, from those of the destination and the three sources."""

    def rebind(action):
        meant = [action.banks.bits >> BANKS_OFFSET + 2 * slot & 3 for slot in range(4)]
        return _renamed(action, lambda own, _, slot: own + BANK * (change(*meant)[slot] - meant[slot]))

    return _fault(slip, rebind)


def _keeps_from_bank_0(action):
    name = action.destination[0]
    low = f"v{int(name[1:]) % BANK}"
    return (
        [action]
        if name == low
        else [replace(action, destination=(low,)), Bitwise(Operation.MOVE, (low,), name)]
    )


FAULTS = [
    _chosen("are ignored", lambda *_: (0, 0, 0, 0)),
    _chosen("the destination's is ignored", lambda _, *sources: (0, *sources)),
    _chosen("the third source's is ignored", lambda *banks: (*banks[:3], 0)),
    _chosen("every source has the first's", lambda result, first, *_: (result, first, first, first)),
    _chosen("the immediate is read in MODE's order", lambda result, *sources: (*sources, result)),
    _chosen("the high bit is lost", lambda *banks: [each & 1 for each in banks]),
    _chosen("the two bits are swapped", lambda *banks: [(0, 2, 1, 3)[each] for each in banks]),
    _fault(
        "a tuple wraps within its bank",
        lambda action: _renamed(action, lambda own, first, _: first - first % BANK + own % BANK),
    ),
    _fault("the bits that are kept come from bank 0", _keeps_from_bank_0),
]
