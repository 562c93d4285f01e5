# Tengen as separate services on Redis:  docker compose up
# It needs Compose 2.24 or later, and not the docker-compose 1.29 of Debian 12.
# Every setting goes in .env, for which deploy/example.env is a start.
# docs/operating.md covers scaling, HTTPS, the secret and monitoring.
name: tengen

x-image: &image
  image: tengen:local
  # The secret service builds the image for all, if it is missing or with --build.
  pull_policy: never
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:${TENGEN_NO_NEW_PRIVILEGES:-true}"]

x-health: &health
  interval: 5s
  timeout: 3s
  retries: 3
  start_period: 20s

# Every service gets all of .env, and compose replaces a container whose environment
# has changed. So what is meant for only some of them is blanked for the others.
x-not-for-all: &not-for-all
  COMPOSE_FILE: ""
  COMPOSE_PROFILES: ""
  TENGEN_ARCHIVE: ""
  TENGEN_ARCHIVE_AFTER: ""
  TENGEN_BACKUP_AT: ""
  TENGEN_BACKUP_KEEP: ""
  TENGEN_BACKUP_REPLICAS: ""
  TENGEN_BOT_REPLICAS: ""
  TENGEN_CLOCK_REPLICAS: ""
  TENGEN_DOMAIN: ""
  TENGEN_FEED_REPLICAS: ""
  TENGEN_LOBBY_REPLICAS: ""
  TENGEN_MATCH_REPLICAS: ""
  TENGEN_NO_NEW_PRIVILEGES: ""
  TENGEN_PUBLISH: ""
  TENGEN_RULES_REPLICAS: ""
  TENGEN_STUDY_REPLICAS: ""
  TENGEN_TOURNAMENT_REPLICAS: ""
  TENGEN_TRUSTED_PROXY: ""

x-environment: &environment
  <<: *not-for-all
  TENGEN_SECRET_FILE: /var/lib/tengen/secret/secret
  TENGEN_ADMIN: ":9100"
  # With no value here, these are passed on from the shell as well as from .env.
  OTEL_EXPORTER_OTLP_ENDPOINT:
  OTEL_EXPORTER_OTLP_HEADERS:
  OTEL_EXPORTER_OTLP_PROTOCOL:
  OTEL_TRACES_SAMPLER:
  OTEL_TRACES_SAMPLER_ARG:

x-service: &service
  <<: *image
  env_file: [{path: .env, required: false}]
  restart: unless-stopped
  environment: *environment
  volumes: ["secret:/var/lib/tengen/secret:ro"]
  # Services wait for each other by themselves, and may start in any order.
  depends_on:
    secret: {condition: service_completed_successfully}
  healthcheck:
    <<: *health
    test: [CMD, tengen, health, "127.0.0.1:9000"]

x-service-with-state: &service-with-state
  <<: *service
  networks: [default, store]
  environment:
    <<: *environment
    TENGEN_REDIS: redis://redis:6379
  # This is for stopping: Redis goes last, once calls under way are stored.
  depends_on:
    secret: {condition: service_completed_successfully}
    redis: {condition: service_started}

x-service-with-archive: &service-with-archive
  <<: *service-with-state
  environment: &environment-with-archive
    <<: *environment
    TENGEN_REDIS: redis://redis:6379
    TENGEN_ARCHIVE: ${TENGEN_ARCHIVE:-postgres://tengen@postgres:5432/tengen?sslmode=disable}
    TENGEN_ARCHIVE_AFTER: ${TENGEN_ARCHIVE_AFTER:-}
  depends_on:
    secret: {condition: service_completed_successfully}
    redis: {condition: service_started}
    postgres: {condition: service_started}

x-monitoring: &monitoring
  profiles: [monitoring]
  restart: unless-stopped

services:
  gateway:
    <<: *service
    command: serve gateway --http :8080 --lobby lobby:9000 --match match:9000 --rules rules:9000 --clock clock:9000 --bot bot:9000 --feed feed:9000 --tournament tournament:9000 --study study:9000
    ports: ["${TENGEN_PUBLISH:-127.0.0.1:8080}:8080"]
    environment:
      <<: *environment
      TENGEN_TRUSTED_PROXY: ${TENGEN_TRUSTED_PROXY:-}
      # For "tengen admin" and "tengen backup" in this container.
      TENGEN_SERVER: http://gateway:8080
    healthcheck:
      <<: *health
      test: [CMD, tengen, health, "http://127.0.0.1:8080"]

  lobby:
    <<: *service-with-state
    command: serve lobby --grpc :9000 --match match:9000 --feed feed:9000 --tournament tournament:9000 --study study:9000
    deploy: {replicas: "${TENGEN_LOBBY_REPLICAS:-1}"}

  match:
    <<: *service-with-archive
    command: serve match --grpc :9000 --rules rules:9000 --bot bot:9000
    deploy: {replicas: "${TENGEN_MATCH_REPLICAS:-1}"}

  clock:
    <<: *service-with-state
    command: serve clock --grpc :9000 --match match:9000
    deploy: {replicas: "${TENGEN_CLOCK_REPLICAS:-1}"}

  feed:
    <<: *service-with-state
    command: serve feed --grpc :9000
    deploy: {replicas: "${TENGEN_FEED_REPLICAS:-1}"}

  tournament:
    <<: *service-with-state
    command: serve tournament --grpc :9000 --lobby lobby:9000 --feed feed:9000 --match match:9000 --rules rules:9000
    deploy: {replicas: "${TENGEN_TOURNAMENT_REPLICAS:-1}"}

  study:
    <<: *service-with-state
    command: serve study --grpc :9000 --match match:9000 --rules rules:9000
    deploy: {replicas: "${TENGEN_STUDY_REPLICAS:-1}"}

  rules:
    <<: *service
    command: serve rules --grpc :9000 --lobby lobby:9000
    deploy: {replicas: "${TENGEN_RULES_REPLICAS:-1}"}

  bot:
    <<: *service
    command: serve bot --grpc :9000 --lobby lobby:9000 --match match:9000
    deploy: {replicas: "${TENGEN_BOT_REPLICAS:-1}"}

  # Takes a backup each night, and is unhealthy while that fails. A restore runs here
  # too, so this must not depend on a service that would write to the empty stores.
  backup:
    <<: *service-with-archive
    command: [backup, /var/lib/tengen/backups, --daily-at, "${TENGEN_BACKUP_AT:-03:00}", --keep, "${TENGEN_BACKUP_KEEP:-14}"]
    deploy: {replicas: "${TENGEN_BACKUP_REPLICAS:-1}"}
    environment:
      <<: *environment-with-archive
      TENGEN_SERVER: match:9000
      # A restore from standard input needs a copy, and nowhere else can be written.
      TMPDIR: /var/lib/tengen/backups
    working_dir: /var/lib/tengen/backups
    volumes: ["secret:/var/lib/tengen/secret:ro", "backups:/var/lib/tengen/backups"]
    healthcheck:
      <<: *health
      test: [CMD, tengen, health, "http://127.0.0.1:9100"]

  # Checks .env:  docker compose run --rm check && docker compose up -d
  # It is no use as a dependency, since "up" replaces every container before it starts any.
  check: &check
    <<: *image
    profiles: [check]
    command: [check, --compose, --secret-file, /var/lib/tengen/secret/secret, --daily-at, "${TENGEN_BACKUP_AT:-03:00}", --keep, "${TENGEN_BACKUP_KEEP:-14}"]
    # Nothing is blanked or overridden here, so that it sees .env as it is.
    env_file: [{path: .env, required: false}]
    volumes: ["secret:/var/lib/tengen/secret:ro"]
    depends_on:
      secret: {condition: service_completed_successfully}

  # The check of an upgrade, in an image of its own: the old one must still take the backup.
  next:
    <<: *check
    image: tengen:next
    build: {context: ., dockerfile: deploy/Dockerfile}
    # A new volume gets its owner from the first image to mount it, and an old one may lack the directory.
    volumes: ["secret:/var/lib/tengen/secret:ro", "backups:/var/lib/tengen/backups"]
    depends_on: {}

  # Makes the secret that signs logins, on the first start only.
  secret:
    <<: *image
    build: {context: ., dockerfile: deploy/Dockerfile}
    command: secret /var/lib/tengen/secret/secret
    volumes: ["secret:/var/lib/tengen/secret"]
    network_mode: none

  redis:
    image: docker.io/library/redis:7-alpine
    command: redis-server /etc/redis.conf --dir /data
    restart: unless-stopped
    networks: [store]
    volumes: ["./deploy/redis.conf:/etc/redis.conf:ro", "redis:/data"]
    healthcheck:
      <<: *health
      test: [CMD, redis-cli, -e, ping]

  # The archive of finished games. Like Redis, it has no password and no published
  # port, and is on a network of its own.
  postgres:
    image: docker.io/library/postgres:15-alpine
    restart: unless-stopped
    networks: [store]
    environment: {POSTGRES_USER: tengen, POSTGRES_HOST_AUTH_METHOD: trust}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      <<: *health
      test: [CMD, pg_isready, -U, tengen]

  # HTTPS, which deploy/https.env turns on. The ports are for IPv4 alone, since Docker
  # would pass on every IPv6 client from one address of its own.
  caddy:
    profiles: [https]
    image: docker.io/library/caddy:2-alpine
    restart: unless-stopped
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    environment:
      TENGEN_DOMAIN: ${TENGEN_DOMAIN:-localhost}
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]

  collector:
    <<: *monitoring
    image: docker.io/otel/opentelemetry-collector:0.135.0
    command: --config /etc/collector.yml
    volumes: ["./deploy/collector.yml:/etc/collector.yml:ro"]

  jaeger:
    <<: *monitoring
    image: docker.io/jaegertracing/jaeger:2.10.0
    ports: ["127.0.0.1:16686:16686"]

  prometheus:
    <<: *monitoring
    image: docker.io/prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9091:9090"]
    volumes:
      - ./deploy/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus

  grafana:
    <<: *monitoring
    image: docker.io/grafana/grafana:12.1.1
    ports: ["127.0.0.1:3000:3000"]
    # Anyone on this machine may look, and there is no administrator with a known password.
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/tengen.json
    volumes:
      - ./deploy/grafana/datasources.yml:/etc/grafana/provisioning/datasources/tengen.yml:ro
      - ./deploy/grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/tengen.yml:ro
      - ./deploy/grafana/tengen.json:/etc/grafana/dashboards/tengen.json:ro

networks:
  store: {internal: true}

volumes:
  backups:
  caddy:
  postgres:
  prometheus:
  redis:
  secret:
