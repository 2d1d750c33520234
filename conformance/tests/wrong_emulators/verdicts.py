"""What catches each fault on each of its targets."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from vcvt_vectors.format import read_file
from wrong_emulators import FAULTS
from wrong_emulators.catching import any_differs, published_catch, vectors_catch
from wrong_emulators.fault import Emulator
from wrong_emulators.recipes import RX_9070, counts_catch, hashes_catch

CAPTURED, VENDOR_TEST, TABLES, CLAIM, NOTHING = "C", "V", "T", "claim", "no"

# What `only_the_tables_catch` last gave, so that the page can be written where the tables are absent.
RECORD = Path(__file__).with_name("only_the_tables_catch.txt")


class Verdict(NamedTuple):
    by_vectors: bool
    evidence: str  # the best that catches it


@cache
def _shipped_verdicts():
    return {
        (fault.name, target.name): _verdict(Emulator(fault, target))
        for fault in FAULTS.values()
        for target in fault.targets
    }


def _verdict(emulator):
    if published_catch(emulator, "captured") or hashes_catch(emulator):
        evidence = CAPTURED
    elif published_catch(emulator, "vendor-test"):
        evidence = VENDOR_TEST
    else:
        evidence = CLAIM if published_catch(emulator, "claim") or counts_catch(emulator) else NOTHING
    return Verdict(vectors_catch(emulator), evidence)


def only_the_tables_catch(shared):
    """The faults that goc's whole tables catch and no shipped hardware result of that chip does, a line each."""
    paths = (shared / "evidence" / f"gfx1201-{name}.yaml" for name in ("narrow", "widen"))
    groups = [group for path in paths for group in read_file(path).groups]
    return "".join(
        f"{name}\n"
        for (name, arch), verdict in _shipped_verdicts().items()
        if arch == RX_9070.name
        and verdict.evidence in (CLAIM, NOTHING)
        and any_differs(Emulator(FAULTS[name], RX_9070), groups)
    )


def verdicts():
    """By the names of the fault and the target."""
    by_tables = {(name, RX_9070.name) for name in RECORD.read_text().splitlines()}
    return {
        key: verdict._replace(evidence=TABLES) if key in by_tables else verdict
        for key, verdict in _shipped_verdicts().items()
    }
