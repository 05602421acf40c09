# The site over HTTPS, with no accounts. compose.yaml builds on this file.
name: diorama

services:
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    # IPv4 alone: Docker can hand on IPv6 visitors under one address, and they would share one rate limit.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    # The image writes these into the templates.
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in .env}
      ANALYTICS_HOST: ${ANALYTICS_HOST:-}
      HTTP_LISTEN: 80
      HTTPS_LISTEN: 443
      FOLDERS: /srv
    volumes:
      - ./nginx/site.conf.template:/etc/nginx/templates/default.conf.template:ro
      - ./certificates:/srv/certificates:ro
      - ./acme:/srv/acme:ro
      - type: bind
        source: ${SITE:?Set SITE in .env}
        target: /srv/site
        read_only: true
    logging:
      driver: local
