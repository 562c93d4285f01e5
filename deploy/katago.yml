# Has KataGo make the reviews. Put this in .env, and run: docker compose up -d --build
#   COMPOSE_FILE=docker-compose.yml:deploy/katago.yml
services:
  bot:
    image: tengen-katago:local
    build: {context: ., dockerfile: deploy/Dockerfile, target: katago}
    environment:
      TENGEN_REVIEW_ENGINE: katago analysis -model /opt/katago/net.bin.gz -config /etc/katago.cfg
    volumes: ["./deploy/katago.cfg:/etc/katago.cfg:ro"]
