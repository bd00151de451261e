#include "app/window/canvas.h"

#include "app/desktop/platform.h"

#include <QBackingStore>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace scarbook {

std::function<void()> reserveCanvas([[maybe_unused]] QWidget& window) {
    std::function<void()> supply = [] {};
#ifdef MADV_POPULATE_WRITE
    // Wayland settles a window's size and frame only as it is shown.
    if (isOnWayland())
        return supply;
    window.winId();
    QBackingStore& store = *window.backingStore();
    store.resize(window.size());
    store.beginPaint(QRect(0, 0, 1, 1));
    if (const auto* image = dynamic_cast<const QImage*>(store.paintDevice()))
        supply = [start = const_cast<uchar*>(image->constBits()), size = image->sizeInBytes()] {
            // Only a hint: it does no harm if it is refused, or if the image has gone meanwhile.
            madvise(start, size, MADV_POPULATE_WRITE);
        };
    store.endPaint();
#endif
    return supply;
}

} // namespace scarbook
