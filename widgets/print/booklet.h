#pragma once

#include "widgets/print/roster_pages.h"

namespace scarbook {

/// A job's pages, in parts that can each be laid out without the others: a character's sheet, or a page of cards or of
/// the roster. It and its pages stay on the thread that made it, and the job must outlive it.
class Booklet {
public:
    /// Without a source, the portraits are the job's own.
    explicit Booklet(const PrintJob& job, const PortraitSource& portraits = {});

    int partCount() const;
    /// At least one.
    Pages pagesOf(int part);
    /// About the parts laid out so far: the characters that no font can print. Empty if there were none.
    QString warning() const { return m_press.warning(); }

private:
    Press m_press;
    RosterPlan m_roster;
};

} // namespace scarbook
