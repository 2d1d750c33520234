"""Rewrites docs/faults.md."""

from wrong_emulators import naming
from wrong_emulators.page import PAGE, page_text
from wrong_emulators.verdicts import RECORD, only_the_tables_catch

shared = PAGE.parents[2] / "shared"
if shared.is_dir():
    RECORD.write_text(only_the_tables_catch(shared))
naming.RECORD.write_text(naming.measure())
PAGE.write_text(page_text())
