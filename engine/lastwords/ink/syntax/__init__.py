"""Text to tree. What ends a piece of ink depends on where it stands, so there is no separate lexer.

Each layer of the grammar extends the one below: cursor, expressions, content, braces, statements.
"""
