x-service: &service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    args:
      UID: ${XO_DATA_UID:-1000}
  init: true
  restart: unless-stopped
  environment:
    XO_DATA_HOME: /xo-home
    DAGSTER_HOME: /xo-home/dagster
    POSTGRES_PASSWORD: &password ${POSTGRES_PASSWORD:?Set it in deploy/.env}
  volumes:
    - type: bind
      source: ${XO_DATA_HOME:?Set it in deploy/.env}
      target: /xo-home
  logging: &rotated
    driver: local

services:
  postgres:
    image: postgres:15
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: dagster
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    logging: *rotated
    healthcheck:
      # Over TCP, since the image's first-start server listens on a socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dagster]
      interval: 5s
      start_period: 1m

  # Points the home at Postgres, limits its runs, creates or migrates Dagster's tables, and exits.
  setup:
    <<: *service
    command: [python, -m, xo_data_dagster.orchestration.deployment, /etc/xo-data/dagster.yaml]
    restart: "no"
    # The same as `code`, since this works out how many runs fit there.
    mem_limit: &memory ${XO_DATA_MEMORY:-0}
    depends_on:
      postgres: {condition: service_healthy}

  # Runs, schedules and sensors execute here, so this alone has the vendors' secrets.
  code:
    <<: *service
    command: [dagster, code-server, start, --host, 0.0.0.0, --port, "4000", --module-name, xo_data_dagster.definitions]
    env_file: .env
    mem_limit: *memory
    depends_on:
      setup: {condition: service_completed_successfully}
    healthcheck:
      test: [CMD, dagster, api, grpc-health-check, --host, 127.0.0.1, --port, "4000"]
      interval: 30s
      start_period: 3m

  daemon:
    <<: *service
    command: [dagster-daemon, run, --workspace, /etc/xo-data/workspace.yaml]
    depends_on:
      code: {condition: service_healthy}

  webserver:
    <<: *service
    command: [dagster-webserver, --host, 0.0.0.0, --port, "3000", --workspace, /etc/xo-data/workspace.yaml]
    # The UI has no login.
    ports: ["127.0.0.1:3000:3000"]
    depends_on:
      code: {condition: service_healthy}

volumes:
  postgres:
