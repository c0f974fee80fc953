package org.gridloom.exporters.azkaban.server;

import java.util.List;
import org.gridloom.exporters.api.Causes;

/** Takes secrets out of a server's words, since error pages tend to repeat the request. */
record Redaction(List<String> secrets) {
    String applyTo(String text) {
        return Causes.hiding(text, secrets);
    }
}
