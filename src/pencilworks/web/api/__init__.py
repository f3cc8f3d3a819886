"""The JSON API. A route reads its request, runs one job in a lane, and writes the result."""
