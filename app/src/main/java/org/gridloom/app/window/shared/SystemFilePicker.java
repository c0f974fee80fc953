package org.gridloom.app.window.shared;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The system's own dialogs, each starting where the last one ended. */
public final class SystemFilePicker implements FilePicker {
    private final Window owner;
    private File lastFolder = new File("").getAbsoluteFile();

    public SystemFilePicker(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start());
        return remembered(chooser.showDialog(owner));
    }

    @Override
    public Optional<Path> fileToRead(String title) {
        return remembered(chooser(title).showOpenDialog(owner));
    }

    @Override
    public Optional<Path> fileToWrite(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return remembered(chooser.showSaveDialog(owner));
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start());
        return chooser;
    }

    private File start() {
        return lastFolder.isDirectory() ? lastFolder : new File(System.getProperty("user.home"));
    }

    private Optional<Path> remembered(File chosen) {
        if (chosen != null && chosen.getParentFile() != null) {
            lastFolder = chosen.getParentFile();
        }
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
