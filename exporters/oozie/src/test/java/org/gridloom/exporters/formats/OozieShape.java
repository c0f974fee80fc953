package org.gridloom.exporters.formats;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;

/** Large workflows in one file, as people and generators write them and an export never does. */
enum OozieShape {
    CHAIN,
    FAN,
    /** A row of forks with two paths each. */
    FORKS,
    DECISIONS,
    /** A chain with a kill node and a comment for each action, and with expressions that name other actions. */
    OWN_KILLS;

    String xml(int size) {
        return IntStream.range(0, size)
                .mapToObj(index -> nodes(index, size))
                .collect(joining(
                        "\n",
                        "<workflow-app xmlns='uri:oozie:workflow:0.5' name='large'><start to='n0'/>\n",
                        "<kill name='kill'><message>failed</message></kill><end name='n" + size
                                + "'/></workflow-app>"));
    }

    private String nodes(int index, int size) {
        String name = "n" + index;
        String next = "n" + (index + 1);
        return switch (this) {
            case CHAIN -> action(name, next, "kill");
            case FAN -> index > 0 ? action(name, "join", "kill") : fork(name, IntStream.range(1, size), "join", size);
            case FORKS ->
                index % 2 == 0
                        ? fork(name, IntStream.of(size + index + 1, index + 1), "join" + index / 2, index + 2)
                                + action("n" + (size + index + 1), "join" + index / 2, "kill")
                        : action(name, "join" + index / 2, "kill");
            case DECISIONS ->
                index % 2 == 0
                        ? "<decision name='%s'><switch><case to='%s'>${wanted}</case><default to='n%s'/></switch></decision>"
                                .formatted(name, next, index + 2)
                        : action(name, next, "kill");
            case OWN_KILLS ->
                index % 2 == 0
                        ? action(name, "n" + (index + 2), next).replace("<fs>", "<fs><!-- why -->")
                        : "<!-- a note --><kill name='%s'><message>${wf:errorMessage('n%s')}</message></kill>"
                                .formatted(name, index - 1);
        };
    }

    private static String action(String name, String ok, String error) {
        return "<action name='%s'><fs><mkdir path='/%s'/></fs><ok to='%s'/><error to='%s'/></action>"
                .formatted(name, name, ok, error);
    }

    private static String fork(String name, IntStream paths, String join, int next) {
        return paths.mapToObj(path -> "<path start='n" + path + "'/>")
                .collect(joining(
                        "", "<fork name='" + name + "'>", "</fork><join name='" + join + "' to='n" + next + "'/>"));
    }
}
