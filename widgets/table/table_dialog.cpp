#include "widgets/table/table_dialog.h"

#include "table/addresses.h"
#include "widgets/actions/options.h"
#include "widgets/controls/card.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/table/qr_code.h"
#include "widgets/table/table_host.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QUrl>

namespace scarbook {
namespace {

class TableDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(TableDialog)

public:
    TableDialog(TableHost& host, QWidget* parent) : Dialog(tr("The Table"), {}, parent), m_host(host) {
        setObjectName("tableDialog");
        setPreferredWidth(680);
        buildOpening();
        buildSeats();
        buildRules();
        m_trouble->setObjectName("trouble");
        body()->addWidget(m_trouble);
        m_trouble->hide();
        body()->addStretch();
        connect(m_close, &QPushButton::clicked, &host, &TableHost::close);
        connect(&host, &TableHost::changed, this, &TableDialog::showTable);
        showTable();
    }

    void accept() override {
        if (m_host.table())
            return Dialog::accept();
        m_trouble->setTextOrHide(m_host.open(m_address->currentData().toString(), m_port->value()).reason());
        if (m_host.table()) {
            m_seats->setFocus();
            resize(sizeHint());
        }
    }

private:
    void buildOpening() {
        m_opening->body()->addWidget(
            new Label(tr("Each player scans a code, and has their own sheet in their phone’s browser. The phones must "
                         "be on the same network as this computer. Nothing is encrypted, so use a network that you "
                         "trust."),
                      Label::Role::Body, Label::Fit::Wrap));
        m_address->setObjectName("address");
        for (const LocalAddress& one : localAddresses())
            m_address->addItem(
                fill(tr("%1 (%2)"), one.address, one.isLoopback() ? tr("only this computer") : one.interfaceName),
                one.address);
        m_address->setCurrentIndex(std::max(0, m_address->findData(TableHost::lastAddress())));
        auto* where = new QWidget;
        auto* row = new FlowLayout(where, 12, 8);
        row->addWidget(labelled(tr("Network"), m_address));
        row->addWidget(labelled(tr("Port"), m_port));
        m_opening->body()->addWidget(where);
        body()->addWidget(m_opening);
    }

    void buildSeats() {
        m_seats->setObjectName("seats");
        m_seats->setAccessibleName(tr("Seats"));
        m_seats->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_link->setObjectName("link");
        m_link->setAccessibleName(tr("Link"));
        m_link->setReadOnly(true);
        m_copy->setObjectName("copyLink");
        m_withdraw->setObjectName("withdraw");
        m_advice->setObjectName("advice");
        auto* both = new QHBoxLayout;
        both->setSpacing(12);
        both->addWidget(m_seats, 1);
        both->addWidget(m_code);
        auto* link = new QHBoxLayout;
        link->addWidget(m_link, 1);
        for (QPushButton* button : {m_copy, m_withdraw}) {
            button->setAutoDefault(false);
            link->addWidget(button);
        }
        m_seating->body()->addLayout(both);
        m_seating->body()->addLayout(link);
        m_seating->body()->addWidget(m_advice);
        body()->addWidget(m_seating);
        connect(m_seats, &QListWidget::currentRowChanged, this, &TableDialog::showSeat);
        connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_link->text()); });
        connect(m_withdraw, &QPushButton::clicked, this, [this] {
            OpenTable& table = *m_host.table();
            m_trouble->setTextOrHide(
                (m_link->text().isEmpty() ? table.renew(seat()) : table.withdraw(seat())).reason());
        });
    }

    void buildRules() {
        auto* atOnce = checkOption("appliesAtOnce", tr("Apply players’ attacks and other requests without asking"));
        auto* typed = checkOption("allowsTypedDice", tr("Players may type their own dice"));
        atOnce->setChecked(TableHost::rules().appliesAtOnce);
        typed->setChecked(TableHost::rules().allowsTypedDice);
        for (QCheckBox* box : {atOnce, typed}) {
            body()->addWidget(box);
            connect(box, &QCheckBox::toggled, this, [this, atOnce, typed] {
                m_host.setRules({atOnce->isChecked(), typed->isChecked()});
            });
        }
    }

    QUuid seat() const {
        return m_seats->currentItem() ? m_seats->currentItem()->data(Qt::UserRole).toUuid() : QUuid();
    }

    QString adviceFor(const OpenTable& table) const {
        if (table.seats().isEmpty())
            return tr("Nobody has a seat yet. Tick “Player character” on each player’s sheet.");
        if (QUrl(table.url()).host().startsWith(u"127."))
            return tr("Only this computer can reach this address. For phones, close the table and choose a network.");
        if (table.isReached())
            return {};
        return fill(tr("No phone has got through yet. If a code opens nothing: join the same Wi-Fi as this computer, "
                       "and not its guest network; turn off the phone’s VPN; let Scarbook through this computer’s "
                       "firewall, on TCP port %1; or close the table and choose another network."),
                    QString::number(QUrl(table.url()).port()));
    }

    void showTable() {
        const OpenTable* table = m_host.table();
        m_opening->setVisible(!table);
        m_seating->setVisible(table);
        m_close->setVisible(table);
        cancelButton()->setVisible(!table);
        primaryButton()->setText(table ? tr("Done") : tr("Open the Table"));
        if (!table)
            return;
        m_seating->setNote(table->url());
        m_advice->setTextOrHide(adviceFor(*table));
        const Ids seats = table->seats() + Ids{QUuid()};
        const qsizetype chosen = m_seats->currentItem() ? std::max<qsizetype>(0, seats.indexOf(seat())) : 0;
        while (m_seats->count() > seats.size())
            delete m_seats->takeItem(m_seats->count() - 1);
        for (int row = 0; row < seats.size(); ++row) {
            const Character* character = m_host.document().cast().find(seats[row]);
            const QString state = table->linkOf(seats[row]).isEmpty() ? tr("withdrawn")
                                  : table->devicesAt(seats[row]) > 0  ? tr("connected")
                                                                      : tr("not connected");
            QListWidgetItem* item = row < m_seats->count() ? m_seats->item(row) : new QListWidgetItem(m_seats);
            item->setText(fill(tr("%1  ·  %2"), character ? excerpt(character->name) : tr("A screen for all"), state));
            item->setData(Qt::UserRole, seats[row]);
        }
        m_seats->setCurrentRow(int(chosen));
        showSeat();
    }

    void showSeat() {
        const QString link = m_host.table() ? m_host.table()->linkOf(seat()) : QString();
        m_code->setLink(link);
        m_link->setText(link);
        m_link->setCursorPosition(0);
        m_copy->setEnabled(!link.isEmpty());
        m_withdraw->setText(link.isEmpty() ? tr("New Link") : tr("Withdraw"));
    }

    TableHost& m_host;
    Card* m_opening = new Card;
    QComboBox* m_address = new QComboBox;
    QSpinBox* m_port = numberOption("port", {0, 65'535}, TableHost::lastPort());
    Card* m_seating = new Card(tr("Seats"));
    QListWidget* m_seats = new QListWidget;
    QrCode* m_code = new QrCode;
    QLineEdit* m_link = new QLineEdit;
    QPushButton* m_copy = new QPushButton(tr("Copy"));
    QPushButton* m_withdraw = new QPushButton;
    Label* m_advice = new Label({}, Label::Role::Small, Label::Fit::Wrap);
    Label* m_trouble = new Label({}, Label::Role::Danger, Label::Fit::Wrap);
    QPushButton* m_close = addButton(tr("Close the Table"), "closeTable");
};

QString tableStatusText(const TableHost& host) {
    QStringList names;
    for (const QUuid& seat : host.table()->seats())
        if (host.table()->devicesAt(seat) > 0)
            names.append(excerpt(host.document().cast().find(seat)->name));
    if (host.table()->devicesAt({}) > 0)
        names.append(TableDialog::tr("a screen"));
    return names.isEmpty() ? TableDialog::tr("Table open  ·  nobody is connected")
                           : fill(TableDialog::tr("Table open  ·  %1"), listed(names, 4));
}

} // namespace

void openTableDialog(TableHost& host, QWidget* parent) {
    (new TableDialog(host, parent))->openAndForget();
}

QAbstractButton* makeTableStatus(TableHost& host, QWidget* window) {
    auto* button = new QPushButton;
    button->setObjectName("tableStatus");
    setButtonRole(button, ButtonRole::Compact);
    QObject::connect(button, &QPushButton::clicked, &host, [&host, window] { openTableDialog(host, window); });
    QObject::connect(&host, &TableHost::changed, button, [&host, button] {
        button->setVisible(host.table());
        if (host.table())
            button->setText(
                withoutMnemonic(button->fontMetrics().elidedText(tableStatusText(host), Qt::ElideRight, scaled(420))));
    });
    QObject::connect(&host, &QObject::destroyed, button, [button] { delete button; });
    return button;
}

} // namespace scarbook
