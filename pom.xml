<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.shapestream</groupId>
  <artifactId>shapestream</artifactId>
  <version>0.1.0</version>
  <name>ShapeStream</name>
  <description>Learns an object's shape from a few examples and finds it in a stream of images, on a CPU.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <vertx.version>5.2.3</vertx.version>
    <!-- The embedded broker must be the same version as the kafka-clients that Vert.x brings. -->
    <kafka.version>4.2.0</kafka.version>
    <twelvemonkeys.version>3.15.0</twelvemonkeys.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>io.vertx</groupId><artifactId>vertx-stack-depchain</artifactId><version>${vertx.version}</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- The library -->
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId></dependency>
    <dependency><groupId>com.fasterxml.jackson.dataformat</groupId><artifactId>jackson-dataformat-yaml</artifactId></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-jpeg</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-webp</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>org.hipparchus</groupId><artifactId>hipparchus-core</artifactId><version>4.0.3</version></dependency>

    <!-- The service and the command line -->
    <dependency><groupId>io.vertx</groupId><artifactId>vertx-core</artifactId><optional>true</optional></dependency>
    <dependency><groupId>io.vertx</groupId><artifactId>vertx-web</artifactId><optional>true</optional></dependency>
    <dependency><groupId>io.vertx</groupId><artifactId>vertx-kafka-client</artifactId><optional>true</optional></dependency>
    <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>${kafka.version}</version><optional>true</optional></dependency>
    <dependency><groupId>io.micrometer</groupId><artifactId>micrometer-registry-prometheus</artifactId><version>1.17.2</version><optional>true</optional></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><scope>runtime</scope><optional>true</optional></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version><optional>true</optional></dependency>
    <dependency><groupId>me.tongfei</groupId><artifactId>progressbar</artifactId><version>0.10.2</version><optional>true</optional></dependency>

    <!-- Tests -->
    <dependency><groupId>io.vertx</groupId><artifactId>vertx-junit5</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.3</version><scope>test</scope></dependency>
    <dependency><groupId>org.awaitility</groupId><artifactId>awaitility</artifactId><version>4.3.0</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
        <configuration>
          <compilerArgs><arg>--add-modules=jdk.incubator.vector</arg></compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.3</version>
        <configuration>
          <argLine>--add-modules=jdk.incubator.vector</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
