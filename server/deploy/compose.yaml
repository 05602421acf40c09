# The site over HTTPS, with accounts and save sync.
name: diorama

services:
  nginx:
    extends:
      file: compose.static.yaml
      service: nginx
    environment:
      ACCOUNT_SERVER: server:8080
    volumes:
      - ./nginx/accounts.inc.template:/etc/nginx/templates/accounts.inc.template:ro

  # It believes the forwarding headers, so it must publish no port: nginx is the only way in.
  server:
    build:
      context: ../..
      dockerfile: server/deploy/Dockerfile
    command: diorama serve --site /site --data /data --host 0.0.0.0 --trust-proxy
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    volumes:
      - data:/data
      - type: bind
        source: ${SITE:?Set SITE in .env}
        target: /site
        read_only: true
    logging:
      driver: local

volumes:
  data:
