package org.gridloom.renderers.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.paint.Theme;
import org.junit.jupiter.api.Test;
import org.pcollections.HashTreePMap;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class PictureTest {
    private static Picture withNote(String text, Point place) {
        Workflow workflow = Workflow.named("w")
                .withStep(Step.of("load", Job.ofType("pig")))
                .withNotes(Map.of("n", text))
                .withPositions(HashTreePMap.singleton(NodeId.note("n"), place));
        return new Picture(Diagram.of(Project.named("p"), workflow, GridChoice.DEFAULTS), Theme.DARK);
    }

    @Test
    void textStaysTextInSvg() throws Exception {
        String svg = withNote("a < b & \"c\" ]]>\n表\u0001", new Point(0, 100)).svg();
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(index -> texts.item(index).getTextContent()))
                .contains("load", "a < b & \"c\" ]]>", "表\uFFFD");
    }

    @Test
    void pngIsTwiceLifeSizeInTheThemesColours() throws IOException {
        BufferedImage image = ImageIO.read(
                new ByteArrayInputStream(withNote("", new Point(0, 100)).png()));
        assertThat(image.getWidth()).isEqualTo(2 * (170 + 80));
        assertThat(image.getRGB(0, 0) & 0xFFFFFF).isEqualTo(Theme.DARK.background());
        assertThat(image.getRGB(400, 128) & 0xFFFFFF).isEqualTo(Theme.DARK.card());
    }

    @Test
    void hugePictureIsRefusedAsPngOnly() {
        Picture picture = withNote("far", new Point(9000, 9000));
        assertThatThrownBy(picture::png).isInstanceOf(Failure.class).hasMessageContaining("write an SVG");
        assertThat(picture.svg()).contains(">far<");
    }
}
