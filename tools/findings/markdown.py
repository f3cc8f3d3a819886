"""Paragraphs and tables as Markdown."""

import textwrap


def grid(header: list[str], rows: list[list[str]], rule: str) -> str:
    head, *body = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in (header, *rows))
    return "\n".join([f"| {head} |", f"|{rule}" * len(header) + "|", *(f"| {x} |" for x in body)])


def filled(words: str) -> str:
    return textwrap.fill(words, 100, break_on_hyphens=False, break_long_words=False)
