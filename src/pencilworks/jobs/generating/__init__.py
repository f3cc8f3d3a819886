"""The parts of `generate`: what is asked, the methods, and steering to a difficulty."""
