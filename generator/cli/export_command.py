"""`duke export`."""

import re
from argparse import Namespace

from generator.cli.print_command import job_from, require_own_tiles
from generator.errors import bad_usage
from generator.inputs.spelling import shown
from generator.messages import say
from generator.outputs import publish
from generator.tabletop import IMAGES, OBJECT, THUMBNAIL, table_files


def run(arguments: Namespace) -> int:
    folder, lang, hosted = arguments.out, arguments.lang, arguments.image_url
    if hosted is not None and not re.fullmatch(r"(?i)https?://[^\s/?#]+[^\s?#]*", hosted):
        raise bad_usage("workshop.export.image-url", text=shown(hosted))
    job = job_from(arguments)
    require_own_tiles(job, arguments)
    url = (hosted or (folder / IMAGES).absolute().as_uri()).rstrip("/") + "/"
    files = table_files(job.chosen or job.tiles, job.options.style, url)
    publish(folder, {"tabletop": files})
    count = sum(name.startswith(f"{IMAGES}/") for name in files)
    names = {"images": IMAGES, "object": OBJECT, "thumbnail": THUMBNAIL}
    print(say("workshop.export.wrote", lang, folder=folder, count=count, **names))
    print(say(f"workshop.export.{'hosted' if hosted else 'local'}", lang, images=IMAGES, url=url))
    return 0
