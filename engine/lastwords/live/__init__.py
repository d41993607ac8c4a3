"""A real model as the AI, through any OpenAI-compatible server."""
