FROM node:20-bookworm-slim AS node

FROM python:3.11-slim-bookworm AS base
ENV PATH=/opt/speckbox/venv/bin:$PATH \
    SPECKBOX_CACHE=/opt/speckbox/cache

FROM base AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends g++ \
    && pip install --no-cache-dir "uv>=0.8"
# Installing Speckbox builds its page, which needs Node.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
ENV UV_PROJECT_ENVIRONMENT=/opt/speckbox/venv UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable
RUN python scripts/build_simulators.py

# No compiler or Node: every cipher's simulated board is already built.
FROM base
RUN useradd --uid 10001 --no-create-home speckbox
COPY --from=build /opt/speckbox /opt/speckbox
USER 10001
# Only inside the container. Publish the port on 127.0.0.1, or set SPECKBOX_TOKEN.
ENV SPECKBOX_HOST=0.0.0.0 SPECKBOX_PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['SPECKBOX_PORT'])); c.request('GET', '/api/v1/health'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["speckbox"]
CMD ["serve"]
