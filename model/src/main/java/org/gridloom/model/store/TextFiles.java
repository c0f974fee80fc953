package org.gridloom.model.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BOMInputStream;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;

/** Reads UTF-8 text, with or without a byte-order mark. */
public final class TextFiles {
    private TextFiles() {}

    /** The file's bytes after any byte-order mark; a file past the size limit is refused. */
    public static byte[] bytes(String file, FileContent content) {
        try (InputStream in =
                BOMInputStream.builder().setInputStream(content.open()).get()) {
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                throw new Failure(
                        new Location(file, 0),
                        "the file is larger than " + (Limits.FILE_BYTES >> 20) + " MB; split it");
            }
            return bytes;
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + file, unreadable);
        }
    }

    public static String read(String file, FileContent content) {
        ByteBuffer bytes = ByteBuffer.wrap(bytes(file, content));
        // The strict decoder takes twice the memory, so it sees only what the plain one may have mended.
        String text = new String(bytes.array(), UTF_8);
        try {
            return text.indexOf(0xFFFD) < 0
                    ? text
                    : UTF_8.newDecoder().decode(bytes).toString();
        } catch (CharacterCodingException malformed) {
            long line = IntStream.range(0, bytes.position())
                            .filter(index -> bytes.get(index) == '\n')
                            .count()
                    + 1;
            throw new Failure(new Location(file, (int) line), "the text is not UTF-8; save the file as UTF-8");
        }
    }
}
