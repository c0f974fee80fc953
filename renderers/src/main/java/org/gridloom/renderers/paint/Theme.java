package org.gridloom.renderers.paint;

/** The canvas's colours, as 0xRRGGBB. */
public record Theme(
        int background,
        int card,
        int border,
        int text,
        int mutedText,
        int line,
        int accent,
        int success,
        int warning,
        int danger) {
    public static final Theme LIGHT = new Theme(
            0xF6F8FA, 0xFFFFFF, 0xC8D0D9, 0x1F2328, 0x656D76, 0x7D8590, 0x0969DA, 0x1A7F37, 0xBF8700, 0xCF222E);
    public static final Theme DARK = new Theme(
            0x090C10, 0x1B212A, 0x3D444D, 0xE6EDF3, 0x9198A1, 0x7D8590, 0x4493F8, 0x3FB950, 0xD29922, 0xF85149);

    /** The colours of what is out of focus. Those that report a state or a selection stay. */
    Theme dimmed() {
        return new Theme(
                background,
                dim(card),
                dim(border),
                dim(text),
                dim(mutedText),
                dim(line),
                accent,
                success,
                warning,
                danger);
    }

    int dim(int colour) {
        return mix(colour, background, 0.72);
    }

    /** The colour that lies the given fraction of the way from one to the other. */
    public static int mix(int from, int to, double fraction) {
        int weight = (int) (fraction * 256);
        int redAndBlue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight + 0x800080;
        int green = (from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight + 0x8000;
        return (redAndBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
    }
}
