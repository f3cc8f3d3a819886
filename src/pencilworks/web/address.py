"""The part of the page's address that opens a puzzle, as `js/page/address.js` reads it."""

from urllib.parse import quote


def play_fragment(link: str, title: str, author: str) -> str:
    named = {"title": title, "author": author}
    credits = "".join(f"&{key}={quote(text, safe='')}" for key, text in named.items() if text)
    return f"#play/{link.partition('?')[2]}{credits}"
