"""What requests and answers look like. `openapi.yaml` is generated from these."""
