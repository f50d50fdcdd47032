"""The search index, with one entry for each section, and the glossary's definitions."""

import json
import re
from collections.abc import Iterable, Mapping
from html import unescape

from generator.website.outline import ENGLISH_ONLY, Source

# Where several sections match, a player most likely wants the rule itself.
_WEIGHTS = {"rules/house": 0.85, "rules/": 1, "tiles/": 0.9, "faq": 0.9, "glossary": 0.6, ENGLISH_ONLY: 0.4}
_OTHER_WEIGHT = 0.65


def plain_text(markdown: str) -> str:
    text = re.sub(r"(?s)<!--.*?-->|%%[^%\n]+%%|<[^>\n]+>|\{[.#:][^}\n]*\}", "", markdown)
    text = re.sub(r"!?\[([^\]]*)\]\([^)]*\)", r"\1", text)
    text = re.sub(r'(?m)^!!! \w+(?: "(.*)")?$', r"\1:", text)
    text = re.sub(r"(?m)^\s*(?:[-*]|\d+\.) |^[|: -]+$|[*`|]", "", text)
    return " ".join(unescape(text).split())


def search_index(sources: Iterable[Source], names: Mapping[str, list[str]]) -> bytes:
    """`names` holds more words for a page's opening, by the page's name."""
    documents = []
    for source in sources:
        weight = next(
            (value for start, value in _WEIGHTS.items() if source.name.startswith(start)), _OTHER_WEIGHT
        )
        sections = source.sections()
        for section in sections[:1] if source.name in names else sections:
            documents.append(
                {
                    "location": source.url + (f"#{section.anchor}" if section.anchor else ""),
                    "key": f"{source.name}#{section.anchor}",
                    "lang": source.lang,
                    "number": section.number,
                    "title": plain_text(section.title),
                    "page": plain_text(sections[0].title) if section.anchor else "",
                    "keywords": section.keywords + names.get(source.name, []),
                    "text": plain_text(section.body),
                    "weight": weight,
                }
            )
    return json.dumps({"config": {}, "docs": documents}, ensure_ascii=False, separators=(",", ":")).encode()


def definitions(sources: Iterable[Source], lang: str) -> dict[str, str]:
    """The first paragraph of each glossary entry, by its anchor."""
    return {
        section.anchor: next(filter(None, map(plain_text, section.body.split("\n\n"))), "")
        for source in sources
        if (source.lang, source.name) == (lang, "glossary.md")
        for section in source.sections()
        if section.anchor
    }
