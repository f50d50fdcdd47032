"""The rules site: its checks, generated pages, search index, and the engine's bundles for the browser."""
