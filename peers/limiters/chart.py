"""Draws timing error against CPU: a row of panels for each load, and a column for each percentile."""

import math

from peers.limiters.results import LOADS, PERCENTILES, Result, select

# Both axes are logarithmic. The first and last marks are their ends.
CPU_MARKS = {0.01: "0.01%", 0.1: "0.1%", 1.0: "1%", 10.0: "10%", 100.0: "100%"}
ERROR_MARKS = {
    0.01: "10 ns",
    0.1: "100 ns",
    1.0: "1 µs",
    10.0: "10 µs",
    100.0: "100 µs",
    1e3: "1 ms",
    1e4: "10 ms",
}
COLORS = {"sleep": "darkorange", "spin_sleep": "royalblue", "tierce": "crimson"}
LEGEND = {"sleep": "a plain sleep", "spin_sleep": "spin_sleep, at each spin length", "tierce": "Tierce"}
FONT = 'font-family="sans-serif" font-size="12"'
# The layout, in pixels.
PANEL_WIDTH = 220
PANEL_HEIGHT = 200
GAP = 65


def draw(results: list[Result]) -> str:
    width = len(PERCENTILES) * (PANEL_WIDTH + GAP) + GAP // 2
    height = len(LOADS) * (PANEL_HEIGHT + GAP) + GAP
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {FONT}>',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        text(GAP, 22, "Timing error against share of a core", "start"),
    ]
    left = GAP + PANEL_WIDTH + GAP
    for limiter, label in LEGEND.items():
        parts.append(dot(left, 18, COLORS[limiter], 4))
        parts.append(text(left + 10, 22, label, "start"))
        left += 40 + 6 * len(label)

    for row, load in enumerate(LOADS):
        for column, percentile in enumerate(PERCENTILES):
            left = GAP + column * (PANEL_WIDTH + GAP)
            top = GAP + row * (PANEL_HEIGHT + GAP)
            parts.append(f'<g transform="translate({left} {top})">')
            parts += axes(f"p{percentile}, {LOADS[load]}")
            for limiter in COLORS:
                parts += series(select(results, load, limiter), percentile)
            parts.append("</g>")
    parts.append("</svg>")
    return "\n".join(parts) + "\n"


def axes(title: str) -> list[str]:
    parts = [text(PANEL_WIDTH / 2, -10, title, "middle")]
    for cpu_percent, label in CPU_MARKS.items():
        x = x_of(cpu_percent)
        parts.append(f'<path d="M{x:.0f} 0V{PANEL_HEIGHT}" stroke="gainsboro"/>')
        parts.append(text(x, PANEL_HEIGHT + 18, label, "middle"))
    for error_us, label in ERROR_MARKS.items():
        y = y_of(error_us)
        parts.append(f'<path d="M0 {y:.0f}H{PANEL_WIDTH}" stroke="gainsboro"/>')
        parts.append(text(-6, y + 4, label, "end"))
    return parts


def series(settings: list[Result], percentile: int) -> list[str]:
    """Draws one limiter: a dot for each of its settings, and a line through them."""
    color = COLORS[settings[0].limiter]
    radius = 5 if len(settings) == 1 else 3
    dots = []
    points = []
    for result in settings:
        x = x_of(result.cpu_percent())
        y = y_of(result.error_us(percentile))
        dots.append(dot(x, y, color, radius))
        points.append(f"{x:.0f},{y:.0f}")
    return [f'<polyline points="{" ".join(points)}" fill="none" stroke="{color}"/>', *dots]


def x_of(cpu_percent: float) -> float:
    return PANEL_WIDTH * share_of_axis(cpu_percent, CPU_MARKS)


def y_of(error_us: float) -> float:
    return PANEL_HEIGHT * (1 - share_of_axis(error_us, ERROR_MARKS))


def share_of_axis(value: float, marks: dict[float, str]) -> float:
    lowest = min(marks)
    highest = max(marks)
    within = min(max(value, lowest), highest)
    return math.log(within / lowest) / math.log(highest / lowest)


def dot(x: float, y: float, color: str, radius: int) -> str:
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}" fill="{color}"/>'


def text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'
