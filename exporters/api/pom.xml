<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gridloom</groupId>
    <artifactId>gridloom-exporters</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gridloom-exporters-api</artifactId>
  <description>What a target, an importer and a cluster are; file trees and zips.</description>

  <dependencies>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-model</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
