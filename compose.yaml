# One world on three nodes, behind one address. See docs/cluster.md.
#
#   printf 'POSTGRES_PASSWORD=%s\nNATS_PASSWORD=%s\n' $(openssl rand -hex 16) $(openssl rand -hex 16) > .env
#   docker compose up --detach --wait
#   docker compose logs a    # for the first admin's link
#
# LISTEN=0.0.0.0:8080 lets other machines in.
name: wildbond

x-node: &node
  build:
    context: .
    args:
      VERSION: ${VERSION:-dev}
  restart: unless-stopped
  # A node takes up to 14 s to drain, and tries for 20 s more to save.
  stop_grace_period: 45s
  depends_on:
    postgres: {condition: service_healthy}
    nats: {condition: service_healthy}

x-settings: &settings
  WILDBOND_DATABASE: postgres://wildbond@postgres/wildbond?sslmode=disable
  PGPASSWORD: ${POSTGRES_PASSWORD:?choose one, and keep it in .env}
  WILDBOND_NATS: nats://wildbond:${NATS_PASSWORD:?choose one of letters and digits, and keep it in .env}@nats:4222
  WILDBOND_TRUSTED_PROXY: 172.29.80.10
  WILDBOND_METRICS_LISTEN: 127.0.0.1:9180

services:
  a:
    <<: *node
    environment: {<<: *settings, WILDBOND_NODE: a}
    volumes: ["data-a:/data"]
    networks: {default: {ipv4_address: 172.29.80.11}}
  b:
    <<: *node
    environment: {<<: *settings, WILDBOND_NODE: b}
    volumes: ["data-b:/data"]
    networks: {default: {ipv4_address: 172.29.80.12}}
  c:
    <<: *node
    environment: {<<: *settings, WILDBOND_NODE: c}
    volumes: ["data-c:/data"]
    networks: {default: {ipv4_address: 172.29.80.13}}

  proxy:
    image: nginx:stable-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -g, daemon off;]
    restart: unless-stopped
    ports: ["${LISTEN:-127.0.0.1:8080}:8080"]
    volumes: ["./compose.nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: {default: {ipv4_address: 172.29.80.10}}
    ulimits: {nofile: 65536}
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 5s
      start_period: 60s
    depends_on: [a, b, c]

  postgres:
    image: postgres:17-alpine
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: wildbond
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # By TCP, since the first start runs a temporary server that has only a socket.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, wildbond]
      interval: 2s
      start_period: 60s

  nats:
    image: nats:2-alpine
    user: nobody
    restart: unless-stopped
    command: [nats-server, --user, wildbond, --pass, "${NATS_PASSWORD:?}", --http_port, "8222"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 2s

# The nodes trust the proxy by its address, and nginx would not notice a node's changing.
networks:
  default:
    ipam:
      config: [{subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25}]

volumes: {data-a: {}, data-b: {}, data-c: {}, postgres: {}}
