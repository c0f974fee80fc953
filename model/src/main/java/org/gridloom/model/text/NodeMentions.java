package org.gridloom.model.text;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The places where Oozie's expressions name a node of their workflow. */
public final class NodeMentions {
    private static final String FUNCTIONS = "(?:wf:(?:action\\w+|transition|errorCode|errorMessage)|hadoop:counters)";
    private static final String GIVES_NODE = "wf:(?:lastErrorNode\\s*\\(\\s*\\)|transition\\s*\\([^()]*\\))";
    private static final String COMPARISON = "\\s*(?:eq|ne|==|!=)\\s*";
    private static final Pattern MENTION = Pattern.compile("(?<=['\"])([\\w-]++)(?=['\"]" + COMPARISON + GIVES_NODE
            + ")|(?:" + FUNCTIONS + "\\s*\\(\\s*|\\)" + COMPARISON + ")['\"]([\\w-]++)(?=['\"])");
    private static final Pattern ENDS_IN_NODE = Pattern.compile(GIVES_NODE + "$");

    private NodeMentions() {}

    public static List<String> in(String text) {
        return mentions(text).map(mention -> mention.group(group(mention))).toList();
    }

    public static String rename(String text, UnaryOperator<String> change) {
        StringBuilder result = new StringBuilder();
        int position = 0;
        for (MatchResult mention : mentions(text).toList()) {
            int group = group(mention);
            result.append(text, position, mention.start(group)).append(change.apply(mention.group(group)));
            position = mention.end(group);
        }
        return position == 0
                ? text
                : result.append(text, position, text.length()).toString();
    }

    private static Stream<MatchResult> mentions(String text) {
        return !text.contains("wf:") && !text.contains("hadoop:")
                ? Stream.empty()
                : MENTION.matcher(text)
                        .results()
                        .filter(found -> !found.group().startsWith(")")
                                || ENDS_IN_NODE
                                        .matcher(text)
                                        .region(0, found.start() + 1)
                                        .find());
    }

    private static int group(MatchResult mention) {
        return mention.group(1) == null ? 2 : 1;
    }
}
