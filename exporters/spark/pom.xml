<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gridloom</groupId>
    <artifactId>gridloom-exporters</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gridloom-spark</artifactId>
  <description>Launches Spark jobs and runs SQL. Spark itself is fetched on first use.</description>

  <properties>
    <spark.version>3.5.9</spark.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-cdf</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-oozie</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-launcher_2.12</artifactId>
      <version>${spark.version}</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-model</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes><include>**/*.xml</include></includes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <excludes><exclude>**/*.xml</exclude></excludes>
      </resource>
    </resources>
  </build>
</project>
