package org.gridloom.model.text;

import java.util.regex.Pattern;

/** A stretch of a value: plain text, or one {@code ${...}}. */
public sealed interface Piece
        permits RunDate,
                Piece.Literal,
                Piece.Definition,
                Piece.ViewLocation,
                Piece.Secret,
                Piece.Foreign,
                Piece.Malformed {
    /** The piece as it is typed. */
    String source();

    /** The piece as another system should see it, if it is left alone. */
    default String plain() {
        return this instanceof Literal literal ? literal.text() : source();
    }

    record Literal(String text) implements Piece {
        @Override
        public String source() {
            return Placeholders.escape(text);
        }
    }

    record Definition(String name) implements Piece {
        @Override
        public String source() {
            return "${def:" + name + "}";
        }
    }

    record ViewLocation(String view) implements Piece {
        @Override
        public String source() {
            return "${view:" + view + "}";
        }
    }

    record Secret(String name) implements Piece {
        @Override
        public String source() {
            return "${secret:" + name + "}";
        }
    }

    /** A {@code ${...}} that belongs to a scheduler or a script. */
    record Foreign(String expression) implements Piece {
        private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_0-9.]+");
        private static final Pattern OOZIE_CALL = Pattern.compile(
                "\\b(?:(?:wf|fs|coord|hadoop|hcat|bundle):\\w+|firstNotNull|concat|replaceAll|appendAll|trim|urlEncode|timestamp|toJsonStr|toPropertiesStr|toConfigurationStr)\\s*\\(");

        public boolean isVariable() {
            return VARIABLE.matcher(expression).matches();
        }

        public boolean isOozieCall() {
            return OOZIE_CALL.matcher(expression).find();
        }

        @Override
        public String source() {
            return "${" + expression + "}";
        }
    }

    /** One of Gridloom's placeholders, written wrongly. */
    record Malformed(String source, String fix) implements Piece {}
}
