"""The dialogs behind the menus."""
