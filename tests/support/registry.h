#pragma once

#include <QMap>
#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace scarbook::testing {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// Test classes by the name of their file, which is also their name in CTest.
QMap<QString, TestFactory>& registry();
bool registerTest(const char* file, const TestFactory& factory);

} // namespace scarbook::testing

#define SCARBOOK_TEST(Class)                                                                                           \
    const bool registered##Class = scarbook::testing::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
