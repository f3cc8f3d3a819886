"""The built-in genres. Each is a package of the same few files, built on `pencilworks.kit`."""
