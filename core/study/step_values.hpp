#pragma once

#include "core/engine/scene.hpp"
#include "core/study/condition.hpp"
#include "core/trace/explanation.hpp"

#include <span>
#include <string>
#include <vector>

namespace pixelstep {

/// A number, if the value is one or shows one alone. `part` picks from a point, a vector or a colour, counting from 0.
const Number* numberIn(const Value& value, std::optional<std::size_t> part = {});

/// A column of a table, or one coordinate of a column of points.
struct FlatColumn {
  std::string key;
  std::string heading; ///< for a coordinate, its key
  std::size_t cell = 0;
  std::optional<std::size_t> part{};
};

std::vector<FlatColumn> flatColumns(const std::vector<Column>& columns);

/// Finds what a condition's names stand for at each step: a variable, else a cell of the step's row, else an event.
/// Letter case decides only between names that differ in nothing else.
class StepValues {
public:
  explicit StepValues(const std::vector<std::string>& names);

  /// Call before a stage's steps. Gives whether its rows are needed.
  bool enter(const Stage& stage, const Conventions& conventions);
  /// Notes the names that a step has.
  void meet(const Explanation& step);
  /// For the step last met, whose row is null if its table has not begun.
  std::span<const Reading> read(const Explanation& step, const Row* row);

  /// Throws InputError for a name that no step has had, with those that they have.
  void checkNames() const;

private:
  /// How well something answers to a name, and which part of it is meant.
  struct Match {
    int rank = 0;
    std::optional<std::size_t> part{};
  };
  struct Wanted {
    std::string name;
    bool met = false;
    Match column{};
    std::size_t cell = 0;
    std::string_view event{};
  };
  struct Met {
    std::string name;
    std::vector<Match> matches; // one for each of wanted_
  };

  static Match matchOf(std::string_view wanted, std::string_view name);
  Met introduce(const Variable& variable);
  void offer(std::string name);

  std::vector<Wanted> wanted_;
  std::vector<Met> met_;
  std::vector<std::size_t> variables_; // the step's, in met_
  std::vector<std::string> offered_;
  std::vector<Reading> readings_;
};

} // namespace pixelstep
