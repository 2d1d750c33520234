"""Writes made-up captures from the model, and reads a report back from both of its files."""

import json
import secrets
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from vcvt import fast
from vcvt.errors import UndefinedResultError
from vcvt.isa import find_target, rules_for
from vcvt_conformance.diagnosis.bisection import changes
from vcvt_conformance.generating import _fill
from vcvt_vectors.format import Origin, VectorFile, checksum, render
from vcvt_vectors.planning import plan, shortened
from vcvt_vectors.store import FileEntry, Manifest

PACK, STOCHASTIC, WIDEN = "v_cvt_pk_fp8_f32", "v_cvt_sr_fp8_f32", "v_cvt_f32_fp8"
planned = cache(lambda target: plan(find_target(target)))


def recorded(groups, target, rules=()):
    """The groups as a chip with those rules gives them."""
    chosen, filled = rules_for(find_target(target), {"clamp-omod": "ignored", **dict(rules)}), []
    for group in groups:
        with suppress(UndefinedResultError):
            done = _swept(group, chosen) if group.sweep else _fill(group, chosen)
            filled.append(replace(done, code=group.program.code))
    return filled


def _swept(group, rules):
    sweep = group.sweep

    def results(inputs):
        registers = group.sweep_arrays(sweep, inputs.astype(np.uint32))
        found = fast.execute(group.program, rules, registers, group.mode, inputs.size, None)
        return np.stack([found[name] for name in group.flow.result])

    is_whole = sweep.size == 1 << 32
    inputs = np.union1d(changes(results, 32), [0]) if is_whole else np.arange(sweep.first, sweep.last + 1)
    rows = np.vstack([inputs, results(inputs)]).T
    rows = rows[np.append(True, (rows[1:, 1:] != rows[:-1, 1:]).any(axis=1))]
    return replace(group, sweep=replace(sweep, runs=tuple(map(tuple, rows.tolist()))))


def quick_files(target, names=("probes",), rules=()):
    """Without the probes' sweeps and DPP, which make a check slow."""

    def is_cheap(group):
        return not (group.sweep if group.probe else group.flow.crosses_lanes)

    return {
        name: recorded(filter(is_cheap, shortened(planned(target)[name])), target, rules) for name in names
    }


def write_capture(folder, files, target="gfx942", arch=None, kind="simulator", facts=(), **manifest):
    """`kind="silicon"` is only for a test of the wording, in its own temporary folder."""
    like, arch, capture = arch and target, arch or target, secrets.token_hex(8)
    provenance = {
        "device": {"name": "made up by a test", "arch": arch, **dict(facts)},
        "software": dict.fromkeys(("runner", "runtime", "compiler"), "none"),
        "run": {"date": "never", "capture": capture},
    }
    origin = Origin(kind, simulator="a test" if kind == "simulator" else None, provenance=provenance)
    folder.mkdir(parents=True)
    entries = {}
    for name, groups in files.items():
        file = VectorFile(folder / f"{name}.yaml", arch, find_target(target), origin, tuple(groups), like)
        file.path.write_text(render(file))
        entries[file.path.name] = FileEntry(len(groups), len(groups), checksum=checksum(file))
    usual = {"device": "made up by a test", "fingerprint": "", "scope": "quick", "only": [], "plan": ""}
    whole = Manifest(
        capture, arch, like, kind, identify=False, refines=None, files=entries, **usual | manifest
    )
    (folder / "manifest.json").write_text(whole.render())
    return folder


def with_case(files, name, probe=None, **changed):
    """The first case of that file, or of that rule's probes, is changed. `flip` inverts a bit of its result."""
    index, group = next(each for each in enumerate(files[name]) if probe in (None, each[1].probe))
    case, *others = group.cases
    if flip := changed.pop("flip", 0):
        changed["outputs"] = {**case.outputs, "v0": case.outputs["v0"] ^ flip}
    group = replace(group, cases=(replace(case, **changed), *others))
    return files | {name: [*files[name][:index], group, *files[name][index + 1 :]]}


class Page(NamedTuple):
    status: int
    html: BeautifulSoup
    markdown: BeautifulSoup  # rendered

    @property
    def text(self):
        return words(self.html.main)

    @property
    def top(self):
        """All that comes before the first section."""
        return " ".join(map(words, self.html.select("main > :not(h2, h2 ~ *)")))

    @property
    def next_commands(self):
        return [each.get_text() for each in self.html.select("main > pre:not(h2 ~ *)")]

    @property
    def title(self):
        return self.html.select_one(".verdict h2").get_text()

    @property
    def marks(self):
        return {each.get_text()[:-1] for each in self.html.select(".cautions strong")}

    def heading(self, title):
        return next(each for each in self.html.main(["h2", "h3", "h4"]) if words(each) == title)

    def table(self, after):
        """The rows of the first table after that heading, by their first cell."""
        rows = [list(map(words, row("td"))) for row in self.heading(after).find_next("tbody")("tr")]
        return {first: rest for first, *rest in rows}

    @property
    def classes(self):
        return {name: int(count.replace(",", "")) for name, (count, _) in self.table("Mismatches").items()}


def words(element):
    return " ".join(element.get_text().split())


def report(cli, folder, *arguments):
    """Every report that a test makes must say the same in both files, with the same text as code."""
    outcome = cli("report", *arguments, "-o", folder)
    assert sorted(path.name for path in folder.glob("*")) == ["conformance.html", "conformance.md"], outcome
    rendered = MarkdownIt("commonmark", {"html": True}).enable(["table", "strikethrough"]).render
    html, markdown = (
        BeautifulSoup(text, "html.parser")
        for text in (
            (folder / "conformance.html").read_text(),
            rendered((folder / "conformance.md").read_text()),
        )
    )
    assert words(html.main) == words(markdown)
    assert list(map(words, html.main("code"))) == list(map(words, markdown("code")))
    return Page(outcome.status, html, markdown)


def checked(cli, *arguments):
    outcome = cli("check", *arguments, "--json")
    return outcome.status, json.loads(outcome.out)
