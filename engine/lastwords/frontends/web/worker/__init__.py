"""What runs under Pyodide, in the page's worker. Nothing here may import a compiled library but msgspec."""
