# The `diorama` command, started as the account server. The site is not in the image, so a release needs no new one.
ARG NODE=node:22-bookworm-slim

FROM ${NODE} AS package
WORKDIR /source
COPY . .
RUN npm pack

FROM ${NODE}
RUN --mount=from=package,source=/source,target=/source \
    npm install --global /source/diorama-*.tgz && npm cache clean --force
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=10s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:8080/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["diorama", "serve", "--site", "/site", "--data", "/data", "--host", "0.0.0.0"]
