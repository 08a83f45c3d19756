"""A scene as a Pillow image."""

from functools import cache
from io import BytesIO
from math import ceil

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.layers.bands import bands
from mazescope.render.layers.raster import Raster
from mazescope.render.palette import rgb
from mazescope.render.pictures.layout import COLOURS, PictureContent, PictureLayout, whole_view
from mazescope.render.scene import Scene

_PIXELS, _INCHES, _LEAST_GALLERY_PIXELS = 2100, 7, 600
_font = cache(ImageFont.load_default)


def _blank(width: int, height: int) -> Image.Image:
    image = Image.new("P", (width, height), Ink.OUTSIDE)
    image.putpalette([channel for colour in COLOURS for channel in rgb(colour)])
    return image


def image_of(scene: Scene, camera: Camera, caption: str = "") -> Image.Image:
    """A palette image, indexed by ink."""
    raster = Raster(scene, camera)
    sheet = PictureLayout(raster, caption)
    image, margin = _blank(sheet.width, sheet.height), sheet.margin
    thickness = max(camera.side // 3, 1)
    thickness += (camera.side - thickness) % 2  # so that it can be centred
    pixels = np.maximum(raster.pixels(), bands(scene.lines, camera, thickness))
    image.paste(Image.frombytes("P", (camera.width, camera.height), pixels.tobytes()), (margin, margin))
    pen = ImageDraw.Draw(image)
    for x, y, width, height, ink in sheet.swatches:
        pen.rectangle((margin + x, margin + y, margin + x + max(width - 1, 0), margin + y + height - 1), ink)
    for label in sheet.labels:
        if corners := label.arrowhead:
            pen.polygon([(margin + x, margin + y) for x, y in corners], label.ink)
        else:
            pen.text((margin + label.x, margin + label.y), label.text, label.ink, _font(label.size), "mm")
    return image


def png(content: PictureContent) -> bytes:
    return _encoded(image_of(content.scene(), whole_view(content.maze, _PIXELS)))


def gallery_png(contents: list[PictureContent], across: int) -> bytes:
    camera = whole_view(contents[0].maze, max(_PIXELS // across, _LEAST_GALLERY_PIXELS), may_shrink=True)
    images = [image_of(content.scene(), camera, content.caption) for content in contents]
    return _encoded(side_by_side(images, across))


def side_by_side(images: list[Image.Image], across: int) -> Image.Image:
    gap = images[0].width // 21
    width, height = images[0].width + gap, max(image.height for image in images) + gap
    sheet = _blank(across * width + gap, ceil(len(images) / across) * height + gap)
    for index, image in enumerate(images):
        sheet.paste(image, (index % across * width + gap, index // across * height + gap))
    return sheet


def _encoded(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(max(image.size) / _INCHES,) * 2)
    return file.getvalue()
