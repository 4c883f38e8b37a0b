FROM python:3.11-slim AS build
# `cluster` adds Ray to it.
ARG EXTRA=postgresql
WORKDIR /source
COPY . .
RUN python -m venv /opt/hitpoint \
    && /opt/hitpoint/bin/pip install --no-cache-dir \
        --constraint requirements-dev.txt --constraint requirements-cluster.txt ".[maps,$EXTRA]"

FROM python:3.11-slim
COPY --from=build /opt/hitpoint /opt/hitpoint
RUN useradd --system --uid 10001 --home-dir /var/lib/hitpoint hitpoint \
    && install --directory --owner hitpoint /var/lib/hitpoint /var/cache/hitpoint
USER 10001
ENV PATH=/opt/hitpoint/bin:$PATH \
    HITPOINT_HOST=0.0.0.0 \
    HITPOINT_PORT=8700 \
    HITPOINT_STORE=sqlite:////var/lib/hitpoint/levels.db \
    HITPOINT_RECORDINGS=/var/lib/hitpoint/recordings \
    HITPOINT_CACHE_DIR=/var/cache/hitpoint

# Kernels are compiled for the CPU that runs them, so that happens at the first start and not in the build.
VOLUME ["/var/cache/hitpoint", "/var/lib/hitpoint"]
EXPOSE 8700
HEALTHCHECK --interval=10s --timeout=5s --start-period=5m \
    CMD python -c "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"HITPOINT_PORT\"]}/readyz')"
ENTRYPOINT ["hitpoint"]
CMD ["serve"]
