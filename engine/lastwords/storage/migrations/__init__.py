"""What earlier releases wrote, brought to the shape that it has today. Nothing else knows of old shapes."""
