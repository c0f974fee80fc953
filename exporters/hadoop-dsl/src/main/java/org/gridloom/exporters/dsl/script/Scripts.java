package org.gridloom.exporters.dsl.script;

import groovy.lang.GroovyClassLoader;
import groovy.lang.GroovyObject;
import groovy.lang.Script;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.codehaus.groovy.control.MultipleCompilationErrorsException;
import org.codehaus.groovy.control.customizers.ImportCustomizer;
import org.codehaus.groovy.control.messages.SyntaxErrorMessage;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.store.TextFiles;

/** Compiles each script once, and tells where in them something happened. Neither Gradle's classes nor the plugin's are here. */
final class Scripts {
    private static final Pattern FOREIGN_IMPORT = Pattern.compile(
            "(?m)^[ \\t]*import[ \\t]+(?:static[ \\t]+)?+(?!javax?\\.|groovy\\.)[\\w.*]+(?:[ \\t]+as[ \\t]+\\w+)?;?");
    private static final Pattern DSL_CONSTRUCTOR = Pattern.compile(
            "\\bnew[ \\t]+(?:com\\.linkedin\\.gradle\\.[a-z.]+)?(\\w*Job|Workflow|Namespace|PropertySet|(?<=\\.)Properties|Properties(?=\\(['\"]))[ \\t]*\\(");
    private static final Pattern LINE_IN_MESSAGE = Pattern.compile(" line: (\\d{1,9}).*");
    private static final Pattern DSL_TYPE = Pattern.compile("\\b(?:[A-Z]\\w*)?Job\\b");

    /** Text pasted from a web page is indented with no-break spaces, which Groovy refuses outside of strings. */
    private static final Pattern STRING_OR_NO_BREAK_SPACE = Pattern.compile(
            "(?s)'''.*?'''|\"\"\".*?\"\"\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|//[^\\n]*|/\\*.*?\\*/|\u00A0");

    private final String shownFolder;
    private final Path folder;
    private final Map<Path, Class<? extends Script>> compiled = new HashMap<>();
    private final Map<String, Path> files = new HashMap<>();

    /** Messages name the folder as the user gave it. */
    Scripts(Path folder, String shownFolder) {
        this.folder = folder;
        this.shownFolder = shownFolder;
    }

    Path folder() {
        return folder;
    }

    Class<? extends Script> compile(Path file) {
        return compiled.computeIfAbsent(file, path -> {
            String name = "script" + files.size() + ".groovy";
            files.put(name, path);
            String text = TextFiles.read(locate(path, 0).file(), new FileContent.OnDisk(path));

            text = STRING_OR_NO_BREAK_SPACE
                    .matcher(text)
                    .replaceAll(found -> found.group().equals("\u00A0") ? " " : "$0");
            text = DSL_CONSTRUCTOR
                    .matcher(FOREIGN_IMPORT.matcher(text).replaceAll(""))
                    .replaceAll(BuildScript.CONSTRUCT + "('$1', ");
            try {
                Class<?> parsed = new GroovyClassLoader(Scripts.class.getClassLoader(), configuration(text))
                        .parseClass(text, name);
                return parsed.asSubclass(Script.class);
            } catch (MultipleCompilationErrorsException broken) {
                if (broken.getErrorCollector().getError(0) instanceof SyntaxErrorMessage syntax) {
                    throw new Failure(
                            locate(path, syntax.getCause().getLine()),
                            "not valid Groovy: " + firstLine(syntax.getCause().getOriginalMessage()));
                }
                String cause = broken.getMessage().lines().skip(1).findFirst().orElse("");
                Matcher line = LINE_IN_MESSAGE.matcher(cause);
                throw new Failure(
                        locate(path, line.find() ? Integer.parseInt(line.group(1)) : 0),
                        "Groovy cannot compile it: "
                                + line.replaceFirst("").replaceFirst("^General error during [\\w ]+: ", ""));
            }
        });
    }

    /** The innermost line of a script in the stack. */
    Location locate(Throwable trace) {
        return Stream.of(trace.getStackTrace())
                .filter(frame -> frame.getFileName() != null
                        && files.containsKey(frame.getFileName())
                        && frame.getLineNumber() > 0)
                .findFirst()
                .map(frame -> locate(files.get(frame.getFileName()), frame.getLineNumber()))
                .orElse(new Location(shownFolder, 0));
    }

    Location here() {
        return locate(new Throwable());
    }

    static String firstLine(String message) {
        return message.strip().lines().findFirst().orElse("");
    }

    private Location locate(Path file, int line) {
        return new Location(shownFolder + RelativePath.between(folder, file), Math.max(0, line));
    }

    private static CompilerConfiguration configuration(String text) {
        ImportCustomizer standIns =
                new ImportCustomizer().addImport("GradleException", IllegalStateException.class.getName());
        Stream.concat(
                        Stream.of(
                                "Project",
                                "Task",
                                "Workflow",
                                "Namespace",
                                "PropertySet",
                                "FileCollection",
                                "FileTree"),
                        DSL_TYPE.matcher(text).results().map(MatchResult::group))
                .distinct()
                .filter(type -> Pattern.compile("(?m)(^|[(,{])\\s*" + type + "\\s+\\w+\\s*[=,)-]")
                                .matcher(text)
                                .find()
                        && !text.contains("class " + type))
                .forEach(type -> standIns.addImport(type, GroovyObject.class.getName()));
        CompilerConfiguration configuration =
                new CompilerConfiguration().addCompilationCustomizers(standIns, new Steering());
        configuration.setScriptBaseClass(BuildScript.class.getName());
        // Grapes would download libraries while the script is only being compiled.
        configuration.setDisabledGlobalASTTransformations(Set.of("groovy.grape.GrabAnnotationTransformation"));
        return configuration;
    }
}
