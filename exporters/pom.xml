<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gridloom</groupId>
    <artifactId>gridloom</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gridloom-exporters</artifactId>
  <packaging>pom</packaging>
  <description>One module for each outside system.</description>

  <modules>
    <module>api</module>
    <module>cdf</module>
    <module>azkaban</module>
    <module>hadoop-dsl</module>
    <module>oozie</module>
    <module>spark</module>
    <module>sandbox</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>net.bytebuddy</groupId>
        <artifactId>byte-buddy-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
