package org.gridloom.app.testing;

/** An Oozie application that uses most of a coordinator's functions, and only actions that need no container. */
public final class ImportedCoordinator {
    private ImportedCoordinator() {}

    /** Paths and texts in turn. It runs at 02:30 in Berlin, a time that 31 March 2024 lacks. */
    public static String[] files(String nameNode) {
        return new String[] {
            "job.properties", "nameNode=" + nameNode + "\n" + """
                app=${nameNode}/tmp/rehearsed-app
                data=${nameNode}/tmp/rehearsed-data
                lag=2
                shadowed=given
                oozie.coord.application.path=${app}/coordinator.xml
                """,
            "datasets.xml", """
                <datasets>
                  <dataset name="hours" frequency="${coord:hours(1)}" initial-instance="2024-03-29T03:00Z" timezone="Europe/Berlin">
                    <uri-template>${data}/hours/${YEAR}/${"$"}{MONTH + 0}/${DAY}/${HOUR}</uri-template>
                  </dataset>
                  <dataset name="days" frequency="${coord:days(1)}" initial-instance="2024-02-27T23:00Z" timezone="Europe/Berlin">
                    <uri-template>${data}/days/${YEAR}${MONTH}${DAY}${HOUR}</uri-template>
                    <done-flag/>
                  </dataset>
                  <dataset name="months" frequency="${coord:months(1)}" initial-instance="2023-10-31T00:00Z" timezone="UTC">
                    <uri-template>${data}/months/${YEAR}-${MONTH}-${DAY}</uri-template>
                    <done-flag>_READY</done-flag>
                  </dataset>
                </datasets>
                """,
            "coordinator.xml", """
                <coordinator-app xmlns="uri:oozie:coordinator:0.5" name="c" frequency="${coord:days(1)}" start="2024-03-30T01:30Z" end="2024-04-02T12:00Z" timezone="Europe/Berlin">
                  <controls><concurrency>4</concurrency></controls>
                  <datasets><include>${app}/datasets.xml</include></datasets>
                  <input-events>
                    <data-in name="day" dataset="hours"><start-instance>${coord:current(-(coord:hoursInDay(0) - 1))}</start-instance><end-instance>${coord:current(0)}</end-instance></data-in>
                    <data-in name="late" dataset="hours"><start-instance>${coord:offset(-150, 'MINUTE')}</start-instance><end-instance>${coord:offset(-1, 'MINUTE')}</end-instance></data-in>
                    <data-in name="month" dataset="days"><start-instance>${coord:endOfMonths(-1)}</start-instance><end-instance>${coord:current(0)}</end-instance></data-in>
                    <data-in name="earlier" dataset="months"><instance>${coord:current(-lag)}</instance><instance>${coord:current(coord:tzOffset() / 120)}</instance></data-in>
                  </input-events>
                  <output-events><data-out name="next" dataset="days"><instance>${coord:offset(36, 'HOUR')}</instance></data-out></output-events>
                  <action><workflow>
                    <app-path>${app}/main</app-path>
                    <configuration>
                      <property><name>inputs</name><value>${coord:dataIn('late')},${coord:dataIn('earlier')}</value></property>
                      <property><name>output</name><value>${coord:dataOut('next')}</value></property>
                      <property><name>local</name><value>${coord:formatTime(coord:dateTzOffset(coord:nominalTime(), 'Europe/Berlin'), 'yyyyMMdd-HHmm')}</value></property>
                      <property><name>before</name><value>${coord:formatTime(coord:dateOffset(coord:nominalTime(), -1, 'MONTH'), 'y-M-d')}-${coord:epochTime(coord:nominalTime(), 'false')}</value></property>
                    </configuration>
                  </workflow></action>
                </coordinator-app>
                """,
            "main/config-default.xml",
                    "<configuration><property><name>shadowed</name><value>default</value></property></configuration>",
            "main/workflow.xml", """
                <workflow-app xmlns="uri:oozie:workflow:0.5" name="main-${local}">
                  <start to="which"/>
                  <decision name="which"><switch><case to="call">${lag gt 1 and not empty wf:conf('local')}</case><default to="end"/></switch></decision>
                  <action name="call">
                    <sub-workflow><app-path>${app}/child</app-path><propagate-configuration/>
                      <configuration><property><name>parent</name><value>${wf:name()}-${shadowed}</value></property></configuration>
                    </sub-workflow>
                    <ok to="end"/><error to="fail"/>
                  </action>
                  <kill name="fail"><message>${wf:lastErrorNode()} failed in ${wf:id()}</message></kill>
                  <end name="end"/>
                </workflow-app>
                """,
            "child/workflow.xml", """
                <workflow-app xmlns="uri:oozie:workflow:0.5" name="child">
                  <parameters><property><name>size</name><value>${lag}0</value></property></parameters>
                  <start to="files"/>
                  <action name="files">
                    <fs>
                      <delete path="${output}/${empty inputs ? 'none' : urlEncode(trim(before))}/${replaceAll(inputs, 'hdfs://[^/]*/tmp/rehearsed-data', '')}"/>
                      <mkdir path="${data}/out/${parent}/${shadowed}/${size * KB / 3}/${firstNotNull(wf:conf('unset'), wf:user())}/${appendAll('a,b', 'x', ',')}"/>
                    </fs>
                    <ok to="end"/><error to="fail"/>
                  </action>
                  <kill name="fail"><message>failed</message></kill>
                  <end name="end"/>
                </workflow-app>
                """
        };
    }
}
