#pragma once

#include "core/math/matrix.hpp"
#include "core/math/shape.hpp"
#include "core/trace/value.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace pixelstep {

/// One operation of a composite transform, as the user gave it.
struct Op {
  enum class Kind : std::uint8_t { Translate, Rotate, Scale, Shear, Reflect, Raw };
  enum class Mirror : std::uint8_t { XAxis, YAxis, Origin, Line };
  static constexpr std::array<std::string_view, 6> kindNames{"translate", "rotate",  "scale",
                                                             "shear",     "reflect", "matrix"};
  static constexpr std::array<std::string_view, 3> mirrorNames{"x-axis", "y-axis", "origin"};

  Kind kind = Kind::Translate;
  bool enabled = true;
  Point amount{}; ///< translate, scale and shear
  Number degrees{};
  std::optional<Point> pivot{};
  Mirror mirror = Mirror::XAxis;
  std::array<Point, 2> line{Point{0, 0}, Point{1, 1}};
  Matrix raw{};
  // In three dimensions only.
  Number amountZ{};
  Number pivotZ{};
  Triple axis{0, 0, 1};

  bool worksInSpace() const { return kind != Kind::Shear && kind != Kind::Reflect; }
  bool takesPivot() const { return kind == Kind::Rotate || kind == Kind::Scale || kind == Kind::Shear; }
};

/// One matrix of a product, for column vectors.
struct Factor {
  Value name;    ///< "R(30°)"
  Value meaning; ///< "rotates by 30° about the origin"
  Matrix matrix;
};

/// In the order that they act on a point: a pivot gives T⁻¹, the operation, then T. Throws InputError.
std::vector<Factor> factorsOf(const Op& op, std::size_t dimensions = 2);
/// The same for all the ops that are switched on.
std::vector<Factor> factorsOf(const std::vector<Op>& ops, std::size_t dimensions = 2);

Matrix productOf(const std::vector<Factor>& factors, std::size_t dimensions = 2);

} // namespace pixelstep
