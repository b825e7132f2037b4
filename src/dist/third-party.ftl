battleship.jar bundles the libraries below, each under the licence that it declares.
The licence and notice files that a library ships are in its folder beside this file.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId}:${library.version}
<#list library.licenses as license>
  ${license.name}<#if license.url??>, ${license.url}</#if>
</#list>
</#list>
