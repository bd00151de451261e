find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)

add_library(scarbook_model STATIC)
scarbook_sources(scarbook_model .)
target_link_libraries(scarbook_model PUBLIC Qt6::Core PRIVATE Qt6::Sql ${LIBCSV_LIBRARY})
target_include_directories(scarbook_model SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR})
target_precompile_headers(scarbook_model PRIVATE <QtCore>)
scarbook_resources(scarbook_model content sample.jsonl rulebook/*.json)

find_package(simdjson REQUIRED)
target_link_libraries(scarbook_model PRIVATE simdjson::simdjson)
