"""Boards, score sheets, hands and the box plot, as SVG, as PNG and as text for chats."""
