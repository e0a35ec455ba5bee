#pragma once

#include "core/trace/value.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

/// What a name stands for at one step: a number, a text, or with neither, nothing.
struct Reading {
  std::optional<Number> number{};
  std::string text{};
  bool operator==(const Reading&) const = default;
};

/// A name as any keyboard can type it: "Δx" is "dx", "t₀" is "t0" and "old depth" is "old_depth".
std::string typedName(std::string_view name);

/// A test such as "y > 12 && x < 4". muparser parses it, and it is then worked out in exact numbers.
class Condition {
public:
  /// Throws InputError, which says what is wrong and how to write it.
  explicit Condition(std::string_view text);

  /// Those that it reads, as `typedName` gives them.
  const std::vector<std::string>& names() const { return names_; }
  /// `readings` has one for each name. A comparison with nothing, or a division by 0, is neither true nor false.
  bool holds(std::span<const Reading> readings) const;

  enum class Op : std::uint8_t {
    Name,
    Constant,
    Plus,
    Negate,
    Abs,
    Floor,
    Ceil,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Min,
    Max,
    Less, // from here on, they give true or false
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    Not, // from here on, they take true or false
    And,
    Or,
  };

private:
  struct Node {
    Op op;
    std::size_t left = 0; // a node, or for a leaf, a name or a constant
    std::size_t right = 0;
  };

  std::string withLeavesNamed(std::string_view text);
  void parse(const std::string& expression);
  void checkOperands(const Node& node) const;
  void requireTest(const Node& node) const;

  const Reading* leaf(const Node& node, std::span<const Reading> readings) const;
  std::optional<Number> numberOf(const Node& node, std::span<const Reading> readings) const;
  std::optional<bool> comparison(const Node& node, std::span<const Reading> readings) const;
  std::optional<bool> truthOf(const Node& node, std::span<const Reading> readings) const;

  std::vector<std::string> names_;
  std::vector<Reading> constants_;
  std::vector<Node> nodes_; // the leaves first, and the root last
};

} // namespace pixelstep
