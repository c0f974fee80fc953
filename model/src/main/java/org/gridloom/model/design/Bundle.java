package org.gridloom.model.design;

import java.util.Map;

/** Schedules that are started and stopped together. One schedule may be listed many times. */
public record Bundle(String name, ByName<Member> members) implements Named {
    public record Member(String name, String schedule, Map<String, String> parameters) implements Named {
        public Member {
            parameters = Ordered.copyOf(parameters);
        }
    }
}
