"""What the pages of findings say about each genre, and how they are written."""
