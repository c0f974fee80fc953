package org.gridloom.app.window.inspector;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.Root;
import org.gridloom.model.resolve.Timetable;

/** The forms of schedules and bundles. */
record ScheduleForms(Form form, Workspace workspace, Editors editors) {
    private static final int RUNS_SHOWN = 4;
    private static final DateTimeFormatter LOCAL =
            DateTimeFormatter.ofPattern("EEE yyyy-MM-dd HH:mm z", Locale.ENGLISH);
    private static final DateTimeFormatter SERVER = DateTimeFormatter.ofPattern("EEE HH:mm", Locale.ENGLISH);

    void schedule(Lens<Schedule> schedule) {
        boolean imported = schedule.get(form.project()).oozie().origin().isImported();
        form.choice(
                "Workflow *",
                "",
                project -> Stream.concat(
                                project.workflows().names().stream(),
                                workspace.roots().stream().map(Root::name))
                        .toList(),
                name -> name.isEmpty() && imported ? "The one at its path" : name,
                schedule.at(Schedule::workflow, Schedule::withWorkflow));
        form.add(Controls.button(
                "Open its canvas",
                "layers",
                () -> Optional.of(schedule.get(form.project()).workflow())
                        .filter(form.project().workflows()::has)
                        .map(Address::workflow)
                        .ifPresent(editors::reveal)));
        form.text("Every", "Such as 1 day or 15 minutes.", schedule.at(Schedule::every, Schedule::withEvery));
        form.text(
                "Or cron",
                imported
                        ? "Oozie's own: in the server's time, and weekday 1 is Sunday."
                        : "Such as 0 9 * * MON, or Quartz's form.",
                schedule.at(Schedule::cron, Schedule::withCron));
        form.text(
                "First run",
                "Such as 2027-01-31 02:00. Oozie needs it.",
                schedule.at(Schedule::start, Schedule::withStart));
        form.text("End", "", schedule.at(Schedule::end, Schedule::withEnd));
        form.text(
                "Time zone",
                "Such as Europe/Berlin; UTC if empty.",
                schedule.at(Schedule::timeZone, Schedule::withTimeZone));
        Label runs = Controls.hint("");
        form.onRefresh(project -> runs.setText(Timetable.of(project, workspace.choice(), schedule.get(project))
                .map(ScheduleForms::nextRuns)
                .orElse("Not known until its times are.")));
        form.row("Next runs", "", runs);
        form.text("Runs at a time", "", schedule.at(Schedule::concurrency, Schedule::withConcurrency));
        form.text("Wait for views", "Such as 6 hours.", schedule.at(Schedule::timeout, Schedule::withTimeout));
        form.table("Parameters", "", schedule.at(Schedule::parameters, Schedule::withParameters));
        new OozieForms(form).schedule(schedule.at(Schedule::oozie, Schedule::withOozie));
        form.section(
                "Azkaban flow trigger", !schedule.get(form.project()).triggers().isEmpty());
        form.elements(
                "dependency",
                schedule.at(Schedule::triggers, Schedule::withTriggers),
                name -> new Trigger(name, "", Map.of()),
                (part, trigger) -> {
                    part.text(
                            "Type *",
                            "The server's plugin, such as kafka.",
                            trigger.at(Trigger::type, Trigger::withType));
                    part.table("Parameters", "", trigger.at(Trigger::parameters, Trigger::withParameters));
                });
    }

    void bundle(Lens<Bundle> bundle) {
        form.elements("member", bundle.at(Bundle::members, Bundle::withMembers), BundleMember::of, (part, member) -> {
            part.reference(
                    "Schedule",
                    "",
                    Address.Kind.SCHEDULE,
                    member.at(BundleMember::schedule, BundleMember::withSchedule));
            if (!member.get(form.project()).path().equals(AppPath.NONE)) {
                new OozieForms(part).path(member.at(BundleMember::path, BundleMember::withPath));
            }
            part.table("Parameters", "", member.at(BundleMember::parameters, BundleMember::withParameters));
        });
        new OozieForms(form).bundle(bundle.at(Bundle::oozie, Bundle::withOozie));
    }

    private static String nextRuns(Timetable timetable) {
        String lines = timetable
                .schedule()
                .runsFrom(Instant.now())
                .limit(RUNS_SHOWN)
                .map(run -> LOCAL.format(run) + "  \u00b7  server "
                        + SERVER.format(run.withZoneSameInstant(timetable.server())))
                .collect(joining("\n"));
        return lines.isEmpty() ? "None: it has ended." : lines;
    }
}
