package org.gridloom.exporters.api.views;

import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Storage;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.text.Placeholders;

/** Looks at views' files to tell their states. Each instance is looked at once, so a new object gives a fresh look. */
public final class ViewStates {
    private static final String INVALIDATED = "_invalidated";
    private static final int MOST_INSTANCES = 20_000;

    private final ResolvedProject design;
    private final Map<String, Transformation> transformations;
    private final Storage storage;
    private final Map<List<String>, ViewState> known = new HashMap<>();
    private final Set<String> within = new HashSet<>();

    public ViewStates(ResolvedProject design, Map<String, Transformation> transformations, Storage storage) {
        this.design = design;
        this.transformations = transformations;
        this.storage = storage;
    }

    /** The business date of the run that writes the instance. */
    public LocalDateTime runDate(ViewState state) {
        return shifted(
                state.view(),
                state.date(),
                -transformations.get(state.view()).written().last());
    }

    public ViewState of(String view, LocalDateTime date) {
        List<String> key = List.of(view, design.views().get(view).locationAt(date));
        if (known.size() > MOST_INSTANCES) {
            throw new Failure("the views rest on more than " + MOST_INSTANCES + " instances; ask for one view");
        }
        // A view that reads its own past is not followed back to its beginning.
        if (!known.containsKey(key) && !within.add(view)) {
            return stored(view, date, Optional.empty());
        }
        if (!known.containsKey(key)) {
            known.put(
                    key,
                    transformations.containsKey(view) ? computed(view, date) : stored(view, date, Optional.empty()));
            within.remove(view);
        }
        return known.get(key);
    }

    /** Makes a computed instance stale. Its data stays. */
    public void invalidate(String view, LocalDateTime date) {
        ViewState state = stored(view, date, Optional.empty());
        if (!transformations.containsKey(view) || state.kind() == ViewState.Kind.UNKNOWN) {
            throw new Failure("view " + view + " cannot be invalidated: "
                    + (transformations.containsKey(view) ? state.reason() : "nothing in the project writes it"));
        }
        if (state.written().isPresent()) {
            storage.touch(state.path() + "/" + INVALIDATED);
        }
    }

    private ViewState computed(String view, LocalDateTime date) {
        Transformation transformation = transformations.get(view);
        ViewState own = stored(view, date, Optional.of(transformation.checksum()));
        LocalDateTime run = runDate(own);
        List<ViewState> inputs = transformation.inputs().stream()
                .flatMap(use -> IntStream.rangeClosed(use.first(), use.last())
                        .mapToObj(instance -> of(use.view(), shifted(use.view(), run, instance))))
                .toList();
        BiFunction<ViewState.Kind, String, ViewState> with =
                (kind, reason) -> new ViewState(view, date, own.path(), kind, reason, own.written(), inputs);
        if (own.kind() != ViewState.Kind.MATERIALIZED) {
            return with.apply(own.kind(), own.reason());
        }
        return inputs.stream()
                .flatMap(input -> input.kind() == ViewState.Kind.STALE
                        ? Stream.of("its input " + input.view() + " is stale")
                        : input
                                .written()
                                .filter(own.written().orElseThrow()::isBefore)
                                .map(time -> "its input " + input.view() + " is newer")
                                .stream())
                .findFirst()
                .map(reason -> with.apply(ViewState.Kind.STALE, reason))
                .orElse(with.apply(own.kind(), own.reason()));
    }

    /** What its own files say. */
    private ViewState stored(String id, LocalDateTime date, Optional<String> checksum) {
        ResolvedView view = design.views().get(id);
        String path = view.locationAt(date);
        BiFunction<ViewState.Kind, String, ViewState> without =
                (kind, reason) -> new ViewState(id, date, path, kind, reason, Optional.empty(), List.of());
        Optional<String> refusal = view.storage() != View.Storage.FILES
                ? Optional.of("it is not made of files")
                : Placeholders.mayHaveAny(path)
                        ? Optional.of("its location is known only when a job runs")
                        : storage.refusal(path);
        if (refusal.isPresent()) {
            return without.apply(ViewState.Kind.UNKNOWN, refusal.get());
        }
        Optional<List<Storage.Entry>> listing = storage.list(path);
        List<Storage.Entry> files = listing.orElse(List.of());
        Function<Predicate<Storage.Entry>, Optional<Storage.Entry>> newest =
                test -> files.stream().filter(test).max(Comparator.comparing(Storage.Entry::modified));
        Predicate<Storage.Entry> isFlag = file -> view.doneFlag().equals(Optional.of(file.path()));
        Predicate<Storage.Entry> isData =
                file -> file.length() > 0 && !isFlag.test(file) && !("/" + file.path()).matches(".*/[_.].*");
        if (listing.isEmpty()
                || (view.doneFlag().isPresent() && files.stream().noneMatch(isFlag))
                || files.stream().noneMatch(isData)) {
            return without.apply(
                    ViewState.Kind.NODATA,
                    listing.isEmpty()
                            ? "the folder does not exist"
                            : view.doneFlag()
                                    .filter(flag -> files.stream().noneMatch(isFlag))
                                    .map(flag -> flag + " is missing")
                                    .orElse("it holds no file with data"));
        }
        Instant written = newest.apply(isFlag.or(isData)).orElseThrow().modified();
        Optional<String> recorded = newest.apply(file -> file.path().startsWith(Transformation.MARKER))
                .map(file -> file.path().substring(Transformation.MARKER.length()));
        String stale = checksum.isEmpty()
                ? ""
                : newest.apply(file -> file.path().equals(INVALIDATED)
                                        && !file.modified().isBefore(written))
                                .isPresent()
                        ? "it was invalidated"
                        : recorded.isPresent() && !recorded.equals(checksum) ? "its transformation has changed" : "";
        return new ViewState(
                id,
                date,
                path,
                stale.isEmpty() ? ViewState.Kind.MATERIALIZED : ViewState.Kind.STALE,
                stale.isEmpty() && checksum.isPresent() && recorded.isEmpty()
                        ? "which version wrote it is not recorded"
                        : stale,
                Optional.of(written),
                List.of());
    }

    private LocalDateTime shifted(String view, LocalDateTime date, int instances) {
        return design.views()
                .get(view)
                .frequency()
                .map(frequency -> frequency.times(instances).after(date))
                .orElse(date);
    }
}
