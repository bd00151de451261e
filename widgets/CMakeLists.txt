find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp REQUIRED)
# Static where there is one, so that a launch loads nothing for the table.
find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp REQUIRED)

add_library(scarbook_widgets STATIC)
scarbook_sources(scarbook_widgets .)
target_link_libraries(scarbook_widgets PUBLIC scarbook_table Qt6::Widgets Qt6::PrintSupport $<TARGET_NAME_IF_EXISTS:Qt6::Svg>
                      PRIVATE ${QRCODEGEN_LIBRARY})
target_include_directories(scarbook_widgets SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
target_precompile_headers(scarbook_widgets PRIVATE <QtWidgets>)
scarbook_resources(scarbook_widgets look fonts/* icons/*)
