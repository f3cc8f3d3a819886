"""`python -m pencilworks`."""

from pencilworks.cli import main

if __name__ == "__main__":
    main()
