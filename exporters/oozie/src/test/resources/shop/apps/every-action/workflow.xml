<workflow-app xmlns="uri:oozie:workflow:1.0" name="every-action">
  <global><resource-manager>${jobTracker}</resource-manager><name-node>${nameNode}</name-node></global>
  <start to="shell"/>
  <action name="shell">
    <shell xmlns="uri:oozie:shell-action:1.0"><launcher><vcores>2</vcores><memory.mb>1024</memory.mb></launcher><exec>env</exec><env-var>A=b</env-var><archive>/lib/a.zip#a</archive></shell>
    <ok to="java"/><error to="kill"/>
  </action>
  <action name="java">
    <java><job-tracker>${jobTracker}</job-tracker><job-xml>/conf/a.xml</job-xml><main-class>a.B</main-class><java-opt>-Xmx1g</java-opt><arg>x</arg><capture-output/></java>
    <ok to="spark"/><error to="kill"/>
  </action>
  <action name="spark">
    <spark xmlns="uri:oozie:spark-action:1.0"><master>yarn</master><mode>cluster</mode><name>n</name><class>a.B</class><jar>/lib/a.jar</jar><spark-opts/><arg>x</arg></spark>
    <ok to="hive"/><error to="kill"/>
  </action>
  <action name="hive">
    <hive xmlns="uri:oozie:hive-action:1.0"><query>select 1;</query><argument>-S</argument></hive>
    <ok to="hive2"/><error to="kill"/>
  </action>
  <action name="hive2">
    <hive2 xmlns="uri:oozie:hive2-action:1.0"><jdbc-url>${hive}</jdbc-url><password>${wf:conf('hive.password')}</password><script>/a.hql</script></hive2>
    <ok to="pig"/><error to="kill"/>
  </action>
  <action name="pig">
    <pig><script>/a.pig</script><param>a=b</param></pig>
    <ok to="sqoop"/><error to="kill"/>
  </action>
  <action name="sqoop">
    <sqoop xmlns="uri:oozie:sqoop-action:1.0"><command>import --table t</command></sqoop>
    <ok to="distcp"/><error to="kill"/>
  </action>
  <action name="distcp">
    <distcp xmlns="uri:oozie:distcp-action:1.0"><java-opts>-Xmx1g</java-opts><arg>/a</arg><arg>/b</arg></distcp>
    <ok to="map-reduce"/><error to="kill"/>
  </action>
  <action name="map-reduce">
    <map-reduce><streaming><mapper>cat</mapper><reducer>wc</reducer><env>A=b</env></streaming></map-reduce>
    <ok to="fs"/><error to="kill"/>
  </action>
  <action name="fs">
    <fs><mkdir path="/a"/><chmod path="/a" permissions="-rwxr-----" dir-files="false"><recursive/></chmod><move source="/a" target="/it's"/><touchz path="/c"/><chgrp path="/c" group="g"/></fs>
    <ok to="email"/><error to="kill"/>
  </action>
  <action name="email">
    <email xmlns="uri:oozie:email-action:0.2"><to>a@example.org</to><bcc>b@example.org</bcc><subject>${title}</subject><body>b</body><content_type>text/html</content_type></email>
    <ok to="ssh"/><error to="kill"/>
  </action>
  <action name="ssh">
    <ssh xmlns="uri:oozie:ssh-action:0.2"><host>a@host.example</host><command>ls</command><args>-l /</args></ssh>
    <ok to="git"/><error to="kill"/>
  </action>
  <action name="git">
    <git xmlns="uri:oozie:git-action:1.0"><name-node>${nameNode}</name-node><git-uri>https://git.example/a</git-uri><branch>main</branch><destination-uri>/a</destination-uri></git>
    <ok to="end"/><error to="kill"/>
  </action>
  <kill name="kill"><message>failed</message></kill>
  <end name="end"/>
</workflow-app>
