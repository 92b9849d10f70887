"""One page for each screen: it draws the screen and forwards commands."""
