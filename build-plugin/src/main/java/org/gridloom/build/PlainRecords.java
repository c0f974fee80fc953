package org.gridloom.build;

import static net.bytebuddy.matcher.ElementMatchers.isEquals;
import static net.bytebuddy.matcher.ElementMatchers.isFinal;
import static net.bytebuddy.matcher.ElementMatchers.isHashCode;

import net.bytebuddy.build.Plugin;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.DynamicType;
import net.bytebuddy.implementation.EqualsMethod;
import net.bytebuddy.implementation.HashCodeMethod;

/**
 * Spells out each record's {@code equals} and {@code hashCode} as plain code. Java otherwise generates them at their first
 * call, which takes a sixth of a small export's time. The compiler's own are final, which tells them from written ones.
 */
public final class PlainRecords implements Plugin {
    @Override
    public boolean matches(TypeDescription type) {
        return type.isRecord();
    }

    @Override
    public DynamicType.Builder<?> apply(
            DynamicType.Builder<?> builder, TypeDescription type, ClassFileLocator classes) {
        return builder.method(isHashCode().and(isFinal()))
                .intercept(HashCodeMethod.usingDefaultOffset())
                .method(isEquals().and(isFinal()))
                .intercept(EqualsMethod.isolated());
    }

    @Override
    public void close() {}
}
