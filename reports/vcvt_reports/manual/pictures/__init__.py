"""Diagrams and plots, as SVG that suits a phone and either theme."""

__all__: list[str] = []
