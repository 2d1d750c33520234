"""What a capture's probes say about each rule, and whether the capture may settle any."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from vcvt.errors import UndefinedResultError
from vcvt.isa import Rule, Rules, Target, rule_evidence, rules_for
from vcvt_conformance.evidence.table import ChoiceTable, Observation, settled_choice
from vcvt_conformance.results import Answer, Obstacle, Probe, ProbeAnswers
from vcvt_conformance.selecting import Trial, attempt, reference_model, run_ends, trials
from vcvt_vectors.format import Case, Group, VectorFile
from vcvt_vectors.planning import probe_groups
from vcvt_vectors.store import Gap, GapKind, home

_CAPTURED = ("silicon", "simulator")


def probe_answers(files: Sequence[VectorFile], gaps: Sequence[Gap] = ()) -> list[ProbeAnswers]:
    """One for each capture that has probes. Each is taken alone, so none is disputed."""
    probes: dict[tuple[Path, str, str, Target], list[Group]] = defaultdict(list)
    for file in files:
        for group in file.groups:
            if group.probe and (kind := file.origin_of(group).kind) in _CAPTURED:
                probes[home(file.path), file.arch, kind, file.target].append(group)
    found = []
    for (folder, arch, kind, target), groups in probes.items():
        own_files = [file for file in files if (home(file.path), file.arch) == (folder, arch)]
        own_gaps = [gap for gap in gaps if Path(gap.name).is_relative_to(folder)]
        answers = list(_answers(target, arch == target.name, groups))
        found.append(
            ProbeAnswers(str(folder), arch, kind, target.name, answers, _obstacle(own_files, own_gaps))
        )
    return found


def _obstacle(files: list[VectorFile], gaps: list[Gap]) -> Obstacle | None:
    """An unstable input is none: it leaves open only the rule that it probes."""
    if any(origin.kind != "silicon" for file in files for _, _, origin in file.results()):
        return Obstacle.NOT_SILICON
    if any(file.arch != file.target.name for file in files):
        return Obstacle.OTHER_CHIP
    return Obstacle.INCOMPLETE if any(gap.kind is not GapKind.UNSTABLE for gap in gaps) else None


def _answers(target: Target, own_chip: bool, groups: list[Group]) -> Iterator[Answer]:
    """Each rule is judged under the answers before it, since a chip of the other format fails them all."""
    assumed, doubted = rules_for(target), list[Rule]()
    planned = Counter(group.probe for group in probe_groups(target))
    for rule in assumed.applicable:
        own = [group for group in groups if group.probe == rule.name]
        stable = [group for group in own if not group.unstable_inputs]
        rivals = [rules for other in doubted for rules in assumed.alternatives(other)]
        probes, choices = list(_probes(stable, rule, assumed, rivals)), assumed.by_choice(rule)
        is_judged = bool(probes) and len(stable) == len(own)
        supported = [name for name in choices if is_judged and all(name in probe.fits for probe in probes)]
        missing = max(planned[rule.name] - len(own), 0)
        shipped, default = rule_evidence(rule, target), rule.default(target)
        settled = own_chip and shipped["settled"]
        # Probes that fit no choice go against a settled rule, but not against an open one.
        is_contrary = own_chip and is_judged and set(supported) <= shipped["contradicted"].keys()
        yield Answer(
            rule,
            default,
            settled,
            supported,
            probes,
            unstable=len(own) - len(stable),
            missing=missing,
            choice=settled_choice(supported, in_doubt=missing > 0),
            is_contrary=is_contrary and bool(settled or supported),
        )
        if supported:
            assumed = choices[supported[0]]
        else:
            doubted.append(rule)


def _probes(groups: list[Group], rule: Rule, assumed: Rules, rivals: list[Rules]) -> Iterator[Probe]:
    """Every case, and of each sweep the first input to fit each set of choices.

    An input of a sweep tells nothing if a doubted rule decides it, as one of the `rivals` then shows.
    """
    cases = [(group, case) for group in groups for case in group.cases]
    cases += [(group, case) for group in groups for case in run_ends(group)]
    table = ChoiceTable(Observation.of_case(group, case, assumed) for group, case in cases)
    choices, seen = assumed.by_choice(rule), set[tuple[object, ...]]()
    columns = {choice: table.fitting({rule.name: choice}) for choice in choices}
    for row, (group, case) in enumerate(cases):
        fits = [choice for choice, rows in columns.items() if row in rows]
        if group.sweep:
            trial = Trial(group, case, 0, group.modes[0])
            if (id(group), *fits) in seen or any(
                _predict(trial, rules) not in (None, _predict(trial, assumed)) for rules in rivals
            ):
                continue
            seen.add((id(group), *fits))
        yield _probe(group, case, choices, fits)


def _probe(group: Group, case: Case, choices: Mapping[str, Rules], fits: list[str]) -> Probe:
    """Of a whole wave it shows the first of the lanes that the fewest choices explain."""
    trial = min(
        trials(group, case, group.modes[0]),
        key=lambda lane: sum(not attempt(lane, rules, reference_model) for rules in choices.values()),
    )
    predicted = {name: result for name, rules in choices.items() if (result := _predict(trial, rules))}
    return Probe(group.program.text, trial.mode, trial.inputs, trial.expected, predicted, fits)


def _predict(trial: Trial, rules: Rules) -> dict[str, int] | None:
    try:
        results = reference_model(trial, rules, trial.inputs)
    except UndefinedResultError:
        return None
    return {register: results[register] for register in trial.case.outputs}
