#pragma once

#include "model/core/json_reader.h"
#include "model/rulebook/mechanics.h"

namespace scarbook {

/// Runs `read`, and puts `place` before the reason of any refusal, so that it names the way to the key at fault.
template <typename Read>
auto within(const QString& place, Read&& read) {
    try {
        return read();
    } catch (const Refusal& refusal) {
        refuse(fill(Words::tr("%1 ▸ %2", "a key, and what is wrong inside it"), place, refusal.reason));
    }
}

/// Reads the object under `key` with `read(JsonReader&)`, and refuses any key that is left over.
template <typename Read>
auto readObject(const QString& key, const QJsonValue& json, Read&& read) {
    JsonReader in(objectValue(key, json));
    return within(key, [&] {
        auto value = read(in);
        in.refuseRest();
        return value;
    });
}

/// An entry's words, in the user's language where there is a translation.
QString entryWords(JsonReader& in, const QString& key, Range length);

/// Reads the mechanics of one entry. Each function throws a Refusal.
class MechanicsReader {
public:
    Formula formula(JsonReader& in, const QString& key, const std::optional<Formula>& fallback = {});
    Proviso proviso(JsonReader& in);
    std::vector<Modifier> modifiers(JsonReader& in, const QString& key);
    Instructions instructions(JsonReader& in, const QString& key);
    std::vector<Option> options(JsonReader& in, const QString& key);
    std::shared_ptr<const Changes> changes(const QJsonArray& json);
    /// Lists of options that several tiers share.
    void readLists(JsonReader& in);

    QStringList ticks() const { return m_questions.keys(); }
    const QStringList& picks() const { return m_picks; }

private:
    template <typename Read>
    auto each(JsonReader& in, const QString& key, Read&& read);
    Modifier modifier(JsonReader& in);
    Instruction instruction(JsonReader& in);
    decltype(Instruction::deed) deed(JsonReader& in);
    Begin begin(JsonReader& in);
    Bestow bestowal(JsonReader& in);
    Choice choice(JsonReader& in);

    QHash<QString, QString> m_questions; ///< by tick
    QHash<QString, std::vector<Option>> m_lists;
    QStringList m_picks;
    QStringList m_frozenNames;
    int m_depth = 0;
};

} // namespace scarbook
