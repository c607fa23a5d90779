# An empty value means the default.
x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-}
  LIMIT_SCALE: ${LIMIT_SCALE:-}
  CHALLENGES: ${CHALLENGES:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  METRICS_PORT: ${METRICS_PORT:-}
  # Nothing could reach a container's loopback address. The port is not published, so only other containers can read it.
  METRICS_HOST: ${METRICS_HOST:-0.0.0.0}

x-cluster-server: &cluster-server
  profiles: [cluster]
  build: .
  restart: unless-stopped
  networks: [cluster]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

x-cluster-settings: &cluster-settings
  <<: *settings
  DATABASE_URL: postgres://sandtable@postgres/sandtable
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  REDIS_URL: redis://redis
  TRUST_PROXY: uniquelocal

services:
  sandtable:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-2567}:2567"
    environment:
      <<: *settings
      TRUST_PROXY: ${TRUST_PROXY:-}
      DATABASE_URL: ${DATABASE_URL:-}
      REDIS_URL: ${REDIS_URL:-}
      PEER_URL: ${PEER_URL:-}
    volumes:
      - data:/data

  # Two servers as one. Set POSTGRES_PASSWORD, and run: docker compose --profile cluster up --build proxy
  proxy:
    profiles: [cluster]
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports:
      - "${CLUSTER_PORT:-8080}:8080"
    networks: [default, cluster]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on: [sandtable-a, sandtable-b]

  sandtable-a:
    <<: *cluster-server
    environment:
      <<: *cluster-settings
      PEER_URL: http://sandtable-a:2567

  sandtable-b:
    <<: *cluster-server
    environment:
      <<: *cluster-settings
      PEER_URL: http://sandtable-b:2567

  postgres:
    profiles: [cluster]
    image: postgres:15-alpine
    restart: unless-stopped
    networks: [cluster]
    environment:
      POSTGRES_USER: sandtable
      # There is no default. The image refuses to make a database without one.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sandtable]
      interval: 2s
      retries: 30

  redis:
    profiles: [cluster]
    image: redis:7-alpine
    restart: unless-stopped
    networks: [cluster]
    # It holds nothing that must outlive it.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

networks:
  # Only the proxy can be reached from outside.
  cluster:
    internal: true

volumes:
  data:
  postgres:
