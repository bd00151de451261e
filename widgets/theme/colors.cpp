#include "widgets/theme/colors.h"

namespace scarbook {

Names<Theme> namesOf(Theme /*tag*/) {
    static constexpr Named<Theme> names[] = {
        {Theme::Dark, "dark", QT_TRANSLATE_NOOP("Words", "Dark")},
        {Theme::Light, "light", QT_TRANSLATE_NOOP("Words", "Light")},
        {Theme::HighContrast, "high-contrast", QT_TRANSLATE_NOOP("Words", "High contrast")},
    };
    return names;
}

const Colors& colorsOf(Theme theme) {
    static const Colors dark{
        .page = QColor::fromRgb(0x17151A),
        .panel = QColor::fromRgb(0x1E1B22),
        .field = QColor::fromRgb(0x17151A),
        .raised = QColor::fromRgb(0x27232C),
        .checked = QColor::fromRgb(0x463C52),
        .selection = QColor::fromRgb(0x3A2631),
        .border = QColor::fromRgb(0x37313F),
        .text = QColor::fromRgb(0xECE6DF),
        .muted = QColor::fromRgb(0xA59DAB),
        .disabled = QColor::fromRgb(0x6C6573),
        .heading = QColor::fromRgb(0xD8B26A),
        .warning = QColor::fromRgb(0xD8B26A),
        .danger = QColor::fromRgb(0xF27D8A),
        .primary = QColor::fromRgb(0xA82B3C),
        .onPrimary = QColor::fromRgb(0xFFF8F2),
        .outline = QColor::fromRgb(0x948C9B),
        .wound = QColor::fromRgb(0xD9485A),
        .chart = QColor::fromRgb(0x7B6E88),
        .focus = QColor::fromRgb(0xE8C77F),
    };
    static const Colors light{
        .page = QColor::fromRgb(0xEFE9DF),
        .panel = QColor::fromRgb(0xFBF8F3),
        .field = QColor::fromRgb(0xFFFFFF),
        .raised = QColor::fromRgb(0xF3EDE4),
        .checked = QColor::fromRgb(0xDED2C2),
        .selection = QColor::fromRgb(0xF4DEDD),
        .border = QColor::fromRgb(0xD3C8B9),
        .text = QColor::fromRgb(0x272129),
        .muted = QColor::fromRgb(0x625968),
        .disabled = QColor::fromRgb(0xA29AA3),
        .heading = QColor::fromRgb(0x7D5610),
        .warning = QColor::fromRgb(0x7D5610),
        .danger = QColor::fromRgb(0xA82B3C),
        .primary = QColor::fromRgb(0xA82B3C),
        .onPrimary = QColor::fromRgb(0xFFFFFF),
        .outline = QColor::fromRgb(0x776E7D),
        .wound = QColor::fromRgb(0xB92C40),
        .chart = QColor::fromRgb(0x8B7F97),
        .focus = QColor::fromRgb(0x1F5FA8),
    };
    static const Colors highContrast{
        .page = QColor::fromRgb(0x000000),
        .panel = QColor::fromRgb(0x000000),
        .field = QColor::fromRgb(0x000000),
        .raised = QColor::fromRgb(0x141414),
        .checked = QColor::fromRgb(0x3D3D66),
        .selection = QColor::fromRgb(0x33204A),
        .border = QColor::fromRgb(0xD0D0D0),
        .text = QColor::fromRgb(0xFFFFFF),
        .muted = QColor::fromRgb(0xE2E2E2),
        .disabled = QColor::fromRgb(0x909090),
        .heading = QColor::fromRgb(0xFFDD66),
        .warning = QColor::fromRgb(0xFFDD66),
        .danger = QColor::fromRgb(0xFF9FA8),
        .primary = QColor::fromRgb(0xC4122C),
        .onPrimary = QColor::fromRgb(0xFFFFFF),
        .outline = QColor::fromRgb(0xFFFFFF),
        .wound = QColor::fromRgb(0xFF5C70),
        .chart = QColor::fromRgb(0xB8B8D8),
        .focus = QColor::fromRgb(0x4DE1FF),
    };
    return theme == Theme::Dark ? dark : theme == Theme::Light ? light : highContrast;
}

QColor blend(const QColor& from, const QColor& to, qreal share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace scarbook
