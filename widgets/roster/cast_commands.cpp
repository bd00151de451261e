#include "widgets/roster/cast_commands.h"

#include "model/cast/templates.h"
#include "model/combat/turn_order.h"
#include "widgets/controls/plain_text.h"
#include "widgets/roster/commands.h"
#include "widgets/roster/name_prompt.h"

#include <QActionGroup>
#include <QMenu>

namespace scarbook {

CastCommands::CastCommands(Document& document, const Selection& selection, QWidget* panel)
    : QObject(panel), m_document(document), m_selection(selection), m_panel(panel),
      m_groups(new QMenu(tr("Move to &Group"), panel)), m_reveal(new QMenu(tr("Players &See"), panel)),
      m_reveals(new QActionGroup(this)) {
    m_duplicate = addCommand(panel, tr("D&uplicate"), "duplicateCharacter", tr("Ctrl+Shift+D"), [this] {
        std::ignore = m_document.perform(AddCopies{*m_document.cast().find(m_selection.current())});
    });
    m_saveTemplate = addCommand(panel, tr("Save as Te&mplate…"), "saveTemplate", {}, [this] { askForTemplateName(); });
    m_playerCharacter = addCommand(panel, tr("Player &Character"), "playerCharacter", {}, [this](bool checked) {
        std::ignore = m_document.edit(m_selection.selected(), {{Field::PlayerCharacter, checked}});
        refresh();
    });
    m_playerCharacter->setCheckable(true);
    m_join = addCommand(panel, tr("Add to E&ncounter"), "joinEncounter", {}, [this] {
        std::ignore = m_document.perform(joinOrder(m_document.stage().encounter, m_selection.selected()));
    });

    m_groups->setObjectName("moveToGroup");
    m_groups->setAccessibleName(tr("Move to group"));
    connect(m_groups, &QMenu::aboutToShow, this, &CastCommands::listGroups);
    buildRevealMenu();

    connect(&selection, &Selection::changed, this, &CastCommands::refresh);
    connect(&document, &Document::changed, this, &CastCommands::refresh);
    refresh();
}

QList<QAction*> CastCommands::placing() const {
    return {m_groups->menuAction(), m_playerCharacter, m_reveal->menuAction(), m_join};
}

void CastCommands::buildRevealMenu() {
    m_reveal->setObjectName("playersSee");
    m_reveal->setAccessibleName(tr("Players see"));
    m_reveals->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Reveal reveal : allOf<Reveal>()) {
        QAction* action = m_reveal->addAction(labelOf(reveal), this, [this, reveal] {
            std::ignore = m_document.edit(selectedNpcs(), {{Field::Reveal, reveal}});
            refresh();
        });
        action->setObjectName("reveal-" + keyOf(reveal));
        action->setCheckable(true);
        m_reveals->addAction(action);
    }
}

void CastCommands::listGroups() {
    constexpr int mostListed = 25;
    constexpr int widestName = 40;
    m_groups->clear();
    const QFontMetrics metrics = m_groups->fontMetrics();
    const QStringList groups = m_document.cast().groups();
    for (const QString& group : groups.mid(0, mostListed)) {
        const QString shown = metrics.elidedText(group, Qt::ElideRight, widestName * metrics.averageCharWidth());
        m_groups->addAction(withoutMnemonic(shown), this, [this, group] { moveToGroup(group); });
    }
    m_groups->addSeparator();
    m_groups->addAction(tr("N&o Group"), this, [this] { moveToGroup({}); })->setObjectName("noGroup");
    m_groups
        ->addAction(groups.size() > mostListed ? tr("A&nother Group…") : tr("&New Group…"), this,
                    &CastCommands::askForGroup)
        ->setObjectName("newGroup");
}

void CastCommands::moveToGroup(const QString& group) {
    std::ignore = m_document.edit(m_selection.selected(), {{Field::Group, group}});
}

void CastCommands::askForGroup() {
    const auto move = [who = m_selection.selected()](const QString& name) { return Edit{who, {{Field::Group, name}}}; };
    openNamePrompt(
        m_document,
        {.title = tr("Move to a group"), .label = tr("The group’s name"), .primaryText = tr("Move"), .actionFor = move},
        m_panel);
}

void CastCommands::askForTemplateName() {
    const Character& character = *m_document.cast().find(m_selection.current());
    const auto save = [who = character.id](const QString& name) { return SaveTemplate{who, name}; };
    const auto remark = [this](const QString& name) {
        const auto taken = findTemplate(m_document.stage(), name);
        return taken ? fill(tr("This takes the place of the template %1."), taken->name) : QString();
    };
    openNamePrompt(
        m_document,
        {tr("Save as template"), tr("The template’s name"), tr("Save"), withoutNumber(character.name), save, remark},
        m_panel);
}

Ids CastCommands::selectedNpcs() const {
    Ids npcs = m_selection.selected();
    npcs.removeIf([this](const QUuid& id) {
        const Character* character = m_document.cast().find(id);
        return !character || character->playerCharacter;
    });
    return npcs;
}

void CastCommands::refresh() {
    const Ids& selected = m_selection.selected();
    const Ids npcs = selectedNpcs();
    for (QAction* action : copying() + placing())
        action->setEnabled(!selected.isEmpty());
    m_playerCharacter->setChecked(!selected.isEmpty() && npcs.isEmpty());
    m_join->setEnabled(combatantsAmong(m_document.stage().encounter, selected).size() < selected.size());
    m_reveal->menuAction()->setEnabled(!npcs.isEmpty());
    for (const Reveal reveal : allOf<Reveal>()) {
        const auto has = [&](const QUuid& id) { return m_document.cast().find(id)->reveal == reveal; };
        m_reveals->actions().at(int(reveal))->setChecked(!npcs.isEmpty() && std::ranges::all_of(npcs, has));
    }
}

} // namespace scarbook
