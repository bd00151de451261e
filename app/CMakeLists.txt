find_package(CLI11 REQUIRED)

# A library, so that tests can drive the real main window.
add_library(scarbook_app STATIC)
scarbook_sources(scarbook_app .)
target_link_libraries(scarbook_app PUBLIC scarbook_widgets PRIVATE CLI11::CLI11)
target_compile_definitions(scarbook_app PUBLIC SCARBOOK_VERSION="${PROJECT_VERSION}" SCARBOOK_ID="${SCARBOOK_ID}")
target_precompile_headers(scarbook_app REUSE_FROM scarbook_widgets)
scarbook_resources(scarbook_app icon desktop/*.svg)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(scarbook_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/LICENSE)
include(${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)

add_executable(scarbook main.cpp)
scarbook_sources(scarbook)
target_link_libraries(scarbook PRIVATE scarbook_app)
