package org.gridloom.exporters.cdf;

import java.util.Optional;
import java.util.function.Predicate;
import org.gridloom.model.catalogue.CdfKey;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.text.Placeholders;

/**
 * Checks keys against the catalogue.
 *
 * @param imported whether the app came from CDF's files; it may have run there, so its faults only warn
 */
record KeyChecks(Problems report, boolean imported) {
    void fault(Address address, String message, String fix) {
        report.add(new Problem(imported ? Problem.Severity.WARNING : Problem.Severity.ERROR, address, message, fix));
    }

    /** Gives each key that is spelt as in CDF's README the name that CDF's code reads. */
    Keys respell(Field table, Keys keys, Address address) {
        Keys result = keys;
        for (CdfKey key : CdfKeys.in(table)) {
            if (!key.documentedAs().isEmpty() && keys.has(key.documentedAs()) && !keys.has(key.name())) {
                reportRespelling(key.documentedAs(), key.name(), address);
                result = result.without(key.documentedAs()).plus(keys, key.documentedAs(), key.name());
            }
        }
        return result;
    }

    void reportRespelling(String documented, String read, Address address) {
        report.warning(
                address,
                "CDF's README says '" + documented + "', but its code reads only '" + read + "'",
                "it is exported as '" + read + "', and so takes effect");
    }

    void checkSettings(Keys settings, Address address) {
        Predicate<String> ofOutput =
                key -> CdfKeys.find(Fields.CDF_OUTPUTS, key).isPresent();
        settings.values().keySet().stream()
                .filter(ofOutput)
                .forEach(key -> report.warning(
                        address,
                        "key '" + key + "' does nothing at the top of this app's file",
                        "set it on a view that the app writes"));
        check(Fields.CDF_SETTINGS, View.Storage.FILES, settings.only(ofOutput.negate()), address);
    }

    /** Disabled entries are never read, so nothing in them is a fault. */
    void check(Field table, View.Storage storage, Keys keys, Address address) {
        if (keys.isTrue("disabled")) {
            return;
        }
        keys.values().forEach((name, value) -> {
            Optional<CdfKey> key = CdfKeys.find(table, name);
            if (key.isPresent()) {
                checkKnown(key.get(), storage, value, address);
            } else if (!takesAnyKey(table, storage) && !name.equals("sources") && !name.equals("outputs")) {
                report.warning(
                        address,
                        "CDF does not read the key '" + name + "'",
                        Spelling.suggest(
                                        name,
                                        CdfKeys.in(table).stream()
                                                .map(CdfKey::name)
                                                .toList())
                                .orElse("it is exported as it stands"));
            }
        });
    }

    private static boolean takesAnyKey(Field table, View.Storage storage) {
        return table.equals(Fields.CDF_ENVIRONMENT)
                || (table.equals(Fields.CDF_SOURCES) && storage == View.Storage.ELASTICSEARCH);
    }

    private void checkKnown(CdfKey key, View.Storage storage, String value, Address address) {
        String subject = "key '" + key.name() + "'";
        if (!key.storages().contains(storage)) {
            report.warning(address, subject + " does nothing for storage '" + Words.of(storage) + "'", "remove it");
        } else if (!Placeholders.mayHaveAny(value) && !key.rule().allows(value)) {
            fault(
                    address,
                    subject + " cannot be '" + value + "'",
                    "write " + key.rule().expectation());
        } else if (!key.caveat().isEmpty() && (key.fallback().isEmpty() || !value.equals(key.fallback()))) {
            report.warning(address, subject + " does not work as documented: " + key.caveat(), "");
        }
    }
}
