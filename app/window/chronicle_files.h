#pragma once

#include "app/window/banner.h"
#include "app/window/first_chronicle.h"

#include <QPointer>
#include <QThreadPool>

class QMessageBox;

namespace scarbook {

/// Owns the open chronicle, and all that is done with it as a file: making, opening, copying and backing it up, and
/// finding a way on when it cannot be read or written.
class ChronicleFiles : public QObject {
    Q_OBJECT
public:
    ChronicleFiles(QWidget* window, Banner* banner);

    /// Null while none is open.
    Document* document() const { return m_document.get(); }
    bool isSample() const;

    /// It never waits for an answer.
    void start(FirstChronicle first);
    void open(const QString& path);
    void openSample();
    void chooseNew(const std::function<void()>& then = {});
    /// Calls `add`, which brings in characters. In the sample it first offers a chronicle of the user's own for them.
    void offerOwnChronicle(const std::function<void()>& add);
    void chooseOpen();
    void chooseCopy();
    void chooseBackup(const QString& ofChronicle);
    /// Copies the chronicle as it is on screen, and opens the copy.
    void goOnInCopy();
    /// Takes down the news of a failed write, now that all is saved.
    void forgetFailure();

signals:
    /// Whatever uses the document must let go of it now.
    void closing();
    /// Also when there is now none.
    void opened();

private:
    using Read = std::function<Result<Document::Opened>()>;
    Result<std::unique_ptr<Document>> load(const Read& read);
    Result<std::unique_ptr<Document>> loadReadOnly(const QString& path);
    void openWith(const QString& path, const Read& forWriting);
    void adopt(std::unique_ptr<Document> document);
    void offerReadOnly(const QString& path, const QString& reason);
    void takeOver(const QString& path);
    void tellRecovery(const Recovery& recovery);
    void tellUnopened(const QString& path, const QString& reason);
    void tellFileFailed(const QString& reason, Cause cause);
    void tellFileLost(const QString& reason);
    void backUp();
    bool copy(const QString& from, const QString& to);
    void askForPath(const QString& title, const QString& name, const std::function<void(const QString&)>& use);
    Banner::Offer copyOffer();
    QList<Banner::Offer> waysOn();

    QWidget* m_window;
    Banner* m_banner;
    Recovery m_recovery; ///< of the chronicle that was loaded last
    std::unique_ptr<Document> m_document;
    QPointer<QMessageBox> m_failureBox;
    QString m_failure; ///< as it was told, until a write succeeds
    QThreadPool m_backups;
};

} // namespace scarbook
