<bundle-app xmlns="uri:oozie:bundle:0.2" name="shop">
  <parameters>
    <property><name>last</name><value>2030-01-01T00:00Z</value></property>
    <property><name>root</name><description>The deployed folder</description></property>
  </parameters>
  <controls><kick-off-time>${first}</kick-off-time></controls>
  <coordinator name="north" critical="true">
    <app-path>${root}/apps/load/coordinator.xml</app-path>
    <configuration><property><name>region</name><value>north</value></property></configuration>
  </coordinator>
  <coordinator name="elsewhere">
    <app-path>/other/team/audit</app-path>
  </coordinator>
</bundle-app>
