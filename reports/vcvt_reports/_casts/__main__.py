"""`python -m vcvt_reports._casts FILE` writes the page. It takes about 25 minutes."""

import sys
from pathlib import Path

from vcvt_reports._casts.page import casts_page
from vcvt_reports._casts.survey import swept_runs
from vcvt_vectors._atomic import write_atomically

write_atomically(Path(sys.argv[1]), casts_page(swept_runs))
