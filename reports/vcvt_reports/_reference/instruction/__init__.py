"""An instruction's page, a section to a module."""
