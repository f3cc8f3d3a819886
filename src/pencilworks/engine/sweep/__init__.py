"""The frontier sweep: exact counts and uniform answers, from a genre's `Plan`."""
