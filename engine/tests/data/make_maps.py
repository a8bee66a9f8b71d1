"""Makes the maps' pictures, and has Tiled make their JSON forms and its own picture of one. It needs Tiled."""

import os
import struct
import subprocess
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

Color = tuple[int, int, int]
MAGENTA = (255, 0, 255)
WHITE = (255, 255, 255)


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def write_png(path: str, width: int, height: int, paint: Callable[[int, int], Color]) -> None:
    rows = bytearray()
    for y in range(height):
        rows.append(0)
        for x in range(width):
            rows.extend(paint(x, y))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes(rows), 9))
    Path(path).write_bytes(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b""))


def sheet(x: int, y: int) -> Color:
    """A pixel tells its tile by its red, and its place in the tile by its green and its blue."""
    column, inner_x = divmod(x - 1, 10)
    row, inner_y = divmod(y - 1, 10)
    if inner_x >= 8 or inner_y >= 8:
        return WHITE
    tile = row * 4 + column
    if tile == 7 and inner_x < 4:
        return MAGENTA
    return (tile * 30, inner_x * 30, inner_y * 30)


def run(*command: str) -> None:
    subprocess.run(command, check=True, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})


os.chdir("maps")
write_png("art/tiles.png", 40, 20, sheet)
write_png("art/tall.png", 10, 12, lambda x, y: (240, x * 20, y * 20))
run("tiled", "--minimize", "--export-tileset", "json", "sets/tiles.tsx", "sets/tiles.tsj")
run("tiled", "--minimize", "--export-map", "json", "levels/cave.tmx", "levels/cave.tmj")
# The rasterizer of Tiled 1.8 shows no tile of a template, and repeats no picture.
with tempfile.NamedTemporaryFile(dir="levels", suffix=".tmx") as detached:
    run("tiled", "--detach-templates", "--export-map", "tmx", "levels/cave.tmx", detached.name)
    run("tmxrasterizer", "--no-smoothing", "--advance-animations", "150", detached.name, "levels/cave.png")
