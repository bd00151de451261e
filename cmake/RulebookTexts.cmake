# Writes OUTPUT: the rulebook's texts as a source that lupdate can read. It is never compiled.
# The keys are those that the loader reads with entryWords. A string in JSON is one in C++ too.
set(keys "name|text|byHand|reachText|group|as|ask|else|tell|weapon")
string(ASCII 1 opening)
string(ASCII 2 closing)
string(ASCII 3 semicolon)

file(GLOB books ${CMAKE_CURRENT_LIST_DIR}/../resources/rulebook/*.json)
file(WRITE ${OUTPUT} "")
foreach(book IN LISTS books)
    file(READ ${book} json)
    # These three would upset a CMake list.
    string(REPLACE "[" ${opening} json "${json}")
    string(REPLACE "]" ${closing} json "${json}")
    string(REPLACE ";" ${semicolon} json "${json}")
    string(REGEX MATCHALL "\"(${keys})\": *\"[^\"\\\\]*(\\\\.[^\"\\\\]*)*\"" texts "${json}")
    list(TRANSFORM texts REPLACE "^\"(${keys})\": *(.*)$" "QT_TRANSLATE_NOOP(\"Rulebook\", \\2)${semicolon}\n")
    list(JOIN texts "" source)
    string(REPLACE ${opening} "[" source "${source}")
    string(REPLACE ${closing} "]" source "${source}")
    string(REPLACE ${semicolon} ";" source "${source}")
    file(APPEND ${OUTPUT} "${source}")
endforeach()
