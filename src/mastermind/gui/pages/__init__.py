"""One page for each activity of app/: it draws a screen and forwards commands."""
