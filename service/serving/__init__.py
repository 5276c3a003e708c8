"""Running under gunicorn: the worker, threads, the heap and the log."""
