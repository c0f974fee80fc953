package org.gridloom.exporters.oozie;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.values.OozieValues;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlReader;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Writes what each step of one workflow does, apart from where it leads. */
final class StepActions {
    private final WorkflowSite site;
    private final ResolvedWorkflow workflow;
    private final Needs needs;
    private final Problems report;
    private final Map<String, Xml> actions = new HashMap<>();

    StepActions(WorkflowSite site, Needs needs) {
        this.site = site;
        this.workflow = site.workflow();
        this.needs = needs;
        this.report = site.application().report();
    }

    static Xml subWorkflow(String path, Map<String, String> parameters, boolean isolated) {
        return new Xml("sub-workflow")
                .add("app-path", path)
                .addAll(isolated ? List.of() : List.of(new Xml("propagate-configuration")))
                .addUnlessEmpty(Xml.properties("configuration", parameters));
    }

    /** An action whose transitions do not lead anywhere yet. */
    static Xml action(String name, List<Xml> body) {
        return new Xml("action")
                .attribute("name", name)
                .addAll(body)
                .add(new Xml("ok"))
                .add(new Xml("error"));
    }

    OozieValues valuesOf(ResolvedStep step) {
        Map<String, String> properties = new HashMap<>();
        OozieValues.Dialect dialect = site.isImported() ? OozieValues.Dialect.IMPORTED : OozieValues.Dialect.PORTABLE;
        if (step.work() instanceof ResolvedJob job) {
            // As in Azkaban, a parameter beats a property file, and the job's own property beats both.
            properties.putAll(job.ambient());
            properties
                    .keySet()
                    .removeIf(name -> workflow.parameters().containsKey(name)
                            || workflow.requiredParameters().contains(name));
            properties.putAll(job.properties());
            dialect = !job.type().isOozieAction()
                    ? OozieValues.Dialect.PORTABLE
                    : site.isImported() ? dialect : OozieValues.Dialect.ACTION;
        }
        return new OozieValues(dialect, needs, properties, step.address(), report);
    }

    /** Always the same element for a step, so that it can be measured before it is placed. */
    Xml action(ResolvedStep step, String nodeName) {
        return actions.computeIfAbsent(step.name(), name -> {
            OozieValues values = valuesOf(step);
            ActionSettings settings = step.oozie();
            Xml action = action(nodeName, body(step, values));
            if (step.work() instanceof ResolvedJob job && !job.type().isOozieAction()) {
                new JobActions(new ActionParts(site, step, job, values, report)).addRetries(action);
            }
            return settings.equals(ActionSettings.NONE)
                    ? action
                    : Slas.addTo(
                            action.attributeUnlessEmpty("cred", values.text(settings.credentials()))
                                    .attributeUnlessEmpty("retry-max", values.text(settings.retries()))
                                    .attributeUnlessEmpty("retry-interval", values.text(settings.retryInterval()))
                                    .attributeUnlessEmpty("retry-policy", values.text(settings.retryPolicy())),
                            settings.sla(),
                            values::expression);
        });
    }

    private List<Xml> body(ResolvedStep step, OozieValues values) {
        Work work = step.work();
        if (work instanceof ResolvedJob job) {
            ActionParts parts = new ActionParts(site, step, job, values, report);
            return List.of(job.type().isOozieAction() ? new OwnActions(parts).body() : new JobActions(parts).body());
        }
        if (work instanceof Work.Child child) {
            return List.of(child(child, step, values));
        }
        if (work instanceof Work.External external) {
            return List.of(subWorkflow(
                    values.text(external.path()),
                    values.table(external.parameters()),
                    step.oozie().isolated()));
        }
        if (work instanceof Work.Carried carried) {
            return carried(carried, step.address());
        }
        Xml files = new Xml("fs");
        if (work instanceof Work.MarkDone mark) {
            mark.flags().forEach(flag -> files.add(new Xml("touchz").attribute("path", values.text(flag))));
        }
        return List.of(files);
    }

    private Xml child(Work.Child child, ResolvedStep step, OozieValues values) {
        WrittenWorkflow inner = site.application().workflows().get(child.workflow());
        boolean innerIsImported = site.design().workflow(child.workflow()).isImportedFromOozie();
        Map<String, String> parameters = values.table(child.parameters());
        if (step.oozie().isolated()) {
            needs.includeIsolated(inner.needs()).stream()
                    .filter(name -> !(innerIsImported && Needs.FROM_GRID.contains(name)))
                    .forEach(name -> parameters.putIfAbsent(name, El.wrap(name)));
            inner.needs().variables().keySet().stream()
                    .filter(name -> !parameters.containsKey(name) && !site.isImported())
                    .forEach(name -> report.error(
                            step.address().at("parameters"), "its isolated child needs ${" + name + "}", "pass it"));
        } else {
            needs.include(inner.needs(), child.parameters().keySet());
        }
        if (site.isImported() && !innerIsImported) {
            parameters.put(Needs.APP_ROOT, site.onCluster("."));
        }
        AppPath path = step.oozie().path();
        return subWorkflow(
                site.layout().keeps(path, inner.path())
                        ? values.expression(path.written())
                        : site.onCluster(El.literal(inner.path())),
                parameters,
                step.oozie().isolated());
    }

    private List<Xml> carried(Work.Carried carried, Address address) {
        if (!carried.system().equals("oozie")) {
            report.error(
                    address,
                    "this step is written for " + carried.system() + ", and Oozie cannot run it",
                    "replace it with a job");
            return List.of(new Xml("fs"));
        }
        try {
            return XmlReader.fragment(carried.source());
        } catch (XmlReader.Malformed malformed) {
            report.error(
                    address.at("source"),
                    "its XML is not well formed at line " + malformed.line() + ": " + malformed.getMessage(),
                    "");
            return List.of(new Xml("fs"));
        }
    }
}
