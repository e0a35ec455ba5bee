#include "core/io/polyline_file.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/parameters.hpp"
#include "core/io/files.hpp"
#include "core/math/number_text.hpp"

#include <sstream>

namespace pixelstep {

Drawing readPolylineFile(const std::filesystem::path& file) {
  std::istringstream words(readText(file));
  const auto next = [&] {
    std::string word;
    if (!(words >> word)) throw InputError("it ends before its last polyline does");
    const std::optional<Number> number = parseDecimal(word);
    if (!number) throw InputError(inQuotes(word) + " is not a number");
    return *number;
  };
  Drawing drawing;
  for (Int polylines = next().floor(); polylines > 0; --polylines) {
    Path& path = drawing.paths.emplace_back();
    for (Int points = next().floor(); points > 0; --points) {
      path.push_back({{next(), next()}});
      checkCoordinates(path.back().at);
    }
  }
  return drawing;
}

} // namespace pixelstep
