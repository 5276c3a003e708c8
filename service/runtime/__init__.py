"""The log, threads and the heap. Every other part of the service may use these."""
