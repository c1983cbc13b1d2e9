"""The pocket edition: the same app, run by Pyodide inside the leader's browser."""
