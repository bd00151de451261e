add_library(scarbook_model STATIC)
scarbook_sources(scarbook_model .)
target_link_libraries(scarbook_model PUBLIC Qt6::Core PRIVATE Qt6::Sql)
target_precompile_headers(scarbook_model PRIVATE <QtCore>)
