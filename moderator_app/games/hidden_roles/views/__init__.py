"""What each viewer is shown, with labels and actions ready for a template to lay out."""
