# `docker compose up` serves one persistent world. Settings go in a file named .env: see docs/hosting.md.

x-service: &service
  restart: unless-stopped
  # This driver rotates its files, so a log cannot fill the disk.
  logging:
    driver: local

x-game: &game
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]

x-settings: &settings
  SUREFOOT_ADMIN_TOKEN:
  SUREFOOT_ALLOWED_ORIGINS:
  SUREFOOT_ANIMALS:
  SUREFOOT_COPIES:
  SUREFOOT_LISTED:
  SUREFOOT_LOG_LEVEL:
  SUREFOOT_MAX_PLAYERS:
  SUREFOOT_MAX_PRIVATE_ROOMS:
  SUREFOOT_PASSWORD:
  SUREFOOT_START_MAP:
  # The two proxies below. The whole subnet would include its gateway, through which outsiders can arrive.
  SUREFOOT_TRUST_PROXY: ${SUREFOOT_TRUST_PROXY:-172.29.67.2,172.29.67.3}

x-cluster-settings: &cluster-settings
  <<: *settings
  SUREFOOT_REDIS_URL: redis://redis
  SUREFOOT_DATABASE_URL: postgres://surefoot@postgres/surefoot
  PGPASSWORD: ${POSTGRES_PASSWORD:-}

x-cluster-game: &cluster-game
  <<: *game
  profiles: [cluster]
  volumes:
    - ${MAPS:-./maps}:/maps:ro
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  surefoot:
    <<: *game
    environment: *settings
    ports:
      - "${PLAIN_PORT:-2567}:2567"
    volumes:
      - data:/data
      - ${MAPS:-./maps}:/maps:ro

  https:
    <<: *service
    profiles: [https]
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      UPSTREAM: ${UPSTREAM:-surefoot:2567}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.29.67.2

  # It shares the server's network because it sends the admin token only over HTTPS or to a loopback address.
  loadtest:
    profiles: [loadtest]
    build: .
    network_mode: service:surefoot
    environment:
      SUREFOOT_ADMIN_TOKEN:
    volumes:
      - data:/data:ro
    entrypoint:
      - sh
      - -c
      - SUREFOOT_ADMIN_TOKEN=$${SUREFOOT_ADMIN_TOKEN:-$$(cat /data/admin-token)} exec surefoot loadtest "$$0" "$$@"
      - http://127.0.0.1:2567/
    depends_on:
      surefoot:
        condition: service_healthy

  cluster:
    <<: *service
    profiles: [cluster]
    image: nginx:stable-alpine
    ports:
      - "${CLUSTER_PORT:-8080}:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on: [game-a, game-b]
    networks:
      default:
        ipv4_address: 172.29.67.3

  # nginx looks these names up only when it starts, so their addresses are fixed.
  game-a:
    <<: *cluster-game
    environment:
      <<: *cluster-settings
      SUREFOOT_NODE: a
    networks:
      default:
        ipv4_address: 172.29.67.11

  game-b:
    <<: *cluster-game
    environment:
      <<: *cluster-settings
      SUREFOOT_NODE: b
    networks:
      default:
        ipv4_address: 172.29.67.12

  redis:
    <<: *service
    profiles: [cluster]
    image: redis:7-alpine
    command: [redis-server, --save, ""]

  # There is no default password: without one it refuses to start.
  postgres:
    <<: *service
    profiles: [cluster]
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: surefoot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=surefoot]
      interval: 5s
      retries: 12

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.67.0/24
          gateway: 172.29.67.1
          ip_range: 172.29.67.128/25

volumes:
  data:
  certificates:
  postgres:
