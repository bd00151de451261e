# The model's tests, as `./run windows test` runs them under Wine. docs/windows.md says what is left out, and why.
find_package(Qt6 REQUIRED COMPONENTS Test)

set(tests ${PROJECT_SOURCE_DIR}/tests)
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS ${tests}/model/*_test.cpp)
list(FILTER test_files EXCLUDE REGEX "/(properties|power_properties|turns|chronicle_lock|memory|recovery|rooms)_test")

add_executable(scarbook_tests EXCLUDE_FROM_ALL ${tests}/support/main.cpp ${tests}/support/table.cpp ${test_files})
scarbook_sources(scarbook_tests)
target_link_libraries(scarbook_tests PRIVATE scarbook_widgets scarbook_windows Qt6::Sql Qt6::Test)
target_compile_options(scarbook_tests PRIVATE -O0 -Wa,-mbig-obj)
target_precompile_headers(scarbook_tests PRIVATE <QtCore>)
target_compile_definitions(scarbook_tests PRIVATE SCARBOOK_TEST_DATA="${tests}/data"
                                                  SCARBOOK_PROGRAM="$<TARGET_FILE:scarbook>")

foreach(test_file IN LISTS test_files)
    cmake_path(GET test_file STEM name)
    cmake_path(GET test_file PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${test_file} PROPERTIES UNITY_GROUP ${group})
    add_test(NAME ${name} COMMAND wine $<TARGET_FILE:scarbook_tests> ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
