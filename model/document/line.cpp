#include "model/document/line.h"

namespace scarbook {

Line::Hold::Hold(Line& line) : m_line(line) {
    ++m_line.m_holds;
}

Line::Hold::~Hold() {
    if (--m_line.m_holds > 0)
        return;
    if (!m_line.m_waiting.empty())
        m_line.m_nextTurn.start();
    emit m_line.released();
}

Line::Line() {
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &Line::takeTurn);
}

void Line::join(std::function<void()> work) {
    m_waiting.push_back(std::move(work));
    m_nextTurn.start();
}

void Line::finish() {
    while (!isHeld() && !m_waiting.empty())
        takeTurn();
}

void Line::takeTurn() {
    if (isHeld() || m_waiting.empty())
        return;
    const Hold turn(*this);
    const auto work = std::move(m_waiting.front());
    m_waiting.pop_front();
    work();
}

} // namespace scarbook
