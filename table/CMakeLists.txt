find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)

add_library(scarbook_table STATIC)
scarbook_sources(scarbook_table .)
target_link_libraries(scarbook_table PUBLIC scarbook_model PRIVATE Boost::headers Threads::Threads)

file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.woff2 page/*.svg)
qt_add_resources(scarbook_table page PREFIX /page BASE page FILES ${page} OPTIONS --no-compress)
