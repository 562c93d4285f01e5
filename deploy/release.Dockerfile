# A release's image. GoReleaser builds it around a binary that it has made; to build
# from a clone, use deploy/Dockerfile, which gives the same user, paths and command.
FROM --platform=$BUILDPLATFORM docker.io/library/alpine:3.22 AS build
RUN mkdir -p /out/state/data /out/state/secret && mkdir -m 700 /out/state/backups

FROM scratch
ARG VERSION
LABEL org.opencontainers.image.source=https://github.com/tengen-go/tengen org.opencontainers.image.version=$VERSION
COPY LICENSE THIRD-PARTY-LICENSES.txt /usr/share/doc/tengen/
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY tengen /usr/local/bin/tengen
COPY --from=build --chown=65532:65532 /out/state/ /var/lib/tengen/
USER 65532:65532
ENV PATH=/usr/local/bin TENGEN_DATA=/var/lib/tengen/data
EXPOSE 8080
ENTRYPOINT ["tengen"]
CMD ["serve", "--http", ":8080"]
