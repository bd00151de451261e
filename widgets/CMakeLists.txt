add_library(scarbook_widgets STATIC)
scarbook_sources(scarbook_widgets .)
target_link_libraries(scarbook_widgets PUBLIC scarbook_model Qt6::Widgets Qt6::PrintSupport PRIVATE Qt6::Svg)
target_precompile_headers(scarbook_widgets PRIVATE <QtWidgets>)
