# A Ray head, a front door, two workers and PostgreSQL. docs/cluster.md explains it.
name: hitpoint-cluster

x-environment: &environment
  # Apart from the URL, so that it may hold any character.
  PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a long random secret}
  HITPOINT_STORE: postgresql://hitpoint@postgres/hitpoint
  # Whoever can talk to Ray can run code on every node.
  RAY_AUTH_MODE: token
  RAY_AUTH_TOKEN: ${RAY_AUTH_TOKEN:?set RAY_AUTH_TOKEN to a long random secret}
  # Ray reports even that its reports are off, so that one goes to a closed port.
  RAY_USAGE_STATS_ENABLED: "0"
  RAY_USAGE_STATS_REPORT_URL: http://127.0.0.1:9
  # Or hosts would tick at nice 15.
  RAY_worker_niceness: "0"

x-node: &node
  build:
    context: .
    args:
      EXTRA: cluster
  init: true
  # For Ray's object store, which Hitpoint leaves empty. The commands give it 100 MB.
  shm_size: 256m
  restart: unless-stopped

x-worker: &worker
  <<: *node
  entrypoint: [ray, start, --address=head:6379, --num-cpus=2, --object-store-memory=100000000, --block]
  # The image's check is for a server on loopback. `hitpoint cluster status` shows how the hosts are.
  healthcheck:
    disable: true
  depends_on:
    head:
      condition: service_healthy
  volumes:
    - kernels:/var/cache/hitpoint
    - data:/var/lib/hitpoint

services:
  head:
    <<: *node
    # Without that file, Ray asks the clouds' metadata services where it is running.
    entrypoint:
      - sh
      - -c
      - >-
        echo '{}' > ~/ray_bootstrap_config.yaml &&
        exec ray start --head --port=6379 --include-dashboard=false --num-cpus=0 --object-store-memory=100000000 --block
    environment: *environment
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('head', 6379))"]
      interval: 2s
      retries: 30

  door:
    <<: *node
    # A door has to be on a node. This one is its own, with no cores, so restarting the container stops no host.
    entrypoint:
      - sh
      - -c
      - >-
        ray start --address=head:6379 --num-cpus=0 --object-store-memory=100000000 &&
        exec hitpoint serve --cluster head:6379
    environment:
      <<: *environment
      HITPOINT_API_KEY: ${HITPOINT_API_KEY:?set HITPOINT_API_KEY to a long random secret}
      # As a client on this machine sees a host. Behind a proxy, something like https://games.example/{port}.
      HITPOINT_HOST_URL: http://127.0.0.1:{port}
    depends_on:
      head:
        condition: service_healthy
      postgres:
        condition: service_healthy
    ports:
      - 127.0.0.1:8700:8700

  worker-1:
    <<: *worker
    environment:
      <<: *environment
      HITPOINT_HOST_PORT: "8711"
    ports:
      - 127.0.0.1:8711-8712:8711-8712

  worker-2:
    <<: *worker
    environment:
      <<: *environment
      HITPOINT_HOST_PORT: "8721"
    ports:
      - 127.0.0.1:8721-8722:8721-8722

  postgres:
    extends:
      file: docker-compose.yml
      service: postgres

volumes:
  kernels:
  data:
  postgres:
