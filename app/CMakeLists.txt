find_package(CLI11 REQUIRED)

# A library, so that tests can drive the real main window.
add_library(scarbook_app STATIC)
scarbook_sources(scarbook_app .)
target_link_libraries(scarbook_app PUBLIC scarbook_widgets PRIVATE CLI11::CLI11)
target_compile_definitions(scarbook_app PUBLIC SCARBOOK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(scarbook_app REUSE_FROM scarbook_widgets)

add_executable(scarbook main.cpp)
scarbook_sources(scarbook)
target_link_libraries(scarbook PRIVATE scarbook_app)
