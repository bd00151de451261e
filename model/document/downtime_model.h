#pragma once

#include "model/document/preview.h"

#include <QAbstractListModel>
#include <QSet>

namespace scarbook {

struct DowntimeOptions {
    std::optional<TimeUnit> unit; ///< none for a new scene
    int count = 1;
    bool resting = true;
    bool feeding = false;
    bool listsEveryone = false; ///< also those whom the span leaves unhurt and unchanged
    bool vitae = false;
};

/// One character's share of the preview.
struct DowntimeLine {
    QString name;
    Track before;
    Track after;
    QString hunger; ///< "Hunger 2 → 1"; empty if it stands still
    QString words;  ///< why marks are left, or what became of them
    bool warning = false;
    bool pressing = false; ///< the words tell of lost Humanity, or of something to settle at once
    bool ticked = true;
    int mendAmount = 0;         ///< 0 where no Mend is on offer
    std::optional<int> mendDie; ///< set once the Mend is chosen
    bool dieTyped = false;
};

/// What the end of the scene, or a span of time, would do to each character: warnings first. Nothing is resolved
/// until `refresh`, and words are made only for the rows that are asked for.
class DowntimeModel : public QAbstractListModel {
    Q_OBJECT
public:
    explicit DowntimeModel(Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    DowntimeLine line(int row) const;
    QUuid idAt(int row) const;
    /// −1 for someone who is not listed.
    int rowOf(const QUuid& id) const;

    const DowntimeOptions& options() const { return m_options; }
    void setOptions(const DowntimeOptions& options);
    void tickEveryone();
    void tickOnly(const Ids& ids);
    int tickedCount() const { return m_document.cast().size() - int(m_unticked.size()); }
    /// Chooses the row's Mend, with the table's die if one is given; none drops it. Rows keep their places.
    void setMend(int row, const std::optional<GivenDice>& dice);

    bool isStale() const { return m_stale; }
    void refresh();
    /// As of the last refresh: why it cannot be applied, and how many reach Hunger 5.
    const QString& refusal() const { return m_refusal; }
    int warnings() const { return m_warnings; }

    /// Commits the preview as one step, resolving it again first if it is stale.
    Result<> apply();

signals:
    void wentStale();
    void refreshed();

private:
    struct Row {
        QUuid id;
        const CharacterChange* change = nullptr; ///< into the preview's result; null if it leaves them alone
    };

    /// What earns a character a place near the top, whatever span is chosen.
    struct Standing {
        bool hasNotices = false;
        bool canMend = false;
    };

    const Standing& standingAt(int place);
    void follow(const Change& change);
    void goStale();
    bool isTicked(const QUuid& id) const { return !m_options.unit || !m_unticked.contains(id); }
    bool offersMend(const Character& character) const;
    Action action() const;
    void forgetResult();
    void resolveAgain(const std::function<void(const CharacterChange&)>& visit);
    void refreshInPlace();
    void tellOfAllRows();
    /// What Remorse did, and what will need attention afterwards.
    void addNotices(DowntimeLine& line, const Character& before, const Character& after) const;
    QString wordsFor(const Character& before, const Character& after) const;

    Document& m_document;
    Preview m_preview;
    DowntimeOptions m_options;
    QSet<QUuid> m_unticked;
    QHash<QUuid, GivenDice> m_mends;
    std::vector<Row> m_rows;
    std::vector<std::optional<Standing>> m_standings; ///< by place in the cast
    const Change* m_result = nullptr;
    QString m_refusal;
    int m_warnings = 0;
    bool m_stale = true;
};

} // namespace scarbook
