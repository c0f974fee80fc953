package org.gridloom.exporters.dsl.script;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.exporters.dsl.DslJobType;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Words;

/** A workflow, a namespace or the top of the scripts: something that declares names and looks them up. */
final class Scope extends Declared {
    enum Kind {
        GLOBAL,
        NAMESPACE,
        WORKFLOW
    }

    /** What a scope holds: the word that declares one, the word that clones one, and the list that scripts may add to directly. */
    enum Member {
        JOB("job", "addJob", "jobs"),
        WORKFLOW("workflow", "addWorkflow", "workflows"),
        NAMESPACE("namespace", "addNamespace", "namespaces"),
        PROPERTY_FILE("propertyFile", "addPropertyFile", "properties"),
        PROPERTY_SET("propertySet", "addPropertySet", "propertySets"),
        TRIGGER("trigger", "addTrigger", "triggers");

        private final String declaring;
        private final String cloning;
        private final String list;

        Member(String declaring, String cloning, String list) {
            this.declaring = declaring;
            this.cloning = cloning;
            this.list = list;
        }
    }

    private final Build build;
    private final Kind kind;
    private final Optional<Scope> parent;
    private final Map<String, Declared> names = new HashMap<>();
    private final Map<Member, List<Object>> members = new EnumMap<>(Member.class);
    private final Set<String> targets = new LinkedHashSet<>();
    private final Set<String> dependencies = new LinkedHashSet<>();
    private final Map<String, Object> settings = new HashMap<>();

    Scope(Build build, Kind kind, String name, Optional<Scope> parent) {
        super(name);
        this.build = build;
        this.kind = kind;
        this.parent = parent;
        Stream.of(Member.values()).forEach(member -> members.put(member, new ArrayList<>()));
    }

    <T extends Element> List<T> all(Member member, Class<T> type) {
        return among(members.get(member), type);
    }

    Set<String> targets() {
        return targets;
    }

    Set<String> dependencies() {
        return dependencies;
    }

    /** Such as {@code groupJobs} or {@code buildPath}. */
    Optional<Object> setting(String name) {
        return Optional.ofNullable(settings.get(name));
    }

    void bind(Declared element) {
        if (names.putIfAbsent(element.name(), element) != null) {
            throw new IllegalArgumentException("the name '" + element.name() + "' is already declared in "
                    + (kind == Kind.GLOBAL ? "the global scope" : qualify("").replaceFirst("\\.$", "")));
        }
    }

    /** The scope that declares the name's last part. A name with a leading dot starts at the top; any other is sought outwards. */
    Optional<Scope> declaring(String name) {
        if (name.startsWith(".")) {
            return parent.isPresent() ? parent.get().declaring(name) : declaring(name.substring(1));
        }
        String[] parts = name.split("\\.", 2);
        if (!names.containsKey(parts[0])) {
            return parent.flatMap(outer -> outer.declaring(name));
        }
        return parts.length == 1
                ? Optional.of(this)
                : names.get(parts[0]) instanceof Scope inner && inner.names.containsKey(parts[1].split("\\.", 2)[0])
                        ? inner.declaring(parts[1])
                        : Optional.empty();
    }

    Optional<Declared> find(String name) {
        return declaring(name).map(scope -> scope.names.get(name.substring(name.lastIndexOf('.') + 1)));
    }

    Declared require(String name) {
        return find(name)
                .orElseThrow(() -> new IllegalArgumentException("nothing is declared under the name '" + name + "'"));
    }

    @Override
    Object call(Call call) {
        String method = call.method();
        for (Member member : Member.values()) {
            if (method.equals(member.cloning)) {
                return clone(member, call);
            }
            if (method.equals(member.declaring)
                    || (member == Member.JOB
                            && method.matches("(?!add)[a-z]\\w*Job\\d?")
                            && call.block().isPresent())) {
                return declare(member, call);
            }
        }
        boolean isWorkflow = kind == Kind.WORKFLOW;
        if (isWorkflow && method.matches("targets|executes|depends|flowDepends")) {
            return call.addNamesTo(method.equals("flowDepends") ? dependencies : targets);
        }
        if (isWorkflow
                ? method.matches("groupJobs|conditions")
                : kind == Kind.NAMESPACE && method.matches("buildPath|cleanPath|generateYamlOutput")) {
            settings.put(method, Steering.seen(call.argument(0)));
            return facade();
        }
        return switch (method) {
            case "hadoop" -> build.configure(build.hadoop(), call);
            case "lookup" -> build.configure(require(call.name(0)), call);
            case "lookupRef" -> reference(call.name(0));
            case "global" -> {
                among(call.arguments(), Declared.class).forEach(build.global()::bind);
                yield call.argument(0);
            }
            case BuildScript.CONSTRUCT ->
                create(construction(call.name(0)), call.name(0), call.name(1)).facade();
            default -> DslJobType.forMethod(method).isPresent() ? declare(Member.JOB, call) : build.call(call, this);
        };
    }

    @Override
    Object get(String property) {
        if (kind == Kind.GLOBAL) {
            return UNKNOWN;
        }
        return Stream.of(Member.values())
                .filter(member -> member.list.equals(property))
                .<Object>map(members::get)
                .findFirst()
                .orElseGet(() -> super.get(property));
    }

    @Override
    Declared copy(String newName, Scope scope) {
        Scope copy = new Scope(build, kind, newName, Optional.of(scope));
        members.forEach((member, list) ->
                among(list, Declared.class).forEach(element -> copy.add(member, element.copy(element.name(), copy))));
        copy.targets.addAll(targets);
        copy.dependencies.addAll(dependencies);
        copy.settings.putAll(settings);
        return copy;
    }

    private Object declare(Member member, Call call) {
        // Declaring a namespace again continues it.
        if (member == Member.NAMESPACE
                && names.get(call.name(0)) instanceof Scope open
                && open.kind == Kind.NAMESPACE) {
            return build.configure(open, call);
        }
        return build.configure(add(member, create(member, call.method(), call.name(0))), call);
    }

    private Object clone(Member member, Call call) {
        Declared original = require(call.name(0));
        if (!original.getClass().equals(create(member, "job", "").getClass())) {
            throw new IllegalArgumentException(
                    "'" + call.name(0) + "' is not a " + Words.of(member).replace('-', ' '));
        }
        boolean renamed = call.arguments().size() > 1 && call.argument(1) instanceof CharSequence;
        return build.configure(add(member, original.copy(renamed ? call.name(1) : original.name(), this)), call);
    }

    private Declared create(Member member, String method, String name) {
        return switch (member) {
            case JOB ->
                DslJobType.forMethod(method).map(type -> new DslJob(name, type)).orElseGet(() -> {
                    build.note(build.scripts().here().text() + ": Gridloom does not know the job type '" + method
                            + "'; give '" + name + "' its Azkaban type and properties");
                    return new DslJob(name, DslJobType.ALL.get(0));
                });
            case WORKFLOW -> new Scope(build, Kind.WORKFLOW, name, Optional.of(this));
            case NAMESPACE -> new Scope(build, Kind.NAMESPACE, name, Optional.of(this));
            case PROPERTY_FILE, PROPERTY_SET -> new DslProperties(name);
            case TRIGGER -> new DslTrigger(build, name);
        };
    }

    private static Member construction(String className) {
        return Map.of(
                        "Workflow",
                        Member.WORKFLOW,
                        "Namespace",
                        Member.NAMESPACE,
                        "Properties",
                        Member.PROPERTY_FILE,
                        "PropertySet",
                        Member.PROPERTY_SET)
                .getOrDefault(className, Member.JOB);
    }

    private Declared add(Member member, Declared element) {
        if (element instanceof Scope && !Names.fitsWorkflowFile(element.name())) {
            throw new IllegalArgumentException(
                    "the name '" + element.name() + "' is not allowed; use only letters, digits and -");
        }
        bind(element);
        members.get(member).add(element.facade());
        return element;
    }

    /** Scripts test the result for null. */
    private Object reference(String name) {
        return declaring(name)
                .map(scope -> Map.of(
                        "name",
                        require(name).name(),
                        "entry",
                        require(name).facade(),
                        "qualifiedName",
                        scope.qualify(require(name).name()),
                        "declaringScope",
                        Map.of("levelName", scope.name())))
                .orElse(null);
    }

    private String qualify(String name) {
        return parent.map(outer -> outer.qualify(name() + "." + name)).orElse(name);
    }
}
