FROM --platform=$BUILDPLATFORM golang:1.26.8-trixie AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w ${VERSION:+-X main.version=$VERSION}" -o /out/tenfoot ./cmd/tenfoot

# The image holds no Postgres. Give it DATABASE_URL, and TENFOOT_ADMIN_TOKEN or TENFOOT_OPEN_SIGNUP.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/tenfoot /usr/local/bin/tenfoot
USER 65532:65532
ENV PATH=/usr/local/bin TENFOOT_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["tenfoot", "health"]
ENTRYPOINT ["tenfoot"]
CMD ["serve"]
