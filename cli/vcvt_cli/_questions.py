"""The table of open questions that ends the check of a capture."""

from vcvt_cli._output import say, say_table
from vcvt_conformance._answers import finding_text, probe_texts, puzzling_probes, status_text
from vcvt_conformance._results import Answer, Questionnaire


def print_questionnaire(questionnaire: Questionnaire) -> None:
    folder, arch, kind, target, answers = questionnaire
    for answer in filter(puzzling_probes, answers):
        _print_probes(answer)
    say()
    subject = arch if arch == target else f"{arch}, from the rules of {target}"
    say(f"Open questions on {subject}: {folder}", "bold")
    if kind != "silicon":
        say("These are a simulator's answers. They say nothing about hardware.")
    rows = [[each.rule.name, each.default, status_text(each), finding_text(each)] for each in answers]
    say_table(["Rule", "Default", "Until now", "This capture supports"], rows)


def _print_probes(answer: Answer) -> None:
    say()
    say(f"No choice of {answer.rule.name} fits all of its probes:", "bold")
    for asm, inputs, result in map(probe_texts, puzzling_probes(answer)):
        say(f"  {asm}")
        say(f"    from {inputs}")
        say(f"    gave {result}")
