"""A program that turns the SVG on standard input into a PNG, with the fonts of the folder named.

resvg holds the GIL while it draws, so in a thread it would block a whole worker for a third of a
second. This program imports nothing from Wordlane, so that it starts quickly.
"""

import sys
from pathlib import Path

from resvg_py import svg_to_bytes

if __name__ == "__main__":
    svg, fonts = sys.stdin.buffer.read().decode(), Path(sys.argv[1])
    # Without them, resvg would leave out all the text and say nothing.
    if not any(fonts.glob("*.ttf")):
        sys.exit(f"no fonts are in {fonts}")
    png = svg_to_bytes(svg, zoom=2, skip_system_fonts=True, font_dirs=[str(fonts)])
    sys.stdout.buffer.write(png)
