"""The look: themes, painting and the widgets that pages and dialogs share."""
