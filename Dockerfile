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
RUN install -d -o 10001 -g 10001 -m 0700 /data /state
USER 10001:10001
ENV KEEPER_LISTEN=:8080 KEEPER_DATA=/data XDG_STATE_HOME=/state
# /state holds the mark, which shows a store that has gone backwards. It must not be restored with /data.
VOLUME /data /state
EXPOSE 8080
ENTRYPOINT ["keeper"]
CMD ["serve"]
