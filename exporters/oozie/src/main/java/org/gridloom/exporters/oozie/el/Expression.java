package org.gridloom.exporters.oozie.el;

import static java.util.stream.Collectors.joining;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.el.ELException;
import org.apache.el.parser.AstCompositeExpression;
import org.apache.el.parser.AstConcatenation;
import org.apache.el.parser.AstDeferredExpression;
import org.apache.el.parser.AstDotSuffix;
import org.apache.el.parser.AstDynamicExpression;
import org.apache.el.parser.AstFunction;
import org.apache.el.parser.AstIdentifier;
import org.apache.el.parser.AstInteger;
import org.apache.el.parser.AstLiteralExpression;
import org.apache.el.parser.AstString;
import org.apache.el.parser.AstValue;
import org.apache.el.parser.ELParser;
import org.apache.el.parser.Node;
import org.apache.el.parser.ParseException;
import org.apache.el.parser.TokenMgrError;
import org.gridloom.model.design.Limits;

/** Text with {@code ${...}} in it, read by the parser that Oozie uses. */
public final class Expression {
    /** Stands for a value that is not known before the run. */
    public static final String UNKNOWN = "\ufffd";

    static final int LONGEST_VALUE = 4096;
    private static final Pattern PLAIN_REGEX = Pattern.compile("(?s)(?!.*\\)[*+{])(?!(?:[^*+{]*+[*+{]){4}).{0,80}");

    private final Optional<Node> tree;
    private final String fault;

    private Expression(Optional<Node> tree, String fault) {
        this.tree = tree;
        this.fault = fault;
    }

    public static boolean mayBeIn(String text) {
        return text.contains("${") || text.contains("#{");
    }

    public static Expression parse(String text) {
        try {
            return new Expression(Optional.of(new ELParser(new StringReader(text)).CompositeExpression()), "");
        } catch (ParseException | TokenMgrError | ELException | IllegalArgumentException malformed) {
            return new Expression(
                    Optional.empty(),
                    String.valueOf(malformed.getMessage())
                            .lines()
                            .findFirst()
                            .orElse("")
                            .replaceFirst(" at line .*", "")
                            .replaceAll("\" \"\\S+\" \"|\" <\\w+> \"", "\"")
                            .replace(" \"\"", "\""));
        } catch (StackOverflowError deep) {
            return new Expression(Optional.empty(), "it nests too deep");
        }
    }

    /** Why Oozie cannot read it. */
    public Optional<String> fault() {
        return tree.isEmpty()
                ? Optional.of(fault.isEmpty() ? "it is not well formed" : fault)
                : nodes().anyMatch(AstDeferredExpression.class::isInstance)
                        ? Optional.of("Oozie reads #{...} as an expression too")
                        : Optional.empty();
    }

    /** The variables that it reads; {@code a.b} is given whole, although Oozie takes it for the part b of a. */
    public List<String> variables() {
        return nodes().filter(AstIdentifier.class::isInstance)
                .map(Expression::dottedName)
                .distinct()
                .toList();
    }

    /** Such as {@code wf:conf} and {@code concat}. */
    public List<String> functions() {
        return nodes().filter(AstFunction.class::isInstance)
                .map(node -> nameOf((AstFunction) node))
                .distinct()
                .toList();
    }

    /** Its value as far as paths are usually made, with {@link #UNKNOWN} for all else. */
    public String valueWith(UnaryOperator<String> variables, String appPath) {
        return tree.filter(Expression::isShallow)
                .map(node -> value(node, variables, appPath))
                .orElse(UNKNOWN);
    }

    Optional<Node> tree() {
        return tree;
    }

    private Stream<Node> nodes() {
        List<Node> all = new ArrayList<>(tree.stream().toList());
        for (int next = 0; next < all.size(); next++) {
            all.addAll(children(all.get(next)));
        }
        return all.stream();
    }

    private static boolean isShallow(Node root) {
        return Stream.iterate(
                        List.of(root),
                        level -> level.stream()
                                .flatMap(node -> children(node).stream())
                                .toList())
                .limit(Limits.NESTING)
                .anyMatch(List::isEmpty);
    }

    static List<Node> children(Node node) {
        return IntStream.range(0, node.jjtGetNumChildren())
                .mapToObj(node::jjtGetChild)
                .toList();
    }

    static String nameOf(AstFunction function) {
        return function.getOutputName().replaceFirst("^:", "");
    }

    private static String dottedName(Node identifier) {
        Node parent = identifier.jjtGetParent();
        return parent instanceof AstValue && children(parent).stream().skip(1).allMatch(AstDotSuffix.class::isInstance)
                ? children(parent).stream().map(Node::getImage).collect(joining("."))
                : identifier.getImage();
    }

    private static String value(Node node, UnaryOperator<String> variables, String appPath) {
        if (node instanceof AstLiteralExpression || node instanceof AstInteger) {
            return node.getImage();
        } else if (node instanceof AstString string) {
            return string.getString();
        } else if (node instanceof AstIdentifier
                || (node instanceof AstValue && node.jjtGetChild(0) instanceof AstIdentifier)) {
            return variables.apply(dottedName(node instanceof AstValue ? node.jjtGetChild(0) : node));
        } else if (node instanceof AstFunction function) {
            return call(
                    nameOf(function),
                    children(node.jjtGetChild(0)).stream()
                            .map(argument -> value(argument, variables, appPath))
                            .toList(),
                    variables,
                    appPath);
        }
        String joined = node instanceof AstCompositeExpression
                        || node instanceof AstDynamicExpression
                        || node instanceof AstConcatenation
                ? children(node).stream()
                        .map(child -> value(child, variables, appPath))
                        .collect(joining())
                : UNKNOWN;
        return joined.length() > LONGEST_VALUE ? UNKNOWN : joined;
    }

    private static String call(
            String function, List<String> arguments, UnaryOperator<String> variables, String appPath) {
        try {
            return switch (function + "/" + arguments.size()) {
                case "wf:appPath/0" -> appPath;
                case "wf:conf/1", "coord:conf/1", "bundle:conf/1" -> variables.apply(arguments.get(0));
                case "concat/2" -> arguments.get(0) + arguments.get(1);
                case "trim/1" -> arguments.get(0).trim();
                case "firstNotNull/2" -> arguments.get(arguments.get(0).equals(UNKNOWN) ? 1 : 0);
                // Someone else's pattern could otherwise take for ever.
                case "replaceAll/3" ->
                    PLAIN_REGEX.matcher(arguments.get(1)).matches()
                                    && arguments.get(0).length() < 256
                            ? arguments.get(0).replaceAll(arguments.get(1), arguments.get(2))
                            : UNKNOWN;
                default -> UNKNOWN;
            };
        } catch (IllegalArgumentException | IndexOutOfBoundsException badPattern) {
            return UNKNOWN;
        }
    }
}
