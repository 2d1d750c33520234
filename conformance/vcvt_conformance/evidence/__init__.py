"""What results say about the choices of each rule."""

from vcvt_conformance.evidence.index import index_text
from vcvt_conformance.evidence.questions import probe_answers
from vcvt_conformance.evidence.remedy import find_remedy
from vcvt_conformance.evidence.table import Changes, ChoiceTable, Observation
from vcvt_conformance.evidence.unsettled import Variants, deciding_rules, variants

__all__ = [
    "Changes",
    "ChoiceTable",
    "Observation",
    "Variants",
    "deciding_rules",
    "find_remedy",
    "index_text",
    "probe_answers",
    "variants",
]
