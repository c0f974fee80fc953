package org.gridloom.model.store;

import java.util.function.BiFunction;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Copy;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.GridAccess;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address.Kind;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;

/** The keys of {@code gridloom.yaml}: all of a project but its workflows and files. */
final class ProjectFormat {
    private static final int VERSION = 1;

    private ProjectFormat() {}

    /** The key that lists the elements of a kind. */
    static String key(Kind kind) {
        return Words.plural(Words.of(kind));
    }

    static Project read(Section in) {
        String version = in.text("format");
        if (!version.equals(Integer.toString(VERSION))) {
            throw in.failure(
                    "format",
                    version.matches("[1-9]\\d*")
                            ? "it has format " + version + ", and this Gridloom reads format " + VERSION
                                    + "; use a newer Gridloom"
                            : "it does not say its format; start the file with 'format: " + VERSION + "'");
        }
        return Project.named(in.text("name"))
                .with()
                .description(in.text("description"))
                .grids(named(in, Kind.GRID, ProjectFormat::readGrid))
                .definitionSets(named(
                        in,
                        Kind.DEFINITION_SET,
                        (name, set) -> new DefinitionSet(name, set.text("base"), set.tableOfLists("values"))))
                .profiles(named(
                        in,
                        Kind.PROFILE,
                        (name, profile) -> new DefinitionSet(name, "", profile.tableOfLists("values"))))
                .copies(named(
                        in,
                        Kind.COPY,
                        (name, copy) -> new Copy(
                                name, copy.text("of"), copy.text("definition-set"), JobFormat.readOverrides(copy))))
                .jobTypes(named(in, Kind.JOB_TYPE, JobTypeFormat::read))
                .propertySets(named(
                        in,
                        Kind.PROPERTY_SET,
                        (name, set) -> new PropertySet(name, set.text("base"), JobFormat.readProperties(set))))
                .propertyFiles(named(
                        in,
                        Kind.PROPERTY_FILE,
                        (name, file) -> new PropertyFile(
                                name,
                                file.text("property-set"),
                                JobFormat.readProperties(file),
                                file.list("only-on"),
                                file.text("note"),
                                file.flag("starts-oozie"),
                                file.table("comments"))))
                .templates(named(in, Kind.TEMPLATE, (name, job) -> new JobTemplate(name, JobFormat.read(job))))
                .views(named(in, Kind.VIEW, ViewFormat::read))
                .schedules(named(in, Kind.SCHEDULE, ProjectFormat::readSchedule))
                .bundles(named(
                        in,
                        Kind.BUNDLE,
                        (name, bundle) -> new Bundle(
                                name,
                                bundle.named("members", "member", ProjectFormat::readMember),
                                OozieFormat.readBundle(bundle))))
                .build();
    }

    static Yaml.Mapping write(Project project) {
        return new SectionBuilder()
                .text("format", Integer.toString(VERSION))
                .text("name", project.name())
                .text("description", project.description())
                .named(key(Kind.GRID), project.grids(), ProjectFormat::writeGrid)
                .named(
                        key(Kind.DEFINITION_SET),
                        project.definitionSets(),
                        (set, out) -> out.text("base", set.base()).table("values", set.values()))
                .named(key(Kind.PROFILE), project.profiles(), (profile, out) -> out.table("values", profile.values()))
                .named(key(Kind.JOB_TYPE), project.jobTypes(), JobTypeFormat::write)
                .named(
                        key(Kind.COPY),
                        project.copies(),
                        (copy, out) -> JobFormat.writeOverrides(
                                copy.overrides(),
                                out.text("of", copy.of()).text("definition-set", copy.definitionSet())))
                .named(
                        key(Kind.PROPERTY_SET),
                        project.propertySets(),
                        (set, out) -> JobFormat.writeProperties(set.properties(), out.text("base", set.base())))
                .named(key(Kind.PROPERTY_FILE), project.propertyFiles(), ProjectFormat::writePropertyFile)
                .named(key(Kind.TEMPLATE), project.templates(), (template, out) -> JobFormat.write(template.job(), out))
                .named(key(Kind.VIEW), project.views(), ViewFormat::write)
                .named(key(Kind.SCHEDULE), project.schedules(), ProjectFormat::writeSchedule)
                .named(
                        key(Kind.BUNDLE),
                        project.bundles(),
                        (bundle, out) -> OozieFormat.write(
                                bundle.oozie(), out.named("members", bundle.members(), ProjectFormat::writeMember)))
                .build();
    }

    private static void writeGrid(Grid grid, SectionBuilder out) {
        GridAccess access = grid.access();
        out.text("definition-set", grid.definitionSet())
                .flag("protected", access.isProtected())
                .text("oozie", grid.oozie())
                .text("azkaban", access.azkaban())
                .text("file-system", grid.fileSystem())
                .text("web-hdfs", access.webHdfs())
                .text("resource-manager", grid.resourceManager())
                .text("hadoop-conf", access.hadoopConf())
                .text("deploy-path", grid.deployPath())
                .text("user", grid.user())
                .choice("login", access.login())
                .text("principal", access.principal())
                .text("keytab", access.keytab())
                .text("certificates", access.certificates())
                .text("hive-server", grid.hiveServer())
                .text("oozie-version", grid.oozieVersion())
                .text("time-zone", grid.timeZone())
                .text("spark-home", grid.sparkHome());
    }

    private static void writePropertyFile(PropertyFile file, SectionBuilder out) {
        JobFormat.writeProperties(
                file.properties(),
                out.text("note", file.note())
                        .flag("starts-oozie", file.startsOozie())
                        .list("only-on", file.grids())
                        .text("property-set", file.propertySet()));
        out.table("comments", file.comments());
    }

    private static void writeSchedule(Schedule schedule, SectionBuilder out) {
        OozieFormat.write(
                schedule.oozie(),
                out.text("workflow", schedule.workflow())
                        .text("every", schedule.every())
                        .text("cron", schedule.cron())
                        .text("time-zone", schedule.timeZone())
                        .text("start", schedule.start())
                        .text("end", schedule.end())
                        .text("concurrency", schedule.concurrency())
                        .text("timeout", schedule.timeout())
                        .table("parameters", schedule.parameters())
                        .named(
                                "waits-for",
                                schedule.triggers(),
                                (trigger, entry) ->
                                        entry.text("type", trigger.type()).table("parameters", trigger.parameters())));
    }

    /** A member's schedule is by default its own name, unless it has a path. */
    private static BundleMember readMember(String name, Section in) {
        AppPath path = OozieFormat.readPath(in);
        return new BundleMember(
                name,
                in.text("schedule").isEmpty() && path.equals(AppPath.NONE) ? name : in.text("schedule"),
                in.table("parameters"),
                path);
    }

    private static void writeMember(BundleMember member, SectionBuilder out) {
        OozieFormat.write(
                        member.path(),
                        out.text(
                                "schedule",
                                member.schedule().equals(member.name())
                                                && member.path().equals(AppPath.NONE)
                                        ? ""
                                        : member.schedule()))
                .table("parameters", member.parameters());
    }

    private static Grid readGrid(String name, Section in) {
        return new Grid(
                name,
                in.text("definition-set"),
                in.text("oozie"),
                in.text("file-system"),
                in.text("resource-manager"),
                in.text("deploy-path"),
                in.text("user"),
                in.text("hive-server"),
                in.text("oozie-version"),
                in.text("time-zone"),
                in.text("spark-home"),
                new GridAccess(
                        in.text("azkaban"),
                        in.text("hadoop-conf"),
                        in.text("web-hdfs"),
                        in.choice("login", GridAccess.Login.class),
                        in.text("principal"),
                        in.text("keytab"),
                        in.text("certificates"),
                        in.flag("protected")));
    }

    private static Schedule readSchedule(String name, Section in) {
        return new Schedule(
                name,
                in.text("workflow"),
                in.text("every"),
                in.text("cron"),
                in.text("time-zone"),
                in.text("start"),
                in.text("end"),
                in.text("concurrency"),
                in.text("timeout"),
                in.table("parameters"),
                in.named(
                        "waits-for",
                        "trigger",
                        (trigger, entry) -> new Trigger(trigger, entry.text("type"), entry.table("parameters"))),
                OozieFormat.readCoordinator(in));
    }

    private static <T extends Named> ByName<T> named(Section in, Kind kind, BiFunction<String, Section, T> reader) {
        return in.named(key(kind), Words.of(kind).replace('-', ' '), reader);
    }
}
