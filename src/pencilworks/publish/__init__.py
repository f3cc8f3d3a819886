"""Pictures and print.

Boards, figures and the pages of a book are all laid out as a `Drawing`, which `svg`, `png` and
`pdf` write out. Nothing heavy is imported until a font is measured or a PNG or PDF is made.
"""
