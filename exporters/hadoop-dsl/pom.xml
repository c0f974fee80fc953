<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gridloom</groupId>
    <artifactId>gridloom-exporters</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gridloom-hadoop-dsl</artifactId>
  <description>Hadoop DSL scripts, run to import them and written to export.</description>

  <properties>
    <groovy.version>3.0.25</groovy.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-azkaban</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Of the maintained lines, 3 is nearest to the Groovy that these builds were written for. -->
    <dependency>
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy</artifactId>
      <version>${groovy.version}</version>
    </dependency>
    <!-- Gradle gives scripts these too. -->
    <dependency>
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy-dateutil</artifactId>
      <version>${groovy.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy-json</artifactId>
      <version>${groovy.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-model</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-cdf</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
