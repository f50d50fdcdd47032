"""The stored strengths of the shipped tiles, as a chart and as tables."""

from html import escape

from generator.artwork.strength_chart import WIDTH
from generator.catalogue import Catalogue, load
from generator.messages import say
from generator.playtest.report import chart, method
from generator.playtest.results import band_of, stored_table
from generator.website.figures import PageMarkup

_COLUMNS = ("tile", "score", "interval", "band", "reach", "stuck")


def strengths(page: PageMarkup, part: str, tiles: Catalogue) -> str:
    """`part` is chart, method, base or expansion."""
    lang = page.source.lang
    if part == "chart":
        shapes, height = chart(page.canvas.style)
        return page.canvas.svg(shapes, WIDTH, say("playtest.chart", lang), "chart", height=height)
    if part == "method":
        return f"<p>{escape(method(lang))}</p>"
    in_base = {"base": True, "expansion": False}[part]
    rows = ["".join(f"<th>{say(f'playtest.column.{column}', lang)}</th>" for column in _COLUMNS)]
    for row in sorted(stored_table()["tiles"], key=lambda row: -row["score"]):
        tile, (low, high) = tiles.find(row["name"]), row["interval"]
        if tile and (tile.name in load()) == in_base:
            band = "–" if tile.duke else say(f"playtest.band.{band_of(row['score'])}", lang)
            cells = (
                tile.name_in(lang),
                f"{row['score']:.0%}",
                f"{low:.0%}–{high:.0%}",
                band,
                f"{row['reach']:.1f}",
                f"{row['stuck']:.0%}",
            )
            rows.append("".join(f"<td>{escape(cell)}</td>" for cell in cells))
    body = "".join(f"<tr>{row}</tr>" for row in rows[1:])
    return f"<table><thead><tr>{rows[0]}</tr></thead><tbody>{body}</tbody></table>"
