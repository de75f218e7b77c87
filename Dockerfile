# Three targets: "slim" runs any service but the two that have their own, "tool-host" and "browser".
ARG NODE_IMAGE=node:24-bookworm-slim
ARG UV_IMAGE=astral/uv:latest

FROM ${UV_IMAGE} AS uv

FROM ${NODE_IMAGE} AS build
WORKDIR /source
COPY . .
RUN npm pack --silent \
  && npm install --global --prefix /opt/toolbus --ignore-scripts --no-audit --no-fund ./toolbus-*.tgz \
  && cp deploy/make-nats-credentials.sh /opt/toolbus/bin/make-nats-credentials \
  && rm -rf node_modules ~/.npm ~/.cache ~/.local

FROM ${NODE_IMAGE} AS base
# A new volume takes its owner and mode from the folder that it covers.
RUN install -d -o node -g node -m 700 /var/lib/toolbus /var/lib/toolbus/files /var/lib/nats
ENV PATH=/opt/toolbus/bin:$PATH \
  TOOLBUS_DATA_DIR=/var/lib/toolbus \
  TOOLBUS_HOST=0.0.0.0 \
  TOOLBUS_PROBE_PORT=7412
WORKDIR /home/node
EXPOSE 7411
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "http.get(`http://127.0.0.1:${process.env.TOOLBUS_PROBE_PORT}/readyz`, (reply) => process.exit(reply.statusCode === 200 ? 0 : 1))"]
ENTRYPOINT ["toolbus"]
CMD ["serve"]

FROM base AS tool-host
RUN apt-get update \
  && apt-get install -y --no-install-recommends bubblewrap ca-certificates git procps python3 \
  && rm -rf /var/lib/apt/lists/*
COPY --from=uv /uv /uvx /usr/local/bin/
COPY --from=build /opt/toolbus /opt/toolbus
USER node

FROM base AS browser
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium fonts-liberation \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/toolbus /opt/toolbus
USER node

FROM base AS slim
COPY --from=build /opt/toolbus /opt/toolbus
USER node
