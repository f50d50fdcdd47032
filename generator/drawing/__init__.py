"""Shapes in millimetres, the fonts, and one writer each for SVG and PDF."""
