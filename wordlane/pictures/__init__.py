"""Boards, score sheets and the box plot, as SVG and as text for chats."""
