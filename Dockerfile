FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=
# With cgo, signatures are checked about three times as fast.
RUN CGO_ENABLED=1 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /keeper ./cmd/keeper

FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /keeper /usr/local/bin/keeper
RUN install -d -o 10001 -g 10001 -m 0700 /data
USER 10001:10001
ENV KEEPER_LISTEN=:8080 KEEPER_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["keeper"]
CMD ["serve"]
