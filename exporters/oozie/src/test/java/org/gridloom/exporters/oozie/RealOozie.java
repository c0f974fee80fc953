package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import org.apache.oozie.service.ActionService;
import org.apache.oozie.service.ELService;
import org.apache.oozie.service.LiteWorkflowStoreService;
import org.apache.oozie.service.SchemaService;
import org.apache.oozie.service.Services;
import org.apache.oozie.util.ELConstantsFunctions;
import org.apache.oozie.util.ELEvaluator;
import org.apache.oozie.util.XConfiguration;
import org.apache.oozie.workflow.lite.LiteWorkflowAppParser;
import org.gridloom.exporters.api.FileTree;

/** Oozie's own schemas, workflow validator and expression evaluator, without a server. */
public final class RealOozie {
    private static final Services SERVICES = start();

    private RealOozie() {}

    /** Fails unless Oozie accepts every workflow, coordinator and bundle of the export. */
    public static void validate(FileTree tree) {
        SchemaService schemas = SERVICES.get(SchemaService.class);
        for (String path : tree.files().keySet()) {
            try {
                switch (path.endsWith(".xml") ? Walk.parse(tree.text(path)).getTagName() : "") {
                    case "workflow-app" -> validateWorkflow(tree.text(path), schemas);
                    case "coordinator-app" ->
                        schemas.getSchema(SchemaService.SchemaName.COORDINATOR)
                                .newValidator()
                                .validate(new StreamSource(new StringReader(tree.text(path))));
                    case "bundle-app" ->
                        schemas.getSchema(SchemaService.SchemaName.BUNDLE)
                                .newValidator()
                                .validate(new StreamSource(new StringReader(tree.text(path))));
                    default -> {}
                }
            } catch (Exception refused) {
                throw new AssertionError(path + " is refused: " + refused + "\n" + tree.text(path), refused);
            }
        }
    }

    /** Evaluates text with these variables, where {@code wf:transition} reads the given transitions. */
    static String evaluate(String text, Map<String, String> variables, Map<String, String> transitions) {
        try {
            ELEvaluator.Context context = new ELEvaluator.Context();
            variables.forEach(context::setVariable);
            context.setVariable("transitions", new Transitions(transitions));
            context.addFunction("wf", "transition", RealOozie.class.getMethod("transition", String.class));
            context.addFunction("fs", "exists", RealOozie.class.getMethod("exists", String.class));
            context.addFunction(
                    "", "concat", ELConstantsFunctions.class.getMethod("concat", String.class, String.class));
            return new ELEvaluator(context).evaluate(text, String.class);
        } catch (Exception refused) {
            throw new AssertionError(text + " cannot be evaluated", refused);
        }
    }

    /** Called by the evaluator. */
    public static String transition(String node) {
        return ((Transitions) ELEvaluator.getCurrent().getVariable("transitions"))
                .byNode()
                .get(node);
    }

    /** Called by the evaluator. A file that was touched counts as a node. */
    public static boolean exists(String path) {
        return transition(path) != null;
    }

    private record Transitions(Map<String, String> byNode) {}

    private static void validateWorkflow(String definition, SchemaService schemas) throws Exception {
        assertThat(definition.length()).isLessThanOrEqualTo(100_000);
        XConfiguration given = new XConfiguration();
        Walk.all(Walk.parse(definition), "parameters")
                .forEach(parameters ->
                        Walk.all(parameters, "name").forEach(name -> given.set(name.getTextContent(), "given")));
        new LiteWorkflowAppParser(
                        schemas.getSchema(SchemaService.SchemaName.WORKFLOW),
                        LiteWorkflowStoreService.LiteControlNodeHandler.class,
                        LiteWorkflowStoreService.LiteDecisionHandler.class,
                        LiteWorkflowStoreService.LiteActionHandler.class)
                .validateAndParse(new StringReader(definition), given);
    }

    private static Services start() {
        try {
            Path home = Files.createDirectories(Path.of("target/oozie/conf"))
                    .getParent()
                    .toAbsolutePath();
            System.setProperty(Services.OOZIE_HOME_DIR, home.toString());
            Services services = new Services();
            services.getConf()
                    .set(
                            "oozie.services",
                            Stream.of(ELService.class, SchemaService.class, ActionService.class)
                                    .map(Class::getName)
                                    .collect(joining(",")));
            services.getConf()
                    .set(
                            "oozie.service.ActionService.executor.classes",
                            Stream.of(
                                            "decision.Decision",
                                            "hadoop.Java",
                                            "hadoop.Fs",
                                            "hadoop.Shell",
                                            "hadoop.Spark",
                                            "hadoop.Pig",
                                            "hadoop.Hive",
                                            "hadoop.Hive2",
                                            "hadoop.Sqoop",
                                            "hadoop.Distcp",
                                            "hadoop.MapReduce",
                                            "hadoop.Git",
                                            "ssh.Ssh",
                                            "oozie.SubWorkflow",
                                            "email.Email")
                                    .map(name -> "org.apache.oozie.action." + name + "ActionExecutor")
                                    .collect(joining(",")));
            services.init();
            return services;
        } catch (Exception failed) {
            throw new IllegalStateException(failed);
        }
    }
}
