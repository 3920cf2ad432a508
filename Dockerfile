# wildbond-server, with the browser client inside it. compose.yaml runs three as a cluster.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN make server VERSION="$VERSION" BROTLI=11

FROM alpine:3
RUN adduser -D -H -u 10001 wildbond && mkdir -m 700 /data && chown wildbond /data
COPY --from=build /src/bin/wildbond-server /usr/local/bin/
USER 10001
ENV WILDBOND_DATA=/data WILDBOND_LISTEN=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["wildbond-server"]
CMD ["serve"]
