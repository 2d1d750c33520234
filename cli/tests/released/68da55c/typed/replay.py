"""`replay.py STYLE` answers from transcript.txt in that style, and writes what it is asked to asked.txt."""

import re
import sys
from pathlib import Path

STYLES = {
    "plain": lambda answer: answer,
    "short": lambda answer: re.sub(r"(?<=[=,])0+(?=\w)", "", answer),
    "prefixed": lambda answer: re.sub(r"([=,])", r"\g<1>0x", answer),
    "loose": lambda answer: "\t" + "  ".join(["v99=0", *reversed(answer.upper().split())]) + " \r",
    "unsupported": lambda answer: "unsupported",
    "partly": lambda answer: "unsupported no lanes" if "," in answer else answer,
    "nonsense": lambda answer: "hello",
}

lines = Path("transcript.txt").read_text().splitlines()
answers = {
    request.split(" ", 2)[2]: answer.split(" ", 1)[1]
    for request, answer in zip(lines[::2], lines[1::2], strict=True)
}
with open("asked.txt", "w") as asked:
    for request in sys.stdin:
        asked.write(request)
        _, number, rest = request.rstrip("\n").split(" ", 2)
        if sys.argv[1] == "dies":
            sys.exit("gave up")
        print(number, STYLES[sys.argv[1]](answers.get(rest, "unsupported not in the transcript")), flush=True)
