#pragma once

#include "core/math/point.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace pixelstep {

/// Σ aᵢ·bᵢ. With an inexact term the sum is taken in doubles, so that cos²30° + sin²30° comes out as 1.
Number sumOfProducts(std::span<const Number> a, std::span<const Number> b);

/// A square matrix that acts on column vectors.
class Matrix {
public:
  /// The identity.
  explicit Matrix(std::size_t size = 3);
  Matrix(std::size_t size, std::vector<Number> rowByRow) : size_(size), cells_(std::move(rowByRow)) {}

  static Matrix translation(const Point& by) { return {3, {1, 0, by.x, 0, 1, by.y, 0, 0, 1}}; }
  static Matrix linear(const Number& a, const Number& b, const Number& c, const Number& d) {
    return {3, {a, b, 0, c, d, 0, 0, 0, 1}};
  }

  std::size_t size() const { return size_; }
  Number& operator[](std::size_t row, std::size_t column) { return cells_[row * size_ + column]; }
  const Number& operator[](std::size_t row, std::size_t column) const { return cells_[row * size_ + column]; }
  std::span<const Number> row(std::size_t index) const { return std::span(cells_).subspan(index * size_, size_); }
  std::vector<Number> column(std::size_t index) const;

  Matrix transposed() const;
  Number determinant() const;
  std::optional<Matrix> inverse() const;

  /// For a 3×3 matrix: where `point` goes, after the divide by w. Nothing if w is 0.
  std::optional<Point> map(const Point& point) const;

  friend Matrix operator*(const Matrix& a, const Matrix& b);
  bool operator==(const Matrix&) const = default;

private:
  Number cofactor(std::size_t row, std::size_t column) const;

  std::size_t size_;
  std::vector<Number> cells_;
};

} // namespace pixelstep
