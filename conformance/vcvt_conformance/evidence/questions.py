"""What a capture's probes say about each rule."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from vcvt.errors import UndefinedResultError
from vcvt.isa import Rule, Rules, Target, is_settled, rules_for
from vcvt_conformance.results import Answer, Probe, ProbeAnswers
from vcvt_conformance.selecting import Trial, attempt, fitting_modes, reference_model, run_ends, trials
from vcvt_vectors.format import Case, Group, VectorFile
from vcvt_vectors.planning import probe_groups
from vcvt_vectors.store import home

_CAPTURED = ("silicon", "simulator")


def probe_answers(files: Iterable[VectorFile]) -> list[ProbeAnswers]:
    """One for each capture that has probes."""
    probes: dict[tuple[str, str, str, Target], list[Group]] = defaultdict(list)
    for file in files:
        for group in file.groups:
            if group.probe and (kind := file.origin_of(group).kind) in _CAPTURED:
                probes[str(home(file.path)), file.arch, kind, file.target].append(group)
    return [
        ProbeAnswers(folder, arch, kind, target.name, list(_answers(target, arch == target.name, groups)))
        for (folder, arch, kind, target), groups in probes.items()
    ]


def _answers(target: Target, own_chip: bool, groups: list[Group]) -> Iterator[Answer]:
    """Each rule is judged under the answers before it, since a chip of the other format fails them all."""
    assumed, doubted = rules_for(target), list[Rule]()
    planned = Counter(group.probe for group in probe_groups(target))
    for rule in assumed.applicable:
        own = [group for group in groups if group.probe == rule.name]
        stable = [group for group in own if not group.unstable_inputs]
        variants = {rules[rule.name]: rules for rules in (assumed, *assumed.alternatives(rule))}
        probes = [_probe(group, case, variants) for group in stable for case in group.cases]
        rivals = [rules for other in doubted for rules in assumed.alternatives(other)]
        probes += [probe for group in stable for probe in _telling_inputs(group, variants, assumed, rivals)]
        is_judged = bool(probes) and len(stable) == len(own)
        supported = [name for name in variants if is_judged and all(name in probe.fits for probe in probes)]
        yield Answer(
            rule,
            rule.default(target),
            own_chip and is_settled(rule, target),
            supported,
            probes,
            unstable=len(own) - len(stable),
            missing=max(planned[rule.name] - len(own), 0),
        )
        if supported:
            assumed = variants[supported[0]]
        else:
            doubted.append(rule)


def _telling_inputs(
    group: Group, variants: dict[str, Rules], assumed: Rules, rivals: list[Rules]
) -> Iterator[Probe]:
    """A sweep's first input to fit each set of choices. One that a doubted rule decides tells nothing."""
    seen = set()
    for case in run_ends(group):
        probe, trial = _probe(group, case, variants), Trial(group, case, 0, group.modes[0])
        if tuple(probe.fits) not in seen and all(
            _predict(trial, rules) in (None, _predict(trial, assumed)) for rules in rivals
        ):
            seen.add(tuple(probe.fits))
            yield probe


def _probe(group: Group, case: Case, variants: dict[str, Rules]) -> Probe:
    """Of a whole wave it shows the first of the lanes that the fewest choices explain."""
    trial = min(
        trials(group, case, group.modes[0]),
        key=lambda lane: sum(not attempt(lane, rules, reference_model) for rules in variants.values()),
    )
    predicted = {name: result for name, rules in variants.items() if (result := _predict(trial, rules))}
    fits = [name for name, rules in variants.items() if fitting_modes(group, case, rules)]
    return Probe(group.program.text, trial.mode, trial.inputs, trial.expected, predicted, fits)


def _predict(trial: Trial, rules: Rules) -> dict[str, int] | None:
    try:
        results = reference_model(trial, rules, trial.inputs)
    except UndefinedResultError:
        return None
    return {register: results[register] for register in trial.case.outputs}
