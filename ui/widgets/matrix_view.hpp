#pragma once

#include "core/trace/explanation.hpp"

#include <span>

namespace pixelstep::ui {

/// Matrices in brackets on one line, with their titles above, as large as the available width allows.
void matrixEquation(std::span<const MatrixView> terms, Notation notation);

/// What it takes for matrices of this many rows.
float matrixEquationHeight(std::size_t rows);

} // namespace pixelstep::ui
