package org.gridloom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jgit.api.Git;
import org.gridloom.app.operations.Reach;
import org.gridloom.app.testing.ImportedCoordinator;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.exporters.api.diff.Differ;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearseAndDiffTest {
    private static final String SETTINGS = """
            format: 1
            grids: {dev: {}, prod: {}}
            definition-sets:
              default: {values: {root: /data, publish: 'false', lands: 'de, fr'}}
              prod: {values: {root: /prod, publish: 'true'}}
            property-sets: {base: {properties: {retries: 1}}, team: {base: base}, idle: {}}
            templates: {loader: {type: command, property-set: team, with: {commands: 'load ${def:root}'}}}
            """;
    private static final String WORKFLOW = """
            parameters: {mode: full}
            steps:
              load: {template: loader, for-each: land, in: '${def:lands}'}
              which: {after: [load], decision: {fresh: "fs:exists('/in')", full: "mode eq 'full'"}}
              clean: {type: hadoop-shell, after-case: {which: [full]}, with: {commands: 'hadoop fs -rm -r ${def:root}/${run:date-1d} ${secret:token}'}}
              publish: {type: command, after-case: {which: [fresh]}, only-if: '${def:publish}', with: {commands: sh publish.sh}}
              tell: {type: oozie-email, after-failure: [clean], with: {to: ops, subject: '${wf:lastErrorNode()} failed', body: '${wf:id()}'}}
            """;

    @TempDir
    Path folder;

    private Path project(String name, String settings, String workflow) {
        return Designs.write(
                folder.resolve(name),
                "gridloom.yaml",
                settings,
                "workflows/w.yaml",
                workflow,
                "files/publish.sh",
                "true\n");
    }

    private static String out(Object... arguments) {
        return Invocation.of(arguments).succeeding().out();
    }

    private Path imported(String name) {
        out(
                "import",
                Designs.write(folder.resolve(name + "-source"), ImportedCoordinator.files("hdfs://nn")),
                "--out",
                folder.resolve(name));
        return folder.resolve(name);
    }

    @Test
    void routeThatOnlyTheRunCanTellIsMarkedUntilACaseIsChosen() {
        Path project = project("p", SETTINGS, WORKFLOW);
        assertThat(out("rehearse", project, "--grid", "prod", "--date", "2024-03-01"))
                .contains(
                        "runs: load /prod",
                        "case fresh = <at run time: fs:exists('/in')>",
                        "this route is full, and it could be fresh",
                        "deletes: /prod/2024-02-29",
                        "<secret: token>",
                        "publish (command): skipped")
                .endsWith("This route succeeds. Only the run can tell the route at which.\n");
        assertThat(out("rehearse", project, "--grid", "prod", "--case", "which=fresh"))
                .contains("publish (command): runs", "clean (hadoop-shell): skipped")
                .endsWith("The run succeeds.\n");
        assertThat(out("rehearse", project, "--param", "mode=quick")).contains("this route is otherwise");
    }

    @Test
    void failureLeadsToItsHandlerAndItsMail() {
        assertThat(out("rehearse", project("p", SETTINGS, WORKFLOW), "--case", "which=full", "--fail", "clean"))
                .contains("mails to: ops", "mails subject: clean failed", "mails body: <at run time: wf:id()>")
                .endsWith("The run fails.\n");
    }

    @Test
    void unknownNamesAreRefusedWithTheKnownOnes() {
        Path project = project("p", SETTINGS, WORKFLOW);
        assertThat(Invocation.of("rehearse", project, "--fail", "claen").err())
                .contains("'claen' is no step that can fail", "clean");
        assertThat(Invocation.of("rehearse", project, "--case", "which=x").err())
                .contains("fresh, full, otherwise");
        assertThat(Invocation.of("rehearse", project, "--schedule", "s").exitCode())
                .isOne();
        assertThat(Invocation.of("rehearse", project, "--target", "cdf").exitCode())
                .isEqualTo(2);
    }

    @Test
    void azkabansVariablesFollowItsPrecedence() {
        Path source = Designs.write(
                folder.resolve("source"),
                "common.properties",
                "dir=/in/${azkaban.flow.start.year}\nwho=file\nfailure.emails=ops\n",
                "a.job",
                "type=command\nwho=job\ncommand=echo ${who} ${dir} ${azkaban.flow.execid} $(1 + 2) ${loop}\nloop=x\n");
        out("import", source, "--out", folder.resolve("p"));
        assertThat(out("rehearse", folder.resolve("p"), "--date", "2024-12-31", "--param", "who=flow", "--fail", "a"))
                .contains(
                        "as Azkaban runs it",
                        "runs: echo job /in/2024 <at run time: azkaban.flow.execid> <at run time: $(1 + 2)> x",
                        "mails the failure to: ops");
    }

    @Test
    void importedChildsFailureReachesItsParent() {
        assertThat(out("rehearse", imported("p"), "--date", "2024-04-01", "--fail", "files"))
                .contains(
                        "for 2024-04-01 02:30",
                        "awaits: hdfs://nn/tmp/rehearsed-data/hours/2024/4/01/00/_SUCCESS",
                        "call/files (oozie-fs): fails",
                        "call (workflow child): fails");
        assertThat(out("rehearse", folder.resolve("p"), "--once"))
                .contains("Rehearsal of workflow main")
                .doesNotContain("awaits");
    }

    @Test
    void importedPropertyIsFollowedToTheStepsThatItReaches() throws IOException {
        Path edited = imported("edited");
        new OnSandbox(edited, "").edit("gridloom.yaml", "/tmp/rehearsed-data", "/moved");
        assertThat(out("diff", imported("p"), edited))
                .contains(
                        "`data` in property file job.properties changed: 1 job",
                        "job main/call/files",
                        "+ hdfs://nn/moved/out/")
                .doesNotContain("main/which", Differ.OTHER_EDITS);
    }

    @Test
    void gridsDifferByCause() {
        assertThat(out("diff", project("p", SETTINGS, WORKFLOW), "--grid", "prod", "--against-grid", "dev"))
                .contains(
                        "`root` changed: 3 jobs on prod\n  job w/load-de\n    command\n      - load /data\n      + load /prod\n",
                        "`publish` changed: 1 job on prod");
    }

    @Test
    void eachEditIsItsOwnCauseInMarkdown() {
        Path edited = project(
                "q",
                SETTINGS.replace("retries: 1", "retries: 2").replace("'load ", "'pull|"),
                WORKFLOW.replace("to: ops", "to: all"));
        Designs.write(edited, "files/publish.sh", "false\n");
        assertThat(out("diff", project("p", SETTINGS, WORKFLOW), edited, "--grid", "prod", "--markdown"))
                .contains(
                        "### `retries` in property set base changed: 2 jobs on prod",
                        "### `commands` in the fields of template loader changed: 2 jobs on prod",
                        "### File `publish.sh` changed: 1 job, 1 file on prod",
                        "### Edited in place: 1 job on prod",
                        "| job `w/load-de` | `command` | `load /prod` | `pull\\|/prod` |");
    }

    @Test
    void workingCopyIsComparedWithACommitAndMovesAreNoChange() throws Exception {
        Path project = project("repository/p", SETTINGS, WORKFLOW);
        assertThat(Invocation.of("diff", project).err()).contains("no git repository");
        try (Git git = Git.init().setDirectory(project.getParent().toFile()).call()) {
            git.add().addFilepattern(".").call();
            git.commit()
                    .setMessage("Start")
                    .setSign(false)
                    .setAuthor("a", "a@localhost")
                    .setCommitter("a", "a@localhost")
                    .call();
        }
        ProjectFolder saved = ProjectFolder.open(project);
        saved.save(saved.project()
                .updateWorkflow(
                        "w",
                        own -> own.withDescription("Moved")
                                .withPositions(own.positions().plus(NodeId.step("load"), new Point(5, 7)))));
        assertThat(out("diff", project, "--grid", "dev"))
                .isEqualTo("From HEAD to the working copy, on dev: no effective change\n");

        Designs.write(project, "gridloom.yaml", SETTINGS.replace("root: /data", "root: /new"));
        assertThat(out("diff", project, "--against-rev", "HEAD"))
                .contains("`root` changed: 3 jobs on dev", "on prod: no effective change");
        assertThat(Invocation.of("diff", project, "--against-rev", "HEAD~3").err())
                .contains("no revision 'HEAD~3'");
    }

    @Test
    void affectedJobsAreCountedOnEachGrid() {
        Reach reach =
                new Reach(ProjectFolder.open(project("p", SETTINGS, WORKFLOW)).project(), GridChoice.DEFAULTS);
        assertThat(Reach.text(reach.ofDefinition("root"))).isEqualTo("Affects 3 jobs on dev, 3 jobs on prod");
        assertThat(reach.ofDefinition("lands")).containsEntry("dev", 2L);
        assertThat(reach.of(Address.of(Address.Kind.DEFINITION_SET, "prod"))).isEqualTo(Map.of("dev", 0L, "prod", 4L));
        assertThat(reach.of(Address.of(Address.Kind.PROPERTY_SET, "base"))).containsEntry("prod", 2L);
        assertThat(reach.of(Address.of(Address.Kind.PROPERTY_SET, "idle"))).containsEntry("prod", 0L);
        assertThat(reach.of(Address.of(Address.Kind.TEMPLATE, "loader"))).containsEntry("prod", 2L);
    }
}
