ARG BASE_IMAGE=node:24-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm install --frozen-lockfile && npx -y pnpm build

# The build bundles every dependency, so the image holds Node and dist alone.
FROM ${BASE_IMAGE}
COPY --from=build /source/dist /opt/surefoot
RUN mkdir /data /maps && chown node:node /data
USER node
ENV SUREFOOT_HOST=0.0.0.0 SUREFOOT_PORT=2567 SUREFOOT_DATA=/data SUREFOOT_MAPS=/maps
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.SUREFOOT_PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/opt/surefoot/surefoot.js"]
CMD ["serve"]
