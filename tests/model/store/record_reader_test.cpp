#include "model/cast/character_json.h"
#include "model/cast/templates.h"
#include "model/core/json_reader.h"
#include "model/store/record_reader.h"
#include "model/store/record_writer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

class RecordReaderTest : public QObject {
    Q_OBJECT

    static bool readsAsQtDoes(RecordReader& reader, const QByteArray& record) {
        const auto quick = attempt([&] { return reader.read(record); });
        const auto general = attempt([&] { return characterFromRecord(parseObject(record)); });
        return quick ? general && *quick == *general : !general;
    }

private slots:
    void listsThatOnlyLookAlikeAreNotShared() {
        RecordReader reader;
        for (const char* powers : {R"(["ab","c"])", R"(["a","bc"])", R"(["abc"])", R"("abc")", R"([["abc"]])",
                                   R"(["1"])", "[1]", R"(["ab","c"])"}) {
            const QByteArray record = R"({"rules":"harm","name":"Ines","powers":)" + QByteArray(powers) + '}';
            QVERIFY2(readsAsQtDoes(reader, record), record);
        }
    }

    void recordsAreWrittenAsQtWritesThem() {
        const testing::Table sample(Contents::Sample);
        QList<Character> characters = readyTemplates();
        for (Character character : sample.chronicle().cast) {
            characters += {character, character};
            character.notes = QStringLiteral("\ufeff\"Zoë\"\\\n\x01 🦇");
            character.body().marks = {};
            characters.append(character);
            character.unknown = {{"later", QJsonArray{1}}};
            characters.append(character);
        }
        RecordWriter writer;
        for (const Character& character : std::as_const(characters)) {
            const Rules rules = character.rules();
            QCOMPARE(parseObject(writer.record(character)), parseObject(compactJson(recordOf(character))));
            for (const FieldValues& values : {differences(blankCharacter(rules), character),
                                              differences(character, blankCharacter(rules)), FieldValues()})
                QCOMPARE(parseObject(writer.fields(values, rules)), parseObject(compactJson(toJson(values, rules))));
        }
    }

    void everyFieldWithEveryKindOfValueIsReadAsQtReadsIt() {
        const QJsonArray values =
            parseObject(
                QByteArray(
                    "{'v': [null, true, 0, 3, -1, 2.5, 4294967299, '', 'ghoul', 'track', '\\ufeffa',"
                    "'Zo\\u00eb \\ud83e\\udd87', 'two\\nlines', '0c0f2c1e-5d0e-4b7a-9a55-0123456789ab', [], ['brutality'], ['x'], [1], {},"
                    "[{'section': 'S', 'name': 'N', 'dots': 11}], [{'section': 'S', 'name': 'N', 'dots': 1, 'later': 1}],"
                    "[{'serial': 1, 'id': 'a', 'name': 'A', 'until': 'scene', 'changes': [{'modifier': -1.0}]}],"
                    "[{'id': 'a', 'scene': 2, 'count': 1}], [{'name': 'N', 'source': 'bullet', 'tags': 'holy'}],"
                    "[{'name': 'N', 'source': 'bullet'}]]}")
                    .replace('\'', '"'))
                .value("v")
                .toArray();
        const testing::Table sample(Contents::Sample);
        QList<Character> characters = readyTemplates();
        std::ranges::copy(sample.chronicle().cast, std::back_inserter(characters));

        RecordReader reader;
        for (Character character : std::as_const(characters)) {
            character.order = 0;
            QVERIFY(reader.read(compactJson(recordOf(character))) == character);
        }
        for (const Character& character : {sample["Odile Varga"], sample["Teodor Pike"], sample["Marit Holloway"]}) {
            QStringList keys{"id", "rules", "later"};
            for (const FieldInfo& field : fieldsOf(character.rules()))
                keys.append(field.key);
            for (const QString& key : std::as_const(keys)) {
                for (const QJsonValue value : values) {
                    QJsonObject record = recordOf(character);
                    record.insert(key, value);
                    QVERIFY2(readsAsQtDoes(reader, compactJson(record)), compactJson(record));
                }
            }
        }
        for (const char* record : {"", "[]", "3", "{", "{}", "{\"rules\":\"harm\"}"})
            QVERIFY2(readsAsQtDoes(reader, record), record);
    }
};

SCARBOOK_TEST(RecordReaderTest)

} // namespace scarbook

#include "record_reader_test.moc"
