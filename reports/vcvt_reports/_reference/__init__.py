"""The instruction reference: pages computed from the tables, the model and the shipped evidence."""

from pathlib import Path

from vcvt_reports._extra import require_extra
from vcvt_reports._owned_folder import replace_files
from vcvt_vectors._atomic import require_writable


def write_markdown(folder: Path) -> Path:
    """Writes the pages and their pictures as a git host shows them. Gives the first page."""
    from vcvt_reports._reference.contents import FIRST_PAGE, all_pages
    from vcvt_reports._reference.markdown import reference_files

    require_extra("matplotlib")
    require_writable(folder / FIRST_PAGE)
    replace_files(folder, reference_files(all_pages()), ".vcvt-markdown")
    return folder / FIRST_PAGE
