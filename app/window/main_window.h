#pragma once

#include "app/window/chronicle_files.h"
#include "app/window/docks.h"
#include "app/window/workspace.h"

#include <QMainWindow>

class QMimeData;
class QStackedLayout;

namespace scarbook {

class Label;
class Menus;

/// Wires the panels, the menus and the open chronicle together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Opens `path`; without one, the last chronicle or the sample.
    explicit MainWindow(const QString& path = {});
    /// If the chronicle is slow to read, the window is shown first and then opens it.
    explicit MainWindow(FirstChronicle first);
    ~MainWindow() override;

    ChronicleFiles& files() { return m_files; }
    const Docks& docks() const { return m_docks; }
    /// Null while no chronicle is open.
    Workspace* workspace() const { return m_workspace.get(); }

    void addCharacter(const QString& group = {});
    void showPlayerView();
    /// Turns the middle of the window to the Coterie's sheet, or back to the character's.
    void showCoterie(bool shown);
    void showTable();
    void goToRequests();
    /// Takes in what was dropped or pasted: a chronicle, a roster, cells or a portrait.
    void takeIn(const QMimeData* data);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre();
    void openAwaited();
    void arrangePanels();
    void attach();
    void detach();
    void follow(const Change& change, Cause cause, const Actor& actor);
    void tellOfSaved(const QString& path);
    void askAboutUnsavedText();
    void showState();

    Banner* m_notice;
    Banner* m_refusal;
    Label* m_clock;
    Label* m_lastAction;
    Label* m_saved;
    QStackedLayout* m_centre = nullptr;
    QWidget* m_startPage = nullptr;
    Docks m_docks;
    ChronicleFiles m_files;
    Menus* m_menus = nullptr;
    std::optional<FirstChronicle> m_awaited;
    std::unique_ptr<Workspace> m_workspace;
    QList<Typed> m_stranded; ///< text that a chronicle closed without, until one with its character opens
    bool m_mayLoseText = false;
    bool m_shown = false;
};

} // namespace scarbook
