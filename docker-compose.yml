# The team stack. docs/operations.md explains it.
name: toolbus

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges]
  logging: { driver: local }

x-service: &service
  <<: *confined
  image: ${TOOLBUS_IMAGE:-toolbus}:slim
  pull_policy: never
  init: true
  # Calls get 10 s to finish, and then servers are stopped.
  stop_grace_period: 25s
  depends_on: [nats]
  environment: &environment
    TOOLBUS_NATS: nats://nats:4222
    TOOLBUS_NATS_CREDENTIALS: /var/lib/toolbus/nats-credentials
    TOOLBUS_LOG_LEVEL:
    TOOLBUS_OTLP_ENDPOINT:
    TOOLBUS_PUBLIC_URL:
    TOOLBUS_SECRET:
  networks: [bus, default]
  volumes:
    - &state state:/var/lib/toolbus

x-build: &build
  context: .
  args: [NODE_IMAGE, UV_IMAGE]

services:
  proxy:
    <<: *confined
    image: ${HAPROXY_IMAGE:-haproxy:lts-alpine}
    depends_on: [transport]
    ports: ['${TOOLBUS_PUBLISH:-127.0.0.1:7411}:7411']
    volumes: ['./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro']
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:7411/readyz']
      interval: 5s
      start_period: 60s

  transport:
    <<: *service
    command: serve --only transport
    environment:
      <<: *environment
      TOOLBUS_ALLOWED_HOSTS:
      # For the commands that are run in it.
      TOOLBUS_ADMIN_KEY:

  dispatcher:
    <<: *service
    command: serve --only dispatcher

  config-registry:
    <<: *service
    command: serve --only config-registry --config /config/toolbus.json
    environment:
      <<: *environment
      TOOLBUS_ADMIN_KEY:
    volumes:
      - *state
      - &config ${TOOLBUS_CONFIG_DIR:-./deploy/config}:/config:ro
      - &tools ${TOOLBUS_TOOLS_DIR:-./tools}:/tools:ro

  tool-host:
    <<: *service
    image: ${TOOLBUS_IMAGE:-toolbus}:tool-host
    build: { <<: *build, target: tool-host }
    command: serve --only tool-host
    # The values of ${VARIABLES} in server entries.
    env_file: [{ path: deploy/servers.env, required: false }]
    # npx and uvx keep their downloads in the user's home.
    read_only: false
    # What bubblewrap needs: to make namespaces, to mount in them, and a /proc that it may mount afresh.
    security_opt:
      - no-new-privileges
      - seccomp=deploy/seccomp.json
      - apparmor=unconfined
      - systempaths=unconfined
    volumes: [*state, *config, *tools, &files 'files:/var/lib/toolbus/files']

  browser-agent:
    <<: *service
    image: ${TOOLBUS_IMAGE:-toolbus}:browser
    build: { <<: *build, target: browser }
    command: serve --only browser-agent
    # Chromium's own sandbox makes namespaces.
    security_opt: [no-new-privileges, seccomp=deploy/seccomp.json]
    tmpfs: [/tmp, '/home/node:uid=1000,gid=1000']
    volumes: [*state, *files]

  nats:
    <<: *confined
    image: ${NATS_IMAGE:-nats:2}
    user: 1000:1000
    command: --config /var/lib/nats/authorization.conf --jetstream --store_dir /var/lib/nats
    depends_on:
      nats-credentials: { condition: service_completed_successfully }
    networks: [bus]
    volumes: [&nats 'nats:/var/lib/nats']

  nats-credentials:
    <<: *confined
    image: ${TOOLBUS_IMAGE:-toolbus}:slim
    build: { <<: *build, target: slim }
    pull_policy: never
    entrypoint: make-nats-credentials
    restart: 'no'
    healthcheck: { disable: true }
    network_mode: none
    volumes: [*state, *nats]

networks:
  bus: { internal: true }

volumes:
  nats: # server entries, keys and the catalog
  state: # the secret, the admin's key and servers' homes
  files: # crawl_cache/
