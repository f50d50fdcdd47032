"""Paper, imposition, and one module for each printed part."""
