<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gridloom</groupId>
    <artifactId>gridloom</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gridloom-renderers</artifactId>
  <description>Layout, geometry, hit testing and painting, without JavaFX.</description>

  <dependencies>
    <dependency>
      <groupId>org.gridloom</groupId>
      <artifactId>gridloom-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.elk</groupId>
      <artifactId>org.eclipse.elk.alg.layered</artifactId>
      <version>0.12.1</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-feather-pack</artifactId>
      <version>12.4.0</version>
    </dependency>
    <!-- ELK needs this at run time, but its POM omits it. -->
    <dependency>
      <groupId>org.eclipse.xtext</groupId>
      <artifactId>org.eclipse.xtext.xbase.lib</artifactId>
      <version>2.42.0</version>
      <scope>runtime</scope>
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
    <plugins>
      <plugin>
        <groupId>net.bytebuddy</groupId>
        <artifactId>byte-buddy-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
