#pragma once

#include <QByteArrayView>
#include <QStringList>

#include <vector>

namespace scarbook {

/// Where the built-in entries stand in their files. Parsing them all would take a tenth of a launch.
struct BookIndex {
    struct Listed {
        QString kind;
        QString id;
        QByteArrayView json; ///< lasts as long as the program
    };
    std::vector<Listed> entries;
    QStringList faults;
};

BookIndex indexBookFiles();

} // namespace scarbook
