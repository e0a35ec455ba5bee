#include "core/math/matrix.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace pixelstep {
namespace {

Number divided(const Number& a, const Number& b) {
  if (b == 1) return a;
  const Number quotient = a / b;
  return quotient.isExact() ? quotient : Number::recognised(quotient.toDouble(), 1e-15 * std::abs(quotient.toDouble()));
}

} // namespace

Number sumOfProducts(std::span<const Number> a, std::span<const Number> b) {
  bool exact = true;
  for (std::size_t i = 0; i < a.size(); ++i)
    exact = exact && ((a[i].isExact() && b[i].isExact()) || a[i].sign() == 0 || b[i].sign() == 0);
  if (exact) {
    Number sum;
    for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
    return sum;
  }
  double sum = 0;
  double size = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const double term = a[i].toDouble() * b[i].toDouble();
    sum += term;
    size += std::abs(term);
  }
  return Number::recognised(sum, 4e-15 * size);
}

Matrix::Matrix(std::size_t size) : size_(size), cells_(size * size) {
  for (std::size_t i = 0; i < size; ++i) (*this)[i, i] = 1;
}

std::vector<Number> Matrix::column(std::size_t index) const {
  std::vector<Number> result(size_);
  for (std::size_t i = 0; i < size_; ++i) result[i] = (*this)[i, index];
  return result;
}

Matrix Matrix::transposed() const {
  Matrix result(size_);
  for (std::size_t i = 0; i < size_; ++i)
    for (std::size_t j = 0; j < size_; ++j) result[j, i] = (*this)[i, j];
  return result;
}

Number Matrix::cofactor(std::size_t row, std::size_t column) const {
  std::vector<Number> rest;
  for (std::size_t i = 0; i < cells_.size(); ++i)
    if (i / size_ != row && i % size_ != column) rest.push_back(cells_[i]);
  const Number minor = Matrix(size_ - 1, std::move(rest)).determinant();
  return (row + column) % 2 == 0 ? minor : -minor;
}

Number Matrix::determinant() const {
  if (size_ == 1) return cells_[0];
  std::vector<Number> cofactors(size_);
  for (std::size_t j = 0; j < size_; ++j) cofactors[j] = cofactor(0, j);
  return sumOfProducts(row(0), cofactors);
}

std::optional<Matrix> Matrix::inverse() const {
  const Number scale = determinant();
  if (scale.sign() == 0) return std::nullopt;
  Matrix result(size_);
  for (std::size_t i = 0; i < size_; ++i)
    for (std::size_t j = 0; j < size_; ++j) result[j, i] = divided(cofactor(i, j), scale);
  return result;
}

std::optional<Point> Matrix::map(const Point& point) const {
  const std::array<Number, 3> homogeneous{point.x, point.y, 1};
  const Number w = sumOfProducts(row(2), homogeneous);
  if (w.sign() == 0) return std::nullopt;
  return Point{divided(sumOfProducts(row(0), homogeneous), w), divided(sumOfProducts(row(1), homogeneous), w)};
}

Matrix operator*(const Matrix& a, const Matrix& b) {
  Matrix result(a.size_);
  for (std::size_t j = 0; j < a.size_; ++j) {
    const std::vector<Number> column = b.column(j);
    for (std::size_t i = 0; i < a.size_; ++i) result[i, j] = sumOfProducts(a.row(i), column);
  }
  return result;
}

} // namespace pixelstep
