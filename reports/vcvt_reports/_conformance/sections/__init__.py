"""The parts of a report, each of which gives blocks of the document."""
