package org.gridloom.exporters.oozie;

import java.util.Map;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlWriter;
import org.gridloom.model.design.Origin;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;

/**
 * One XML file of an export.
 *
 * @param steps the step behind each of its nodes
 * @param handWritten whether users filled in its elements, so that it has to be held against Oozie's schemas
 */
record Document(Xml xml, Address owner, Origin origin, Map<String, Address> steps, boolean handWritten) {
    /** Oozie's default limit for a workflow. */
    static final int LONGEST = 100_000;

    String text() {
        String text = xml.document();
        return text.length() > LONGEST ? XmlWriter.document(xml, "") : text;
    }

    /** What Oozie would refuse or run wrongly. */
    void fault(Address address, String message, String fix, Problems report) {
        report.add(new Problem(
                origin.lenient() ? Problem.Severity.WARNING : Problem.Severity.ERROR, address, message, fix));
    }

    Address addressOf(Xml node) {
        return steps.getOrDefault(node.attribute("name"), owner);
    }
}
