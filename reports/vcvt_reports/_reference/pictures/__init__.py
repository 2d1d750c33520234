"""Diagrams and plots, as SVG that suits a phone and either theme."""
