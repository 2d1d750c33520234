"""The words that a report uses, for a reader who has only the ticket."""

from collections.abc import Iterator

from vcvt.document import Block, Facts, Heading

_TERMS = {
    "Capture": "A folder in which vcvt recorded what a GPU, or a simulator of one, gave for the instructions "
    "that convert between number formats such as f32 and fp8. Its manifest lists its files.",
    "Model": "vcvt's software version of those instructions, meant to give the same bits as the chip. "
    "A target is a chip that has a model.",
    "Mismatch": "An input for which the recorded result is not the model's.",
    "Plan": "All that a full capture of a chip records: a file for each instruction, and one of probes.",
    "Case, sweep, group": "A case is one chosen input. A sweep tries every value of one operand, up to 2^32. "
    "A group holds the cases or the sweep of one form: an instruction with its modifiers.",
    "Digest": "A checksum of the results of a block of inputs. A sweep too varied to store is kept as "
    "digests, and a refinement is a second capture that records chosen blocks in full.",
    "Rule": "A question about the chip that AMD's documents leave open, with named answers, its choices. The "
    "model assumes one of them, the default, unless --rule RULE=CHOICE names another.",
    "Probe": "A test whose result tells the choices of a rule apart.",
    "Unstable": "Said of an input that gave two different results, although nothing was changed.",
    "MODE, FP16_OVFL": "MODE is the GPU's register of floating-point settings. With its bit FP16_OVFL on, a "
    "value that is too large saturates: it gives the largest finite value, and not Inf or NaN.",
    "PK, SR": "Instructions with pk in their name convert several values at once. Those with sr round "
    "stochastically, by random bits that are called the seed.",
    "OCP, FNUZ": "The two encodings of fp8 and bf8. A byte that is finite in both is worth "
    "twice as much in OCP.",
}


def terms() -> Iterator[Block]:
    yield Heading(2, "Terms")
    yield Facts(list(_TERMS.items()))
    yield "The paths in this report start at the directory where vcvt report ran, so run its commands there."
