package org.gridloom.exporters.dsl.script;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.codehaus.groovy.ast.ClassCodeExpressionTransformer;
import org.codehaus.groovy.ast.ClassHelper;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.ast.expr.ArgumentListExpression;
import org.codehaus.groovy.ast.expr.BinaryExpression;
import org.codehaus.groovy.ast.expr.BooleanExpression;
import org.codehaus.groovy.ast.expr.ClassExpression;
import org.codehaus.groovy.ast.expr.ClosureExpression;
import org.codehaus.groovy.ast.expr.EmptyExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.MethodCallExpression;
import org.codehaus.groovy.ast.expr.NotExpression;
import org.codehaus.groovy.ast.expr.StaticMethodCallExpression;
import org.codehaus.groovy.ast.expr.VariableExpression;
import org.codehaus.groovy.ast.stmt.SwitchStatement;
import org.codehaus.groovy.classgen.GeneratorContext;
import org.codehaus.groovy.control.CompilePhase;
import org.codehaus.groovy.control.SourceUnit;
import org.codehaus.groovy.control.customizers.CompilationCustomizer;

/**
 * Notices when a definition steers a script's logic. To keep a definition in the design, {@code lookupDef} hands the
 * script a mark in place of its value. Scripts are compiled so that whatever they test or compare passes through here.
 */
public final class Steering extends CompilationCustomizer {
    static final Pattern MARK = Pattern.compile("\uE000mark(\\d+)\uE001");

    private static final Set<String> TESTS =
            Set.of("==", "!=", "<", "<=", ">", ">=", "<=>", "&&", "||", "in", "=~", "==~", "-", "*", "/", "%");

    /** Ends a run, which is then repeated with the definition's value. It is an error so that no script catches it. */
    static final class Steered extends Error {
        private static final long serialVersionUID = 1L;

        private final int mark;

        Steered(int mark) {
            this.mark = mark;
        }

        int mark() {
            return mark;
        }
    }

    Steering() {
        super(CompilePhase.CANONICALIZATION);
    }

    static String mark(int number) {
        return "\uE000mark" + number + "\uE001";
    }

    /** Called by compiled scripts; returns its argument. */
    public static Object seen(Object value) {
        Matcher mark = MARK.matcher(value instanceof CharSequence text ? text.toString() : "");
        if (mark.find()) {
            throw new Steered(Integer.parseInt(mark.group(1)));
        }
        return value;
    }

    @Override
    public void call(SourceUnit source, GeneratorContext context, ClassNode type) {
        new Watcher(source).visitClass(type);
    }

    private static final class Watcher extends ClassCodeExpressionTransformer {
        private final SourceUnit source;

        Watcher(SourceUnit source) {
            this.source = source;
        }

        @Override
        protected SourceUnit getSourceUnit() {
            return source;
        }

        @Override
        public void visitSwitch(SwitchStatement statement) {
            super.visitSwitch(statement);
            statement.setExpression(watched(statement.getExpression()));
        }

        @Override
        public Expression transform(Expression expression) {
            if (expression instanceof ClosureExpression closure) {
                closure.getCode().visit(this);
                return closure;
            }
            Expression inner = super.transform(expression);
            if (inner instanceof BooleanExpression test) {
                Expression watchedTest = test instanceof NotExpression
                        ? new NotExpression(watched(test.getExpression()))
                        : new BooleanExpression(watched(test.getExpression()));
                watchedTest.setSourcePosition(test);
                return watchedTest;
            }
            if (inner instanceof BinaryExpression binary
                    && TESTS.contains(binary.getOperation().getText())) {
                binary.setLeftExpression(watched(binary.getLeftExpression()));
                binary.setRightExpression(watched(binary.getRightExpression()));
            } else if (inner instanceof MethodCallExpression call
                    && !"toString".equals(call.getMethodAsString())
                    && isValue(call.getObjectExpression())) {
                call.setObjectExpression(watched(call.getObjectExpression()));
            }
            return inner;
        }

        private static boolean isValue(Expression receiver) {
            return !(receiver instanceof ClassExpression)
                    && !(receiver instanceof VariableExpression variable
                            && (variable.isThisExpression() || variable.isSuperExpression()));
        }

        private static Expression watched(Expression expression) {
            if (expression instanceof EmptyExpression) {
                return expression;
            }
            Expression call = new StaticMethodCallExpression(
                    ClassHelper.make(Steering.class), "seen", new ArgumentListExpression(expression));
            call.setSourcePosition(expression);
            return call;
        }
    }
}
