ARG NODE_IMAGE=node:24-bookworm-slim

FROM ${NODE_IMAGE} AS package
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp \
  && mkdir /package \
  && tar -xzf /tmp/perto-*.tgz -C /package --strip-components=1 --exclude=package/node_modules

FROM ${NODE_IMAGE} AS modules
WORKDIR /modules
COPY package.json package-lock.json ./
# The image has no GPU driver, and llama.cpp's builds for one are half of all this.
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -rf node_modules/@node-llama-cpp/*-cuda* node_modules/@node-llama-cpp/*-vulkan

FROM ${NODE_IMAGE}
COPY --from=modules /modules/node_modules /opt/perto/node_modules
COPY --from=package /package /opt/perto
# Mount volumes on /data and /models. They are not declared here, since Railway refuses such a Dockerfile.
RUN ln -s /opt/perto/bin/perto.js /usr/local/bin/perto \
  && install -d -o node -g node -m 700 /data /models
ENV HOST=0.0.0.0 \
  PORT=3000 \
  PERTO_DATA_DIR=/data \
  PERTO_MODELS_DIR=/models
USER node
WORKDIR /data
EXPOSE 3000
# A first start may have gigabytes of models to download.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30m \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/api/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"]
# With no shell in between, SIGTERM reaches the launcher, which passes it on and waits.
ENTRYPOINT ["perto"]
CMD ["start"]
