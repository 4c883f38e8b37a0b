services:
  hitpoint:
    build: .
    environment:
      HITPOINT_API_KEY: ${HITPOINT_API_KEY:?set HITPOINT_API_KEY to a long random secret}
    ports:
      # Hitpoint speaks plain HTTP. To reach it from other machines, put a proxy with TLS in front.
      - 127.0.0.1:8700:8700
    volumes:
      - kernels:/var/cache/hitpoint
      - data:/var/lib/hitpoint
    restart: unless-stopped

volumes:
  kernels:
  data:
