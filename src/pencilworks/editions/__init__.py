"""A whole book or site from one plan. See docs/editions.md."""
