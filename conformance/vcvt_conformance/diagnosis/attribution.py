"""Puts differences between two programs' results down to causes, with counts that add up.

For each instruction, each side is held against the reference model. The model is changed until it gives that
side's results: first its rules, then what a conversion reads and writes, and last its arithmetic. A change is
kept only if it also predicts the other results that it acts on.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import accumulate
from typing import NamedTuple

from vcvt.errors import UndefinedResultError
from vcvt.isa import BANK, RULES, WORD, Rules, join_words, ones
from vcvt.machine import Convert, bind, is_vgpr
from vcvt.reference import ConvertTrace, Lane, Reason, random_bits
from vcvt_conformance.diagnosis.elements import Converted, element_causes
from vcvt_conformance.diagnosis.pairs import ResultPair, conversion_name
from vcvt_conformance.diagnosis.slips import Conversion, Slip, slips_of
from vcvt_conformance.diagnosis.traits import KEPT_BITS, OTHER_BITS, format_cause
from vcvt_conformance.evidence import Changes, ChoiceTable, Observation
from vcvt_conformance.findings import CASES, Cause, Finding, Sides, merged
from vcvt_conformance.selecting import attempt, has_one_scale, reference_model

_SEARCHED, _SCREENED = 24, 3  # pairs of a group on which changes are weighed, and from which slips are drawn
_LEAST_LANES = 2  # that a slip must put right
_MOST_SPOILED = 0.02  # results that a change may put wrong, for each that it puts right
# Of the results that a change acts on, the share that it must predict. Another fault may spoil the rest, but
# only the format's rule acts on so many that one must allow for that.
_LEAST_PRECISION, _LEAST_RULE_PRECISION = 0.6, 0.95
_MOST_LEFT = 0.25  # results that stay wrong at a rule's step of the model, for each that it puts right
_MOST_UNNAMED = 0.25  # of an instruction's results; beyond it, only a cause of more of them is named
_FORMAT_RULE = "fp8-format"

WITH_DPP = Cause(CASES, "these fit no known fault, and use DPP")
WITH_LANE_SCALES = Cause(
    CASES, "these fit no known fault, and scale_sel chooses among several scales in them"
)
WITH_BANKS = Cause(CASES, "these fit no known fault, and use VGPRs above v255")
UNCONVERTED = Cause(CASES, "these fit no known fault, and the model converts nothing in them")


def attribute(pairs: Iterable[ResultPair], sides: Sides, *, names_rules: bool) -> list[Finding]:
    """A rule's choice is a cause only where one side stands for the model."""
    pools = defaultdict[tuple[str, Rules | None], list[ResultPair]](list)
    names: dict[int, str] = {}
    for pair in pairs:
        group = pair.trial.group
        if id(group) not in names:
            names[id(group)] = conversion_name(group)
        pools[names[id(group)], pair.rules].append(pair)
    findings = []
    for (name, rules), pool in pools.items():
        by_cause = defaultdict[Cause, list[ResultPair]](list)
        for pair, cause in _causes(pool, rules, names_rules) if any(pair.count for pair in pool) else ():
            by_cause[cause].append(pair)
        for cause, found in by_cause.items():
            count = sum(pair.count for pair in found)
            findings.append(Finding(cause, count, min(found, key=_oddness).example(), {name: count}, sides))
    return merged(findings)


def _oddness(pair: ResultPair) -> tuple[bool, ...]:
    """Probes have odd forms, so they make poor examples."""
    group = pair.trial.group
    return group.flow.crosses_lanes, group.probe is not None, group.match_of(pair.trial.case) != "bits"


def _causes(
    pool: list[ResultPair], rules: Rules | None, names_rules: bool
) -> Iterator[tuple[ResultPair, Cause]]:
    counted = [pair for pair in pool if pair.count]
    if rules is None:
        for pair in counted:
            yield (
                pair,
                pair.stretch.cause
                if pair.stretch
                else Cause(CASES, "single cases, with no model to hold them against"),
            )
        return
    pool = [*pool, *(pair.stretch.end for pair in counted if pair.stretch)]
    run = cache(_run)
    # Where any NaN or any seed will do, side a holds no result, and can only show a rule.
    of_a = {
        pair: pair.joined(pair.trial.expected)
        for pair in pool
        if pair.trial.group.match_of(pair.trial.case) == "bits"
    }
    of_b = {pair: pair.joined(pair.b) for pair in pool}
    search = _Search(of_a, rules, Sides("{a}", "{b}"), run)
    a, b = search.causes(names_rules), _Search(of_b, rules, Sides("{b}", "{a}"), run).causes(names_rules)
    a |= {pair: search.rule_giving(pair) for pair in counted if pair not in of_a and pair not in b}

    def named(pair: ResultPair) -> Cause | None:
        deviations = [side[pair] for side in (a, b) if pair in side]
        return deviations[-1] if deviations and all(deviations) else None

    for pair in counted:
        cause = named(pair)
        if pair.stretch:
            yield pair, cause if cause and cause == named(pair.stretch.end) else pair.stretch.cause
        else:
            yield pair, cause or _located(pair, run(pair, rules))


class _Run(NamedTuple):
    outputs: Mapping[str, int]
    conversion: Conversion | None
    trace: ConvertTrace | None


class _RecordingLane(Lane):
    last: Conversion | None = None

    def convert(
        self, action: Convert, sources: Sequence[Sequence[int]], old: Sequence[int], mode: int
    ) -> list[int]:
        self.last = Conversion(action, action, sources, old, mode)
        return super().convert(action, sources, old, mode)


def _run(pair: ResultPair, rules: Rules) -> _Run | None:
    """The reference model on a pair's lane. None where it has no result."""
    trial, group = pair.trial, pair.trial.group
    actions, wave, lane = bind(group.program, rules), group.partial_wave, _RecordingLane(trial.active)
    action = actions[-1] if actions else None
    try:
        if not group.flow.crosses_lanes:
            outputs: Mapping[str, int] = lane.run(group.program, rules, pair.inputs, trial.mode)
        else:
            outputs = reference_model(trial, rules, pair.inputs)
    except UndefinedResultError:
        return None
    if not isinstance(action, Convert) or (lane.last is None and len(actions) > 1):
        return _Run(outputs, None, None)
    if not wave:
        return _Run(outputs, lane.last, lane.trace[-1])
    if lane.last is None:
        sources = [
            [each if isinstance(each, int) else pair.inputs[each] for each in operand]
            for operand in action.sources
        ]
        old = [pair.inputs.get(name, 0) for name in action.destination]
        given = group.inputs_of(trial.case)
        lanes = {
            index: words
            for index, operand in enumerate(action.sources)
            if isinstance(words := given.get(str(operand[0])), tuple)
        }
        lane.last = Conversion(action, action, sources, old, trial.mode, lanes=lanes)
    conversion = lane.last._replace(wave=wave, lane=trial.lane % wave.size)
    return _Run(outputs, conversion, conversion.run()[1])


class _Model(NamedTuple):
    rules: Rules
    slips: tuple[Slip, ...] = ()

    def changed(self, change: Changes | Slip) -> "_Model":
        if isinstance(change, Slip):
            return self._replace(slips=(*self.slips, change))
        return self._replace(rules=self.rules.with_choices(change))


class _Search:
    """For the changes to the model that give one side's results. `sides.a` is that side."""

    def __init__(
        self,
        results: dict[ResultPair, int],
        rules: Rules,
        sides: Sides,
        run: Callable[[ResultPair, Rules], _Run | None],
    ) -> None:
        self.results, self.sides, self._run = results, sides, run
        self.model = self.start = _Model(rules)
        self.steps: dict[Cause, Changes | Slip] = {}
        self.predicted = cache(self._predicted)

    def causes(self, names_rules: bool) -> dict[ResultPair, Cause | None]:
        """For each pair on which the side deviates from the model. None where nothing predicts its result."""
        causes: dict[ResultPair, Cause | None] = dict.fromkeys(self._wrong(self.results))
        if not any(pair.count for pair in causes):
            return causes
        rest = [pair for pair in self.results if pair not in causes]
        sample = [*_of_each_group(causes, _SEARCHED), *_of_each_group(rest, _SEARCHED)]
        self._find_rules(sample, list(RULES) if names_rules else [_FORMAT_RULE])
        self._find_slips(sample)
        taken = len(self.steps)
        self._drop_doubtful(sample)
        if len(self.steps) < taken:  # a rule that gave a part of a slip's results has kept that slip out
            self._find_slips(sample)
            self._drop_doubtful(sample)
        wrong = set(self._wrong(causes))
        # The last step without which a result is not predicted is its cause.
        models = accumulate(self.steps.values(), _Model.changed, initial=self.start)
        for cause, before in zip(self.steps, models, strict=False):
            causes |= {pair: cause for pair in self._wrong(causes, before) if pair not in wrong}
        # A sweep's own diagnosis has seen all of its inputs.
        if any(pair.count and not pair.stretch for pair in wrong):
            elements = {pair: self._elements(pair) for pair in self.results}
            found = element_causes([each for some in elements.values() for each in some], self.sides)
            for pair in wrong:
                named = [found.get(each) for each in elements[pair] if each.code != each.modelled]
                is_stretch = pair.stretch is not None
                causes[pair] = named[0] if named and all(named) and not is_stretch else None
            causes |= dict.fromkeys(self._outnumbered(causes))
        return causes

    def _outnumbered(self, causes: Mapping[ResultPair, Cause | None]) -> list[ResultPair]:
        """An unknown fault that spoils many results gives a few of them that some known fault would."""
        counts = Counter(cause for pair, cause in causes.items() if pair.count and not pair.stretch)
        if counts[None] <= _MOST_UNNAMED * sum(not pair.stretch for pair in self.results):
            return []
        # Rules have a stricter test of their own.
        rules = {cause for cause, change in self.steps.items() if not isinstance(change, Slip)}
        doubtful = {cause for cause, count in counts.items() if count < counts[None]} - rules
        return [pair for pair, cause in causes.items() if cause in doubtful]

    def rule_giving(self, pair: ResultPair) -> Cause | None:
        """The first of the rules that were found with which the model passes a pair's trial."""
        model = self.start
        for cause, change in self.steps.items():
            model = model.changed(change)
            if not model.slips and attempt(pair.trial, model.rules, reference_model) is None:
                return cause
        return None

    def _wrong(self, pairs: Iterable[ResultPair], model: _Model | None = None) -> list[ResultPair]:
        return [pair for pair in pairs if self.predicted(pair, model or self.model) != self.results[pair]]

    def _changed_run(self, pair: ResultPair, model: _Model) -> _Run | None:
        run = self._run(pair, model.rules)
        if not (run and run.conversion):
            return run
        conversion = reduce(lambda conversion, slip: slip.change(conversion), model.slips, run.conversion)
        if conversion is run.conversion:
            return run
        words, trace = conversion.run()
        written = dict(zip(conversion.action.destination, words, strict=True))
        return _Run({**run.outputs, **written}, conversion, trace)

    def _predicted(self, pair: ResultPair, model: _Model) -> int | None:
        run = self._changed_run(pair, model)
        return pair.joined(run.outputs) if run else None

    def _gain(self, pairs: list[ResultPair], model: _Model, least_precision: float, least_lanes: int) -> int:
        """How many more codes it predicts; but 0 unless the results that it acts on bear it out."""
        changed = mended = spoiled = lanes = 0
        for pair in pairs:
            before, after = (self.predicted(pair, each) for each in (self.model, model))
            if before is None or after is None or before == after:
                continue
            run = self._run(pair, model.rules)
            width = run.conversion.action.result_format.width if run and run.conversion else 32
            was, now = (_codes(each ^ self.results[pair], width) for each in (before, after))
            changed += _codes(before ^ after, width).bit_count()
            mended += (was & ~now).bit_count()
            spoiled += (now & ~was).bit_count()
            lanes += bool(was & ~now)
        holds = (
            lanes >= least_lanes and spoiled <= _MOST_SPOILED * mended and mended >= least_precision * changed
        )
        return mended - spoiled if holds else 0

    def _find_rules(self, sample: list[ResultPair], names: list[str]) -> None:
        def observation(pair: ResultPair) -> Observation:
            def fits(rules: Rules) -> bool:
                return self.predicted(pair, _Model(rules)) == self.results[pair]

            return Observation(pair.trial.group.program, (pair.trial.mode,), self.start.rules, fits)

        while wrong := _of_each_group(self._wrong(sample), _SEARCHED):
            rules, table = self.model.rules, ChoiceTable(map(observation, wrong))
            gains = {
                (name, choice): self._gain(sample, _Model(rules.with_choices(step)), least, 1)
                for step in table.single_changes()
                for name, choice in step.items()
                if name in names and rules[name] == self.start.rules[name]
                if table.fitting({**rules.changed, **step})
                for least in [_LEAST_PRECISION if name == _FORMAT_RULE else _LEAST_RULE_PRECISION]
            }
            if not any(gains.values()):
                return
            name, choice = max(gains, key=gains.__getitem__)
            self._take(self._rule_cause(name, choice, wrong), {name: choice})

    def _rule_cause(self, name: str, choice: str, wrong: list[ResultPair]) -> Cause:
        rules, (side, other) = self.model.rules, self.sides
        if name == _FORMAT_RULE:  # named as it is between two casts
            program = wrong[0].trial.group.program
            narrow = "bf8" if any("bf8" in each.instruction.name for each in program.statements) else "fp8"
            formats = {side: rules.with_choices({name: choice}).format(narrow), other: rules.format(narrow)}
            return format_cause(formats["{a}"], formats["{b}"])
        taken, assumed = (RULES[name].choice(each).meaning for each in (choice, rules[name]))
        return Cause(
            f"{name}={choice}", f"{RULES[name].question} For {side}: {taken}. For {other}: {assumed}"
        )

    def _find_slips(self, sample: list[ResultPair]) -> None:
        while wrong := _of_each_group(self._wrong(sample), _SCREENED):
            gains: dict[Cause, tuple[int, Slip]] = {}
            for pair in wrong:
                run = self._changed_run(pair, self.model)
                for slip in slips_of(run.conversion) if run and run.conversion else ():
                    cause = Cause(slip.kind, f"{self.sides.a} {slip.words.format(other=self.sides.b)}")
                    if cause in gains or cause in self.steps:
                        continue
                    model = self.model.changed(slip)
                    if self._gain([pair], model, _LEAST_PRECISION, 1):
                        gains[cause] = self._gain(sample, model, _LEAST_PRECISION, _LEAST_LANES), slip
            if not any(gain for gain, _ in gains.values()):
                return
            best = max(gains, key=lambda cause: gains[cause][0])
            self._take(best, gains[best][1])

    def _take(self, cause: Cause, change: Changes | Slip) -> None:
        self.model, self.steps[cause] = self.model.changed(change), change

    def _drop_doubtful(self, sample: list[ResultPair]) -> None:
        """A later step may give all that an earlier one gave, and is then the whole fault.

        And a rule decides its step of the model, so it is no cause while that step is still often wrong.
        """
        for cause, change in list(self.steps.items()):
            others = {each: change for each, change in self.steps.items() if each != cause}
            model, wrong = reduce(_Model.changed, others.values(), self.start), self._wrong(sample)
            mended = set(self._wrong(sample, model)).difference(wrong)
            reasons = set[Reason | None]()
            if not isinstance(change, Slip) and _FORMAT_RULE not in change:
                reasons = {self._reason(pair, model) for pair in mended} - {None}
            if sum(self._reason(pair, self.model) in reasons for pair in wrong) >= _MOST_LEFT * len(mended):
                self.model, self.steps = model, others

    def _reason(self, pair: ResultPair, model: _Model) -> Reason | None:
        run = self._changed_run(pair, model)
        if not (run and run.trace):
            return None
        flips = _in_destination(pair.joined(run.outputs) ^ self.results[pair], pair, run.trace.action)
        return _first_reason(run.trace, flips)

    def _elements(self, pair: ResultPair) -> list[Converted]:
        """Empty if a bit outside the elements is wrong, since a result in the wrong place says nothing."""
        run, case = self._changed_run(pair, self.model), pair.trial.case
        if not (run and run.trace):
            return []
        action, flipped = run.trace.action, pair.joined(run.outputs) ^ self.results[pair]
        how, known = action.arithmetic(run.trace.mode), pair.joined(dict.fromkeys(case.outputs, WORD))
        flips, mask = (_in_destination(each, pair, action) for each in (flipped, known))
        code_mask, elements = ones(how.result.width), []
        for element, _, bits, seed, outcome in run.trace.elements:
            if (mask >> element.result_offset) & code_mask == code_mask:
                code = outcome.code ^ ((flips >> element.result_offset) & code_mask)
                used = random_bits(seed, how)
                elements.append(Converted(how, bits, used, run.trace.scale, outcome.code, code))
        inside = sum((each.code ^ each.modelled).bit_count() for each in elements)
        return elements if inside == flipped.bit_count() else []


def _in_destination(joined: int, pair: ResultPair, action: Convert) -> int:
    """From a pair's joined outputs."""
    names = list(pair.trial.case.outputs)
    return join_words(
        (joined >> (32 * names.index(name))) & WORD if name in names else 0 for name in action.destination
    )


def _codes(bits: int, width: int) -> int:
    """A bit for each code of this width that is not zero."""
    count = -(-bits.bit_length() // width)
    return sum(1 << index for index in range(count) if (bits >> (index * width)) & ones(width))


def _of_each_group(pairs: Iterable[ResultPair], most: int) -> list[ResultPair]:
    groups = defaultdict[int, list[ResultPair]](list)
    for pair in pairs:
        groups[id(pair.trial.group)].append(pair)
    return [pair for group in groups.values() for pair in group[:: -(-len(group) // most)]]


def _located(pair: ResultPair, run: _Run | None) -> Cause:
    """Where no change predicts a result, it still shows which step of the model it contradicts."""
    a = pair.trial.expected
    flow = pair.trial.group.flow
    if flow.has_dpp:
        return WITH_DPP
    if any(is_vgpr(name) and int(name[1:]) >= BANK for name in (*flow.sources, *flow.written)):
        return WITH_BANKS
    if flow.lane_scales and not has_one_scale(pair.trial.group, pair.trial.case):
        return WITH_LANE_SCALES
    if not (run and run.trace):
        return UNCONVERTED
    action = run.trace.action
    flips = _in_destination(pair.joined(a) ^ pair.joined(pair.b), pair, action)
    conversions = sum(isinstance(each, Convert) for each in bind(pair.trial.group.program, action.rules))
    if not flips or (flips & action.kept_mask and conversions > 1):
        return Cause(CASES, "these fit no known fault, and differ before the listing's last conversion")
    if flips & action.kept_mask:
        return KEPT_BITS
    if reason := _first_reason(run.trace, flips):
        return Cause(CASES, f"these fit no known fault, at this step of the model: {reason.value}")
    return OTHER_BITS


def _first_reason(trace: ConvertTrace, flips: int) -> Reason | None:
    """Of the first element in which some of these bits of the destination lie."""
    code_mask = ones(trace.action.result_format.width)
    wrong = (each for each in trace.elements if (flips >> each.element.result_offset) & code_mask)
    return next((each.outcome.reason for each in wrong), None)
