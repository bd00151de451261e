#pragma once

#include "app/window/banner.h"

class QMessageBox;

namespace scarbook {

/// Opens a window-modal message named "question", with a button for each offer and Cancel, and returns at once.
/// The first offer is the default, and an offer is acted on once the message has closed.
QMessageBox* askWhatNext(QWidget* window, const QString& title, const QString& text,
                         const QList<Banner::Offer>& offers);
/// A question that nobody asked for, so keys meant for something else may be on their way. Only a click, Escape, or Tab
/// and then Space or Enter answers it. Text goes on into the field that was being typed in.
QMessageBox* interrupt(QWidget* window, const QString& title, const QString& text, const QList<Banner::Offer>& offers);

} // namespace scarbook
