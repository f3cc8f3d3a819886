"""Themes: rules that lay out a board so that it looks designed. See docs/generating.md."""
