"""Images and a Saved Object, for Tabletop Simulator and similar tables."""

import json
from collections.abc import Sequence

from generator.artwork.theme import Style
from generator.catalogue import Tile
from generator.tabletop.images import face_names, images
from generator.tabletop.saved_object import saved_object

__all__ = ["IMAGES", "OBJECT", "THUMBNAIL", "table_files"]

IMAGES = "images"
OBJECT = "the-duke.json"
THUMBNAIL = "the-duke.png"  # shown in the list of Saved Objects, because it has the object's name


def table_files(tiles: Sequence[Tile], style: Style, image_url: str) -> dict[str, bytes]:
    """`image_url` is where the table will find the folder of images, and ends in a slash."""
    names = face_names(tiles)
    drawn = images(names, style)
    return {
        **{f"{IMAGES}/{name}": data for name, data in drawn.items()},
        OBJECT: json.dumps(saved_object(names, style, image_url), indent=2).encode(),
        THUMBNAIL: next(iter(drawn.values())),
    }
