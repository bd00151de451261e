#include "model/cast/templates.h"
#include "model/core/json_reader.h"
#include "model/document/document.h"
#include "model/document/new_chronicle.h"
#include "model/store/database.h"
#include "tests/bench/bench.h"

namespace scarbook {
namespace {

/// The sample's full sheets over and over, everyone wounded and able to heal, in groups of 100.
void writeCast(const QString& path, const Cast& sample, int size) {
    Import cast{.from = "the benchmark"};
    for (int index = 0; index < size; ++index) {
        Character character = asTemplate(sample[index % sample.size()]);
        character.id = QUuid::createUuid();
        character.name = fill("%1 %2", character.name, index + 1);
        character.group = fill("Group %1", index / 100 + 1);
        character.body().marks = {.slash = 2, .fill = 1};
        cast.characters.push_back(character);
    }
    createChronicle(path).orRefuse();
    Document::open(path).orRefuse()->perform(cast).orRefuse();
}

/// One that ends with the scene, one at slumber, and one that stays.
void affectEveryone(const QString& path) {
    const auto document = Document::open(path).orRefuse();
    Ids everyone;
    for (const Character& character : document->cast())
        everyone.append(character.id);
    for (const char* until : {"scene", "slumber", "ended"}) {
        JsonReader terms(QJsonObject{{"modifier", -1}, {"until", until}});
        document->perform(Afflict{everyone, until, readConditionTerms(terms)}).orRefuse();
    }
}

/// Each has 40 others, so that no card is the same as the last sheet's.
void writePowerful(const QString& path) {
    createChronicle(path).orRefuse();
    const auto document = Document::open(path).orRefuse();
    const QList<const Entry*> book = Rulebook().all(EntryKind::Power);
    for (int index = 0; index < 10; ++index) {
        QStringList disciplines;
        QStringList powers;
        for (const Entry* power : book.mid(index % 5 * qsizetype(40), 40)) {
            disciplines.append(power->as<PowerFacts>()->discipline);
            powers.append(power->id);
        }
        disciplines.removeDuplicates();
        const FieldValues values{{Field::Name, fill("Elder %1", index)},
                                 {Field::BloodPotency, 5},
                                 {Field::Disciplines, disciplines},
                                 {Field::Powers, powers}};
        document->perform(Add{Rules::Harm, values}).orRefuse();
    }
}

/// Copies of the sample's last attack, written straight to the file: playing them would take minutes.
void fillJournal(const QString& path, const QString& sample, int entries) {
    const Database database(path);
    database.run("ATTACH ? AS sample", {sample});
    database.run("WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < ?)"
                 " INSERT INTO journal (hour, scene, undone, headline, steps, about)"
                 " SELECT hour, scene, undone, headline, steps, about"
                 " FROM counter, (SELECT * FROM sample.journal ORDER BY entry DESC LIMIT 1)",
                 {entries - 1});
}

} // namespace

Chronicles makeChronicles(const QDir& folder) {
    Chronicles files{folder,
                     folder.filePath("sample.scarbook"),
                     folder.filePath("small.scarbook"),
                     folder.filePath("large.scarbook"),
                     folder.filePath("affected.scarbook"),
                     folder.filePath("powerful.scarbook")};
    createChronicle(files.sample, Contents::Sample).orRefuse();
    const auto sample = Document::open(files.sample, Access::Read).orRefuse();
    writeCast(files.small, sample->cast(), 10);
    writeCast(files.large, sample->cast(), largeCast);
    writeCast(files.affected, sample->cast(), largeCast);
    affectEveryone(files.affected);
    writePowerful(files.powerful);
    fillJournal(files.large, files.sample, 50'000);
    return files;
}

} // namespace scarbook
