#include "model/history/step.h"
#include "model/play/resolve.h"
#include "model/powers/using.h"
#include "model/store/action_json.h"
#include "tests/support/registry.h"

#include <QSet>

namespace scarbook {
namespace {

Trial trialOf(const Chronicle& chronicle, const Action& action) {
    Dice dice(1);
    return tryOut(chronicle, action, dice);
}

/// Single quotes stand for double ones. A line that is refused changes nothing.
void attemptLine(Chronicle& chronicle, QString line) {
    std::ignore = attempt([&] {
        JsonReader in(parseObject(line.replace(u'\'', u'"').toUtf8()));
        applyChange(chronicle, trialOf(chronicle, readAction(in.text("do"), in, chronicle)).change.orRefuse());
    });
}

/// The fields that put the entry on a sheet.
QString fieldsFor(const Entry& entry) {
    for (const Entry* playbook : Rulebook().all(EntryKind::Playbook)) {
        const PlaybookFacts& facts = *playbook->as<PlaybookFacts>();
        if (entry.kind == EntryKind::Perk ? facts.perks.contains(entry.id)
            : entry.kind == EntryKind::Compulsion
                ? facts.compulsion == entry.id
                : entry.kind == EntryKind::Bane && (facts.bane == entry.id || facts.variantBane == entry.id))
            return fill("'playbook':'%1','bane':'both'", playbook->id);
    }
    switch (entry.kind) {
    case EntryKind::Power: {
        QStringList powers{entry.id};
        for (const QString& id : entry.as<PowerFacts>()->prerequisites)
            if (Rulebook().find(EntryKind::Power, id))
                powers.append(id);
        return fill("'powers':['%1'],'disciplines':['protean']", powers.join("','"));
    }
    case EntryKind::Perk: return fill("'perks':['%1']", entry.id);
    case EntryKind::Move: return fill("'playbook':'brujah','advancedMoves':['%1']", entry.id);
    case EntryKind::Discipline: return fill("'disciplines':['%1']", entry.id);
    case EntryKind::PredatorType: return fill("'playbook':'brujah','predatorType':'%1'", entry.id);
    default: return fill("'playbook':'brujah','features':['%1']", entry.id);
    }
}

/// Someone who has the entry, with what it requires running, and others of each kind to use it on.
Chronicle tableFor(const Entry& entry, const QString& lately) {
    static const Chronicle others = [] {
        Chronicle made;
        for (const char* fields :
             {"'name':'User','rules':'harm','blood':1,'resolve':1,'superficial':1",
              "'name':'Rival','rules':'harm','playbook':'gangrel','hunger':3,'humanity':1,'stains':2,'superficial':2",
              "'name':'Mortal','rules':'harm','kind':'mortal','hp':20,'superficial':1",
              "'name':'Ghoul','rules':'harm','kind':'ghoul','hp':20", "'name':'Visitor','rules':'health','lethal':1"})
            attemptLine(made, fill("{'do':'add','character':{%1}}", QString(fields)));
        return made;
    }();
    Chronicle chronicle = others;
    const int humanity = entry.discipline() == u"daimonion" ? 2 : 9;
    for (const QString& fields : {fieldsFor(entry), QString("'bloodPotency':5"), fill("'humanity':%1", humanity)})
        attemptLine(chronicle, fill("{'do':'edit','who':'User','set':{%1}}", fields));
    if (const auto* power = entry.as<PowerFacts>())
        for (const QString& id : power->prerequisites)
            if (const Entry* earlier = Rulebook().find(EntryKind::Power, id); earlier && earlier->use)
                attemptLine(chronicle, fill("{'do':'use','who':'User','what':'%1'%2}", id,
                                            QString(earlier->use->roll ? ",'dice':{'roll':[6,6]}" : "")));
    attemptLine(chronicle, fill("{'who':'User',%1}", lately));
    return chronicle;
}

/// Plays one entry in every way that the rules offer, and undoes each.
class Tour {
public:
    explicit Tour(const Entry& entry) : m_entry(entry) {}

    void setOutFrom(const Chronicle& chronicle) {
        const QUuid user = chronicle.cast[0].id;
        if (m_entry.use)
            use(chronicle, {.who = user, .what = m_entry.key()}, *m_entry.use, "use");
        react(chronicle);
    }

    /// What went wrong, and each part of the entry that was never played.
    QStringList faults() const {
        QStringList faults = m_faults;
        const auto expect = [&](const QString& part, const Procedure& how) {
            QStringList marks{part};
            for (const auto& [tier, outcome] : how.outcomes)
                marks.append(part + u' ' + keyOf(tier));
            for (const QString& mark : std::as_const(marks))
                if (!m_played.contains(mark))
                    faults.append(fill("%1 was never played; last refusal: %2", mark, m_refusal));
        };
        if (m_entry.use)
            expect("use", *m_entry.use);
        if (m_entry.reaction)
            expect("reaction", *m_entry.reaction);
        if (m_entry.meanwhile)
            expect("meanwhile", m_entry.meanwhile->how);
        return faults;
    }

private:
    using Make = std::function<Action(const Replies&)>;

    static QList<GivenDice> totalsFor(const Procedure& how) {
        return how.roll ? QList<GivenDice>{Tally{4}, Tally{8}, Tally{10}, Tally{12}} : QList<GivenDice>{{}};
    }

    static QList<Ids> targetsAmong(const Chronicle& chronicle, bool takesAny) {
        QList<Ids> choices{{}};
        for (qsizetype index = 0; takesAny && index < chronicle.cast.size(); ++index)
            choices.append({chronicle.cast[index].id});
        return choices;
    }

    void use(const Chronicle& chronicle, Use action, const Procedure& how, const QString& part) {
        for (const Ids& targets : targetsAmong(chronicle, how.target.has_value())) {
            action.targets = targets;
            action.number.reset();
            action.replies = {};
            QList<std::optional<int>> numbers{std::nullopt};
            if (const auto asked = trialOf(chronicle, action).options.number)
                numbers.append(asked->range.clamp(asked->range.min + 1));
            for (const std::optional<int> number : std::as_const(numbers)) {
                action.number = number;
                for (const GivenDice& total : totalsFor(how)) {
                    action.dice = total;
                    explore(chronicle, part, {}, [&](const Replies& replies) {
                        action.replies = replies;
                        return action;
                    });
                }
            }
        }
    }

    void react(const Chronicle& chronicle) {
        const QUuid user = chronicle.cast[0].id;
        for (const GivenDice& total : m_entry.reaction ? totalsFor(*m_entry.reaction) : QList<GivenDice>())
            explore(chronicle, "reaction", {}, [&](const Replies& replies) {
                return Damage{.who = {user},
                              .hit = {.amount = 3, .source = Source::Fire, .qualities = {Quality::Supernatural}},
                              .react = Use{.who = user, .what = m_entry.key(), .dice = total, .replies = replies}};
            });
    }

    /// Plays it with these replies, and again with each box and pick that it has not yet met on that tier.
    void explore(const Chronicle& chronicle, const QString& part, const Replies& replies, const Make& make) {
        const Trial trial = trialOf(chronicle, make(replies));
        if (!trial.change) {
            m_refusal = trial.change.reason();
            return;
        }
        QString mark = part;
        for (const Event& event : trial.change->events)
            if (const auto* rolled = std::get_if<Rolled>(&event); rolled && rolled->tier)
                mark = part + u' ' + keyOf(*rolled->tier);
        m_played.insert(part);
        m_played.insert(mark);
        const Chronicle after = playAndUndo(chronicle, *trial.change, mark);

        const Options& options = trial.options.reaction.empty() ? trial.options : trial.options.reaction.front();
        for (const TickOffer& tick : options.ticks) {
            Replies other = replies;
            (tick.on ? other.ticks.off : other.ticks.on).append(tick.id);
            if (isNew(mark + " tick " + tick.id))
                explore(chronicle, part, other, make);
        }
        for (const PickOffer& offer : options.picks) {
            for (const PickOffer::Item& item : offer.items) {
                Replies other = replies;
                other.picks.append(item.id);
                const bool hasRival = std::ranges::any_of(
                    offer.items, [&](const PickOffer::Item& one) { return replies.picks.contains(one.id); });
                if (!item.picked && !hasRival && isNew(mark + " pick " + item.id))
                    explore(chronicle, part, other, make);
            }
        }
        followUp(after);
    }

    /// Does what each new effect allows, and lets it run out.
    void followUp(const Chronicle& chronicle) {
        for (const Character& bearer : chronicle.cast) {
            for (const Effect& effect : bearer.running) {
                if (effect.id != m_entry.id || !isNew(bearer.name + effect.name + keyOf(effect.until) + effect.prompt))
                    continue;
                if (m_entry.meanwhile)
                    use(chronicle, {.who = bearer.id, .what = m_entry.key(), .meanwhile = true}, m_entry.meanwhile->how,
                        "meanwhile");
                if (effect.meter == Meter::Hold)
                    for (const Ids& targets : targetsAmong(chronicle, m_entry.spendsOnOthers))
                        explore(chronicle, "spend", {}, [&](const Replies& replies) {
                            return SpendHold{bearer.id, effect.id, effect.count, targets, replies};
                        });
                if (!effect.prompt.isEmpty())
                    explore(chronicle, "prompt", {}, [&](const Replies& replies) {
                        return Use{.who = bearer.id,
                                   .what = {EntryKind::Move, effect.prompt},
                                   .dice = Tally{4},
                                   .replies = replies};
                    });
                if (bearer.id == chronicle.cast[0].id)
                    setOutFrom(chronicle);
                explore(chronicle, "end", {}, [&](const Replies& replies) {
                    return EndEffect{.who = {bearer.id}, .what = effect.id, .replies = replies};
                });
            }
        }
    }

    Chronicle playAndUndo(const Chronicle& before, const Change& change, const QString& mark) {
        Chronicle after = before;
        applyChange(after, change);
        Chronicle undone = after;
        applyChange(undone, replay(after, stepOf(change), Direction::Undo));
        if (undone != before)
            m_faults.append(mark + " is not undone");
        if (change.account.text().contains(u'{'))
            m_faults.append(mark + " leaves a formula unread");
        return after;
    }

    bool isNew(const QString& mark) {
        const qsizetype known = m_played.size();
        m_played.insert(mark);
        return m_played.size() > known;
    }

    const Entry& m_entry;
    QSet<QString> m_played;
    QStringList m_faults;
    QString m_refusal;
};

} // namespace

class EveryEntryTest : public QObject {
    Q_OBJECT
private slots:
    void playsOnEveryTierAndIsUndone_data() {
        QTest::addColumn<int>("kind");
        for (const EntryKind kind : usableKinds()) {
            for (const Entry* entry : Rulebook().all(kind)) {
                // Attacks and Feeding are actions of their own, and a Discipline reacts only to an attack.
                const auto* move = entry->as<MoveFacts>();
                if ((entry->use || (entry->reaction && kind != EntryKind::Discipline)) && !(move && move->engine))
                    QTest::newRow(qPrintable(keyOf(kind) + u' ' + entry->id)) << int(kind);
            }
        }
    }
    void playsOnEveryTierAndIsUndone() {
        QFETCH(int, kind);
        const Entry& entry = *Rulebook().find(EntryKind(kind), QString(QTest::currentDataTag()).section(u' ', 1));
        Tour tour(entry);
        const QStringList pasts{"'do':'edit','set':{'fed':true}", "'do':'edit','set':{'staked':true}",
                                "'do':'edit','set':{'hunger':5,'stains':1}",
                                "'do':'edit','set':{'humanity':3,'aggravated':2}",
                                fill("'do':'feed','dice':[5,5],'slake':1,'when':['%1']", entry.id)};
        for (const QString& lately : pasts) {
            tour.setOutFrom(tableFor(entry, lately));
            if (tour.faults().isEmpty())
                break;
        }
        QVERIFY2(tour.faults().isEmpty(), qPrintable(tour.faults().join("; ")));
    }
};
SCARBOOK_TEST(EveryEntryTest)

} // namespace scarbook

#include "every_entry_test.moc"
