# Perto on one machine, with HTTPS. Copy deploy/env.example to .env first: see docs/deploy.md.
name: perto

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-perto: &perto
  <<: *service
  build: .
  env_file: .env
  volumes:
    - data:/data
    - models:/models
  depends_on:
    db:
      condition: service_healthy
  # Replies and jobs under way get 25 seconds.
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-settings: &settings
  HOST: 0.0.0.0
  PORT: "3000"
  PERTO_URL: ${PERTO_URL:?set it in .env, like https://chat.example.org}
  PERTO_MASTER_KEY: ${PERTO_MASTER_KEY:?set it in .env (openssl rand -hex 32 makes one)}
  PERTO_TRUST_PROXY: "on"
  PERTO_DATA_DIR: /data
  PERTO_MODELS_DIR: /models
  # Nothing else backs up this Postgres.
  PERTO_BACKUP_HOURS: ${PERTO_BACKUP_HOURS:-24}
  DATABASE_URL: postgres://perto:${POSTGRES_PASSWORD}@db:5432/perto

services:
  db:
    <<: *service
    image: pgvector/pgvector:pg17
    environment:
      POSTGRES_USER: perto
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env (openssl rand -hex 32 makes one)}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, which stays shut while the image is setting up a new database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=perto]
      interval: 5s
      retries: 30

  app:
    <<: *perto
    environment:
      <<: *settings
      PERTO_WORKER: "off"

  worker:
    <<: *perto
    command: [worker]
    environment:
      <<: *settings
      # Only for the image's health check, and for metrics.
      PERTO_WORKER_PORT: "3000"

  caddy:
    <<: *service
    image: caddy:2
    environment:
      PERTO_URL: ${PERTO_URL}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [app]

volumes:
  certificates:
  data:
  database:
  models:
