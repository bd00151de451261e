#pragma once

#include <QString>

#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace scarbook {

/// Why something was not done, in words for the user: who, which rule, and the way out.
struct Refusal {
    QString reason;
};

/// Empty without a refusal.
inline QString reasonOf(const std::optional<Refusal>& refusal) {
    return refusal ? refusal->reason : QString();
}

/// Abandons the work in hand. Inside the model a refusal is thrown; `attempt` makes it a value for everyone else.
[[noreturn]] inline void refuse(const QString& reason) {
    throw Refusal{reason};
}

template <typename T = std::monostate>
class [[nodiscard]] Result { // NOLINT(bugprone-exception-escape): moves throw only if those of T do
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Refusal refusal) : m_outcome(std::move(refusal)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    T& operator*() { return std::get<0>(m_outcome); }
    const T& operator*() const { return std::get<0>(m_outcome); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    /// The refusal's reason; empty on success.
    QString reason() const { return *this ? QString() : std::get<1>(m_outcome).reason; }

    /// Passes a refusal on to the enclosing `attempt`.
    T orRefuse() && {
        if (!*this)
            refuse(reason());
        return std::move(**this);
    }

private:
    std::variant<T, Refusal> m_outcome;
};

template <typename Work>
auto attempt(Work&& work) {
    using Value = std::invoke_result_t<Work>;
    using Outcome = Result<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>;
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Outcome(std::monostate{});
        } else {
            return Outcome(work());
        }
    } catch (const Refusal& refusal) {
        return Outcome(refusal);
    }
}

/// For checks that are asked and not enforced: the refusal that `work` throws, if any.
template <typename Work>
std::optional<Refusal> refusalOf(Work&& work) {
    const auto outcome = attempt(work);
    return outcome ? std::nullopt : std::optional(Refusal{outcome.reason()});
}

/// Builds a visitor for `std::visit` from lambdas.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace scarbook
