#include "widgets/sheet/chip_row.h"

#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace scarbook {

class ChipView : public QWidget {
public:
    ChipView() {
        auto* layout = new QHBoxLayout(this);
        layout->setSpacing(0);
        layout->addWidget(name);
        layout->addWidget(m_note);
        layout->addWidget(cross);
        followTheme(this, [this, layout] {
            layout->setContentsMargins(scaled(10), 1, scaled(3), 1);
            name->setFont(fontOf(TextStyle::Small));
        });
    }

    void display(const ChipFace& face, const QString& refusal) {
        const QString whole = QStringList{face.name, face.note}.join(u' ').trimmed();
        name->setPlainText(face.name);
        name->setObjectName("chip " + face.name);
        giveSpokenName(name, whole);
        name->setEnabled(!face.opens.isEmpty() && refusal.isEmpty());
        m_note->setTextOrHide(face.note);
        cross->setObjectName("close " + face.name);
        giveSpokenName(cross, face.closes);
        setRefusal(cross, refusal, face.closes);
        setToolTip(
            plainToolTip(QStringList{face.tip, name->isEnabled() ? face.opens : QString()}.join(u'\n').trimmed()));
        if (std::exchange(m_gold, face.gold) != face.gold)
            update();
    }

    TextButton* name = new TextButton;
    QToolButton* cross = makeCrossButton();

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintPanel(painter, rect(), name->isEnabled() ? colors().raised : QColor(Qt::transparent),
                   m_gold ? colors().heading : colors().outline, (height() - 1) / 2.0);
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && event->position().x() < cross->x())
            name->click();
    }

private:
    Label* m_note = new Label({}, Label::Role::Small);
    bool m_gold = false;
};

ChipRow::ChipRow(const QString& addText, const QString& addName)
    : m_add(new TextButton(addText, TextButton::Tone::Muted)) {
    m_add->setObjectName(addName);
    (new FlowLayout(this, 6, 6))->addWidget(m_add);
}

void ChipRow::display(const QList<ChipFace>& faces, const QString& refusal) {
    const LayoutPause pause(this);
    for (qsizetype index = faces.size(); index < m_chips.size(); ++index)
        if (m_chips[index]->isAncestorOf(window()->focusWidget()))
            m_add->setFocus();
    showRows<ChipView>(m_chips, faces.size(), [this] {
        auto* chip = new ChipView;
        const qsizetype index = m_chips.size();
        connect(chip->name, &QPushButton::clicked, this, [this, index] { opened(index); });
        connect(chip->cross, &QToolButton::clicked, this, [this, index] { closed(index); });
        layout()->removeWidget(m_add);
        layout()->addWidget(chip);
        layout()->addWidget(m_add);
        return chip;
    });
    for (qsizetype index = 0; index < faces.size(); ++index)
        m_chips[index]->display(faces[index], refusal);
    setRefusal(m_add, refusal);
}

} // namespace scarbook
