"""What a user does, for any front end: commands go in, and screens and jobs come out."""
