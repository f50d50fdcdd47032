"""A position with claims about it: reading, checking, describing and drawing."""
