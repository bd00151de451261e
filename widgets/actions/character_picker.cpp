#include "widgets/actions/character_picker.h"

#include "model/core/name_match.h"
#include "widgets/actions/dice_row.h"

#include <QAbstractListModel>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>

namespace scarbook {

class PickerModel : public QAbstractListModel {
public:
    struct Entry {
        QUuid id;
        QString name;
        bool canAct = false;
    };
    using QAbstractListModel::QAbstractListModel;

    const QList<Entry>& entries() const { return m_entries; }
    void setEntries(QList<Entry> entries) {
        beginResetModel();
        m_entries = std::move(entries);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_entries.size()); }
    QVariant data(const QModelIndex& index, int role) const override {
        const bool isText = role == Qt::DisplayRole || role == Qt::EditRole;
        return index.isValid() && isText ? m_entries[index.row()].name : QVariant();
    }

private:
    QList<Entry> m_entries;
};

CharacterPicker::CharacterPicker(const QString& objectName, const QString& accessibleName, QWidget* parent)
    : QComboBox(parent), m_model(new PickerModel(this)) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    // Any other policy would measure every name.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setMaxVisibleItems(14);
    setModel(m_model);
    setEditable(true);
    setInsertPolicy(NoInsert);
    lineEdit()->setAccessibleName(accessibleName);
    lineEdit()->installEventFilter(this);
    lineEdit()->setPlaceholderText(tr("Choose or type a name"));
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setMaxVisibleItems(maxVisibleItems());
    completer()->setFilterMode(Qt::MatchContains);
    for (QAbstractItemView* list : {view(), completer()->popup()}) {
        list->setAccessibleName(accessibleName);
        qobject_cast<QListView*>(list)->setUniformItemSizes(true);
    }
    connect(this, &QComboBox::currentIndexChanged, this, [this] { lineEdit()->setCursorPosition(0); });
}

void CharacterPicker::offer(const Cast& cast, const Filter& filter, const QString& nobody) {
    QList<PickerModel::Entry> entries;
    if (!nobody.isEmpty())
        entries.append({{}, nobody});
    for (const Character& character : cast)
        if (!filter || filter(character))
            entries.append({character.id, character.name, character.canAct()});
    const QUuid chosen = current();
    m_model->setEntries(std::move(entries));
    setCurrent(chosen);
}

QUuid CharacterPicker::current() const {
    return m_model->entries().value(currentIndex()).id;
}

void CharacterPicker::setCurrent(const QUuid& id) {
    const auto& entries = m_model->entries();
    const auto rowOf = [&](const QUuid& wanted) {
        const auto found = std::ranges::find(entries, wanted, &PickerModel::Entry::id);
        return found == entries.end() ? -1 : int(found - entries.begin());
    };
    const int row = rowOf(id);
    setCurrentIndex(row >= 0 ? row : rowOf({}));
}

bool CharacterPicker::isBeingTyped() const {
    return lineEdit()->isModified() || lineEdit()->text() != itemText(currentIndex());
}

QList<int> CharacterPicker::rowsMatching(const QString& typed) const {
    std::vector<std::tuple<NameMatch, bool, int>> found;
    for (int row = 0; row < count(); ++row) {
        const PickerModel::Entry& entry = m_model->entries()[row];
        if (const NameMatch match = matchOf(entry.name, typed, Qt::CaseInsensitive); match != NameMatch::None)
            found.emplace_back(match, !entry.canAct, row);
    }
    std::ranges::sort(found);
    QList<int> rows;
    for (const auto& [match, down, row] : found)
        rows.append(row);
    return rows;
}

bool CharacterPicker::isNameComplete(const QString& digit) const {
    if (!isBeingTyped())
        return !current().isNull() || rowsMatching(digit).isEmpty();
    const QString name = lineEdit()->text().trimmed();
    if (name.isEmpty() || !rowsMatching(lineEdit()->text() + digit).isEmpty())
        return false;
    const QList<int> rows = rowsMatching(name);
    return rows.size() == 1 || (!rows.isEmpty() && itemText(rows.first()).size() == name.size());
}

void CharacterPicker::settle() {
    const QString typed = lineEdit()->text().trimmed();
    const int row = typed.isEmpty() ? -1 : rowsMatching(typed).value(0, -1);
    completer()->popup()->hide();
    if (row >= 0)
        setCurrentIndex(row);
    setEditText(itemText(currentIndex()));
    lineEdit()->setCursorPosition(0);
    if (row >= 0)
        emit activated(row);
}

void CharacterPicker::keyPressEvent(QKeyEvent* event) {
    const bool justEntered = std::exchange(m_justEntered, false);
    if (DiceRow::startsDice(*event) && (justEntered || isNameComplete(event->text()))) {
        const bool wasTyped = isBeingTyped();
        if (wasTyped)
            settle();
        // Sent and not left to rise, since the completer's list passes keys on to this box alone.
        event->accept();
        QCoreApplication::sendEvent(window(), event);
        if (wasTyped && !event->isAccepted())
            emit digitFollowed(event->text());
        if (wasTyped || event->isAccepted())
            return event->accept();
    }
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || (!isBeingTyped() && !completer()->popup()->isVisible()))
        return QComboBox::keyPressEvent(event);
    // This Enter chooses a name, and must not also press the dialog's button.
    settle();
    lineEdit()->selectAll();
    m_justEntered = true;
    event->accept();
}

bool CharacterPicker::eventFilter(QObject* watched, QEvent* event) {
    // A click on the name lists everyone, and typing then narrows the list.
    if (watched == lineEdit() && event->type() == QEvent::MouseButtonRelease && isEnabled() && !isBeingTyped() &&
        static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        lineEdit()->selectAll();
        completer()->setCompletionPrefix({});
        completer()->complete();
    }
    return QComboBox::eventFilter(watched, event);
}

void CharacterPicker::focusOutEvent(QFocusEvent* event) {
    m_justEntered = false;
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason && isBeingTyped())
        settle();
    QComboBox::focusOutEvent(event);
}

} // namespace scarbook
