# Kafka, detectors and Prometheus, published on the host's loopback only.
#
#   export SHAPESTREAM_HTTP_TOKEN=$(openssl rand -hex 24)
#   docker compose -f docker/compose.yaml up --build --scale detector=3
#   docker compose -f docker/compose.yaml port detector 8080     # the page; every node shows every camera
name: shapestream

services:
  kafka:
    image: apache/kafka:4.2.0
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: HOST://:9092,NODES://:19092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,NODES://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,NODES:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: NODES
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      # The detectors create the topics, with room for large frames.
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
      KAFKA_LOG_RETENTION_BYTES: "2147483648"
      KAFKA_LOG_SEGMENT_BYTES: "67108864"

  detector:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    depends_on: [kafka]
    ports: ["127.0.0.1::8080"]
    restart: unless-stopped
    stop_grace_period: 40s
    mem_limit: 1g
    read_only: true
    # Kafka's compression libraries unpack their native code here.
    tmpfs: ["/tmp:exec"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      SHAPESTREAM_KAFKA_BOOTSTRAP: kafka:19092
      SHAPESTREAM_HTTP_TOKEN: ${SHAPESTREAM_HTTP_TOKEN:?set it to a secret, such as the output of openssl rand -hex 24}

  prometheus:
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["./prometheus.yaml:/etc/prometheus/prometheus.yml:ro"]
    restart: unless-stopped

volumes:
  kafka:
