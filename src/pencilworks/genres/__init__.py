"""The built-in genres. Each is a package of the same few files; see `pencilworks.values.genre`."""
