"""A program that turns the SVG on standard input into a PNG, with the fonts of the folder named.

resvg holds the interpreter's lock as it draws, so in a thread it would stop a whole worker
for a third of a second. This imports nothing of ours, to start quickly.
"""

import sys

from resvg_py import svg_to_bytes

if __name__ == "__main__":
    svg = sys.stdin.buffer.read().decode()
    png = svg_to_bytes(svg, zoom=2, skip_system_fonts=True, font_dirs=sys.argv[1:])
    sys.stdout.buffer.write(png)
