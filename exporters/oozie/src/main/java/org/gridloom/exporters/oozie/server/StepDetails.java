package org.gridloom.exporters.oozie.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.logaggregation.ContainerLogsRequest;
import org.apache.hadoop.yarn.logaggregation.filecontroller.LogAggregationFileControllerFactory;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.gridloom.exporters.api.Causes;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.exporters.oozie.xml.XmlReader;
import org.gridloom.exporters.oozie.xml.XmlWriter;

/** What one action ran with, and what it printed. YARN hands out the output once it has gathered a finished application's logs. */
record StepDetails(GridConnection connection, OozieRuns runs) {
    /** How long after a step's end its output is waited for. */
    private static final Duration GATHERING = Duration.ofSeconds(15);

    private static final int LINES = 60;
    private static final int TAIL_BYTES = 256 << 10;

    /** What Oozie's launcher and YARN print around a job's own words. */
    private static final Pattern NOISE = Pattern.compile(
            "|\\*+|=+|-+|(Container|LogAggregationType|LogType|LogLastModifiedTime|LogLength|LogContents|End of LogType)\\b.*|log4j:.*|SLF4J:.*"
                    + "|WARNING: .*(terminally deprecated|SecurityManager).*|\tat (java.base/|org.apache.oozie.|org.apache.hadoop.security.).*"
                    + "|(Oozie Launcher|Failing Oozie Launcher|Stopping AM|Callback notification)\\b.*");

    String of(StepRun step) {
        WorkflowAction action =
                connection.oozie("cannot read " + step.handle(), oozie -> oozie.getWorkflowActionInfo(step.handle()));
        WorkflowJob job = runs.job(step.handle().replaceFirst("@.*", ""));
        String application = String.valueOf(action.getExternalId()).replaceFirst("^job_", "application_");
        String output = !application.startsWith("application_")
                ? ""
                : output(
                                application,
                                job.getUser(),
                                step.end().map(end -> end.plus(GATHERING)).orElse(Instant.MIN))
                        .orElse("YARN has not gathered its output"
                                + (step.state().isOver() ? ", or keeps it elsewhere" : " yet") + ". See "
                                + action.getConsoleUrl() + "\n");
        return Causes.hiding(
                (output.isEmpty() ? "" : output + "\n") + "Its settings:\n" + settings(action.getConf()) + "\n",
                OozieRuns.secrets(job.getConf()));
    }

    private Optional<String> output(String application, String owner, Instant patience) {
        Optional<String> errors = tail(application, owner, "stderr");
        for (int look = 0;
                errors.isEmpty()
                        && look < GATHERING.toSeconds()
                        && Instant.now().isBefore(patience)
                        && !Thread.currentThread().isInterrupted();
                look++) {
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            errors = tail(application, owner, "stderr");
        }
        return errors.map(own -> (own.isEmpty() ? "" : "Its error output:\n" + own + "\n\n") + "Its output:\n"
                + tail(application, owner, "stdout").orElse("") + "\n");
    }

    private Optional<String> tail(String application, String owner, String log) {
        Configuration settings = new Configuration(connection.hadoop());
        settings.set("fs.defaultFS", connection.grid().fileSystem());
        return connection.as("cannot read the output of " + application, () -> {
            ContainerLogsRequest request = new ContainerLogsRequest();
            request.setAppId(ApplicationId.fromString(application));
            request.setAppOwner(owner);
            request.setLogTypes(Set.of(log));
            request.setBytes(-TAIL_BYTES);
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            try {
                return new LogAggregationFileControllerFactory(settings)
                                .getFileControllerForRead(request.getAppId(), owner)
                                .readAggregatedLogs(request, text)
                        ? Optional.of(own(text.toString(UTF_8)))
                        : Optional.empty();
            } catch (IOException notGathered) {
                return Optional.empty();
            }
        });
    }

    /** The launcher announces the point at which the job's own work begins. */
    private static String own(String log) {
        List<String> lines = log.replaceFirst("(?s)\\A.*\n>>> Invoking [^\n]*>>\n", "")
                .replaceFirst("(?s)\n<<< Invocation of Shell.*", "")
                .lines()
                .filter(NOISE.asMatchPredicate().negate())
                .map(line -> line.replaceFirst("^Stdoutput ", ""))
                .toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES), lines.size()));
    }

    private static String settings(String configuration) {
        try {
            return XmlWriter.fragment(XmlReader.fragment(Objects.requireNonNullElse(configuration, "")));
        } catch (XmlReader.Malformed plainText) {
            return configuration;
        }
    }
}
