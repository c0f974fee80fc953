package org.gridloom.renderers.surface;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.problem.Failure;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.feather.FeatherIkonHandler;

/** The outlines of letters and icons, from Java's own font engine. It is for one thread. */
public final class Glyphs {
    /** The baseline lies this fraction of the size below the middle of a row of text. */
    static final double BASELINE = 0.35;

    private static final int MOST_TEXTS = 20_000;

    static {
        // Outlines need no display, and a second toolkit must not connect to the one that JavaFX uses.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    private final FontRenderContext context = new FontRenderContext(null, true, true);
    /** A logical font, since only those fall back on others for the letters that they lack. */
    private final Font textFont = new Font(Font.SANS_SERIF, Font.PLAIN, (int) Glyph.SIZE);

    private final Font iconFont = loadIconFont();
    private final Map<Integer, Glyph> letters = new HashMap<>();
    private final Map<String, List<Glyph>> texts = new HashMap<>();
    private final Map<String, Glyph> icons = new HashMap<>();

    List<Glyph> of(String text) {
        if (texts.size() > MOST_TEXTS) {
            texts.clear();
        }
        return texts.computeIfAbsent(text, this::split);
    }

    /** Its origin is its middle. */
    Glyph icon(String name) {
        return icons.computeIfAbsent(name, missing -> {
            String code =
                    Character.toString(Feather.findByDescription("fth-" + name).getCode());
            GlyphVector vector = iconFont.createGlyphVector(context, code);
            Shape outline = vector.getOutline();
            return new Glyph(
                    AffineTransform.getTranslateInstance(
                                    -outline.getBounds2D().getCenterX(),
                                    -outline.getBounds2D().getCenterY())
                            .createTransformedShape(outline),
                    0);
        });
    }

    private List<Glyph> split(String text) {
        if (Font.textRequiresLayout(text.toCharArray(), 0, text.length())) {
            TextLayout layout = new TextLayout(text, textFont, context);
            return List.of(new Glyph(layout.getOutline(null), layout.getAdvance()));
        }
        List<Glyph> glyphs = new ArrayList<>(text.length());
        text.codePoints().forEach(letter -> glyphs.add(letters.computeIfAbsent(letter, this::letter)));
        return glyphs;
    }

    private Glyph letter(int codePoint) {
        GlyphVector vector = textFont.createGlyphVector(context, Character.toString(codePoint));
        return new Glyph(
                vector.getOutline(),
                vector.getGlyphPosition(vector.getNumGlyphs()).getX());
    }

    private static Font loadIconFont() {
        try (InputStream file = new FeatherIkonHandler().getFontResourceAsStream()) {
            return Font.createFont(Font.TRUETYPE_FONT, file).deriveFont(Glyph.SIZE);
        } catch (IOException | FontFormatException | LinkageError | InternalError missing) {
            throw new Failure(
                    "Java cannot load fonts here; install fontconfig and a font, on Debian with: apt-get install default-jre fonts-dejavu-core",
                    missing);
        }
    }
}
