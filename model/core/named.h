#pragma once

#include "model/core/words.h"

#include <QList>

#include <optional>
#include <span>

namespace scarbook {

/// One value of an enum with its name in scripts and files, and its untranslated label.
template <typename Enum>
struct Named {
    Enum value;
    const char* key;
    const char* label = nullptr; ///< none for a word that only files hold
};

/// An enum joins in by declaring `Names<Enum> namesOf(Enum)`, which lists its values in their order.
template <typename Enum>
using Names = std::span<const Named<Enum>>;

template <typename Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
QString keyOf(Enum value) {
    return QString::fromLatin1(namesOf(value)[std::size_t(value)].key);
}

template <NamedEnum Enum>
QString labelOf(Enum value) {
    const auto& named = namesOf(value)[std::size_t(value)];
    return named.label ? Words::tr(named.label) : keyOf(value);
}

template <NamedEnum Enum>
std::optional<Enum> fromKey(QStringView key) {
    for (const auto& named : namesOf(Enum{}))
        if (key == QLatin1String(named.key))
            return named.value;
    return std::nullopt;
}

template <NamedEnum Enum>
QList<Enum> allOf() {
    QList<Enum> values;
    for (const auto& named : namesOf(Enum{}))
        values.append(named.value);
    return values;
}

template <NamedEnum Enum>
QStringList keysOf() {
    QStringList keys;
    for (const auto& named : namesOf(Enum{}))
        keys.append(QString::fromLatin1(named.key));
    return keys;
}

} // namespace scarbook
