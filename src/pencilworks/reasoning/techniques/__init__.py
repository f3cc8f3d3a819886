"""What a technique is, and how a solve is made of them. See docs/techniques.md."""
