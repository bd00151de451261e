#pragma once

#include <QDir>
#include <QMimeData>
#include <QRandomGenerator>

#include <memory>

namespace scarbook::testing {

template <typename T>
T anyOf(const QList<T>& choices, QRandomGenerator& random) {
    return choices[random.bounded(int(choices.size()))];
}

/// What a monkey types, pastes, drops and opens. Every file is in its folder.
class MonkeyGoods {
public:
    MonkeyGoods(const QDir& folder, QRandomGenerator& random);

    QKeyCombination key();
    QString text();
    /// Nothing at all, text, a picture, a spreadsheet's cells or a file.
    std::unique_ptr<QMimeData> data();
    /// One that it made, or one that the window has written since.
    QString file();
    /// From a few names, so that some files are written over.
    QString newFile(const QString& ending);

private:
    QString cells();

    QDir m_folder;
    QRandomGenerator& m_random;
};

} // namespace scarbook::testing
