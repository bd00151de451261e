#include "widgets/exchange/exchange_dialogs.h"

#include "model/document/document.h"
#include "model/store/exchange/exchange.h"
#include "widgets/actions/options.h"
#include "widgets/controls/ask_before.h"
#include "widgets/controls/card.h"
#include "widgets/controls/file_chooser.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/saved_files.h"
#include "widgets/controls/segmented.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/portrait/portrait_image.h"

#include <QFileInfo>
#include <QSettings>

namespace scarbook {
namespace {

constexpr auto exchangeFolderSetting = "exchange/folder";

QString exchangeFolder() {
    return QSettings().value(exchangeFolderSetting).toString();
}

void rememberExchangeFolder(const QString& path) {
    QSettings().setValue(exchangeFolderSetting, QFileInfo(path).absolutePath());
}

/// True if the work was done. A refusal is shown under `title`, unless it comes of cancelling.
bool exchangeWithProgress(QWidget* parent, const QString& title, const QString& label,
                          const std::function<void(const ReportProgress&)>& work) {
    Result<> done = Refusal{};
    const bool wanted = runWithProgress(parent, label, [&](const ReportProgress& report) {
        done = attempt([&] { withinMemory([&] { work(report); }); });
    });
    if (wanted && !done)
        showMessage(parent, title, done.reason());
    return wanted && done;
}

void askForSystem(const QString& title, const QString& why, QWidget* parent, const std::function<void(Rules)>& goOn) {
    auto* dialog = new Dialog(title, ImportDialog::tr("Continue"), parent);
    dialog->setObjectName("systemDialog");
    dialog->setPreferredWidth(460);
    auto* systems = new Segmented;
    systems->setAccessibleName(ImportDialog::tr("Rules"));
    for (const Rules rules : allOf<Rules>())
        systems->addSegment(int(rules), labelOf(rules), keyOf(rules));
    auto* reason = new Label(why, Label::Role::Body, Label::Fit::Wrap);
    reason->setObjectName("systemReason");
    dialog->body()->addWidget(reason);
    dialog->body()->addWidget(systems);
    QObject::connect(dialog, &QDialog::accepted, parent, [parent, systems, goOn] {
        QTimer::singleShot(0, parent, [goOn, rules = Rules(systems->current())] { goOn(rules); });
    });
    dialog->openAndForget();
}

void previewImport(Document& document, const QString& from, QWidget* parent,
                   const std::function<ImportPlan(const ImportContext&)>& read, std::optional<Rules> rules = {}) {
    document.endTyping();
    const auto unchanging = document.hold();
    std::optional<ImportPlan> plan;
    QString question;
    const auto work = [&](const ReportProgress& report) {
        try {
            plan = read({document.cast(), document.chronicle().stage.rulebook,
                         qOverload<const QByteArray&>(makePortrait), report, rules});
        } catch (const SystemUntold& untold) {
            question = untold.reason;
        }
    };
    const QString title = fill(ImportDialog::tr("Import from %1"), from);
    if (!exchangeWithProgress(parent, title, ImportDialog::tr("Reading the characters"), work))
        return;
    if (plan)
        return (new ImportDialog(document, std::move(*plan), from, parent))->openAndForget();
    askForSystem(title, question, parent, [&document, from, parent, read](Rules chosen) {
        previewImport(document, from, parent, read, chosen);
    });
}

class ExportDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)
public:
    ExportDialog(Document& document, Ids selected, QWidget* parent);

    void accept() override;

private:
    enum Whom { Selected, Everyone };
    enum class Oversize { Ask, Write };

    ExchangeFormat format() const { return ExchangeFormat(m_format->current()); }
    void describeFormat();
    void write(const QString& path, const Ids& who, Oversize oversize = Oversize::Ask);

    Document& m_document;
    Ids m_selected;
    Segmented* m_whom = new Segmented;
    Segmented* m_format = new Segmented;
    Label* m_purpose = new Label({}, Label::Role::Small, Label::Fit::Wrap);
    QCheckBox* m_storytellerNotes = checkOption("exportStorytellerNotes", tr("Include the storyteller’s notes"));
};

ExportDialog::ExportDialog(Document& document, Ids selected, QWidget* parent)
    : Dialog(tr("Export characters"), tr("Export…"), parent), m_document(document), m_selected(std::move(selected)) {
    setObjectName("exportDialog");
    setPreferredWidth(460);
    const QString name = fontMetrics().elidedText(document.cast().find(m_selected.first())->name, Qt::ElideRight,
                                                  fontMetrics().averageCharWidth() * 30);
    m_whom->setAccessibleName(tr("Who"));
    m_whom->addSegment(Selected,
                       m_selected.size() > 1 ? tr("The %n selected", nullptr, int(m_selected.size()))
                                             : withoutMnemonic(name),
                       "exportSelected");
    m_whom->addSegment(Everyone, fill(tr("Everyone (%1)"), document.cast().size()), "exportEveryone");
    m_format->setAccessibleName(tr("Format"));
    for (const ExchangeFormat one : allOf<ExchangeFormat>())
        m_format->addSegment(int(one), labelOf(one), keyOf(one));

    auto* who = new Card(tr("Who"));
    who->body()->addWidget(m_whom);
    who->body()->addWidget(m_storytellerNotes);
    auto* how = new Card(tr("Format"));
    how->body()->addWidget(m_format);
    how->body()->addWidget(m_purpose);
    body()->addWidget(who);
    body()->addWidget(how);
    connect(m_format, &Segmented::chosen, this, &ExportDialog::describeFormat);
    describeFormat();
}

void ExportDialog::describeFormat() {
    m_purpose->setText(format() == ExchangeFormat::Json ? tr("Whole sheets with portraits, to mail or to keep.")
                                                        : tr("A row each for a spreadsheet, without portraits."));
}

void ExportDialog::accept() {
    Ids who = m_selected;
    if (m_whom->current() == Everyone) {
        who.clear();
        for (const Character& character : m_document.cast())
            who.append(character.id);
    }
    const QString name = who.size() == 1 ? m_document.cast().find(who.first())->name : m_document.title();
    chooseFileToSave(
        this, tr("Export Characters"), fill(tr("%1 files (*.%2)"), labelOf(format()), keyOf(format())),
        suggestPath(exchangeFolder(), name, keyOf(format())), [this, who](const QString& path) { write(path, who); },
        keysOf<ExchangeFormat>());
}

void ExportDialog::write(const QString& path, const Ids& who, Oversize oversize) {
    rememberExchangeFolder(path);
    const auto unchanging = m_document.hold();
    const Cast& cast = m_document.cast();
    const auto fetch = [this](const QString& hash) { return m_document.portrait(hash); };
    QString question;
    const auto warn = [&](const QString& warning) {
        if (oversize == Oversize::Ask)
            refuse(question = warning);
    };
    const ExportJob job{cast,
                        who,
                        m_document.path(),
                        m_storytellerNotes->isChecked(),
                        portraitsToExport(path, cast, who, fetch),
                        warn,
                        &m_document.stage()};
    const auto work = [&](const ReportProgress& report) {
        if (const auto done = attempt([&] { exportCharacters(path, job, report); }); !done && question.isEmpty())
            refuse(done.reason());
    };
    if (!exchangeWithProgress(this, tr("Export Characters"), tr("Exporting the characters"), work))
        return;
    if (question.isEmpty()) {
        SavedFiles::report(this, path);
        return Dialog::accept();
    }
    askBefore(this, tr("Export Characters"), question, tr("&Export Anyway"),
              [this, path, who] { write(path, who, Oversize::Write); });
}

} // namespace

bool isImportable(const QString& path) {
    return importEndings().contains(QFileInfo(path).suffix().toLower());
}

void chooseAndImport(Document& document, QWidget* parent) {
    const QString filter = fill(ImportDialog::tr("Characters (%1)"), "*." + importEndings().join(" *."));
    chooseFileToOpen(parent, ImportDialog::tr("Import Characters"), filter, exchangeFolder(),
                     [&document, parent](const QString& path) {
                         rememberExchangeFolder(path);
                         importFile(document, path, parent);
                     });
}

void importFile(Document& document, const QString& path, QWidget* parent) {
    previewImport(document, QFileInfo(path).fileName(), parent,
                  [path](const ImportContext& context) { return planImport(path, context); });
}

void importPasted(Document& document, const QString& text, QWidget* parent) {
    previewImport(document, ImportDialog::tr("the clipboard", "Import from …"), parent,
                  [text](const ImportContext& context) { return planImport(text.toUtf8(), std::nullopt, context); });
}

void openExport(Document& document, const Ids& selected, QWidget* parent) {
    (new ExportDialog(document, selected, parent))->openAndForget();
}

} // namespace scarbook
