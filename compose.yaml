# nginx on port 8888, in front of any number of apps and workers. See docs/deployment.md.
name: smartvoyage

x-smartvoyage: &smartvoyage
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  # Longer than the 8 seconds for which it lets work finish.
  stop_grace_period: 15s
  # Any other setting, such as a model or a provider.
  env_file:
    - path: .env
      required: false
  environment:
    APP_SECRET: ${APP_SECRET:?put one in .env, from `openssl rand -hex 32`}
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8888}
    TRUST_PROXY: ${TRUST_PROXY:-1}
    QUEUE: ${QUEUE:-1}
    DATABASE_URL: postgres://smartvoyage:${POSTGRES_PASSWORD:-smartvoyage}@postgres/smartvoyage
    REDIS_URL: redis://redis
    # These win over a laptop's values in the same .env.
    HOST: 0.0.0.0
    PORT: 3000
    DATA_DIR: /data
    EMBEDDING_DIR: /data/models
  volumes:
    - models:/data
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    user: nginx
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    ports: ["${PUBLISH:-8888}:8888"]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8888/api/health"]
      interval: 10s
      start_period: 30s
    depends_on:
      app: { condition: service_healthy }

  app:
    <<: *smartvoyage
    command: [serve]

  worker:
    <<: *smartvoyage
    command: [worker]
    # It listens on no port. Its heartbeat is in Redis: the desk shows it, and without it the apps do the work.
    healthcheck: { disable: true }

  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    # Each app or worker opens up to 10.
    command: [postgres, -c, max_connections=300]
    shm_size: 256m
    environment:
      POSTGRES_USER: smartvoyage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-smartvoyage}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that makes a new database answers on its socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, smartvoyage]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    # BullMQ needs a Redis that evicts nothing. Every key that is cached expires by itself.
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  models:
  postgres:
  redis:
