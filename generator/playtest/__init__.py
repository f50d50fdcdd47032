"""Judging tiles: advice from their faces, a computer player, and measuring strength by playing."""
