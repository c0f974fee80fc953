package org.gridloom.exporters.oozie.el;

import static java.util.stream.Collectors.joining;

import java.time.DateTimeException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.el.ELException;
import org.apache.el.lang.ELArithmetic;
import org.apache.el.lang.ELSupport;
import org.apache.el.parser.AstAnd;
import org.apache.el.parser.AstBracketSuffix;
import org.apache.el.parser.AstChoice;
import org.apache.el.parser.AstCompositeExpression;
import org.apache.el.parser.AstConcatenation;
import org.apache.el.parser.AstDiv;
import org.apache.el.parser.AstDotSuffix;
import org.apache.el.parser.AstDynamicExpression;
import org.apache.el.parser.AstEmpty;
import org.apache.el.parser.AstEqual;
import org.apache.el.parser.AstFalse;
import org.apache.el.parser.AstFloatingPoint;
import org.apache.el.parser.AstFunction;
import org.apache.el.parser.AstGreaterThan;
import org.apache.el.parser.AstGreaterThanEqual;
import org.apache.el.parser.AstIdentifier;
import org.apache.el.parser.AstInteger;
import org.apache.el.parser.AstLessThan;
import org.apache.el.parser.AstLessThanEqual;
import org.apache.el.parser.AstLiteralExpression;
import org.apache.el.parser.AstMinus;
import org.apache.el.parser.AstMod;
import org.apache.el.parser.AstMult;
import org.apache.el.parser.AstNegative;
import org.apache.el.parser.AstNot;
import org.apache.el.parser.AstNotEqual;
import org.apache.el.parser.AstNull;
import org.apache.el.parser.AstOr;
import org.apache.el.parser.AstPlus;
import org.apache.el.parser.AstString;
import org.apache.el.parser.AstTrue;
import org.apache.el.parser.AstValue;
import org.apache.el.parser.Node;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.gridloom.model.design.Limits;

/**
 * Works out Oozie's expressions as far as they can be known, with the coercions of the library that Oozie uses. What
 * cannot be known becomes a mark of {@link Unknown} that holds the rest of the expression. No method is ever called on a value.
 */
public final class Evaluator {
    /** What a function gives for EL's {@code null}. */
    public static final Object NOTHING = new Object();

    private static final Pattern VARIABLE_FIRST = Pattern.compile("\\$\\{([A-Za-z_]\\w*+)}([^{\\\\]*+)");
    private static final Map<Class<?>, Operator> OPERATORS = Map.ofEntries(
            Map.entry(AstPlus.class, new Operator("+", ELArithmetic::add)),
            Map.entry(AstMinus.class, new Operator("-", ELArithmetic::subtract)),
            Map.entry(AstMult.class, new Operator("*", ELArithmetic::multiply)),
            Map.entry(AstDiv.class, new Operator("/", ELArithmetic::divide)),
            Map.entry(AstMod.class, new Operator("%", ELArithmetic::mod)),
            Map.entry(AstEqual.class, new Operator("eq", (left, right) -> ELSupport.equals(null, left, right))),
            Map.entry(AstNotEqual.class, new Operator("ne", (left, right) -> !ELSupport.equals(null, left, right))),
            Map.entry(AstLessThan.class, comparison("lt", order -> order < 0)),
            Map.entry(AstLessThanEqual.class, comparison("le", order -> order <= 0)),
            Map.entry(AstGreaterThan.class, comparison("gt", order -> order > 0)),
            Map.entry(AstGreaterThanEqual.class, comparison("ge", order -> order >= 0)));

    private final Map<String, Expression> parsed;
    private final Function<String, Optional<String>> variables;
    private final Functions functions;

    /** The functions of one place in Oozie's files. */
    public interface Functions {
        Functions NONE = (name, arguments) -> Optional.empty();

        /** Takes the name with the number of its arguments, as {@code wf:conf/1}. Gives nothing if the result cannot be known. */
        Optional<Object> call(String signature, List<String> arguments);
    }

    private record Operator(String word, BinaryOperator<Object> result) {}

    public Evaluator() {
        this(new HashMap<>(), name -> Optional.empty(), Functions.NONE);
    }

    private Evaluator(
            Map<String, Expression> parsed, Function<String, Optional<String>> variables, Functions functions) {
        this.parsed = parsed;
        this.variables = variables;
        this.functions = functions;
    }

    /** One for other variables, which parses no text again. */
    public Evaluator with(Function<String, Optional<String>> others) {
        return new Evaluator(parsed, others, functions);
    }

    /** With these functions before its own. */
    public Evaluator calling(Functions more) {
        return new Evaluator(
                parsed,
                variables,
                (signature, arguments) ->
                        more.call(signature, arguments).or(() -> functions.call(signature, arguments)));
    }

    public String text(String written) {
        if (!Expression.mayBeIn(written)) {
            return written;
        }
        // Most texts are a variable with a path after it, and the parser takes longer than all else.
        Matcher simple = VARIABLE_FIRST.matcher(written);
        Optional<String> variable = simple.matches() ? variables.apply(simple.group(1)) : Optional.empty();
        if (variable.isPresent()) {
            return limited(variable.get().trim() + simple.group(2));
        }
        return parsed.computeIfAbsent(written, Expression::parse)
                .tree()
                .map(tree -> string(value(tree)))
                .orElseGet(() -> Unknown.FAULT.of("Oozie cannot read " + written));
    }

    private Object value(Node node) {
        List<Node> parts = Expression.children(node);
        if (node instanceof AstLiteralExpression) {
            return node.getImage();
        } else if (node instanceof AstDynamicExpression) {
            return guarded(parts.get(0));
        } else if (node instanceof AstCompositeExpression || node instanceof AstConcatenation) {
            return limited(parts.stream().map(part -> string(value(part))).collect(joining()));
        } else if (node instanceof AstString string) {
            return string.getString();
        } else if (node instanceof AstInteger) {
            return Long.valueOf(node.getImage());
        } else if (node instanceof AstFloatingPoint) {
            return Double.valueOf(node.getImage());
        } else if (node instanceof AstTrue || node instanceof AstFalse) {
            return node instanceof AstTrue;
        } else if (node instanceof AstNull) {
            return NOTHING;
        } else if (node instanceof AstIdentifier) {
            return variables
                    .apply(node.getImage())
                    .<Object>map(String::trim)
                    .or(() -> BasicFunctions.constant(node.getImage()))
                    .orElseGet(() -> Unknown.MISSING.of(node.getImage()));
        } else if (node instanceof AstFunction function) {
            return call(
                    Expression.nameOf(function),
                    Expression.children(parts.get(0)).stream().map(this::value).toList());
        } else if (node instanceof AstAnd || node instanceof AstOr) {
            return logic(node instanceof AstOr, parts);
        } else if (node instanceof AstChoice) {
            Object test = value(parts.get(0));
            return isKnown(test)
                    ? value(parts.get(truth(test) ? 1 : 2))
                    : open("(%s ? %s : %s)", List.of(test, value(parts.get(1)), value(parts.get(2))));
        }
        return node instanceof AstValue
                ? selection(parts)
                : operation(node, parts.stream().map(this::value).toList());
    }

    private Object guarded(Node expression) {
        try {
            return value(expression);
        } catch (ELException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | ArithmeticException
                | DateTimeException
                | ClassCastException fault) {
            return Unknown.FAULT.of(
                    String.valueOf(fault.getMessage()).lines().findFirst().orElse(""));
        } catch (StackOverflowError deep) {
            return Unknown.FAULT.of("the expression nests too deep");
        }
    }

    private Object call(String name, List<Object> arguments) {
        String signature = name + "/" + arguments.size();
        List<String> texts = arguments.stream().map(Evaluator::string).toList();
        // These two give a result even of a text that is only partly known.
        if (signature.equals("concat/2")) {
            return limited(texts.get(0) + texts.get(1));
        } else if (signature.equals("firstNotNull/2")) {
            return arguments.get(arguments.get(0).equals(NOTHING) ? 1 : 0);
        }
        Optional<Object> result = texts.stream().anyMatch(Unknown::isIn)
                ? BasicFunctions.onPartlyKnown(signature, texts)
                : functions.call(signature, texts).or(() -> BasicFunctions.call(signature, texts));
        return result.orElseGet(() ->
                open(name + "(" + String.join(", ", Collections.nCopies(arguments.size(), "%s")) + ")", arguments));
    }

    /** One side can settle it, whatever the other is. */
    private Object logic(boolean isOr, List<Node> sides) {
        Object left = value(sides.get(0));
        if (isKnown(left) && truth(left) == isOr) {
            return isOr;
        }
        Object right = value(sides.get(1));
        if (isKnown(right) && (isKnown(left) || truth(right) == isOr)) {
            return truth(right);
        }
        return open(isOr ? "(%s or %s)" : "(%s and %s)", List.of(left, right));
    }

    /** Only what the run itself gives, such as a step's output, has parts to select. */
    private Object selection(List<Node> parts) {
        if (parts.get(0) instanceof AstIdentifier && parts.get(1) instanceof AstDotSuffix && parts.size() == 2) {
            return Unknown.FAULT.of("a dotted name is read with wf:conf('"
                    + parts.get(0).getImage() + "." + parts.get(1).getImage() + "')");
        }
        Object value = value(parts.get(0));
        for (Node part : parts.subList(1, parts.size())) {
            List<Object> operands = Stream.concat(
                            Stream.of(value), Expression.children(part).stream().map(this::value))
                    .toList();
            String inner = String.join(", ", Collections.nCopies(operands.size() - 1, "%s"));
            value = open(
                    part instanceof AstDotSuffix
                            ? "%s." + part.getImage()
                            : part instanceof AstBracketSuffix ? "%s[" + inner + "]" : "%s(" + inner + ")",
                    operands);
        }
        return value;
    }

    private static Object operation(Node node, List<Object> operands) {
        boolean isKnown = operands.stream().allMatch(Evaluator::isKnown);
        Operator operator = OPERATORS.get(node.getClass());
        if (operator != null) {
            return isKnown
                    ? operator.result().apply(bare(operands.get(0)), bare(operands.get(1)))
                    : open("(%s " + operator.word().replace("%", "mod") + " %s)", operands);
        } else if (node instanceof AstNot) {
            return isKnown ? !truth(operands.get(0)) : open("not %s", operands);
        } else if (node instanceof AstNegative) {
            return isKnown ? ELArithmetic.subtract(0L, bare(operands.get(0))) : open("-%s", operands);
        } else if (node instanceof AstEmpty) {
            return isKnown ? string(operands.get(0)).isEmpty() : open("empty %s", operands);
        }
        return Unknown.FAULT.of("this kind of expression is not rehearsed");
    }

    /** What is missing or faulty in an operand matters more than the expression around it. */
    private static String open(String form, List<Object> operands) {
        for (Unknown kind : List.of(Unknown.FAULT, Unknown.MISSING)) {
            Optional<String> first = operands.stream()
                    .flatMap(operand -> kind.in(string(operand)).stream())
                    .findFirst();
            if (first.isPresent()) {
                return kind.of(first.get());
            }
        }
        return limited(Unknown.RUN_TIME.of(form.formatted(operands.stream()
                .map(operand ->
                        operand instanceof String text ? Unknown.whole(text).orElse("'" + text + "'") : bare(operand))
                .toArray())));
    }

    private static Operator comparison(String word, IntPredicate holds) {
        return new Operator(
                word,
                (left, right) -> (left == null || right == null)
                        ? (Objects.equals(left, right) && holds.test(0))
                        : holds.test(ELSupport.compare(null, left, right)));
    }

    private static boolean isKnown(Object value) {
        return !(value instanceof String text && Unknown.isIn(text));
    }

    private static boolean truth(Object value) {
        return ELSupport.coerceToBoolean(null, bare(value), true);
    }

    private static Object bare(Object value) {
        return value.equals(NOTHING) ? null : value;
    }

    private static String string(Object value) {
        return value.equals(NOTHING) ? "" : value.toString();
    }

    private static String limited(String text) {
        return text.length() > Limits.VALUE_CHARACTERS ? Unknown.FAULT.of("the value is too long") : text;
    }
}
