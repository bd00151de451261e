#pragma once

#include "widgets/print/press.h"

namespace scarbook {

/// The Basic Moves on one page, unless homebrew needs more.
Pages movesPages(Press& press);
/// The Coterie's own sheet and its Moves. Without a Coterie, a sheet to fill in.
Pages coteriePages(Press& press);

} // namespace scarbook
