# Gives TARGET the project's warnings and every source in or below the given folders, less any main.cpp.
# NAME_posix.cpp is left out on Windows, where windows/NAME.cpp takes its place.
function(scarbook_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        if(WIN32)
            list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
        endif()
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${parent})
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SCARBOOK_UNITY} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Actions are written with designated initializers that leave the defaults out.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    endif()
endfunction()

# Compiles the files that match the patterns, which are relative to resources/, into TARGET under ":/".
function(scarbook_resources target name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files}
                     OPTIONS --no-compress)
endfunction()
