# One image for every role. Its arguments are those of `smartvoyage`: serve, worker, backup, doctor and the rest.
FROM node:24-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# The image holds just what the npm package holds, with the dependencies that the lock file names.
RUN npm pack --silent && mkdir /app && tar -xzf smartvoyage-*.tgz -C /app --strip-components=1 && cp package-lock.json /app
WORKDIR /app
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-slim
COPY --from=build /app /app
RUN ln -s /app/dist/cli.js /usr/local/bin/smartvoyage && install -d -o 1000 -g 1000 -m 700 /data
# The base image's `node` user, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data NODE_ENV=production NEXT_TELEMETRY_DISABLED=1
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=90s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["smartvoyage"]
CMD ["serve"]
