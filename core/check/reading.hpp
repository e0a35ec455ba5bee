#pragma once

#include "core/check/headings.hpp"
#include "core/check/solution.hpp"
#include "core/check/tokens.hpp"

#include <array>
#include <memory>

namespace pixelstep::grading {

/// One way of understanding a part of an answer. It can be held against any solution of its document.
class Reading {
public:
  enum class Kind : std::uint8_t { Table, Pixels, Vertices, Matrix, Image };

  virtual ~Reading() = default;

  virtual Kind kind() const = 0;
  /// Quick when it is false, since it is asked of every variation.
  virtual bool matches(Solution& solution) const = 0;
  /// From 0 to 1, to choose among the readings of a wrong answer.
  virtual double likeness(Solution& solution) const = 0;
  /// The slip that turns this solution into the answer exactly, if there is one.
  virtual std::optional<Cause> slipFrom(Solution& solution) const = 0;
  /// Adds the differences, and gives a sentence or two on them, or on what is right.
  virtual std::string describe(Solution& solution, const CheckOptions& options, Report& report) const = 0;
  /// How many rows agree before the first that does not.
  virtual Int rowsAgreeing(Solution& /*solution*/) const { return 0; }

  std::vector<std::string> notes; ///< what was assumed or passed over
  double handicap = 0;            ///< taken from the likeness of a far-fetched reading
};

/// A table, a list or an image, in each way that it can be understood. It is right if one of them is.
using Part = std::vector<std::unique_ptr<Reading>>;
using Answer = std::vector<Part>;

struct TypedRow {
  Int line = 0; ///< in the file; 0 if it has no lines
  std::vector<std::string> cells;
};

struct TypedTable {
  std::vector<std::string> headings;
  std::vector<TypedRow> rows; ///< plain text, with a cell for each heading
};

using TypedPoint = std::array<Token, 2>;
using TypedPath = std::vector<TypedPoint>;

/// What a list of pixels is a list of.
struct PixelScope {
  std::optional<std::size_t> item{}; ///< without one, the whole scene
  bool uncut = false;                ///< with those that are off the canvas
  bool isPart = false;               ///< the answer says that it is an octant or a quadrant
};

std::unique_ptr<Reading> tableReading(std::shared_ptr<const TypedTable> table, const Mapping& mapping,
                                      std::size_t stage);
std::unique_ptr<Reading> pixelReading(PixelList pixels, PixelScope scope);
/// One path may stand for all of the result's, one after another.
std::unique_ptr<Reading> vertexReading(std::vector<TypedPath> paths, std::size_t stage);
std::unique_ptr<Reading> matrixReading(std::vector<Tokens> rows, std::size_t stage);
/// As it is, and in the scene's colours if it seems to have others.
Part imageReadings(Image image, Solution& solution, const CheckOptions& options);

/// " of scene[2] (dda)", or nothing where the scene has only that stage.
std::string ofStage(const Scene& scene, std::size_t stage);

// Slips that answers of several kinds can have.
Cause lastDigitSlip();
Cause exchangedSlip();
Cause flippedSlip(const std::string& how);
Cause movedSlip(Pixel by);
/// If the pixels that are missing are no more than ends of what the scene draws.
std::optional<Cause> endsSlip(const PixelList& missing, Solution& solution);

} // namespace pixelstep::grading
