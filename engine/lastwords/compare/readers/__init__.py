"""One reader for each way in which conversations are saved. `formats` chooses among them."""
