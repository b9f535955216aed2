package io.shapestream;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Holds the directions between packages that docs/architecture.md describes. */
class ArchitectureTest {
    private static final String ROOT = "io.shapestream.";
    private static final String[] SERVICE_SIDE = {
        ROOT + "pipeline..", ROOT + "kafka..", ROOT + "web..", ROOT + "demo..", ROOT + "service..", ROOT + "cli.."
    };
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.shapestream");
    private static final Map<String, Set<String>> MAY_USE = new HashMap<>();

    static {
        layer("geometry");
        layer("simd");
        layer("image", "simd");
        layer("video", "image");
        layer("contour", "image", "geometry");
        layer("encoding", "contour");
        layer("example", "contour");
        layer("evidence", "encoding");
        layer("verification", "encoding");
        layer("model", "evidence", "verification");
        layer("detection", "model");
        layer("dataset", "image", "geometry");
        layer("training", "detection", "dataset", "example");
        layer("evaluation", "training");
        layer("render", "detection", "dataset");
        layer("pipeline", "detection");
        layer("kafka", "pipeline");
        layer("web", "pipeline", "training", "render");
        layer("demo", "render", "training", "video");
        layer("service", "kafka", "web");
        layer("cli", "service", "demo", "evaluation");
    }

    /** A package may use those named, and whatever they may. */
    private static void layer(String name, String... beneath) {
        Set<String> allowed = new HashSet<>(Set.of(name));
        for (String lower : beneath) {
            allowed.addAll(MAY_USE.get(lower));
        }
        MAY_USE.put(name, allowed);
    }

    private static String layerOf(JavaClass type) {
        return type.getPackageName().substring(ROOT.length()).replaceAll("\\..*", "");
    }

    @Test
    void packagesUseOnlyThoseBeneathThem() {
        assertThat(PRODUCT.stream().map(ArchitectureTest::layerOf).distinct()).isSubsetOf(MAY_USE.keySet());
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                        .filter(use ->
                                !MAY_USE.get(layerOf(use.getOriginClass())).contains(layerOf(use.getTargetClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theLibraryNeedsNoOptionalDependency() {
        noClasses()
                .that()
                .resideOutsideOfPackages(SERVICE_SIDE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.vertx..",
                        "io.netty..",
                        "org.apache.kafka..",
                        "kafka..",
                        "io.micrometer..",
                        "org.slf4j..",
                        "picocli..")
                .check(PRODUCT);
    }

    @Test
    void onlySimdUsesTheVectorApi() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "simd")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator..")
                .check(PRODUCT);
    }

    @Test
    void nothingUsesJavaSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(PRODUCT.stream()
                        .map(JavaClass::getPackage)
                        .distinct()
                        .filter(found -> !found.isAnnotatedWith(NullMarked.class)))
                .isEmpty();
    }
}
