"""Running under gunicorn: its settings, its worker and its scratch folder."""
