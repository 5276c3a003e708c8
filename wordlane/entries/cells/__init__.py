"""The third stage: cells become words. What they spell is also the evidence for the others."""
