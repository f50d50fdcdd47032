"""Tiles: their types, and reading, checking and writing catalogues. Imports only the standard library."""

from generator.catalogue.collection import Catalogue
from generator.catalogue.reader import load
from generator.catalogue.tile import Face, Tile

__all__ = ["Catalogue", "Face", "Tile", "load"]
