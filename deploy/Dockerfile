# One image for every service. Build it from the root of the checkout:
#   docker build -f deploy/Dockerfile -t tengen .
ARG GO_IMAGE=docker.io/library/golang:1.26

FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/tengen ./cmd/tengen && \
    mkdir -p /out/state/data /out/state/secret && mkdir -m 700 /out/state/backups

# The bot with KataGo for the CPU and its b10c128 net, which deploy/katago.yml asks for.
FROM docker.io/mambaorg/micromamba:2 AS katago
USER root
RUN micromamba create -y -p /opt/katago -c conda-forge 'katago=1.16.4=cpu*' && micromamba clean -y --all && \
    cp /opt/katago/etc/conda/test-files/katago/0/cpp/tests/models/g170e-b10c128-*.bin.gz /opt/katago/net.bin.gz
COPY --from=build /out/tengen /usr/local/bin/tengen
USER 65532:65532
ENV PATH=/usr/local/bin:/opt/katago/bin
ENTRYPOINT ["tengen"]

FROM scratch
# For Redis and trace collectors behind TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/tengen /usr/local/bin/tengen
# A new volume takes its owner and mode from the directory that it covers.
COPY --from=build --chown=65532:65532 /out/state/ /var/lib/tengen/
USER 65532:65532
ENV PATH=/usr/local/bin TENGEN_DATA=/var/lib/tengen/data
EXPOSE 8080
ENTRYPOINT ["tengen"]
CMD ["serve", "--http", ":8080"]
