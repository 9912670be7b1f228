# A public site. docs/hosts/operations.md says how to write the .env file that it needs.
name: pyramid

x-logging: &logging
  driver: local

x-settings: &settings
  DATABASE_URL: "postgres://pyramid:${POSTGRES_PASSWORD:?put it in .env}@postgres:5432/pyramid"
  REDIS_URL: "redis://redis:6379/0"
  SECRET_KEY: "${SECRET_KEY:?put it in .env}"
  EMAIL_URL: "${EMAIL_URL:-}"
  PYRAMID_SITE_URL: "${PYRAMID_SITE_URL:?put it in .env}"
  PYRAMID_SITE_NAME: "${PYRAMID_SITE_NAME:-}"
  PYRAMID_CONTACT: "${PYRAMID_CONTACT:-}"
  PYRAMID_SEARCH_ENGINES: "${PYRAMID_SEARCH_ENGINES:-}"
  PYRAMID_MAIL_FROM: "${PYRAMID_MAIL_FROM:-}"
  PYRAMID_BACKUP_DIR: "${PYRAMID_BACKUP_DIR:-}"
  PYRAMID_BACKUPS_KEPT: "${PYRAMID_BACKUPS_KEPT:-}"
  PYRAMID_TRUSTED_PROXIES: "1"
  PYRAMID_METRICS_ADDRESS: "0.0.0.0:9464"

x-site: &site
  build: .
  init: true
  restart: unless-stopped
  environment: *settings
  volumes: ["backups:/data/backups"]
  logging: *logging
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-checked: &checked
  interval: 10s
  timeout: 10s
  retries: 3
  start_period: 60s

services:
  postgres:
    # The Dockerfile installs the same version's client.
    image: postgres:17
    restart: unless-stopped
    # Each web process and worker may hold 16 connections.
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: pyramid
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?put it in .env}"
      # The image's own path changed at version 18, which refuses a volume at the old one.
      PGDATA: /pgdata
    shm_size: 256mb
    volumes: ["postgres:/pgdata"]
    logging: *logging
    healthcheck:
      <<: *checked
      # Over TCP, since the server that first creates the database listens only on a socket file.
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, pyramid]

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Nothing in it has to outlive a restart.
    command: [redis-server, --save, ""]
    logging: *logging
    healthcheck:
      <<: *checked
      test: [CMD, redis-cli, -h, 127.0.0.1, -p, "6379", ping]

  migrate:
    <<: *site
    command: [pyramid, migrate, --no-input]
    # So that `pyramid backup NAME` and `pyramid restore NAME` use the volume.
    working_dir: /data/backups
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *site
    command: [pyramid, serve, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: ${WEB_PROCESSES:-2}
    ulimits:
      nofile: 65536
    healthcheck:
      <<: *checked
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/healthz")

  worker:
    <<: *site
    command: [celery, --quiet, -A, pyramid_site, worker, --without-gossip, --without-mingle]
    stop_grace_period: 30s
    healthcheck:
      <<: *checked
      test: [CMD-SHELL, "find /data/worker-alive -mmin -1 | grep -q ."]

  beat:
    <<: *site
    command: [celery, --quiet, -A, pyramid_site, beat]
    healthcheck:
      <<: *checked
      test: [CMD-SHELL, "find /data/beat-alive -mmin -1 | grep -q ."]

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    command: [caddy, run, --config, /etc/caddy/Caddyfile]
    environment:
      PYRAMID_SITE_URL: "${PYRAMID_SITE_URL:?put it in .env}"
    ports: ["80:80", "443:443"]
    networks: [default, public]
    volumes: ["./deploy:/etc/caddy:ro", "certificates:/data"]
    ulimits:
      nofile: 262144
    logging: *logging
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2020"]

networks:
  # Without IPv6 here, Docker relays all IPv6 visitors from one address, whose limits they share.
  public:
    enable_ipv6: ${IPV6:-true}

volumes:
  postgres:
  backups:
  certificates:
