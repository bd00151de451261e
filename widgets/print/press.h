#pragma once

#include "widgets/print/drawing.h"
#include "widgets/print/print_job.h"

#include <QCache>

namespace scarbook {

constexpr Type headingType{Face::SerifBold, 13, redInk};
constexpr Type bodyType{Face::Sans, 9};
constexpr Type strongType{Face::SansBold, 9};
constexpr Type smallType{Face::Sans, 7.5, greyInk};
constexpr Type captionType{Face::Capitals, 6, greyInk};

/// From one ruled line to the next: 6 mm, which suits a pencil.
constexpr qreal linePitch = 17;

/// From the head of a page to its first section.
constexpr qreal belowDoubleRule = 9;

/// The bytes of the image with that hash.
using PortraitSource = std::function<QByteArray(const QString&)>;

/// What every layout works with: the job, the type, the pictures and the page's measures.
class Press : public Typesetter {
public:
    Press(const PrintJob& job, PortraitSource portraits);

    const PrintJob& job() const { return m_job; }
    /// Inside the margins, and above the footer.
    const QRectF& area() const { return m_area; }
    /// Cropped square; null without a portrait.
    QImage portraitOf(const Character& character);

    /// The chronicle and its night, and the page's number.
    void addFooter(Drawing& page, int number, int count);
    void addFooter(Drawing& page, const QString& middle);
    /// The pages of one part, numbered among themselves.
    Pages withFooters(Pages pages);
    /// The top of a further page. Returns where its sections begin.
    qreal addRunningHead(Drawing& page, const QString& title);
    /// Hunger or Willpower under its caption. Returns false for a character who has neither.
    bool addReserve(Drawing& page, const QPointF& topRight, const Character& character);
    /// Two rules, thick over thin, across the area.
    void addDoubleRule(Drawing& page, qreal y) const;

private:
    const PrintJob& m_job;
    PortraitSource m_portraits;
    QRectF m_area;
    QCache<QString, QImage> m_images{32}; ///< an image that is drawn again is stored in a PDF only once
};

/// The parts that are not empty, with a dot between them.
QString dotted(QStringList parts);
/// What is written as their clan, or else their Playbook.
QString clanOf(const Character& character);
/// "Kindred · Brujah".
QString lineageOf(const Character& character);
/// "Torpor · 0 of 9 left", less whatever the job leaves for the pencil.
QString conditionOf(const Character& character, const PrintOptions& options);
/// "Prowess (scene), Burning (2 turns)", cut short after a few dozen.
QString runningOn(const Character& character);
QString tagsText(const Character& owner, const QStringList& tags);
/// The character's own weapons, then bare hands.
QList<Weapon> weaponsAtHand(const Character& character);

} // namespace scarbook
