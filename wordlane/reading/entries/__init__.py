"""Messages become entries, and what might have gone another way becomes a warning."""
