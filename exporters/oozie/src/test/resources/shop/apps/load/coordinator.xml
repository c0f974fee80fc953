<coordinator-app xmlns="uri:oozie:coordinator:0.5" xmlns:sla="uri:oozie:sla:0.2" name="load-${region}"
    frequency="0 2 * * 2-6" start="${first}" end="${last}" timezone="UTC">
  <controls><timeout>-1</timeout><execution>LAST_ONLY</execution></controls>
  <datasets>
    <include>${root}/datasets.xml</include>
    <dataset name="totals" frequency="${coord:days(1)}" initial-instance="${first}" timezone="UTC">
      <uri-template>${data}/totals/${region}/${YEAR}-${MONTH}-${DAY}</uri-template>
      <done-flag>_READY</done-flag>
    </dataset>
  </datasets>
  <input-events>
    <data-in name="hours" dataset="orders">
      <start-instance>${coord:current(-24)}</start-instance>
      <end-instance>${coord:current(-1)}</end-instance>
    </data-in>
    <data-in name="price-list" dataset="prices"><instance>${coord:latest(0)}</instance></data-in>
  </input-events>
  <input-logic><or name="either"><data-in dataset="hours"/><data-in dataset="price-list"/></or></input-logic>
  <output-events>
    <data-out name="result" dataset="totals" nocleanup="true"><instance>${coord:current(0)}</instance></data-out>
  </output-events>
  <action>
    <workflow>
      <app-path>${root}/apps/load</app-path>
      <configuration>
        <property><name>day</name><value>${coord:formatTime(coord:nominalTime(), 'yyyyMMdd')}</value></property>
        <property><name>output</name><value>${coord:dataOut('result')}</value></property>
      </configuration>
    </workflow>
    <sla:info><sla:nominal-time>${coord:nominalTime()}</sla:nominal-time><sla:should-end>${2 * HOURS}</sla:should-end></sla:info>
  </action>
</coordinator-app>
