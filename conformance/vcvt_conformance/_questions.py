"""What a capture's probes say about each rule."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from vcvt._errors import UndefinedResultError
from vcvt._reference.lane import Lane
from vcvt._tables.evidence import is_settled
from vcvt._tables.rules import Rules, rules_for
from vcvt._tables.targets import Target
from vcvt_conformance._matching import Trial, fitting_modes
from vcvt_conformance._results import Answer, Probe, Questionnaire
from vcvt_vectors._model import Case, Group, VectorFile

_CAPTURED = ("silicon", "simulator")


def questionnaires(files: Iterable[VectorFile]) -> list[Questionnaire]:
    """One for each chip and kind of origin that has probes."""
    probes: dict[tuple[str, str, Target], list[tuple[Group, Case]]] = defaultdict(list)
    for file in files:
        for group in file.groups:
            for case in group.cases if group.probe else ():
                if (kind := file.origin_of(group, case).kind) in _CAPTURED:
                    probes[file.arch, kind, file.target] += [] if case.unstable else [(group, case)]
    return [
        Questionnaire(arch, kind, target.name, list(_answers(target, arch == target.name, cases)))
        for (arch, kind, target), cases in probes.items()
    ]


def _answers(target: Target, own_chip: bool, cases: list[tuple[Group, Case]]) -> Iterator[Answer]:
    """Each rule is judged under the answers before it, since a chip of the other format fails them all."""
    assumed = rules_for(target)
    for rule in assumed.applicable:
        variants = {rules[rule.name]: rules for rules in (assumed, *assumed.alternatives(rule))}
        probes = [_probe(group, case, variants) for group, case in cases if group.probe == rule.name]
        supported = [name for name in variants if probes and all(name in probe.fits for probe in probes)]
        settled = own_chip and is_settled(rule, target)
        yield Answer(rule, rule.default(target), settled, supported, probes)
        assumed = variants[supported[0]] if supported else assumed


def _probe(group: Group, case: Case, variants: dict[str, Rules]) -> Probe:
    trial, predicted = Trial(group, case, 0, group.modes[0]), {}
    for name, rules in variants.items():
        try:
            results = Lane().run(group.program, rules, trial.inputs, trial.mode)
        except UndefinedResultError:
            continue
        predicted[name] = {register: results[register] for register in case.outputs}
    fits = [name for name, rules in variants.items() if fitting_modes(group, case, rules)]
    return Probe(group.program.text, trial.mode, trial.inputs, trial.expected, predicted, fits)
