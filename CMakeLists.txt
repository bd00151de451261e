cmake_minimum_required(VERSION 3.25)
project(Scarbook VERSION 1.0.0 DESCRIPTION "Character sheets for vampire tabletop games" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(SCARBOOK_UNITY "Compile each folder as one unit, which reads Qt's headers far fewer times" ON)

set(SCARBOOK_ID org.scarbook.Scarbook)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets PrintSupport Svg)
include(cmake/Sources.cmake)

add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(app)
include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
