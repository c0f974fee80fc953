package org.gridloom.exporters.spark;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gridloom.model.design.FileContent;

/**
 * A call of spark-submit, with every value filled in.
 *
 * @param options of two with the same name, the later holds
 * @param files what its working folder holds, by path
 * @param secrets the values that must not be shown
 */
public record SparkCommand(
        String application,
        List<Option> options,
        List<String> arguments,
        Map<String, String> environment,
        Map<String, FileContent> files,
        Set<String> secrets) {

    /** The value of a switch is empty. */
    public record Option(String name, String value) {
        static Option setting(String name, String value) {
            return new Option("--conf", name + "=" + value);
        }
    }

    @Override
    public String toString() {
        return "spark-submit";
    }
}
