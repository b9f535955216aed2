<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>zip</id>
  <formats><format>zip</format></formats>

  <files>
    <file>
      <source>src/dist/bin/shapestream</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/dist/bin/shapestream.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>config/**</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>

  <!-- Java opens every jar on the class path at start, so the launcher leaves lib/service off it when it can. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <excludes>
        <exclude>io.vertx:*</exclude>
        <exclude>org.apache.kafka:*</exclude>
        <exclude>io.micrometer:*</exclude>
      </excludes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib/service</outputDirectory>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <includes>
        <include>io.vertx:*</include>
        <include>org.apache.kafka:*</include>
        <include>io.micrometer:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
