services:
  sandtable:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-2567}:2567"
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
    volumes:
      - data:/data

volumes:
  data:
