"""The jobs, each written once for every genre."""
