"""Playing a pack with the real engine, steered towards what has not been seen. See docs/checking.md."""
