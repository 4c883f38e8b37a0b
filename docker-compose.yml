services:
  hitpoint:
    build: .
    environment:
      HITPOINT_API_KEY: ${HITPOINT_API_KEY:?set HITPOINT_API_KEY to a long random secret}
      HITPOINT_STORE: postgresql://hitpoint@postgres/hitpoint
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to another long random secret}
    depends_on:
      postgres:
        condition: service_healthy
    ports:
      # Hitpoint speaks plain HTTP. To reach it from other machines, put a proxy with TLS in front.
      - 127.0.0.1:8700:8700
    volumes:
      - kernels:/var/cache/hitpoint
      - data:/var/lib/hitpoint
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: hitpoint
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to another long random secret}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hitpoint]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  kernels:
  data:
  postgres:
