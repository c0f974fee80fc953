package org.gridloom.exporters.oozie;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Writes what each step of one workflow does, apart from where it leads. */
final class StepActions {
    private final ResolvedProject design;
    private final ResolvedWorkflow workflow;
    private final Map<String, OozieWorkflow> children;
    private final Needs needs;
    private final Problems report;
    private final Map<String, Xml> bodies = new HashMap<>();

    StepActions(
            ResolvedProject design,
            ResolvedWorkflow workflow,
            Map<String, OozieWorkflow> children,
            Needs needs,
            Problems report) {
        this.design = design;
        this.workflow = workflow;
        this.children = children;
        this.needs = needs;
        this.report = report;
    }

    static Xml subWorkflow(String path, Map<String, String> parameters) {
        return new Xml("sub-workflow")
                .add("app-path", path)
                .add(new Xml("propagate-configuration"))
                .addUnlessEmpty(Xml.properties("configuration", parameters));
    }

    OozieValues valuesOf(ResolvedStep step) {
        Map<String, String> properties = new HashMap<>();
        if (step.work() instanceof ResolvedJob job) {
            // As in Azkaban, a parameter beats a property file, and the job's own property beats both.
            properties.putAll(job.ambient());
            properties
                    .keySet()
                    .removeIf(name -> workflow.parameters().containsKey(name)
                            || workflow.requiredParameters().contains(name));
            properties.putAll(job.properties());
        }
        return new OozieValues(needs, properties, step.address(), report);
    }

    /** The {@code action} element, still without its transitions. */
    Xml action(ResolvedStep step, String nodeName) {
        Xml action = new Xml("action").attribute("name", nodeName);
        if (step.work() instanceof ResolvedJob job) {
            new JobActions(design, step, job, valuesOf(step), report).addRetries(action);
        }
        return action.add(bodies.computeIfAbsent(step.name(), name -> body(step)));
    }

    private Xml body(ResolvedStep step) {
        OozieValues values = valuesOf(step);
        Work work = step.work();
        if (work instanceof ResolvedJob job) {
            return new JobActions(design, step, job, values, report).body();
        }
        if (work instanceof Work.Child child) {
            OozieWorkflow inner = children.get(child.workflow());
            needs.include(inner.needs(), child.parameters().keySet());
            return subWorkflow(
                    El.wrap(Needs.APP_ROOT) + "/" + inner.folder(),
                    Ordered.mapValues(child.parameters(), values::text));
        }
        if (work instanceof Work.External external) {
            return subWorkflow(values.text(external.path()), Ordered.mapValues(external.parameters(), values::text));
        }
        if (work instanceof Work.Carried carried) {
            return carried(carried, step.address());
        }
        Xml files = new Xml("fs");
        if (work instanceof Work.MarkDone mark) {
            mark.flags().forEach(flag -> files.add(new Xml("touchz").attribute("path", values.text(flag))));
        }
        return files;
    }

    private Xml carried(Work.Carried carried, Address address) {
        if (!carried.system().equals("oozie")) {
            report.error(
                    address,
                    "this step is written for " + carried.system() + ", and Oozie cannot run it",
                    "replace it with a job");
            return new Xml("fs");
        }
        try {
            // Inside an element no DTD can stand, so no entity is ever fetched.
            SAXParserFactory.newDefaultInstance()
                    .newSAXParser()
                    .parse(
                            new InputSource(new StringReader("<action>" + carried.source() + "</action>")),
                            new DefaultHandler());
            return Xml.verbatim(carried.source());
        } catch (SAXException | IOException | ParserConfigurationException malformed) {
            report.error(address.at("source"), "its XML is not well formed: " + malformed.getMessage(), "");
            return new Xml("fs");
        }
    }
}
