package org.gridloom.exporters.oozie.importing;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.gridloom.exporters.oozie.values.UriTemplates;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.DataEvent;
import org.gridloom.model.design.DatasetSettings;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.View;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.OozieTimes;

/** Reads coordinators and datasets. A frequency that Gridloom has a form for gets that; all other values stay in Oozie's terms. */
final class CoordinatorReader {
    private CoordinatorReader() {}

    /** The function finds the view that a dataset's name means here. */
    static Schedule schedule(String name, String file, Xml app, Function<String, Optional<String>> views) {
        Xml controls = app.at("controls");
        Xml workflow = app.at("action", "workflow");
        String frequency = frequency(app);
        boolean isCron = !frequency.contains("${") && frequency.strip().split("\\s+", -1).length == 5;
        return Schedule.of(name, "")
                .with()
                .every(isCron ? "" : frequency)
                .cron(isCron ? frequency : "")
                .start(Texts.attribute(app, "start"))
                .end(Texts.attribute(app, "end"))
                .timeZone(Texts.attribute(app, "timezone"))
                .timeout(Texts.of(controls.at("timeout")))
                .concurrency(Texts.of(controls.at("concurrency")))
                .parameters(Texts.configuration(workflow))
                .oozie(new CoordinatorSettings(
                        Texts.origin(file, app, name),
                        new AppPath(Texts.of(workflow.at("app-path")), ""),
                        Texts.declarations(app),
                        Texts.of(controls.at("execution")),
                        Texts.of(controls.at("throttle")),
                        Texts.table(app.at("action", "sla:info")),
                        Texts.all(app, "datasets", "include"),
                        events(app.all("input-events", "data-in"), views),
                        events(app.all("output-events", "data-out"), views)))
                .build();
    }

    static View view(String name, String file, Xml dataset, boolean inline) {
        return View.named(name)
                .with()
                .location(UriTemplates.location(dataset.at("uri-template").text()))
                .frequency(frequency(dataset))
                .doneFlag(
                        dataset.all("done-flag").isEmpty()
                                ? ""
                                : dataset.at("done-flag").text().isBlank()
                                        ? View.NO_FLAG
                                        : Texts.of(dataset.at("done-flag")))
                .oozie(new DatasetSettings(
                        Texts.origin(file, dataset, name).withSchema(inline ? DatasetSettings.INLINE : ""),
                        Texts.attribute(dataset, "initial-instance"),
                        Texts.attribute(dataset, "timezone")))
                .build();
    }

    private static String frequency(Xml element) {
        return OozieTimes.parseFrequency(element.attribute("frequency"))
                .map(Interval::text)
                .orElse(Texts.attribute(element, "frequency"));
    }

    private static ByName<DataEvent> events(List<Xml> events, Function<String, Optional<String>> views) {
        return ByName.of(events.stream()
                .map(event -> {
                    Optional<String> view = views.apply(event.attribute("dataset"));
                    return new DataEvent(
                            event.attribute("name"),
                            view.orElse(""),
                            view.isPresent() ? "" : Texts.attribute(event, "dataset"),
                            Texts.all(event, "instance"),
                            Texts.of(event.at("start-instance")),
                            Texts.of(event.at("end-instance")));
                })
                .toList());
    }
}
