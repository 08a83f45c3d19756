"""Draw a scene through a camera as pixels, then as terminal characters or a picture file."""
