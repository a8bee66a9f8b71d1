"""Makes paints.ttf, whose coloured glyphs are in the format COLRv1. It needs fontTools.

Each glyph is one em square, and `f` and `i` are plain. Together they make a ligature of the same size.
"""

# fontTools has no type annotations, and only this script needs it installed.
# mypy: disable-error-code="import-not-found, import-untyped"

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.otTables import PaintFormat

EM = 1000
HALF = EM // 2
RED, BLUE = 0, 1
CHARACTERS = {"L": "linear", "R": "radial", "S": "sweep", "M": "moved", "C": "cut", "f": "f", "i": "i", "-": "hyphen"}
NAMES = [".notdef", "square", "f_i", *CHARACTERS.values()]
RED_TO_BLUE = {"ColorStop": [(0, RED), (1, BLUE)]}


def square() -> object:
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in [(0, EM), (EM, EM), (EM, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def filled(paint: object) -> object:
    return (PaintFormat.PaintGlyph, paint, "square")


def solid(color: int) -> object:
    return filled((PaintFormat.PaintSolid, color))


LOWER_LEFT_QUARTER = (PaintFormat.PaintScaleUniform, solid(BLUE), 0.5)
UPPER_RIGHT_QUARTER = (PaintFormat.PaintTranslate, LOWER_LEFT_QUARTER, HALF, HALF)
PAINTS = {
    # Red at the left and blue at the right.
    "linear": filled((PaintFormat.PaintLinearGradient, RED_TO_BLUE, 0, 0, EM, 0, 0, EM)),
    # Red in the middle and blue at the edges.
    "radial": filled((PaintFormat.PaintRadialGradient, RED_TO_BLUE, HALF, HALF, 0, HALF, HALF, HALF)),
    # Red at three o'clock, and anticlockwise from there to blue at nine o'clock.
    "sweep": filled((PaintFormat.PaintSweepGradient, RED_TO_BLUE, HALF, HALF, 0, 180)),
    # Red, with a blue quarter.
    "moved": (PaintFormat.PaintColrLayers, [solid(RED), UPPER_RIGHT_QUARTER]),
    # Red, with that quarter cut out.
    "cut": (PaintFormat.PaintComposite, UPPER_RIGHT_QUARTER, "dest_out", solid(RED)),
}

font = FontBuilder(EM)
font.setupGlyphOrder(NAMES)
font.setupCharacterMap({ord(character): name for character, name in CHARACTERS.items()})
font.setupGlyf({name: square() for name in NAMES})
font.setupHorizontalMetrics({name: (EM, 0) for name in NAMES})
font.setupHorizontalHeader(ascent=EM, descent=0)
font.setupNameTable({"familyName": "Paints", "styleName": "Regular"})
font.setupPost()
font.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
font.setupCOLR(PAINTS)
font.addOpenTypeFeatures("feature liga { sub f i by f_i; } liga;")
font.save("paints.ttf")
