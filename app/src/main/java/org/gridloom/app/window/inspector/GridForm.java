package org.gridloom.app.window.inspector;

import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.run.GridWork;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.GridAccess;
import org.gridloom.model.problem.Address;

/** A grid's form. */
record GridForm(Form form, Editors editors, GridWork work, Lens<Grid> grid) {
    void build() {
        Grid now = grid.get(form.project());
        Lens<GridAccess> access = grid.at(Grid::access, Grid::withAccess);
        form.add(Controls.row(
                Controls.button("Test connection", "activity", () -> work.testConnection(now.name())),
                Controls.button("Definitions", "sliders", editors::showDefinitions)));
        form.flag(
                "Protected: ask before changing anything",
                access.at(GridAccess::isProtected, GridAccess::withIsProtected));
        form.text(
                "Oozie",
                "Such as http://oozie.example:11000/oozie; $OOZIE_URL if empty.",
                grid.at(Grid::oozie, Grid::withOozie));
        form.text(
                "Or Azkaban",
                "Such as https://azkaban.example:8443.",
                access.at(GridAccess::azkaban, GridAccess::withAzkaban));
        form.text(
                "Hadoop configuration",
                "A folder with core-site.xml. It gives the next two, and high availability.",
                access.at(GridAccess::hadoopConf, GridAccess::withHadoopConf));
        form.text(
                "File system",
                "Such as hdfs://namenode.example:8020.",
                grid.at(Grid::fileSystem, Grid::withFileSystem));
        form.text("Resource manager", "Host and port.", grid.at(Grid::resourceManager, Grid::withResourceManager));
        form.text(
                "Deploy path",
                "gridloom/PROJECT in the user's home folder, if empty. For Azkaban, the name of its project.",
                grid.at(Grid::deployPath, Grid::withDeployPath));
        form.section(
                "Login and TLS",
                now.access().login() == GridAccess.Login.KERBEROS || !now.user().isEmpty());
        form.choice("Login", "", GridAccess.Login.class, access.at(GridAccess::login, GridAccess::withLogin));
        form.text(
                "User",
                "For a simple login, and for Azkaban. Your own name, if empty.",
                grid.at(Grid::user, Grid::withUser));
        form.text("Principal", "", access.at(GridAccess::principal, GridAccess::withPrincipal));
        form.text(
                "Keytab",
                "A file on this machine. If empty, the ticket from kinit is used.",
                access.at(GridAccess::keytab, GridAccess::withKeytab));
        form.text(
                "Certificates",
                "A PEM file of the authorities to trust; the system's, if empty.",
                access.at(GridAccess::certificates, GridAccess::withCertificates));
        form.section("More options", false);
        form.text(
                "WebHDFS",
                "Such as https://namenode.example:9871, if HDFS's own port is out of reach.",
                access.at(GridAccess::webHdfs, GridAccess::withWebHdfs));
        form.text(
                "HiveServer2",
                "A JDBC URL. If empty, Hive jobs use the Hive command line.",
                grid.at(Grid::hiveServer, Grid::withHiveServer));
        form.text(
                "Oozie's version",
                "Such as 5.2.1. It decides the schemas; if empty, those that 4.3 knows.",
                grid.at(Grid::oozieVersion, Grid::withOozieVersion));
        form.text(
                "Server time zone",
                "Its oozie.processing.timezone, such as GMT+0530; UTC if empty.",
                grid.at(Grid::timeZone, Grid::withTimeZone));
        form.text(
                "Spark home",
                "A Spark installation on this machine that is set up for the cluster.",
                grid.at(Grid::sparkHome, Grid::withSparkHome));
        form.reference(
                "Definition set",
                "With none, the set that is named like the grid.",
                Address.Kind.DEFINITION_SET,
                grid.at(Grid::definitionSet, Grid::withDefinitionSet));
    }
}
