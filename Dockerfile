ARG BASE_IMAGE=node:24-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm install --frozen-lockfile --prod && node packages/build/src/build.ts

# The build bundles every dependency, so the image needs Node and dist alone.
FROM ${BASE_IMAGE}
COPY --from=build /source/dist /opt/surefoot
RUN cd /usr/local && rm -rf lib/node_modules include/node bin/npm bin/npx bin/corepack bin/yarn* /opt/yarn* \
  && ln -s /opt/surefoot/surefoot.js bin/surefoot \
  && mkdir /data /maps && chown node:node /data
USER node
ENV SUREFOOT_HOST=0.0.0.0 SUREFOOT_PORT=2567 SUREFOOT_DATA=/data SUREFOOT_MAPS=/maps
VOLUME /data
WORKDIR /data
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.SUREFOOT_PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["surefoot"]
CMD ["serve"]
