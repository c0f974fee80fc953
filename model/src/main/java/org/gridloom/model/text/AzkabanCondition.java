package org.gridloom.model.text;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A condition in the words of Azkaban's Flow 2.0, such as {@code one_success && ${count:rows} > 0}. */
public record AzkabanCondition(String text) {
    private static final Pattern OUTPUT = Pattern.compile("\\$\\{([^:{}]+):([^:{}(]+)}");
    private static final Pattern MACRO = Pattern.compile("(?i)all_success|all_done|all_failed|one_success|one_failed");
    private static final Pattern CONSTANT = Pattern.compile("\\d+|'.*'|\".*\"");

    /** The jobs whose output it reads. */
    public List<String> jobs() {
        return OUTPUT.matcher(text)
                .results()
                .map(output -> output.group(1))
                .distinct()
                .toList();
    }

    public long macros() {
        return operands().filter(MACRO.asMatchPredicate()).count();
    }

    /** The first operand that Azkaban would refuse. */
    public Optional<String> strangeOperand() {
        return operands()
                .filter(MACRO.asMatchPredicate().negate())
                .map(operand -> operand.replaceFirst("^!", ""))
                .filter(CONSTANT.asMatchPredicate()
                        .or(OUTPUT.asMatchPredicate())
                        .negate())
                .findFirst();
    }

    public String withJobRenamed(String old, String name) {
        return withJobsRenamed(job -> job.equals(old) ? name : job);
    }

    public String withJobsRenamed(UnaryOperator<String> rename) {
        return OUTPUT.matcher(text)
                .replaceAll(output ->
                        Matcher.quoteReplacement("${" + rename.apply(output.group(1)) + ":" + output.group(2) + "}"));
    }

    private Stream<String> operands() {
        return Stream.of(text.replaceAll("[\\s()]+", "").split("&&|\\|\\||==|!=|>=?|<=?", -1));
    }
}
