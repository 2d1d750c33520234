"""Records what a release offers, and says what of it the present code has broken. See README.md."""
