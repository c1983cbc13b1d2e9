"""Routes, one module for each feature."""
