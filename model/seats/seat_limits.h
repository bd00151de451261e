#pragma once

/// These are stated for users in docs/phones.md.
namespace scarbook::limits {

constexpr int seats = 100;
constexpr int requestsWaiting = 5; ///< from one seat
constexpr int targetsOffered = 60;

} // namespace scarbook::limits
