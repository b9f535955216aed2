# From the repository's root: docker build -f docker/Dockerfile -t shapestream .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package \
    && mkdir /unpacked && cd /unpacked && jar xf /source/target/shapestream-*.zip \
    && mv shapestream-* /opt/shapestream \
    && install -m 0755 /source/docker/entrypoint.sh /opt/shapestream/bin/entrypoint.sh \
    && chmod 0755 /opt/shapestream/bin/shapestream

# The JDK and not the JRE: the Vector API is an incubator module.
FROM eclipse-temurin:25-jdk
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home shapestream \
    && install -d -o 10001 -g 10001 /data
COPY --from=build /opt/shapestream /opt/shapestream
USER 10001:10001
WORKDIR /data
# A container's loopback is out of reach, so it listens on every address, and SHAPESTREAM_HTTP_TOKEN is required.
ENV SHAPESTREAM_HTTP_HOST=0.0.0.0 SHAPESTREAM_BROKER_DATA_DIR=/data/kafka
EXPOSE 8080
ENTRYPOINT ["/opt/shapestream/bin/entrypoint.sh"]
CMD ["serve"]
