"""The Atom feed of a site whose puzzles have dates."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pencilworks.formats.results import Fields
from pencilworks.publish.lettering import printable
from pencilworks.values.genre import find_genre
from pencilworks.web.address import play_fragment
from pencilworks.web.site.masthead import Masthead

FEED = "feed.xml"
_MOST_ENTRIES = 60


def feed(records: Sequence[Fields], masthead: Masthead, today: date) -> bytes:
    """The latest puzzles up to `today`. A feed reader would show later ones at once."""
    due = [each for each in records if "date" in each and each["date"] <= str(today)]
    due = sorted(due, key=lambda each: each["date"], reverse=True)[:_MOST_ENTRIES]
    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    updated = due[0]["date"] if due else str(today)
    _describe(root, masthead.title, masthead.url or masthead.title, updated, masthead.url or "./")
    SubElement(root, "link", rel="self", href=masthead.url + FEED)
    SubElement(SubElement(root, "author"), "name").text = masthead.title
    for paragraph in masthead.paragraphs[:1]:
        SubElement(root, "subtitle").text = paragraph
    for each in due:
        kind, entry = find_genre(each["genre"]), SubElement(root, "entry")
        what = f"{kind.title} {each['height']}×{each['width']}, {each['difficulty']}"
        title, author = (printable(each.get(key, "")) for key in ("title", "author"))
        fragment = play_fragment(each["link"], title or each["date"], author)
        address = (masthead.url or "./") + fragment
        name = f"{each['date']} {each['link']}"
        _describe(entry, f"{each['date']}: {title or what}", name, each["date"], address)
        SubElement(entry, "summary").text = what
        if author:
            SubElement(SubElement(entry, "author"), "name").text = author
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def _describe(element: Element, title: str, name: str, day: str, address: str) -> None:
    SubElement(element, "title").text = title
    SubElement(element, "id").text = uuid5(NAMESPACE_URL, name).urn
    SubElement(element, "updated").text = f"{day}T00:00:00Z"
    SubElement(element, "link", href=address)
