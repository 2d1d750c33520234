"""What a diff's journal is tied to, and when it may be used."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing

from vcvt_cli._execution import Execution
from vcvt_cli._inputs import require_output
from vcvt_cli._output import complain
from vcvt_conformance._diff.casts.cast import Cast, Settings
from vcvt_conformance._identity import Code, code_files, code_job, fingerprints
from vcvt_vectors._document import seal
from vcvt_vectors._journal import Journal
from vcvt_vectors._model import Span


def diff_job(casts: tuple[Cast, Cast], settings: Settings, span: Span, most_ranges: int) -> dict[str, str]:
    options = settings.random_bits, settings.scale, sorted(settings.rules.items()), sorted(settings.flags)
    return {
        "its kind": "diff",
        "its casts": str([(cast.spelling, cast.source.name, cast.result.name) for cast in casts]),
        "its options": str(options),
        "--first or --last": str(tuple(span)),
        "--ranges or --json": str(most_ranges),
        "a recorded sweep": seal([[column.tolist() for column in cast.table or ()] for cast in casts]),
    }


def with_usable_journal(
    execution: Execution, job: Callable[[], Mapping[str, str]], codes: Sequence[Code], span: Span
) -> Execution:
    """Not all that code outside vcvt depends on can be known, so a finished journal never answers for it."""
    if not (execution.journal and codes):
        return execution
    require_output("--journal", execution.journal, code_files(codes), "run.journal")
    with closing(Journal(execution.journal, {**job(), **code_job(fingerprints(codes))})) as journal:
        if journal.inputs < span.size:
            return execution
    names = " or ".join(dict.fromkeys(name for _, name in codes))
    complain(
        "note",
        f"{execution.journal} is finished, but {names} may depend on something that has changed since, so "
        "every input runs again. The journal is left as it is; to keep the progress of a new run, remove it",
    )
    return execution._replace(journal=None)
