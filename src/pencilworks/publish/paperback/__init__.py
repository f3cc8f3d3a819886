"""A bound book: what it has beyond a booklet, whose rules, boards and walkthroughs it shares."""
