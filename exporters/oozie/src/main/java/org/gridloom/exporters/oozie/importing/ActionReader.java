package org.gridloom.exporters.oozie.importing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.gridloom.exporters.oozie.FileOperations;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlWriter;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.Step;
import org.gridloom.model.text.Placeholders;

/**
 * Reads an {@code action} as a step without links.
 *
 * @param children the workflow and file that an {@code app-path} leads to, where it leads to one of the project's
 */
record ActionReader(String folder, Function<Xml, Optional<Map.Entry<String, String>>> children) {
    /** An action that is {@code carried} keeps its XML. */
    Step read(Xml action, boolean carried) {
        ActionSettings settings = ActionSettings.NONE
                .with()
                .credentials(Texts.attribute(action, "cred"))
                .retries(Texts.attribute(action, "retry-max"))
                .retryInterval(Texts.attribute(action, "retry-interval"))
                .retryPolicy(Texts.attribute(action, "retry-policy"))
                .sla(Texts.table(action.at("sla:info")))
                .build();
        List<Xml> bodies = bodies(action);
        Step step = Step.of(action.attribute("name"), new Action.Carried("oozie", XmlWriter.fragment(bodies)))
                .withOozie(settings);
        if (carried || bodies.size() != 1) {
            return step;
        }
        Xml body = bodies.get(0);
        if (body.name().equals("sub-workflow")) {
            return subWorkflow(step, body);
        }
        String namespace = body.attribute("xmlns");
        return OozieTypes.ALL.stream()
                .filter(type -> OozieTypes.element(type).equals(body.name())
                        && (namespace.isEmpty() || namespace.matches("uri:oozie:" + body.name() + "-action:[\\d.]+")))
                .findFirst()
                .map(type -> step.withAction(job(type, body))
                        .withFolder(folder)
                        .withOozie(settings.withSchema(
                                namespace.isEmpty()
                                        ? ActionSettings.WORKFLOW_SCHEMA
                                        : namespace.replaceFirst(".*:", ""))))
                .orElse(step);
    }

    /** What the action does; a valid one has exactly one. */
    static List<Xml> bodies(Xml action) {
        return action.elements().stream()
                .filter(part -> !Set.of("ok", "error", "sla:info").contains(part.name()))
                .toList();
    }

    private Step subWorkflow(Step step, Xml body) {
        String path = Texts.of(body.at("app-path"));
        ActionSettings settings =
                step.oozie().withIsolated(body.all("propagate-configuration").isEmpty());
        return children.apply(body.at("app-path"))
                .map(child -> step.withAction(Action.Child.of(child.getKey()).withParameters(Texts.configuration(body)))
                        .withOozie(settings.withPath(new AppPath(path, child.getValue()))))
                .orElseGet(() -> path.isBlank()
                        ? step
                        : step.withAction(new Action.External(path, Texts.configuration(body)))
                                .withOozie(settings));
    }

    private static Job job(JobType type, Xml body) {
        Job job = Job.ofType(type.key());
        for (Field field : type.fields()) {
            job = job.withField(field.key(), value(field, body));
        }
        return type.platform() == JobType.Platform.HADOOP
                ? job.withProperties(PropertyGroups.NONE.withHadoop(Texts.configuration(body)))
                : job;
    }

    private static FieldValue value(Field field, Xml body) {
        String[] path = field.property()
                .substring(OozieTypes.ELEMENT.length())
                .replaceFirst("\\.$", "")
                .split("\\.", -1);
        if (field.equals(OozieTypes.PREPARE) || field.equals(OozieTypes.OPERATIONS)) {
            return new FieldValue.Items(
                    FileOperations.read(field.equals(OozieTypes.PREPARE) ? body.at(path) : body).stream()
                            .map(Placeholders::escape)
                            .toList());
        } else if (field.equals(OozieTypes.CAPTURE_OUTPUT)) {
            return new FieldValue.Text(body.all(path).isEmpty() ? "" : "true");
        } else if (field.equals(OozieTypes.RESOURCE_MANAGER)) {
            return new FieldValue.Text(Texts.resourceManager(body));
        }
        return field.kind().isTable()
                ? new FieldValue.Table(Texts.table(body.at(path)))
                : field.kind().isList()
                        ? new FieldValue.Items(Texts.all(body, path))
                        : new FieldValue.Text(Texts.of(body.at(path)));
    }
}
