"""Tiles as the designer keeps them, and its share links, made without the designer's code."""

import base64
import json
import zlib


def grid(**cells: str) -> str:
    """`grid(r2c3="M")`, counting from the top left. The tile is in the middle unless a cell is `@`."""
    cells = ({} if "@" in cells.values() else {"r3c3": "@"}) | cells
    rows = ([cells.get(f"r{row}c{column}", ".") for column in range(1, 6)] for row in range(1, 6))
    return "".join(" ".join(f"{cell:2}" for cell in row).rstrip() + "\n" for row in rows)


ROOK = grid(r2c3="M", r4c3="M", r3c2="M", r3c4="M")
KING = grid(**{f"r{row}c{column}": "M" for row in (2, 3, 4) for column in (2, 3, 4)} | {"r3c3": "@"})


def draft(name: str = "Scout", front: str = KING, back: str = ROOK, **keys: object) -> dict:
    return {"name": name, **keys, "front": front, "back": back}


def catalogue(*drafts: dict) -> str:
    """JSON is YAML too."""
    return json.dumps({"version": 1, "tiles": drafts}, ensure_ascii=False, indent=1)


def link(data: object, version: object = 1) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(data).encode()))
    return f"#tiles={version}.{packed.decode().rstrip('=')}"
