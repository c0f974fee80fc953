package org.gridloom.exporters.oozie.rehearsal;

import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.model.text.OozieTimes;

/** A coordinator's functions of the times that it is given, which are all in the server's offset. */
record TimeFunctions(ZoneOffset server) implements Evaluator.Functions {
    static Instant time(String text) {
        return OozieTimes.parseTime(text)
                .orElseThrow(() -> new IllegalArgumentException("'" + text + "' is not a time"))
                .toInstant();
    }

    static int unit(String name) {
        return Optional.ofNullable(Series.UNITS.get(name))
                .orElseThrow(() -> new IllegalArgumentException("'" + name + "' is not a unit of time"));
    }

    /** As EL makes an {@code int} of a quotient. */
    static int whole(String number) {
        return number.isEmpty() ? 0 : (int) Double.parseDouble(number);
    }

    @Override
    public Optional<Object> call(String signature, List<String> arguments) {
        return Optional.ofNullable(
                switch (signature) {
                    case "coord:dateOffset/3" ->
                        OozieTimes.time(
                                Series.shifted(
                                        time(arguments.get(0)),
                                        TimeZone.getTimeZone(server),
                                        unit(arguments.get(2)),
                                        whole(arguments.get(1))),
                                server);
                    case "coord:dateTzOffset/2" ->
                        OozieTimes.time(
                                LocalDateTime.ofInstant(
                                                time(arguments.get(0)), ZoneId.of(arguments.get(1), ZoneId.SHORT_IDS))
                                        .toInstant(server),
                                server);
                    case "coord:epochTime/2" ->
                        Long.toString(time(arguments.get(0)).toEpochMilli()
                                / (Boolean.parseBoolean(arguments.get(1)) ? 1 : 1000));
                    case "coord:formatTime/2" -> {
                        SimpleDateFormat format = new SimpleDateFormat(arguments.get(1), Locale.US);
                        format.setTimeZone(TimeZone.getTimeZone(server));
                        yield format.format(Date.from(time(arguments.get(0))));
                    }
                    default -> null;
                });
    }
}
