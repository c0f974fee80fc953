<configuration>
  <property><name>queue</name><value>etl</value><description>Unless the run names another</description></property>
</configuration>
