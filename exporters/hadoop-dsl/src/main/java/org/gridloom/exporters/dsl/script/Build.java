package org.gridloom.exporters.dsl.script;

import groovy.lang.Closure;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.RelativePath;

/** One run of the scripts, and the state that the Hadoop plugin keeps for it. */
final class Build {
    private final Scripts scripts;
    private final String grid;
    private final DefinitionTable definitions;
    private final AutomaticBuild automatic = new AutomaticBuild(this);
    private final ZipContents zips = new ZipContents(this);
    private final Deque<Element> open = new ArrayDeque<>();
    private final List<Closure<?>> anonymousClosures = new ArrayList<>();
    private final Map<String, Closure<?>> namedClosures = new HashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<Path> profiles = new TreeSet<>();
    private final GradleProject project;
    private Scope global;
    private Scope hadoop;

    /** The grid chooses an automatic build's definitions file; the first, if it is empty. */
    Build(Scripts scripts, String grid, Predicate<String> keptDefinitions) {
        this.scripts = scripts;
        this.grid = grid;
        this.definitions = new DefinitionTable(keptDefinitions);
        this.project = new GradleProject(this);
        clear();
    }

    static String stem(Path script) {
        return script.getFileName().toString().replaceFirst("\\.gradle$", "");
    }

    static List<Path> scriptsIn(Path folder) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .filter(file -> file.getName().matches("[^.].*\\.gradle"))
                .map(File::toPath)
                .sorted()
                .toList();
    }

    Scripts scripts() {
        return scripts;
    }

    String grid() {
        return grid;
    }

    DefinitionTable definitions() {
        return definitions;
    }

    AutomaticBuild automatic() {
        return automatic;
    }

    ZipContents zips() {
        return zips;
    }

    Scope global() {
        return global;
    }

    Scope hadoop() {
        return hadoop;
    }

    Set<String> notes() {
        return Collections.unmodifiableSet(notes);
    }

    /** The scripts of the users' profiles, none of which has been applied. */
    Set<Path> profiles() {
        return Collections.unmodifiableSet(profiles);
    }

    /** The element of the DSL whose block is running. */
    Optional<Element> innermost() {
        return Optional.ofNullable(open.peek())
                .filter(element -> element instanceof Declared || element instanceof DslTrigger.Part);
    }

    void note(String text) {
        notes.add(text);
    }

    void clear() {
        global = new Scope(this, Scope.Kind.GLOBAL, "", Optional.empty());
        hadoop = new Scope(this, Scope.Kind.NAMESPACE, "hadoop", Optional.of(global));
        global.bind(hadoop);
        definitions.clear();
        anonymousClosures.clear();
        namedClosures.clear();
    }

    Path file(Object path) {
        return scripts.folder().resolve(Call.name(path)).normalize();
    }

    void apply(Path script) {
        if (!Files.isRegularFile(script)) {
            throw new IllegalArgumentException("there is no script " + RelativePath.between(scripts.folder(), script));
        }
        ((BuildScript) InvokerHelper.invokeNoArgumentsConstructorOf(scripts.compile(script))).runIn(project.facade());
    }

    /** Runs the call's block, if it has one, on the element. */
    Facade configure(Element element, Call call) {
        call.block().ifPresent(block -> run(block, element));
        return element.facade();
    }

    /** The words that mean the same in every scope. */
    Object call(Call call, Scope scope) {
        Map<String, Object> named =
                call.method().matches("definitionSet|hadoopClosure|evalHadoopClosures?|apply(User)?Profile")
                        ? call.named()
                        : Map.of();
        return switch (call.method()) {
            case "definitionSet" ->
                definitions.declare(
                        Call.name(named.getOrDefault("name", DefinitionSet.DEFAULT)), Call.table(named.get("defs")));
            case "definitionSetName" -> definitions.current();
            case "lookupDef" -> definitions.lookUp(call.name(0));
            case "setDefinitionSet" -> {
                definitions.choose(call.name(0));
                yield definitions.current();
            }
            case "hadoopClosure" -> keep(named);
            case "evalHadoopClosures" -> evaluate(List.copyOf(anonymousClosures), call, named, scope);
            case "evalHadoopClosure" -> {
                String name = named.isEmpty() ? call.name(0) : Call.name(named.get("name"));
                if (!namedClosures.containsKey(name)) {
                    throw new IllegalArgumentException("there is no Hadoop closure '" + name + "'");
                }
                yield evaluate(
                        List.of(namedClosures.get(name)),
                        new Call(
                                call.method(),
                                call.arguments().subList(1, call.arguments().size())),
                        named,
                        scope);
            }
            case "applyUserProfile" -> applyUserProfile(named);
            case "applyProfile" -> applyProfile(file(named.isEmpty() ? call.argument(0) : named.get("from")));
            default -> Element.UNKNOWN;
        };
    }

    boolean applyUserProfile(Map<String, Object> options) {
        if (Call.truth(options.get("skipProfile"))) {
            return false;
        }
        String name =
                Call.name(Objects.requireNonNullElse(options.get("profileName"), System.getProperty("user.name")));
        return applyProfile(file(options.getOrDefault("profilePath", "src/main/profiles"))
                .resolve(name.replaceFirst("\\.gradle$", "") + ".gradle"));
    }

    /** The design is for everyone, so the profile of whoever imports it is kept apart, with its neighbours. */
    private boolean applyProfile(Path script) {
        if (stem(script).equals(System.getProperty("user.name"))) {
            profiles.addAll(scriptsIn(script.getParent()));
            return false;
        }
        if (Files.isRegularFile(script)) {
            apply(script);
        }
        return Files.isRegularFile(script);
    }

    private Object keep(Map<String, Object> named) {
        if (!(named.get("closure") instanceof Closure<?> closure)) {
            throw new IllegalArgumentException("'hadoopClosure' needs 'closure: { ... }'");
        }
        if (!named.containsKey("name")) {
            anonymousClosures.add(closure);
        } else if (namedClosures.putIfAbsent(Call.name(named.get("name")), closure) != null) {
            throw new IllegalArgumentException("the Hadoop closure '" + named.get("name") + "' is already declared");
        }
        return closure;
    }

    private Object evaluate(List<Closure<?>> closures, Call positional, Map<String, Object> named, Scope scope) {
        String before = definitions.current();
        definitions.choose(
                named.isEmpty() && !positional.arguments().isEmpty()
                        ? positional.name(0)
                        : Call.name(named.getOrDefault("defs", DefinitionSet.DEFAULT)));
        Element target = named.containsKey("targetName") ? scope.require(Call.name(named.get("targetName"))) : scope;
        closures.forEach(closure -> run(closure, target));
        definitions.choose(before);
        return target.facade();
    }

    private void run(Closure<?> block, Element element) {
        Closure<?> own = (Closure<?>) block.clone();
        own.setDelegate(element.facade());
        own.setResolveStrategy(Closure.DELEGATE_FIRST);
        open.push(element);
        try {
            own.call(own.getMaximumNumberOfParameters() == 0 ? new Object[0] : new Object[] {element.facade()});
        } finally {
            open.pop();
        }
    }
}
