"""The service worker's list of what to keep for use without a network."""

import hashlib
import json
import re
from pathlib import Path

from generator.website.assets import DOWNLOADS
from generator.website.bundles import ON_DEMAND

WORKER = "service-worker.js"
# For `mkdocs serve`, whose pages must show each edit. It takes over from any worker at the same address.
NO_CACHE = 'self.addEventListener("install", () => self.skipWaiting());\n'
_UNUSED = re.compile(rf"\.map$|^assets/javascripts/(lunr|workers)/|^sitemap|^\.|^{DOWNLOADS}/|^{WORKER}$")


def service_worker(folder: Path, names: list[str], script: str) -> str:
    """Any changed file changes the worker's text, which is what makes a browser install it anew."""
    manifest: dict[str, dict[str, str]] = {"always": {}, "onDemand": {}}
    for name in names:
        if not _UNUSED.search(name):
            digest = hashlib.sha256((folder / name).read_bytes()).hexdigest()[:16]
            manifest["onDemand" if name in ON_DEMAND else "always"][name] = digest
    return f"const MANIFEST = {json.dumps(manifest, indent=0)};\n\n{script}"
