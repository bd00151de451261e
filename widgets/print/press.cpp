#include "widgets/print/press.h"

#include "model/cast/editing.h"
#include "model/cast/holdings.h"
#include "model/cast/situation.h"
#include "model/combat/attack_plan.h"
#include "widgets/controls/reading_order.h"
#include "widgets/portrait/portrait_image.h"

#include <QPainter>

namespace scarbook {
namespace {

constexpr QMarginsF pageMargins(40, 36, 40, 48);
constexpr qreal footerDrop = 19;

} // namespace

Press::Press(const PrintJob& job, PortraitSource portraits)
    : m_job(job), m_portraits(std::move(portraits)),
      m_area(QRectF(pageSizeOf(job.options.paper).rectPoints()).marginsRemoved(pageMargins)) {}

QImage Press::portraitOf(const Character& character) {
    if (character.portrait.isEmpty())
        return {};
    if (const QImage* known = m_images.object(character.portrait))
        return *known;
    const QImage whole = decodePortrait(m_portraits(character.portrait));
    if (whole.isNull())
        return {};

    const int side = std::min(whole.width(), whole.height());
    QImage square(side, side, QImage::Format_RGB32);
    square.fill(Qt::white);
    // In a tall picture the face is above the middle.
    QPainter(&square).drawImage((side - whole.width()) / 2, (side - whole.height()) / 4, whole);
    m_images.insert(character.portrait, new QImage(square));
    return square;
}

void Press::addFooter(Drawing& page, int number, int count) {
    const qreal baseline = m_area.bottom() + footerDrop;
    const TextLine title = elided(m_job.title, {Face::Serif, 9.5, greyInk}, m_area.width() * 0.38).value(0);
    page.text({m_area.left(), baseline}, title);
    addFooter(page, m_job.clock.text());
    page.text({m_area.right(), baseline}, line(fill(Words::tr("Page %1 of %2"), number, count), smallType),
              Qt::AlignRight);
}

void Press::addFooter(Drawing& page, const QString& middle) {
    page.text({m_area.center().x(), m_area.bottom() + footerDrop}, line(middle, smallType), Qt::AlignHCenter);
}

Pages Press::withFooters(Pages pages) {
    int number = 0;
    for (Drawing& page : pages)
        addFooter(page, ++number, int(pages.size()));
    return pages;
}

qreal Press::addRunningHead(Drawing& page, const QString& title) {
    constexpr qreal height = 26;
    page.text({m_area.left(), m_area.top() + height / 2 - 3},
              fitted(title, {Face::Serif, 18}, {m_area.width(), height}));
    addDoubleRule(page, m_area.top() + height);
    return m_area.top() + height + belowDoubleRule;
}

bool Press::addReserve(Drawing& page, const QPointF& topRight, const Character& character) {
    constexpr int mostDots = 5;
    const FieldInfo& field = *findField(character.rules(), character.health() ? Field::Willpower : Field::Hunger);
    if (!appliesTo(field.id, character))
        return false;
    const int value = valueOf<int>(character, field.id);
    const int most = character.health() ? character.health()->maxWillpower : field.range.max;
    page.text(topRight + QPointF(0, 4.5), line(field.label(), captionType), Qt::AlignRight);
    if (most > 0 && most <= mostDots)
        page.dots(topRight + QPointF(0, 8.5), value, most, 7.5, m_area.width());
    else
        page.text(topRight + QPointF(0, 16), line(fill(Words::tr("%1 of %2"), value, most), strongType),
                  Qt::AlignRight);
    return true;
}

void Press::addDoubleRule(Drawing& page, qreal y) const {
    page.rule(m_area.left(), m_area.right(), y, Stroke::Heavy);
    page.rule(m_area.left(), m_area.right(), y + 2.75, Stroke::Accent);
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString clanOf(const Character& character) {
    return character.clan.isEmpty() ? playbookNameOf(character) : character.clan;
}

QString lineageOf(const Character& character) {
    const QString kind = character.kindText();
    const QString clan = clanOf(character);
    return dotted({kind, clan == kind ? QString() : isolated(clan)});
}

QString conditionOf(const Character& character, const PrintOptions& options) {
    const Track track = character.track();
    return dotted({character.canAct() ? QString() : labelOf(character.status()),
                   options.damage ? fill(Words::tr("%1 of %2 left"), track.left(), track.maximum)
                                  : Words::tr("%n box(es)", nullptr, track.maximum)});
}

QString runningOn(const Character& character) {
    constexpr int mostEffects = 30;
    QStringList effects;
    for (const Effect& effect : character.running)
        effects.append(fill(Words::tr("%1 (%2)"), isolated(summaryOf(character, effect)), effect.remainder()));
    return listed(effects, mostEffects);
}

QString tagsText(const Character& owner, const QStringList& tags) {
    QStringList names;
    for (const QString& id : tags)
        names.append(isolated(tagName(owner.book, id)));
    return dotted(names);
}

QList<Weapon> weaponsAtHand(const Character& character) {
    return character.weapons + QList{chosenWeapon(character, BookWeapon())};
}

} // namespace scarbook
