#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace {

/// Gives pipes the same bytes as on other systems, and has the console read and show them as UTF-8.
class Utf8Console {
public:
    Utf8Console() {
        _setmode(_fileno(stdout), _O_BINARY);
        // At the keyboard, Ctrl+Z must still end the input.
        if (!_isatty(_fileno(stdin)))
            _setmode(_fileno(stdin), _O_BINARY);
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
    /// The console outlives the program.
    ~Utf8Console() {
        SetConsoleCP(m_input);
        SetConsoleOutputCP(m_output);
    }

private:
    UINT m_input = GetConsoleCP();
    UINT m_output = GetConsoleOutputCP();
};

const Utf8Console console;

} // namespace
