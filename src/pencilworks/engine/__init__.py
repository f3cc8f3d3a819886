"""The model builder and the searches: the only importer of the native kernel."""
