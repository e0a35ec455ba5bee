#pragma once

#include "core/engine/scene.hpp"
#include "core/trace/explanation.hpp"

#include <filesystem>
#include <iosfwd>
#include <set>
#include <string>
#include <vector>

namespace pixelstep {

// So that a failed comparison prints values, not bytes.
std::ostream& operator<<(std::ostream& out, const Number& number);
std::ostream& operator<<(std::ostream& out, const Point& point);
std::ostream& operator<<(std::ostream& out, Pixel pixel);
std::ostream& operator<<(std::ostream& out, Color color);

/// What the last item of a preset did; or its last stage, if it has several.
struct Traced {
  std::vector<Column> columns;
  std::vector<Row> rows;
  std::vector<Pixel> pixels; ///< its writes, in order
  Outcome outcome;
  Canvas picture; ///< of the whole scene, after any filter

  /// The column with this key, without its empty cells.
  std::vector<std::string> column(const std::string& key) const;
  std::vector<Number> numbers(const std::string& key) const;
  std::set<Pixel> pixelSet() const { return {pixels.begin(), pixels.end()}; }
  std::vector<std::vector<Point>> paths() const;
};

Traced traceDocument(const Document& document);
/// `items` is the text inside "scene": [ ], and `more` any other members, such as "conventions": {…}.
Traced trace(const std::string& items, const std::string& more = "");
Document documentOf(const std::string& items, const std::string& more = "");

/// The message of the InputError that reading or preparing this preset gives, or "" if it gives none.
std::string faultOf(const std::string& preset, const std::filesystem::path& folder = ".");

/// The sentence and the working of every step.
std::vector<std::string> narrationOf(const Document& document);

/// The last step that writes this pixel, or 0.
Int lastWriteOf(const Scene& scene, Pixel pixel);

std::vector<std::string> algorithmNames();

/// For building presets: [["1", "1/2"], …].
std::string pointsText(const std::vector<Point>& points);

/// The pixels as rows of # and ., largest y first.
std::string asciiArt(const std::set<Pixel>& pixels);

bool samePixels(const Canvas& a, const Canvas& b);

} // namespace pixelstep
