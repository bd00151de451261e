#pragma once

#include "model/core/named.h"

namespace scarbook {

enum class Status { Active, Unconscious, Bedridden, Dying, Dead, Torpor, Staked, FinalDeath };
Names<Status> namesOf(Status);

constexpr bool isDead(Status status) {
    return status == Status::Dead || status == Status::FinalDeath;
}

/// "Oskar is in Torpor."
QString describe(const QString& name, Status status);

} // namespace scarbook
