"""The parts of a booklet, which a paperback shares. `binding` puts their pages in order."""
