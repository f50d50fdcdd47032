"""An unofficial print-and-play kit and rules reference for The Duke."""
