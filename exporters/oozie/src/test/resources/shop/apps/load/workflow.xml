<?xml version="1.0" encoding="UTF-8"?>
<!-- Loads one day. -->
<workflow-app xmlns="uri:oozie:workflow:0.5" xmlns:sla="uri:oozie:sla:0.2" name="load ${day}">
  <parameters>
    <property><name>hive</name><value>jdbc:hive2://hive.example</value></property>
    <property><name>day</name><description>As yyyyMMdd</description></property>
    <property><name>probe</name><value/></property>
  </parameters>
  <global>
    <job-tracker>${jobTracker}</job-tracker>
    <name-node>${nameNode}</name-node>
    <configuration><property><name>mapreduce.job.queuename</name><value>${queue}</value></property></configuration>
  </global>
  <credentials>
    <credential name="hive" type="hive2"><property><name>hive2.jdbc.url</name><value>${hive}</value></property></credential>
  </credentials>
  <start to="probe"/>
  <kill name="stop"><message>${wf:errorMessage(wf:lastErrorNode())}</message></kill>
  <!-- ===== -->
  <!-- Counts the rows. -->
  <action name="probe" retry-max="2" retry-interval="1">
    <shell xmlns="uri:oozie:shell-action:0.3" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="uri:oozie:shell-action:0.3 shell.xsd">
      <prepare/>
      <exec>probe.sh</exec>
      <argument>two words</argument>
      <argument></argument>
      <file>probe.sh#probe.sh</file>
      <capture-output/>
    </shell>
    <ok to="split"/>
    <error to="stop"/>
  </action>
  <fork name="split">
    <path start="wants-copy"/>
    <path start="load"/>
  </fork>
  <action name="load" cred="hive">
    <hive2 xmlns="uri:oozie:hive2-action:0.2">
      <prepare><delete path="${concat(output, '/old files')}"/><mkdir path="/tmp/two words"/></prepare>
      <configuration>
        <property><name>hive.exec.parallel</name><value>false</value></property>
        <!-- the order matters -->
        <property><name>hive.exec.parallel</name><value>true</value><description>Faster</description></property>
      </configuration>
      <jdbc-url>${hive}</jdbc-url>
      <script>load.hql</script>
      <param>day=${day}</param>
      <param>rows=${wf:actionData('probe')['rows']}</param>
    </hive2>
    <ok to="merge"/>
    <error to="stop"/>
    <sla:info><sla:nominal-time>${first}</sla:nominal-time><sla:should-end>${10 * MINUTES}</sla:should-end></sla:info>
  </action>
  <decision name="wants-copy">
    <switch>
      <case to="copy">${wf:conf('probe') eq 'probe' and wf:transition("probe") ne 'stop'}</case>
      <default to="merge"/>
    </switch>
  </decision>
  <action name="copy">
    <distcp xmlns="uri:oozie:distcp-action:0.2"><arg>${output}</arg><arg>/backup/${day}</arg></distcp>
    <ok to="merge"/>
    <error to="stop"/>
  </action>
  <!-- Both are needed. -->
  <join name="merge" to="report"/>
  <action name="report">
    <sub-workflow>
      <app-path>${wf:appPath()}/../every-action</app-path>
      <propagate-configuration/>
      <configuration><property><name>title</name><value><![CDATA[Orders & <returns>]]></value></property></configuration>
    </sub-workflow>
    <ok to="done"/>
    <error to="mail"/>
  </action>
  <action name="mail">
    <email xmlns="uri:oozie:email-action:0.1">
      <to>team@example.org</to>
      <subject>${wf:lastErrorNode() eq 'probe' ? 'early' : 'late'}</subject>
      <body>Grüße,
  the shop</body>
    </email>
    <ok to="stop"/>
    <error to="stop"/>
  </action>
  <action name="old-cleanup">
    <fs><delete path="${output}"/></fs>
    <ok to="report"/>
    <error to="stop"/>
  </action>
  <end name="done"/>
</workflow-app>
<!-- The end. -->
