# nginx in front of replicas that share nothing but Redis. See docs/deployment.md.
services:
  nginx:
    image: nginx:1.28-alpine
    ports:
      - "${BIND:-127.0.0.1}:${PORT:-8000}:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    # The cache, which a restart empties.
    tmpfs: /tmp
    depends_on:
      wordlane:
        condition: service_healthy
    restart: unless-stopped

  wordlane:
    build: .
    environment:
      REDIS_URL: redis://redis:6379/0
      WEB_CONCURRENCY: ${WEB_CONCURRENCY:-2}
      WORDLANE_TRUSTED_PROXIES: ${WORDLANE_TRUSTED_PROXIES:-1}
      WORDLANE_API_KEYS: ${WORDLANE_API_KEYS:-}
      WORDLANE_OPEN_PLAY: ${WORDLANE_OPEN_PLAY:-}
      WORDLANE_RATE_LIMIT: ${WORDLANE_RATE_LIMIT:-}
      WORDLANE_CORS_ORIGINS: ${WORDLANE_CORS_ORIGINS:-}
      WORDLANE_DEFAULT_LEXICON: ${WORDLANE_DEFAULT_LEXICON:-}
      WORDLANE_PRELOAD_LEXICONS: ${WORDLANE_PRELOAD_LEXICONS:-}
      WORDLANE_LEXICON_DIR: ${WORDLANE_LEXICON_DIR:-}
      WORDLANE_LEXICON_ANY_CASE: ${WORDLANE_LEXICON_ANY_CASE:-}
      WORDLANE_FAMILY_SAFE: ${WORDLANE_FAMILY_SAFE:-}
      WORDLANE_CACHE_TTL: ${WORDLANE_CACHE_TTL:-}
      WORDLANE_STALL_SECONDS: ${WORDLANE_STALL_SECONDS:-}
      WORDLANE_QUEUE_SECONDS: ${WORDLANE_QUEUE_SECONDS:-}
      WORDLANE_REDIS_TIMEOUT_SECONDS: ${WORDLANE_REDIS_TIMEOUT_SECONDS:-}
      WORDLANE_REDIS_RETRY_SECONDS: ${WORDLANE_REDIS_RETRY_SECONDS:-}
    deploy:
      replicas: ${REPLICAS:-2}
    depends_on:
      - redis
    stop_grace_period: 35s
    restart: unless-stopped

  redis:
    image: redis:7.2-alpine
    # A cache: capped, evicting, and never written to disk.
    command: ["redis-server", "--maxmemory", "128mb", "--maxmemory-policy", "allkeys-lru", "--save", ""]
    mem_limit: 256m
    restart: unless-stopped
