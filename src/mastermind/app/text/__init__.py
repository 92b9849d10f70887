"""What the front ends say, in the user's language."""
