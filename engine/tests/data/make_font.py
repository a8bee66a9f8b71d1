"""Makes bars.ttf, a variable font whose default weight is its thinnest. It needs fontTools.

Its `I` is a bar, one em high, and as many thousandths of an em wide as the weight says. Its `O`
is the same bar in colour: half-transparent red.
"""

# fontTools has no type annotations, and only this script needs it installed.
# mypy: disable-error-code="import-not-found, import-untyped"

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from fontTools.varLib.hvar import add_HVAR

EM = 1000
THINNEST = 100
GROWTH = EM - THINNEST
NAMES = [".notdef", "I", "O"]


def bar() -> object:
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in [(0, EM), (THINNEST, EM), (THINNEST, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


# The four corners, and then the four points that give a glyph's advances.
moves = [(0, 0), (0, 0), (GROWTH, 0), (GROWTH, 0), (0, 0), (GROWTH, 0), (0, 0), (0, 0)]

font = FontBuilder(EM)
font.setupGlyphOrder(NAMES)
font.setupCharacterMap({ord("I"): "I", ord("O"): "O"})
font.setupGlyf({name: bar() for name in NAMES})
font.setupHorizontalMetrics({name: (THINNEST, 0) for name in NAMES})
font.setupHorizontalHeader(ascent=EM, descent=0)
font.setupNameTable({"familyName": "Bars", "styleName": "Thin"})
font.setupPost()
font.setupFvar([("wght", THINNEST, THINNEST, EM, "Weight")], [])
font.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in NAMES})
font.setupCPAL([[(1, 0, 0, 0.5)]])
font.setupCOLR({"O": [("I", 0)]})
add_HVAR(font.font)
font.save("bars.ttf")
