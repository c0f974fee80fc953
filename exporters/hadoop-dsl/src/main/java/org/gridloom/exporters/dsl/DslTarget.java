package org.gridloom.exporters.dsl;

import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.azkaban.Attachments;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/** Exports a Gradle build in the Hadoop DSL, for the chosen grid. */
public final class DslTarget implements Target {
    private static final String BUILD = """
            plugins {
              id 'com.linkedin.gradle.hadoop.HadoopPlugin' version '0.15.22'
            }

            apply from: 'workflows.gradle'

            startHadoopZips.dependsOn buildAzkabanFlows

            hadoopZip {
              zip('azkaban') {
                from 'azkaban'
                from 'files'
              }
            }
            """;

    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        FileTree files = new FileTree(report);
        Attachments attachments = new Attachments(design, files, report);
        FileTree tree = new FileTree(report);
        tree.add("workflows.gradle", new WorkflowScript(design, attachments, report).write(), Address.PROJECT);
        tree.add("build.gradle", BUILD, Address.PROJECT);
        attachments.placeTheRest();
        files.files().forEach((path, content) -> tree.add("files/" + path, content, Address.PROJECT));
        return tree;
    }
}
