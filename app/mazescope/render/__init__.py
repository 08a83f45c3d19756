"""A scene, seen through a camera, as pixels of ink; and those as terminal characters or picture files."""
