package org.gridloom.exporters.api.views;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Brings views up to date: upstream first, it runs the transformation of each instance that is stale or missing, and whose inputs are there. */
public final class Materializer {
    private final Supplier<ViewStates> look;
    private final Map<String, Transformation> transformations;

    private final Set<List<String>> tried = new HashSet<>();

    /** Runs a transformation for a business date, and says whether it succeeded. */
    public interface Runner {
        boolean run(ViewState instance, Transformation transformation, LocalDateTime businessDate)
                throws InterruptedException;
    }

    public Materializer(Supplier<ViewStates> look, Map<String, Transformation> transformations) {
        this.look = look;
        this.transformations = transformations;
    }

    /** The instances that would run, in order, if each of them then had data. */
    public List<ViewState> plan(List<String> views, LocalDateTime date) {
        ViewStates states = look.get();
        Map<List<String>, Boolean> seen = new HashMap<>();
        List<ViewState> plan = new ArrayList<>();
        views.forEach(view -> collect(states.of(view, date), seen, plan));
        return plan;
    }

    /** Stops at the first run that fails, and returns whether none did. */
    public boolean materialize(List<String> views, LocalDateTime date, Runner runner) throws InterruptedException {
        // One run may write several views, or none with data, so each next step is chosen from a fresh look.
        for (List<ViewState> plan = plan(views, date); !plan.isEmpty(); plan = plan(views, date)) {
            ViewState next = plan.get(0);
            tried.add(key(next));
            if (!runner.run(next, transformations.get(next.view()), look.get().runDate(next))) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the instance will have data. */
    private boolean collect(ViewState state, Map<List<String>, Boolean> seen, List<ViewState> plan) {
        if (state.kind() == ViewState.Kind.MATERIALIZED || state.kind() == ViewState.Kind.UNKNOWN) {
            return true;
        }
        if (seen.putIfAbsent(key(state), false) == null) {
            // Every input is asked, so that those that can be made are.
            long missing = state.inputs().stream()
                    .filter(input -> !collect(input, seen, plan))
                    .toList()
                    .size();
            // An instance from a view's own past comes without its inputs, and is not made.
            boolean runs = missing == 0
                    && transformations.containsKey(state.view())
                    && !tried.contains(key(state))
                    && state.inputs().size()
                            >= transformations.get(state.view()).inputs().size();
            plan.addAll(runs ? List.of(state) : List.of());
            seen.put(key(state), runs);
        }
        return seen.get(key(state));
    }

    private static List<String> key(ViewState state) {
        return List.of(state.view(), state.path());
    }
}
