"""The parts of a book. Each lays out its own pages; `pencilworks.publish.book` binds them."""
