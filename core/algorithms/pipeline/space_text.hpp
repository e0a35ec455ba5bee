#pragma once

#include "core/engine/conventions.hpp"
#include "core/trace/explanation.hpp"

#include <glm/mat4x4.hpp>

// Space is computed in doubles. These show a result as the decimal or simple fraction that it stands for, if any.

namespace pixelstep {

/// `scale` is the size of the numbers that it was computed from, which says how much of it may be rounding.
Number tidy(double value, double scale = 1);
std::vector<Number> tidyParts(const glm::dvec3& vector);
std::vector<Number> tidyParts(const glm::dvec4& vector);
Matrix tidyMatrix(const glm::dmat4& matrix, Vectors vectors = Vectors::Column);
glm::dmat4 inDoubles(const Matrix& matrix);

/// "(1, 2.5, 3)", or all in fractions if one part has no short decimal.
Value tupleText(const std::vector<Number>& parts);
inline Value vectorText(const glm::dvec3& vector) { return tupleText(tidyParts(vector)); }
inline Value vectorText(const glm::dvec4& vector) { return tupleText(tidyParts(vector)); }

/// "1·4 + (−2)·5 + 3·6".
Value dotProductText(const std::vector<Number>& a, const std::vector<Number>& b);

/// "x", "y", "z" or "w".
std::string axisName(std::size_t axis);

/// Asks for the largest part of the vector called `name`, since that is the one that says most about it.
void askForPart(Explanation& e, const Value& givens, const char* name, const glm::dvec3& vector);

/// "Row 3 of P is (0, 0, −2, −3)": the numbers that give one coordinate of a product.
Value lineOfMatrix(const Value& name, const glm::dmat4& matrix, std::size_t axis, Vectors vectors);

/// A matrix or a vector in an equation.
struct Term {
  Value name;
  std::variant<glm::dmat4, glm::dvec4> value;
};

MatrixView viewOf(const Term& term, Vectors vectors);

/// "left · right" for column vectors, and the other way round for rows.
Value productText(const Value& left, const Value& right, Vectors vectors);

/// Shows left · right = result, turned round for row vectors.
void showProduct(Explanation& e, const Term& left, const Term& right, const Term& result, Vectors vectors);

} // namespace pixelstep
