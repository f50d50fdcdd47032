"""Every picture in the kit and on the site, drawn once, with no knowledge of paper."""
