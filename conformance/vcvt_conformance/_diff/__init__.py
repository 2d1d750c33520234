"""Where two casts, or two captures, differ, and why."""
