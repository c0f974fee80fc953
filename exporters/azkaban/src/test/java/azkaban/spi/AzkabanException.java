package azkaban.spi;

/** Azkaban's loader links against this class, whose module was never published. */
public class AzkabanException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public AzkabanException(String message) {
        super(message);
    }

    public AzkabanException(String message, Throwable cause) {
        super(message, cause);
    }
}
