# For openapi-python-client, which otherwise leaves out the pictures and raw CSV bodies.
content_type_overrides:
  image/svg+xml: text/plain
  text/csv: application/octet-stream
  image/png: application/octet-stream
