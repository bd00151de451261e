#pragma once

#include "app/window/banner.h"

class QMessageBox;

namespace scarbook {

/// Opens a window-modal message named "question", with a button for each offer and Cancel, and returns at once.
/// The first offer is the default, and an offer is acted on once the message has closed.
QMessageBox* askWhatNext(QWidget* window, const QString& title, const QString& text,
                         const QList<Banner::Offer>& offers);

} // namespace scarbook
