# Settings for `shapestream serve --config FILE`; `send` and `publish` take the kafka section from it too.
#
# Every value shown is the default, unless it is commented out. A variable overrides the file (search.minScore is
# SHAPESTREAM_SEARCH_MIN_SCORE), and a flag overrides both. Relative paths start from this file's folder.

# When frames come faster than they can be looked at: lossless looks at every one, and the backlog waits in Kafka;
# live looks at each camera's newest, and reports the others as skipped.
mode: lossless

# Model files and built-in classes. None means every built-in class.
# models: [mug, ../models/hook.shape]

search:
  minScore: 0.5      # 0 to 1; lower finds more, and more that is false
  rotation: 0        # degrees either side of the training pose; 180 is any angle
  mirror: false      # whether mirror images count
  minSize: 0         # an object's longer side in pixels; 0 takes each class's own
  maxSize: 0
  maxCount: 1000     # detections a frame; the result says when this cut the list
  # region: [0, 0, 640, 480]   # left, top, width, height: only objects centred here

# Any of the search options for one camera, by the key of its frames.
# cameras:
#   dock:
#     rotation: 180
#     region: [100, 0, 400, 480]

kafka:
  # Without this, the node runs a broker of its own: see the next section.
  # bootstrap: kafka-1:9092,kafka-2:9092
  group: shapestream   # nodes of one group share the frames
  partitions: 12       # of a topic that has to be created; the most nodes that can share it
  topics:
    frames: shapestream.frames
    detections: shapestream.detections
    models: shapestream.models

  # Kafka's own client settings. Keep secrets in variables, such as SHAPESTREAM_KAFKA_CLIENT_SASL_JAAS_CONFIG.
  # client:            # every client
  #   security.protocol: SASL_SSL
  #   sasl.mechanism: SCRAM-SHA-512
  #   ssl.truststore.type: PEM
  #   ssl.truststore.location: /etc/shapestream/ca.pem
  # consumer:          # the consumer of frames
  #   session.timeout.ms: 10000
  # producer:          # the producers
  #   compression.type: zstd

# The broker that runs in-process, on 127.0.0.1, when kafka.bootstrap is not set.
broker:
  port: 9092
  dataDir: ~/.shapestream/kafka
  retentionMegabytes: 2048   # of each partition; past it, or after 7 days, the oldest records go
  # properties:              # Kafka's own broker settings
  #   log.retention.hours: 24

pipeline:
  stageDeadlineMillis: 30000   # a frame fails if one stage computes on it for longer
  warmUpMillis: 10000          # the longest that a new node practises before it takes cameras from other nodes
  # threads: 4                 # that compute; default: one a core
  # maxFrames: 32              # in progress, from Kafka and HTTP together; default: 8 a thread, at least 32
  # maxMegabytes: 256          # that those frames may need; default: half the heap
  # instances:                 # frames that each verticle works on at once; default: one a thread
  #   contours: 4
  #   encoding: 4
  #   evidence: 4
  #   verification: 4

http:
  host: 127.0.0.1          # any address but loopback needs a token
  port: 8080
  maxBodyBytes: 33554432
  maxConnections: 4096     # viewers of the feed included
  # token:                 # better given as SHAPESTREAM_HTTP_TOKEN
  # allowedHosts: [vision.example.com]            # names that clients reach this node by
  # allowedOrigins: [https://wall.example.com]    # other sites whose pages may call the API
  # tls:
  #   certificate: server.pem
  #   key: server-key.pem
