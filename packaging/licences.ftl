<#-- A line for each library: the start of its jar's name, a tab, and what its POM says. -->
<#list dependencyMap as entry>
<#assign library = entry.getKey()>
${library.artifactId}-${library.version}	<#list library.licenses as licence>${((licence.name!"") + " " + (licence.url!""))?trim?replace("\\s+", " ", "r")}<#sep>; <#else>Its POM names no licence</#list>. From ${library.groupId}<#if library.url??>, ${library.url?trim}</#if>
</#list>
