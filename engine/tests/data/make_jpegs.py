"""Makes a small JPEG of each kind. All show red and green above blue and white. It needs Pillow."""

from PIL import Image  # type: ignore[import-not-found,unused-ignore]

WIDTH, HEIGHT = 32, 16
COLORS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]

picture = Image.new("RGB", (WIDTH, HEIGHT))
for index, color in enumerate(COLORS):
    left = index % 2 * WIDTH // 2
    top = index // 2 * HEIGHT // 2
    picture.paste(color, (left, top, left + WIDTH // 2, top + HEIGHT // 2))

picture.save("baseline.jpg", quality=95, optimize=True)
picture.save("progressive.jpg", quality=95, progressive=True)
picture.convert("L").save("grey.jpg", quality=95, optimize=True)
picture.convert("CMYK").save("cmyk.jpg", quality=95, optimize=True)
