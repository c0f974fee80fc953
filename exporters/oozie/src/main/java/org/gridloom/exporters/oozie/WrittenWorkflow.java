package org.gridloom.exporters.oozie;

import java.util.Map;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.model.problem.Address;

/**
 * A workflow as exported.
 *
 * @param path what starts it, within the export: its folder or, if it was imported, its file
 * @param steps the step behind each node
 * @param children the id of the workflow behind each sub-workflow node; its own, for a part that was split off
 */
record WrittenWorkflow(
        String path, Needs needs, Map<String, Address> steps, Map<String, String> children, boolean usesShareLibrary) {}
