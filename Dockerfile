FROM node:26-trixie-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/baize /tmp/baize-*.tgz

FROM node:26-trixie-slim
# Push services and webhooks are reached over HTTPS.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/* && install -d -o node -m 700 /data
COPY --from=build /opt/baize /opt/baize
ENV PATH=/opt/baize/bin:$PATH
USER node
VOLUME /data
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8787/api/v1/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["baize", "serve", "--host", "0.0.0.0", "--data", "/data"]
