"""`make pictures`: the README's pictures, rendered from the kit's own PDFs."""

from collections.abc import Sequence

from PIL import Image

from generator.resources import ROOT
from tests.support.pdf import MM, pdf, picture

FOLDER = ROOT / "site" / "assets" / "pictures"
_GAP, _TABLE = 14, "#d9d4c7"


def save(name: str, pictures: Sequence[Image.Image]) -> None:
    """Side by side, with a palette to keep the file small."""
    width = sum(each.width + _GAP for each in pictures) + _GAP
    whole, x = Image.new("RGB", (width, max(each.height for each in pictures) + 2 * _GAP), _TABLE), _GAP
    for each in pictures:
        whole.paste(each, (x, _GAP))
        x += each.width + _GAP
    whole.quantize(128, Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)
    print(FOLDER / f"{name}.png")


def tile(name: str, face: int, **options: str) -> Image.Image:
    """Cut from a sheet: the faces are light's front and back, then dark's."""
    page = pdf("tiles", only=name, layout="single", **options)[0]
    grounds = [each["rect"] / MM for each in page.get_drawings() if abs(each["rect"].width / MM - 35) < 0.01]
    return picture(page, 6, tuple(grounds[face] + (1.5, 1.5, -1.5, -1.5)))


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    faces = [tile("Duke", 0), tile("General", 1), tile("Duchess", 2), tile("Dragon", 1)]
    save("tiles", [*faces, tile("Knight", 2, lang="zh-Hant"), tile("Assassin", 0, theme="ink-saver")])
    save("kit", [picture(pdf("kit")[number], 1.7) for number in (0, 4, 8, 11)])


if __name__ == "__main__":
    main()
