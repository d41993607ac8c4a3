"""Reading a text by rules of grammar and an author's phrases, with no model."""
