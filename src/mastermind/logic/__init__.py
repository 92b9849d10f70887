"""What follows from rows: the codes left when answers may be false, and contradictions."""
