package org.gridloom.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.gridloom.model.design.Project;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("org.gridloom");

    @Test
    void dependenciesPointAtTheModel() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("model")
                .definedBy("org.gridloom.model..")
                .layer("renderers")
                .definedBy("org.gridloom.renderers..")
                .layer("exporters")
                .definedBy("org.gridloom.exporters..")
                .layer("app")
                .definedBy("org.gridloom.app..")
                .whereLayer("model")
                .mayNotAccessAnyLayer()
                .whereLayer("renderers")
                .mayOnlyAccessLayers("model")
                .whereLayer("exporters")
                .mayOnlyAccessLayers("model")
                .check(CODE);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.gridloom.app.window..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CODE);
    }

    @Test
    void onlyImportersSeeTheUnresolvedDesign() {
        noClasses()
                .that()
                .resideInAPackage("org.gridloom.exporters..")
                .and()
                .haveNameNotMatching(".*(Import|Handover|dsl\\.script\\.).*")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Project.class)
                .because("inheritance and definitions are worked out once, in the model")
                .check(CODE);
    }

    @Test
    void sandboxServerStaysInItsOwnProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..sandbox.server..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..sandbox.server..")
                .check(CODE);
    }
}
