# One region: two keepers on one Redis, behind a proxy at http://127.0.0.1:8080.
#
#   keeper keygen referee.key
#   KEEPER_REFEREE_KEY=$(cat referee.key) docker compose up --build
#   docker compose exec keeper-1 keeper pause      # or resume, or release
name: tachiai

x-keeper: &keeper
  build: .
  restart: unless-stopped
  environment:
    KEEPER_LISTEN: ":8080"
    KEEPER_PUBLIC_URL: http://proxy:8080 # once there is a proxy further out, name that one
    KEEPER_OPERATOR_LISTEN: ":9090" # reached only from this file's network
    KEEPER_OPERATOR_TOKEN: ${KEEPER_OPERATOR_TOKEN:-} # without it, that listener serves only /metrics
    KEEPER_REDIS: redis://redis:6379
    KEEPER_REFEREE_KEY_FILE: /run/secrets/referee-key
    KEEPER_PROXIES: 172.29.0.10
    KEEPER_RETENTION: 720h
    XDG_STATE_HOME: /state
  volumes:
    - mark:/state
  secrets:
    - {source: referee-key, uid: "10001", mode: 0400}
  depends_on:
    redis: {condition: service_healthy}

services:
  # A keeper tells the other its host name. The addresses are fixed because nginx looks each name up once.
  keeper-1:
    <<: *keeper
    hostname: keeper-1
    networks:
      default: {ipv4_address: 172.29.0.11}
  keeper-2:
    <<: *keeper
    hostname: keeper-2
    networks:
      default: {ipv4_address: 172.29.0.12}

  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, /etc/redis/redis.conf]
    volumes:
      - ./configs/redis.conf:/etc/redis/redis.conf:ro
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 10m

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["127.0.0.1:8080:8080"]
    volumes:
      - ./configs/nginx.conf:/etc/nginx/nginx.conf:ro
    networks:
      default: {ipv4_address: 172.29.0.10}
    depends_on: [keeper-1, keeper-2]

networks:
  default:
    ipam:
      config:
        - {subnet: 172.29.0.0/24, ip_range: 172.29.0.128/25}

volumes:
  redis:
  # The mark says how far the store has come. Never back it up or restore it with the store.
  mark:

secrets:
  referee-key:
    environment: KEEPER_REFEREE_KEY
